photo-no-grid = nessuna griglia di sudoku trovata
