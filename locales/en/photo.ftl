photo-no-grid = no sudoku grid found
photo-crossword = the grid holds letters or black squares, like a crossword
photo-table = the grid holds numbers above 9, like a table or a calendar
photo-empty = there is a 9×9 grid, but it is empty or nearly so
photo-illegible = there is a 9×9 grid, but its cells cannot be made out
photo-cut-off = the best match has only { $count } of its 9 rows or columns; the grid may run off the edge of the picture
photo-other-ruling = the best match is a grid of about { $long } by { $short } cells, where a sudoku has 9 by 9

photo-killer = this looks like a killer sudoku, with cages
photo-jigsaw = this looks like a jigsaw sudoku, with irregular regions
photo-other-size = this looks like a { $size }×{ $size } puzzle

photo-corners-outside = the corners lie outside the picture, which is { $width }×{ $height } pixels
photo-corners-crossed = the corners do not go round a four-sided shape
photo-no-such-grid = there is no grid { $number }: the picture has { $count }

photo-help-retake = retake the photo with the whole grid in view, or give its corners with --corners
photo-help-clearer = if it is a puzzle, retake the photo closer, in focus and in even light
photo-help-classic-only = gridlens solves classic sudokus only: 9×9 cells in 3×3 boxes
photo-help-corners = give the grid's four corners in pixels, clockwise from the top left
photo-help-drag-corners = put one circle on each outer corner of the grid, so that the lines between them do not cross
photo-help-grid = { $count ->
    [one] leave out --grid
   *[other] choose one from 1 to { $count }, or all
}
