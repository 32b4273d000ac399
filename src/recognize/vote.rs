//! One reading from those of several frames of a video.
//!
//! Frames are no independent witnesses: what misleads the model in one misleads it in the next.
//! So chances are never multiplied, and no number of doubtful readings makes a sure one. A cell is
//! settled only by frames that were each clear about it alone. What voting adds is that different
//! cells may be settled by different frames, as glare moves over the page.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, CellSet, Digit, DigitSet, RuleDoubt, Sheet};

// All were set by trial, on videos made from the training photos.
/// So many frames must be clear about a cell. One lucky frame in many tries proves nothing.
const QUORUM: usize = 2;
/// And this many more for each frame that read something else there: in doubt, or clearly.
const DOUBTFUL_DISSENT: usize = 1;
const CLEAR_DISSENT: usize = 2;
/// Only a cell's latest votes count, so that a bad start is forgotten and memory does not grow.
const MAX_VOTES: usize = 12;
/// Two clear readings of one puzzle differ in no more cells than this; two puzzles, in dozens.
const MAX_CONFLICTS: usize = 2;

/// A frame's reading, without what it says of the cells that glare has `veiled`. White paper there
/// is no sign of an empty cell, and washed-out print looks like pencil. Only clear print stands.
pub(crate) fn ballot(mut sheet: Sheet, veiled: CellSet) -> Sheet {
    let void = veiled - (sheet.givens.filled() - sheet.uncertain());
    (sheet.givens, sheet.entries) = (sheet.givens.only(!void), sheet.entries.only(!void));
    void.iter().for_each(|cell| sheet.notes[cell] = DigitSet::EMPTY);
    sheet.doubts.get_or_insert_default().givens |= void;
    sheet
}

/// Whether two readings disagree so plainly that they are of different puzzles.
pub(crate) fn contradict(a: &Sheet, b: &Sheet) -> bool {
    let printed = (a.givens.filled() | b.givens.filled()) - a.uncertain() - b.uncertain();
    (a.digits().differences(&b.digits()) & printed).len() > MAX_CONFLICTS
}

/// Whether two readings share their rules and most of their givens, and do not contradict each other.
pub(crate) fn agree(a: &Sheet, b: &Sheet) -> bool {
    let printed = a.givens.filled() | b.givens.filled();
    let shared = printed - a.digits().differences(&b.digits());
    a.rules == b.rules && 2 * shared.len() >= printed.len() && !contradict(a, b)
}

/// The votes on one puzzle. They are kept cell by cell, so that a cell which glare now hides keeps
/// those that it had.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Poll {
    /// For each cell: on its given, its entry, and its notes.
    cells: Vec<[Votes; 3]>,
    /// On whether anything in the rules is in doubt. The rules themselves never differ here.
    rules: Votes,
    /// The doubts of the last ballot that had any.
    rule_doubts: Vec<RuleDoubt>,
}

impl Poll {
    /// Adds a ballot, and gives what all the votes now say. `is_proper` tells whether a sheet's
    /// puzzle has exactly one solution.
    ///
    /// Glare that hides one given leaves a frame with no single solution, and so suspicious of all
    /// the others. Its `legible` givens count as clear, since the rules are asked again below.
    pub fn cast(
        &mut self,
        ballot: &Sheet,
        legible: CellSet,
        is_proper: impl Fn(&Sheet) -> bool,
    ) -> Sheet {
        let mut sheet = ballot.clone();
        let mut doubts = sheet.doubts.take().unwrap_or_default();
        let (own, unclear) = (doubts.clone(), ballot.uncertain());
        [doubts.givens, doubts.entries, doubts.notes] = [CellSet::EMPTY; 3];

        self.cells.resize_with(CellSet::ALL.len(), Default::default);
        for (cell, [givens, entries, notes]) in Cell::all().zip(&mut self.cells) {
            let (given, entry) = (ballot.givens.values()[cell], ballot.entries.values()[cell]);
            // A frame that could make out nothing in the cell has no vote.
            if !own.givens.contains(cell) || given != 0 || entry != 0 {
                givens.add(given.into(), !(own.givens - legible).contains(cell));
            }
            if !unclear.contains(cell) || entry != 0 {
                entries.add(entry.into(), !unclear.contains(cell));
            }
            if !unclear.contains(cell) || !ballot.notes[cell].is_empty() {
                notes.add(ballot.notes[cell].bits(), !(unclear | own.notes).contains(cell));
            }

            let [given, entry] = [&givens, &entries].map(|votes| Digit::new(votes.winner() as u8));
            sheet.givens.set(cell, given);
            sheet.entries.set(cell, entry.filter(|_| given.is_none()));
            let noted = if given.or(entry).is_none() { notes.winner() } else { 0 };
            sheet.notes[cell] = DigitSet::from_bits(noted);
            if !givens.is_settled() {
                doubts.givens.insert(cell);
            } else if given.is_none() && !entries.is_settled() {
                doubts.entries.insert(cell);
            }
            if noted != 0 && !notes.is_settled() {
                doubts.notes.insert(cell);
            }
        }
        doubts.rules = self.cast_on_rules(ballot);
        // A puzzle pieced together from several frames has not yet been held to the rules. If it
        // fails them, it is only as sure as this frame is of the same.
        let unbacked = own.givens | ballot.givens.differences(&sheet.givens);
        let is_backed = unbacked.is_empty() && own.rules.is_empty();
        if doubts.givens.is_empty() && doubts.rules.is_empty() && !is_backed && !is_proper(&sheet) {
            (doubts.givens, doubts.entries) = (unbacked, doubts.entries - unbacked);
            doubts.rules = own.rules;
        }
        let (doubted, values) = (doubts.givens, sheet.givens.values());
        doubts.corrections.retain(|it| doubted.contains(it.cell) && values[it.cell] == it.to);
        if (doubts.givens | doubts.entries).is_empty() {
            doubts.flaws.clear();
        }
        sheet.doubts = Some(doubts);
        sheet
    }

    /// The doubts about the rules that are left after this ballot.
    fn cast_on_rules(&mut self, ballot: &Sheet) -> Vec<RuleDoubt> {
        let is_clear = has_clear_rules(ballot);
        self.rules.add((!is_clear).into(), is_clear);
        if !is_clear {
            self.rule_doubts = ballot.rule_doubts().to_vec();
        }
        if self.rules.is_settled() { Vec::new() } else { self.rule_doubts.clone() }
    }
}

/// Whether a frame saw the rules plainly. That it had no single solution says nothing of them,
/// since glare may have hidden a given.
pub(crate) fn has_clear_rules(sheet: &Sheet) -> bool {
    sheet.rule_doubts().iter().all(|&doubt| doubt == RuleDoubt::Incomplete)
}

/// What one frame says of one cell. In JSON it is one number, since a poll has thousands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "u16", into = "u16")]
struct Vote {
    /// A digit, or the bits of some notes; 0 for none.
    value: u16,
    is_clear: bool,
}

impl From<u16> for Vote {
    fn from(number: u16) -> Self {
        Self { value: number / 2, is_clear: number % 2 == 1 }
    }
}

impl From<Vote> for u16 {
    fn from(vote: Vote) -> Self {
        2 * vote.value + Self::from(vote.is_clear)
    }
}

/// The votes on one question, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Votes(Vec<Vote>);

impl Votes {
    fn add(&mut self, value: u16, is_clear: bool) {
        self.0.push(Vote { value, is_clear });
        self.0.drain(..self.0.len().saturating_sub(MAX_VOTES));
    }

    /// How many clear votes `value` has, and how many doubtful ones.
    fn support(&self, value: u16) -> [usize; 2] {
        let own = self.0.iter().filter(|vote| vote.value == value);
        [true, false].map(|is_clear| own.clone().filter(|vote| vote.is_clear == is_clear).count())
    }

    fn winner(&self) -> u16 {
        self.0.iter().map(|vote| vote.value).max_by_key(|&value| self.support(value)).unwrap_or(0)
    }

    fn is_settled(&self) -> bool {
        let winner = self.winner();
        let weight = |vote: &Vote| if vote.is_clear { CLEAR_DISSENT } else { DOUBTFUL_DISSENT };
        let dissent: usize = self.0.iter().filter(|vote| vote.value != winner).map(weight).sum();
        // The page itself may have changed, so what is plainly there now is never outvoted.
        let is_denied = self.0.last().is_some_and(|vote| vote.is_clear && vote.value != winner);
        self.support(winner)[0] >= QUORUM + dissent && !is_denied
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search;

    const PUZZLE: &str =
        "020059070000603500000004908500000043000000000790000002305900000001502000070480090";
    /// It holds a 2.
    const GIVEN: Cell = Cell::at(0, 1);

    fn clear() -> Sheet {
        ballot(Sheet::new(PUZZLE.parse().unwrap()), CellSet::EMPTY)
    }

    fn misread(digit: u8) -> Sheet {
        let mut sheet = clear();
        sheet.givens.set(GIVEN, Digit::new(digit));
        sheet
    }

    fn doubting(mut sheet: Sheet) -> Sheet {
        sheet.doubts.as_mut().unwrap().givens.insert(GIVEN);
        sheet
    }

    fn elected(ballots: &[Sheet]) -> Sheet {
        elected_with(ballots, CellSet::EMPTY)
    }

    fn elected_with(ballots: &[Sheet], legible: CellSet) -> Sheet {
        let is_proper = |sheet: &Sheet| search::solve(&sheet.givens).unique().is_some();
        let mut poll = Poll::default();
        ballots
            .iter()
            .map(|ballot| poll.cast(ballot, legible, is_proper))
            .fold(clear(), |_, last| last)
    }

    /// The puzzle under glare that moves down a row with each frame.
    fn under_moving_glare(sheet: &Sheet) -> Vec<Sheet> {
        let row = |row| Cell::all().filter(|cell| cell.row() == row).collect();
        (0..4).map(|frame| ballot(sheet.clone(), row(frame))).collect()
    }

    #[test]
    fn it_takes_two_clear_frames() {
        assert!(!elected(&[clear()]).is_sure());
        assert_eq!(elected(&[clear(), clear()]), clear());
    }

    #[test]
    fn a_doubt_that_every_frame_has_stays() {
        let sheet = elected(&vec![doubting(clear()); 50]);
        assert_eq!((sheet.givens, sheet.uncertain()), (clear().givens, GIVEN.into()));
    }

    #[test]
    fn a_legible_given_is_settled_only_in_a_proper_puzzle() {
        assert_eq!(elected_with(&vec![doubting(clear()); 3], GIVEN.into()), clear());
        assert!(!elected_with(&vec![doubting(misread(5)); 12], GIVEN.into()).is_sure());
    }

    #[test]
    fn frames_fill_in_what_glare_hides_from_each() {
        assert_eq!(elected(&under_moving_glare(&clear())), clear());
    }

    #[test]
    fn a_cell_keeps_its_votes_while_glare_rests_on_it() {
        let mut ballots = vec![clear(); 3];
        ballots.extend(vec![ballot(misread(0), GIVEN.into()); 50]);
        assert_eq!(elected(&ballots), clear());
        assert_eq!(elected(&ballots[3..]).uncertain(), GIVEN.into());
    }

    #[test]
    fn a_patchwork_that_breaks_the_rules_is_not_sure() {
        assert!(!elected(&under_moving_glare(&misread(5))).is_sure());
    }

    #[test]
    fn one_glimpse_of_a_digit_outweighs_two_frames_that_missed_it() {
        let mut ballots = vec![doubting(clear())];
        ballots.extend(vec![misread(0); 2]);
        assert!(elected(&ballots).uncertain().contains(GIVEN));
    }

    #[test]
    fn one_bad_frame_is_outvoted_unless_it_is_the_last() {
        let mut ballots = vec![clear(); 5];
        ballots.push(misread(8));
        assert!(!elected(&ballots).is_sure());
        ballots.push(clear());
        assert_eq!(elected(&ballots), clear());
    }

    #[test]
    fn a_doubt_about_the_rules_must_be_outvoted_too() {
        let mut ballots = vec![clear(); 3];
        ballots[0].doubts.as_mut().unwrap().rules = vec![RuleDoubt::Diagonals];
        assert_eq!(elected(&ballots).rule_doubts(), [RuleDoubt::Diagonals]);
        ballots.push(clear());
        assert!(elected(&ballots).is_sure());
    }

    #[test]
    fn another_puzzle_contradicts_and_a_misreading_does_not() {
        let other = Sheet::new(PUZZLE.chars().rev().collect::<String>().parse().unwrap());
        assert!(contradict(&clear(), &other) && !agree(&clear(), &other));
        assert!(agree(&clear(), &misread(8)));
    }
}
