//! What is on the page, and what the user should confirm.

use super::board::{self, Board, Mark};
use super::screen::{ACCENT, DOUBT, FAINT, GOOD, PLAIN, Screen};
use crate::board::{Cell, CellSet, Digit, Grid, Sheet};
use crate::report::{MAX_LISTED, Report};
use crate::wording::Message;

/// The puzzle, with its doubtful cells marked.
pub(super) fn puzzle(report: &Report) -> Board {
    let doubts = report.sheet.doubts.as_ref().map_or(CellSet::EMPTY, |doubts| doubts.givens);
    let title = if report.location.is_some() { "report-title-read" } else { "report-title-puzzle" };
    Board::of_givens(&report.sheet.rules, &report.sheet.givens)
        .titled(Message::new(title))
        .marked(doubts, Mark::Doubt)
}

/// The answer to `read`.
pub(super) fn page(screen: &mut Screen, report: &Report) {
    let sheet = &report.sheet;
    let mut boards = vec![puzzle(report)];
    if sheet.entries != Grid::EMPTY || sheet.doubts.as_ref().is_some_and(|d| !d.entries.is_empty())
    {
        let board = Board::of_sheet(sheet).titled(Message::new("report-title-entries"));
        boards.push(board.marked(sheet.uncertain(), Mark::Doubt));
    }
    board::draw(screen, &boards);

    let counts = Message::new("report-counts").with("givens", sheet.givens.filled().len());
    screen.say(PLAIN, &counts.with("entries", sheet.entries.filled().len()));
    if report.location.is_some() && sheet.is_sure() {
        screen.say(GOOD, &Message::new("report-sure"));
    }
    let noted = Cell::all().filter(|&cell| !sheet.notes[cell].is_empty());
    let unclear = sheet.doubts.as_ref().map_or(CellSet::EMPTY, |doubts| doubts.notes);
    let mark = |cell| if unclear.contains(cell) { "?" } else { "" };
    let notes: Vec<String> =
        noted.map(|cell| format!("{cell}:{}{}", sheet.notes[cell], mark(cell))).collect();
    if !notes.is_empty() {
        let lead = screen.words(&Message::new("report-notes")) + " ";
        screen.item(PLAIN, &lead, PLAIN, &notes.join(" "));
    }
    let cornered = Cell::all().zip(sheet.corner_marks).filter(|(_, marks)| !marks.is_empty());
    let marks: Vec<String> = cornered.map(|(cell, marks)| format!("{cell}:{marks}")).collect();
    if !marks.is_empty() {
        let lead = screen.words(&Message::new("report-corner-marks")) + " ";
        screen.item(PLAIN, &lead, PLAIN, &marks.join(" "));
    }
    if sheet.doubts.as_ref().is_some_and(|doubts| doubts.roles_unknown) {
        screen.say(PLAIN, &Message::new("report-roles-unknown"));
    }
}

/// The doubts that bear on the answer, and the options that settle them.
pub(super) fn doubts(screen: &mut Screen, report: &Report) {
    let sentences = report.doubt_sentences();
    if sentences.is_empty() {
        return;
    }
    screen.gap();
    for sentence in &sentences {
        screen.item(DOUBT, "? ", PLAIN, &screen.words(sentence));
    }
    settle(screen, &report.sheet, report.cells_to_confirm());
    if !report.sheet.rule_doubts().is_empty() {
        offer(screen, "photo-settle-rules", &[report.rule_options().join(" ")]);
    }
}

/// Gives the options that confirm `cells` as they were read, ready to be changed.
fn settle(screen: &mut Screen, sheet: &Sheet, cells: CellSet) {
    let options = match cells.len() {
        0 => return,
        1..=MAX_LISTED => {
            vec![cells.iter().map(|cell| fix(sheet, cell)).collect::<Vec<_>>().join(" ")]
        }
        _ if sheet.entries == Grid::EMPTY && cells.is_subset(sheet.givens.filled()) => {
            vec![format!("--givens {}", sheet.rules.grid_text(&sheet.givens))]
        }
        _ => vec![
            format!("--givens {}", sheet.rules.grid_text(&sheet.givens)),
            format!("--entries {}", sheet.rules.grid_text(&sheet.entries)),
        ],
    };
    offer(screen, "report-settle", &options);
}

/// Says `lead`, and gives the lines of options under it.
fn offer(screen: &mut Screen, lead: &'static str, options: &[String]) {
    screen.item(PLAIN, "  ", PLAIN, &screen.words(&Message::new(lead)));
    for line in options {
        // Not wrapped, so that it can be copied.
        screen.pad(4);
        screen.put(ACCENT, line);
        screen.end_line();
    }
}

/// Where print and handwriting share a page, whose digit it is may be the very doubt.
fn fix(sheet: &Sheet, cell: Cell) -> String {
    let is_role_open = sheet.entries != Grid::EMPTY
        && sheet.doubts.as_ref().is_some_and(|doubts| doubts.givens.contains(cell));
    let role = match (sheet.givens.get(cell), sheet.entries.get(cell)) {
        (Some(_), _) if is_role_open => "given:",
        (_, Some(_)) if is_role_open => "entry:",
        _ => "",
    };
    format!("--set {cell}={role}{}", sheet.digits().get(cell).map_or(0, Digit::get))
}

pub(super) fn other_grids(screen: &mut Screen, report: &Report) {
    let Some(location) = &report.location else { return };
    screen.gap();
    if location.grids.len() > 1 {
        let this = Message::new("report-several-grids").with("number", location.index + 1);
        screen.say(PLAIN, &this.with("count", location.grids.len()));
        for other in location.other_grids() {
            screen.item(PLAIN, "  ", PLAIN, &screen.words(&other));
        }
        screen.say(FAINT, &Message::new("report-pick-a-grid"));
    }
}
