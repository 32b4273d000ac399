//! What follows from one of a pattern's guardians being true.

use super::Deadly;
use crate::board::{Candidate, Cell, Digit, DigitSet, House, Position};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{about, the, within, within_all};
use crate::logic::find::study::size;
use crate::logic::find::subsets::choose;
use crate::logic::find::{Flow, GO_ON, Study};
use crate::logic::proof::unit::{open, spread};
use crate::logic::{Claim, MarkedSet, Marks, Proof, Rule, Unit};
use crate::wording::{Arg, Message};

/// Takes an argument, and the tenths that it adds to the pattern's rating.
type Offer<'a> = &'a mut dyn FnMut(Argument, u8) -> Flow;

impl Deadly {
    /// The proof that one of the guardians is true.
    fn guarded(&self, position: &Position) -> Proof {
        let mut proof = Proof::default();
        let rule = Rule::Unique { pairs: self.pairs.clone() };
        proof.infer(Claim::OneOf(self.guardians(position)), rule, Vec::new());
        proof
    }

    fn argument(
        &self,
        position: &Position,
        proof: Proof,
        houses: Vec<House>,
        then: Message,
    ) -> Argument {
        let is_grave = self.cells == position.empty_cells();
        let cells = if is_grave { self.roof } else { self.cells };
        let mut marks = Marks { houses, cells, ..Marks::of(open(position, cells, DigitSet::ALL)) };
        if !is_grave {
            marks.sets.push(MarkedSet { cells, digits: self.pairs[0].1 });
        }
        Argument::new(proof, marks, then.with("pattern", self.message().with("roof", self.roof)))
    }
}

/// Type 1: all the guardians are in one cell.
pub fn one_cell(study: &Study<'_>, pattern: &Deadly, offer: Offer<'_>) -> Flow {
    let position = study.position;
    let Some(cell) = pattern.roof.single() else { return GO_ON };
    let targets: Vec<Candidate> = open(position, pattern.roof, pattern.pair(cell)).collect();
    if targets.is_empty() {
        return GO_ON;
    }
    let mut proof = pattern.guarded(position);
    proof.clash(targets, vec![0]);
    let then = Message::new("step-guardian-cell")
        .with("cell", cell)
        .with("extras", Arg::any(pattern.extras));
    offer(pattern.argument(position, proof, Vec::new(), then), 0)
}

/// Types 2 and 5: all the guardians are one digit.
pub fn one_digit(study: &Study<'_>, pattern: &Deadly, offer: Offer<'_>) -> Flow {
    let position = study.position;
    let Some(digit) = pattern.extras.single() else { return GO_ON };
    let targets = position.places(digit) & position.common_peers(pattern.roof);
    if pattern.roof.len() < 2 || targets.is_empty() {
        return GO_ON;
    }
    let mut proof = pattern.guarded(position);
    proof.clash(spread(targets, digit).collect(), vec![0]);
    let then = Message::new("step-guardian-digit")
        .with("cells", Arg::any(pattern.roof))
        .with("digit", digit);
    offer(pattern.argument(position, proof, Vec::new(), then).leaving(digit, pattern.roof), 0)
}

/// Type 3: the guardians of one house act as one more cell, in a naked subset.
pub fn subset(study: &Study<'_>, pattern: &Deadly, offer: Offer<'_>) -> Flow {
    let position = study.position;
    if pattern.roof.len() < 2 || pattern.extras.len() < 2 {
        return GO_ON;
    }
    for house in position.common_houses(pattern.roof) {
        let others = (house.cells() & position.empty_cells()) - pattern.roof;
        let (slots, pool) = (study.candidates_in(house), study.spots_of(house, others));
        for count in 1..size(pool) {
            choose(
                &slots,
                pool,
                count,
                count + 1,
                (0, pattern.extras.bits()),
                &mut |spots, digits| {
                    let set = MarkedSet {
                        cells: study.cells_at(house, spots),
                        digits: DigitSet::from_bits(digits),
                    };
                    let targets: Vec<Candidate> =
                        open(position, others - set.cells, set.digits).collect();
                    if targets.is_empty() || set.digits.len() != count + 1 {
                        return GO_ON;
                    }
                    // The other cells make a hidden subset, and the smaller of the two is rated.
                    let extra = count.min(size(pool) - count);
                    offer(subset_argument(position, pattern, house, set, targets), extra as u8)
                },
            )?;
        }
    }
    GO_ON
}

fn subset_argument(
    position: &Position,
    pattern: &Deadly,
    house: House,
    set: MarkedSet,
    targets: Vec<Candidate>,
) -> Argument {
    let mut proof = pattern.guarded(position);
    let needs = set.cells.iter().map(Unit::Cell).collect();
    let limits = set.digits.iter().map(|digit| Unit::Digit(house, digit)).collect();
    proof.infer(Claim::NoneOf(targets), Rule::Count { needs, limits }, vec![0]);
    let then = Message::new("step-guardian-subset")
        .with("roof", Arg::any(pattern.roof))
        .with("extras", Arg::any(pattern.extras))
        .with("cells", set.cells)
        .with("digits", set.digits)
        .with("house", within(house));
    let mut argument = pattern.argument(position, proof, vec![house], then);
    argument.marks.cells |= set.cells;
    argument.marks.candidates.extend(open(position, set.cells, set.digits));
    argument.marks.sets.push(set);
    argument
}

/// Type 4: one of two cells takes a guardian, and the other a digit with no other place.
pub fn locked_digit(study: &Study<'_>, pattern: &Deadly, offer: Offer<'_>) -> Flow {
    let position = study.position;
    if pattern.roof.len() != 2 {
        return GO_ON;
    }
    let shared =
        pattern.roof.iter().fold(DigitSet::ALL, |shared, cell| shared & pattern.pair(cell));
    for (house, digit) in
        position.common_houses(pattern.roof).flat_map(|h| shared.iter().map(move |d| (h, d)))
    {
        if house.is_cage() || !study.places(house, digit).is_subset(pattern.roof) {
            continue;
        }
        let others = |cell: Cell| open(position, cell.into(), pattern.pair(cell).without(digit));
        let targets: Vec<Candidate> = pattern.roof.iter().flat_map(others).collect();
        if targets.is_empty() {
            continue;
        }
        let mut proof = pattern.guarded(position);
        let limits = pattern.roof.iter().map(Unit::Cell).collect();
        let rule = Rule::Count { needs: vec![Unit::Digit(house, digit)], limits };
        proof.infer(Claim::NoneOf(targets), rule, vec![0]);
        let then = Message::new("step-guardian-locked")
            .with("roof", pattern.roof)
            .with("extras", Arg::any(pattern.extras))
            .with("digit", the(digit))
            .with("house", within(house));
        offer(pattern.argument(position, proof, vec![house], then), 0)?;
    }
    GO_ON
}

fn lines_of(position: &Position, cell: Cell) -> (House, House) {
    (position.rules().rows()[cell.row()], position.rules().columns()[cell.column()])
}

/// Whether `digit` has no place in `house` outside the pattern.
fn is_confined(study: &Study<'_>, pattern: &Deadly, house: House, digit: Digit) -> bool {
    study.places(house, digit).is_subset(pattern.cells)
}

/// Type 6: the guardians are on a diagonal, and a digit makes an X-wing on the rectangle.
pub fn diagonal(study: &Study<'_>, pattern: &Deadly, offer: Offer<'_>) -> Flow {
    let position = study.position;
    let mut roof = pattern.roof.iter();
    let (Some(one), Some(other), None) = (roof.next(), roof.next(), roof.next()) else {
        return GO_ON;
    };
    let [(row, column), (other_row, other_column)] =
        [one, other].map(|cell| lines_of(position, cell));
    let ways = [[row, other_row], [column, other_column]];
    for (digit, lines) in pattern.pair(one).iter().flat_map(|digit| ways.map(|way| (digit, way))) {
        if position.peers(one).contains(other)
            || !pattern.roof.is_subset(position.places(digit))
            || !lines.iter().all(|&line| is_confined(study, pattern, line, digit))
        {
            continue;
        }
        let mut proof = Proof::default();
        for (cell, line) in [(one, lines[1]), (other, lines[0])] {
            refute(&mut proof, position, pattern, Candidate::new(cell, digit), digit, &[line]);
        }
        let then = Message::new("step-guardian-diagonal")
            .with("digit", the(digit))
            .with("houses", within_all(lines))
            .with("roof", pattern.roof);
        offer(pattern.argument(position, proof, lines.into(), then), 0)?;
    }
    GO_ON
}

/// Hidden rectangle: the corner opposite one with no guardian has a digit confined in both its lines.
pub fn hidden(study: &Study<'_>, pattern: &Deadly, offer: Offer<'_>) -> Flow {
    let position = study.position;
    for floor in pattern.cells - pattern.roof {
        let Some(corner) = (pattern.cells.without(floor) - position.peers(floor)).first() else {
            continue;
        };
        let (pair, (row, column)) = (pattern.pair(corner), lines_of(position, corner));
        for (digit, lost) in pair.iter().filter_map(|d| Some((d, pair.without(d).single()?))) {
            let is_link = |&line: &House| study.places(line, digit) == pattern.cells & line.cells();
            let target = Candidate::new(corner, lost);
            if !position.has(target) || ![row, column].iter().all(is_link) {
                continue;
            }
            let mut proof = Proof::default();
            refute(&mut proof, position, pattern, target, digit, &[row, column]);
            let then = about("step-guardian-hidden", target)
                .with("confined", the(digit))
                .with("row", within(row))
                .with("column", within(column))
                .with("sides", pattern.cells.without(floor).without(corner));
            offer(pattern.argument(position, proof, vec![row, column], then), 0)?;
        }
    }
    GO_ON
}

/// Adds the proof that `target` would force `digit` in `lines`, and leave no guardian.
fn refute(
    proof: &mut Proof,
    position: &Position,
    pattern: &Deadly,
    target: Candidate,
    digit: Digit,
    lines: &[House],
) {
    let supposition = proof.suppose(Claim::OneOf(vec![target]));
    let mut truths = Vec::from_iter(pattern.roof.contains(target.cell).then_some(supposition));
    for &line in lines {
        let unit = Unit::Digit(line, digit);
        let (lost, left): (Vec<_>, Vec<_>) =
            unit.open(position).partition(|&c| position.rules().forbid(c, target));
        let is_needed = left.iter().any(|forced| pattern.roof.contains(forced.cell));
        if is_needed {
            let from = if lost.is_empty() {
                Vec::new()
            } else {
                vec![proof.clash(lost, vec![supposition])]
            };
            truths.push(proof.rest_of(unit, left, from));
        }
    }
    let unguarded = proof.clash(pattern.guardians(position), truths);
    let rule = Rule::Unique { pairs: pattern.pairs.clone() };
    let absurd = proof.infer(Claim::OneOf(Vec::new()), rule, vec![unguarded]);
    proof.infer(Claim::NoneOf(vec![target]), Rule::Discharge, vec![supposition, absurd]);
}
