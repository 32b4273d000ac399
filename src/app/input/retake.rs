//! A new photo of a puzzle that has been read before: what is settled is not asked again.

use crate::board::{CellSet, MIN_GIVENS, Rules, Sheet};
use crate::recognize::is_proper_under;

/// Two puzzles agree by chance in about one given in twenty-five. Two readings of one
/// puzzle, even from a bad photo, agree in more than this share.
const LEAST_AGREEMENT: f32 = 0.8;
/// No puzzle of any kind has one solution with fewer clues.
const FEWEST_CLUES: usize = 4;

/// Takes over what the `earlier` reading knew of the givens, and says whether it could:
/// whether `sheet` is the same puzzle.
///
/// The user's word on the `confirmed` cells stands. Elsewhere the earlier reading only
/// settles doubts that it did not share, so a retake can still put a misreading right.
pub(super) fn carry_over(earlier: &Sheet, confirmed: CellSet, sheet: &mut Sheet) -> bool {
    let known = earlier.givens;
    let (Some(old), Some(new)) = (&earlier.doubts, &sheet.doubts) else { return false };
    let roles_known_once = are_roles_known_once(earlier, sheet);
    if !is_same_puzzle(earlier, sheet) {
        return false;
    }
    let mut settled = confirmed | (new.givens - old.givens);
    if roles_known_once {
        settled |= !known.filled() - old.givens;
    }

    let (digits, misread) = (sheet.digits(), known.differences(&sheet.givens));
    let mut doubts = new.clone();
    for cell in settled {
        sheet.givens.set(cell, known.get(cell));
        sheet.entries.set(cell, digits.get(cell).filter(|_| known.get(cell).is_none()));
    }
    // Where no given stands, what was in doubt may yet be the player's digit.
    let unclear = if roles_known_once { new.givens } else { new.givens | misread };
    doubts.entries |= unclear & settled;
    doubts.entries -= settled & known.filled();
    doubts.givens -= settled;
    doubts.corrections.retain(|correction| !settled.contains(correction.cell));
    if old.rules.is_empty() && !new.rules.is_empty() {
        (sheet.rules, doubts.rules) = (earlier.rules.clone(), Vec::new());
    }
    // Where the two plainly disagree, the new one is believed only if it makes a proper puzzle.
    if roles_known_once || !is_proper_under(&sheet.rules, &sheet.givens) {
        doubts.givens |= misread - settled;
    }
    doubts.roles_unknown &= !roles_known_once;
    sheet.doubts = Some(doubts);
    true
}

/// Whether only the `earlier` reading could tell the puzzle from the player's digits.
fn are_roles_known_once(earlier: &Sheet, sheet: &Sheet) -> bool {
    [earlier, sheet].map(|it| it.doubts.as_ref().is_some_and(|d| d.roles_unknown)) == [false, true]
}

/// Whether the two agree in most of their clues: the givens, the cages and the regions.
pub(super) fn is_same_puzzle(earlier: &Sheet, sheet: &Sheet) -> bool {
    let mut printed = earlier.givens.filled();
    // A printed solution holds every given too, but many others besides.
    if !are_roles_known_once(earlier, sheet) {
        printed |= sheet.givens.filled();
    }
    let [old, new] = [earlier, sheet].map(|reading| outlines(&reading.rules));
    let same_givens = earlier.givens.filled() - earlier.givens.differences(&sheet.digits());
    let agreeing = same_givens.len() + old.iter().filter(|&outline| new.contains(outline)).count();
    let fewest = if earlier.rules.is_classic() { MIN_GIVENS } else { FEWEST_CLUES };
    earlier.rules.size() == sheet.rules.size()
        && agreeing >= fewest
        && agreeing as f32 >= LEAST_AGREEMENT * (printed.len() + old.len().max(new.len())) as f32
}

/// The cages and regions that differ from one puzzle of a kind to the next, with their sums.
fn outlines(rules: &Rules) -> Vec<(CellSet, u8)> {
    let regions = rules.regions().iter().filter(|_| rules.is_jigsaw());
    regions.chain(rules.cages()).map(|house| (house.cells(), house.total())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit, Doubts, Grid, RuleDoubt};

    const PUZZLE: &str =
        "020059070000603500000004908500000043000000000790000002305900000001502000070480090";
    const SOLVED: &str =
        "423859176819673524657214938562198743134726859798345612345967281981532467276481395";
    const FIRST: Cell = Cell::at(0, 1);
    const SECOND: Cell = Cell::at(0, 4);

    fn reading(givens: &str) -> Sheet {
        let mut sheet = Sheet::new(givens.parse().unwrap());
        sheet.doubts = Some(Doubts::default());
        sheet
    }

    #[test]
    fn the_users_word_stands_and_an_unconfirmed_reading_gives_way() {
        let mut sheet = reading(PUZZLE);
        sheet.givens.set(FIRST, Digit::new(7));
        sheet.givens.set(SECOND, Digit::new(6));
        assert!(carry_over(&reading(PUZZLE), FIRST.into(), &mut sheet));
        assert_eq!([FIRST, SECOND].map(|cell| sheet.givens.values()[cell]), [2, 6]);
    }

    #[test]
    fn only_a_doubt_that_both_readings_have_is_left() {
        let (mut earlier, mut sheet) = (reading(PUZZLE), reading(PUZZLE));
        earlier.doubts.as_mut().unwrap().givens = FIRST.into();
        sheet.doubts.as_mut().unwrap().givens = CellSet::from(FIRST).with(SECOND);
        assert!(carry_over(&earlier, CellSet::EMPTY, &mut sheet));
        assert_eq!(sheet.uncertain(), FIRST.into());
    }

    #[test]
    fn a_retake_that_spoils_the_puzzle_is_asked_about() {
        let mut sheet = reading(PUZZLE);
        sheet.givens.set(FIRST, Digit::new(5));
        sheet.doubts.as_mut().unwrap().givens = SECOND.into();
        assert!(carry_over(&reading(PUZZLE), CellSet::EMPTY, &mut sheet));
        assert_eq!(sheet.uncertain(), FIRST.into());
    }

    #[test]
    fn a_page_all_in_one_hand_takes_the_earlier_givens() {
        let mut sheet = reading(SOLVED);
        sheet.doubts.as_mut().unwrap().roles_unknown = true;
        assert!(carry_over(&reading(PUZZLE), CellSet::EMPTY, &mut sheet));
        assert_eq!(
            (sheet.givens, sheet.digits()),
            (PUZZLE.parse().unwrap(), SOLVED.parse().unwrap())
        );
        assert!(sheet.is_sure());
    }

    /// A killer with no givens, whose cages are the first three cells of each row.
    fn killer(sums: [u32; 9]) -> Sheet {
        let cage = |row: usize| (sums[row], (0..3).map(|column| Cell::at(row, column)).collect());
        let rules = Rules::default().with_cages((0..9).map(cage)).unwrap();
        Sheet { doubts: Some(Doubts::default()), ..Sheet::under(&rules, Grid::EMPTY) }
    }

    #[test]
    fn a_killer_is_known_by_its_cages_and_keeps_a_settled_sum() {
        let earlier = killer([15; 9]);
        let mut sheet = killer([16, 15, 15, 15, 15, 15, 15, 15, 15]);
        let doubt = RuleDoubt::Sum { cell: Cell::at(0, 0), sum: 16, from: None };
        sheet.doubts.as_mut().unwrap().rules = vec![doubt];
        assert!(carry_over(&earlier, CellSet::EMPTY, &mut sheet));
        assert_eq!(sheet, earlier);
        let mut other = killer([14, 16, 15, 14, 16, 15, 14, 16, 15]);
        assert!(!carry_over(&earlier, CellSet::EMPTY, &mut other));
    }

    #[test]
    fn another_puzzle_and_the_printed_solution_are_left_alone() {
        let reversed: String = PUZZLE.chars().rev().collect();
        for other in [&reversed, SOLVED] {
            let mut sheet = reading(other);
            assert!(!carry_over(&reading(PUZZLE), CellSet::ALL, &mut sheet));
            assert_eq!(sheet.givens, other.parse::<Grid>().unwrap());
        }
    }
}
