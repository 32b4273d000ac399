//! The reasoning: the steps that matter first, then all of them, with runs of singles folded.

use super::board::{self, Board, DEDUCED, GUESSED, Mark};
use super::screen::{ACCENT, FAINT, PLAIN, STRONG, Screen};
use crate::board::{Candidate, Cell, DigitSet, Grid, Position};
use crate::logic::{Path, Rating, Step, Technique};
use crate::wording::Message;

/// As many as can be kept in mind while reading the rest.
const KEY_STEPS: usize = 3;
/// A shorter run of singles takes no more room spelt out.
const MIN_FOLDED: usize = 3;
/// As many as fit in 80 columns.
const SINGLES_IN_A_ROW: usize = 10;

/// The whole path.
pub(super) fn all(screen: &mut Screen, path: &Path, unfold: bool) {
    let (steps, keys) = (path.steps(), path.key_steps(KEY_STEPS));
    if steps.is_empty() {
        return;
    }
    let margin = Margin(2 * steps.len().to_string().len() + 1);
    if !keys.is_empty() {
        screen.gap();
        screen.say(STRONG, &Message::new("report-key-steps").with("count", keys.len()));
        for &index in &keys {
            summary(screen, &margin.lead(index, 1), &steps[index]);
        }
    }

    screen.gap();
    screen.say(STRONG, &Message::new("report-all-steps").with("count", steps.len()));
    // Where singles are all there is, they are the reasoning that was asked for.
    let may_fold = !unfold && !keys.is_empty();
    let (mut index, mut any_folded) = (0, false);
    for run in steps.chunk_by(|a, b| a.technique().is_single() && b.technique().is_single()) {
        if may_fold && run.len() >= MIN_FOLDED {
            folded(screen, &margin.lead(index, run.len()), run);
            any_folded = true;
        } else {
            (index..).zip(run).for_each(|(index, step)| full(screen, &margin.lead(index, 1), step));
        }
        index += run.len();
    }
    if any_folded {
        screen.gap();
        screen.say(FAINT, &Message::new("report-try-unfold"));
    }
}

/// One step of a path, on the grid as it then stands.
pub(super) fn one(screen: &mut Screen, steps: &[Step], index: usize) {
    let title = Message::new("report-step-of").with("number", index + 1).with("count", steps.len());
    board::draw(screen, &[board_of(&steps[index]).titled(title)]);
    full(screen, "", &steps[index]);
}

/// The position before a step, with the step's effects marked. Candidates are shown where
/// the step cannot be followed without them.
pub(super) fn board_of(step: &Step) -> Board {
    let (position, board) = (step.position(), digits_of(step.position()));
    if step.technique().is_single() {
        let placed: Grid = step.placements().iter().map(|at| (at.cell, at.digit)).collect();
        return board.placing(&placed);
    }
    with_effects(board, position, [step])
}

/// The same without the effects, for the reader to find them.
pub(super) fn board_before(step: &Step) -> Board {
    let board = digits_of(step.position());
    if step.technique().is_single() { board } else { with_effects(board, step.position(), []) }
}

fn digits_of(position: &Position) -> Board {
    let givens = position.grid().only(position.given_cells());
    Board::of_givens(position.rules(), &givens).filled(position.grid(), DEDUCED)
}

/// `board` with the candidates of `position`, and what `steps` do to them.
pub(super) fn with_effects<'a>(
    board: Board,
    position: &Position,
    steps: impl IntoIterator<Item = &'a Step>,
) -> Board {
    let marked = |mark| move |at: &Candidate| (at.cell, at.digit, mark);
    let effects = steps.into_iter().flat_map(|step| {
        let placing = if step.guess().is_some() { Mark::Guess } else { Mark::Placed };
        let placed = step.placements().iter().map(marked(placing));
        placed.chain(step.eliminations().iter().map(marked(Mark::Eliminated)))
    });
    let (effects, rules) = (Vec::from_iter(effects), position.rules());
    // A killer starts with every digit in every cell, which is too wide for a terminal.
    let is_untouched = |cell: Cell| {
        !rules.cages().is_empty()
            && position.candidates(cell) == rules.digits()
            && effects.iter().all(|effect| effect.0 != cell)
    };
    let shown = |cell| if is_untouched(cell) { DigitSet::EMPTY } else { position.candidates(cell) };
    let candidates = std::array::from_fn(|index| shown(Cell::from_index(index)));
    board.with_candidates(candidates, effects)
}

/// A step with all its lines, hanging from `lead`.
fn full(screen: &mut Screen, lead: &str, step: &Step) {
    summary(screen, lead, step);
    details(screen, lead, step);
}

/// The links of a chain, or the hypotheses that failed.
pub(super) fn details(screen: &mut Screen, lead: &str, step: &Step) {
    for line in step.details() {
        let lead = format!("{}{}", blank(lead), "│ ".repeat(line.depth + 1));
        screen.item(FAINT, &lead, PLAIN, &screen.words(&line.message));
    }
}

fn summary(screen: &mut Screen, lead: &str, step: &Step) {
    let text = screen.words(&step.message());
    if step.technique().is_single() && !lead.is_empty() {
        return screen.item(FAINT, lead, PLAIN, &text);
    }
    // The sentence of a guess starts with that word.
    if step.guess().is_some() {
        return screen.item(FAINT, lead, GUESSED, &text);
    }
    let title = rated(step.technique(), step.rating());
    screen.item(FAINT, lead, ACCENT.bold(), &screen.words(&title));
    screen.item(PLAIN, &blank(lead), PLAIN, &text);
}

pub(super) fn rated(technique: Technique, rating: Rating) -> Message {
    Message::new("report-rated")
        .with("name", technique.message())
        .with("rating", rating.to_string())
}

fn folded(screen: &mut Screen, lead: &str, run: &[Step]) {
    let placed = run.iter().flat_map(Step::placements);
    let digits: Vec<String> = placed.map(|at| format!("{}={}", at.cell, at.digit)).collect();
    let singles = Message::new("report-singles").with("count", run.len());
    screen.item(FAINT, lead, ACCENT, &screen.words(&singles));
    for row in digits.chunks(SINGLES_IN_A_ROW) {
        screen.item(PLAIN, &blank(lead), PLAIN, &row.join(" "));
    }
}

/// The column of step numbers, by its width.
struct Margin(usize);

impl Margin {
    /// The numbers of `count` steps from `index` on.
    fn lead(&self, index: usize, count: usize) -> String {
        let numbers = match count {
            1 => (index + 1).to_string(),
            _ => format!("{}–{}", index + 1, index + count),
        };
        format!(" {numbers:>width$}  ", width = self.0)
    }
}

fn blank(lead: &str) -> String {
    " ".repeat(lead.chars().count())
}
