//! Filling in what needs no thought.

use super::{HintOptions, hint};
use crate::board::{Candidate, Fix, Role, Sheet};

/// Writes in every digit that singles give, and those that they give in turn; and returns them.
/// Like a hint, it does nothing while a mistake or a doubt stands in the way.
pub(crate) fn fill_in_singles(sheet: &mut Sheet) -> Vec<Candidate> {
    let mut placements: Vec<Candidate> = Vec::new();
    loop {
        let (hint, before) = (hint(sheet, HintOptions::new(None, true)), placements.len());
        for &single in hint.steps().flat_map(|step| step.placements()) {
            if placements.iter().all(|placed| placed.cell != single.cell) {
                let (cell, digit) = (single.cell, Some(single.digit));
                sheet.apply(Fix { cell, digit, role: Some(Role::Entry) });
                placements.push(single);
            }
        }
        if placements.len() == before {
            return placements;
        }
    }
}
