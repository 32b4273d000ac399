//! The rule of 45: a house adds up to 45, so some houses less their cages leave a known sum.
//!
//! A cage that lies across the edge of the area can be counted in two ways. If it is left out,
//! its cells inside remain in the sum: they are the innies. If it is taken away whole, its cells
//! outside come in with a minus sign: they are the outies.

use std::collections::HashSet;

use super::Equation;
use crate::board::{CellSet, House, Position};
use crate::logic::Sum;
use crate::logic::find::Study;

/// A longer sum hardly ever rules anything out, and no one would work it out.
const MOST_CELLS: usize = 5;
/// The same, for one with both innies and outies.
const MOST_CELLS_IF_MIXED: usize = 4;
/// More boxes than this have the same edge as the fewer that they leave.
const MOST_BOXES: usize = 4;

/// The sums of few empty cells that areas give, those of the fewest houses first.
pub fn derived_sums(study: &Study<'_>) -> Vec<Equation> {
    let position = study.position;
    let (cages, empty) = (position.rules().cages(), position.empty_cells());
    // A sum is known by its empty cells. Those of a cage, or of a whole house, are nothing new.
    let known = cages.iter().copied().chain(position.houses()).map(|house| house.cells() & empty);
    let mut seen: HashSet<CellSet> = known.chain([CellSet::EMPTY]).collect();
    let mut equations = Vec::new();
    for houses in areas(position) {
        let area = cells_of(&houses);
        // Each cage that meets the area, with its empty cells inside and outside.
        let met = cages.iter().filter(|cage| cage.cells().intersects(area)).map(|&cage| {
            (cage, (cage.cells() & empty & area).len(), ((cage.cells() & empty) - area).len())
        });
        let met: Vec<(House, usize, usize)> = met.collect();
        // Whether to take a cage away: so as to leave innies, outies, or the fewest of both.
        let ways: [fn(usize, usize) -> bool; 3] = [
            |inside, outside| outside == 0 && inside > 0,
            |inside, _| inside > 0,
            |inside, outside| outside < inside,
        ];
        for is_taken in ways {
            let taken = met.iter().filter(|&&(cage, inside, outside)| {
                cage.cells().is_subset(area) || is_taken(inside, outside)
            });
            let caged = taken.clone().fold(CellSet::EMPTY, |all, met| all | met.0.cells());
            let (innies, outies) = ((area - caged) & empty, (caged - area) & empty);
            let is_mixed = !innies.is_empty() && !outies.is_empty();
            let most = if is_mixed { MOST_CELLS_IF_MIXED } else { MOST_CELLS };
            if (innies | outies).len() <= most && seen.insert(innies | outies) {
                let sum = Sum { plus: houses.clone(), minus: taken.map(|met| met.0).collect() };
                equations.push(Equation::new(position, sum));
            }
        }
    }
    equations
}

/// Each house; rows, or columns, that lie together; and boxes that do. The smallest come first.
fn areas(position: &Position) -> Vec<Vec<House>> {
    let rules = position.rules();
    let mut areas: Vec<Vec<House>> = position.houses().map(|house| vec![house]).collect();
    for count in 2..rules.size() {
        let runs = rules.rows().windows(count).chain(rules.columns().windows(count));
        areas.extend(runs.map(<[House]>::to_vec));
    }
    // Sets of boxes, as a bit for each, grown by one neighbour at a time.
    let regions = rules.regions();
    let touching = |region: &House| -> usize {
        let around = region.cells().neighbours();
        regions
            .iter()
            .enumerate()
            .map(|(n, r)| usize::from(r.cells().intersects(around)) << n)
            .sum()
    };
    let touching: Vec<usize> = regions.iter().map(touching).collect();
    let mut is_joined = vec![false; 1 << regions.len()];
    for set in (1..is_joined.len()).filter(|set| set.count_ones() as usize <= MOST_BOXES) {
        let members = (0..regions.len()).filter(|n| set >> n & 1 == 1);
        let grows = |n: usize| is_joined[set ^ 1 << n] && touching[n] & (set ^ 1 << n) != 0;
        let has_grown = members.clone().any(grows);
        is_joined[set] = has_grown || set.is_power_of_two();
        areas.extend(has_grown.then(|| members.map(|n| regions[n]).collect()));
    }
    areas.sort_by_key(Vec::len);
    areas
}

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}
