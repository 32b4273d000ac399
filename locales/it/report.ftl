## L'esito di una risoluzione

report-unique = Questa è l'unica soluzione dello schema.
report-unique-as-read = Se lo schema è stato letto bene, questa è la sua unica soluzione.
report-none = Questo schema non ha soluzione.
report-none-as-read = Così come è stato letto, questo schema non ha soluzione.
report-conflict = Nessuna cifra è ripetuta, ma gli indizi in { $cells } non possono essere tutti giusti.
report-multiple = Questo schema ha più di una soluzione.
report-multiple-as-read = Così come è stato letto, questo schema ha più di una soluzione.
report-differ = Due di esse differiscono in { $cells }.
report-differ-widely = Due di esse differiscono in { $count } celle.
report-effort = { $steps ->
        [one] Serve un passo
       *[other] Servono { $steps } passi
    }, { $guesses ->
        [0] senza alcun tentativo
        [one] con un tentativo
       *[other] con { $guesses } tentativi
    }.
report-stopped = Il tempo è scaduto, perciò il resto è stato risolto per tentativi.

## La lettura di una foto

report-corrected = In { $cell } sembrava esserci un { $from }, ma solo un { $to } rispetta le regole.
report-corrected-added = { $cell } sembrava vuota, ma lì lo schema richiede un { $to }.
report-corrected-dropped = In { $cell } sembrava stampato un { $from }, che però non rispetta le regole.
report-confirm = { $count ->
    [one] Una cella era difficile da leggere. Confrontala con la tua pagina: { $cells }.
   *[other] { $count } celle erano difficili da leggere. Confrontale con la tua pagina: { $cells }.
}
report-confirm-many = { $count } celle erano difficili da leggere. Confronta quelle segnate con la tua pagina.
report-flaw-blur = La foto è sfocata. Tieni ferma la fotocamera e tocca la griglia per mettere a fuoco.
report-flaw-glare = Un riflesso nasconde parte della griglia. Inclina la pagina o spegni il flash.
report-flaw-too-small = In questa immagine la griglia è molto piccola. Avvicinati, o usa la foto originale.
report-flaw-cut-off = Parte della griglia è fuori dall'immagine. Rifai la foto inquadrando tutti e quattro gli angoli.
report-other = La griglia { $number }, { $where }, è un altro schema.
report-other-solution = La griglia { $number }, { $where }, è una soluzione stampata, probabilmente di uno schema precedente.
report-above = sopra
report-below = sotto
report-to-the-left = a sinistra
report-to-the-right = a destra

## Richieste a cui non si può rispondere

report-entry-on-given = le cifre inserite hanno un { $entry } in { $cell }, dove lo schema dà un { $given }
report-entry-on-given-help = scrivi 0 nelle celle degli indizi, e controlla che nessun carattere sia fuori posto
report-no-such-step = il passo { $number } non esiste; la soluzione ne richiede { $count }
report-no-such-step-help = --steps li elenca tutti
report-halted = il lavoro è stato interrotto prima di avere una risposta

## Il terminale: intestazioni ed errori

report-error = errore
report-help = aiuto
report-on-page = { $name }, pagina { $number }
report-on-line = { $name }, riga { $number }
report-grid-of = griglia { $number } di { $count }

## Il terminale: le griglie e la legenda dei loro segni

report-title-puzzle = Schema
report-title-read = Schema letto
report-title-entries = Con le tue cifre
report-title-solution = Soluzione
report-title-one = Una soluzione
report-title-another = Un'altra soluzione
report-mark-mistake = cifra sbagliata
report-mark-clash = in conflitto
report-mark-doubt = difficile da leggere: da confermare
report-mark-differs = diversa nelle due soluzioni
report-mark-guess = un tentativo
report-mark-placed = da scrivere
report-mark-eliminated = da escludere
report-candidates = Le celle con più cifre elencano i loro candidati: le cifre ancora possibili.
report-mark-look = guarda qui

## Il terminale: che cosa c'è sulla pagina

report-counts = { $givens ->
        [one] C'è un solo indizio
       *[other] Ci sono { $givens } indizi
    }{ $entries ->
        [0] .
        [one] , e tu hai scritto una cifra.
       *[other] , e tu hai scritto { $entries } cifre.
    }
report-sure = Gli indizi dello schema sono stati letti tutti con chiarezza.
report-notes = Annotazioni:
report-corner-marks = Segni d'angolo:
report-roles-unknown = Tutte le cifre sono scritte a mano, perciò sono state prese tutte per indizi. Se alcune sono tue, indica lo schema con --givens.
report-settle = Poi ripeti il comando con questa aggiunta, correggendo le cifre sbagliate (0 è una cella vuota):
report-is-printed-solution = Questa griglia è stampata già completa. Probabilmente è la soluzione di uno schema precedente.
report-several-grids = Questa è la griglia { $number } delle { $count } sulla pagina.
report-pick-a-grid = Scegline un'altra con --grid e il suo numero, o prendile tutte con --grid all.

## Il terminale: soluzioni e passi

report-entries-left-out = Le tue cifre non sono state considerate; "gridlens check" le controlla.
report-misprint = Se la griglia qui sopra corrisponde alla tua pagina, c'è un errore di stampa. Altrimenti correggi una cella, per esempio con --set r3c4=7.
report-imposed-kind = Sono state usate le regole indicate con --rules. Se la pagina ne ha altre, togli quell'opzione. Se una cella è letta male, correggila, per esempio con --set r3c4=7.
report-try-steps = Aggiungi --steps per vedere il ragionamento.
report-try-step = --step seguito da un numero mostra quel passo sulla griglia. r3c4 è la cella della riga 3, colonna 4.
report-try-unfold = Un singolo è una cifra a cui resta un solo posto, o una cella a cui resta una sola cifra; --unfold li spiega uno per uno.
report-key-steps = { $count ->
    [one] Il passo decisivo
   *[other] I passi decisivi
}
report-all-steps = { $count ->
    [one] L'unico passo
   *[other] Tutti i passi ({ $count })
}
report-singles = { $count } singoli
report-step-of = Passo { $number } di { $count }
report-rated = { $name } ({ $rating })
report-brief-none = nessuna soluzione
report-brief-multiple = più soluzioni

## Il terminale: la difficoltà

report-grade = Livello: { $class }, con un punteggio di { $rating }.
report-grade-at-least = Livello: almeno { $class }, con un punteggio di { $rating } o più.
report-grade-scale = Il punteggio va da 1 a circa 12. È una stima di quello di Sudoku Explainer: il passo più difficile, usando solo tecniche come le sue.
report-grade-easier = La soluzione che mostra gridlens è più facile, perché conosce più tecniche. Il suo passo più difficile: { $technique }, con punteggio { $rating } ({ $class }).
report-grade-harder = La soluzione che mostra gridlens segue altri passi. Il più difficile: { $technique }, con punteggio { $rating } ({ $class }).
report-grade-techniques = La soluzione richiede:
report-try-explain = "gridlens explain { $technique }" insegna la tecnica più difficile.
report-brief-grade = { $rating }  { $class }
report-brief-at-least = { $rating }  { $class } o più

## Una pila di fogli corretti

report-pile-sheet = Foglio
report-pile-result = Esito
report-pile-checked = Controllate
report-pile-mistakes = Errori
report-pile-to-confirm = Dubbie
report-pile-empty = Vuote
report-pile-grid = { $name }, griglia { $number }
report-pile-is-finished = finito
report-pile-is-right = giusto finora
report-pile-has-mistakes = con errori
report-pile-is-unsure = da confermare
report-pile-is-blank = non iniziato
report-pile-is-unsound = schema difettoso
report-pile-is-printed = soluzione stampata
report-pile-has-failed = non riuscito

## Il terminale: le lezioni

report-title-example = Un esempio
report-lessons = Il numero è la difficoltà, da 1 a circa 12. Per una lezione scrivi per esempio "gridlens explain { $technique }".
