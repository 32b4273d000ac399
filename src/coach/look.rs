//! Where to look for a step, and at which digits, without giving it away.

use super::check::regions_of;
use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::{Family, Marks, Step};

/// More houses or digits than this no longer narrow the search.
const MOST_NAMED: usize = 4;

/// Where the pattern is. The houses are of one shape, since a row and a column would cross at
/// the answer.
pub(super) fn where_to_look(step: &Step) -> Vec<House> {
    let marks = step.marks();
    let boxes_of = |cells| regions_of(step.position().rules(), cells);
    let first = marks.links.first().map_or(CellSet::EMPTY, |link| link.from.cells);
    let last = marks.links.last().map_or(CellSet::EMPTY, |link| link.to.cells);
    let choices = match step.technique().family() {
        Family::Wings => [boxes_of(whole_cells(step, &marks)), boxes_of(first | last)],
        Family::Chains | Family::AlmostLockedSets | Family::Colouring | Family::Uniqueness => {
            [boxes_of(marks.cells), boxes_of(first | last)]
        }
        // It may spread over the whole grid, but it starts from one supposition.
        Family::Forcing => [boxes_of(first), boxes_of(marks.cells)],
        _ => [houses_like_the_first(&marks), boxes_of(marks.cells)],
    };
    let is_narrow = |houses: &Vec<House>| (1..=MOST_NAMED).contains(&houses.len());
    choices.into_iter().find(is_narrow).unwrap_or_else(|| {
        let effects = step.placements().iter().chain(step.eliminations());
        boxes_of(effects.map(|effect| effect.cell).collect())
    })
}

/// The digits of the pattern; or, of a long chain, those that it decides. A sum has none to name:
/// which digits make it is what the player must work out.
pub(super) fn subject_of(step: &Step) -> DigitSet {
    if matches!(step.technique().family(), Family::Cages | Family::RuleOf45) {
        return DigitSet::EMPTY;
    }
    let pattern: DigitSet = step.marks().candidates.iter().map(|mark| mark.digit).collect();
    if (1..=MOST_NAMED).contains(&pattern.len()) { pattern } else { step.digits() }
}

/// The cells that take part with all their candidates. A wing is spotted by those.
fn whole_cells(step: &Step, marks: &Marks) -> CellSet {
    let is_whole = |&cell: &_| {
        let mut digits = step.position().candidates(cell).iter();
        digits.all(|digit| marks.candidates.contains(&Candidate::new(cell, digit)))
    };
    marks.cells.iter().filter(is_whole).collect()
}

fn houses_like_the_first(marks: &Marks) -> Vec<House> {
    let shape = marks.houses.first().map(|house| house.shape());
    let mut houses = marks.houses.clone();
    houses.retain(|house| Some(house.shape()) == shape);
    houses.sort_unstable();
    houses.dedup();
    houses
}
