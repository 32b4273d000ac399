//! Advice on a draft. What the command line lists in sentences, the page offers as buttons.

use serde::Serialize;

use crate::Lang;
use crate::board::{Candidate, CellSet, Grid};
use crate::generate::design::Design;
use crate::wording::{Arg, Message};

/// As many buttons as fit under the grid of a phone.
const MOST_OFFERS: usize = 4;
/// More clues than this do not fit on a button, and are counted instead.
const MOST_NAMED: usize = 2;

/// Givens that a setter could add or take away.
#[derive(Serialize)]
pub(in crate::app) struct Offered {
    label: String,
    add: Vec<Candidate>,
    remove: CellSet,
}

pub(super) fn summary(design: &Design) -> Vec<Message> {
    let mut text: Vec<Message> = design.sentences().into_iter().take(2).collect();
    text.extend(design.grade().map(|grade| {
        Message::new("web-design-grade")
            .with("difficulty", grade.difficulty.message())
            .with("rating", grade.rating.to_string())
    }));
    text
}

pub(super) fn offers(design: &Design, givens: &Grid, lang: Lang) -> Vec<Offered> {
    let removal = |cells| removal(cells, givens, lang);
    let mut offers: Vec<Offered> = match design {
        _ if let Some(advice) = design.symmetric() => {
            let additions = spread(&advice.additions).map(|clues| addition(clues, lang));
            additions.chain(spread(&advice.removals).map(|set| removal(set.cells))).collect()
        }
        Design::Broken { removals, .. } => {
            spread(&removals.sets).map(|set| removal(set.cells)).collect()
        }
        Design::Open { additions, .. } => {
            spread(additions).map(|clues| addition(clues, lang)).collect()
        }
        Design::Sound { redundant, removable, .. } => {
            let spare: Vec<CellSet> = redundant.iter().map(CellSet::from).collect();
            let together = Some(*removable).filter(|cells| cells.len() > MOST_NAMED);
            together
                .into_iter()
                .chain(spread(&spare).copied())
                .take(MOST_OFFERS)
                .map(removal)
                .collect()
        }
    };
    // Two buttons that say "Add 19 clues" are no choice.
    offers.dedup_by(|a, b| a.label == b.label);
    offers
}

/// A few from all over the list, where the first few would share a row.
fn spread<T>(choices: &[T]) -> impl Iterator<Item = &T> {
    choices.iter().step_by(choices.len().div_ceil(MOST_OFFERS).max(1))
}

fn addition(clues: &[Candidate], lang: Lang) -> Offered {
    let label = label(["web-design-add", "web-design-add-many"], clues).text(lang);
    Offered { label, add: clues.to_vec(), remove: CellSet::EMPTY }
}

fn removal(cells: CellSet, givens: &Grid, lang: Lang) -> Offered {
    let clues: Vec<_> =
        givens.only(cells).digits().map(|(at, digit)| Candidate::new(at, digit)).collect();
    let label = label(["web-design-drop", "web-design-drop-many"], &clues).text(lang);
    Offered { label, add: Vec::new(), remove: cells }
}

fn label([few, many]: [&'static str; 2], clues: &[Candidate]) -> Message {
    let worded = |clue: &Candidate| {
        Message::new("web-design-clue").with("digit", clue.digit).with("cell", clue.cell)
    };
    match clues.len() {
        ..=MOST_NAMED => Message::new(few).with("clues", Arg::all(clues.iter().map(worded))),
        count => Message::new(many).with("count", count),
    }
}
