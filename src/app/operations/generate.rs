//! New puzzles. One seed gives the same series in every shell.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::Error;
use crate::app::call::{Call, Reply};
use crate::app::ranges::{GivensCount, Hardness};
use crate::board::{Kind, Rules, Sheet, SizedGrid};
use crate::generate::{Puzzle, Recipe, Symmetry};
use crate::logic::{self, Difficulty, Rating, Technique};
use crate::report::schema_of;

/// Seeds that we choose stay below this, so that JavaScript reads them exactly.
const SEED_RANGE: u64 = 1 << 53;
/// What stands for the input in JSON.
pub(crate) const SOURCE: &str = "generate";

/// What the user asks of new puzzles.
#[derive(Debug, Default)]
pub(crate) struct Wishes {
    /// How many there will be, so that a range of classes can be spread over them.
    pub(crate) number: u64,
    pub(crate) hardness: Option<Hardness>,
    pub(crate) givens_count: Option<GivensCount>,
    pub(crate) kind: Kind,
    pub(crate) size: Option<usize>,
    pub(crate) symmetry: Symmetry,
    pub(crate) needs: Vec<Technique>,
    pub(crate) seed: Option<u64>,
}

/// An endless series of puzzles, of which any one can be made alone.
pub(crate) struct Series {
    /// A recipe for each class that the series runs through. Never empty.
    stages: Vec<(Recipe, Option<Difficulty>)>,
    number: u64,
    seed: u64,
}

/// A new puzzle, and its JSON.
#[derive(Serialize)]
pub(crate) struct Made {
    schema: u32,
    source: &'static str,
    seed: u64,
    number: u64,
    #[serde(skip_serializing_if = "Rules::is_classic")]
    pub(crate) rules: Rules,
    pub(crate) givens: SizedGrid,
    pub(crate) solution: SizedGrid,
    rating: Option<Rating>,
    pub(crate) difficulty: Option<Difficulty>,
}

impl Made {
    pub(crate) fn sheet(&self) -> Sheet {
        Sheet::under(&self.rules, self.givens.grid)
    }
}

impl Series {
    pub(crate) fn new(wishes: Wishes) -> Self {
        let Wishes { number, hardness, givens_count, kind, size, symmetry, needs, seed } = wishes;
        let count = givens_count.map(|count| count.0);
        let recipe =
            Recipe::default().kind(kind, size).symmetry(symmetry).needs(needs).givens_count(count);
        let stages = match hardness {
            Some(Hardness::Classes(classes)) => {
                let classes = Difficulty::ALL.into_iter().filter(|class| classes.contains(class));
                classes.map(|class| (recipe.clone().difficulty(class), Some(class))).collect()
            }
            Some(Hardness::Ratings(ratings)) => vec![(recipe.ratings(ratings), None)],
            None => vec![(recipe, None)],
        };
        Self { stages, number, seed: seed.unwrap_or_else(|| fastrand::u64(..SEED_RANGE)) }
    }

    /// Each stage has an equal share of the series, and even a short one ends at the last.
    fn stage_of(&self, index: u64) -> &(Recipe, Option<Difficulty>) {
        let [index, number, stages] =
            [index, self.number, self.stages.len() as u64].map(u128::from);
        let stage = match number {
            0 | 1 => 0,
            _ if number < stages => index * (stages - 1) / (number - 1),
            _ => index * stages / number,
        };
        &self.stages[stage.min(stages - 1) as usize]
    }

    /// The puzzle at `index`, counted from 0. It is `rated` only on request, since a rating can
    /// take longer than the making.
    pub(crate) fn make(
        &self,
        index: u64,
        rated: bool,
        mut go_on: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Made, Error> {
        if index == 0 {
            self.stages.iter().try_for_each(|(recipe, _)| recipe.check())?;
        }
        let (recipe, class) = self.stage_of(index);
        let (Puzzle { givens, solution }, rules) =
            recipe.make_with_progress(self.seed, index, |_| go_on())?;
        let rating = rated.then(|| logic::rate_under(&rules, &givens)).flatten();
        let difficulty = rating.map(Rating::difficulty).or(*class);
        let (schema, source, seed, number) = (schema_of(&rules), SOURCE, self.seed, index + 1);
        let [givens, solution] = [givens, solution].map(|grid| SizedGrid::new(&rules, grid));
        Ok(Made { schema, source, seed, number, rules, givens, solution, rating, difficulty })
    }
}

pub(super) fn puzzle(call: &Call) -> Result<Reply, Error> {
    let options = &call.options;
    let series = Series::new(Wishes {
        hardness: options.difficulty.clone(),
        givens_count: options.givens_count.clone(),
        symmetry: options.symmetry.unwrap_or_default(),
        kind: options.rules.unwrap_or_default(),
        size: options.size,
        seed: options.seed,
        ..Wishes::default()
    });
    Reply::json(series.make(0, true, || call.stop.flow())?)
}
