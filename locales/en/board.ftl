board-row = row { $number }
board-column = column { $number }
board-box = box { $number }
board-region = region { $number }
board-window = window { $number }
board-diagonal = { $number ->
        [1] the falling diagonal
       *[other] the rising diagonal
    }
board-cage = the cage of { $sum } at { $cell }
board-all-of = { $first } and { $last }
board-any-of = { $first } or { $last }

board-not-a-digit = "{ $text }" is not a digit from 1 to 9
board-not-a-cell = "{ $text }" is not a cell; write it like r3c4, for row 3 and column 4
board-not-a-fix = "{ $text }" is not a correction; write r3c4=7, r3c4=0, r3c4=given:7 or r3c4=entry:7
board-bad-character = character { $place } of the grid is "{ $text }"; use 1 to 9, and 0 or . for an empty cell
board-wrong-length = a grid has 81 cells, and this one has { $count }
board-wrong-small-length = a { $size }×{ $size } grid has { $wanted } cells, and this one has { $count }
board-digit-too-large = { $cell } holds { $digit }, but the digits of this puzzle end at { $size }
board-outside = { $cell } is outside this { $size }×{ $size } grid

board-bad-size = the grid is { $size }×{ $size }, and gridlens knows sizes from 4×4 to 9×9
board-needs-regions = a { $size }×{ $size } grid has no boxes, so its regions must be given
board-not-square = the regions cover { $count } cells, which is not a square grid
board-regions-length = the regions cover { $count } cells, but the grid is { $size }×{ $size }
board-region-size = the region at { $cell } has { $count } { $count ->
        [one] cell
       *[other] cells
    }, and each must have { $size }
board-no-windows = a { $size }×{ $size } grid has no windows; a windoku is 9×9
board-cage-empty = a cage of { $sum } has no cells
board-cage-repeats = a cage lists { $cell } twice
board-cage-no-sum = the cage at { $cell } has no sum
board-cages-overlap = { $cell } is in two cages
board-cage-too-large = the cage at { $cell } has { $count } cells, and there are only { $size } digits
board-cage-sum = the cage at { $cell } cannot add up to { $sum }; with { $count } { $count ->
        [one] cell
       *[other] cells
    }, its sum must be from { $least } to { $most }
board-unknown-rule = the puzzle has the rule "{ $name }", which gridlens does not know
board-malformed-rule = "{ $name }" is not written as gridlens expects; see "rules" in docs/json.md
