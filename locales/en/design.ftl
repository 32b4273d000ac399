design-symmetries = the symmetries are { $names }
design-too-rare = no such puzzle turned up in { $tries } tries
design-too-rare-help = ask for less: leave out --symmetry or --difficulty, or give --needs a whole family, such as fish
design-needs-guess = a guess is not a technique that a puzzle can be made to need
design-needs-too-hard = a puzzle that needs { $techniques } is at least { $least }, so it cannot be { $asked }

design-count =
    { $count ->
        [0] The puzzle has no solution.
        [1] The puzzle has exactly one solution.
       *[other] The puzzle has { $count } solutions.
    }
design-count-over =
    { $count ->
        [1] The puzzle has more than one solution.
       *[other] The puzzle has more than { $count } solutions.
    }
design-limit-reached = Counting stopped at the limit of { $limit }; --limit raises it.

design-remove-fewest =
    { $count ->
        [1] It is enough to take out one given.
       *[other] At least { $count } givens must go, and that many are enough.
    }
design-remove-some = It is enough to take out { $count } givens. There are too many faults to prove that fewer would not do.
design-remove-unique = Without { $cells }, it has one solution.
design-remove-multiple = Without { $cells }, it has several solutions.

design-open = { $count } cells are still open: they differ from one solution to another.
design-add = To leave one solution, add { $clues }.

design-minimal = Every given is needed.
design-redundant =
    { $count ->
        [1] One given is not needed: { $cells }.
       *[other] Any one of { $count } givens can go: { $cells }.
    }
design-removable = These can all go together: { $cells }.

design-mark-remove = a given that could be taken out to mend the puzzle
design-open-legend = An open cell shows the digits that it can take. A cell with a dot is already settled.
design-mark-spare = not needed

design-progress-counting = { $count } solutions so far
design-progress-making = making puzzle { $number } of { $count }
design-unknown-output = new puzzles cannot be written as "{ $name }"
design-unknown-output-help = end the name with .pdf for a sheet to print, or with .txt, .sdm, .sdk or .opensudoku; or choose with --format
design-sheet-too-long = a sheet holds at most { $limit } puzzles
