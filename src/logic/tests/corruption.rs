//! The proof checker must refuse a step that has been tampered with.

use super::givens_of;
use crate::board::{Candidate, Cell, Digit, Grid, House, Position, Rules};
use crate::logic::find::sketch::killer;
use crate::logic::proof::checker;
use crate::logic::{Claim, Objection, Proof, Rule, Step, Technique, Unit, lesson};
use crate::search::Searcher;

/// A step of each technique, with the solution of its puzzle.
fn examples() -> impl Iterator<Item = (Step, Grid)> {
    Technique::of_all_kinds().filter(|&technique| technique != Technique::Guess).map(|technique| {
        let step = lesson(technique).example;
        let solution = Searcher::new(step.position().rules())
            .solve(&givens_of(step.position()))
            .unique()
            .unwrap();
        (step, solution)
    })
}

fn accepts(step: &Step, proof: &Proof) -> bool {
    checker::verify(step.position(), true, proof, step.placements(), step.eliminations()).is_ok()
}

fn candidates_of(claim: &mut Claim) -> &mut Vec<Candidate> {
    match claim {
        Claim::OneOf(candidates) | Claim::NoneOf(candidates) => candidates,
    }
}

fn other_than(digit: Digit) -> Digit {
    Digit::from_index((digit.index() + 1) % 9)
}

#[test]
fn a_dropped_premise_is_refused() {
    for (step, _) in examples() {
        let proof = step.proof();
        assert!(accepts(&step, &proof));
        for (index, inference) in proof.0.iter().enumerate() {
            for premise in 0..inference.from.len() {
                let mut corrupt = proof.clone();
                corrupt.0[index].from.remove(premise);
                assert!(
                    !accepts(&step, &corrupt),
                    "{} without a premise of {index}",
                    step.technique()
                );
            }
            for part in 0.. {
                let mut corrupt = proof.clone();
                match &mut corrupt.0[index].rule {
                    Rule::Count { needs, .. } if part < needs.len() => _ = needs.remove(part),
                    Rule::Unique { pairs } if part < pairs.len() => _ = pairs.remove(part),
                    Rule::Sum { sums, .. } if part < sums.len() => _ = sums.remove(part),
                    _ => break,
                }
                assert!(
                    !accepts(&step, &corrupt),
                    "{} without a part of {index}",
                    step.technique()
                );
            }
        }
    }
}

#[test]
fn a_changed_digit_is_refused() {
    for (step, _) in examples() {
        for index in 0..step.proof().0.len() {
            let mut corrupt = step.proof();
            if let Some(claimed) = candidates_of(&mut corrupt.0[index].claim).first_mut() {
                claimed.digit = other_than(claimed.digit);
                assert!(!accepts(&step, &corrupt), "{}, claim {index}", step.technique());
            }
            let mut corrupt = step.proof();
            if let Rule::Count { needs, .. } = &mut corrupt.0[index].rule
                && let Unit::Digit(_, digit) = &mut needs[0]
            {
                *digit = other_than(*digit);
                assert!(!accepts(&step, &corrupt), "{}, need {index}", step.technique());
            }
        }
    }
}

#[test]
fn an_added_target_is_refused_even_if_the_proof_claims_it() {
    for (step, solution) in examples() {
        let position = step.position();
        for (cell, digit) in solution.only(position.empty_cells()).digits() {
            let target = Candidate::new(cell, digit);
            let verify = |proof: &Proof| checker::verify(position, true, proof, &[], &[target]);
            let mut proof = step.proof();
            assert_eq!(verify(&proof), Err(Objection::Unproved(target)));
            candidates_of(&mut proof.0.last_mut().unwrap().claim).push(target);
            assert!(verify(&proof).is_err(), "{} removes {target}", step.technique());
        }
    }
}

#[test]
fn what_rests_on_a_supposition_is_not_proved() {
    let step = lesson(Technique::NestedForcingChain).example;
    let proof = step.proof();
    for inference in &proof.0[..proof.0.len() - 1] {
        let (placed, gone) = match &inference.claim {
            Claim::OneOf(placed) => (placed.as_slice(), [].as_slice()),
            Claim::NoneOf(gone) => ([].as_slice(), gone.as_slice()),
        };
        let is_effect = gone == step.eliminations();
        assert!(is_effect || checker::verify(step.position(), true, &proof, placed, gone).is_err());
    }
}

#[test]
fn premises_must_hold_in_the_position() {
    let blank = Position::new(&Grid::EMPTY);
    for (step, _) in examples() {
        assert!(matches!(step.verify(&blank, true), Err(Objection::DoesNotFollow(_))), "{step:?}");
    }
}

#[test]
fn uniqueness_needs_one_solution_and_no_given_in_the_pattern() {
    for (step, _) in examples() {
        let refused = step.verify(step.position(), false).is_err();
        assert_eq!(refused, step.technique().assumes_uniqueness());
    }
    let step = lesson(Technique::AvoidableRectangle).example;
    let mut all_given = Position::new(step.position().grid());
    Cell::all().for_each(|cell| all_given.restrict(cell, step.position().candidates(cell)));
    assert_eq!(step.verify(&all_given, true), Err(Objection::DoesNotFollow(0)));
}

#[test]
fn a_sum_must_be_the_puzzles_own() {
    let mut tried = 0;
    for (step, _) in examples() {
        for inference in &step.proof().0 {
            let Rule::Sum { sums, .. } = &inference.rule else { continue };
            let named = sums[0].plus.iter().chain(&sums[0].minus);
            // The same candidates, in a puzzle where one of the cages has another sum.
            let (position, changed) = (step.position(), named.rev().find(|h| h.is_cage()).unwrap());
            let sum = |cage: &House, more| {
                u32::from(cage.total()).saturating_add_signed(if cage == changed {
                    more
                } else {
                    0
                })
            };
            let with_sum = |more| {
                let cages =
                    position.rules().cages().iter().map(|cage| (sum(cage, more), cage.cells()));
                position.rules().with_cages(cages).ok()
            };
            let mut other =
                Position::under(&with_sum(1).or_else(|| with_sum(-1)).unwrap(), position.grid());
            Cell::all().for_each(|cell| other.restrict(cell, position.candidates(cell)));
            assert!(step.verify(&other, true).is_err(), "{}", step.technique());
            tried += 1;
        }
    }
    assert!(tried >= 13);
}

#[test]
fn nothing_is_needed_of_a_cage_or_of_an_unused_cell() {
    let places =
        ["r1c1", "r1c2"].map(|cell| Candidate::new(cell.parse().unwrap(), Digit::from_index(4)));
    let (killer, small) = (killer("10:r1c1,r1c2"), Rules::of_size(6).unwrap());
    let needs = [
        (&killer, Unit::Digit(killer.cages()[0], places[0].digit)),
        (&small, Unit::Cell(Cell::at(8, 8))),
    ];
    for (rules, need) in needs {
        let mut proof = Proof::counting(Claim::OneOf(places.into()), vec![need], Vec::new());
        let target = Candidate::new(Cell::at(0, 2), places[0].digit);
        proof.clash(vec![target], vec![0]);
        let verdict =
            checker::verify(&Position::under(rules, &Grid::EMPTY), true, &proof, &[], &[target]);
        assert_eq!(verdict, Err(Objection::DoesNotFollow(0)));
    }
}

#[test]
fn a_guess_is_never_proved() {
    let step = lesson(Technique::Guess).example;
    assert_eq!(step.verify(step.position(), true), Err(Objection::Unproved(step.placements()[0])));
}

/// Whatever is done to a proof, nothing false may come out of it.
#[test]
fn no_mutation_proves_a_falsehood() {
    let mut random = fastrand::Rng::with_seed(5);
    for (step, solution) in examples() {
        let position = step.position();
        let open: Vec<Candidate> =
            position.empty_cells().iter().flat_map(|c| Unit::Cell(c).open(position)).collect();
        for _ in 0..200 {
            let mut proof = step.proof();
            for _ in 0..random.usize(1..4) {
                mutate(&mut proof, &open, &mut random);
            }
            for claim in proof.0.iter().map(|inference| &inference.claim) {
                for &candidate in claim.candidates() {
                    let one = [candidate];
                    let is_true = solution.get(candidate.cell) == Some(candidate.digit);
                    let (placed, gone) =
                        if is_true { (&[][..], &one[..]) } else { (&one[..], &[][..]) };
                    if matches!(claim, Claim::NoneOf(_)) == is_true {
                        assert!(
                            checker::verify(position, true, &proof, placed, gone).is_err(),
                            "{proof:?}"
                        );
                    }
                }
            }
        }
    }
}

fn mutate(proof: &mut Proof, open: &[Candidate], random: &mut fastrand::Rng) {
    let (index, other) = (random.usize(..proof.0.len()), random.usize(..proof.0.len()));
    let other_rule = proof.0[other].rule.clone();
    let inference = &mut proof.0[index];
    let candidate = open[random.usize(..open.len())];
    match (random.u8(..7), &mut inference.rule) {
        (0, _) => candidates_of(&mut inference.claim).push(candidate),
        (1, _) => _ = candidates_of(&mut inference.claim).pop(),
        (2, _) => inference.from.push(other),
        (3, rule) => *rule = other_rule,
        (4, Rule::Count { needs, .. }) => needs.push(Unit::Cell(candidate.cell)),
        (5, Rule::Count { limits, .. }) => _ = limits.pop(),
        (4, Rule::Sum { with, .. }) => with.insert(candidate.cell),
        (5, Rule::Sum { sums, .. }) => _ = sums[0].minus.pop(),
        _ => {
            inference.claim = match inference.claim.clone() {
                Claim::OneOf(candidates) => Claim::NoneOf(candidates),
                Claim::NoneOf(candidates) => Claim::OneOf(candidates),
            }
        }
    }
}
