//! Dropping the steps that nothing later rests on.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position};
use crate::logic::step::Reason;
use crate::logic::{Proof, Rule, Step, Sum, Unit};

/// Candidates that must already be gone, by digit; and cells whose digits must already stand,
/// because a sentence speaks of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Wanted([CellSet; 9], CellSet);

impl Wanted {
    pub fn candidate(Candidate { cell, digit }: Candidate) -> Self {
        let mut wanted = Self::default();
        wanted.0[digit.index()].insert(cell);
        wanted
    }

    /// Every candidate of `unit`. Of those, only the ones that a step removed can matter.
    pub fn unit(unit: Unit) -> Self {
        let mut wanted = Self::default();
        wanted.add(unit.extent());
        if let Unit::Cage(cage) = unit {
            wanted.1 = cage.cells();
        }
        wanted
    }

    pub fn digit_in(cell: Cell) -> Self {
        Self([CellSet::EMPTY; 9], cell.into())
    }

    pub fn everything() -> Self {
        Self([CellSet::ALL; 9], CellSet::EMPTY)
    }

    fn add(&mut self, (cells, digits): (CellSet, DigitSet)) {
        digits.iter().for_each(|digit| self.0[digit.index()] |= cells);
    }

    /// The candidates whose absence `step` relies on.
    pub fn by(step: &Step) -> Self {
        let mut wanted = match &step.reason {
            Reason::Single(single) => Self::unit(single.unit),
            Reason::Argued(argument) => {
                Self::by_proof(&argument.proof, step.position().empty_cells())
            }
            Reason::Guess(guess) if guess.failed.is_empty() => {
                Self::unit(Unit::Cell(guess.chosen.cell))
            }
            Reason::Guess(_) => Self::everything(),
        };
        Digit::all().for_each(|digit| wanted.0[digit.index()] -= step.position().places(digit));
        wanted.1 -= step.position().empty_cells();
        wanted
    }

    /// All that is gone from a need is wanted. The proof alone might do with less, but the
    /// sentence says "only here", and must stay true.
    fn by_proof(proof: &Proof, empty: CellSet) -> Self {
        let mut wanted = Self::default();
        for inference in proof.inferences() {
            match &inference.rule {
                Rule::Count { needs, .. } => {
                    for &need in needs {
                        wanted.add(need.extent());
                        // Leftovers and hidden windows argue from a digit that stands in a cell.
                        if let Unit::Cell(cell) = need {
                            wanted.1.insert(cell);
                        }
                    }
                }
                Rule::Unique { pairs } => {
                    wanted.add((pairs.iter().map(|pair| pair.0).collect(), DigitSet::ALL));
                }
                Rule::Sum { sums, with } => {
                    let cells =
                        sums.iter().flat_map(Sum::cells).fold(*with, |all, side| all | side);
                    // A sum gives the digit of its last cell, whatever candidates that has.
                    let last = (cells & empty).single().map_or(CellSet::EMPTY, CellSet::from);
                    wanted.add((cells - last, DigitSet::ALL));
                    wanted.1 |= cells;
                }
                _ => {}
            }
        }
        wanted
    }

    pub fn is_met_in(&self, position: &Position) -> bool {
        !self.1.intersects(position.empty_cells())
            && Digit::all().all(|digit| !self.0[digit.index()].intersects(position.places(digit)))
    }

    fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    /// Whether `step` is the one that removes a wanted candidate.
    fn is_met_by(&self, step: &Step) -> bool {
        let position = step.position();
        let by_placing = |&Candidate { cell, digit }: &Candidate| {
            let others = position.candidates(cell).without(digit);
            self.0[digit.index()].intersects(position.places(digit) & position.peers(cell))
                || others.iter().any(|other| self.contains(Candidate::new(cell, other)))
        };
        step.eliminations().iter().any(|&gone| self.contains(gone))
            || step.placements().iter().any(by_placing)
    }
}

impl Step {
    /// Tells the candidates that the step takes to be gone already.
    pub(crate) fn premises(&self) -> impl Fn(Candidate) -> bool + use<> {
        let wanted = Wanted::by(self);
        move |candidate| wanted.contains(candidate)
    }
}

/// Drops the eliminations that no placement needs.
pub(super) fn keep_placements(steps: &mut Vec<Step>) {
    let Some(first) = steps.iter().position(|step| step.placements().is_empty()) else { return };
    // An elimination that the digits on the page imply by the time it is used was not needed.
    let mut plain = steps[first].position().clone();
    let mut needs = Vec::with_capacity(steps.len() - first);
    for step in &steps[first..] {
        let mut wanted = Wanted::by(step);
        Digit::all().for_each(|digit| wanted.0[digit.index()] &= plain.places(digit));
        needs.push(wanted);
        step.placements().iter().for_each(|&placed| plain.place(placed));
    }
    sweep(steps, first, Wanted::default(), &needs, |step| !step.placements().is_empty());
}

/// Drops every step, placement or not, that is not needed for `goal`.
pub(super) fn keep_for(steps: &mut Vec<Step>, goal: Wanted) {
    let needs: Vec<Wanted> = steps.iter().map(Wanted::by).collect();
    // The filled corners of an avoidable rectangle must stay filled.
    let corners: CellSet = steps.iter().flat_map(filled_corners).collect();
    let filled = needs.iter().fold(corners | goal.1, |filled, need| filled | need.1);
    sweep(steps, 0, goal, &needs, |step| step.placements().iter().any(|p| filled.contains(p.cell)));
}

fn filled_corners(step: &Step) -> impl Iterator<Item = Cell> + use<> {
    let uniqueness = step.technique().assumes_uniqueness();
    let cells = if uniqueness { step.marks().cells } else { CellSet::EMPTY };
    (cells - step.position().empty_cells()).iter()
}

/// Walks back over the steps from `first` on, whose needs are `needs`, and keeps those that
/// are wanted or that `stays`.
fn sweep(
    steps: &mut Vec<Step>,
    first: usize,
    mut wanted: Wanted,
    needs: &[Wanted],
    stays: impl Fn(&Step) -> bool,
) {
    let mut kept = vec![true; steps.len()];
    for index in (first..steps.len()).rev() {
        kept[index] = stays(&steps[index]) || wanted.is_met_by(&steps[index]);
        if kept[index] {
            wanted.0.iter_mut().zip(needs[index - first].0).for_each(|(all, more)| *all |= more);
        }
    }
    let Some(gap) = kept.iter().position(|&kept| !kept) else { return };
    let mut position: Position = steps[gap].position().clone();
    let mut kept = kept.into_iter();
    steps.retain(|_| kept.next().unwrap_or(true));
    for step in &mut steps[gap..] {
        step.move_to(&position);
        step.apply(&mut position);
    }
}
