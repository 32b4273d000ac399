# Il testo di --help, della pagina di manuale e dei completamenti.
#
# Un comando ha help-COMANDO e help-COMANDO-examples. Un'opzione ha
# help-COMANDO--OPZIONE, oppure help--OPZIONE se vale lo stesso per ogni comando.

help-heading-usage = Uso
help-heading-commands = Comandi
help-heading-arguments = Argomenti
help-heading-options = Opzioni
help-heading-page = Che cosa c'è sulla pagina
help-heading-output = Immagini e documenti
help-heading-sheet = Il foglio da stampare
help-heading-logic = Limiti del ragionamento
help-heading-general = Generali
help-heading-examples = Esempi
help-heading-exit = Stato di uscita
help-exit =
    0: fatto, e va tutto bene.
    1: fatto, ma il verdetto è negativo: errori, nessuna soluzione o più di una.
    2: non fatto: una chiamata sbagliata, un file illeggibile, nessuna griglia.
    3: non sono stati trovati errori, ma prima vanno confermate alcune celle.
    Con più file vengono provati tutti, e conta lo stato peggiore, nell'ordine 2, 1, 3, 0.
help-usage = gridlens [COMANDO] [OPZIONI] <INPUT>...

help-gridlens =
    Risolve, controlla e spiega un sudoku a partire da una foto della pagina.

    Senza un comando lo risolve; ma se hai già scritto sulla pagina controlla le tue cifre, per non rovinarti il gioco.
help-gridlens-examples =
    gridlens foto.jpg
    gridlens solve foto.jpg -o risolto.jpg
    gridlens hint foto.jpg
    gridlens solve --help

## Opzioni comuni a più comandi

help--help = Mostra questo aiuto
help--version = Mostra la versione
help--json = Stampa una riga di JSON per ogni schema, errori compresi
help--lang = La lingua; di norma quella del sistema
help--threads = Quanti core usare; di norma tutti

help--inputs = Una foto, un PDF, un file di schemi, una cartella che ne contiene, 81 caratteri scritti direttamente, o - per lo standard input
help--set = Corregge o conferma una cella: =0 la svuota; =given:7 ed =entry:7 dicono anche se è un indizio o una tua cifra. Per una gabbia, r1c1=sum:12; per un bordo, r1c1-r1c2=wall o =open. Si può ripetere
help--entries = Le tue cifre, con 0 o . nelle altre celle
help--givens = Lo schema, quando nella foto non si distingue dalle tue cifre
help--rules = Il tipo di sudoku, al posto di quello letto: classic, diagonal, windoku, jigsaw o killer, o più di uno, separati da virgole
help--grid = Quale griglia di una pagina che ne ha più d'una, in ordine di lettura; di norma la principale. Anche quale schema di un file
help--page = Quale pagina di un PDF; di norma tutte, una alla volta
help--corners = Gli angoli della griglia in pixel, se non viene trovata: otto numeri, in senso orario da quello in alto a sinistra

help--output = Scrive un'immagine o un documento: .png, .jpg, .webp, .svg, .pdf, .gif, .html, .md o .txt; - è lo standard output. Una cartella riceve un file per ogni input; oppure, per un solo schema risolto, un'immagine per ogni passo
help--as = Il tipo di file da scrivere in una cartella o sullo standard output; se non indicato, png
help--force = Sostituisce un file che esiste già; mai uno di quelli da leggere
help--view = Su che cosa disegnare: photo (la foto; predefinito), crop (ritagliata sulla griglia), flat (raddrizzata) o clean (ridisegnata)
help--candidates = Disegna i candidati delle celle vuote
help--paper = La carta di un PDF: a4 o letter; di norma quella del tuo paese
help--debug = Scrive in questa cartella un'immagine per ogni fase della lettura di una foto
help--lines = Stampa esattamente una riga per ogni schema, con "error" e un codice per quelli non riusciti
help--per-page = Quanti schemi per pagina: 1, 2, 4 o 6; se non indicato, fino a quattro
help--title = Il titolo di ogni pagina
help--name-line = Aggiunge una riga per il nome e la data
help--answers = Dove vanno le soluzioni: back (in fondo; predefinito), none (da nessuna parte), o un PDF a parte

help--techniques = Usa solo queste tecniche o famiglie, e oltre procede per tentativi; "gridlens explain" le elenca
help--max-difficulty = Non usa passi più difficili di così, e oltre procede per tentativi: facile, medio, difficile, esperto, diabolico, o un punteggio come 4.2
help--no-uniqueness = Non usa le tecniche che presuppongono una soluzione unica
help--timeout = Dopo questo tempo rinuncia ai ragionamenti difficili su uno schema; di norma mai
help-count--timeout = Rinuncia a uno schema dopo questo tempo; di norma mai

## I comandi

help-solve = Risolve uno schema e mostra come
help-solve-examples =
    gridlens solve foto.jpg -o risolto.jpg
    gridlens solve foto.jpg --steps
    gridlens solve foto.jpg --step 12 -o passo.png
    gridlens solve foto.jpg -o libretto.pdf
    gridlens solve foto/ -o risolti/ --as jpg
    gridlens solve raccolta.txt --json
help-solve--steps = Aggiunge il ragionamento: prima i passi decisivi, poi tutti
help-solve--step = Mostra solo questo passo, sulla griglia com'è in quel momento
help-solve--unfold = Come --steps, con una frase anche per ogni singolo

help-read = Dice che cosa c'è sulla pagina, senza risolvere lo schema
help-read-examples =
    gridlens read foto.jpg
    gridlens read foto.jpg --set r3c4=7 --format sudokuwiki
    gridlens read foto.jpg -o partita.json
help-read--format = Converte in line, grid, csv, tsv, sdk, sdm, sdx, ss, opensudoku, qqwing, qqwing-compact, qqwing-csv, pencil-marks, hodoku, json (una partita salvata), o in un link a sudokuwiki, sudokuexchange o sudokucoach
help-read--output = Scrive un'immagine di ciò che è stato letto, come .png, o un file di schemi, come .sdk o .json. Una cartella riceve un file per ogni schema

help-check = Controlla le cifre che hai scritto, senza svelare il resto
help-check-examples =
    gridlens check foto.jpg
    gridlens check foto.jpg --reveal count
    gridlens check foto.jpg --why -o controllato.jpg
help-check--reveal = Quanto svelare: count (quante sono sbagliate), region (in quali riquadri), cells (quali; predefinito) o digits (anche le cifre giuste)
help-check--why = Aggiunge il ragionamento, se è breve; può svelare delle cifre
help-check--unfold = Aggiunge il ragionamento, per quanto sia lungo
help-check--output = Scrive il foglio corretto come immagine o documento; una cartella riceve un file per ogni input. Con più fogli, un .pdf li contiene tutti e un .csv la loro tabella; - è lo standard output

help-hint = Trova il prossimo passo più facile dal punto in cui sei
help-hint-examples =
    gridlens hint foto.jpg
    gridlens hint foto.jpg --level 3 -o suggerimento.jpg
    gridlens hint foto.jpg --knows intersections,subsets --level 2
    gridlens hint foto.jpg --cell r3c4
    gridlens hint foto.jpg --all
help-hint--level = Quanto svelare: 1 (quanto è difficile la strada e dove guardare; predefinito), 2 (tecnica e cifre del passo più difficile) o 3 (i passi e il loro ragionamento)
help-hint--all = Elenca tutte le cifre che si possono scrivere subito; con --level 1 o 2, soltanto dove
help-hint--knows = Tecniche o famiglie che hai già applicato ovunque, oltre ai singoli; "gridlens explain" le elenca
help-hint--cell = Trova la strada verso la cifra di questa cella
help-hint--way = Quale strada: 1 è la più facile, e 2, 3 e così via sono le altre
help-hint--techniques = Usa solo queste tecniche o famiglie; "gridlens explain" le elenca
help-hint--max-difficulty = Non usa passi più difficili di così: facile, medio, difficile, esperto, diabolico, o un punteggio come 4.2

help-grade = Dice quanto è difficile uno schema e quali tecniche richiede
help-grade-examples =
    gridlens grade foto.jpg
    gridlens grade raccolta.txt

help-count = Conta le soluzioni, o le elenca
help-count-examples =
    gridlens count foto.jpg
    gridlens count bozza.txt --list --limit 100
help-count--limit = Si ferma dopo questo numero di soluzioni; se non indicato, 10000000
help-count--list = Stampa ogni soluzione come 81 cifre su una riga

help-generate = Crea nuovi schemi, ciascuno con una sola soluzione
help-generate-examples =
    gridlens generate -n 10 --difficulty hard
    gridlens generate --needs x-wing --format grid
    gridlens generate -n 12 --difficulty easy --symmetry half-turn -o foglio.pdf
help-generate--number = Quanti; se non indicato, uno
help-generate--difficulty = easy, medium, hard, expert o diabolical; se non indicato, una qualsiasi. easy-hard va dall'una all'altra, e 3.0-3.4 è un intervallo di punteggi
help-generate--givens-count = Quanti indizi, come 40 o 38-42; se non indicato, nessuno è superfluo
help-generate--symmetry = La disposizione degli indizi: none (predefinita), half-turn, quarter-turn, mirror, flip, diagonal, anti-diagonal o full
help-generate--needs = Una tecnica, o una famiglia di tecniche, che lo schema deve richiedere; "gridlens explain" le elenca
help-generate--rules = Il tipo di sudoku: classic (predefinito), diagonal, windoku, jigsaw o killer, o più di uno, separati da virgole
help-generate--size = Le celle di un lato, da 4 a 9; di norma 9. Con 5 e 7 le regioni sono sempre irregolari
help-generate--seed = Un numero che dà ogni volta gli stessi schemi; se non indicato, uno nuovo
help-generate--format = Uno dei formati di "gridlens read --format"; se non indicato, 81 cifre per riga
help-generate--output = Scrive un .pdf da stampare, con le soluzioni in fondo, oppure un file di schemi

help-print = Mette su un foglio pulito qualsiasi schema, scritto o fotografato
help-print-examples =
    gridlens print foto.jpg -o pulito.pdf
    gridlens print settimana.txt -o settimana.pdf --per-page 6 --title "Settimana 12"
    gridlens print foto/ -o classe.pdf --name-line --answers soluzioni.pdf
help-print--output = Il PDF da scrivere; - è lo standard output

help-design = Aiuta a comporre uno schema: quali indizi togliere, aggiungere o risparmiare
help-design-examples =
    gridlens design bozza.txt
    gridlens design bozza.txt --set r3c4=7 --set r5c5=0

help-serve = Apre gridlens nel browser, su questo computer o sul telefono
help-serve-examples =
    gridlens serve
    gridlens serve --lan
    gridlens serve --port 8080
help-serve--port = La porta; di norma quella dell’ultima volta, e con 0 una qualsiasi libera
help-serve--lan = Fa entrare i telefoni della tua rete, con un codice QR il cui link contiene una chiave segreta
help-serve--address = Ascolta solo su questo indirizzo
help-serve--new-token = Crea una nuova chiave, così i vecchi link smettono di funzionare

help-explain = Insegna una tecnica di risoluzione, con un esempio svolto
help-explain-examples =
    gridlens explain
    gridlens explain x-wing
    gridlens explain x-wing -o lezione.pdf
    gridlens explain fish
help-explain--technique = Una tecnica o una famiglia di tecniche; se non indicato, vengono elencate tutte
help-explain--output = Scrive la lezione in un PDF, con posizioni su cui esercitarsi e le loro risposte; - è lo standard output

help-practice = Propone una posizione in cui trovare una tecnica
help-practice-examples =
    gridlens practice x-wing
    gridlens practice x-wing --answer
    gridlens practice wings --number 2
help-practice--technique = Una tecnica, o una famiglia le cui tecniche si alternano; "gridlens explain" le elenca
help-practice--number = Quale esercizio; di norma 1. Un numero dà sempre lo stesso
help-practice--answer = Mostra la risposta

help-completions = Stampa i completamenti per una shell
help-completions-examples =
    gridlens completions bash > ~/.local/share/bash-completion/completions/gridlens
    gridlens completions zsh > ~/.zfunc/_gridlens
    gridlens completions fish > ~/.config/fish/completions/gridlens.fish
help-completions--shell = bash, zsh, fish, elvish o powershell

help-man = Stampa la pagina di manuale
help-man-examples =
    gridlens man > ~/.local/share/man/man1/gridlens.1
    gridlens man | man -l -

help-notices = Stampa le licenze e i crediti di ciò che è incorporato nel programma
help-notices-examples =
    gridlens notices | less
