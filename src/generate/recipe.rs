//! What kind of puzzle is wanted, and the search for one.

use std::ops::{ControlFlow, RangeInclusive};

use fastrand::Rng;

use super::dig::{emptiest_house, generous_puzzle, random_puzzle, topped_up};
use super::{Puzzle, Symmetry, limits};
use crate::Error;
use crate::board::{CellSet, Grid, Position};
use crate::error::Shell;
use crate::logic::{self, Difficulty, Ladder, Rating, Technique};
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
    ratings: Option<RangeInclusive<Rating>>,
    givens_count: Option<RangeInclusive<usize>>,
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

    /// Only puzzles that [`logic::rate`] rates within this range.
    #[must_use]
    pub fn ratings(self, ratings: impl Into<Option<RangeInclusive<Rating>>>) -> Self {
        Self { ratings: ratings.into(), ..self }
    }

    /// Only puzzles with this many givens, of which some may then be spare.
    #[must_use]
    pub fn givens_count(self, count: impl Into<Option<RangeInclusive<usize>>>) -> Self {
        Self { givens_count: count.into(), ..self }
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
            let puzzle = self.attempt(&orbits, &mut rng);
            let is_counted = self.allows(puzzle.givens.filled().len());
            match if is_counted { self.fit(&puzzle.givens, second_best.is_none()) } else { Fit::No }
            {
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

    fn allows(&self, count: usize) -> bool {
        self.givens_count.as_ref().is_none_or(|wanted| wanted.contains(&count))
    }

    /// A random puzzle, which is steered towards the number of givens that is wanted.
    fn attempt(&self, orbits: &[CellSet], rng: &mut Rng) -> Puzzle {
        let Some(wanted) = &self.givens_count else { return random_puzzle(orbits, rng) };
        let most = (*wanted.end()).min(CellSet::ALL.len() - 1);
        let count = rng.u32(*wanted.start() as u32..=most as u32) as usize;
        if self.easiest_rating().difficulty() == Difficulty::Easy {
            return generous_puzzle(orbits, count, rng);
        }
        // Nearly all puzzles with many givens are easy. So a hard one is found first, and then
        // given the digits that do not help with its hard part.
        let is_fit = |givens: &Grid| self.fit(givens, true) != Fit::No;
        let puzzle = random_puzzle(orbits, rng);
        if puzzle.givens.filled().len() < count && is_fit(&puzzle.givens) {
            return topped_up(puzzle, orbits, count, rng, is_fit);
        }
        puzzle
    }

    /// No puzzle that fits is rated below this.
    fn easiest_rating(&self) -> Rating {
        let below = Difficulty::ALL.into_iter().rfind(|&class| Some(class) < self.difficulty);
        let of_class = below.map(|class| Rating::from_tenths(class.max_rating().tenths() + 1));
        let of_range = self.ratings.as_ref().map(|ratings| *ratings.start());
        let of_needs = self.needs.iter().map(|technique| technique.rating()).min();
        of_class.max(of_range).max(of_needs).unwrap_or(Rating::MIN)
    }

    /// Fails if the wishes are known to be beyond any search.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.check_needs()?;
        let easiest = self.easiest_rating();
        let of_ratings = self.ratings.as_ref().and_then(|ratings| {
            let of_class = self.difficulty.map_or(Rating::MAX, Difficulty::max_rating);
            if easiest > of_class.min(*ratings.end()) {
                let message = Message::new("design-ratings-too-low");
                return Some(message.with("least", easiest.to_string()));
            }
            limits::against_ratings(ratings)
        });
        let of_count = || {
            let count = self.givens_count.as_ref()?;
            limits::against_count(count, self.symmetry, easiest.difficulty())
        };
        of_ratings.or_else(of_count).map_or(Ok(()), |why| Err(Error::new("bad-recipe", why)))
    }

    fn check_needs(&self) -> Result<(), Error> {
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
        // An empty row is no start for a beginner.
        if self.difficulty == Some(Difficulty::Easy) && emptiest_house(givens.filled()) == 0 {
            return Fit::No;
        }
        if let Some(ratings) = &self.ratings
            && logic::rate_up_to(&Position::new(givens), *ratings.end())
                .is_none_or(|it| it < *ratings.start())
        {
            return Fit::No;
        }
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
    let found = logic::rate_up_to(&Position::new(givens), limit).map(logic::Rating::difficulty);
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
