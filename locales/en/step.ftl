## Parts of sentences. A $house, $bases or $covers is one of the "in ..." phrases.

step-the-digit = { $digit }
step-in-rows = in { $count ->
        [one] row
       *[other] rows
    } { $numbers }
step-in-columns = in { $count ->
        [one] column
       *[other] columns
    } { $numbers }
step-in-boxes = in { $count ->
        [one] box
       *[other] boxes
    } { $numbers }
step-in-regions = in { $count ->
        [one] region
       *[other] regions
    } { $numbers }
step-in-windows = in { $count ->
        [one] window
       *[other] windows
    } { $numbers }
step-on-diagonal = on the { $number ->
        [1] falling
       *[other] rising
    } diagonal
step-on-both-diagonals = on the two diagonals
step-in-cage = in the cage of { $sum } at { $cell }
step-in-several = { $places }
step-removal = { $digits } from { $cells }
step-clauses = { $first }; { $next }
step-sentences = { $first } { $next }
step-no-digit = { $cell } has no digit left
step-no-sum = the cage at { $cell } cannot add up to { $sum }
step-no-place = { $digit } has no place left { $house }

## A step is its reason and its effect.

step-so-remove = { $reason } So remove { $removals }.
step-so-place = { $reason } So { $cell } is { $digit }.
step-sight = { $count ->
        [one] Cell { $targets } sees
       *[other] Cells { $targets } see
    } { $all }.
step-sight-all = { $count ->
        [one] { $cells }
        [2] both { $cells }
       *[other] all of those cells
    }
step-sight-no-room = That leaves no room in { $cell } for other digits.
step-sight-either-way = Either way { $cell } is not { $digit }: it is { $own }, or it sees the { $digit } in { $seen }.

## Singles

step-full-house = The last empty cell { $house } is { $cell }, so it takes the missing { $digit }.
step-hidden-single = The only place for { $digit } { $house } is { $cell }.
step-naked-single = Every other digit is ruled out of { $cell }, so it is { $digit }.

## Intersections, subsets and fish

step-intersection = Wherever { $digit } goes { $house }, it is also { $other }.
step-naked-subset = Cells { $cells } can hold only { $digits }, so they use up those digits { $houses }.
step-hidden-subset = The only places for { $digits } { $house } are { $cells }, which leaves no room there for other digits.
step-fish = The only places for { $digit } { $bases } lie { $covers }. The { $digit }s { $bases } therefore use up those { $covers }, and leave none for the other cells there.
step-finned-fish = The places for { $digit } { $bases } lie { $covers }, but for { $count ->
        [one] { $fins }, the fin. If the fin is { $digit }
       *[other] { $fins }, the fins. If a fin is { $digit }
    }, it leaves none { $house } for { $targets }. If not, the { $digit }s { $bases } use up those { $covers }, which again leaves none for { $targets }.

## Short patterns

step-two-links = The { $digit } { $house } goes in { $places }, and the one { $other } in { $others }. Cells { $joints } see each other, so at most one of them is { $digit }. That puts { $digit } in { $ends }.
step-xy-wing = Cell { $pivot } is { $digits }. If it is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is { $z }.
step-xyz-wing = Cell { $pivot } is { $digits }. If it is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is { $z }. One of the three is therefore { $z }.
step-w-wing = Cells { $first } and { $second } are each { $digits }. If both were { $x }, they would take away { $places }, the only places for { $digit } { $house }. One of them is therefore { $z }.

## Colouring

step-remote-pair = These cells are each { $digits }, and they alternate: { $a } take one of the two digits, and { $b } the other. A cell that sees both groups can take neither.
step-colour-trap = Following the houses where it has two places, { $digit } is either in all of { $a }, or in all of { $b }. A cell that sees both groups cannot hold it.
step-colour-wrap = Following the houses where it has two places, { $digit } is either in all of { $a }, or in all of { $b }. In the first group { $cells } would clash, which rules that group out.
step-multi-colour-trap = Following the houses where it has two places, { $digit } is in either group A ({ $a }) or group B ({ $b }), and in either group C ({ $c }) or group D ({ $d }). A sees C, so B or D is true, and a cell that sees both cannot hold it.
step-multi-colour-wrap = Following the houses where it has two places, { $digit } is in either group A ({ $a }) or group B ({ $b }), and in either group C ({ $c }) or group D ({ $d }). A sees both C and D, which rules A out.

## Uniqueness. A $pattern is one of the first four sentences.

step-deadly-rectangle = If { $cells } held only { $digits }, the two digits could swap places, and the puzzle would have two solutions.
step-deadly-avoidable = None of { $cells } is a given. If they ended up holding only { $digits }, the two digits could swap places, and the puzzle would have two solutions.
step-deadly-loop = If { $cells } held only { $digits }, the two digits could swap places all round the loop, and the puzzle would have two solutions.
step-deadly-grave = But for what is extra in { $roof }, every empty cell has two digits and every digit has two places in each house. Without the extra candidates, the grid would have two solutions or none.
step-guardian-cell = { $pattern } To avoid that, { $cell } must be { $extras }.
step-guardian-digit = { $pattern } To avoid that, { $cells } must be { $digit }.
step-guardian-subset = { $pattern } To avoid that, { $roof } must be { $extras }. Whichever cell that is, it and { $cells } can hold only { $digits }, so they use up those digits { $house }.
step-guardian-locked = { $pattern } To avoid that, one of { $roof } must be { $extras }. The other must take { $digit }, which has no other place { $house }.
step-guardian-diagonal = { $pattern } The only places for { $digit } { $houses } are those corners. If it were in one of { $roof }, it would be in both, and make just that pattern.
step-guardian-hidden = { $pattern } If { $cell } were { $digit }, then { $confined } { $row } and { $column } would have to go in { $sides }, and with the last corner they would make just that pattern.

## Chains. $denied is "r1c2 is not 4", and $outcome is one of the three step-link clauses.

step-is = { $count ->
        [one] { $cells }
       *[other] one of { $cells }
    } is { $digit }
step-is-not = { $cells } { $count ->
        [one] is
       *[other] are
    } not { $digit }
step-is-not-seen = { $count ->
        [one] { $cells } is not { $digit } (it sees { $seen })
       *[other] { $cells } are not { $digit } (they see { $seen })
    }
step-chain = A chain of { $count } links shows that { $start }, or else { $end }.
step-chain-digit = A chain of { $count } links shows that { $digit } must be in { $cells }.
step-chain-to-itself = If { $cell } is not { $digit }, a chain of { $count } links shows that it is { $digit } after all.
step-loop = A chain of { $count } links closes into a loop, so wherever one link hands on to the next, one of the two sides is true. { $effects }
step-loop-digit = The { $digit } must be in { $cells }.
step-loop-with-sets = A chain of { $count } links from { $cells } closes into a loop. Wherever one link hands on to the next, one of the two sides is true, and each set on the way holds all its other digits. No cell that sees all the places of such a digit can hold it.
step-link-first = If { $denied }, then { $outcome }.
step-link-next = Then { $denied }, so { $outcome }.
step-link-closing = Then { $denied }, which closes the loop.
step-link-petal = If the stem is { $digit }, then { $denied }, so { $outcome }.
step-link-cell = it is { $digit }
step-link-house = the { $digit } { $house } goes in { $cells }
step-link-set = set { $number } ({ $set }) has just { $digits } left for its { $count } cells and needs them all, and its { $digit } goes in { $cells }

## Almost locked sets

step-set = Set { $number } ({ $cells }) can hold only { $digits }.
step-als-xz = { $a } { $b } Each has one digit more than it has cells, so it can do without only one. Their places for { $x } ({ $places }) all see each other, so one set must do without it, and then needs all its other digits. Either way { $z } must be in { $ends }.
step-als-double = { $a } { $b } Each has one digit more than it has cells, so it can do without only one. Only one set can hold { $x } (its places { $places } all see each other), and likewise only one { $z }. Each set therefore takes one of the two, and all its other digits. No cell that sees all the places of such a digit can hold it.
step-sue-de-coq = Set 1 ({ $core }) can hold only { $digits }. Set 2 ({ $a }) can hold only { $a-digits }, and set 3 ({ $b }) only { $b-digits }. Sets 1 and 2 lie { $line }, so between them they can take each of set 2's digits once. Sets 1 and 3 lie { $box }, and can take each of set 3's digits once. { $own-count ->
        [0] That is
       *[other] With { $own } in set 1, that is
    } just enough to fill their { $count } cells, so none can be spared: the sets use up { $a-digits } { $line }, and { $b-digits } { $box }{ $own-count ->
        [0] {"."}
       *[other] , and { $own } in both.
    }
step-death-blossom = The stem { $stem } is { $digits }. Each of those takes a digit from a set of cells, which must then hold all its others. Whichever it is, { $digit } ends up in { $places }.

## Forcing chains. $losses is a list of the step-loss phrases.

step-refutation = Suppose that { $cell } is { $digit }. The digits that this forces lead to a contradiction: { $outcome }.
step-nested-refutation = Suppose that { $cell } is { $digit }. Then { $count ->
        [one] another candidate fails by a chain of its own
       *[other] { $count } other candidates fail, each by a chain of its own
    }, and that leads to a contradiction: { $outcome }.
step-cases = { $options } In each case a chain shows that { $cell } is not { $digit }.
step-cases-cell = Cell { $cell } is { $digits }.
step-cases-house = The place for { $digit } { $house } is { $cells }.
step-suppose = Suppose that { $cell } is { $digit }.
step-refuted = So { $cell } is not { $digit }.
step-case-removes = That removes { $removals }.
step-forced-cell = Then { $cell } cannot be { $losses }, so it is { $digit }.
step-forced-house = Then the { $digit } { $house } cannot go in { $losses }, so it goes in { $cell }.
step-broken-cell = Then { $cell } cannot be { $losses }, and it has no digit left.
step-broken-house = Then the { $digit } { $house } cannot go in { $losses }, and it has no place left.
step-loss-seen = { $what } ({ $count ->
        [one] it sees
       *[other] they see
    } { $cell })
step-loss-filled = { $what } (which is now { $digit })
step-loss-refuted = { $what } (shown above)

## Guesses

step-guess = Guess (level { $level }): { $cell } could be { $options }. Try { $digit }.
step-guess-forced = Guess (level { $level }): the techniques allowed give no digit, but only { $digit } fits in { $cell }. Try it.
step-guess-after-failures = Guess (level { $level }): { $cell } could be { $options }. { $count ->
        [one] Trying { $failed } ends in a contradiction
       *[other] Trying { $failed } ends in a contradiction each time
    }, so go on with { $digit }.
step-hypothesis-fails = Hypothesis (level { $level }): { $cell } is { $digit }. It fails: { $count ->
        [0] at once
        [one] one step later
       *[other] { $count } steps later
    }, { $outcome }.
step-every-digit-fails = every digit fails in { $cell }

step-clash = The digit { $digit } stands twice { $house }: see { $cells }.
step-more-clashes = { $count ->
    [one] One more pair of digits clashes.
   *[other] { $count } more pairs of digits clash.
}

## Regions, diagonals and windows. $law and $why are whole sentences.

step-common-peer = The { $digit } { $house } goes in { $places }, and { $targets } { $many ->
        [one] sees
       *[other] see
    } { $count ->
        [2] both
       *[other] all
    } of those cells.
step-leftovers = The digits { $lines } are the same as those { $regions }. Leave out the cells that they share: what stands in { $inside } must also stand in { $outside }, and the other way round.
step-leftovers-lack = { $law } There is no room for { $digits } in { $cells }.
step-leftovers-copy = { $law } Cell { $cell } is { $digit }, and on the other side that can go only in { $places }.
step-window-in-lines = Each digit stands three times { $lines }, and twice in the two windows there. So the nine other cells of those lines make a hidden window, which holds each digit once.
step-window-last = The four windows, and the four hidden ones beside them, hold each digit eight times. So the nine cells where rows 1, 5 and 9 cross columns 1, 5 and 9 make one more hidden window.
step-window-has = { $why } It already has its { $digit }, in { $cell }.
step-window-needs = { $why } Its { $digit } can go only in { $places }.
step-window-claimed = { $why } Wherever { $digit } goes { $house }, it is in that window.

## Sums. A $statement is one or two whole sentences that say what some cells add up to.

step-amount = { $cells } { $count ->
        [one] is
       *[other] add up to
    } { $total }
step-amount-same = { $cells } { $count ->
        [one] equals
       *[other] together equal
    } { $many ->
        [one] { $others }
       *[other] the sum of { $others }
    }
step-amount-more = { $cells } { $count ->
        [one] is
       *[other] add up to
    } { $total } more than { $many ->
        [one] { $others }
       *[other] the sum of { $others }
    }
step-totals-alone = The digits { $houses } add up to { $total }
step-totals-inside = The digits { $houses } add up to { $total }, and the whole { $count ->
        [one] cage
       *[other] cages
    } there to { $caged }
step-totals-covering = The digits { $houses } add up to { $total }, and the cages that cover them to { $caged }
step-totals-mixed = The digits { $houses } add up to { $total }, and the { $count ->
        [one] cage
       *[other] cages
    } at { $cages } to { $caged }
step-area-one = { $totals }.
step-area-whole = { $totals }, so { $amount }.
step-area-rest = { $totals }, so { $amount }. With the digits already there, { $rest }.
step-area-last = { $totals }, so { $amount }. On the grid, { $written }.
step-cage-whole = The cage at { $cell } adds up to { $sum }, in { $cells }.
step-cage-rest = The cage of { $sum } at { $cell } still needs { $total }, in { $cells }.
step-cage-of-one = The cage of { $sum } at { $cell } has just one cell.
step-cage-last = The cage of { $sum } at { $cell } has one empty cell, and { $written } so far.
step-fit-example = If { $cell } were { $digit }, it would follow that { $rest }, { $obstacle ->
        [no-digit] but there is no such digit.
        [twice] but the two must differ.
        [gone] but that is no longer a candidate there.
       *[other] but the candidates that are left do not allow that.
    }{ $count ->
        [one] {""}
       *[other] {" "}The rest of those removed here fail such a test too.
    }
step-fit-sets = { $statement } With the candidates left, that can only be { $sets }.
step-fit-arranged = { $statement } With the candidates left, that can only be { $sets }, and not in every order. { $example }
step-fit-ways = { $statement } { $example }
step-fit-none = { $statement } With the candidates left, there is no way to make that.
step-sure-digit = { $statement } With the candidates left, that can only be { $sets }, so those cells must hold { $digits }. No cell that sees all of { $count ->
        [one] its
       *[other] such a digit's
    } places there can hold it.
step-sure-digit-many = { $statement } With the candidates left, every way to make that uses { $digits }. No cell that sees all of { $count ->
        [one] its
       *[other] such a digit's
    } places there can hold it.
step-claim = the { $digit } { $house } goes in { $cells }
step-claimed = { $statement } Also, { $claims }.
step-share-cell = Cell { $cells } is { $sets }.
step-share-whole = { $statement } With the candidates left, that can only be { $sets }.
step-share-part = { $statement } Of those, with the candidates left, { $cells } can only be { $sets }.
step-cage-conflict = { $other } { $statement } If { $cells } were { $sets }, nothing would be left for { $others }, also { $house }.
step-joined-cages = { $one } { $other } No digit stands twice { $house }, so between them they must hold { $digits } there.

## Chains through cages. $sum is one of the first two phrases.

step-the-cage = the cage of { $sum } at { $cell }
step-the-sum = the sum { $houses } ({ $amount })
step-fact-is = { $cell } is { $digit }
step-fact-is-not = { $cell } is not { $digits }
step-sum-since = Since { $facts }, { $outcome }.
step-sum-anyway = In any case, { $outcome }.
step-sum-places = { $sum } needs { $digit } in { $cell }
step-sum-removes = { $sum } removes { $removals }
step-sum-fails = { $sum } cannot be made
