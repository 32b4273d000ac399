lesson-family-singles = A house is a row, a column or a box, and each holds every digit once. Two cells see each other when they share a house. A candidate is a digit that a cell may still take. A single is a cell or a digit with just one possibility left, and most puzzles need nothing more.
lesson-full-house = When a house has one empty cell, that cell takes the one digit that the house lacks. Look for nearly full rows, columns and boxes after every digit that you write.
lesson-hidden-single = When a digit has only one place left in a house, it goes there, whatever else that cell could hold. Pick a digit that is already common on the page, and run your eye along its rows and columns: in some box they leave just one cell free.
lesson-naked-single = When eight digits are ruled out of a cell, it takes the ninth. Look where a crowded row, column and box meet, and count from 1 to 9 through the digits that the cell sees.

lesson-family-intersections = A box and a line (a row or a column) share three cells. If one of the two needs a digit in those cells, the other gets it there too. These steps write no digit: they remove candidates, so that a single can appear.
lesson-pointing = If all the places for a digit in a box lie in one line, the digit is in that line inside the box, and the rest of the line cannot hold it. You notice it while looking for hidden singles: two or three places are left, side by side.
lesson-claiming = If all the places for a digit in a line lie in one box, the line claims that digit, and the rest of the box cannot hold it. Look along lines whose empty cells bunch together.

lesson-family-subsets = Within one house, some cells and as many digits can belong to each other, although you cannot yet tell which goes where. A naked subset starts from the cells, and a hidden one from the digits.
lesson-naked-pair = Two cells of a house that can hold only the same two digits will take one each. No other cell of the house can have either. Look for two identical pairs of pencil marks.
lesson-hidden-pair = If two digits fit only in the same two cells of a house, they fill those cells, and every other candidate there can go. Look for two digits that each have two places in a house, and compare the places.
lesson-naked-triple = Three cells of a house with only three digits between them use those digits up. A cell need not have all three: 12, 23 and 13 make a triple. Start from the cells with the fewest candidates.
lesson-hidden-triple = If three digits fit only in the same three cells of a house, they fill those cells, and every other candidate there can go. Look in houses with many empty cells, at the digits that have two or three places.
lesson-naked-quad = Four cells of a house with only four digits between them use those digits up. It is worth looking for only where eight or nine cells are empty: otherwise the other cells make a smaller hidden subset.
lesson-hidden-quad = If four digits fit only in the same four cells of a house, they fill those cells, and every other candidate there can go. It is rare, since the other cells of the house make a naked subset that is usually easier to see.

lesson-family-fish = A fish is about one digit. If some rows can hold it only in as many columns, those rows supply it to all those columns, and no other row can. Rows and columns may trade roles.
lesson-x-wing = Two rows hold the digit only in the same two columns, at the corners of a rectangle. It takes one diagonal or the other, and either way both columns have it. Look for two lines in which a digit has the same two places.
lesson-swordfish = Three rows hold the digit only in the same three columns, so the rest of those columns cannot. A row needs only two of the three places. List the lines where the digit has two or three places, and compare them.
lesson-jellyfish = Four rows hold the digit only in the same four columns, so the rest of those columns cannot. Look for it only when the digit is on the page at most once: otherwise a smaller fish does the same work.
lesson-finned-x-wing = This is an X-wing, on two lines, with some extra places in one box: its fins. Either a fin holds the digit or the fish is whole. So remove only what the whole fish would remove inside the fins' box.
lesson-sashimi-x-wing = This is an X-wing with fins (extra places, all in one box) that has lost a corner beside them, so that one of its two lines has a single place besides the fins. The reasoning still holds: remove what the fish would remove inside the fins' box.
lesson-finned-swordfish = This is a swordfish, on three lines, with some extra places in one box: its fins. Either a fin holds the digit or the fish is whole. So remove only what the whole fish would remove inside the fins' box.
lesson-sashimi-swordfish = This is a swordfish with fins (extra places, all in one box) that has lost a corner beside them, so that one of its three lines has a single place besides the fins. The reasoning still holds: remove what the fish would remove inside the fins' box.
lesson-finned-jellyfish = This is a jellyfish, on four lines, with some extra places in one box: its fins. Either a fin holds the digit or the fish is whole. So remove only what the whole fish would remove inside the fins' box.
lesson-sashimi-jellyfish = This is a jellyfish with fins (extra places, all in one box) that has lost a corner beside them, so that one of its four lines has a single place besides the fins. The reasoning still holds: remove what the fish would remove inside the fins' box.

lesson-family-single-digit = When a digit has just two places in a house, one of them is true: that is a strong link. Take two strong links on one digit, with an end of one seeing an end of the other. Those two ends cannot both be true, so one of the far ends is, and a cell that sees both far ends loses the digit.
lesson-skyscraper = The two links are in parallel lines, like two towers on one base line with their tops at different heights. It looks like an X-wing with one corner out of place. Clear the cells that see both tops.
lesson-two-string-kite = One link is in a row and one in a column, and they meet in a box, like two strings tied to a kite. Clear the cell where the loose ends' column and row cross.
lesson-turbot-fish = This is the general shape, of which the skyscraper and the kite are special cases. The name is used when one of the links is in a box. Mark every house where the digit has two places, and look for ends that see each other.
lesson-empty-rectangle = In one box the digit's places all lie in one row and one column, so if it is not in the one it is in the other. That serves as a strong link. Look for a line with two places, one of which is in line with an arm of that cross.

lesson-family-wings = A wing is a few cells with few candidates, arranged so that one of them must take a certain digit. A cell that sees every place for that digit in the wing cannot hold it. Start from the cells with two candidates.
lesson-xy-wing = A pivot cell with candidates X and Y sees a cell with X and Z, and another with Y and Z. Whichever digit the pivot takes, one of the two becomes Z. Remove Z from the cells that see both.
lesson-xyz-wing = A pivot cell with candidates X, Y and Z sees a cell with X and Z, and another with Y and Z. One of the three is Z. Remove Z from the cells that see all three: they are in the pivot's box.
lesson-w-wing = Two cells that do not see each other have the same candidates, X and Z. If both were X, some house would have no place left for X. So one is Z: remove Z from the cells that see both.
lesson-wxyz-wing = Three cells of a house have four digits between them, and a fourth cell, with just X and Z, sees every X of the three. Either the fourth is Z, or it is X and the three need all their other digits, Z among them. Remove Z from the cells that see every Z of the four.

lesson-family-colouring = When two candidates are opposites, so that exactly one is true, give them different colours, and go on from each to its other opposites. In the end one colour is all true and the other all false.
lesson-remote-pair = Four or more cells have the same two candidates, and each sees the next, so they take the two digits by turns. A cell that sees one cell of each colour sees both digits, and loses both.
lesson-simple-colouring = Colour one digit through the houses where it has two places. A cell that sees both colours cannot hold the digit. And if two cells of one colour see each other, that whole colour is false.
lesson-multi-colouring = Colour two separate clusters of one digit, each in its own two colours. If a colour of one sees a colour of the other, one of the two remaining colours is true, and a cell that sees both loses the digit. A colour that sees both colours of the other cluster is false.

lesson-family-uniqueness = Four cells in two rows, two columns and two boxes, none of them a given, cannot end up with just two digits: the digits could swap, and there would be two solutions. So one of the corners' extra candidates is true. gridlens argues like this only after it has proved that the puzzle has one solution.
lesson-unique-rectangle-1 = Three corners have only the two digits. The fourth must take something else, so remove both digits from it. Look for three equal pairs that make a right angle.
lesson-unique-rectangle-2 = Two corners on one side have the same single extra candidate. One of them must take it, so remove it from the cells that see both.
lesson-unique-rectangle-3 = Two corners on one side have different extra candidates. Think of them as one cell that holds just the extras, and look for a naked pair, triple or quad that it makes with other cells of their house.
lesson-unique-rectangle-4 = Two corners on one side have extra candidates, and one of the rectangle's digits has no other place in their house. One corner takes that digit and the other an extra, so neither takes the rectangle's second digit.
lesson-unique-rectangle-5 = Two opposite corners, or three corners, have the same single extra candidate. One of them must take it, so remove it from the cells that see them all.
lesson-unique-rectangle-6 = Two opposite corners have extra candidates, and one of the rectangle's digits makes an X-wing on the four corners. On the diagonal of the extras it would complete the forbidden pattern, so remove it from those two corners.
lesson-hidden-rectangle = One corner has only the two digits. Look at the opposite corner: if one of the digits has no place outside the rectangle in its row or in its column, that corner cannot take the other digit.
lesson-avoidable-rectangle = The pattern is forbidden even where you have already filled some corners yourself, as long as none is a given. With three filled, the fourth cannot complete it. With two filled, the other two may share an extra candidate that one of them must take.
lesson-unique-loop = The same two digits could also swap round a loop of six or more cells that has two cells in each house it visits. Its extra candidates are used just as in rectangles of types 1 to 4.
lesson-bug-plus-one = A bivalue universal grave (BUG) is a grid where every empty cell has two candidates and every digit two places in each house. It never has just one solution. If only one cell has a third candidate, it takes the digit that appears three times in its houses.
lesson-bug-plus-many = Every empty cell has two candidates, but for a few. Without their extras each digit would have two places in each house, and such a grid never has just one solution. So one of the extras is true, and they are used as in rectangles of types 2 to 4.

lesson-family-chains = A strong link says that if one candidate is false, another is true: they are the last two of a cell, or a digit's last two places in a house. A weak link says that if one is true, another is false. A chain takes them by turns, and starts and ends with a strong one. One of its two ends is then true, so whatever clashes with both is false.
lesson-x-chain = The whole chain is on one digit. Mark the houses where it has two places, and step from one such pair to the next wherever their ends see each other.
lesson-xy-chain = Every cell of the chain has two candidates, and sees the next. Suppose that the first is not Z, and follow the cells that this forces until one becomes Z. Remove Z from the cells that see both ends.
lesson-alternating-chain = The chain mixes links in cells with links in houses, and changes digit as it goes. Its ends may be one digit in two cells, or two digits in cells that see each other; then each end's cell loses the other end's digit.
lesson-alternating-loop = If the two ends of a chain clash, it closes into a loop, and every weak link in it has one true end. Each one then clears the rest of its cell, or its digit from the rest of its house.
lesson-grouped-chain = Two or three places for a digit, where a box and a line cross, can act as one: the digit is somewhere in the group. That gives strong links in houses where the digit has more than two places.
lesson-grouped-loop = This is a loop in which some links end in a group: two or three places for a digit where a box and a line cross. Every weak link has one true end, and clears the rest of its cell or house.

lesson-family-almost-locked-sets = An almost locked set (ALS) is some cells of one house with one digit more than there are cells. A cell with two candidates is the smallest. Take any one digit away, and the set is locked: it must hold all the others.
lesson-sue-de-coq = Two or three cells where a box and a line cross have at least two digits to spare. One set in the line and another in the box each take up one of those. All the digits are then needed, so the line's digits leave the rest of the line, and the box's the rest of the box.
lesson-als-xz = Two sets share a digit X, and every X of one sees every X of the other. At most one set gets X, so the other is locked. If they also share Z, one of them holds it: remove Z from the cells that see every Z of both.
lesson-als-xy-wing = This is an XY-wing whose three cells have grown into sets. The middle set cannot lose both X and Y, so one of the outer sets is locked, and holds Z. Remove Z from the cells that see every Z of the outer two.
lesson-als-chain = A set is a strong link between any two of its digits: if it loses one, it holds the other. So sets can stand in a chain, one after another or among ordinary links, and whatever clashes with both ends is false.
lesson-death-blossom = Each candidate of one cell, the stem, would lock a set, its petal. If every petal has a digit Z, one of them holds it. Remove Z from the cells that see every Z of all the petals.

lesson-family-forcing = A forcing chain supposes a candidate and follows the singles that it forces. It is a proof and not a guess: nothing is written in on trust, and the result holds whatever the solution is. gridlens shows only the consequences that the result needs.
lesson-nishio = Suppose a digit in one cell, and follow that digit alone through the grid. If some house is left with no place for it, the supposition was false.
lesson-cell-forcing-chain = Follow a chain from each candidate of one cell. One of them is true, so whatever all the chains rule out is false. Cells with three candidates are the place to start.
lesson-house-forcing-chain = Follow a chain from each place for a digit in one house. One of them is true, so whatever all the chains rule out is false.
lesson-contradiction-forcing-chain = Suppose a candidate, and follow the singles, letting each rest on any of the earlier ones. If a cell is left with no digit, or a digit with no place, the candidate is false.
lesson-dynamic-forcing-chain = Take each candidate of a cell, or each place for a digit in a house, and follow the singles, letting each rest on any of the earlier ones in its case. Whatever every case rules out is false.
lesson-nested-forcing-chain = Suppose a candidate. When its singles run out, refute other candidates by chains of their own, under that supposition, and go on to a contradiction. The suppositions are never more than two deep. Only puzzles that were built to be the hardest need this.

lesson-family-guess = With all its techniques, gridlens has no need to guess on any puzzle that it has been tested on. It guesses when you limit the techniques or the time, or when the puzzle has several solutions, and it always says so.
lesson-guess = Pick a cell with the fewest candidates, try one, and carry on. If that ends in a contradiction, go back and try the next. A guess made on top of another is one level deeper. On paper, write guessed digits in another colour, so that you can undo them.

lesson-family-overlaps = A jigsaw has regions of any shape in place of boxes. A diagonal puzzle adds the two long diagonals as houses, and a windoku adds four windows. Every classic technique works with these houses too, and the new ways in which they overlap give a few more.
lesson-hidden-window = Rows 2 to 4 of a windoku hold each digit three times, and the two windows in them take two. So the nine other cells of those rows hold each digit once, although they are not drawn as a house. The same goes for rows 6 to 8, columns 2 to 4, columns 6 to 8, and the nine cells that remain. Scan these five like any other house.
lesson-common-peer = When a digit has few places in a house, look for a cell outside it that sees them all, each by a house of its own. Wherever the digit goes, that cell cannot hold it. On a diagonal with two places, try the two cells where their rows and columns cross, and the other diagonal.
lesson-leftovers = Draw a line across a jigsaw, between two rows or two columns. The rows on one side hold the same digits as the same number of regions. So the cells by which those regions stick out hold the same digits as the cells that they leave uncovered. Look for a line that only a few cells cross.

lesson-family-cages = In a killer sudoku each cage adds up to the small number in its corner, and no digit stands twice in it. A cage is named by its sum and its first cell. Only a few sets of digits make each sum, and the very low and very high sums have the fewest.
lesson-cage-remainder = When a cage has one empty cell, that cell takes what is missing from the sum. Look again at a cage after every digit that you write in it.
lesson-cage-sets = List the sets of different digits that make the cage's sum: 4 in two cells is only 1+3, and 23 in three is only 6+8+9. Cross out the sets that the cells cannot hold. A candidate that has no part in any set that is left can go.
lesson-cage-digit = Some digits are in every set of a cage: 8 in three cells is 1+2+5 or 1+3+4, so it always has a 1. The digit is then somewhere in the cage, and a cell that sees all its places there cannot hold it. Look at cages that lie within one row, column or box.
lesson-cage-claiming = If all the places for a digit in a house lie in one cage, the cage must hold that digit. Cross out the cage's sets that lack it, and remove it from the cage's cells outside the house.
lesson-cage-conflict = Two cages in one house cannot share a digit. If a set of one would take a digit from every set of the other, that set is impossible: beside a 5 that is 1+4 or 2+3, a 6 cannot be 2+4. A cell with few candidates can play the part of the second cage.
lesson-joined-cages = Take two cages of one house together. Once the sets that clash are left out, they may have to hold a digit between them that neither must hold alone. The rest of the house cannot hold it. A cell with few candidates can play the part of the second cage.
lesson-cage-chain = Suppose a candidate, and follow what it forces, through sums as well as through singles: a digit in a cage narrows the cage's other cells. If some cell, house or sum is left with no way out, the candidate is false. Start in a small cage with two sets.

lesson-family-rule-of-45 = Every house holds the digits 1 to 9, so it adds up to 45; two houses add up to 90, and three to 135. (In a 6×6 grid a house adds up to 21.) Compare that with the sums of the cages there, and the difference tells you about the cells along the edge.
lesson-innie = Add up the cages that lie wholly inside a house, or inside some houses together. If just one cell is left over, it is the difference from 45, or from the multiple of 45. Digits that are already written count like cages.
lesson-outie = Add up the cages that cover a house, or some houses together. If just one of their cells sticks out, it is the amount by which they pass 45, or the multiple of 45.
lesson-split-cage = When just one cage crosses the edge of some houses, the rule of 45 tells how much of its sum lies inside, and so how much lies outside. Treat the two parts as two smaller cages, which have far fewer sets.
lesson-innies = When a few cells are left over inside some houses, the rule of 45 gives their sum. Treat them as a cage, but take care: cells that do not see each other may hold the same digit. Sums that are very low or very high tell most.
lesson-outies = When a few cells stick out of some houses, the rule of 45 gives their sum. Treat them as a cage, but take care: cells that do not see each other may hold the same digit.
lesson-innies-and-outies = Count some of the cages that cross the edge, and leave the others out. The rule of 45 then gives the difference between the cells left over inside and those that stick out. If one cell is 6 more than another, the first is at least 7 and the second at most 3.

## Practice

lesson-practice-title = { $technique }: exercise { $number }
lesson-practice-place = Technique: { $technique }. Find it in this position. Which digit does it give?
lesson-practice-remove = Technique: { $technique }. Find it in this position. Which candidates does it rule out?
lesson-practice-others = The position may hold others of the kind.
lesson-practice-advice-answer = For the answer, add --answer.
lesson-practice-advice-next = For another: gridlens practice { $technique } --number { $number }
lesson-practice-advice-start = To try it yourself: gridlens practice { $technique }
lesson-practice-none = there is no exercise on "{ $name }"
lesson-practice-none-help = exercises are on the techniques of classic sudoku, such as x-wing; for the others, "gridlens explain" has a worked example
