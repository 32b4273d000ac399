//! The patterns that a puzzle's givens can form.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::board::{Cell, CellSet, Rules};
use crate::wording::{Arg, Message};

/// A movement of the grid that takes the cells of the givens onto each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// No pattern, which leaves the fewest givens.
    #[default]
    None,
    /// The same upside down, as newspapers print them.
    HalfTurn,
    /// The same after each quarter of a turn.
    QuarterTurn,
    /// Left and right are mirror images.
    Mirror,
    /// Top and bottom are mirror images.
    Flip,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
    /// Mirrored in the diagonal from the top right.
    AntiDiagonal,
    /// All of those at once.
    Full,
}

/// Each symmetry's name, and then what other programs call it.
const NAMES: [(Symmetry, &[&str]); 8] = [
    (Symmetry::None, &["none"]),
    (Symmetry::HalfTurn, &["half-turn", "rotational", "rotate180", "180", "central"]),
    (Symmetry::QuarterTurn, &["quarter-turn", "rotate90", "90"]),
    (Symmetry::Mirror, &["mirror", "vertical"]),
    (Symmetry::Flip, &["flip", "horizontal"]),
    (Symmetry::Diagonal, &["diagonal"]),
    (Symmetry::AntiDiagonal, &["anti-diagonal"]),
    (Symmetry::Full, &["full", "dihedral"]),
];

impl Symmetry {
    /// Every symmetry.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(symmetry, _)| symmetry)
    }

    /// The name that `--symmetry` takes.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }

    /// The richest pattern that `cells` form, and the groups of cells that keep it and every other
    /// that they form. No cells, or all of them, are no pattern.
    pub(super) fn of(cells: CellSet, rules: &Rules) -> Option<(Self, Vec<CellSet>)> {
        let is_kept = |symmetry: &Self| {
            cells.iter().all(|at| symmetry.images(at, rules.size()).is_subset(cells))
        };
        let kept: Vec<Self> = Self::all().filter(|&it| it != Self::None).filter(is_kept).collect();
        let richest = *kept.iter().min_by_key(|symmetry| symmetry.orbits(rules).len())?;
        (!cells.is_empty() && cells != rules.cells())
            .then(|| (richest, Self::joint_orbits(&kept, rules)))
    }

    /// The groups of cells that must be given or empty together.
    pub(super) fn orbits(self, rules: &Rules) -> Vec<CellSet> {
        Self::joint_orbits(&[self], rules)
    }

    /// Any two of the `symmetries`, one after the other, must make one of them again.
    fn joint_orbits(symmetries: &[Self], rules: &Rules) -> Vec<CellSet> {
        let orbit = |cell| symmetries.iter().flat_map(move |it| it.images(cell, rules.size()));
        let orbits = rules.cells().iter().map(|cell| (cell, CellSet::from_iter(orbit(cell))));
        orbits
            .filter(|(cell, orbit)| orbit.first() == Some(*cell))
            .map(|(_, orbit)| orbit)
            .collect()
    }

    fn images(self, cell: Cell, size: usize) -> CellSet {
        let (row, column) = (cell.row(), cell.column());
        let (up, back) = (size - 1 - row, size - 1 - column);
        let turns = [(up, back), (column, up), (back, row)];
        let mirrors = [(row, back), (up, column), (column, row), (back, up)];
        let images: &[&[(usize, usize)]] = match self {
            Self::None => &[],
            Self::HalfTurn => &[&turns[..1]],
            Self::QuarterTurn => &[&turns],
            Self::Mirror => &[&mirrors[0..1]],
            Self::Flip => &[&mirrors[1..2]],
            Self::Diagonal => &[&mirrors[2..3]],
            Self::AntiDiagonal => &[&mirrors[3..4]],
            Self::Full => &[&turns, &mirrors],
        };
        let cells = images.iter().copied().flatten().map(|&(row, column)| Cell::at(row, column));
        cells.collect::<CellSet>().with(cell)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        let is_wanted = |name: &&str| letters(name) == letters(text);
        let found = NAMES.into_iter().find(|(_, names)| names.iter().any(is_wanted));
        found.map(|(symmetry, _)| symmetry).ok_or_else(|| {
            let names = Arg::any(Self::all().map(Self::name));
            Error::new("bad-symmetry", Message::new("design-symmetries").with("names", names))
        })
    }
}
