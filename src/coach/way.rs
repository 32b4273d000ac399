//! The way to the next digit, from what the player has written, noted and learnt.

use std::cmp::Reverse;

use super::HintOptions;
use super::claims::Claims;
use super::notes::NoteMeanings;
use crate::board::{Candidate, CellSet, Position, Sheet};
use crate::logic::{Goal, Ladder, Step, Technique, Watch};

/// What a stuck player has tried, even one who does not say so.
const BASICS: [Technique; 4] =
    [Technique::Pointing, Technique::Claiming, Technique::NakedPair, Technique::HiddenPair];

/// Where the player stands.
pub(super) struct Standpoint<'a> {
    pub sheet: &'a Sheet,
    /// What the digits on the page leave, less what is taken as done.
    pub position: Position,
    claims: Claims,
    /// Those of the claims that are taken as done.
    noted: Vec<(Candidate, CellSet)>,
    /// Whether techniques that the player knows have ruled out more.
    pub has_used_known: bool,
}

/// The steps to a digit.
pub(super) struct Way {
    pub steps: Vec<Step>,
    /// Which of them holds the player up.
    pub obstacle: usize,
}

/// Why there is no [`Way`].
pub(super) enum NoWay {
    Full,
    Stalled,
}

impl<'a> Standpoint<'a> {
    /// At `start`, which has the digits of `sheet`, less what its notes are shown to rule out.
    pub fn new(sheet: &'a Sheet, start: &Position, notes: &NoteMeanings, watch: Watch<'_>) -> Self {
        let claims = Claims::new(&notes.sure, &notes.likely, start);
        let mut position = start.clone();
        claims.confirm(&mut position, watch);
        let noted = claims.all().filter(|&(gone, _)| !position.has(gone)).collect();
        Self { sheet, position, claims, noted, has_used_known: false }
    }

    /// Whether anything is taken as done for the sake of notes.
    pub fn has_used_notes(&self) -> bool {
        !self.noted.is_empty()
    }

    /// The cells whose notes rule out something that `step` rests on.
    pub fn notes_behind(&self, step: &Step) -> CellSet {
        let (is_premise, now) = (step.premises(), step.position());
        let is_blocked = |gone: Candidate| {
            let seen = now.grid().digits_in(now.rules().peers(gone.cell));
            !now.empty_cells().contains(gone.cell) || seen.contains(gone.digit)
        };
        let used = self.noted.iter().filter(|&&(gone, _)| is_premise(gone) && !is_blocked(gone));
        used.flat_map(|&(_, cells)| cells).collect()
    }

    /// The way that `options` ask for, by the steps that `ladder` allows.
    pub fn way(
        &mut self,
        options: HintOptions,
        ladder: &Ladder,
        watch: Watch<'_>,
    ) -> Result<Way, NoWay> {
        let mut avoided = Vec::new();
        loop {
            let steps = self.new_steps(options, ladder, &avoided, watch)?;
            let obstacle = obstacle_among(&steps, options.knows);
            if avoided.len() == options.way {
                return Ok(Way { steps, obstacle });
            }
            avoided.push(steps[obstacle].clone());
        }
    }

    /// Steps that are all news to the player.
    fn new_steps(
        &mut self,
        options: HintOptions,
        ladder: &Ladder,
        avoided: &[Step],
        watch: Watch<'_>,
    ) -> Result<Vec<Step>, NoWay> {
        let goal = options.cell.map_or(Goal::AnyDigit, Goal::Cell);
        while !self.position.is_full() {
            // Where what the player knows gives a digit, they have not applied it after all.
            let known = options
                .knows
                .map(|knows| knows.way_to(Goal::AnyDigit, &self.position, avoided, watch));
            if let Some(Err(exhausted)) = &known {
                self.has_used_known |= **exhausted != self.position;
                self.position = (**exhausted).clone();
            }
            let is_allowed = |step: &Step| ladder.allows(step.technique(), step.rating());
            let steps = match known {
                Some(Ok(steps)) if goal == Goal::AnyDigit && steps.iter().all(is_allowed) => steps,
                _ => ladder
                    .way_to(goal, &self.position, avoided, watch)
                    .map_err(|_| NoWay::Stalled)?,
            };
            if !self.take_as_done(&steps, goal) {
                return Ok(steps);
            }
        }
        Err(NoWay::Full)
    }

    /// Makes those of `steps` that the player has made too, and tells whether there were any.
    fn take_as_done(&mut self, steps: &[Step], goal: Goal) -> bool {
        let gone: Vec<_> = steps.iter().flat_map(|step| self.claims.borne_out_by(step)).collect();
        if !gone.is_empty() {
            self.noted.extend(self.claims.all().filter(|(claimed, _)| gone.contains(claimed)));
            gone.into_iter().for_each(|candidate| self.position.eliminate(candidate));
            return true;
        }
        // Doubtful entries are not in the position, but their digits would be no news.
        let written = steps.last().filter(|last| goal == Goal::AnyDigit && self.is_written(last));
        written.inspect(|last| last.apply(&mut self.position)).is_some()
    }

    /// Whether the digit that `step` gives seems to be on the page already.
    pub fn is_written(&self, step: &Step) -> bool {
        let is_entry = |at: &Candidate| self.sheet.entries.get(at.cell) == Some(at.digit);
        !step.placements().is_empty() && step.placements().iter().all(is_entry)
    }
}

/// The first of the hardest steps. Whatever its rating, one that is new to the player is harder
/// for them than one that they know: an X-wing (3.2) holds up more people than a hidden pair (3.4).
fn obstacle_among(steps: &[Step], knows: Option<Ladder>) -> usize {
    let hardness = |step: &Step| {
        let (technique, rating) = (step.technique(), step.rating());
        let is_new = knows.is_some_and(|knows| !knows.allows(technique, rating));
        let beyond_singles = !technique.is_single();
        (is_new, beyond_singles && !BASICS.contains(&technique), beyond_singles, rating)
    };
    (0..steps.len()).min_by_key(|&index| Reverse(hardness(&steps[index]))).unwrap_or(0)
}
