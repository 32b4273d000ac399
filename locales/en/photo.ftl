photo-no-grid = no sudoku grid found
