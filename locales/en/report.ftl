## The result of a solve

report-unique = This is the puzzle's only solution.
report-unique-as-read = If the puzzle was read right, this is its only solution.
report-none = This puzzle has no solution.
report-none-as-read = As it was read, this puzzle has no solution.
report-conflict = No digit is repeated, but the givens in { $cells } cannot all be right.
report-multiple = This puzzle has more than one solution.
report-multiple-as-read = As it was read, this puzzle has more than one solution.
report-differ = Two of them differ in { $cells }.
report-differ-widely = Two of them differ in { $count } cells.
report-effort = It takes { $steps ->
        [one] one step
       *[other] { $steps } steps
    }, { $guesses ->
        [0] with no guess
        [one] with one guess
       *[other] with { $guesses } guesses
    }.
report-stopped = Time ran out, so the rest was guessed.

## The reading of a photo

report-corrected = { $cell } looked like { $from }, but only { $to } fits the rules.
report-corrected-added = { $cell } looked empty, but the puzzle needs { $to } there.
report-corrected-dropped = { $cell } looked like a printed { $from }, but that does not fit the rules.
report-confirm = { $count ->
    [one] One cell was hard to read. Please compare it with your page: { $cells }.
   *[other] { $count } cells were hard to read. Please compare them with your page: { $cells }.
}
report-confirm-many = { $count } cells were hard to read. Please compare the marked cells with your page.
report-flaw-blur = The photo is blurred. Hold the camera still, and tap the grid to focus.
report-flaw-glare = A reflection hides part of the grid. Tilt the page, or turn off the flash.
report-flaw-too-small = The grid is very small in this picture. Move closer, or use the original photo.
report-flaw-cut-off = Part of the grid is outside the picture. Take it again with all four corners in view.
report-other = Grid { $number }, { $where }, is another puzzle.
report-other-solution = Grid { $number }, { $where }, is a printed solution, probably of an earlier puzzle.
report-above = above
report-below = below
report-to-the-left = to the left
report-to-the-right = to the right

## Requests that cannot be answered

report-entry-on-given = the entries have { $entry } in { $cell }, where the puzzle gives { $given }
report-entry-on-given-help = write 0 for the cells of the givens, and check that no character has slipped
report-no-such-step = there is no step { $number }; the solution takes { $count }
report-no-such-step-help = --steps lists them all
report-halted = the work was stopped before it had an answer

## The terminal: headings and errors

report-error = error
report-help = help
report-on-page = { $name }, page { $number }
report-on-line = { $name }, line { $number }
report-grid-of = grid { $number } of { $count }

## The terminal: grids, and the legend of their marks

report-title-puzzle = Puzzle
report-title-read = Puzzle, as read
report-title-entries = With your digits
report-title-solution = Solution
report-title-one = One solution
report-title-another = Another solution
report-mark-mistake = wrong
report-mark-clash = in conflict
report-mark-doubt = hard to read: please confirm
report-mark-differs = differs between the two
report-mark-guess = a guess
report-mark-placed = write this in
report-mark-eliminated = rule this out
report-candidates = A cell with several digits lists its candidates: those that are still possible.
report-mark-look = look here

## The terminal: what is on the page

report-counts = { $givens ->
        [one] One digit is given
       *[other] { $givens } digits are given
    }{ $entries ->
        [0] .
        [one] , and you have written one.
       *[other] , and you have written { $entries }.
    }
report-sure = The puzzle's own digits were all read clearly.
report-notes = Pencil marks:
report-corner-marks = Corner marks:
report-roles-unknown = Every digit is handwritten, so all were taken for givens. If some are your own, give the puzzle with --givens.
report-settle = Then run the command again with this added, changing any digit that is wrong (0 is an empty cell):
report-is-printed-solution = This grid is already complete in print. It is probably the solution of an earlier puzzle.
report-several-grids = This is grid { $number } of the { $count } on the page.
report-pick-a-grid = Pick another with --grid and its number, or take them all with --grid all.

## The terminal: solutions and steps

report-entries-left-out = Your own digits were left out of it; "gridlens check" judges them.
report-misprint = If the grid above matches your page, the puzzle is misprinted. If not, correct a cell with, say, --set r3c4=7.
report-imposed-kind = It was solved under the rules that --rules names. If the page has others, leave that option out. If a cell is misread, correct it with, say, --set r3c4=7.
report-try-steps = Add --steps to see the reasoning.
report-try-step = --step and a number shows that step on the grid. r3c4 is the cell in row 3, column 4.
report-try-unfold = A single is a digit with one place left, or a cell with one digit left; --unfold explains each.
report-key-steps = { $count ->
    [one] The key step
   *[other] The key steps
}
report-all-steps = { $count ->
    [one] The only step
   *[other] All { $count } steps
}
report-singles = { $count } singles
report-step-of = Step { $number } of { $count }
report-rated = { $name } ({ $rating })
report-brief-none = no solution
report-brief-multiple = several solutions

## The terminal: grades

report-grade = Difficulty: { $class }, with a rating of { $rating }.
report-grade-at-least = Difficulty: at least { $class }, with a rating of { $rating } or more.
report-grade-scale = The rating runs from 1 to about 12. It is an estimate of Sudoku Explainer's: that of the hardest step, with only techniques like that program's.
report-grade-easier = The solution that gridlens shows is easier, as it knows more techniques. Its hardest step: { $technique }, rated { $rating } ({ $class }).
report-grade-harder = The solution that gridlens shows takes other steps. Its hardest: { $technique }, rated { $rating } ({ $class }).
report-grade-techniques = The solution takes:
report-try-explain = "gridlens explain { $technique }" teaches the hardest of them.
report-brief-grade = { $rating }  { $class }
report-brief-at-least = { $rating }  { $class } or harder

## A pile of checked sheets

report-pile-sheet = Sheet
report-pile-result = Result
report-pile-checked = Checked
report-pile-mistakes = Mistakes
report-pile-to-confirm = To confirm
report-pile-empty = Empty
report-pile-grid = { $name }, grid { $number }
report-pile-is-finished = finished
report-pile-is-right = right so far
report-pile-has-mistakes = mistakes
report-pile-is-unsure = to be confirmed
report-pile-is-blank = not started
report-pile-is-unsound = faulty puzzle
report-pile-is-printed = printed solution
report-pile-has-failed = failed

## The terminal: lessons

report-title-example = An example
report-lessons = The number is the difficulty, from 1 to about 12. For a lesson, type for instance "gridlens explain { $technique }".
