## Headings

render-title = Sudoku
render-title-of = Sudoku: { $name }
render-grid = Grid { $number }: { $gist }
render-puzzle = The puzzle
render-solution = The solution
render-check = Your grid, checked
render-hint = A hint
render-hardest-step-shown = The picture shows the hardest step, and the digit that the last one gives.
render-solved-in = { $count ->
    [0] Already complete
    [one] Solved in one step
   *[other] Solved in { $count } steps
}
render-difficulty = { $class }, rated { $rating }
render-key-steps = The key steps
render-step-of = step { $number } of { $count }
render-numbered = { $number }. { $line }
render-more-lines = { $count ->
    [one] One more line is in the HTML, PDF and text exports.
   *[other] { $count } more lines are in the HTML, PDF and text exports.
}

## Doubts

render-fixes = { $count ->
    [one] To confirm it, add this to the command. Change the digit if it is wrong; 0 is an empty cell.
   *[other] To confirm them, add this to the command. Change any wrong digit; 0 is an empty cell.
}
render-more-fixes = These are the first { $count } of { $total } cells. A clearer photo may be quicker.
render-unsure = Some of the puzzle's digits were hard to read, and have not been confirmed.

## The legend

render-key-order = found in step 12
render-key-only-place = no sign: its only place in a house
render-key-only-digit = the cell's only candidate
render-key-intersection = after pointing or claiming
render-key-subset = after a pair, triple or quad
render-key-sums = after adding up cages
render-key-advanced = after a harder technique
render-key-guessed = guessed
render-key-supposed = only supposed
render-key-blocker = already there
render-key-blocked = cannot go here
render-key-cause = the reason
render-key-set = { $family ->
    [fish] { $number ->
        [1] the fish
       *[other] the fin
    }
    [uniqueness] { $number ->
        [1] the pattern to avoid
       *[other] the other cells
    }
    [colouring] { $number ->
        [1] group A
        [2] group B
        [3] group C
       *[other] group D
    }
   *[other] set { $number }
}
render-key-false = taken as false
render-key-true = taken as true
render-key-strong = if not this, then that
render-key-weak = if this, then not that
render-key-eliminated = ruled out
render-key-placed = write it in
render-key-elsewhere = its other places
render-key-winner = the solution
render-key-pair = only two candidates
render-key-read-given = read as a given
render-key-read-entry = read as your digit
render-key-entry = your digit
render-key-mistake = wrong
render-key-follows = wrong, probably as a result
render-key-broken-cage = cages that do not all add up
render-key-clash = clashes
render-key-suspect = a box with a mistake
render-key-lost-note = notes without the right digit
render-key-dead-end = where the supposition breaks down
render-key-belongs = what belongs there
render-key-either = its digit in two solutions
render-key-doubt = hard to read; labelled as read
render-key-corrected = corrected by the rules

## The page that steps through a solve

render-page-picture = The grid, marked up as the caption describes
render-page-back = Back
render-page-next = Next
render-page-position = Step

## Sheets to print

render-puzzles = { $count ->
    [one] Sudoku
   *[other] Sudoku puzzles
}
render-solutions = { $count ->
    [one] Solution
   *[other] Solutions
}
render-puzzle-number = Puzzle { $number }
render-name = Name
render-rules-unsure = rules to be confirmed
render-date = Date
render-needs = The technique to look for: { $technique }.
render-needs-one-of = The techniques to look for: { $techniques }.
render-bad-per-page = a page holds 1, 2, 4 or 6 puzzles
render-sheet-too-long = a sheet holds at most { $limit } puzzles
render-title-too-long = a title may have at most { $limit } characters
render-title-letter = the title cannot be printed, because the font has only the letters of western Europe, and lacks "{ $letter }"
render-pile = Marked sheets
render-pile-table = All the sheets

## The booklet of a solve

render-footer-solve = A sudoku, solved step by step
render-notation = How to read this booklet
render-rules-cages = The digits of each cage differ, and add up to its sum.
render-rules-regions = Its regions take the place of boxes, in the lessons below too, though a region and a line may share any number of cells.
render-rules-diagonals = Each of its two diagonals holds each digit once, so it is a house, like a row.
render-rules-windows = Each of its four windows holds each digit once, so it is a house, like a row.
render-rules-size = The lessons below speak of nine digits. Here there are { $size }, which add up to { $total }.
render-notation-cells = Rows are numbered from the top, and columns from the left. So r3c4, which is black here, is the cell in row 3 and column 4, and r3c4=2 says that a 2 goes there.
render-notation-boxes = The boxes are numbered in reading order, as shown.
render-notation-regions = The regions are numbered as shown.
render-notation-steps = Every step is told, in order, so that you can follow with a pencil. Small digits in a picture are candidates: those that a cell may still take.
render-techniques = The techniques that it takes
render-steps = The steps
render-singles = Steps { $first } to { $last }: singles, in this order

## A lesson

render-lesson-on = A sudoku lesson: { $technique }
render-lessons = Sudoku lessons
render-example = An example
render-practice = { $technique }: your turn
render-exercise = Position { $number }
render-answers = { $technique }: the answers
render-other-answers = A position may hold another of the kind, which is just as right.

## Errors

render-nothing = there is nothing to draw
render-unwritten = the export could not be written: { $cause }
render-unwritten-help = check that the disk has room, and try again
render-too-large = this picture is too large for { $format }, whose sides end at { $limit } pixels
render-too-large-help = write a PNG, or use --view crop
render-singles-only = Singles are enough. The hardest to spot:
