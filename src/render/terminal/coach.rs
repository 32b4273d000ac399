//! Checks and hints. They come cut down to what was asked for, so all of each is shown.

use anstyle::Style;

use super::board::{self, Board, DEDUCED, Mark};
use super::screen::{BAD, DOUBT, FAINT, GOOD, PLAIN, STRONG, Screen};
use super::steps;
use crate::board::{CellSet, Grid};
use crate::coach::{Check, Hint, Offer, Verdict};
use crate::logic::Line;
use crate::report::Report;
use crate::wording::Message;

pub(super) fn check(screen: &mut Screen, report: &Report, check: &Check) {
    board::draw(screen, &[judged(report, check)]);
    let style = match check.verdict {
        _ if check.is_bad() => BAD,
        Verdict::Right => GOOD,
        _ => DOUBT,
    };
    tell(screen, &check.lines(), style);
    if let Some(cell) = check.mistake_cells().first().filter(|_| report.location.is_some()) {
        screen.say(FAINT, &Message::new("coach-advice-misread").with("cell", cell));
    }
}

pub(super) fn hint(screen: &mut Screen, report: &Report, hint: &Hint) {
    let page = judged(report, &hint.check);
    let board = match hint.main_clue().and_then(|clue| clue.step.as_ref()) {
        Some(hardest) if hint.offer == Offer::Next && !hardest.technique().is_single() => {
            let position = hardest.position();
            let on_the_way = position.grid().only(!report.sheet.digits().filled());
            let rest = hint.steps().skip_while(|&step| step != hardest);
            steps::with_effects(page.filled(&on_the_way, DEDUCED), position, rest)
        }
        Some(_) => {
            let placements = hint.steps().flat_map(|step| step.placements());
            let digits: Grid = placements.map(|at| (at.cell, at.digit)).collect();
            page.placing(&digits)
        }
        // The houses of every single together would cover the whole grid.
        None if hint.clues.len() > 1 => page,
        None => {
            let area = hint.clues.first().map_or(CellSet::EMPTY, |clue| clue.area());
            page.marked(area - report.sheet.digits().filled(), Mark::Look)
        }
    };
    board::draw(screen, &[board]);
    tell(screen, &hint.lines(), if hint.check.is_bad() { BAD } else { STRONG });
}

/// The page, with what the check may tell marked on it.
fn judged(report: &Report, check: &Check) -> Board {
    let clashing = check.clashes.iter().flat_map(|clash| clash.cells).collect();
    let in_broken_cages: CellSet = check.broken_cages.iter().flat_map(|it| it.cells()).collect();
    let regions = check.regions.iter().fold(CellSet::EMPTY, |all, region| all | region.cells());
    let suspects = if check.mistakes.is_empty() { regions } else { CellSet::EMPTY };
    Board::of_sheet(&report.sheet)
        .marked(check.mistake_cells(), Mark::Mistake)
        .marked(clashing, Mark::Clash)
        .marked(in_broken_cages & report.sheet.digits().filled(), Mark::Clash)
        .marked(check.to_confirm, Mark::Doubt)
        .marked(suspects & report.sheet.entries.filled(), Mark::Look)
}

/// The lines, of which the first is the gist.
fn tell(screen: &mut Screen, lines: &[Line], gist: Style) {
    for (number, line) in lines.iter().enumerate() {
        let style = if number == 0 { gist } else { PLAIN };
        screen.item(FAINT, &"│ ".repeat(line.depth), style, &screen.words(&line.message));
    }
}
