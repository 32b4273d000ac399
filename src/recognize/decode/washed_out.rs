//! A page that a scan or glare has washed out. Its print may look handwritten, its typed entries
//! have lost their colour, and a given may be gone without a trace.
//!
//! What is left to go by is the pattern of the givens, which most setters make symmetric.

use super::givens::{asymmetry, gaps_in_symmetry, opposite};
use super::solutions::status_under;
use crate::board::{Cell, CellSet, Sheet};
use crate::recognize::cells::{Cells, MAX_FRESH};
use crate::search::{Searcher, Status};

/// More givens than this, in no symmetric pattern, most likely include some entries.
const MAX_LOPSIDED: usize = 36;
/// Below these log odds of handwriting, even with wear allowed for, a digit is plainly print.
const PLAINLY_PRINT: f32 = -5.0;

/// The digits that seem handwritten and are more likely worn givens: nothing but them shows a
/// player, all are `print_sized`, and the `printed` ones alone are lopsided.
pub(super) fn worn_givens(written: CellSet, printed: CellSet, print_sized: CellSet) -> CellSet {
    let by_hand = written - printed;
    let is_untouched = by_hand.is_subset(print_sized) && written.len() <= MAX_FRESH;
    if is_untouched && !asymmetry(printed).is_empty() { by_hand } else { CellSet::EMPTY }
}

/// The digits whose role spoils a pattern that is nearly symmetric. Each seems printed and its
/// opposite handwritten, or the reverse, and the opposite is the plainer of the two.
pub(super) fn out_of_pattern(cells: &Cells, printed: CellSet) -> CellSet {
    let gaps = gaps_in_symmetry(&cells.digits().only(printed)) & cells.written();
    let hand = |cell: Cell| cells.readings[cell].hand;
    let is_print_sized = |cell| cells.print_sized.is_some_and(|sized| sized.contains(cell));
    let less_plain = |gap| {
        let are_printed = hand(gap) + hand(opposite(gap)) < 0.0;
        if are_printed { is_print_sized(gap).then_some(gap) } else { Some(opposite(gap)) }
    };
    gaps.iter().filter_map(less_plain).collect()
}

/// The cells in which the givens cannot be relied on, whatever the pixels say.
pub(super) fn doubts(rules: &Searcher, cells: &Cells, sheet: &Sheet, is_proper: bool) -> CellSet {
    let (givens, gaps) = (sheet.givens.filled(), gaps_in_symmetry(&sheet.givens));
    let lopsided = asymmetry(givens) & givens;
    let is_short = !is_proper && status_under(rules, &sheet.givens) == Status::Multiple;
    let erased = if is_short && gaps.is_empty() { !givens } else { gaps };

    let is_marked = !(sheet.entries.filled() | sheet.noted_cells()).is_empty();
    let is_played = is_marked || (givens.len() > MAX_LOPSIDED && !lopsided.is_empty());
    // A lone entry that is taken for a given breaks the pattern, unless it is its own opposite.
    let is_vouched = lopsided.is_empty() && !is_played;
    let unvouched = if is_vouched { givens & Cell::at(4, 4).into() } else { givens };
    let worn = unvouched & cells.matching(|reading| reading.hand > PLAINLY_PRINT);
    erased | worn | if is_played { lopsided } else { CellSet::EMPTY }
}
