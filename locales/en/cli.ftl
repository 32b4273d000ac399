## A wrong call

cli-call-wrong = this call cannot be understood
cli-call-unknown = { $option } is not an option here
cli-call-near = did you mean { $near }?
cli-call-missing = { $option } is missing
cli-call-no-value = { $option } needs a value
cli-call-bad-value = "{ $value }" will not do for { $option }
cli-call-choices = expected { $choices }
cli-call-not-a-number = expected a whole number in the allowed range
cli-call-no-command = "{ $word }" is neither a command nor a file
cli-call-conflict = { $option } cannot be used with { $other }
cli-call-help = "{ $call } --help" lists the options, with examples
cli-call-which-grid = --set, --givens and --entries are about one grid, so they cannot be used with --grid all
cli-call-which-grid-help = give the grid's number, as in --grid 2
cli-expected-count = expected a whole number from 1 up
cli-expected-grid = expected a grid's number, from 1 up, or "all"
cli-expected-corners = expected eight numbers between commas: x and y of each corner in pixels, clockwise from the top left of the grid
cli-expected-seconds = expected a number of seconds, such as 5 or 0.5

## Inputs

cli-not-found = there is no such file or folder
cli-not-found-help = check the spelling; a name with spaces needs quotes around it
cli-unreadable = this cannot be read
cli-unreadable-help = check that you may read it, or copy it to a folder of your own
cli-empty-file = this is empty
cli-empty-file-help = if it was copied or downloaded, get it again
cli-empty-folder = the folder holds no picture or puzzle file
cli-empty-folder-help = give a photo, a puzzle file, or a folder that holds some
cli-picture-too-large = the file is larger than the limit of { $limit } GiB
cli-no-such-puzzle = there is no puzzle { $number } in it
cli-no-such-puzzle-help = --grid counts the puzzles of a file from 1
cli-bystander = { $name } was passed over: it is no picture or puzzle file.
cli-type-now = Type or paste the puzzle, then press Ctrl-D on an empty line.
cli-checked-instead = You have started this puzzle, so it was checked. For the solution, use "gridlens solve".
cli-about = { $name }: { $sentence }
cli-some-failed = { $failures } of { $count } could not be done.
cli-internal = gridlens failed on this input, through a fault of its own
cli-internal-help = please report it, with the input if you can

## Outputs

cli-needs-output = --view, --candidates and --paper are for pictures and documents: add -o and a file's name.
cli-saved = Saved { $path }
cli-saved-steps = Saved { $count ->
        [one] one picture
       *[other] { $count } pictures, one for each step,
    } in { $path }
cli-progress-dropped = { $name }: the format "{ $format }" holds only the puzzle; "json" also keeps your digits and pencil marks.
cli-corner-marks-dropped = { $name }: the format "{ $format }" has no place for corner marks or struck candidates; "json" keeps them.
cli-cannot-print = the answer cannot be written out
cli-cannot-write = { $path } cannot be written
cli-cannot-write-help = give a path in a folder that you may write to
cli-cannot-write-help-folder = make the folder first, or give another path
cli-cannot-write-help-space = make some room, or write to another disk; no file was changed
cli-nothing-to-write = { $path } was not written, since no puzzle could be read
cli-output-exists = { $path } already exists
cli-output-exists-help = give another name, or add --force to replace it
cli-output-is-input = { $path } is an input, and an input is never replaced
cli-output-is-no-file = { $path } exists, and is not an ordinary file
cli-output-needs-folder = { $path } is one file, and there are several puzzles
cli-output-needs-folder-help = give a folder, as in "-o solved/ --as jpg", or pick one puzzle with --grid, or a page of a PDF with --page
cli-output-unknown-kind = the name of { $path } does not say what kind of file to write
cli-output-unknown-kind-help = end it in { $extensions }; or in / for a folder
cli-output-other-name = give the output another name
cli-output-dash = "-o -" writes the file to standard output, so it cannot be used with --json or --lines
cli-output-terminal = this file is not text, and would garble the terminal
cli-output-terminal-help = send it to a file or a program, with > or |
cli-output-not-pdf = { $path } cannot be written, since pages to print are a PDF
cli-output-not-pdf-help = give a file whose name ends in .pdf
cli-answers-same-file = the puzzles and their answers cannot both be written to the same file
cli-needs-sheet = --per-page, --title, --name-line and --answers are for a sheet to print: add -o and a name that ends in .pdf
cli-cut-short = { $path } was not written, since the work could not be finished
cli-print-passed-over = A complete grid, such as yesterday's solution, was left off the sheet.
cli-print-unsure = Those cells are marked on the sheet. For a clean copy, compare them with the page, and confirm each as in --set r3c4=7.
cli-print-rules-unsure = The sheet says that its rules are to be confirmed. For a clean copy, compare them with the page, and confirm or change these: { $options }
cli-print-no-solution = This puzzle has no solution, and the sheet says so.
cli-print-several = This puzzle has several solutions, and the sheet says so.
cli-cause-no-folder = its folder does not exist
cli-cause-no-folder-but-file = a part of the path is a file, not a folder
cli-cause-permission = permission was denied
cli-cause-read-only = the disk is read-only
cli-cause-full = there is no room for it on the disk
cli-cause-other = the system says: { $cause }

## Progress

cli-progress-files = files
cli-progress-puzzles = { $count } done
cli-progress-reasoning = Thinking: { $filled } of 81 cells filled, { $candidates } candidates left
