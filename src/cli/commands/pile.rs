//! `check` over a pile of sheets, which ends with one table of them all.

use std::ops::ControlFlow;

use crate::app::input::Subject;
use crate::cli::batch::{Plan, Runner};
use crate::cli::console::Printout;
use crate::cli::files::pile::PileFile;
use crate::cli::files::save::STANDARD_OUTPUT;
use crate::cli::{Exit, errors};
use crate::render::{MarkedPile, MarkedSheet, terminal};
use crate::report::PileRow;
use crate::{Error, Failure};

/// Nobody reads a longer table on a terminal, and a collection must stream in constant memory.
const MAX_ROWS_SHOWN: usize = 1_000;

/// What the check of one input gives.
enum Piece {
    Answer(Printout),
    Row(PileRow),
    Pages(MarkedSheet),
}

/// Lets `check` answer and show each subject, and gathers the answers. The names of the rows
/// leave out `folder`.
pub(super) fn run(
    runner: &Runner,
    plan: Plan,
    file: Option<&PileFile>,
    folder: &str,
    check: impl Fn(&mut Subject, &str, &mut Printout) -> Result<(), Error> + Sync,
) -> Result<Exit, Error> {
    let (console, style) = (&runner.console, file.and_then(|file| file.style));
    let work = |mut subject: Subject, stem: &str, out: &mut Printout<Piece>| {
        let mut answer = Printout::default();
        let checked = check(&mut subject, stem, &mut answer);
        out.end_with(answer.tally.exit);
        out.items.push(Piece::Answer(answer));
        checked?;
        for report in &subject.reports {
            let Some(check) = report.check() else { continue };
            let row = PileRow::of(report, check, folder);
            if let Some(style) = &style {
                let pages = MarkedSheet::new(report, subject.photo.as_ref(), &row, style)?;
                out.items.push(Piece::Pages(pages));
            }
            out.items.push(Piece::Row(row));
        }
        Ok(())
    };
    let in_place = |failure: &Failure| Some(Piece::Row(PileRow::of_failure(failure, folder)));

    let mut pdf = style.map(|style| MarkedPile::new(style.paper, console.lang()));
    let (mut rows, mut flow) = (Vec::new(), ControlFlow::Continue(()));
    let mut take = |piece: &Piece| match (piece, &mut pdf) {
        (Piece::Answer(answer), _) => answer.deliver(console, |text| console.print(text)),
        (Piece::Row(row), _) => {
            rows.extend((file.is_some() || rows.len() <= MAX_ROWS_SHOWN).then(|| row.clone()));
            ControlFlow::Continue(())
        }
        (Piece::Pages(pages), pdf) => match pdf.iter_mut().try_for_each(|pdf| pdf.add(pages)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(console.fail(&error)),
        },
    };
    let exit = runner.for_each_or(plan, work, in_place, |pieces| {
        flow = pieces.iter().try_for_each(&mut take);
        flow
    });
    // A part of the pile must not pass for all of it.
    if flow.is_break() {
        return file.map_or(Ok(exit), |file| Err(errors::cut_short(file.path)));
    }

    let is_piped = file.is_some_and(|file| file.path == STANDARD_OUTPUT);
    if (2..=MAX_ROWS_SHOWN).contains(&rows.len()) && !is_piped && !console.is_for_scripts() {
        let _ = console.print(terminal::pile(&rows, console.out).as_bytes());
    }
    if let Some(file) = file {
        file.write(&rows, pdf, console.lang())?;
        console.tell_saved(file.path);
    }
    Ok(exit)
}
