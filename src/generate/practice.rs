//! Positions in which to practise finding a technique.

use fastrand::Rng;

use super::Symmetry;
use super::dig::{random_puzzle, shuffle, shuffled_digits};
use super::ground::Ground;
use crate::board::{Cell, Grid, Kind, Position, Rules};
use crate::logic::{self, Step, Technique};
use crate::wording::Message;

/// About a tenth of a second's work, in which all but the rare patterns turn up.
const TRIES: usize = 300;

/// Whether there are exercises on it: they are classic puzzles, and a guess has nothing to find.
pub(crate) fn has_practice(technique: Technique) -> bool {
    technique != Technique::Guess && Technique::all().any(|classic| classic == technique)
}

/// Exercise `number` on `technique`, counted from 0: a step, whose position is the one to show.
/// No easier basic step is left there.
pub(crate) fn practice(technique: Technique, number: u32) -> Option<Step> {
    if !has_practice(technique) {
        return None;
    }
    let mut rng = Rng::with_seed((technique as u64) << 32 | u64::from(number));
    let orbits = Symmetry::default().orbits(&Rules::CLASSIC);
    let fresh = (0..TRIES).find_map(|_| {
        let ground = Ground::random(Kind::default(), &Rules::CLASSIC, None, &mut rng)?;
        logic::first_use(
            technique,
            Position::new(&random_puzzle(&ground, &orbits, &mut rng).givens),
        )
    });
    fresh.or_else(|| {
        let example = logic::lesson(technique).example;
        logic::first_use(technique, disguised(example.position(), &mut rng)).or(Some(example))
    })
}

/// What to ask about the position of `answer`.
pub(crate) fn practice_question(answer: &Step) -> Message {
    let places = !answer.placements().is_empty();
    let key = if places { "lesson-practice-place" } else { "lesson-practice-remove" };
    Message::new(key).with("technique", answer.technique().message())
}

/// The same position with its digits renamed and its lines shuffled, which keeps every pattern.
fn disguised(position: &Position, rng: &mut Rng) -> Position {
    let (names, rows, columns) = (shuffled_digits(rng), shuffled_lines(rng), shuffled_lines(rng));
    let moved = |cell: Cell| Cell::at(rows[cell.row()], columns[cell.column()]);
    let renamed = |grid: &Grid| -> Grid {
        grid.digits().map(|(cell, digit)| (moved(cell), names[digit.index()])).collect()
    };
    let givens = position.grid().only(position.given_cells());
    let mut disguised = Position::with_entries(&renamed(&givens), &renamed(position.grid()));
    for cell in position.empty_cells() {
        let digits = position.candidates(cell).iter().map(|digit| names[digit.index()]);
        disguised.restrict(moved(cell), digits.collect());
    }
    disguised
}

/// A new place for each line, such that those of a box stay together.
fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    shuffle(&mut bands, rng);
    bands.iter_mut().for_each(|band| shuffle(band, rng));
    bands.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disguise_keeps_the_pattern_of_every_lesson() {
        let rng = &mut Rng::with_seed(1);
        for technique in Technique::all().filter(|&technique| technique != Technique::Guess) {
            let example = logic::lesson(technique).example;
            let step = logic::first_use(technique, disguised(example.position(), rng));
            assert!(step.is_some_and(|step| step.position() != example.position()), "{technique}");
        }
    }

    #[test]
    fn each_number_has_its_own_exercise() {
        let [first, again, second] = [0, 0, 1].map(|n| practice(Technique::XWing, n).unwrap());
        assert!(first == again && first.position() != second.position());
        assert_eq!(second.technique(), Technique::XWing);
        assert!(logic::all_singles(second.position()).is_empty());
    }
}
