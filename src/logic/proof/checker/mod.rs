//! The proof checker. It shares no code with the finders and never sees the solution: it
//! knows the rules of the game, the position, and the seven rules of a [`Proof`].

mod sums;

use std::fmt;

use super::{Claim, Inference, Proof, Rule, Unit};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position, Rules};

/// Why the proof checker refuses a step. Inferences are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objection {
    /// The step changes nothing.
    NoEffect,
    /// An effect is about a candidate that is not open.
    NotOpen(Candidate),
    /// No inference that is free of suppositions claims this effect.
    Unproved(Candidate),
    /// This inference does not follow from its premises.
    DoesNotFollow(usize),
    /// This inference needs the puzzle to have one solution, which is not known.
    AssumesUniqueness(usize),
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Objection {}

/// Accepts the effects only if the proof's premises hold in `position`, and force them.
pub(in crate::logic) fn verify(
    position: &Position,
    unique: bool,
    proof: &Proof,
    placements: &[Candidate],
    eliminations: &[Candidate],
) -> Result<(), Objection> {
    if placements.is_empty() && eliminations.is_empty() {
        return Err(Objection::NoEffect);
    }
    if let Some(&closed) = placements.iter().chain(eliminations).find(|&&c| !position.has(c)) {
        return Err(Objection::NotOpen(closed));
    }
    let inferences = proof.inferences();
    let mut checker = Checker { position, inferences, suppositions: Vec::new() };
    for (index, inference) in inferences.iter().enumerate() {
        if matches!(inference.rule, Rule::Unique { .. }) && !unique {
            return Err(Objection::AssumesUniqueness(index));
        }
        let rests_on = checker.judge(index, inference).ok_or(Objection::DoesNotFollow(index))?;
        checker.suppositions.push(rests_on);
    }
    let placed =
        |&c: &Candidate| checker.facts().any(|f| matches!(f, Claim::OneOf(one) if *one == [c]));
    let gone = |c| checker.facts().any(|f| matches!(f, Claim::NoneOf(none) if none.contains(c)));
    let unplaced = placements.iter().find(|c| !placed(c));
    match unplaced.or_else(|| eliminations.iter().find(|&c| !gone(c))) {
        Some(&effect) => Err(Objection::Unproved(effect)),
        None => Ok(()),
    }
}

struct Checker<'a> {
    position: &'a Position,
    inferences: &'a [Inference],
    /// For each inference accepted so far, the open suppositions that it rests on.
    suppositions: Vec<Vec<usize>>,
}

impl Checker<'_> {
    /// The claims that rest on no supposition.
    fn facts(&self) -> impl Iterator<Item = &Claim> {
        let all = self.inferences.iter().zip(&self.suppositions);
        all.filter(|(_, open)| open.is_empty()).map(|(inference, _)| &inference.claim)
    }

    /// The suppositions that the inference rests on, if it follows.
    fn judge(&self, index: usize, inference: &Inference) -> Option<Vec<usize>> {
        let Inference { claim, rule, from } = inference;
        if from.iter().any(|&premise| premise >= index) {
            return None;
        }
        let premises: Vec<&Claim> = from.iter().map(|&p| &self.inferences[p].claim).collect();
        let follows = match rule {
            Rule::Suppose => return from.is_empty().then(|| vec![index]),
            Rule::Discharge => return self.discharge(claim, from),
            Rule::Cases => return self.cases(claim, from),
            Rule::Clash => clash(self.position.rules(), claim, &premises),
            Rule::Count { needs, limits } => self.count(claim, &premises, needs, limits),
            Rule::Unique { pairs } => self.unique(claim, &premises, pairs),
            Rule::Sum { sums, with } => self.sum(claim, &premises, sums, *with),
        };
        follows.then(|| merged(from.iter().flat_map(|&p| self.suppositions[p].iter().copied())))
    }

    /// Whether the solution may hold `candidate`, as far as the position tells.
    fn is_possible(&self, candidate: Candidate) -> bool {
        self.position.has(candidate)
            || self.position.grid().get(candidate.cell) == Some(candidate.digit)
    }

    /// Whether the rules ask for a true candidate in `unit`. A cage need not hold every digit.
    fn is_need(&self, unit: Unit) -> bool {
        let rules = self.position.rules();
        match unit {
            Unit::Cell(cell) => rules.cells().contains(cell),
            Unit::Digit(house, digit) => {
                rules.houses().contains(&house) && rules.digits().contains(digit)
            }
            Unit::Cage(_) => false,
        }
    }

    /// Whether the rules allow at most one true candidate in `unit`.
    fn is_limit(&self, unit: Unit) -> bool {
        let cages = self.position.rules().cages();
        self.is_need(unit) || matches!(unit, Unit::Digit(cage, _) if cages.contains(&cage))
    }

    /// The pigeonhole principle.
    ///
    /// Each need holds at least one true candidate, and each limit at most one. In the simplest
    /// case, every candidate of the needs lies in a limit, and there are as many limits as
    /// needs. Then the needs use up all the limits, so any other candidate in a limit is false.
    ///
    /// Units may overlap, so in general we count. Let each true candidate score 1 for each limit
    /// that it is in, and lose 1 for each need. That is its `surplus`. Over the solution, the
    /// limits give at most one point each and the needs take at least one each, so the surpluses
    /// of all the true candidates add up to at most `spare`: the limits less the needs. Now if
    /// no candidate has a surplus below 0, which is `covered`, then:
    ///
    /// - a candidate whose surplus alone is more than `spare` cannot be true;
    /// - `spare` cannot be below 0. To prove "one of these is true", we take them all for false,
    ///   and show that it is.
    ///
    /// A premise that says "one of these" is one more need. One that says "none of these" takes
    /// its candidates out of the count.
    fn count(&self, claim: &Claim, premises: &[&Claim], needs: &[Unit], limits: &[Unit]) -> bool {
        let lists = || premises.iter().filter_map(|premise| one_of(premise));
        let among = |units: &[Unit], c| units.iter().filter(|&&unit| is_member(c, unit)).count();
        let surplus = |c: Candidate| {
            let needed = among(needs, c) + lists().filter(|list| list.contains(&c)).count();
            among(limits, c) as isize - needed as isize
        };
        let spare = limits.len() as isize - (needs.len() + lists().count()) as isize;
        let mut needed =
            needs.iter().flat_map(|&unit| members(unit)).chain(lists().flatten().copied());
        let covered = needed
            .all(|c| !self.is_possible(c) || is_set_aside(c, claim, premises) || surplus(c) >= 0);
        needs.iter().all(|&unit| self.is_need(unit))
            && limits.iter().all(|&unit| self.is_limit(unit))
            && covered
            && match claim {
                Claim::OneOf(_) => spare < 0,
                Claim::NoneOf(targets) => targets.iter().all(|&target| surplus(target) > spare),
            }
    }

    /// Suppose that each cell held a digit of its pair, and then give each its other digit. In
    /// each house and each cage, a digit is in two of the pairs or in none, so the swap only
    /// moves it from one of those cells to the other, and no sum changes. No cell is a given, so
    /// that would be a second solution. There is only one, so some cell leaves its pair.
    fn unique(&self, claim: &Claim, premises: &[&Claim], pairs: &[(Cell, DigitSet)]) -> bool {
        let cells: CellSet = pairs.iter().map(|&(cell, _)| cell).collect();
        let is_balanced = |house: &House| {
            Digit::all().all(|digit| {
                let holds = |pair: &&(Cell, DigitSet)| {
                    house.cells().contains(pair.0) && pair.1.contains(digit)
                };
                matches!(pairs.iter().filter(holds).count(), 0 | 2)
            })
        };
        let keeps_to_pair = |&(cell, digits): &(Cell, DigitSet)| {
            let mut others = (!digits).iter().map(|digit| Candidate { cell, digit });
            digits.len() == 2
                && others.all(|c| !self.is_possible(c) || is_set_aside(c, claim, premises))
        };
        let rules = self.position.rules();
        one_of(claim).is_some()
            && !pairs.is_empty()
            && cells.len() == pairs.len()
            && !cells.intersects(self.position.given_cells())
            && cells.is_subset(rules.cells())
            && rules.houses().iter().chain(rules.cages()).all(is_balanced)
            && pairs.iter().all(keeps_to_pair)
    }

    /// A supposition that led to a contradiction is false. And if denying some candidates led
    /// to others, then one of the first or one of the second is true.
    fn discharge(&self, claim: &Claim, from: &[usize]) -> Option<Vec<usize>> {
        let &[supposition, outcome] = from else { return None };
        let followed = one_of(&self.inferences[outcome].claim)?;
        let follows = match (self.supposed(supposition)?, claim) {
            (Claim::OneOf(supposed), Claim::NoneOf(denied)) => {
                followed.is_empty() && is_subset(denied, supposed)
            }
            (Claim::NoneOf(denied), Claim::OneOf(either)) => {
                is_subset(denied, either) && is_subset(followed, either)
            }
            _ => false,
        };
        follows.then(|| self.rests_on_but(outcome, supposition).collect())
    }

    /// One of a list is true, and each of them led to the claim, or to a contradiction.
    fn cases(&self, claim: &Claim, from: &[usize]) -> Option<Vec<usize>> {
        let (&list, pairs) = from.split_first()?;
        let (pairs, []) = pairs.as_chunks::<2>() else { return None };
        let mut open = self.suppositions[list].clone();
        let mut met = Vec::new();
        for &[supposition, outcome] in pairs {
            met.extend(one_of(self.supposed(supposition)?)?);
            open.extend(self.rests_on_but(outcome, supposition));
            if !implies(&self.inferences[outcome].claim, claim) {
                return None;
            }
        }
        is_subset(one_of(&self.inferences[list].claim)?, &met).then(|| merged(open))
    }

    fn supposed(&self, index: usize) -> Option<&Claim> {
        let inference = &self.inferences[index];
        (inference.rule == Rule::Suppose).then_some(&inference.claim)
    }

    fn rests_on_but(&self, index: usize, closed: usize) -> impl Iterator<Item = usize> {
        self.suppositions[index].iter().copied().filter(move |&open| open != closed)
    }
}

fn clash(rules: &Rules, claim: &Claim, premises: &[&Claim]) -> bool {
    let excludes = |a: Candidate, b: Candidate| {
        if a.cell == b.cell {
            a.digit != b.digit
        } else {
            a.digit == b.digit && rules.peers(a.cell).contains(b.cell)
        }
    };
    let is_excluded = |&target: &Candidate| {
        let mut lists = premises.iter().filter_map(|premise| one_of(premise));
        lists.any(|list| list.iter().all(|&candidate| excludes(candidate, target)))
    };
    matches!(claim, Claim::NoneOf(targets) if targets.iter().all(is_excluded))
}

/// Whether the argument may take `candidate` for false. Either a premise says that it is, or the
/// claim lists it as "one of these", so that if it were true there would be nothing to prove.
fn is_set_aside(candidate: Candidate, claim: &Claim, premises: &[&Claim]) -> bool {
    one_of(claim).is_some_and(|list| list.contains(&candidate))
        || premises.iter().any(|p| matches!(p, Claim::NoneOf(none) if none.contains(&candidate)))
}

fn implies(stronger: &Claim, weaker: &Claim) -> bool {
    match (stronger, weaker) {
        (Claim::OneOf(few), Claim::OneOf(many)) | (Claim::NoneOf(many), Claim::NoneOf(few)) => {
            is_subset(few, many)
        }
        (Claim::OneOf(list), Claim::NoneOf(_)) => list.is_empty(),
        (Claim::NoneOf(_), Claim::OneOf(_)) => false,
    }
}

fn one_of(claim: &Claim) -> Option<&[Candidate]> {
    match claim {
        Claim::OneOf(list) => Some(list),
        Claim::NoneOf(_) => None,
    }
}

fn members(unit: Unit) -> impl Iterator<Item = Candidate> {
    let (cells, digits) = match unit {
        Unit::Cell(cell) => (CellSet::from(cell), DigitSet::ALL),
        Unit::Digit(house, digit) => (house.cells(), DigitSet::from(digit)),
        Unit::Cage(_) => (CellSet::EMPTY, DigitSet::EMPTY),
    };
    digits.iter().flat_map(move |digit| cells.iter().map(move |cell| Candidate { cell, digit }))
}

fn is_member(candidate: Candidate, unit: Unit) -> bool {
    match unit {
        Unit::Cell(cell) => candidate.cell == cell,
        Unit::Digit(house, digit) => {
            candidate.digit == digit && house.cells().contains(candidate.cell)
        }
        Unit::Cage(_) => false,
    }
}

fn is_subset(few: &[Candidate], many: &[Candidate]) -> bool {
    few.iter().all(|candidate| many.contains(candidate))
}

fn merged(indices: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut merged: Vec<usize> = indices.into_iter().collect();
    merged.sort_unstable();
    merged.dedup();
    merged
}
