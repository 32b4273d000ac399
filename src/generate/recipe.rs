//! What kind of puzzle is wanted, and the search for one.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::dig::random_puzzle;
use super::{Puzzle, Symmetry};
use crate::Error;
use crate::board::{Grid, Position};
use crate::error::Shell;
use crate::logic::{self, Difficulty, Ladder, Technique};
use crate::wording::{Arg, Message};

/// About a minute's work, after which a wish is taken to be too rare.
const MAX_TRIES: u64 = 200_000;
/// About a second's work, after which a puzzle may need something harder as well.
const CHOOSY_TRIES: u64 = 5_000;

/// What a new puzzle must be like. By default, any that has one solution and no spare given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    difficulty: Option<Difficulty>,
    symmetry: Symmetry,
    needs: Vec<Technique>,
}

/// How well a puzzle answers a recipe.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    No,
    /// It needs the technique, and a harder one too.
    Loose,
    Exact,
}

impl Recipe {
    /// Only puzzles that [`logic::grade`] puts in this class.
    #[must_use]
    pub fn difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> Self {
        Self { difficulty: difficulty.into(), ..self }
    }

    /// Only puzzles whose givens form this pattern.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Only puzzles in which, at some point, nothing easier than one of these techniques
    /// helps. Unless that is rare or a difficulty says otherwise, nothing harder is needed.
    #[must_use]
    pub fn needs(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        // Nothing is easier than a full house, and a hidden single always does its work.
        let needed = |one| if one == Technique::FullHouse { Technique::HiddenSingle } else { one };
        Self { needs: techniques.into_iter().map(needed).collect(), ..self }
    }

    /// Puzzle number `index` of the series that `seed` starts. It depends on nothing else,
    /// so a series can be made in any order and on any number of threads.
    ///
    /// # Errors
    /// If the wishes contradict each other, or no such puzzle turns up in 200,000 tries.
    pub fn make(&self, seed: u64, index: u64) -> Result<Puzzle, Error> {
        self.make_with_progress(seed, index, |_| ControlFlow::Continue(()))
    }

    /// Like [`Recipe::make`], telling `progress` of each puzzle that was tried in vain.
    /// It may end the search.
    pub(crate) fn make_with_progress(
        &self,
        seed: u64,
        index: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Puzzle, Error> {
        self.check()?;
        let scramble = |number| Rng::with_seed(number).u64(..);
        let mut rng = Rng::with_seed(scramble(scramble(seed).wrapping_add(index)));
        let orbits = self.symmetry.orbits();
        let (mut tries, mut second_best) = (0, None);
        loop {
            let puzzle = random_puzzle(&orbits, &mut rng);
            match self.fit(&puzzle.givens, second_best.is_none()) {
                Fit::Exact => return Ok(puzzle),
                Fit::Loose => second_best = Some(puzzle),
                Fit::No => {}
            }
            tries += 1;
            if let Some(puzzle) = second_best.filter(|_| tries >= CHOOSY_TRIES) {
                return Ok(puzzle);
            }
            if tries == MAX_TRIES || progress(tries).is_break() {
                let message = Message::new("design-too-rare").with("tries", tries);
                return Err(Error::new("too-rare", message)
                    .with_help_for(Shell::CommandLine, Message::new("design-too-rare-help")));
            }
        }
    }

    fn check(&self) -> Result<(), Error> {
        let Some(easiest) = self.needs.iter().map(|technique| technique.rating()).min() else {
            return Ok(());
        };
        let message = match self.difficulty {
            _ if self.needs == [Technique::Guess] => Message::new("design-needs-guess"),
            Some(asked) if easiest.difficulty() > asked => Message::new("design-needs-too-hard")
                .with("techniques", Arg::any(self.needs.iter().map(|technique| technique.id())))
                .with("least", easiest.difficulty().id())
                .with("asked", asked.id()),
            _ => return Ok(()),
        };
        Err(Error::new("bad-recipe", message))
    }

    fn fit(&self, givens: &Grid, loose_will_do: bool) -> Fit {
        let fit = match (self.need_of(givens), self.difficulty) {
            (Fit::No, _) => Fit::No,
            (_, Some(difficulty)) if is_of(difficulty, givens) => Fit::Exact,
            (Fit::Loose, None) if !loose_will_do => Fit::No,
            (fit, None) => fit,
            (_, Some(_)) => Fit::No,
        };
        if fit == Fit::No || self.is_shown(givens) { fit } else { Fit::No }
    }

    /// Climbs only as high as the techniques that are wanted, which is quick.
    fn need_of(&self, givens: &Grid) -> Fit {
        let ratings = self.needs.iter().map(|technique| technique.rating());
        let Some((lowest, highest)) = ratings.clone().min().zip(ratings.max()) else {
            return Fit::Exact;
        };
        let mut position = Position::new(givens);
        climb(&mut position, |easier| easier.rating() < lowest);
        let used = climb(&mut position, |other| other.rating() <= highest);
        match (used.iter().any(|technique| self.needs.contains(technique)), position.is_full()) {
            (false, _) => Fit::No,
            (true, false) => Fit::Loose,
            (true, true) => Fit::Exact,
        }
    }

    /// Whether the steps that the user is shown, which leave idle ones out, have the technique.
    fn is_shown(&self, givens: &Grid) -> bool {
        let has_it = |path: logic::Path| {
            path.steps().iter().any(|step| self.needs.contains(&step.technique()))
        };
        self.needs.is_empty() || Ladder::default().solve(givens).is_some_and(has_it)
    }
}

/// Tells the class without the slow techniques that an exact rating would take.
fn is_of(difficulty: Difficulty, givens: &Grid) -> bool {
    let limit = difficulty.min(Difficulty::Expert).max_rating();
    let found = logic::rate_up_to(givens, limit).map(logic::Rating::difficulty);
    found == Some(difficulty).filter(|&class| class != Difficulty::Diabolical)
}

/// Takes every step that these techniques offer, and returns those that were used.
fn climb(position: &mut Position, allowed: impl Fn(&Technique) -> bool) -> Vec<Technique> {
    let (ladder, mut used) = (Ladder::default().only(Technique::all().filter(allowed)), Vec::new());
    while let Some(step) = ladder.next_step(position) {
        used.push(step.technique());
        step.apply(position);
    }
    used
}
