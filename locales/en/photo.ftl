photo-no-grid = no sudoku grid found
photo-crossword = the grid holds letters or black squares, like a crossword
photo-table = the grid holds numbers above 9, like a table or a calendar
photo-empty = there is a 9×9 grid, but it is empty or nearly so
photo-illegible = there is a 9×9 grid, but its cells cannot be made out
photo-cut-off = the best match has only { $count } of its 9 rows or columns; the grid may run off the edge of the picture
photo-other-ruling = the best match is a grid of about { $long } by { $short } cells, where a sudoku has 9 by 9

photo-killer = this looks like a killer sudoku, with cages
photo-jigsaw = this looks like a jigsaw sudoku, with irregular regions
photo-diagonal = this looks like a diagonal sudoku
photo-windoku = this looks like a windoku, with four shaded windows
photo-samurai = this looks like a samurai sudoku, whose grids share their corners
photo-unknown-rules = this grid has marks of rules that gridlens does not know, such as operators, dots or lines
photo-unclear-killer = this looks like a killer sudoku, but its cages and sums cannot be made out
photo-unclear-jigsaw = this looks like a jigsaw sudoku, but its regions cannot be made out
photo-unclear-size = this looks like a { $size }×{ $size } puzzle, but its boxes and digits cannot be made out
photo-other-size = this looks like a { $size }×{ $size } puzzle

photo-corners-outside = the corners lie outside the picture, which is { $width }×{ $height } pixels
photo-corners-crossed = the corners do not go round a four-sided shape
photo-no-such-grid = there is no grid { $number }: the picture has { $count }

photo-help-retake = retake the photo with the whole grid in view, or give its corners with --corners
photo-help-clearer = if it is a puzzle, retake the photo closer, in focus and in even light
photo-help-classic-only = gridlens solves classic sudokus only: 9×9 cells in 3×3 boxes
photo-help-kinds = gridlens reads classic, killer, jigsaw and diagonal sudokus and windokus, from 4×4 to 9×9
photo-help-sums = sums are small: retake the photo in focus, with the grid filling the picture and at least 400 pixels wide
photo-help-corners = give the grid's four corners in pixels, clockwise from the top left
photo-help-drag-corners = put one circle on each outer corner of the grid, so that the lines between them do not cross
photo-help-grid = { $count ->
    [one] leave out --grid
   *[other] choose one from 1 to { $count }, or all
}

photo-doubt-sum = The sum at { $cell } was hard to read, and was taken to be { $sum }. Please compare it with your page.
photo-corrected-sum = The sum at { $cell } looked like { $from }, but only { $sum } fits the rules.
photo-doubt-wall = { $one } and { $other } were taken to have a border between them, though it is hard to see.
photo-doubt-open = { $one } and { $other } were taken to belong together, though there may be a border between them.
photo-doubt-regions = The heavy lines were hard to make out, so the usual boxes were assumed. Please compare them with your page.
photo-doubt-diagonals = The diagonals were taken to hold each digit once. Please check that your page says so.
photo-doubt-no-diagonals = This may be a diagonal sudoku, though it was not read as one. Please check your page.
photo-doubt-windows = The four windows were taken to hold each digit once. Please check that your page says so.
photo-doubt-no-windows = This may be a windoku, though it was not read as one. Please check your page.
photo-doubt-marks = There are marks between cells, first at { $cell }, such as dots, signs or lines. They may be rules that gridlens does not know, and it has not followed them.
photo-doubt-incomplete = As it was read, this puzzle does not have exactly one solution. It may have been misread, or have rules that gridlens does not know.
photo-settle-rules = To confirm or correct them, run the command again with this added:

photo-not-a-rule-fix = “{ $text }” is not like r1c1=sum:12, or r1c1-r1c2=wall or =open for two cells side by side
photo-fix-no-cage = { $cell } is in no cage, so it has no sum
photo-fix-bad-wall = the border between { $one } and { $other } cannot be changed so: that needs the photo, and must leave whole cages or regions
