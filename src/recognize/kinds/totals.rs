//! The rules of the game as a check on the reading of a killer's sums.
//!
//! A sum lies within what its cage's cells can hold, cages that cover the grid add up to its total,
//! and the puzzle has a solution. A misread sum seldom passes all three.

use super::cages::Cages;
use super::sums::{Corner, Sums};
use crate::board::{CellSet, Grid, RuleDoubt, RuleFix, Rules};
use crate::recognize::decode::status_under;
use crate::search::{Searcher, Status};

/// How much less likely than the likeliest a corrected reading may be, as a logarithm.
const MARGIN: f32 = 9.0;
/// Another reading that also works puts its sums in doubt, if it is within this much of the best.
const RIVAL_MARGIN: f32 = 4.0;
/// The likeliest changes are tried alone and in pairs, and this many readings are searched.
const MAX_CHANGES: usize = 40;
const MAX_SEARCHES: usize = 6;
/// A sum less likely than this is asked about: where the total checks it; where nothing does; and
/// where the puzzle has no solution. Set by trial.
const MIN_CHANCE_IF_TOTALLED: f32 = 0.3;
const MIN_CHANCE: f32 = 0.9;
const MIN_CHANCE_IF_UNSOLVED: f32 = 0.98;
/// With no solution, at least this many sums are asked about.
const SUSPECTS: usize = 2;

/// A killer's rules, as read.
pub(crate) struct SettledSums {
    pub rules: Rules,
    pub doubts: Vec<RuleDoubt>,
    /// Whether the cages have a solution at all.
    pub is_solvable: bool,
}

/// The sums that one cage may have, each with its chance, likeliest first.
struct Choices {
    cells: CellSet,
    sums: Vec<(u8, f32)>,
    /// What the pixels say, whatever the cage can hold. `None` if the user has given the sum.
    seen: Option<u8>,
}

/// A sum for each cage, and how much less likely it is than the likeliest, as a logarithm.
type Guess = (f32, Vec<u8>);

/// Gives each cage the likeliest sum that the rules allow, on a grid with the regions of `base`.
pub(crate) fn settle_sums(
    base: &Rules,
    cages: &Cages,
    sums: &Sums,
    fixes: &[RuleFix],
) -> Option<SettledSums> {
    let size = base.size();
    let of_cage =
        |&cells: &CellSet| Some(choices(size, cells, &sums.corners[cells.first()?], fixes));
    let all: Vec<Choices> = cages.cells.iter().map(of_cage).collect::<Option<_>>()?;
    let is_covered = cages.cells.iter().map(|cage| cage.len()).sum::<usize>() == size * size;
    let rules_of = |sums: &[u8]| {
        base.with_cages(sums.iter().map(|&sum| u32::from(sum)).zip(cages.cells.clone())).ok()
    };
    let adds_up = |(_, sums): &&Guess| {
        let total: usize = sums.iter().map(|&sum| usize::from(sum)).sum();
        !is_covered || total == size * size * (size + 1) / 2
    };
    let is_solvable = |(_, sums): &&Guess| {
        rules_of(sums)
            .is_some_and(|r| status_under(&Searcher::new(&r), &Grid::EMPTY) != Status::None)
    };

    let guesses = guesses(&all);
    let mut tried = guesses.iter().filter(adds_up).take(MAX_SEARCHES);
    let best = tried.find(is_solvable);
    let rival = best.and_then(|best| {
        tried.take_while(|other| other.0 < best.0 + RIVAL_MARGIN).find(is_solvable)
    });
    let least = match (best, is_covered) {
        // However clear they look, a misreading is about as likely as a misprint.
        (None, _) if fixes.is_empty() => {
            let mut chances: Vec<f32> = all.iter().map(|cage| cage.sums[0].1).collect();
            chances.sort_by(f32::total_cmp);
            chances[SUSPECTS.min(chances.len()) - 1].next_up().max(MIN_CHANCE_IF_UNSOLVED)
        }
        (None, _) => MIN_CHANCE_IF_UNSOLVED,
        (_, true) => MIN_CHANCE_IF_TOTALLED,
        (_, false) => MIN_CHANCE,
    };
    let chosen = &best.unwrap_or(&guesses[0]).1;
    let doubts = all.iter().zip(chosen).enumerate().filter_map(|(n, (cage, &sum))| {
        let (cell, seen) = (cage.cells.first()?, cage.seen?);
        let is_open = sums.corners[cell].chance_of(sum) < least
            || rival.is_some_and(|(_, other)| other[n] != sum);
        let from = Some(seen).filter(|&seen| seen != sum);
        (is_open || from.is_some()).then_some(RuleDoubt::Sum { cell, sum, from })
    });
    let doubts = cages.doubts.iter().copied().chain(doubts).collect();
    Some(SettledSums { rules: rules_of(chosen)?, doubts, is_solvable: best.is_some() })
}

fn choices(size: usize, cells: CellSet, corner: &Corner, fixes: &[RuleFix]) -> Choices {
    let count = cells.len() as u8;
    let (least, most) = ((1..=count).sum(), (size as u8 + 1 - count..=size as u8).sum());
    let told = fixes.iter().rev().find_map(|fix| match *fix {
        RuleFix::Sum { cell, sum } if cells.contains(cell) => Some(sum),
        _ => None,
    });
    // A sum that the cage cannot hold is refused later, by name.
    if let Some(sum) = told.filter(|sum| (least..=most).contains(sum)) {
        return Choices { cells, sums: vec![(sum, 1.0)], seen: None };
    }
    let chance = |sum| (sum, corner.chance_of(sum).max(f32::MIN_POSITIVE));
    let mut sums: Vec<(u8, f32)> = (least..=most).map(chance).collect();
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    Choices { cells, sums, seen: Some(corner.likeliest()) }
}

/// The likeliest reading, and those that differ from it in a sum or two, likeliest first.
fn guesses(all: &[Choices]) -> Vec<Guess> {
    let mut changes: Vec<(f32, usize, u8)> = Vec::new();
    for (n, cage) in all.iter().enumerate() {
        let cost = |chance: f32| cage.sums[0].1.ln() - chance.ln();
        changes.extend(cage.sums[1..].iter().map(|&(sum, chance)| (cost(chance), n, sum)));
    }
    changes.sort_by(|a, b| a.0.total_cmp(&b.0));
    changes.truncate(MAX_CHANGES);

    let likeliest: Guess = (0.0, all.iter().map(|cage| cage.sums[0].0).collect());
    let changed = |(cost, sums): &Guess, &(more, cage, sum): &(f32, usize, u8)| {
        let mut sums = sums.clone();
        sums[cage] = sum;
        (cost + more, sums)
    };
    let mut guesses = vec![likeliest.clone()];
    for (n, change) in changes.iter().enumerate() {
        let once = changed(&likeliest, change);
        let others = changes[..n].iter().filter(|other| other.1 != change.1);
        guesses.extend(others.map(|other| changed(&once, other)));
        guesses.push(once);
    }
    guesses.retain(|guess| guess.0 <= MARGIN);
    guesses.sort_by(|a, b| a.0.total_cmp(&b.0));
    guesses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    /// A 4×4 grid of level dominoes, whose first sum is 3 and looks like these.
    fn settled(first: &[(u8, f32)], fixes: &[RuleFix]) -> SettledSums {
        let base = Rules::of_size(4).unwrap();
        let mut corners = [3, 7, 7, 3, 3, 7, 7, 3].map(|sum| Corner::holding(&[(sum, 1.0)]));
        corners[0] = Corner::holding(first);
        let firsts: CellSet = base.cells().iter().step_by(2).collect();
        let domino = |cell: Cell| CellSet::from(cell).with(Cell::from_index(cell.index() + 1));
        let cages = Cages::of_cells(firsts.iter().map(domino).collect());
        settle_sums(&base, &cages, &Sums::of(firsts, &corners), fixes).unwrap()
    }

    #[test]
    fn the_total_corrects_a_sum_and_that_is_said() {
        assert_eq!(settled(&[(3, 0.6), (5, 0.4)], &[]).doubts, []);
        let corrected = settled(&[(3, 0.1), (5, 0.9)], &[]);
        let doubt = RuleDoubt::Sum { cell: Cell::at(0, 0), sum: 3, from: Some(5) };
        assert_eq!((corrected.rules.cages()[0].total(), corrected.doubts), (3, vec![doubt]));
    }

    #[test]
    fn a_clear_sum_is_never_changed_and_neither_is_the_users() {
        let told = ["r1c2=sum:5".parse().unwrap()];
        for reading in [settled(&[(5, 1.0)], &[]), settled(&[(3, 1.0)], &told)] {
            assert_eq!((reading.rules.cages()[0].total(), reading.is_solvable), (5, false));
        }
    }
}
