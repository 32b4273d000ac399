## Titoli

render-title = Sudoku
render-title-of = Sudoku: { $name }
render-grid = Griglia { $number }: { $gist }
render-puzzle = Lo schema
render-solution = La soluzione
render-check = La tua griglia, controllata
render-hint = Un suggerimento
render-hardest-step-shown = L'immagine mostra il passo più difficile e la cifra a cui porta l'ultimo.
render-solved-in = { $count ->
    [0] Già completo
    [one] Risolto in un passo
   *[other] Risolto in { $count } passi
}
render-difficulty = { $class }, punteggio { $rating }
render-key-steps = I passi decisivi
render-step-of = passo { $number } di { $count }
render-numbered = { $number }. { $line }
render-more-lines = { $count ->
    [one] Un'altra riga si trova nelle esportazioni in HTML, PDF e testo.
   *[other] Altre { $count } righe si trovano nelle esportazioni in HTML, PDF e testo.
}

## Dubbi

render-fixes = { $count ->
    [one] Per confermarla, aggiungi questo al comando. Cambia la cifra se è sbagliata; 0 è una cella vuota.
   *[other] Per confermarle, aggiungi questo al comando. Cambia le cifre sbagliate; 0 è una cella vuota.
}
render-more-fixes = Queste sono le prime { $count } celle su { $total }. Può essere più rapido rifare la foto.
render-unsure = Alcuni indizi erano difficili da leggere e non sono stati confermati.

## La legenda

render-key-order = trovata al passo 12
render-key-only-place = senza segno: unico posto in un settore
render-key-only-digit = unico candidato della cella
render-key-intersection = dopo un'intersezione
render-key-subset = dopo coppia, terna o quaterna
render-key-sums = dopo aver sommato le gabbie
render-key-advanced = dopo una tecnica più difficile
render-key-guessed = per ipotesi
render-key-supposed = solo supposta
render-key-blocker = c'è già
render-key-blocked = qui non può stare
render-key-cause = il motivo
render-key-set = { $family ->
    [fish] { $number ->
        [1] il pesce
       *[other] la pinna
    }
    [uniqueness] { $number ->
        [1] la figura da evitare
       *[other] le altre celle
    }
    [colouring] { $number ->
        [1] gruppo A
        [2] gruppo B
        [3] gruppo C
       *[other] gruppo D
    }
   *[other] insieme { $number }
}
render-key-false = supposto falso
render-key-true = supposto vero
render-key-strong = se non questo, quello
render-key-weak = se questo, non quello
render-key-eliminated = escluso
render-key-placed = da scrivere
render-key-elsewhere = gli altri suoi posti
render-key-winner = la soluzione
render-key-pair = solo due candidati
render-key-read-given = letta come indizio
render-key-read-entry = letta come cifra tua
render-key-entry = cifra tua
render-key-mistake = sbagliata
render-key-follows = sbagliata, forse di conseguenza
render-key-broken-cage = gabbie in cui le somme non tornano tutte
render-key-clash = in conflitto
render-key-suspect = riquadro con un errore
render-key-lost-note = annotazioni senza la cifra giusta
render-key-dead-end = dove l'ipotesi si rompe
render-key-belongs = la cifra giusta
render-key-either = la sua cifra in due soluzioni
render-key-doubt = incerta; l'etichetta è la lettura
render-key-corrected = corretta in base alle regole

## La pagina che ripercorre la soluzione

render-page-picture = La griglia, annotata come descrive la didascalia
render-page-back = Indietro
render-page-next = Avanti
render-page-position = Passo

## I fogli da stampare

render-puzzles = { $count ->
    [one] Sudoku
   *[other] Schemi di sudoku
}
render-solutions = { $count ->
    [one] Soluzione
   *[other] Soluzioni
}
render-puzzle-number = Schema { $number }
render-name = Nome
render-rules-unsure = regole da confermare
render-date = Data
render-needs = La tecnica da cercare: { $technique }.
render-needs-one-of = Le tecniche da cercare: { $techniques }.
render-bad-per-page = una pagina contiene 1, 2, 4 o 6 schemi
render-sheet-too-long = un foglio da stampare contiene al massimo { $limit } schemi
render-title-too-long = un titolo può avere al massimo { $limit } caratteri
render-title-letter = il titolo non si può stampare, perché il carattere ha solo le lettere dell'Europa occidentale, e gli manca "{ $letter }"
render-pile = Fogli corretti
render-pile-table = Tutti i fogli

## Il fascicolo di una soluzione

render-footer-solve = Un sudoku risolto passo per passo
render-notation = Come leggere queste pagine
render-rules-cages = Le cifre di ogni gabbia sono diverse, e danno la sua somma.
render-rules-regions = Le sue regioni prendono il posto dei riquadri, anche nelle lezioni che seguono, ma una regione e una linea possono avere in comune un numero qualsiasi di celle.
render-rules-diagonals = Ognuna delle due diagonali contiene ogni cifra una volta, proprio come una riga.
render-rules-windows = Ognuna delle quattro finestre contiene ogni cifra una volta, proprio come una riga.
render-rules-size = Le lezioni che seguono parlano di nove cifre. Qui sono { $size }, e hanno somma { $total }.
render-notation-cells = Le righe si contano dall'alto e le colonne da sinistra. Così r3c4, qui in nero, è la cella in riga 3 e colonna 4, e r3c4=2 dice che lì va un 2.
render-notation-boxes = I riquadri sono numerati in ordine di lettura, come in figura.
render-notation-regions = Le regioni sono numerate come in figura.
render-notation-steps = Ogni passo è riportato, in ordine, perché tu possa seguirlo a matita. Le cifre piccole nelle figure sono i candidati: quelle che una cella può ancora contenere.
render-techniques = Le tecniche che servono
render-steps = I passi
render-singles = Passi da { $first } a { $last }: singoli, in quest'ordine

## Una lezione

render-lesson-on = Una lezione di sudoku: { $technique }
render-lessons = Lezioni di sudoku
render-example = Un esempio
render-practice = { $technique }: tocca a te
render-exercise = Posizione { $number }
render-answers = { $technique }: le risposte
render-other-answers = Una posizione può contenerne un altro caso, altrettanto giusto.

## Errori

render-nothing = non c'è niente da disegnare
render-unwritten = impossibile scrivere l'esportazione: { $cause }
render-unwritten-help = controlla che ci sia spazio sul disco e riprova
render-too-large = l'immagine è troppo grande per il formato { $format }, i cui lati arrivano a { $limit } pixel
render-too-large-help = scrivi un PNG, oppure usa --view crop
render-singles-only = Bastano i singoli. I più difficili da vedere:
