//! The next step from the player's own position, cut down to the level asked for.

use serde::{Deserialize, Serialize};

use super::check::assess;
use super::judge::Judgement;
use super::look::{subject_of, where_to_look};
use super::notes::NoteMeanings;
use super::way::{NoWay, Standpoint, Way};
use super::what_if::WhatIf;
use super::{Check, CheckOptions, HintOptions, Level};
use crate::board::{CellSet, DigitSet, House, Sheet};
use crate::logic::{self, Difficulty, Hardest, Ladder, Step, Technique, Watch, unwatched};
use crate::search::Searcher;

/// A hint, as far as it was asked to tell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// How much it tells.
    pub level: Level,
    /// What kind of help there is.
    pub offer: Offer,
    /// The steps. Below [`Level::Step`], the way to a digit has only its hardest.
    pub clues: Vec<Clue>,
    /// The hardest step between the player and the digit. `None` below [`Level::Technique`].
    pub obstacle: Option<Hardest>,
    /// What the player's notes counted for.
    pub notes: NotesUse,
    /// The check that comes first. It tells how many mistakes there are at level 1, their
    /// boxes at level 2 and their cells at level 3.
    pub check: Check,
    /// Whether the search for a step was cut short.
    pub stopped: bool,
    pub(crate) options: HintOptions,
    /// Whether the caller ruled some techniques out.
    pub(super) is_limited: bool,
    /// Whether it starts after eliminations by techniques that the player knows.
    pub(super) skips_known: bool,
    pub(crate) outline: Option<Outline>,
    /// Whether there is a short what-if for a player who lacks the technique; and, from
    /// [`Level::Step`] on, the what-if itself.
    pub(super) has_what_if: bool,
    pub(crate) what_if: Option<Box<WhatIf>>,
}

/// What every level tells of the way to a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Outline {
    /// How many steps it has, the one that gives the digit included.
    pub(super) length: usize,
    pub(super) difficulty: Difficulty,
    /// How many of them come before the hardest.
    #[serde(skip)]
    pub(crate) before_obstacle: usize,
    /// Whether the player has said that they know all its techniques.
    #[serde(skip)]
    pub(super) is_known: bool,
}

/// What kind of help a [`Hint`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Offer {
    /// The easiest way to a digit that can be written in.
    Next,
    /// Every digit that singles, or a killer's sums, give right now, which may be none.
    Singles,
    /// None, until what [`Hint::check`] found is put right.
    Blocked,
    /// None, since the grid is full.
    Full,
    /// None, since logic gives no digit: the puzzle has several solutions, time ran out, the
    /// techniques allowed do not reach, or there is no further way.
    Stuck,
    /// None, since the cell that was asked about is not an empty cell of the grid.
    Filled,
}

/// What the player's notes counted for in a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NotesUse {
    /// There are none, or they are not shown to rule out more than the digits do.
    Unneeded,
    /// What they rule out is taken as done, as far as logic bears it out.
    Trusted,
    /// One of them is wrong, and nothing rests on that one.
    Slipped,
    /// They rule out some of several solutions, and nothing rests on those that do.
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
    /// The digits that it is about. Empty below [`Level::Technique`], and where they would be the answer.
    pub digits: DigitSet,
    /// All of it. `None` below [`Level::Step`].
    pub step: Option<Step>,
    /// The cells whose notes it rests on. Empty below [`Level::Step`].
    pub notes: CellSet,
    /// Whether those cells have only candidates that were struck out, as by an earlier hint.
    pub(crate) is_struck_only: bool,
}

/// Finds what the player could do next. If there is a mistake on the sheet, it says only that.
pub fn hint(sheet: &Sheet, options: HintOptions) -> Hint {
    hint_watched(&Searcher::new(&sheet.rules), sheet, options, &Ladder::default(), &mut unwatched)
}

/// Like [`hint`], by the steps that `ladder` allows. Once the watch breaks, the search is given up.
pub(crate) fn hint_watched(
    searcher: &Searcher,
    sheet: &Sheet,
    options: HintOptions,
    ladder: &Ladder,
    watch: Watch<'_>,
) -> Hint {
    // Asking for every single is not asking where the mistakes are.
    let reveal = options.level.unwrap_or(Level::Where).reveal();
    let (check, judgement) = assess(searcher, sheet, CheckOptions::new(reveal, false), watch);
    let mut hint = Hint::blocked(check, options, ladder);
    let Some(judgement) = judgement.filter(|_| hint.check.mistake_count == 0) else {
        return hint;
    };
    let start = judgement.position();
    let notes = NoteMeanings::of(sheet, &start, watch);
    let mut standpoint = Standpoint::new(sheet, &start, &notes, watch);
    let empty = standpoint.position.empty_cells();
    if empty.is_empty() {
        hint.offer = Offer::Full;
    } else if options.all {
        hint.list_singles(&standpoint, ladder);
    } else if options.cell.is_some_and(|cell| !empty.contains(cell)) {
        hint.offer = Offer::Filled;
    } else {
        hint.find_way(&mut standpoint, ladder, watch);
    }
    let used = if standpoint.has_used_notes() { NotesUse::Trusted } else { NotesUse::Unneeded };
    let notes = fault_in(&notes, &judgement).unwrap_or(used);
    Hint { notes, skips_known: standpoint.has_used_known, ..hint }
}

/// What the solutions have against the notes. It is a warning, and changes no step.
fn fault_in(notes: &NoteMeanings, judgement: &Judgement) -> Option<NotesUse> {
    if notes.sure.iter().any(|note| note.is_wrong(&judgement.possible)) {
        return Some(NotesUse::Slipped);
    }
    let start = judgement.position();
    let mut gone = notes.sure.iter().flat_map(|note| note.rules_out(&start));
    gone.any(|it| judgement.possible[it.cell].contains(it.digit)).then_some(NotesUse::Ignored)
}

impl Hint {
    /// The whole steps. There are none below [`Level::Step`].
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.clues.iter().filter_map(|clue| clue.step.as_ref())
    }

    /// The clue that the picture and the lesson are of: that of the way's hardest step.
    pub(crate) fn main_clue(&self) -> Option<&Clue> {
        let before = self.outline.filter(|_| self.level == Level::Step);
        self.clues.get(before.map_or(0, |outline| outline.before_obstacle))
    }

    fn blocked(check: Check, options: HintOptions, ladder: &Ladder) -> Self {
        Self {
            level: options.chosen_level(),
            offer: Offer::Blocked,
            clues: Vec::new(),
            obstacle: None,
            notes: NotesUse::Unneeded,
            check,
            stopped: false,
            options,
            is_limited: *ladder != Ladder::default(),
            skips_known: false,
            outline: None,
            has_what_if: false,
            what_if: None,
        }
    }

    fn list_singles(&mut self, standpoint: &Standpoint<'_>, ladder: &Ladder) {
        let singles = logic::digits_at_once(&standpoint.position).into_iter().filter(|single| {
            ladder.allows(single.technique(), single.rating()) && !standpoint.is_written(single)
        });
        self.clues = singles.map(|single| Clue::new(single, self, standpoint)).collect();
        self.offer = Offer::Singles;
    }

    fn find_way(&mut self, standpoint: &mut Standpoint<'_>, ladder: &Ladder, watch: Watch<'_>) {
        let mut stopped = false;
        let way = standpoint.way(self.options, ladder, &mut |progress| {
            let flow = watch(progress);
            stopped |= flow.is_break();
            flow
        });
        match way {
            Ok(way) => self.show(way, standpoint),
            Err(NoWay::Full) => self.offer = Offer::Full,
            Err(NoWay::Stalled) => {
                (self.offer, self.stopped) = (Offer::Stuck, stopped);
                if self.is_limited && self.options.way == 0 && !stopped {
                    self.offer_what_if(WhatIf::find(&standpoint.position, self.options.cell, &[]));
                }
            }
        }
    }

    fn show(&mut self, Way { mut steps, obstacle }: Way, standpoint: &Standpoint<'_>) {
        let hardest = Hardest::from(&steps[obstacle]);
        let is_known = self.options.knows.map(|it| it.allows(hardest.technique, hardest.rating));
        if is_known == Some(false) {
            let targets = steps[obstacle].eliminations();
            self.offer_what_if(WhatIf::find(&standpoint.position, self.options.cell, targets));
        }
        self.offer = Offer::Next;
        self.obstacle = (self.level >= Level::Technique).then_some(hardest);
        self.outline = Some(Outline {
            length: steps.len(),
            difficulty: hardest.rating.difficulty(),
            before_obstacle: obstacle,
            is_known: is_known == Some(true),
        });
        if self.level < Level::Step {
            steps = vec![steps.swap_remove(obstacle)];
        }
        self.clues = steps.into_iter().map(|step| Clue::new(step, self, standpoint)).collect();
    }

    fn offer_what_if(&mut self, what_if: Option<WhatIf>) {
        self.has_what_if = what_if.is_some();
        self.what_if = what_if.filter(|_| self.level == Level::Step).map(Box::new);
    }
}

impl Clue {
    fn new(step: Step, hint: &Hint, standpoint: &Standpoint<'_>) -> Self {
        let (names_it, shows_it) = (hint.level >= Level::Technique, hint.level >= Level::Step);
        // The player knows which cell they asked about, so its digit would be the whole answer.
        let fills_asked = step.placements().iter().any(|it| Some(it.cell) == hint.options.cell);
        let names_digits = shows_it || (names_it && !fills_asked);
        let notes = if shows_it { standpoint.notes_behind(&step) } else { CellSet::EMPTY };
        Self {
            houses: where_to_look(&step),
            technique: names_it.then(|| step.technique()),
            digits: if names_digits { subject_of(&step) } else { DigitSet::EMPTY },
            notes,
            is_struck_only: !notes.is_empty() && !notes.intersects(standpoint.sheet.noted_cells()),
            step: shows_it.then_some(step),
        }
    }

    /// The cells of [`Clue::houses`].
    pub(crate) fn area(&self) -> CellSet {
        self.houses.iter().fold(CellSet::EMPTY, |area, house| area | house.cells())
    }
}
