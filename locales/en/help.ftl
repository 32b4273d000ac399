# The text of --help, the man page and the completions.
#
# A command has help-COMMAND and help-COMMAND-examples. An option has
# help-COMMAND--OPTION, or help--OPTION where it means the same for every command.

help-heading-usage = Usage
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-page = What is on the page
help-heading-output = Pictures and documents
help-heading-sheet = The sheet to print
help-heading-logic = Limits of the reasoning
help-heading-general = General
help-heading-examples = Examples
help-heading-exit = Exit status
help-exit =
    0: done, and all is well.
    1: done, and the verdict is bad: mistakes, no solution, or several.
    2: not done: a wrong call, an unreadable input, no grid.
    3: no mistake was found, but some cells must be confirmed first.
    With several inputs every one is tried, and the worst status counts, in the order 2, 1, 3, 0.
help-usage = gridlens [COMMAND] [OPTIONS] <INPUT>...

help-gridlens =
    Solve, check and explain a sudoku from a photo of the page.

    Without a command it solves; but if you have written on the page it checks your digits, so as not to spoil the puzzle.
help-gridlens-examples =
    gridlens photo.jpg
    gridlens solve photo.jpg -o solved.jpg
    gridlens hint photo.jpg
    gridlens solve --help

## Options that several commands have

help--help = Show this help
help--version = Show the version
help--json = Print one JSON object a line for each puzzle, failures included
help--lang = The language; by default that of your system
help--threads = How many cores to use; by default all

help--inputs = A photo, a PDF, a puzzle file, a folder of them, 81 characters typed in place, or - for standard input
help--set = Correct or confirm one cell: =0 empties it; =given:7 and =entry:7 also say whose digit it is. For a cage, r1c1=sum:12; for a border, r1c1-r1c2=wall or =open. Repeatable
help--entries = Your own digits, with 0 or . for the other cells
help--givens = The puzzle, where the photo cannot tell it from your digits
help--rules = The kind of sudoku, in place of what was read: classic, diagonal, windoku, jigsaw or killer, or several joined by commas
help--grid = Which grid of a page with several, in reading order; by default the main one. Also which puzzle of a file
help--page = Which page of a PDF; by default each in turn
help--corners = The grid's corners in pixels, if it is not found: eight numbers, clockwise from its top left

help--output = Write a picture or document: .png, .jpg, .webp, .svg, .pdf, .gif, .html, .md or .txt; - is standard output. A folder takes a file for each input; or, from a single solve, a picture for each step
help--as = The kind of file to write in a folder or to standard output; by default png
help--force = Replace a file that exists; an input is never replaced
help--view = What to draw on: photo (the default), crop (close around the grid), flat (straightened) or clean (redrawn)
help--candidates = Draw the candidates of the empty cells
help--paper = The paper of a PDF: a4 or letter; by default that of your country
help--debug = Write a picture of each stage of reading a photo into this folder
help--lines = Print exactly one line for each puzzle, with "error" and a code for one that failed
help--per-page = How many puzzles on a page: 1, 2, 4 or 6; by default up to four
help--title = The heading of each page
help--name-line = Add a line for a name and a date
help--answers = Where the answers go: back (the default), none, or a PDF of their own

help--techniques = Use only these techniques or families, and guess beyond them; "gridlens explain" lists them
help--max-difficulty = Use no step harder than this, and guess beyond it: easy, medium, hard, expert, diabolical, or a rating such as 4.2
help--no-uniqueness = Use no technique that assumes that there is only one solution
help--timeout = Give up hard reasoning on a puzzle after this long; by default never
help-count--timeout = Give up on a puzzle after this long; by default never

## The commands

help-solve = Solve a puzzle, and show how
help-solve-examples =
    gridlens solve photo.jpg -o solved.jpg
    gridlens solve photo.jpg --steps
    gridlens solve photo.jpg --step 12 -o step.png
    gridlens solve photo.jpg -o booklet.pdf
    gridlens solve photos/ -o solved/ --as jpg
    gridlens solve collection.txt --json
help-solve--steps = Add the reasoning: the key steps first, then all of them
help-solve--step = Show only this step, on the grid as it then stands
help-solve--unfold = Like --steps, with a sentence for every single too

help-read = Say what is on the page, without solving it
help-read-examples =
    gridlens read photo.jpg
    gridlens read photo.jpg --set r3c4=7 --format sudokuwiki
    gridlens read photo.jpg -o game.json
help-read--format = Convert to line, grid, csv, tsv, sdk, sdm, sdx, ss, opensudoku, qqwing, qqwing-compact, qqwing-csv, pencil-marks, hodoku, json (a saved game), or a link to sudokuwiki, sudokuexchange or sudokucoach
help-read--output = Write a picture of what was read, such as .png, or a puzzle file, such as .sdk or .json. A folder takes a file for each input

help-check = Judge the digits that you have written, without spoiling the rest
help-check-examples =
    gridlens check photo.jpg
    gridlens check photo.jpg --reveal count
    gridlens check photo.jpg --why -o checked.jpg
help-check--reveal = How much to tell: count (how many are wrong), region (in which boxes), cells (which ones; the default) or digits (and what belongs there)
help-check--why = Add the reasoning where it is short; it may give digits away
help-check--unfold = Add the reasoning, however long
help-check--output = Write the marked sheet as a picture or document; a folder takes a file for each input. Of several sheets, .pdf holds them all, and .csv their table; - is standard output

help-hint = Find the easiest next step from where you are
help-hint-examples =
    gridlens hint photo.jpg
    gridlens hint photo.jpg --level 3 -o hint.jpg
    gridlens hint photo.jpg --knows intersections,subsets --level 2
    gridlens hint photo.jpg --cell r3c4
    gridlens hint photo.jpg --all
help-hint--level = How much to tell: 1 (how hard the way is, and where to look; the default), 2 (its hardest step's technique and digits) or 3 (the steps and their reasoning)
help-hint--all = List every digit that can be written in right now; with --level 1 or 2, only where
help-hint--knows = Techniques or families that you have applied wherever you could, beside singles; "gridlens explain" lists them
help-hint--cell = Find the way to this cell's digit
help-hint--way = Which way: 1 is the easiest, and 2, 3 and so on are others
help-hint--techniques = Use only these techniques or families; "gridlens explain" lists them
help-hint--max-difficulty = Use no step harder than this: easy, medium, hard, expert, diabolical, or a rating such as 4.2

help-grade = Tell how hard a puzzle is, and which techniques it takes
help-grade-examples =
    gridlens grade photo.jpg
    gridlens grade collection.txt

help-count = Count the solutions, or list them
help-count-examples =
    gridlens count photo.jpg
    gridlens count draft.txt --list --limit 100
help-count--limit = Stop after this many solutions; by default 10000000
help-count--list = Print each solution as 81 digits on a line

help-generate = Make new puzzles, each with one solution
help-generate-examples =
    gridlens generate -n 10 --difficulty hard
    gridlens generate --needs x-wing --format grid
    gridlens generate -n 12 --difficulty easy --symmetry half-turn -o sheet.pdf
help-generate--number = How many; by default one
help-generate--difficulty = easy, medium, hard, expert or diabolical; by default any. easy-hard runs from one to the other, and 3.0-3.4 is a range of ratings
help-generate--givens-count = How many givens, such as 40 or 38-42; by default none is spare
help-generate--symmetry = The pattern of the givens: none (the default), half-turn, quarter-turn, mirror, flip, diagonal, anti-diagonal or full
help-generate--needs = A technique, or a family of them, that the puzzle must call for; "gridlens explain" lists them
help-generate--rules = The kind of sudoku: classic (the default), diagonal, windoku, jigsaw or killer, or several joined by commas
help-generate--size = The cells along a side, 4 to 9; by default 9. The sizes 5 and 7 are always jigsaws
help-generate--seed = A number that gives the same puzzles every time; by default a new one
help-generate--format = Any format that "gridlens read --format" takes; by default 81 digits a line
help-generate--output = Write a .pdf to print, with the solutions at the back, or a puzzle file

help-print = Put any puzzles, typed or photographed, on a clean sheet
help-print-examples =
    gridlens print photo.jpg -o clean.pdf
    gridlens print week.txt -o week.pdf --per-page 6 --title "Week 12"
    gridlens print photos/ -o class.pdf --name-line --answers key.pdf
help-print--output = The PDF to write; - is standard output

help-design = Help to set a puzzle: which givens to remove, to add, or to do without
help-design-examples =
    gridlens design draft.txt
    gridlens design draft.txt --set r3c4=7 --set r5c5=0

help-serve = Open gridlens in a browser, on this computer or on your phone
help-serve-examples =
    gridlens serve
    gridlens serve --lan
    gridlens serve --port 8080
help-serve--port = The port; by default the same as last time, and with 0 any free one
help-serve--lan = Let phones on your network in, by a QR code whose link holds a secret token
help-serve--address = Listen on this address alone
help-serve--new-token = Make a new token, so that old links stop working

help-explain = Teach a solving technique, with a worked example
help-explain-examples =
    gridlens explain
    gridlens explain x-wing
    gridlens explain x-wing -o lesson.pdf
    gridlens explain fish
help-explain--technique = A technique or a family of them; without one, all are listed
help-explain--output = Write the lesson as a PDF, with positions to practise on and their answers; - is standard output

help-practice = Give a position in which to find a technique
help-practice-examples =
    gridlens practice x-wing
    gridlens practice x-wing --answer
    gridlens practice wings --number 2
help-practice--technique = A technique, or a family whose techniques come in turn; "gridlens explain" lists them
help-practice--number = Which exercise; by default 1. A number always gives the same one
help-practice--answer = Show the answer

help-completions = Print the completions for a shell
help-completions-examples =
    gridlens completions bash > ~/.local/share/bash-completion/completions/gridlens
    gridlens completions zsh > ~/.zfunc/_gridlens
    gridlens completions fish > ~/.config/fish/completions/gridlens.fish
help-completions--shell = bash, zsh, fish, elvish or powershell

help-man = Print the man page
help-man-examples =
    gridlens man > ~/.local/share/man/man1/gridlens.1
    gridlens man | man -l -

help-notices = Print the licences and credits of what is built into this program
help-notices-examples =
    gridlens notices | less
