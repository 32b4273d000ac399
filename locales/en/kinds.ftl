kinds-timed-out = the time was up before the search could tell how many solutions there are
kinds-timed-out-help = allow more time with --timeout, or leave it out
kinds-conflict-cages =
    { $count ->
        [1] The digits of { $cages } cannot add up.
       *[other] These cages cannot all add up: { $cages }.
    }
kinds-conflict-both =
    { $count ->
        [1] With what is given in { $cells }, the digits of { $cages } cannot add up.
       *[other] With what is given in { $cells }, these cages cannot all add up: { $cages }.
    }
kinds-conflict-total = The cages cover the grid, so their sums must come to { $wanted }. They come to { $total }.
kinds-conflict-mended = There would be a solution if { $cage } added up to { $sum }.
kinds-conflict-houses = Not even an empty grid can be filled under these rules.
kinds-conflict-many = The { $count } cages that are marked cannot all add up, so something may have been miscopied.

kinds-name-classic = sudoku
kinds-name-killer = killer sudoku
kinds-name-jigsaw = jigsaw sudoku
kinds-name-diagonal = diagonal sudoku
kinds-name-windoku = windoku
kinds-name-sized = { $name } of size { $size }×{ $size }
kinds-name-with = { $name } with { $more }
kinds-with-jigsaw = jigsaw regions
kinds-with-diagonal = diagonals
kinds-with-windoku = windows
kinds-likelier = As a { $kind }, it has exactly one solution.
kinds-likelier-option = If that is what it is, add --rules { $rules }.

kinds-unknown = "{ $name }" is not a rule; use { $names }, or several joined by commas
kinds-no-cages = the puzzle was called a killer, but it has no cages
kinds-no-regions = the puzzle was called a jigsaw, but it has no regions of its own
kinds-not-asked = this is a { $kind }, and only classic puzzles were asked for
kinds-format-cannot = the format "{ $format }" cannot hold a { $kind }
kinds-format-cannot-help = use the format { $names }
kinds-malformed = this looks like a puzzle in the { $notation } notation, but it is cut short or damaged
kinds-cage-two-sums = the cage at { $cell } has more than one sum
kinds-one-diagonal = the puzzle has a rule for one diagonal alone, which gridlens does not know
kinds-short-link = this link holds no puzzle that gridlens can read, and links are never fetched
kinds-short-link-help = use a long link, which has "fpuzzles" or "load=" in it
kinds-wiki-shape = this link names one of SudokuWiki's own jigsaw layouts, which gridlens does not have
kinds-wiki-shape-help = use a link that has "jigmap=" in it, or draw the regions on the page of "gridlens serve"

kinds-legend = This is a { $kind }.
kinds-legend-regions = Regions 1 to { $size } start at { $cells }.
kinds-legend-crossed = a cage goes on across this line; each sum stands above its cage's first cell
kinds-legend-diagonal = on a diagonal, which holds each digit once
kinds-legend-window = in a window, which holds each digit once
kinds-broken-cages =
    { $count ->
        [1] As it is filled in, { $cages } cannot add up.
       *[other] As they are filled in, { $cages } cannot add up.
    }

kinds-no-such-count = a puzzle of size { $size }×{ $size } with the symmetry "{ $symmetry }" cannot have { $givens } givens
kinds-only-easy = a plain 4×4 puzzle is always easy; ask for that, or for a larger size
kinds-killer-symmetry = a symmetry is a pattern of givens, and a killer has none unless it is easy or their number is asked for
kinds-grade-scale = The rating runs from 1 to about 12, and is that of the hardest step. For this kind of sudoku the scale is gridlens's own.
kinds-never-needs = a plain { $kind } never needs { $techniques }
kinds-never-needs-help = ask for the kind of sudoku that does, with --rules
