//! Finds the cells that something may be lying on.
//!
//! The network measures each tile against its own paper, so a smooth finger or coin that fills a
//! cell looks like an empty one. A cell is known to be empty only if it has the colour of the
//! paper on which digits can be read.

use image::RgbImage;

use super::givens::{asymmetry, gaps_in_symmetry};
use crate::board::{Cell, CellSet, Grid, House, Rules, Shape};
use crate::recognize::cells::Cells;
use crate::recognize::network::output::{CellReading, Content};
use crate::recognize::network::tiles::{CELL, corner, quantile_of};
use crate::recognize::statistics::median;
use crate::vision::COLOUR_INSET;

/// A cell's paper is compared with that of this many of the nearest digits.
const WITNESSES: usize = 6;
/// Uneven light seldom takes a cell this far from all of them, as a logarithm. Set on the
/// training photos, with and without things drawn on them.
const UNLIKE: f32 = 0.12;
/// Less will do where the pattern of the givens lacks this very cell.
const UNLIKE_IN_A_GAP: f32 = 0.04;
/// It takes more at the centre of a whole pattern, where papers like to print a tint or a logo.
const UNLIKE_AT_CENTRE: f32 = 0.35;
/// Light changes brightness more than hue, so a change of hue counts for this much more.
const HUE_WEIGHT: f32 = 1.5;
/// Added to every level, so that noise in deep shadow is no change of colour.
const BLACK_LEVEL: f32 = 20.0;
/// A box is shaded if this many of its nine cells have one colour: a finger covers fewer.
const SHADED_BOX: usize = 7;
/// Notes that are this likely can be read, and so nothing lies on them.
const PLAIN_NOTES: f32 = 0.9;
/// The same, of a cell with a digit that is this likely to be an ordinary one.
const PLAIN_CELL: f32 = 0.9;
/// From this chance on, the page is a screen, on which an app may have highlighted a cell.
const ON_SCREEN: f32 = 0.8;

const INSET: usize = COLOUR_INSET as usize;
/// The side of a patch at the edge of a cell, and where such patches start, in pixels.
const PATCH: usize = 4;
const NEAR: usize = INSET;
const MIDWAY: usize = (CELL - PATCH) / 2;
const FAR: usize = CELL - INSET - PATCH;
/// The middle of a cell, where a given would be, is this far from its sides.
const CORE_INSET: usize = CELL / 3;

/// The logarithms of red, green and blue, in which a shadow moves all three alike.
#[derive(Clone, Copy)]
struct Tone([f32; 3]);

impl Tone {
    /// The usual colour of a square of `side` pixels, which starts at `[x, y]` within the cell.
    fn of(flat: &RgbImage, cell: Cell, [x, y]: [usize; 2], side: usize) -> Self {
        let (left, top) = corner(cell);
        let places = (0..side * side).step_by(3).map(|n| (left + x + n % side, top + y + n / side));
        let pixels: Vec<_> = places.map(|(x, y)| flat[(x as u32, y as u32)]).collect();
        let level = |channel| quantile_of(pixels.iter().map(|pixel| pixel[channel]), 1, 2);
        Self([0, 1, 2].map(|channel| (f32::from(level(channel)) + BLACK_LEVEL).ln()))
    }

    fn inside(flat: &RgbImage, cell: Cell, inset: usize) -> Self {
        Self::of(flat, cell, [inset; 2], CELL - 2 * inset)
    }

    fn brightness(self) -> f32 {
        self.0.iter().sum::<f32>() / 3.0
    }

    /// How far it is from the range of brightness of `others`, or from the nearest of their hues.
    fn distance(self, others: &[Self]) -> f32 {
        let least =
            |measure: &dyn Fn(&Self) -> f32| others.iter().map(measure).fold(f32::MAX, f32::min);
        let lighter = |other: &Self| self.brightness() - other.brightness();
        let hue = |other: &Self| {
            let apart = |n: usize| (self.0[n] - other.0[n] - lighter(other)).powi(2);
            (0..3).map(apart).sum::<f32>().sqrt()
        };
        least(&lighter).max(least(&|other| -lighter(other))).max(HUE_WEIGHT * least(&hue))
    }

    fn is_like(self, other: Self) -> bool {
        self.distance(&[other]) < UNLIKE
    }
}

/// The cells that were read as empty, and do not look like this page's paper.
pub(super) fn cells(
    rules: &Rules,
    cells: &Cells,
    givens: &Grid,
    colour: &dyn Fn(CellSet) -> RgbImage,
) -> CellSet {
    // A killer has too few digits to show its paper, and what lies on it hides sums and dashes too.
    if !rules.cages().is_empty() {
        return CellSet::EMPTY;
    }
    let blank = (rules.cells() - cells.written())
        & cells.matching(|reading| reading.has_notes < PLAIN_NOTES);
    let gaps = gaps_in_symmetry(givens);
    // A digit that is itself half hidden would vouch for the colour of what hides it.
    let is_plain = |reading: &CellReading| reading.chance_of(Content::Ordinary) > PLAIN_CELL;
    let legible = (cells.written() - gaps) & cells.matching(is_plain);
    // A hidden given breaks a symmetric pattern, unless it is its own opposite.
    let is_symmetric = asymmetry(givens.filled()).is_empty();
    let suspects = if is_symmetric { blank & Cell::at(4, 4).into() } else { blank };
    if suspects.is_empty() || legible.is_empty() {
        return CellSet::EMPTY;
    }
    let shown = suspects.iter().fold(CellSet::EMPTY, |all, cell| {
        all | nearest(cell, legible)
            | shadeable(rules, cell).flat_map(House::cells).collect()
            | sides(cell).map(|side| side.0).collect()
    });
    let flat = colour(shown);
    let papers: [Option<Tone>; 81] = std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        shown.contains(cell).then(|| Tone::inside(&flat, cell, INSET))
    });
    let papers_of = |cells: CellSet| cells.iter().filter_map(|cell| papers[cell]);

    let is_screen = median(cells.readings.iter().map(|r| r.screen)) > Some(ON_SCREEN);
    let is_covered = |&cell: &Cell| {
        let own = Tone::inside(&flat, cell, CORE_INSET);
        let limit = match (is_symmetric, gaps.contains(cell)) {
            (true, _) => UNLIKE_AT_CENTRE,
            (false, true) => UNLIKE_IN_A_GAP,
            (false, false) => UNLIKE,
        };
        let is_alike = |paper: &Tone| own.distance(&[*paper]) < limit;
        let is_shaded = |house: House| {
            9 * papers_of(house.cells()).filter(is_alike).count() >= SHADED_BOX * rules.size()
        };
        own.distance(&Vec::from_iter(papers_of(nearest(cell, legible)))) > limit
            && !shadeable(rules, cell).any(is_shaded)
            && !(is_screen && is_highlight(&flat, cell, own))
    };
    suspects.iter().filter(is_covered).collect()
}

fn nearest(cell: Cell, among: CellSet) -> CellSet {
    let mut cells = Vec::from_iter(among);
    cells.sort_by_key(|other| {
        other.row().abs_diff(cell.row()).pow(2) + other.column().abs_diff(cell.column()).pow(2)
    });
    cells.into_iter().take(WITNESSES).collect()
}

/// The houses of a cell that a setter may shade: its box or region, its window and its diagonals.
fn shadeable(rules: &Rules, cell: Cell) -> impl Iterator<Item = House> {
    let houses = rules.houses_of(cell).iter().copied();
    houses.filter(|house| !matches!(house.shape(), Shape::Row | Shape::Column))
}

/// The cells beside `cell`, each with the place in it of the patch that is nearest to `cell`.
fn sides(cell: Cell) -> impl Iterator<Item = (Cell, [usize; 2])> {
    let steps = [
        (0, 1, [NEAR, MIDWAY]),
        (0, -1, [FAR, MIDWAY]),
        (1, 0, [MIDWAY, NEAR]),
        (-1, 0, [MIDWAY, FAR]),
    ];
    steps.into_iter().filter_map(move |(down, right, patch)| {
        let (row, column) =
            (cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?);
        Some((Cell::new(row, column)?, patch))
    })
}

/// Whether the colour fills the cell to its corners and stops at its sides, as no object's does.
fn is_highlight(flat: &RgbImage, cell: Cell, own: Tone) -> bool {
    let shows = |cell, patch| Tone::of(flat, cell, patch, PATCH).is_like(own);
    [[NEAR, NEAR], [NEAR, FAR], [FAR, NEAR], [FAR, FAR]].into_iter().all(|patch| shows(cell, patch))
        && !sides(cell).any(|(other, patch)| shows(other, patch))
}
