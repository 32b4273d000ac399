//! What the page needs to show a report: its sentences, and its scenes.
//!
//! It is made from the report alone, so it cannot tell more than the report does.

mod design;
mod game_start;
mod layout;
mod named;
mod step_frame;
mod words;

use serde::Serialize;

use self::design::Offered;
pub(super) use self::game_start::GameStart;
use self::layout::Likelier;
pub(super) use self::layout::{CageSets, Layout};
pub(super) use self::named::Named;
pub(super) use self::step_frame::StepFrame;
pub(super) use self::words::page_words;
use crate::board::{CellSet, Sheet};
use crate::coach::{Check, Clue, Hint, Offer};
use crate::logic::{Line, Step};
use crate::render::marks;
use crate::render::scene::Scene;
use crate::report::{Answer, Solve};
use crate::wording::Message;
use crate::{Lang, Report};

/// As many as a player would want to jump between.
const KEY_STEPS: usize = 8;

#[derive(Default, Serialize)]
pub(super) struct Display {
    /// The verdict first.
    pub(super) text: Vec<String>,
    /// Marks only: the page draws the lines and the large digits.
    pub(super) scene: Scene,
    pub(super) frames: Vec<StepFrame>,
    /// The cells of the solution that took a guess.
    pub(super) guessed: CellSet,
    pub(super) technique: Option<Named>,
    /// Whether a hint has a step to tell of; and whether a mistake stands in its way.
    pub(super) leads_on: bool,
    pub(super) mistaken: bool,
    /// For how many other cells the reasoning of a check names a digit.
    pub(super) gives_away: usize,
    /// Whether a check left some reasoning out for its length.
    pub(super) has_long_reasons: bool,
    /// The frame of a hint's hardest step, what is said beside its frames, and its what-if.
    pub(super) hardest_frame: usize,
    pub(super) remarks: Vec<String>,
    pub(super) what_if: Vec<String>,
    pub(super) offers: Vec<Offered>,
    pub(super) likelier: Option<Likelier>,
    pub(super) reading: Option<GameStart>,
}

impl Display {
    /// With `candidates`, the scene of a step has them all, and not just those that matter to it.
    pub(super) fn of(report: &Report, candidates: bool) -> Self {
        Self { likelier: Likelier::of(report), ..Self::of_answer(report, candidates) }
    }

    fn of_answer(report: &Report, candidates: bool) -> Self {
        let Report { lang, ref sheet, .. } = *report;
        match &report.answer {
            Answer::Read => Self { text: worded(remarks(report), lang), ..Self::default() },
            Answer::Solve(solve) => Self::of_solve(solve, sheet, candidates, lang),
            Answer::Check(check) => {
                let (text, scene) = (indented(check.lines(), lang), marks::check(check, sheet));
                Self {
                    text,
                    scene,
                    gives_away: given_away(check).len(),
                    has_long_reasons: check.has_long_reasons(),
                    ..Self::default()
                }
            }
            Answer::Hint(hint) => Self::of_hint(hint, sheet, candidates, lang),
            Answer::Design(design) => {
                let text = worded(design::summary(design), lang);
                let offers = design::offers(design, &sheet.givens, lang);
                Self { text, scene: marks::design(design, &sheet.rules), offers, ..Self::default() }
            }
            Answer::Grade(_) | Answer::Count(_) => Self::default(),
        }
    }

    fn of_solve(solve: &Solve, sheet: &Sheet, candidates: bool, lang: Lang) -> Self {
        let all = solve.path.as_ref().map_or(&[][..], |path| path.steps());
        let guesses = all.iter().filter(|step| step.guess().is_some());
        let guessed: CellSet =
            guesses.flat_map(Step::placements).map(|placed| placed.cell).collect();
        let keys = solve.path.as_ref().map(|path| path.key_steps(KEY_STEPS)).unwrap_or_default();
        let frames = solve.shown_steps().unwrap_or_default().iter().map(|step| {
            let mut frame = StepFrame::of(step, candidates, lang);
            frame.guessed = guessed - step.position().empty_cells();
            frame.key = keys.iter().any(|&index| std::ptr::eq(&all[index], step));
            frame
        });
        let (text, scene) = (worded(solve.sentences(), lang), marks::flaws(solve, sheet));
        Self { text, scene, frames: frames.collect(), guessed, ..Self::default() }
    }

    fn of_hint(hint: &Hint, sheet: &Sheet, candidates: bool, lang: Lang) -> Self {
        let frame = |clue: &Clue| {
            let mut frame = StepFrame::of(clue.step.as_ref()?, candidates, lang);
            frame.rests_on = clue.about_notes().map(|message| message.text(lang));
            Some(frame)
        };
        let technique = hint.main_clue().and_then(|clue| clue.technique);
        Self {
            text: worded(hint.sentences(), lang),
            scene: marks::hint(hint, sheet),
            frames: hint.clues.iter().filter_map(frame).collect(),
            hardest_frame: hint.outline.map_or(0, |outline| outline.before_obstacle),
            remarks: worded(hint.remarks(), lang),
            what_if: hint.what_if.iter().flat_map(|it| indented(it.lines(), lang)).collect(),
            technique: technique.map(|technique| Named::technique(technique, lang)),
            leads_on: hint.offer == Offer::Next,
            mistaken: hint.check.mistake_count > 0,
            ..Self::default()
        }
    }
}

fn given_away(check: &Check) -> CellSet {
    let reasons = check.mistakes.iter().filter_map(|mistake| mistake.why.as_ref());
    let placed = reasons.flat_map(|why| why.steps()).flat_map(Step::placements);
    placed.map(|placed| placed.cell).collect()
}

/// What the page cannot show by marking cells.
fn remarks(report: &Report) -> Vec<Message> {
    let mut remarks = Vec::from_iter(report.rule_sentences().chain(report.flaw_sentences()));
    if report.location.as_ref().is_some_and(|location| location.is_printed_solution()) {
        remarks.push(Message::new("web-review-printed-solution"));
    }
    remarks
}

fn worded(messages: Vec<Message>, lang: Lang) -> Vec<String> {
    messages.iter().map(|message| message.text(lang)).collect()
}

fn indented(lines: Vec<Line>, lang: Lang) -> Vec<String> {
    lines.iter().map(|line| "  ".repeat(line.depth) + &line.message.text(lang)).collect()
}
