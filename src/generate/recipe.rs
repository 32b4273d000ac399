//! What kind of puzzle is wanted, and the search for one.

use std::ops::{ControlFlow, RangeInclusive};

use fastrand::Rng;

use super::dig::{eased, emptiest_house, generous_puzzle, random_puzzle, topped_up};
use super::ground::Ground;
use super::{Puzzle, Symmetry, limits};
use crate::Error;
use crate::board::{CellSet, Grid, Kind, Position, Rules};
use crate::error::Shell;
use crate::logic::{self, Difficulty, Ladder, Rating, Technique};
use crate::wording::{Arg, Message};

/// About a minute's work, after which a wish is taken to be too rare.
const MAX_TRIES: u64 = 200_000;
/// About a second's work, after which a puzzle may need something harder as well.
const CHOOSY_TRIES: u64 = 5_000;
/// A try at another kind takes about as long as this many at a classic puzzle.
const OTHER_KINDS_COST: u64 = 40;

/// What a new puzzle must be like. By default, any that has one solution and no spare given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    difficulty: Option<Difficulty>,
    kind: Kind,
    /// By default 9.
    size: Option<usize>,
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

    /// Puzzles of another kind or size. [`Recipe::make`] would lose their rules, so this is
    /// for [`Recipe::make_with_progress`].
    #[must_use]
    pub(crate) fn kind(self, kind: Kind, size: Option<usize>) -> Self {
        Self { kind, size: size.filter(|&size| size != 9), ..self }
    }

    fn is_classic(&self) -> bool {
        self.kind == Kind::default() && self.size.is_none()
    }

    fn plain_rules(&self) -> Result<Rules, Error> {
        Ground::plain_rules(self.kind, self.size.unwrap_or(9))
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
            .map(|(puzzle, _)| puzzle)
    }

    /// Like [`Recipe::make`], telling `progress` of each puzzle that was tried in vain.
    /// It may end the search.
    pub(crate) fn make_with_progress(
        &self,
        seed: u64,
        index: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(Puzzle, Rules), Error> {
        self.check()?;
        let scramble = |number| Rng::with_seed(number).u64(..);
        let mut rng = Rng::with_seed(scramble(scramble(seed).wrapping_add(index)));
        let plain = self.plain_rules()?;
        let orbits = self.symmetry.orbits(&plain);
        let cost = if self.is_classic() { 1 } else { OTHER_KINDS_COST };
        let (mut tries, mut second_best) = (0, None);
        loop {
            if let Some(ground) = Ground::random(self.kind, &plain, self.difficulty, &mut rng) {
                self.check_needs_under(ground.searcher.rules())?;
                let (puzzle, rules) =
                    (self.attempt(&ground, &orbits, &mut rng), ground.searcher.rules());
                if self.allows(puzzle.givens.filled().len()) {
                    match self.fit(&Position::under(rules, &puzzle.givens), second_best.is_none()) {
                        Fit::Exact => return Ok((puzzle, rules.clone())),
                        Fit::Loose => second_best = Some((puzzle, rules.clone())),
                        Fit::No => {}
                    }
                }
            }
            tries += 1;
            if let Some(made) = second_best.take_if(|_| tries * cost >= CHOOSY_TRIES) {
                return Ok(made);
            }
            if tries * cost >= MAX_TRIES || progress(tries).is_break() {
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
    fn attempt(&self, ground: &Ground, orbits: &[CellSet], rng: &mut Rng) -> Puzzle {
        let rules = ground.searcher.rules();
        let start = |givens: &Grid| Position::under(rules, givens);
        let Some(wanted) = &self.givens_count else {
            let puzzle = random_puzzle(ground, orbits, rng);
            // With no given to spare, the other kinds are next to never easy.
            if self.difficulty == Some(Difficulty::Easy) && !self.is_classic() {
                return eased(puzzle, orbits, rng, |givens| {
                    !has_bare_house(&start(givens)) && is_of(Difficulty::Easy, &start(givens))
                });
            }
            return puzzle;
        };
        let most = (*wanted.end()).min(rules.cells().len() - 1);
        let count = rng.u32(*wanted.start() as u32..=most as u32) as usize;
        if self.easiest_rating().difficulty() == Difficulty::Easy {
            return generous_puzzle(ground, orbits, count, rng);
        }
        // Nearly all puzzles with many givens are easy. So a hard one is found first, and then
        // given the digits that do not help with its hard part.
        let is_fit = |givens: &Grid| self.fit(&start(givens), true) != Fit::No;
        let puzzle = random_puzzle(ground, orbits, rng);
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
        let plain = self.plain_rules()?;
        self.check_needs()?;
        let easiest = self.easiest_rating();
        let of_ratings = self.ratings.as_ref().and_then(|ratings| {
            let of_class = self.difficulty.map_or(Rating::MAX, Difficulty::max_rating);
            if easiest > of_class.min(*ratings.end()) {
                let message = Message::new("design-ratings-too-low");
                return Some(message.with("least", easiest.to_string()));
            }
            limits::against_ratings(ratings).filter(|_| self.is_classic())
        });
        let of_count = || {
            let count = self.givens_count.as_ref()?;
            if !self.is_classic() {
                let fewest = if self.kind.killer { 0 } else { plain.fewest_givens() };
                return limits::against_count_under(
                    &plain,
                    fewest,
                    count,
                    self.symmetry,
                    easiest.difficulty(),
                );
            }
            limits::against_count(count, self.symmetry, easiest.difficulty())
        };
        let has_givens = self.givens_count.is_some() || self.difficulty == Some(Difficulty::Easy);
        let of_symmetry = (self.kind.killer && !has_givens && self.symmetry != Symmetry::None)
            .then(|| Message::new("kinds-killer-symmetry"));
        let is_plain_four = self.kind == Kind::default() && self.size == Some(4);
        let of_size = (is_plain_four && easiest.difficulty() > Difficulty::Easy)
            .then(|| Message::new("kinds-only-easy"));
        of_size
            .or(of_ratings)
            .or_else(of_count)
            .or(of_symmetry)
            .map_or(Ok(()), |why| Err(Error::new("bad-recipe", why)))
    }

    fn check_needs_under(&self, rules: &Rules) -> Result<(), Error> {
        if self.needs.is_empty() || self.needs.iter().any(|technique| technique.suits(rules)) {
            return Ok(());
        }
        let techniques = Arg::any(self.needs.iter().map(|technique| technique.id()));
        let message = Message::new("kinds-never-needs").with("techniques", techniques);
        Err(Error::new("bad-recipe", message.with("kind", rules.title()))
            .with_help_for(Shell::CommandLine, Message::new("kinds-never-needs-help")))
    }

    fn check_needs(&self) -> Result<(), Error> {
        let Some(easiest) = self.needs.iter().map(|technique| technique.rating()).min() else {
            return Ok(());
        };
        let names = Arg::any(self.needs.iter().map(|technique| technique.id()));
        let message = match self.difficulty {
            _ if !self.needs.iter().any(|technique| technique.suits_kind(self.kind)) => {
                Message::new("design-needs-other-kind").with("techniques", names)
            }
            _ if self.needs == [Technique::Guess] => Message::new("design-needs-guess"),
            Some(asked) if easiest.difficulty() > asked => Message::new("design-needs-too-hard")
                .with("techniques", names)
                .with("least", easiest.difficulty().id())
                .with("asked", asked.id()),
            _ => return Ok(()),
        };
        Err(Error::new("bad-recipe", message))
    }

    fn fit(&self, start: &Position, loose_will_do: bool) -> Fit {
        if self.difficulty == Some(Difficulty::Easy) && self.is_classic() && has_bare_house(start) {
            return Fit::No;
        }
        let mut class = self.difficulty;
        if let Some(ratings) = &self.ratings {
            match logic::rate_up_to(start, *ratings.end()).filter(|it| ratings.contains(it)) {
                Some(rating) => class = Some(rating.difficulty()),
                None => return Fit::No,
            }
        }
        let fit = match (self.need_of(start), self.difficulty) {
            (Fit::No, _) => Fit::No,
            (_, Some(difficulty)) if is_of(difficulty, start) => Fit::Exact,
            (Fit::Loose, None) if !loose_will_do => Fit::No,
            (fit, None) => fit,
            (_, Some(_)) => Fit::No,
        };
        if fit == Fit::No || self.is_shown(start, class) { fit } else { Fit::No }
    }

    /// Climbs only as high as the techniques that are wanted, which is quick.
    fn need_of(&self, start: &Position) -> Fit {
        let ratings = self.needs.iter().map(|technique| technique.rating());
        let Some((lowest, highest)) = ratings.clone().min().zip(ratings.max()) else {
            return Fit::Exact;
        };
        let mut position = start.clone();
        climb(&mut position, |easier| easier.rating() < lowest);
        let used = climb(&mut position, |other| other.rating() <= highest);
        match (used.iter().any(|technique| self.needs.contains(technique)), position.is_full()) {
            (false, _) => Fit::No,
            (true, false) => Fit::Loose,
            (true, true) => Fit::Exact,
        }
    }

    /// Whether the steps that the user is shown, which leave idle ones out, have the technique,
    /// and a hardest one of the `class`.
    fn is_shown(&self, start: &Position, class: Option<Difficulty>) -> bool {
        let has_it = |path: logic::Path| {
            let shown = path.hardest().map(|hardest| hardest.rating.difficulty());
            let is_needed = |step: &logic::Step| self.needs.contains(&step.technique());
            (self.needs.is_empty() || path.steps().iter().any(is_needed))
                && (class.is_none() || class == shown)
        };
        (self.needs.is_empty() && class.is_none())
            || Ladder::default().solve_from(start, &mut logic::unwatched).is_some_and(has_it)
    }
}

/// A row, column or box with no clue in it is no start for a beginner.
fn has_bare_house(start: &Position) -> bool {
    start.rules().cages().is_empty() && emptiest_house(start.rules(), start.given_cells()) == 0
}

/// Tells the class without the slow techniques that an exact rating would take.
fn is_of(difficulty: Difficulty, start: &Position) -> bool {
    let limit = difficulty.min(Difficulty::Expert).max_rating();
    let found = logic::rate_up_to(start, limit).map(logic::Rating::difficulty);
    found == Some(difficulty).filter(|&class| class != Difficulty::Diabolical)
}

/// Takes every step that these techniques offer, and returns those that were used.
fn climb(position: &mut Position, allowed: impl Fn(&Technique) -> bool) -> Vec<Technique> {
    let (ladder, mut used) =
        (Ladder::default().only(Technique::of_all_kinds().filter(allowed)), Vec::new());
    while let Some(step) = ladder.next_step(position) {
        used.push(step.technique());
        step.apply(position);
    }
    used
}
