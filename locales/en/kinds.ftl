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
kinds-conflict-houses = Not even an empty grid can be filled under these rules.
