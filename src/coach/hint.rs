//! The next step from the player's own position, cut down to the level asked for.

use serde::{Deserialize, Serialize};

use super::check::{assess, legible_notes, regions_of};
use super::judge::Judgement;
use super::{Check, CheckOptions, HintOptions, Level};
use crate::board::{Candidate, CellSet, DigitSet, House, Position, Sheet};
use crate::logic::{self, Ladder, Step, Technique, Watch, unwatched};
use crate::search::Searcher;

/// Full notes lose a right digit by a slip, now and then. Those that mark only a few digits,
/// as many players' do, lack it in about half their cells. One in this many divides the two.
const MOST_SLIPS: usize = 4;

/// More houses or digits than this no longer narrow the search.
const MOST_NAMED: usize = 4;

/// A hint, as far as it was asked to tell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// How much it tells.
    pub level: Level,
    /// What kind of help there is.
    pub offer: Offer,
    /// The steps. Below [`Level::Step`], a next step is only the first on the way to its digit.
    pub clues: Vec<Clue>,
    /// What the player's notes counted for.
    pub notes: NotesUse,
    /// The check that comes first. It tells how many mistakes there are at level 1, their
    /// boxes at level 2 and their cells at level 3.
    pub check: Check,
    /// Whether the search for a step was cut short.
    pub stopped: bool,
}

/// What kind of help a [`Hint`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Offer {
    /// The easiest way to a digit that can be written in.
    Next,
    /// Every digit that singles give right now, which may be none.
    Singles,
    /// None, until what [`Hint::check`] found is put right.
    Blocked,
    /// None, since the grid is full.
    Full,
    /// None, since logic gives no digit: the puzzle has several solutions, or time ran out.
    Stuck,
}

/// What the player's notes counted for in a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NotesUse {
    /// There are none, or they rule out nothing that the digits do not.
    Unneeded,
    /// What they rule out is taken as done.
    Trusted,
    /// Likewise, but for a few cells where they have lost the right digit.
    Slipped,
    /// They are not full lists of candidates, so nothing rests on them.
    Ignored,
}

/// One step, or as much of it as was asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clue {
    /// Where to look.
    pub houses: Vec<House>,
    /// What to look for. `None` below [`Level::Technique`].
    pub technique: Option<Technique>,
    /// The digits that it is about. Empty below [`Level::Technique`].
    pub digits: DigitSet,
    /// All of it. `None` below [`Level::Step`].
    pub step: Option<Step>,
}

/// Finds what the player could do next. If there is a mistake on the sheet, it says only that.
pub fn hint(sheet: &Sheet, options: HintOptions) -> Hint {
    hint_watched(&Searcher::new(&sheet.rules), sheet, options, &mut unwatched)
}

/// Like [`hint`]. Once the watch breaks, the search for a step is given up.
pub(crate) fn hint_watched(
    searcher: &Searcher,
    sheet: &Sheet,
    options: HintOptions,
    watch: Watch<'_>,
) -> Hint {
    let level = options.chosen_level();
    // Asking for every single is not asking where the mistakes are.
    let reveal = options.level.unwrap_or(Level::Where).reveal();
    let (check, judgement) = assess(searcher, sheet, CheckOptions::new(reveal, false), watch);
    let Some(judgement) = judgement.filter(|_| check.mistake_count == 0) else {
        let (offer, notes) = (Offer::Blocked, NotesUse::Unneeded);
        return Hint { level, offer, clues: Vec::new(), notes, check, stopped: false };
    };
    let (position, notes) = with_notes(&judgement, sheet);
    let mut stopped = false;
    let (offer, mut steps) = if options.all && !position.is_full() {
        let mut singles = logic::all_singles(&position);
        singles.retain(|single| !is_on_page(single, sheet));
        (Offer::Singles, singles)
    } else {
        next_steps(position, sheet, &mut |progress| {
            let flow = watch(progress);
            stopped |= flow.is_break();
            flow
        })
    };
    if offer == Offer::Next && level < Level::Step {
        steps.truncate(1);
    }
    let clues = steps.into_iter().map(|step| Clue::new(step, level)).collect();
    Hint { level, offer, clues, notes, check, stopped: offer == Offer::Stuck && stopped }
}

/// The position, less the candidates that the player has rightly ruled out.
fn with_notes(judgement: &Judgement, sheet: &Sheet) -> (Position, NotesUse) {
    let plain = judgement.position();
    let (sound, lacking): (Vec<_>, Vec<_>) =
        legible_notes(sheet).partition(|&(cell, notes)| judgement.possible[cell].is_subset(notes));
    if lacking.len() * MOST_SLIPS > sound.len() + lacking.len() {
        return (plain, NotesUse::Ignored);
    }
    let mut position = plain.clone();
    sound.into_iter().for_each(|(cell, notes)| position.restrict(cell, notes));
    let slipped = lacking.iter().any(|&(cell, _)| judgement.possible[cell].len() == 1);
    let notes = if slipped {
        NotesUse::Slipped
    } else if position == plain {
        NotesUse::Unneeded
    } else {
        NotesUse::Trusted
    };
    (position, notes)
}

/// The way to a digit that the player has not written yet.
///
/// Doubtful entries are not in the position. Where logic arrives at the digit that seems to be
/// there anyway, that would be no news, so it is written in and the search goes on.
fn next_steps(mut position: Position, sheet: &Sheet, watch: Watch<'_>) -> (Offer, Vec<Step>) {
    while !position.is_full() {
        let Some(steps) = Ladder::default().steps_to_placement(&position, watch) else {
            return (Offer::Stuck, Vec::new());
        };
        match steps.last() {
            Some(last) if is_on_page(last, sheet) => {
                last.placements().iter().for_each(|&placed| position.place(placed));
            }
            _ => return (Offer::Next, steps),
        }
    }
    (Offer::Full, Vec::new())
}

fn is_on_page(step: &Step, sheet: &Sheet) -> bool {
    let is_written =
        |&Candidate { cell, digit }: &Candidate| sheet.entries.get(cell) == Some(digit);
    !step.placements().is_empty() && step.placements().iter().all(is_written)
}

impl Hint {
    /// The whole steps. There are none below [`Level::Step`].
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.clues.iter().filter_map(|clue| clue.step.as_ref())
    }
}

impl Clue {
    fn new(step: Step, level: Level) -> Self {
        let names_it = level >= Level::Technique;
        Self {
            houses: where_to_look(&step),
            technique: names_it.then(|| step.technique()),
            digits: if names_it { subject_of(&step) } else { DigitSet::EMPTY },
            step: (level >= Level::Step).then_some(step),
        }
    }

    /// The cells of [`Clue::houses`].
    pub(crate) fn area(&self) -> CellSet {
        self.houses.iter().fold(CellSet::EMPTY, |area, house| area | house.cells())
    }
}

/// Houses of one kind, since a row and a column would cross at the answer.
fn where_to_look(step: &Step) -> Vec<House> {
    let marks = step.marks();
    let kind = marks.houses.first().map(|house| house.shape());
    let mut named: Vec<House> =
        marks.houses.into_iter().filter(|h| Some(h.shape()) == kind).collect();
    named.sort_unstable();
    named.dedup();
    let effects = step.placements().iter().chain(step.eliminations());
    let targets = regions_of(step.position().rules(), effects.map(|effect| effect.cell).collect());
    let pattern = regions_of(step.position().rules(), marks.cells);
    let is_narrow = |houses: &Vec<House>| (1..=MOST_NAMED).contains(&houses.len());
    [named, pattern].into_iter().find(is_narrow).unwrap_or(targets)
}

/// The digits of the pattern; or, of a long chain, those that it decides.
fn subject_of(step: &Step) -> DigitSet {
    let pattern: DigitSet = step.marks().candidates.iter().map(|mark| mark.digit).collect();
    if (1..=MOST_NAMED).contains(&pattern.len()) { pattern } else { step.digits() }
}
