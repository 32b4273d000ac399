//! New puzzles. One seed gives the same series in every shell.

use std::ops::ControlFlow;

use serde::Serialize;

use crate::Error;
use crate::app::call::{Call, Reply};
use crate::board::Grid;
use crate::generate::{Puzzle, Recipe, Symmetry};
use crate::logic::{self, Difficulty, Rating, Technique};
use crate::report::SCHEMA;

/// Seeds that we choose stay below this, so that JavaScript reads them exactly.
const SEED_RANGE: u64 = 1 << 53;
/// What stands for the input in JSON.
pub(crate) const SOURCE: &str = "generate";

/// What the user asks of new puzzles.
#[derive(Debug, Default)]
pub(crate) struct Wishes {
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) symmetry: Symmetry,
    pub(crate) needs: Vec<Technique>,
    pub(crate) seed: Option<u64>,
}

/// An endless series of puzzles, of which any one can be made alone.
pub(crate) struct Series {
    recipe: Recipe,
    difficulty: Option<Difficulty>,
    seed: u64,
}

/// A new puzzle, and its JSON.
#[derive(Serialize)]
pub(crate) struct Made {
    schema: u32,
    source: &'static str,
    seed: u64,
    number: u64,
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
    rating: Option<Rating>,
    pub(crate) difficulty: Option<Difficulty>,
}

impl Series {
    pub(crate) fn new(Wishes { difficulty, symmetry, needs, seed }: Wishes) -> Self {
        let recipe = Recipe::default().difficulty(difficulty).symmetry(symmetry).needs(needs);
        Self { recipe, difficulty, seed: seed.unwrap_or_else(|| fastrand::u64(..SEED_RANGE)) }
    }

    /// The puzzle at `index`, counted from 0. It is `rated` only on request, since a rating can
    /// take longer than the making.
    pub(crate) fn make(
        &self,
        index: u64,
        rated: bool,
        mut go_on: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Made, Error> {
        let Puzzle { givens, solution } =
            self.recipe.make_with_progress(self.seed, index, |_| go_on())?;
        let rating = rated.then(|| logic::rate(&givens)).flatten();
        let difficulty = rating.map(Rating::difficulty).or(self.difficulty);
        let (schema, source, seed, number) = (SCHEMA, SOURCE, self.seed, index + 1);
        Ok(Made { schema, source, seed, number, givens, solution, rating, difficulty })
    }
}

pub(super) fn puzzle(call: &Call) -> Result<Reply, Error> {
    let options = &call.options;
    let (difficulty, seed) = (options.difficulty, options.seed);
    let symmetry = options.symmetry.unwrap_or_default();
    let series = Series::new(Wishes { difficulty, symmetry, seed, ..Wishes::default() });
    Reply::json(series.make(0, true, || call.stop.flow())?)
}
