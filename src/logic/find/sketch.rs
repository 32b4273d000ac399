//! Small positions for the tests beside the finders: an empty grid, and just the pattern.

use std::ops::ControlFlow;

use super::{RUNGS, Study};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, Position, Rules};
use crate::logic::{Step, Technique};

/// A position, written as words:
///
/// - `r1c1!5`: a given.
/// - `r1c1=12`: a cell's only candidates.
/// - `5@row1=r1c1,r1c5`: a digit's only places in a house.
pub fn sketch(rules: &Rules, words: &str) -> Position {
    let digit = |text: &str| Digit::new(text.parse().unwrap()).unwrap();
    let givens = words.split(' ').filter_map(|word| word.split_once('!'));
    let givens: Grid = givens.map(|(cell, given)| (cell.parse().unwrap(), digit(given))).collect();
    let mut position = Position::under(rules, &givens);
    for (subject, left) in words.split(' ').filter_map(|word| word.split_once('=')) {
        let Some((confined, name)) = subject.split_once('@') else {
            position.restrict(subject.parse().unwrap(), left.parse().unwrap());
            continue;
        };
        let house =
            rules.houses().iter().find(|h| format!("{}{}", h.shape().id(), h.number()) == name);
        for cell in house.unwrap().cells() - cells(left) {
            position.eliminate(Candidate::new(cell, digit(confined)));
        }
    }
    position
}

fn cells(list: &str) -> CellSet {
    list.split(',').map(|name| name.parse::<Cell>().unwrap()).collect()
}

/// A classic grid with cages, written as `5:r1c1,r1c2 6:r1c3,r1c4`.
pub fn killer(cages: &str) -> Rules {
    let cages = cages.split(' ').filter_map(|cage| cage.split_once(':'));
    Rules::CLASSIC.with_cages(cages.map(|(sum, list)| (sum.parse().unwrap(), cells(list)))).unwrap()
}

/// A step of `technique` that has `effect`: `r1c2=3` written, or `r1c2-3` ruled out. Every step
/// that is met on the way must pass the checker.
pub fn find(position: &Position, technique: Technique, effect: &str) -> Option<Step> {
    let (study, mut first) = (Study::new(position), None);
    for rung in RUNGS.iter().filter(|rung| rung.techniques.contains(&technique)) {
        rung.each_step(&study, &mut |step| {
            assert_eq!(step.verify(position, true), Ok(()), "{step:?}");
            let removed =
                step.eliminations().iter().map(|gone| format!("{}-{}", gone.cell, gone.digit));
            let mut effects = step.placements().iter().map(Candidate::to_string).chain(removed);
            if step.technique() != technique || !effects.any(|other| other == effect) {
                return ControlFlow::Continue(());
            }
            first = Some(step);
            ControlFlow::Break(())
        });
    }
    first
}

/// Whether `technique` has `effect` in a sketch.
pub fn finds(rules: &Rules, words: &str, technique: Technique, effect: &str) -> bool {
    find(&sketch(rules, words), technique, effect).is_some()
}
