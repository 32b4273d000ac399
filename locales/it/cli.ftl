## Una chiamata sbagliata

cli-call-wrong = questa chiamata non è comprensibile
cli-call-unknown = { $option } non è un'opzione valida qui
cli-call-near = intendevi { $near }?
cli-call-missing = manca { $option }
cli-call-no-value = { $option } richiede un valore
cli-call-bad-value = "{ $value }" non è un valore valido per { $option }
cli-call-choices = i valori ammessi sono { $choices }
cli-call-not-a-number = serve un numero intero entro i limiti ammessi
cli-call-no-command = "{ $word }" non è né un comando né un file
cli-call-conflict = { $option } non si può usare insieme a { $other }
cli-call-help = "{ $call } --help" elenca le opzioni, con esempi
cli-call-which-grid = --set, --givens ed --entries riguardano una sola griglia, quindi non si possono usare con --grid all
cli-call-which-grid-help = indica il numero della griglia, per esempio --grid 2
cli-expected-count = serve un numero intero da 1 in su
cli-expected-grid = serve il numero di una griglia, da 1 in su, oppure "all"
cli-expected-corners = servono otto numeri separati da virgole: x e y di ogni angolo in pixel, in senso orario dall'angolo in alto a sinistra della griglia
cli-expected-seconds = serve un numero di secondi, come 5 o 0,5

## Gli ingressi

cli-not-found = non c'è alcun file o cartella con questo nome
cli-not-found-help = controlla come è scritto; un nome con degli spazi va messo tra virgolette
cli-unreadable = impossibile leggerlo
cli-unreadable-help = controlla di avere il permesso di leggerlo, o copialo in una tua cartella
cli-empty-file = è vuoto
cli-empty-file-help = se è stato copiato o scaricato, procuratelo di nuovo
cli-empty-folder = la cartella non contiene immagini né file di schemi
cli-empty-folder-help = indica una foto, un file di schemi o una cartella che ne contenga
cli-picture-too-large = il file supera il limite di { $limit } GiB
cli-no-such-puzzle = non contiene uno schema numero { $number }
cli-no-such-puzzle-help = --grid conta gli schemi di un file a partire da 1
cli-bystander = { $name } è stato saltato: non è un'immagine né un file di schemi.
cli-type-now = Scrivi o incolla lo schema, poi premi Ctrl-D su una riga vuota.
cli-checked-instead = Hai già iniziato questo schema, perciò è stato controllato. Per la soluzione usa "gridlens solve".
cli-about = { $name }: { $sentence }
cli-some-failed = Non riusciti: { $failures } su { $count }.
cli-internal = gridlens si è bloccato su questo file per un suo difetto
cli-internal-help = segnalalo, se puoi allegando il file

## Le uscite

cli-needs-output = --view, --candidates e --paper valgono per immagini e documenti: aggiungi -o e il nome di un file.
cli-saved = Salvato { $path }
cli-saved-steps = { $count ->
        [one] Salvata un'immagine
       *[other] Salvate { $count } immagini, una per ogni passo,
    } in { $path }
cli-progress-dropped = { $name }: il formato "{ $format }" contiene solo lo schema; "json" conserva anche le tue cifre e le annotazioni.
cli-corner-marks-dropped = { $name }: il formato "{ $format }" non prevede segni d'angolo né candidati cancellati; "json" li conserva.
cli-cannot-print = impossibile scrivere la risposta
cli-cannot-write = impossibile scrivere { $path }
cli-cannot-write-help = indica un percorso in una cartella in cui puoi scrivere
cli-cannot-write-help-folder = crea prima la cartella, o indica un altro percorso
cli-cannot-write-help-space = libera spazio, o scrivi su un altro disco; nessun file è stato modificato
cli-nothing-to-write = { $path } non è stato scritto, perché non si è potuto leggere alcuno schema
cli-output-exists = { $path } esiste già
cli-output-exists-help = scegli un altro nome, o aggiungi --force per sostituirlo
cli-output-is-input = { $path } è uno dei file da leggere, che non vengono mai sostituiti
cli-output-is-no-file = { $path } esiste e non è un normale file
cli-output-needs-folder = { $path } è un solo file, ma gli schemi sono più d'uno
cli-output-needs-folder-help = indica una cartella, per esempio "-o risolti/ --as jpg", o scegli un solo schema con --grid, o una pagina di un PDF con --page
cli-output-unknown-kind = il nome di { $path } non dice che tipo di file scrivere
cli-output-unknown-kind-help = fallo finire con { $extensions }; oppure con / per una cartella
cli-output-other-name = dai un altro nome al file da scrivere
cli-output-dash = "-o -" scrive il file sullo standard output, quindi non si può usare con --json o --lines
cli-output-terminal = questo file non è testo, e scombinerebbe il terminale
cli-output-terminal-help = mandalo a un file o a un programma, con > oppure |
cli-output-not-pdf = { $path } non si può scrivere, perché le pagine da stampare sono un PDF
cli-output-not-pdf-help = indica un file il cui nome finisca con .pdf
cli-answers-same-file = gli schemi e le loro soluzioni non si possono scrivere entrambi nello stesso file
cli-needs-sheet = --per-page, --title, --name-line e --answers servono per un foglio da stampare: aggiungi -o e un nome che finisca con .pdf
cli-cut-short = { $path } non è stato scritto, perché il lavoro non è arrivato alla fine
cli-print-passed-over = Una griglia completa, come la soluzione di ieri, non è stata messa sul foglio.
cli-print-unsure = Quelle celle sono segnate sul foglio. Per una copia pulita, confrontale con la pagina e conferma ciascuna, come in --set r3c4=7.
cli-print-rules-unsure = Il foglio dice che le regole sono da confermare. Per una copia pulita, confrontale con la pagina e conferma o cambia queste opzioni: { $options }
cli-print-no-solution = Questo schema non ha soluzione, e il foglio lo dice.
cli-print-several = Questo schema ha più soluzioni, e il foglio lo dice.
cli-cause-no-folder = la sua cartella non esiste
cli-cause-no-folder-but-file = una parte del percorso è un file, non una cartella
cli-cause-permission = permesso negato
cli-cause-read-only = il disco è di sola lettura
cli-cause-full = sul disco non c'è abbastanza spazio
cli-cause-other = il sistema dice: { $cause }

## L'avanzamento

cli-progress-files = file
cli-progress-puzzles = Completati: { $count }
cli-progress-reasoning = Sto ragionando: { $filled } celle riempite su 81, { $candidates } candidati rimasti
