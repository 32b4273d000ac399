design-symmetries = the symmetries are { $names }
design-too-rare = no such puzzle turned up in { $tries } tries
design-too-rare-help = ask for less: leave out --symmetry or --difficulty, widen --givens-count, or give --needs a whole family, such as fish
design-needs-guess = a guess is not a technique that a puzzle can be made to need
design-needs-other-kind = no puzzle of this kind needs { $techniques }; choose another kind with --rules
design-needs-too-hard = a puzzle that needs { $techniques } is at least { $least }, so it cannot be { $asked }
design-bad-hardness = expected easy, medium, hard, expert or diabolical, or a rating from 1 to 12; or a range, such as easy-hard or 3.0-3.4
design-bad-givens-count = expected a number of givens, such as 40, or a range, such as 38-42
design-no-such-rating = no random puzzle is rated { $ratings }; the nearest rating that turns up is { $nearest }
design-ratings-too-low = such a puzzle is rated at least { $least }, which is above the ratings asked for
design-too-few-givens = { $symmetry ->
        [none] puzzles with fewer than { $fewest } givens are too rare to be found, and none has fewer than 17
       *[other] with the symmetry { $symmetry }, puzzles with fewer than { $fewest } givens are too rare to be found
    }
design-too-many-givens = a new { $class } puzzle can have at most { $most } givens
design-uneven-givens = with the symmetry { $symmetry } the givens come in groups, which cannot add up to { $givens }; ask for a wider range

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
design-symmetric = The givens have the symmetry { $symmetry }, and this advice keeps it.
design-spare-group = It can do without { $cells }.
design-minimal-symmetric = No given can go without spoiling the puzzle or its pattern.

design-mark-remove = a given that could be taken out to mend the puzzle
design-open-legend = An open cell shows the digits that it can take. A cell with a dot is already settled.
design-mark-spare = not needed

design-progress-counting = { $count } solutions so far
design-progress-making = making puzzle { $number } of { $count }
design-unknown-output = new puzzles cannot be written as "{ $name }"
design-unknown-output-help = end the name with .pdf for a sheet to print, or with .txt, .sdm, .sdk or .opensudoku; or choose with --format
