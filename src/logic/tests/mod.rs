//! Tests of the solver as a whole. In a test build, a step that a finder offers and the
//! checker refuses is a panic, so every solve here also tests the finders.

mod cases;
mod corruption;
mod kinds;
mod paths;
mod sets;

use super::{Step, Technique, lesson};
use crate::board::{Grid, Position};

/// A file of the public puzzles beside the repository; or `None`, said aloud.
fn shared(file: &str) -> Option<String> {
    let path = crate::shared_data::shared(&format!("puzzles/{file}"))?;
    Some(std::fs::read_to_string(path).unwrap())
}

fn givens_of(position: &Position) -> Grid {
    position.grid().only(position.given_cells())
}

/// The puzzle of a lesson's example.
fn puzzle_for(technique: Technique) -> Grid {
    givens_of(lesson(technique).example.position())
}

fn is_true_to(step: &Step, solution: &Grid) -> bool {
    step.placements().iter().all(|placed| solution.get(placed.cell) == Some(placed.digit))
        && step.eliminations().iter().all(|gone| solution.get(gone.cell) != Some(gone.digit))
}

/// Replays `steps` from `position`, has each one checked, and returns where they end.
fn replay(mut position: Position, steps: &[Step], unique: bool) -> Position {
    for step in steps {
        assert_eq!(step.position(), &position);
        if step.guess().is_none() {
            assert_eq!(step.verify(&position, unique), Ok(()), "{step:?}");
        }
        step.apply(&mut position);
    }
    position
}
