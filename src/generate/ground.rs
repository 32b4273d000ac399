//! What a new puzzle is dug from: its rules, and a full grid that keeps them.

use fastrand::Rng;

use super::dig::{full_grid, shuffle};
use crate::Error;
use crate::board::{Cell, CellSet, Digit, Grid, Kind, Rules};
use crate::logic::Difficulty;
use crate::search::{Outcome, Searcher};

/// A budget of work, in units of about a millisecond. What needs more is thrown away, as another
/// soon turns up.
const PATIENCE: u32 = 8;
/// Tries to trade a cell, for each region. By then no trace of the boxes is left.
const TRADES_PER_REGION: usize = 60;
/// Tries to rid a killer of a second solution, before its full grid is given up.
const MOST_MENDINGS: usize = 60;

/// The sizes that cages grow to, each as likely as the next.
type CageSizes = [usize; 10];

/// The larger a cage, the more sets of digits it has, and the less it tells.
const fn cage_sizes(difficulty: Option<Difficulty>) -> CageSizes {
    match difficulty {
        Some(Difficulty::Easy | Difficulty::Medium) => [2, 2, 2, 2, 2, 2, 2, 2, 3, 3],
        Some(Difficulty::Hard) | None => [2, 2, 2, 2, 2, 3, 3, 3, 4, 4],
        Some(_) => [2, 2, 3, 3, 3, 3, 4, 4, 4, 5],
    }
}

pub(super) struct Ground {
    pub searcher: Searcher,
    pub solution: Grid,
}

impl Ground {
    /// The rules that need no drawing: all but a jigsaw's regions and the cages.
    pub fn plain_rules(kind: Kind, size: usize) -> Result<Rules, Error> {
        let rules = match Rules::of_size(size) {
            // These sizes have no boxes, so their regions start out as rows.
            Err(_) if [5, 7].contains(&size) => {
                Rules::of_regions((0..size * size).map(|n| n / size))
            }
            boxed => boxed,
        };
        kind.add_houses(rules?)
    }

    /// A random one, from the `plain` rules of `kind`. `None` if this try came to nothing.
    pub fn random(
        kind: Kind,
        plain: &Rules,
        difficulty: Option<Difficulty>,
        rng: &mut Rng,
    ) -> Option<Self> {
        if plain.is_classic() && kind == Kind::default() {
            return Some(Self { searcher: Searcher::default(), solution: full_grid(rng) });
        }
        let rules = match kind.jigsaw || plain.size() % 2 == 1 && plain.size() < 9 {
            true => kind.add_houses(jigsaw(plain, rng)?).ok()?,
            false => plain.clone(),
        };
        let searcher = Searcher::new(&rules);
        let solution = if rules.is_classic() { full_grid(rng) } else { filled(&searcher, rng)? };
        let sizes = cage_sizes(difficulty);
        let searcher = if kind.killer { caged(&rules, &solution, sizes, rng)? } else { searcher };
        Some(Self { searcher, solution })
    }
}

fn pick<T>(items: impl Iterator<Item = T> + Clone, rng: &mut Rng) -> Option<T> {
    let count = items.clone().count() as u32;
    { items }.nth(rng.u32(..count.max(1)) as usize)
}

fn around(cells: CellSet) -> CellSet {
    cells.iter().flat_map(Cell::neighbours).collect::<CellSet>() - cells
}

fn is_connected(cells: CellSet) -> bool {
    let mut reached: CellSet = cells.first().into_iter().collect();
    while around(reached).intersects(cells) {
        reached |= around(reached) & cells;
    }
    reached == cells
}

/// A region one cell wide has one less than it has cells. Such snakes are hard on the eye.
fn inner_sides(cells: CellSet) -> usize {
    cells.iter().map(|cell| (cell.neighbours() & cells).len()).sum::<usize>() / 2
}

/// Neighbouring regions trade cells, so each keeps its size, and each stays in one piece.
fn jigsaw(plain: &Rules, rng: &mut Rng) -> Option<Rules> {
    let mut regions: Vec<CellSet> = plain.regions().iter().map(|region| region.cells()).collect();
    for _ in 0..TRADES_PER_REGION * plain.size() {
        let one = pick(0..regions.len(), rng)?;
        let taken = pick((around(regions[one]) & plain.cells()).iter(), rng)?;
        let other = regions.iter().position(|region| region.contains(taken))?;
        let given = pick((around(regions[other]) & regions[one]).iter(), rng)?;
        let traded = [one, other].map(|index| regions[index] ^ CellSet::from(taken).with(given));
        let is_plump =
            |(before, after)| inner_sides(after) >= inner_sides(before).min(plain.size());
        let are_plump = [regions[one], regions[other]].into_iter().zip(traded).all(is_plump);
        if are_plump && traded.into_iter().all(is_connected) {
            [regions[one], regions[other]] = traded;
        }
    }
    let mut lines = plain.rows().iter().chain(plain.columns());
    let is_dull = lines.any(|line| regions.contains(&line.cells()));
    let labels = plain.cells().iter().map(|cell| regions.iter().position(|it| it.contains(cell)));
    Rules::of_regions(labels).ok().filter(|rules| rules.is_jigsaw() && !is_dull)
}

/// The search alone would always find the same grid, so it is steered by some random digits.
fn filled(searcher: &Searcher, rng: &mut Rng) -> Option<Grid> {
    let rules = searcher.rules();
    let mut digits: Vec<Digit> = rules.digits().iter().collect();
    shuffle(&mut digits, rng);
    let mut start: Grid = rules.rows()[0].cells().iter().zip(digits).collect();
    let mut full = searcher.find_soon(&start, 1, PATIENCE)?.any()?;
    for _ in 0..2 * rules.size() {
        let cell = pick((rules.cells() - start.filled()).iter(), rng)?;
        let mut more = start;
        more.set(cell, pick((rules.digits() - start.digits_in(rules.peers(cell))).iter(), rng));
        if let Some(other) = searcher.find_soon(&more, 1, 1).and_then(|found| found.any()) {
            (start, full) = (more, other);
        }
    }
    Some(full)
}

/// `rules` with cages that leave only `solution`. Where a second solution differs from it, the
/// cages are drawn anew.
fn caged(rules: &Rules, solution: &Grid, sizes: CageSizes, rng: &mut Rng) -> Option<Searcher> {
    let mut cages = Vec::new();
    cover(&mut cages, rules.cells(), solution, sizes, rng);
    for _ in 0..MOST_MENDINGS {
        let sums = cages.iter().map(|&cells| (solution.digits_in(cells).total() as u32, cells));
        let searcher = Searcher::new(&rules.with_cages(sums).ok()?);
        let Outcome::Multiple([first, second]) = searcher.find_soon(&Grid::EMPTY, 2, PATIENCE)?
        else {
            return Some(searcher);
        };
        let open = pick(first.differences(&second).iter(), rng)?;
        let is_near = |cage: &mut CellSet| cage.intersects(open.neighbours().with(open));
        let freed = cages.extract_if(.., is_near).flatten().collect();
        cover(&mut cages, freed, solution, sizes, rng);
    }
    None
}

/// Adds cages for the `free` cells. A cell that is left alone joins a neighbour, if it can.
fn cover(
    cages: &mut Vec<CellSet>,
    mut free: CellSet,
    solution: &Grid,
    sizes: CageSizes,
    rng: &mut Rng,
) {
    let fits = |cell: Cell, cage: CellSet| {
        solution.get(cell).is_some_and(|digit| !solution.digits_in(cage).contains(digit))
    };
    // The most hemmed in go first, so that few are left alone.
    while let Some(first) = free.iter().min_by_key(|cell| (cell.neighbours() & free).len()) {
        let mut cage = CellSet::from(first);
        for _ in 1..pick(sizes.into_iter(), rng).unwrap_or(2) {
            let next = pick((around(cage) & free).iter().filter(|&cell| fits(cell, cage)), rng);
            cage |= next.into_iter().collect();
        }
        free -= cage;
        let hosts = cages.iter_mut().filter(|it| it.intersects(around(cage)) && fits(first, **it));
        match hosts.min_by_key(|host| host.len()) {
            Some(host) if cage.len() == 1 => *host |= cage,
            _ => cages.push(cage),
        }
    }
}
