//! The number of solutions, and advice on a draft.

use super::board::{self, Mark};
use super::screen::{BAD, FAINT, GOOD, PLAIN, STRONG, Screen};
use super::{grade, reading};
use crate::board::{Cell, DigitSet};
use crate::generate::design::{Design, counted};
use crate::report::Report;
use crate::search::{Count, Status};
use crate::wording::Message;

pub(super) fn count(screen: &mut Screen, report: &Report, count: Count) {
    // A reading must be seen to be checked; a typed puzzle is known.
    if report.sheet.doubts.is_some() {
        board::draw(screen, &[reading::puzzle(report)]);
    }
    screen.say(STRONG, &counted(count));
    if !count.complete {
        screen.say(PLAIN, &Message::new("design-limit-reached").with("limit", count.count));
    }
}

pub(super) fn show(screen: &mut Screen, report: &Report, design: &Design) {
    let (puzzle, cells) = (reading::puzzle(report), design.cells());
    let board = match design {
        Design::Broken { reasons, .. } if !reasons.is_empty() => puzzle.marked(cells, Mark::Clash),
        Design::Broken { .. } => puzzle.marked(cells, Mark::Remove),
        Design::Sound { .. } => puzzle.marked(cells, Mark::Spare),
        Design::Open { possibilities, .. } => {
            let is_open = |index| cells.contains(Cell::from_index(index));
            let open =
                std::array::from_fn(
                    |i| if is_open(i) { possibilities[i] } else { DigitSet::EMPTY },
                );
            puzzle.with_candidates(open, [])
        }
    };
    board::draw(screen, &[board]);
    if design.status() == Status::Multiple {
        screen.say(FAINT, &Message::new("design-open-legend"));
        screen.gap();
    }
    let style = if design.status() == Status::Unique { GOOD } else { BAD };
    for (number, sentence) in design.sentences().iter().enumerate() {
        screen.say(if number == 0 { style } else { PLAIN }, sentence);
    }
    if let Some(found) = design.grade() {
        screen.gap();
        grade::describe(screen, found, &report.sheet.rules);
    }
}
