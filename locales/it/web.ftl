## The serve command. Every key that does not start with `web-serve-` is sent to the page.

web-serve-ready = La pagina è all’indirizzo { $link }
web-serve-also = oppure { $link }
web-serve-scan = Inquadra questo codice con il telefono. Chiunque abbia il link può usare la pagina dalla tua rete.
web-serve-local = Per aprirla dal telefono, avviala con --lan.
web-serve-stop = Premi Ctrl-C per fermarla.
web-serve-port-taken = la porta { $port } è occupata, quindi stavolta la pagina ha un altro indirizzo
web-serve-not-remembered = impossibile salvare l’indirizzo, che la prossima volta potrebbe cambiare ({ $cause })
web-serve-cannot-listen = impossibile mettersi in ascolto su { $address }
web-serve-cannot-listen-help = scegli un’altra porta con --port, oppure omettila per usarne una libera
web-serve-cause = { $cause }

## Errors. `web-error-CODE` and its `-help` are looked up by the error's code.

web-error-foreign-host = questo server non risponde a quel nome
web-error-foreign-host-help = apri l’indirizzo mostrato da «gridlens serve»
web-error-foreign-origin = la richiesta proviene da un altro sito
web-error-foreign-origin-help = solo la pagina di gridlens può usare questo server
web-error-no-token = questo link è incompleto o scaduto
web-error-no-token-help = inquadra il codice mostrato da «gridlens serve --lan», oppure apri il link per intero
web-error-not-found = a questo indirizzo non c’è nulla
web-error-not-found-help = apri l’indirizzo mostrato da «gridlens serve»
web-error-bad-request = la richiesta non è stata capita
web-error-bad-request-help = ricarica la pagina; le richieste possibili sono descritte in docs/web.md
web-error-too-large = il file è troppo grande
web-error-too-large-detail = il limite è di { $limit } MB
web-error-too-large-help = scatta la foto a una risoluzione più bassa, oppure salvala come JPEG
web-error-cut-off = l’invio si è interrotto
web-error-cut-off-help = controlla la connessione e riprova; la tua partita è al sicuro
web-error-offline = il server non risponde
web-error-offline-help = controlla che «gridlens serve» sia ancora attivo sul computer; la tua partita è al sicuro
web-error-busy = il server è occupato con altre richieste
web-error-busy-help = riprova tra un momento
web-error-too-long = il calcolo durava da più di un minuto ed è stato fermato
web-error-too-long-help = dalla riga di comando non ci sono limiti di tempo
web-error-internal = qualcosa è andato storto dentro gridlens
web-error-internal-help = segnalalo, allegando la foto o lo schema; la tua partita è al sicuro
web-error-crashed = gridlens si è interrotto, forse per mancanza di memoria
web-error-crashed-help = riprova, magari con un file più piccolo; la tua partita è al sicuro
web-error-not-fetched = non è stato possibile scaricare una parte di gridlens
web-error-not-fetched-help = collegati a internet e riprova; la tua partita è al sicuro
web-error-outdated = questa versione di gridlens non è più sul suo sito
web-error-outdated-help = chiudi tutte le sue schede e riaprilo; la tua partita è al sicuro
web-error-no-such-puzzle = il file non contiene così tanti schemi
web-error-no-such-puzzle-help = chiedine uno precedente
web-error-empty-file = il file è vuoto
web-error-empty-file-help = forse la copia non è finita; copialo o scaricalo di nuovo
web-error-unreadable-file = impossibile leggere il file
web-error-unreadable-file-help = forse è una cartella, o è stato spostato; sceglilo di nuovo
web-downloading = Download di gridlens in corso

## Everywhere

web-home = gridlens: inizio
web-menu = Menu
web-close = Chiudi
web-cancel = Annulla
web-retry = Riprova
web-yes = Sì
web-open = Apri
web-previous = Precedente
web-next = Successivo
web-check = Controlla
web-hint = Aiuto
web-solve = Risolvi
web-busy-reading = Lettura in corso…
web-busy-thinking = Ci sto pensando…
web-busy-making = Creo uno schema…
web-busy-writing = Preparazione…

## The first screen

web-start-title = Il tuo sudoku, dalla pagina
web-start-text = Fotografalo per controllarlo, avere un suggerimento o vedere come si risolve.
web-start-resume = Torna alla partita
web-take-photo = Scatta una foto
web-start-choose = Scegli una foto
web-start-sample = Prova un esempio
web-start-drop = Oppure trascina o incolla qui una foto, un PDF o uno schema.
web-start-privacy = Le foto vengono lette sul tuo telefono o computer e non vanno altrove.
web-start-new = Oppure gioca un nuovo schema
web-type = Scrivi o incolla
web-type-help = 81 cifre con uno 0 o un punto per ogni cella vuota, nove righe, oppure il link di un sito di sudoku.

## The live camera. `web-camera-ADVICE` is looked up by the engine's advice.

web-camera = Fotocamera
web-camera-mode = Che cosa fare con lo schema
web-camera-read = Leggi
web-camera-use = Usa questa foto
web-camera-starting = Un attimo…
web-camera-unavailable = La fotocamera non è disponibile. Consentila nelle impostazioni del browser, oppure scegli una foto.
web-camera-aim = Inquadra un sudoku, con tutta la griglia.
web-camera-more-light = Serve più luce.
web-camera-closer = Avvicinati.
web-camera-further = Allontanati, finché si vede tutta la griglia.
web-camera-tilt = Inclina la pagina per togliere il riflesso.
web-camera-hold-still = Tieni fermo il telefono.
web-camera-reading = Sto leggendo…
web-camera-unclear = Alcune celle restano incerte. Usa questa foto e confermale.
web-camera-sure = Letto.
web-camera-solved = Ecco la soluzione.
web-camera-improper = Questo schema non ha esattamente una soluzione. Usa questa foto per vedere perché.
web-camera-refusal = Non si può leggere: { $reason }.

## The library

web-library =
    { $count ->
        [one] La tua partita
       *[other] Le tue { $count } partite
    }
web-library-open = Le tue partite
web-library-fresh = Da iniziare
web-library-progress = Celle riempite: { $filled } su { $total }
web-library-draft =
    { $count ->
        [one] Bozza, 1 indizio
       *[other] Bozza, { $count } indizi
    }
web-library-more = Mostrane altre
web-library-where = Restano solo in questo browser. Se ne cancelli i dati, vanno perse.
web-library-print = Stampa gli schemi
web-print-help = Scegli gli schemi. Le tue cifre e annotazioni non vengono stampate.
web-print-per-page = Schemi per pagina
web-print-answers = Soluzioni
web-print-answers-back = Soluzioni in fondo
web-print-answers-none = Senza soluzioni
web-print-make =
    { $count ->
        [one] PDF con 1 schema
       *[other] PDF con { $count } schemi
    }
web-library-save = Salvale tutte in un file
web-library-restore = Ripristinale
web-library-added =
    { $count ->
        [one] Ho aggiunto 1 partita.
       *[other] Ho aggiunto { $count } partite.
    }
web-library-none-added = Nessuna partita aggiunta: il file non ne ha di nuove.
web-library-cut-off = Il file è troncato o danneggiato, quindi mancano alcune partite
web-library-newer = Il file viene da un gridlens più recente: aggiornalo per aprirlo
web-library-damaged = Questa partita è danneggiata e non si può aprire
web-library-delete = Elimina
web-library-delete-title = Eliminare questa partita?
web-library-delete-help = Andranno perse anche le mosse e la foto. Non si può annullare.
web-library-not-kept = Il browser non è riuscito a conservare la partita
web-library-not-kept-help = Salvala dal menu prima di chiudere la pagina, o elimina vecchie partite per fare spazio.
web-library-photo-not-kept = Il browser non è riuscito a conservare la foto
web-library-photo-not-kept-help = Andrà persa alla chiusura della pagina, a meno che non elimini vecchie partite per fare spazio.
web-library-forked = Un’altra scheda ha cambiato questa partita nello stesso momento
web-library-forked-help = Trovi entrambe le versioni tra le tue partite.

## The grid, for screen readers

web-grid = Griglia del sudoku
web-cell = Riga { $row }, colonna { $column }
web-cell-empty = vuota
web-cell-given = indizio { $digit }
web-cell-entry = il tuo { $digit }
web-cell-deduced = { $digit } dedotto
web-cell-guess = { $digit } ipotizzato
web-cell-notes = annotazioni { $digits }
web-cell-corner-marks = segni d'angolo { $digits }
web-cell-candidates = candidati { $digits }
web-cell-clash = in conflitto
web-cell-doubt = da confermare
web-fixed = Un indizio non si può cambiare.

## The photo

web-view = Vista
web-view-photo = Foto
web-view-board = Griglia
web-review-read = Ecco cosa ho letto
web-review-fresh = { $givens } cifre stampate. Tocca una cella per correggerla.
web-review-used = Cifre stampate: { $givens }; tue: { $entries }. Tocca una cella per correggerla.
web-review-doubts =
    { $count ->
        [one] 1 cella da confermare
       *[other] { $count } celle da confermare
    }
web-review-confirm = Confermale
web-review-roles-done = Le altre sono lo schema
web-review-accept = Le celle segnate sono giuste
web-review-no-grid = Rifai la foto con tutta la griglia in vista, oppure mostrami dov’è.
web-review-one-hand = Tutte le cifre sono scritte a mano. Tocca quelle tue e scegli «Mia».
web-review-printed-solution = Sembra una soluzione stampata, non uno schema da risolvere.
web-review-play = Continua a giocare
web-review-is-digit = Qui c’è { $digit }?
web-review-is-empty = È vuota?
web-review-was-digit = Letta come { $digit }
web-review-was-empty = Letta come vuota
web-review-now-digit = Cambiata in { $digit }
web-review-now-empty = Svuotata
web-role = Di chi è la cifra
web-role-given = Stampata
web-role-entry = Mia
web-same-puzzle = È lo stesso schema: il tuo lavoro resta.
web-same-puzzle-changed = È lo stesso schema, con alcune cifre cambiate. La foto di prima resta tra le tue partite.
web-pick-grid = Griglia { $number } di { $total }
web-pick-puzzle = Schema { $number } di { $total }
web-pick-page = Pagina { $number } di { $total }
web-pick-none-forward = Nessuna pagina successiva ha un sudoku.
web-pick-none-back = Nessuna pagina precedente ha un sudoku.
web-corners = Angoli
web-corner = Angolo { $number }; trascinalo o usa le frecce
web-corners-title = Dov’è la griglia?
web-corners-help = Trascina i quattro cerchi sui suoi angoli esterni.
web-corners-closer = Ingrandisci attorno ai cerchi
web-corners-whole = Mostra tutta la foto
web-corners-read = Leggi questa griglia
web-corners-offer = Indica tu la griglia

## The board

web-digits = Cifre
web-notes = Note
web-corner-marks = Angolo
web-strike = Escludi
web-candidates = Candidati
web-undo = Annulla
web-redo = Ripeti
web-erase = Cancella
web-play-help = Scegli una cella, poi una cifra.
web-play-left =
    { $count ->
        [one] Manca 1 cella
       *[other] Mancano { $count } celle
    }
web-play-clash = Le cifre segnate sono in conflitto.
web-play-solved = Risolto. Complimenti!
web-legend-given = Indizio
web-legend-entry = Tua
web-legend-deduced = Dedotta
web-legend-guess = Ipotizzata

## The teacher

web-check-region = In quali riquadri?
web-check-cells = In quali celle?
web-check-why = Perché?
web-check-notes = Controlla le mie annotazioni
web-check-notes-fine = Nessuna delle tue annotazioni risulta sbagliata.
web-check-unfold = Mostra le ragioni lunghe
web-check-spoils = Questo svela delle cifre
web-check-spoils-help =
    { $count ->
        [one] Il ragionamento indica la cifra di 1 cella.
       *[other] Il ragionamento indica le cifre di { $count } celle.
    }
web-check-show = Mostralo
web-check-digits = Mostra le cifre giuste
web-rewind = Torna all’ultima posizione giusta
web-rewind-done = Questa era la tua ultima posizione senza errori.
web-rewind-rubbed =
    { $count ->
        [one] Ho cancellato 1 cifra sbagliata.
       *[other] Ho cancellato { $count } cifre sbagliate.
    }
web-hint-title = Suggerimento { $level } di 3
web-hint-more = Dimmi di più
web-hint-step = Mostra il passo
web-hint-apply = Applicalo
web-hint-place = Passo { $number } di { $total }
web-hint-cell = Su { $cell }
web-hint-another = Un'altra strada
web-knows = Che cosa so
web-knows-help = Scegli le tecniche che usi ovunque puoi. I suggerimenti salteranno ciò che escludono, e cercheranno una breve ipotesi dove ti manca una tecnica.
web-singles = Inserisci i singoli
web-singles-done =
    { $count ->
        [one] Ho inserito 1 cifra.
       *[other] Ho inserito { $count } cifre.
    }
web-singles-none = Qui non ci sono singoli.
web-solution = Soluzione
web-steps = Passi
web-step = Passo { $number } di { $total }
web-solve-how = Mostrami come
web-solve-links = Il ragionamento, un anello alla volta
web-solve-key = Prossimo passo chiave
web-solve-play-help = La griglia di questo passo prende il posto delle tue cifre e annotazioni. Puoi riaverle annullando la mossa.
web-solve-play-anyway = Sostituiscile
web-solve-play = Gioca da qui
web-lesson = Lezione: { $technique }
web-lessons = Tutte le tecniche
web-lesson-example = Un esempio
web-practice = Esercitati
web-practice-title = { $technique }: esercizio { $number }
web-practice-answer = Mostra la risposta
web-practice-next = Un altro esercizio

## Making puzzles

web-design = Crea uno schema
web-design-this = Modifica lo schema
web-design-help = Scegli una cella, poi una cifra, per aggiungere un indizio.
web-design-play = Gioca
web-design-none = Questa bozza non ha soluzione
web-design-none-help = Nessuno potrebbe finirla, e non si può controllare.
web-design-several = Questa bozza ha più soluzioni
web-design-several-help = La sola logica non basterà a finirla.
web-design-play-anyway = Gioca lo stesso
web-design-browse = Soluzioni
web-design-solution = Soluzione { $number }
web-design-solution-of = Soluzione { $number } di { $total }
web-design-no-more = Non c’è nessuna soluzione da mostrare.
web-design-add = Aggiungi { $clues }
web-design-drop = Togli { $clues }
web-design-clue = { $digit } in { $cell }
web-design-add-many = Aggiungi { $count } indizi
web-design-drop-many = Togli { $count } indizi
web-design-grade = Difficoltà: { $difficulty } ({ $rating }).

## Keeping things

web-new = Nuovo schema
web-open-file = Apri un file
web-print = Stampa
web-save = Salva in un file
web-save-help = Una partita salvata conserva cifre, annotazioni e mosse.
web-save-others = Per altri programmi
web-save-marks = Solo quel file conserva i segni d'angolo e i candidati cancellati.
web-save-with-work = Per altri programmi, con le tue cifre e annotazioni
web-save-without-work = Solo lo schema: le tue cifre e annotazioni restano fuori
web-share = Condividi un link
web-share-help = Ogni link contiene lo schema stesso.
web-share-here = Questa pagina, per chi può aprirla
web-copy = Copia
web-copied = Copiato
web-download = Scarica
web-send-file = Invia a un’app
web-export-what = Cosa mostrare
web-export-puzzle = Schema
web-export-check = Controllo
web-export-step = Questo passo
web-export-view = Sfondo
web-export-view-photo = Foto
web-export-view-crop = Ritaglio
web-export-view-flat = Spianata
web-export-view-clean = Pulita
web-export-format = Salva come
web-export-png = Immagine PNG
web-export-jpg = Immagine JPEG
web-export-webp = Immagine WebP
web-export-svg = Disegno SVG
web-export-pdf = Fascicolo PDF
web-export-gif = Animazione GIF
web-export-html = Pagina web
web-export-md = Markdown
web-export-txt = Testo semplice

## Settings and keys

web-language = Lingua
web-theme = Colori
web-theme-auto = Automatici
web-theme-light = Chiari
web-theme-dark = Scuri
web-keys = Tastiera
web-keys-move = Spostati, o scorri i passi della soluzione
web-keys-digit = Scrivi una cifra, o evidenziala
web-keys-note = Annota una cifra, o escludi un candidato
web-keys-corner-marks = Segni d'angolo: nel suo riquadro, la cifra va solo nelle celle segnate
web-keys-confirm = Conferma una cella incerta
web-keys-role = Cifra stampata, o mia
web-keys-view = Foto o griglia

## The formats of `read --format`, by their names there

web-format-line = Una riga
web-format-grid = Griglia di testo
web-format-csv = CSV
web-format-tsv = TSV
web-format-sdk = SadMan (.sdk)
web-format-sdm = Raccolta (.sdm)
web-format-sdx = SudoCue (.sdx)
web-format-ss = Simple Sudoku
web-format-opensudoku = OpenSudoku
web-format-qqwing = qqwing
web-format-qqwing-compact = qqwing, compatto
web-format-qqwing-csv = qqwing, CSV
web-format-pencil-marks = Candidati
web-format-hodoku = HoDoKu
web-format-sudokuwiki = SudokuWiki
web-format-sudokuexchange = Sudoku Exchange
web-format-sudokupad = SudokuPad
web-format-sudokucoach = Sudoku Coach
web-format-json = Salva la partita

web-kinds = Altri tipi
web-kind-classic = Classico
web-kind-killer = Killer
web-kind-jigsaw = Irregolare
web-kind-diagonal = Diagonale
web-kind-windoku = Windoku
web-kind-classic-help = Ogni riga, colonna e riquadro contiene ogni cifra una volta.
web-kind-killer-help = Le cifre di ogni gabbia sono diverse, e danno la sua somma.
web-kind-jigsaw-help = Al posto dei riquadri ci sono regioni di forma qualsiasi.
web-kind-diagonal-help = Anche ogni diagonale contiene ogni cifra una volta.
web-kind-windoku-help = Anche ogni finestra ombreggiata contiene ogni cifra una volta.
web-rules = Regole
web-rules-size = Celle per lato
web-rules-size-help = Un’altra dimensione riparte da una griglia vuota. Annulla riporta a questa.
web-rules-diagonals = Diagonali
web-rules-windows = Finestre
web-rules-cages = Disegna gabbie
web-rules-cages-help = Tocca o percorri le celle di una gabbia, poi scegli la sua somma. Tocca una gabbia per cambiarla.
web-rules-sum = La somma della gabbia
web-rules-no-cage = Togli
web-rules-regions = Disegna regioni
web-rules-regions-help =
    { $count ->
        [one] Tocca ancora una cella per la regione { $number }.
       *[other] Tocca o percorri ancora { $count } celle per la regione { $number }.
    }
web-rules-boxes = Usa i riquadri
web-rules-done = Fatto
web-rules-likelier = Usa quelle regole
web-rules-doubt = Confronta le regole sulla griglia con la tua pagina
web-rules-right = Sono giuste
web-rules-change = Cambiale
web-query-sum = Alla riga { $row }, colonna { $column }, la somma è { $sum }?
web-query-cage = { $one } e { $other } sono nella stessa gabbia?
web-query-region = { $one } e { $other } sono nella stessa regione?
web-query-diagonals = Ogni diagonale deve contenere ogni cifra una volta?
web-query-windows = Ogni finestra ombreggiata deve contenere ogni cifra una volta?
web-query-no = No
web-query-left =
    { $count ->
        [one] 1 domanda sulle regole
       *[other] { $count } domande sulle regole
    }
web-sets = Modi per fare { $sum }:
web-sets-help = Scegli una gabbia per vedere le sue combinazioni.
web-cell-picked = scelta
