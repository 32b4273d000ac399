## The serve command. Every key that does not start with `web-serve-` is sent to the page.

web-serve-ready = The page is at { $link }
web-serve-also = or at { $link }
web-serve-scan = Point your phone’s camera at this code. Anyone on your network who has the link can use the page.
web-serve-local = To open it on your phone, start it with --lan.
web-serve-stop = Press Ctrl-C to stop.
web-serve-port-taken = port { $port } is in use, so the page has another address this time
web-serve-not-remembered = the address could not be saved, so it may change next time ({ $cause })
web-serve-cannot-listen = cannot listen on { $address }
web-serve-cannot-listen-help = choose another port with --port, or leave it out to take a free one
web-serve-cause = { $cause }

## Errors. `web-error-CODE` and its `-help` are looked up by the error's code.

web-error-foreign-host = this server does not answer to that name
web-error-foreign-host-help = open the address that “gridlens serve” printed
web-error-foreign-origin = the request came from another site
web-error-foreign-origin-help = only gridlens’s own page may use this server
web-error-no-token = this link is incomplete or out of date
web-error-no-token-help = scan the code that “gridlens serve --lan” shows, or open its whole link
web-error-not-found = there is nothing at this address
web-error-not-found-help = open the address that “gridlens serve” printed
web-error-bad-request = the request was not understood
web-error-bad-request-help = reload the page; the routes are described in docs/web.md
web-error-too-large = the file is too large
web-error-too-large-detail = the limit is { $limit } MB
web-error-too-large-help = take the photo at a lower resolution, or save it as a JPEG
web-error-cut-off = the upload was cut off
web-error-cut-off-help = check the connection and try again; your game is safe
web-error-offline = the server is not answering
web-error-offline-help = check that “gridlens serve” is still running on the computer; your game is safe
web-error-busy = the server is busy with other requests
web-error-busy-help = try again in a moment
web-error-too-long = that took over a minute, so it was stopped
web-error-too-long-help = the command line has no time limit
web-error-internal = something went wrong inside gridlens
web-error-internal-help = please report it, with the photo or puzzle; your game is safe
web-error-crashed = gridlens stopped short, perhaps for lack of memory
web-error-crashed-help = try again, or with a smaller file; your game is safe
web-error-not-fetched = a part of gridlens could not be downloaded
web-error-not-fetched-help = connect to the internet and try again; your game is safe
web-error-outdated = this version of gridlens is no longer on its site
web-error-outdated-help = close all its tabs and open it again; your game is safe
web-error-no-such-puzzle = the file does not hold that many puzzles
web-error-no-such-puzzle-help = ask for an earlier one
web-error-empty-file = the file is empty
web-error-empty-file-help = it may not have finished copying; copy or download it again
web-error-unreadable-file = the file cannot be read
web-error-unreadable-file-help = it may be a folder, or have been moved; choose it again
web-downloading = Downloading gridlens

## Everywhere

web-home = gridlens: start
web-menu = Menu
web-close = Close
web-cancel = Cancel
web-retry = Try again
web-yes = Yes
web-open = Open
web-previous = Previous
web-next = Next
web-check = Check
web-hint = Hint
web-solve = Solve
web-busy-reading = Reading…
web-busy-thinking = Thinking…
web-busy-making = Making a puzzle…
web-busy-writing = Preparing…

## The first screen

web-start-title = Your sudoku, from the page
web-start-text = Photograph it to check your work, get a hint, or see how it is solved.
web-start-resume = Back to your game
web-take-photo = Take a photo
web-start-choose = Choose a photo
web-start-sample = Try a sample
web-start-drop = Or drop or paste a photo, a PDF or a puzzle anywhere here.
web-start-privacy = Photos are read on your own phone or computer, and go no further.
web-start-new = Or play a new puzzle
web-type = Type or paste
web-type-help = 81 digits with 0 or a dot for each empty cell, nine rows, or a link from a sudoku site.

## The live camera. `web-camera-ADVICE` is looked up by the engine's advice.

web-camera = Camera
web-camera-mode = What to do with the puzzle
web-camera-read = Read
web-camera-use = Use this picture
web-camera-starting = Getting ready…
web-camera-unavailable = The camera is not available. Allow it in the browser’s settings, or choose a photo.
web-camera-aim = Point at a sudoku, with the whole grid in view.
web-camera-more-light = It needs more light.
web-camera-closer = Move closer.
web-camera-further = Move back, until the whole grid is in view.
web-camera-tilt = Tilt the page away from the glare.
web-camera-hold-still = Hold still.
web-camera-reading = Reading…
web-camera-unclear = Some cells stay unclear. Use this picture, and confirm them.
web-camera-sure = Got it.
web-camera-solved = Here is the solution.
web-camera-improper = This puzzle does not have exactly one solution. Use this picture to see why.
web-camera-refusal = It cannot be read: { $reason }.

## The library

web-library =
    { $count ->
        [one] Your game
       *[other] Your { $count } games
    }
web-library-open = Your games
web-library-fresh = Not started
web-library-progress = { $filled } of { $total } filled in
web-library-draft =
    { $count ->
        [one] Draft, 1 given
       *[other] Draft, { $count } givens
    }
web-library-more = Show more
web-library-where = They are kept in this browser alone. Clearing its data deletes them.
web-library-print = Print puzzles
web-print-help = Choose the puzzles. Your digits and notes are left off the paper.
web-print-per-page = Puzzles on a page
web-print-answers = Solutions
web-print-answers-back = Solutions at the back
web-print-answers-none = No solutions
web-print-make =
    { $count ->
        [one] PDF of 1 puzzle
       *[other] PDF of { $count } puzzles
    }
web-library-save = Save all to a file
web-library-restore = Bring them back
web-library-added =
    { $count ->
        [one] 1 game was added.
       *[other] { $count } games were added.
    }
web-library-none-added = No game was added: the file has none that is not here.
web-library-cut-off = The file is cut off or damaged, so some of its games are missing
web-library-newer = A later gridlens saved this file: update to open it
web-library-damaged = This game is damaged, and cannot be opened
web-library-delete = Delete
web-library-delete-title = Delete this game?
web-library-delete-help = Its moves and its photo go with it. This cannot be undone.
web-library-not-kept = This browser could not store your game
web-library-not-kept-help = Save it from the menu before you close the page, or delete old games to make room.
web-library-photo-not-kept = This browser could not store the photo
web-library-photo-not-kept-help = It will be gone when you close the page, unless you delete old games to make room.
web-library-forked = Another tab changed this game at the same time
web-library-forked-help = Both versions are among your games.

## The grid, for screen readers

web-grid = Sudoku grid
web-cell = Row { $row }, column { $column }
web-cell-empty = empty
web-cell-given = given { $digit }
web-cell-entry = your { $digit }
web-cell-deduced = deduced { $digit }
web-cell-guess = guessed { $digit }
web-cell-notes = notes { $digits }
web-cell-corner-marks = corner marks { $digits }
web-cell-candidates = candidates { $digits }
web-cell-clash = clashes
web-cell-doubt = to confirm
web-fixed = A given cannot be changed.

## The photo

web-view = View
web-view-photo = Photo
web-view-board = Board
web-review-read = Here is what I read
web-review-fresh = { $givens } printed digits. Tap any cell to correct it.
web-review-used = { $givens } printed digits, and { $entries } of yours. Tap any cell to correct it.
web-review-doubts =
    { $count ->
        [one] 1 cell to confirm
       *[other] { $count } cells to confirm
    }
web-review-confirm = Confirm them
web-review-roles-done = The rest are the puzzle
web-review-accept = The marked cells are right
web-review-no-grid = Retake the photo with the whole grid in view, or show me where it is.
web-review-one-hand = Every digit is handwritten. Tap those that are yours and choose “Mine”.
web-review-printed-solution = This looks like a printed solution, not a puzzle.
web-review-play = Play on
web-review-is-digit = Is this { $digit }?
web-review-is-empty = Is this empty?
web-review-was-digit = Read as { $digit }
web-review-was-empty = Read as empty
web-review-now-digit = Changed to { $digit }
web-review-now-empty = Emptied
web-role = Whose digit
web-role-given = Printed
web-role-entry = Mine
web-same-puzzle = The same puzzle: your work is kept.
web-same-puzzle-changed = The same puzzle, with some digits changed. The earlier photo is still among your games.
web-pick-grid = Grid { $number } of { $total }
web-pick-puzzle = Puzzle { $number } of { $total }
web-pick-page = Page { $number } of { $total }
web-pick-none-forward = No later page has a sudoku.
web-pick-none-back = No earlier page has a sudoku.
web-corners = Corners
web-corner = Corner { $number }; drag it, or use the arrow keys
web-corners-title = Where is the grid?
web-corners-help = Drag the four circles to its outer corners.
web-corners-closer = Zoom in on the circles
web-corners-whole = Show the whole photo
web-corners-read = Read this grid
web-corners-offer = Point out the grid

## The board

web-digits = Digits
web-notes = Notes
web-corner-marks = Corner
web-strike = Strike out
web-candidates = Candidates
web-undo = Undo
web-redo = Redo
web-erase = Erase
web-play-help = Choose a cell, then a digit.
web-play-left =
    { $count ->
        [one] 1 cell to go
       *[other] { $count } cells to go
    }
web-play-clash = The marked digits clash.
web-play-solved = Solved. Well done!
web-legend-given = Given
web-legend-entry = Yours
web-legend-deduced = Deduced
web-legend-guess = Guessed

## The teacher

web-check-region = Which boxes?
web-check-cells = Which cells?
web-check-why = Why?
web-check-notes = Check my notes
web-check-notes-fine = None of your notes was found to be wrong.
web-check-unfold = Show the long reasons
web-check-spoils = This gives digits away
web-check-spoils-help =
    { $count ->
        [one] The reasoning names a digit for 1 cell.
       *[other] The reasoning names digits for { $count } cells.
    }
web-check-show = Show it
web-check-digits = Show the right digits
web-rewind = Back to my last right position
web-rewind-done = This was your last position with no mistake.
web-rewind-rubbed =
    { $count ->
        [one] 1 wrong digit is rubbed out.
       *[other] { $count } wrong digits are rubbed out.
    }
web-hint-title = Hint { $level } of 3
web-hint-more = Tell me more
web-hint-step = Show the step
web-hint-apply = Apply it
web-hint-place = Step { $number } of { $total }
web-hint-cell = About { $cell }
web-hint-another = Another way
web-knows = What I know
web-knows-help = Choose the techniques that you use wherever you can. Hints then skip what those rule out, and look for a short what-if where you lack a technique.
web-singles = Fill in all singles
web-singles-done =
    { $count ->
        [one] 1 digit is filled in.
       *[other] { $count } digits are filled in.
    }
web-singles-none = No single is to be had here.
web-solution = Solution
web-steps = Steps
web-step = Step { $number } of { $total }
web-solve-how = Show me how
web-solve-links = The reasoning, link by link
web-solve-key = Next key step
web-solve-play-help = The grid of this step takes the place of your own digits and notes. Undo brings them back.
web-solve-play-anyway = Replace them
web-solve-play = Play from here
web-lesson = Lesson: { $technique }
web-lessons = All techniques
web-lesson-example = An example
web-practice = Practise it
web-practice-title = { $technique }: exercise { $number }
web-practice-answer = Show the answer
web-practice-next = Another exercise

## Making puzzles

web-design = Design a puzzle
web-design-this = Edit this puzzle
web-design-help = Choose a cell, then a digit, to add a given.
web-design-play = Play it
web-design-none = This draft has no solution
web-design-none-help = Nobody could finish it, and it cannot be checked.
web-design-several = This draft has several solutions
web-design-several-help = Logic alone will not finish it.
web-design-play-anyway = Play it anyway
web-design-browse = Solutions
web-design-solution = Solution { $number }
web-design-solution-of = Solution { $number } of { $total }
web-design-no-more = There is no solution to show.
web-design-add = Add { $clues }
web-design-drop = Remove { $clues }
web-design-clue = { $digit } at { $cell }
web-design-add-many = Add { $count } clues
web-design-drop-many = Remove { $count } givens
web-design-grade = Difficulty: { $difficulty } ({ $rating }).

## Keeping things

web-new = New puzzle
web-open-file = Open a file
web-print = Print
web-save = Save as a file
web-save-help = A saved game keeps your digits, notes and moves.
web-save-others = For other programs
web-save-marks = Only that file keeps your corner marks and struck candidates.
web-save-with-work = For other programs, with your digits and notes
web-save-without-work = The puzzle alone: your digits and notes are left out
web-share = Share a link
web-share-help = Each link holds the puzzle itself.
web-share-here = This page, for those who can open it
web-copy = Copy
web-copied = Copied
web-download = Download
web-send-file = Send to an app
web-export-what = What to show
web-export-puzzle = Puzzle
web-export-check = This check
web-export-step = This step
web-export-view = Background
web-export-view-photo = Photo
web-export-view-crop = Close up
web-export-view-flat = Flat
web-export-view-clean = Clean
web-export-format = Save it as
web-export-png = PNG picture
web-export-jpg = JPEG picture
web-export-webp = WebP picture
web-export-svg = SVG drawing
web-export-pdf = PDF booklet
web-export-gif = GIF animation
web-export-html = Web page
web-export-md = Markdown
web-export-txt = Plain text

## Settings and keys

web-language = Language
web-theme = Colours
web-theme-auto = Automatic
web-theme-light = Light
web-theme-dark = Dark
web-keys = Keyboard
web-keys-move = Move, or turn the steps of a solve
web-keys-digit = Write a digit, or highlight it
web-keys-note = Write a note, or strike out a candidate
web-keys-corner-marks = Corner marks: in its box, the digit goes only in the marked cells
web-keys-confirm = Confirm a doubtful cell
web-keys-role = Printed digit, or mine
web-keys-view = Photo or board

## The formats of `read --format`, by their names there

web-format-line = One line
web-format-grid = Text grid
web-format-csv = CSV
web-format-tsv = TSV
web-format-sdk = SadMan (.sdk)
web-format-sdm = Collection (.sdm)
web-format-sdx = SudoCue (.sdx)
web-format-ss = Simple Sudoku
web-format-opensudoku = OpenSudoku
web-format-qqwing = qqwing
web-format-qqwing-compact = qqwing, compact
web-format-qqwing-csv = qqwing, CSV
web-format-pencil-marks = Pencil marks
web-format-hodoku = HoDoKu
web-format-sudokuwiki = SudokuWiki
web-format-sudokuexchange = Sudoku Exchange
web-format-sudokupad = SudokuPad
web-format-sudokucoach = Sudoku Coach
web-format-json = Save the game

web-kinds = Other kinds
web-kind-classic = Classic
web-kind-killer = Killer
web-kind-jigsaw = Jigsaw
web-kind-diagonal = Diagonal
web-kind-windoku = Windoku
web-kind-classic-help = Each row, column and box holds each digit once.
web-kind-killer-help = The digits of each cage differ, and add up to its sum.
web-kind-jigsaw-help = Regions of any shape stand in for the boxes.
web-kind-diagonal-help = Each diagonal also holds each digit once.
web-kind-windoku-help = Each shaded window also holds each digit once.
web-rules = Rules
web-rules-size = Cells along a side
web-rules-size-help = Another size starts from an empty grid. Undo brings this one back.
web-rules-diagonals = Diagonals
web-rules-windows = Windows
web-rules-cages = Draw cages
web-rules-cages-help = Tap or stroke the cells of a cage, and then choose its sum. Tap a cage to change it.
web-rules-sum = The cage’s sum
web-rules-no-cage = Remove
web-rules-regions = Draw regions
web-rules-regions-help =
    { $count ->
        [one] Tap one more cell for region { $number }.
       *[other] Tap or stroke { $count } more cells for region { $number }.
    }
web-rules-boxes = Use boxes
web-rules-done = Done
web-rules-likelier = Use those rules
web-rules-doubt = Compare the rules on the board with your page
web-rules-right = They are right
web-rules-change = Change them
web-query-sum = Is the sum { $sum } at row { $row }, column { $column }?
web-query-cage = Are { $one } and { $other } in one cage?
web-query-region = Are { $one } and { $other } in one region?
web-query-diagonals = Must each diagonal hold each digit once?
web-query-windows = Must each shaded window hold each digit once?
web-query-no = No
web-query-left =
    { $count ->
        [one] 1 question about the rules
       *[other] { $count } questions about the rules
    }
web-sets = Ways to make { $sum }:
web-sets-help = Choose a cage to see its sets of digits.
web-cell-picked = picked
