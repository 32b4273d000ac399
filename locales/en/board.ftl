board-row = row { $number }
board-column = column { $number }
board-box = box { $number }
board-all-of = { $first } and { $last }
board-any-of = { $first } or { $last }

board-not-a-digit = "{ $text }" is not a digit from 1 to 9
board-not-a-cell = "{ $text }" is not a cell; write it like r3c4, for row 3 and column 4
board-not-a-fix = "{ $text }" is not a correction; write r3c4=7, r3c4=0, r3c4=given:7 or r3c4=entry:7
board-bad-character = character { $place } of the grid is "{ $text }"; use 1 to 9, and 0 or . for an empty cell
board-wrong-length = a grid has 81 cells, and this one has { $count }
