//! The readings of one puzzle so far, and what they say together.

use serde::{Deserialize, Serialize};

use crate::app::input::PageSheet;
use crate::board::{CellSet, Grid, Sheet};
use crate::recognize::vote::{self, Poll};
use crate::vision::follow::Look;
use crate::{Report, Request};

// In frames that have voted, of which there are up to ten a second.
/// What is in doubt after so many will stay so, unless the user does something.
const FAIR_TRIAL: usize = 20;
/// Once the givens are sure, the player's digits get so many more to become so.
const EXTRA_FOR_ENTRIES: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Tally {
    /// The puzzle in the last frame that voted.
    look: Look,
    poll: Poll,
    elected: PageSheet,
    /// Its solution, once that has been asked for.
    solution: Option<Solution>,
    best: Merit,
    /// How many frames have voted, and how many of the last left the givens sure.
    frames: usize,
    sure_frames: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Solution {
    Unique(Grid),
    NotOne,
}

/// How good a picture one frame would be to go on with.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Merit {
    doubts: usize,
    sharpness: f32,
    /// How many frames have voted since.
    age: usize,
}

impl Tally {
    /// `earlier` with one more ballot, or a new tally if that is of another puzzle.
    pub fn with(
        earlier: Option<Self>,
        ballot: &Sheet,
        legible: CellSet,
        look: Look,
        request: &Request,
    ) -> Self {
        let own = Merit {
            doubts: ballot.uncertain().len() + ballot.rule_doubts().len(),
            sharpness: look.sharpness(),
            age: 0,
        };
        let mut tally = match earlier {
            Some(old) if old.is_about(ballot, &look) => {
                Self { look, best: old.best.or_better(own), ..old }
            }
            _ => {
                let (poll, solution, frames, sure_frames) = Default::default();
                Self {
                    look,
                    poll,
                    elected: ballot.into(),
                    solution,
                    best: own,
                    frames,
                    sure_frames,
                }
            }
        };
        let before = tally.elected().givens;
        // A hard killer takes seconds to solve, so that is done once.
        let is_solved = matches!(tally.solution, Some(Solution::Unique(_)));
        let elected = tally.poll.cast(ballot, legible, |sheet| {
            (is_solved && sheet.givens == before) || solved(sheet, request).is_some()
        });
        tally.solution.take_if(|_| elected.givens != before);
        tally.frames = tally.frames.saturating_add(1);
        tally.sure_frames = if elected.is_sure() { tally.sure_frames.saturating_add(1) } else { 0 };
        Self { elected: (&elected).into(), ..tally }
    }

    /// Whether a frame shows the same puzzle. A poor reading is known by its look, and a page that
    /// the player has written on since, by its reading.
    fn is_about(&self, ballot: &Sheet, look: &Look) -> bool {
        let elected = self.elected();
        if elected.rules != ballot.rules {
            false
        } else if self.shows(look) {
            !vote::contradict(&elected, ballot)
        } else {
            vote::agree(&elected, ballot) && !ballot.givens.filled().is_empty()
        }
    }

    /// Whether a frame of this puzzle has only misread its rules, as when glare hides a cage.
    pub fn overrules(&self, ballot: &Sheet, look: &Look) -> bool {
        let elected = self.elected();
        elected.rules != ballot.rules
            && vote::has_clear_rules(&elected)
            && !ballot.rule_doubts().is_empty()
            && self.shows(look)
    }

    /// Whether a frame with this look shows the same puzzle.
    pub fn shows(&self, look: &Look) -> bool {
        self.look.is_like(look)
    }

    /// Whether the frame that voted last is the best one.
    pub fn is_last_best(&self) -> bool {
        self.best.age == 0
    }

    pub fn elected(&self) -> Sheet {
        self.elected.clone().into()
    }

    /// Whether more frames like these would settle nothing more.
    pub fn has_had_its_time(&self) -> bool {
        self.frames >= FAIR_TRIAL
    }

    /// Whether the givens are sure, and the player's digits have had their chance to be.
    pub fn is_read(&self) -> bool {
        let elected = self.elected();
        elected.is_sure()
            && (elected.uncertain().is_empty() || self.sure_frames > EXTRA_FOR_ENTRIES)
    }

    /// The solution, if there is exactly one.
    pub fn solve(&mut self, request: &Request) -> Option<Grid> {
        let elected = self.elected();
        let solve = || solved(&elected, request).map_or(Solution::NotOne, Solution::Unique);
        match self.solution.get_or_insert_with(solve) {
            Solution::Unique(grid) => Some(*grid),
            Solution::NotOne => None,
        }
    }
}

impl Merit {
    /// An old frame gives way too: the player may have written since.
    fn or_better(self, new: Self) -> Self {
        let age = self.age.saturating_add(1);
        let is_better = (new.doubts, -new.sharpness) < (self.doubts, -self.sharpness);
        if is_better || age >= FAIR_TRIAL { new } else { Self { age, ..self } }
    }
}

fn solved(sheet: &Sheet, request: &Request) -> Option<Grid> {
    Report::new(sheet.clone(), request).ok()?.solution()
}
