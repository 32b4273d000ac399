## The result of a solve

report-unique = This is the puzzle's only solution.
report-none = This puzzle has no solution.
report-clash = There is more than one { $digit } in { $house }: see { $cells }.
report-more-clashes = { $count ->
    [one] One more pair of digits clashes.
   *[other] { $count } more pairs of digits clash.
}
report-conflict = No digit is repeated, but the givens in { $cells } cannot all be right.
report-multiple = This puzzle has more than one solution.
report-differ = Two of them differ in { $cells }.
report-differ-widely = Two of them differ in { $count } cells.

## The reading of a photo

report-corrected = { $cell } looked like { $from }, but only { $to } fits the rules.
report-corrected-added = { $cell } looked empty, but the puzzle needs { $to } there.
report-corrected-dropped = { $cell } looked like a printed { $from }, but that does not fit the rules.
report-confirm = { $count ->
    [one] One cell was hard to read. Please compare it with your page: { $cells }.
   *[other] { $count } cells were hard to read. Please compare them with your page: { $cells }.
}
report-confirm-many = { $count } cells were hard to read. Please compare the marked cells with your page.
report-flaw-blur = The photo is blurred. Hold the camera still, and tap the grid to focus.
report-flaw-glare = A reflection hides part of the grid. Tilt the page, or turn off the flash.
report-flaw-too-small = The grid is very small in this picture. Move closer, or use the original photo.
report-flaw-cut-off = Part of the grid is outside the picture. Take it again with all four corners in view.
report-other = Grid { $number }, { $where }, is another puzzle.
report-other-solution = Grid { $number }, { $where }, is a printed solution, probably of an earlier puzzle.
report-above = above
report-below = below
report-to-the-left = to the left
report-to-the-right = to the right

## Requests that cannot be answered

report-entry-on-given = the entries have { $entry } in { $cell }, where the puzzle gives { $given }
report-entry-on-given-help = write 0 for the cells of the givens, and check that no character has slipped
