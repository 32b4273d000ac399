//! A solution, or why there is not exactly one.

use super::board::{self, Board, DEDUCED, Mark};
use super::screen::{BAD, GOOD, PLAIN, Screen};
use super::{Layout, reading, steps};
use crate::board::{CellSet, Grid};
use crate::logic::Path;
use crate::report::{Report, Shown, Solve};
use crate::search::{Conflict, Outcome};
use crate::wording::Message;

pub(super) fn show(screen: &mut Screen, report: &Report, solve: &Solve, layout: Layout) {
    if let (Shown::Step(index), Some(path)) = (solve.shown, &solve.path) {
        if solve.outcome.unique().is_none() {
            screen.say(BAD, &solve.sentences()[0]);
        }
        return steps::one(screen, path.steps(), index);
    }
    board::draw(screen, &boards(report, solve));
    let style = if solve.outcome.unique().is_some() { GOOD } else { BAD };
    for (number, sentence) in solve.sentences().iter().enumerate() {
        screen.say(if number == 0 { style } else { PLAIN }, sentence);
    }
    if report.sheet.entries != Grid::EMPTY {
        screen.say(PLAIN, &Message::new("report-entries-left-out"));
    }
    if let (Shown::Steps, Some(path)) = (solve.shown, &solve.path) {
        steps::all(screen, path, layout.unfold);
    }
}

pub(super) fn advice(report: &Report, solve: &Solve) -> Option<Message> {
    let is_sure_photo = report.location.is_some() && report.sheet.is_sure();
    let key = match (solve.outcome.unique(), solve.shown) {
        (None, _) if report.location.as_ref().is_some_and(|at| at.is_kind_imposed) => {
            "report-imposed-kind"
        }
        (None, _) if is_sure_photo => "report-misprint",
        (Some(solution), _) if solution == report.sheet.givens => return None,
        (Some(_), Shown::Digits | Shown::Solution) => "report-try-steps",
        (Some(_), Shown::Steps) => "report-try-step",
        _ => return None,
    };
    Some(Message::new(key))
}

fn boards(report: &Report, solve: &Solve) -> Vec<Board> {
    let solved = |solution: &Grid, title: &'static str| {
        Board::of_givens(&report.sheet.rules, &report.sheet.givens)
            .filled(solution, DEDUCED)
            .titled(Message::new(title))
    };
    let puzzle = reading::puzzle(report);
    match &solve.outcome {
        Outcome::None => {
            let cells = solve.conflict.as_ref().map_or(CellSet::EMPTY, Conflict::area);
            vec![puzzle.marked(cells, Mark::Clash)]
        }
        Outcome::Unique(solution) => {
            let guessed = solve.path.as_ref().map_or(CellSet::EMPTY, guessed_cells);
            vec![puzzle, solved(solution, "report-title-solution").marked(guessed, Mark::Guess)]
        }
        Outcome::Multiple([first, second]) => {
            let two = [(first, "report-title-one"), (second, "report-title-another")].map(
                |(grid, title)| solved(grid, title).marked(solve.differences(), Mark::Differs),
            );
            // A reading must be seen to be checked; a typed puzzle is known.
            report.location.as_ref().map(|_| puzzle).into_iter().chain(two).collect()
        }
    }
}

fn guessed_cells(path: &Path) -> CellSet {
    path.steps().iter().filter_map(|step| Some(step.guess()?.chosen.cell)).collect()
}
