//! Almost locked sets: N cells of a house with N + 1 digits between them. If one digit is
//! taken away, the set holds all the others. Chains of sets are found with the other chains.

mod death_blossom;
mod sue_de_coq;

pub use death_blossom::death_blossom;
pub use sue_de_coq::sue_de_coq;

use super::study::{Spots, each, size};
use super::{Flow, Found, GO_ON, Study, chains};
use crate::board::{Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::argument::chain::{Chain, Strong, Via};
use crate::logic::argument::phrase::the;
use crate::logic::catalogue::Form;
use crate::logic::{Node, Technique, Unit};
use crate::wording::{Arg, Message};

/// An almost locked set.
#[derive(Clone, Copy)]
pub struct Als {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub size: u8,
    /// Whether it lies in an earlier house too, such as a box, and is listed there as well.
    pub is_repeat: bool,
}

impl Als {
    /// The places of `digit` in the set.
    #[inline]
    pub fn node(&self, position: &Position, digit: Digit) -> Node {
        Node { cells: self.cells & position.places(digit), digit }
    }

    /// The candidates for `digit` that see all its places in the set.
    #[inline]
    fn watchers(&self, position: &Position, digit: Digit) -> CellSet {
        position.places(digit) & position.common_peers(self.node(position, digit).cells)
    }

    /// The watchers of each of its digits.
    fn all_watchers(&self, position: &Position) -> [CellSet; 9] {
        let mut watchers = [CellSet::EMPTY; 9];
        self.digits
            .iter()
            .for_each(|digit| watchers[digit.index()] = self.watchers(position, digit));
        watchers
    }

    pub fn via(&self) -> Via {
        match self.cells.single() {
            Some(cell) => Via::Unit(Unit::Cell(cell)),
            None => Via::Set { house: self.house, cells: self.cells, digits: self.digits },
        }
    }

    /// If the set loses `from`, it holds `to`.
    fn link(&self, position: &Position, from: Digit, to: Digit) -> Strong {
        Strong { from: self.node(position, from), to: self.node(position, to), via: self.via() }
    }
}

/// Every set with `spare` digits more than its cells, by house. It is almost locked with one.
pub fn with_spare(position: &Position, spare: usize) -> Vec<Als> {
    let mut sets = Vec::with_capacity(512);
    let mut unions: [Spots; 512] = [0; 512];
    for house in position.houses() {
        let mut cells = [Cell::from_index(0); 9];
        let mut count = 0;
        for cell in house.cells() & position.empty_cells() {
            let digits = position.candidates(cell).bits();
            let (without, with) = unions[..2 << count].split_at_mut(1 << count);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | digits);
            cells[count] = cell;
            count += 1;
        }
        for (subset, &digits) in (0..1 << count).zip(&unions) {
            let members = size(subset);
            if size(digits) == members + spare {
                let cells: CellSet = each(subset).map(|index| cells[index]).collect();
                let is_repeat = position.common_houses(cells).next() != Some(house);
                let digits = DigitSet::from_bits(digits);
                sets.push(Als { house, cells, digits, size: members as u8, is_repeat });
            }
        }
    }
    sets
}

/// A set of `N` cells, and one cell {x, z} that sees all its x. With three cells it is a
/// WXYZ-wing. Sudoku Explainer has these, though not the general ALS-XZ.
pub fn wing<const N: u8>(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    let bivalue = study.bivalue_cells();
    let base = technique.rating_as(if N == 5 { Form::FiveCells } else { Form::Usual });
    for set in study.sets().iter().filter(|set| set.size == N && !set.is_repeat) {
        for x in set.digits {
            for cell in (set.watchers(position, x) & bivalue) - set.house.cells() {
                let Some(last) = Strong::in_cell(position, cell, x) else { continue };
                let z = last.to.digit;
                if !set.digits.contains(z) {
                    continue;
                }
                let watchers = set.watchers(position, z);
                if watchers.intersects(position.peers(cell).with(cell)) {
                    let chain = Chain(vec![set.link(position, z, x), last]);
                    chains::offer(position, &chain, technique, base, found)?;
                }
            }
        }
    }
    GO_ON
}

/// The loops of two sets that can share neither of two digits, the smallest first.
pub fn doubly_linked(study: &Study<'_>) -> Vec<Chain> {
    let position = study.position;
    let sets = study.sets().iter().filter(|set| !set.is_repeat);
    let sets: Vec<(&Als, [CellSet; 9])> =
        sets.map(|set| (set, set.all_watchers(position))).collect();
    let mut loops = Vec::new();
    for (index, (a, watchers)) in sets.iter().enumerate() {
        for (b, _) in &sets[index + 1..] {
            let shared = a.digits & b.digits;
            if size(shared.bits()) < 2 || a.house == b.house {
                continue;
            }
            let is_link =
                |&digit: &Digit| b.node(position, digit).cells.is_subset(watchers[digit.index()]);
            let mut links = shared.iter().filter(is_link);
            if let (Some(x), Some(z)) = (links.next(), links.next()) {
                loops.push((
                    a.size + b.size,
                    Chain(vec![a.link(position, z, x), b.link(position, x, z)]),
                ));
            }
        }
    }
    loops.sort_by_key(|pair| pair.0);
    loops.into_iter().map(|pair| pair.1).collect()
}

/// The sentence for a chain of just two sets, linked by x, that both end in z.
pub fn two_sets(position: &Position, chain: &Chain, key: &'static str) -> Option<Message> {
    let [first, second] = chain.0.as_slice() else { return None };
    let set_of = |link: &Strong| match link.via {
        Via::Set { cells, digits, .. } => Some((cells, digits)),
        Via::Unit(Unit::Cell(cell)) => Some((cell.into(), position.candidates(cell))),
        Via::Unit(_) => None,
    };
    let [(a, a_digits), (b, b_digits)] = [set_of(first)?, set_of(second)?];
    let set = |number: u8, cells: CellSet, digits| {
        Message::new("step-set").with("cells", cells).with("number", number).with("digits", digits)
    };
    let fits = first.to.digit == second.from.digit && first.from.digit == second.to.digit;
    fits.then(|| {
        Message::new(key)
            .with("a", set(1, a, a_digits))
            .with("b", set(2, b, b_digits))
            .with("places", first.to.cells | second.from.cells)
            .with("ends", Arg::any(first.from.cells | second.to.cells))
            .with("x", the(first.to.digit))
            .with("z", the(first.from.digit))
    })
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn a_set_that_loses_one_digit_holds_the_others() {
        assert!(finds(
            &Rules::CLASSIC,
            "r1c1=12 r1c2=23 r1c3=34 r5c1=14",
            Technique::WxyzWing,
            "r5c3-4"
        ));
        assert!(!finds(
            &Rules::CLASSIC,
            "r1c1=12 r1c2=23 r1c3=34 r5c1=14",
            Technique::WxyzWing,
            "r5c4-4"
        ));
    }
}
