photo-no-grid = nessuna griglia di sudoku trovata
photo-crossword = la griglia contiene lettere o caselle nere, come un cruciverba
photo-table = la griglia contiene numeri maggiori di 9, come una tabella o un calendario
photo-empty = c'è una griglia 9×9, ma è vuota o quasi
photo-illegible = c'è una griglia 9×9, ma le sue celle non si distinguono
photo-cut-off = la griglia più probabile ha solo { $count } delle 9 righe o colonne; forse esce dal bordo dell'immagine
photo-other-ruling = la griglia più probabile ha circa { $long } per { $short } celle, mentre un sudoku ne ha 9 per 9

photo-killer = sembra un killer sudoku, con le gabbie
photo-jigsaw = sembra un sudoku jigsaw, con regioni irregolari
photo-diagonal = sembra un sudoku diagonale
photo-windoku = sembra un windoku, con quattro finestre ombreggiate
photo-samurai = sembra un sudoku samurai, con griglie che hanno gli angoli in comune
photo-unknown-rules = questa griglia ha segni di regole che gridlens non conosce, come operatori, pallini o linee
photo-unclear-killer = sembra un killer sudoku, ma le gabbie e le somme non si distinguono
photo-unclear-jigsaw = sembra un sudoku jigsaw, ma le regioni non si distinguono
photo-unclear-size = sembra uno schema { $size }×{ $size }, ma i riquadri e le cifre non si distinguono
photo-other-size = sembra uno schema { $size }×{ $size }

photo-corners-outside = gli angoli sono fuori dall'immagine, che misura { $width }×{ $height } pixel
photo-corners-crossed = gli angoli non delimitano un quadrilatero
photo-no-such-grid = la griglia { $number } non esiste: l'immagine ne ha { $count }

photo-help-retake = rifai la foto inquadrando tutta la griglia, oppure indica i suoi angoli con --corners
photo-help-clearer = se è un sudoku, rifai la foto più da vicino, a fuoco e con luce uniforme
photo-help-classic-only = gridlens risolve solo sudoku classici: 9×9 celle in riquadri 3×3
photo-help-kinds = gridlens legge sudoku classici, killer, jigsaw, diagonali e windoku, da 4×4 a 9×9
photo-help-sums = le somme sono piccole: rifai la foto a fuoco, con la griglia che riempie l'immagine ed è larga almeno 400 pixel
photo-help-corners = indica i quattro angoli della griglia in pixel, in senso orario da quello in alto a sinistra
photo-help-drag-corners = metti un cerchio su ogni angolo esterno della griglia, senza che le linee tra loro si incrocino
photo-help-grid = { $count ->
    [one] ometti --grid
   *[other] scegline una da 1 a { $count }, oppure all
}

photo-doubt-sum = La somma in { $cell } era difficile da leggere, ed è stata presa per { $sum }. Confrontala con la tua pagina.
photo-corrected-sum = La somma in { $cell } sembrava { $from }, ma solo { $sum } rispetta le regole.
photo-doubt-wall = Tra { $one } e { $other } è stato considerato un bordo, anche se si vede a fatica.
photo-doubt-open = { $one } e { $other } sono state considerate unite, ma tra loro potrebbe esserci un bordo.
photo-doubt-regions = Le linee spesse si distinguevano a fatica, quindi sono stati usati i soliti riquadri. Confrontali con la tua pagina.
photo-doubt-diagonals = Si è inteso che le diagonali contengano ogni cifra una volta. Controlla che la tua pagina lo dica.
photo-doubt-no-diagonals = Potrebbe essere un sudoku diagonale, anche se non è stato letto come tale. Controlla la tua pagina.
photo-doubt-windows = Si è inteso che le quattro finestre contengano ogni cifra una volta. Controlla che la tua pagina lo dica.
photo-doubt-no-windows = Potrebbe essere un windoku, anche se non è stato letto come tale. Controlla la tua pagina.
photo-doubt-marks = Tra le celle ci sono segni come pallini, simboli o linee, il primo in { $cell }. Potrebbero essere regole che gridlens non conosce, e non ne ha tenuto conto.
photo-doubt-incomplete = Così come è stato letto, questo schema non ha una sola soluzione. Potrebbe essere stato letto male, o avere regole che gridlens non conosce.
photo-settle-rules = Per confermare o correggere, ripeti il comando con questa aggiunta:

photo-not-a-rule-fix = “{ $text }” non è come r1c1=sum:12, né come r1c1-r1c2=wall o =open per due celle affiancate
photo-fix-no-cage = { $cell } non è in nessuna gabbia, quindi non ha una somma
photo-fix-bad-wall = il bordo tra { $one } e { $other } non si può cambiare così: serve la foto, e le gabbie o le regioni devono restare intere
