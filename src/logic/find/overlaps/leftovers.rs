//! The law of leftovers, for jigsaws.
//!
//! Some lines, and as many regions, hold each digit equally often. Take away the cells that they
//! share, and what is left of the lines holds the same digits as what is left of the regions.

use std::cmp::Reverse;

use super::{area, somewhere_in, units};
use crate::board::{Candidate, CellSet, DigitSet, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{about, the, within_all};
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{Claim, MarkedSet, Marks, Proof, Rule, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// More cells than this on a side can hold nearly every digit.
const MOST_LEFT_OVER: usize = 6;

/// Some houses, and those of their cells that the other side lacks.
struct Side {
    houses: Vec<House>,
    cells: CellSet,
}

pub fn leftovers(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    for [lines, regions] in matches(position) {
        let side = |side: &Side| MarkedSet { cells: side.cells, digits: position.rules().digits() };
        let law = Message::new("step-leftovers")
            .with("lines", within_all(lines.houses.iter().copied()))
            .with("regions", within_all(regions.houses.iter().copied()))
            .with("inside", lines.cells)
            .with("outside", regions.cells);
        for (one, other) in [(&lines, &regions), (&regions, &lines)] {
            for (proof, reason) in
                lacking(position, one, other).into_iter().chain(copied(position, one, other))
            {
                let cells = lines.cells | regions.cells;
                let marks = Marks {
                    houses: lines.houses.clone(),
                    cells,
                    sets: vec![side(&lines), side(&regions)],
                    ..Marks::of(open(position, cells, DigitSet::ALL))
                };
                let argument = Argument::new(proof, marks, reason.with("law", law.clone()));
                found(Step::argued(position, technique, argument))?;
            }
        }
    }
    GO_ON
}

/// Lines that lie together, each with the regions that cover them best. Fewest leftovers first.
fn matches(position: &Position) -> Vec<[Side; 2]> {
    let rules = position.rules();
    let runs =
        (1..rules.size()).flat_map(|n| rules.rows().windows(n).chain(rules.columns().windows(n)));
    let sides = runs.map(|lines| {
        let band = area(lines);
        let mut regions = rules.regions().to_vec();
        regions.sort_by_key(|region| Reverse((region.cells() & band).len()));
        regions.truncate(lines.len());
        regions.sort_unstable();
        let cover = area(&regions);
        [
            Side { houses: lines.to_vec(), cells: band - cover },
            Side { houses: regions, cells: cover - band },
        ]
    });
    let mut sides: Vec<[Side; 2]> =
        sides.filter(|[lines, _]| (1..=MOST_LEFT_OVER).contains(&lines.cells.len())).collect();
    sides.sort_by_key(|[lines, _]| lines.cells.len());
    sides
}

/// What `one` cannot hold, `other` cannot either.
fn lacking(position: &Position, one: &Side, other: &Side) -> Option<(Proof, Message)> {
    let lacked = one.cells.iter().fold(DigitSet::ALL, |left, cell| left - position.possible(cell));
    let digits: DigitSet = open(position, other.cells, lacked).map(|target| target.digit).collect();
    let first = digits.first()?;
    let mut proof = Proof::default();
    for digit in digits {
        let targets = spread(position.places(digit) & other.cells, digit).collect();
        let rule =
            Rule::Count { needs: units(&one.houses, digit), limits: units(&other.houses, digit) };
        proof.infer(Claim::NoneOf(targets), rule, Vec::new());
    }
    let digits = if digits.len() == 1 { the(first).into() } else { Arg::any(digits) };
    Some((
        proof,
        Message::new("step-leftovers-lack").with("cells", one.cells).with("digits", digits),
    ))
}

/// A digit that stands in `one` must stand in `other` too.
fn copied(position: &Position, one: &Side, other: &Side) -> Vec<(Proof, Message)> {
    let copy = |cell| {
        let digit = position.grid().get(cell)?;
        if position.grid().digits_in(other.cells).contains(digit) {
            return None;
        }
        let places = position.places(digit) & other.cells;
        let needs = [units(&other.houses, digit), vec![Unit::Cell(cell)]].concat();
        let proof = somewhere_in(position, places, digit, [needs, units(&one.houses, digit)])?;
        let reason = about("step-leftovers-copy", Candidate::new(cell, digit));
        Some((proof, reason.with("places", Arg::any(places))))
    };
    one.cells.iter().filter_map(copy).collect()
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn the_cells_left_over_hold_the_same_digits() {
        // Regions a and b cover rows 1 and 2, but for r2c4; and r3c1 sticks out.
        let rules = Rules::of_regions("aabbabbcadccdddc".chars()).unwrap();
        assert!(finds(&rules, "r2c4=12", Technique::Leftovers, "r3c1-3"));
        assert!(finds(&rules, "r2c4!1", Technique::Leftovers, "r3c1=1"));
    }
}
