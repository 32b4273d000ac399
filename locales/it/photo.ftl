photo-no-grid = nessuna griglia di sudoku trovata
photo-crossword = la griglia contiene lettere o caselle nere, come un cruciverba
photo-table = la griglia contiene numeri maggiori di 9, come una tabella o un calendario
photo-empty = c'è una griglia 9×9, ma è vuota o quasi
photo-illegible = c'è una griglia 9×9, ma le sue celle non si distinguono
photo-cut-off = la griglia più probabile ha solo { $count } delle 9 righe o colonne; forse esce dal bordo dell'immagine
photo-other-ruling = la griglia più probabile ha circa { $long } per { $short } celle, mentre un sudoku ne ha 9 per 9

photo-killer = sembra un killer sudoku, con le gabbie
photo-jigsaw = sembra un sudoku jigsaw, con regioni irregolari
photo-other-size = sembra uno schema { $size }×{ $size }

photo-corners-outside = gli angoli sono fuori dall'immagine, che misura { $width }×{ $height } pixel
photo-corners-crossed = gli angoli non delimitano un quadrilatero
photo-no-such-grid = la griglia { $number } non esiste: l'immagine ne ha { $count }

photo-help-retake = rifai la foto inquadrando tutta la griglia, oppure indica i suoi angoli con --corners
photo-help-clearer = se è un sudoku, rifai la foto più da vicino, a fuoco e con luce uniforme
photo-help-classic-only = gridlens risolve solo sudoku classici: 9×9 celle in riquadri 3×3
photo-help-corners = indica i quattro angoli della griglia in pixel, in senso orario da quello in alto a sinistra
photo-help-drag-corners = metti un cerchio su ogni angolo esterno della griglia, senza che le linee tra loro si incrocino
photo-help-grid = { $count ->
    [one] ometti --grid
   *[other] scegline una da 1 a { $count }, oppure all
}
