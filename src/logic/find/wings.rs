//! XY-, XYZ- and W-wings: two cells of two candidates, one of which must take the digit
//! that they share. The WXYZ-wing is with the almost locked sets.

use super::study::size;
use super::{Flow, Found, GO_ON, Study};
use crate::board::{Cell, Digit, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::chain::{Chain, Strong};
use crate::logic::argument::phrase::{the, within};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{Claim, Link, Marks, Node, Proof, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// A pivot cell, and two cells that see it: {x, z} and {y, z}.
struct Wing {
    pivot: Cell,
    arms: [(Cell, Digit); 2],
    z: Digit,
}

/// Visits the wings whose pivot has x and y, and z too if it has three candidates.
fn each_wing(study: &Study<'_>, pivot_size: usize, mut visit: impl FnMut(Wing) -> Flow) -> Flow {
    let position = study.position;
    let bivalue = study.bivalue_cells();
    for pivot in position.empty_cells() {
        let digits = position.candidates(pivot);
        if size(digits.bits()) != pivot_size {
            continue;
        }
        let mut others = (bivalue & position.peers(pivot)).iter();
        while let Some(first) = others.next() {
            for second in others.clone() {
                let [a, b] = [first, second].map(|cell| position.candidates(cell));
                let (Some(z), Some(x), Some(y)) =
                    ((a & b).single(), (a - b).single(), (b - a).single())
                else {
                    continue;
                };
                if digits.without(z) == a ^ b {
                    visit(Wing { pivot, arms: [(first, x), (second, y)], z })?;
                }
            }
        }
    }
    GO_ON
}

impl Wing {
    fn reason(&self, position: &Position, key: &'static str) -> Message {
        let [(first, x), (second, y)] = self.arms;
        let message = Message::new(key).with("pivot", self.pivot).with("z", self.z);
        let message = message.with("digits", Arg::any(position.candidates(self.pivot)));
        message.with("first", first).with("x", x).with("second", second).with("y", y)
    }
}

/// The pivot is x or y, and either makes one of the arms z.
pub fn xy(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let step = |wing: Wing| {
        let [(first, x), (second, y)] = wing.arms;
        (position.places(wing.z) & position.peers(first) & position.peers(second)).first()?;
        let links = [(first, wing.z), (wing.pivot, x), (second, y)];
        let links = links.iter().map(|&(cell, digit)| Strong::in_cell(position, cell, digit));
        let chain = Chain(links.collect::<Option<_>>()?);
        Some(Step::argued(
            position,
            technique,
            chain.argument(position, wing.reason(position, "step-xy-wing"))?,
        ))
    };
    each_wing(study, 2, |wing| step(wing).map_or(GO_ON, &mut *found))
}

/// The pivot may also be z itself, so a target must see all three cells.
pub fn xyz(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let step = |wing: Wing| {
        let Wing { pivot, arms, z } = wing;
        let cells = [pivot, arms[0].0, arms[1].0].into_iter().collect();
        let targets = position.places(z) & position.common_peers(cells);
        targets.first()?;
        let limit = |(arm, digit): (Cell, Digit)| {
            Some(Unit::Digit(
                position.common_houses([arm, pivot].into_iter().collect()).next()?,
                digit,
            ))
        };
        let limits = vec![limit(arms[0])?, limit(arms[1])?];
        let needs = cells.iter().map(Unit::Cell).collect();
        let mut proof = Proof::counting(Claim::OneOf(spread(cells, z).collect()), needs, limits);
        proof.clash(spread(targets, z).collect(), vec![0]);
        let mut marks = Marks::of(open(position, cells, position.candidates(pivot)));
        for (arm, digit) in arms {
            let [cause, from, to] = [(pivot, digit), (arm, digit), (arm, z)]
                .map(|(cell, digit)| Node { cells: cell.into(), digit });
            marks.links.extend([
                Link { from: cause, to: from, strong: false },
                Link { from, to, strong: true },
            ]);
        }
        let argument = Argument::new(proof, marks, wing.reason(position, "step-xyz-wing"));
        Some(Step::argued(position, technique, argument.leaving(z, cells)))
    };
    each_wing(study, 3, |wing| step(wing).map_or(GO_ON, &mut *found))
}

/// Two cells {x, z} cannot both be x, for that would leave some house without one.
pub fn w(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let bivalue = study.bivalue_cells();
    for bridge in study.house_links().iter().filter(|link| !link.is_grouped()) {
        let pool =
            (bivalue & position.places(bridge.from.digit)) - bridge.from.cells - bridge.to.cells;
        for first in pool & position.common_peers(bridge.from.cells) {
            for second in (pool & position.common_peers(bridge.to.cells)).without(first) {
                if position.candidates(first) == position.candidates(second) {
                    w_step(position, first, bridge, second).map_or(GO_ON, &mut *found)?;
                }
            }
        }
    }
    GO_ON
}

fn w_step(position: &Position, first: Cell, bridge: &Strong, second: Cell) -> Option<Step> {
    let x = bridge.from.digit;
    let last = Strong::in_cell(position, second, x)?;
    let z = last.to.digit;
    (position.places(z) & position.peers(first) & position.peers(second)).first()?;
    let reason = Message::new("step-w-wing")
        .with("first", first)
        .with("second", second)
        .with("digits", Arg::any(position.candidates(first)))
        .with("x", x)
        .with("z", z)
        .with("digit", the(x))
        .with("house", within(bridge.house()?))
        .with("places", bridge.from.cells | bridge.to.cells);
    let chain = Chain(vec![Strong::in_cell(position, first, z)?, *bridge, last]);
    Some(Step::argued(position, Technique::WWing, chain.argument(position, reason)?))
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn a_wing_clears_what_sees_both_its_ends() {
        assert!(finds(&Rules::CLASSIC, "r1c1=12 r1c5=13 r5c1=23", Technique::XyWing, "r5c5-3"));
        assert!(finds(
            &Rules::CLASSIC.with_diagonals(),
            "r1c1=12 r5c5=13 r1c4=23",
            Technique::XyWing,
            "r1c9-3"
        ));
        assert!(finds(&Rules::CLASSIC, "r1c1=123 r1c5=13 r2c2=23", Technique::XyzWing, "r1c3-3"));
        assert!(finds(
            &Rules::CLASSIC,
            "r1c1=12 r5c5=12 1@row9=r9c1,r9c5",
            Technique::WWing,
            "r1c5-2"
        ));
    }
}
