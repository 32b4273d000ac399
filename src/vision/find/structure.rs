//! Judges a mesh by what a sudoku must have: all its lines and, if it is 9×9, boxes of three by
//! three.

use ndarray::ArrayView1;

use super::mesh::{Edge, Lines, Mesh};
use super::quantile::quantile;
use crate::board::{Cell, CellSet};

// Shares of a mesh's sides that were seen.
/// Real grids cover over 0.8, and text and texture under 0.6. This lies between.
const GRID_COVERAGE: f32 = 0.7;
/// Above this, no other seed would give a better mesh. Set by trial.
const WELL_FITTED_COVERAGE: f32 = 0.9;
/// Outer lines are often left out, cut off, or merged with a frame, so they count for half.
const OUTER_LINE_WEIGHT: f32 = 0.5;
/// A side beyond the picture's frame is neither seen nor missing, and counts as a little under
/// half.
const BEYOND_FRAME: f32 = 0.4;

// What makes a ruling whole. All were set by trial.
/// All but this many of the lines each way must be seen for most of their length.
const MAX_FAINT_LINES: usize = 3;
/// Every inner line must be seen for this share of its length.
const MIN_LINE_SHARE: f32 = 0.3;
/// Every row and column of cells must show this share of its inner sides.
const MIN_SHARE_OF_BAND: f32 = 2.5 / 8.0;
/// A cell that shows less than this, about one of its four sides, is unlined.
const MIN_SIDES_OF_CELL: f32 = 0.9;

// Box emphasis, which is a logarithm. All were set by trial.
/// Box lines with 1.3 times the ink of the others mark out boxes.
const SOME_EMPHASIS: f32 = 0.25;
/// With 2.7 times, the others are hairlines, which may go unseen.
const STRONG_EMPHASIS: f32 = 1.0;
/// What emphasis adds to a mesh's merit, and the most of it that counts: it only breaks ties.
const EMPHASIS_MERIT: f32 = 0.05;
const MAX_COUNTED_EMPHASIS: f32 = 0.5;
/// Keeps the logarithm of a line that was not seen finite.
const MIN_WEIGHT: f32 = 0.01;

/// What the lines of a fitted mesh show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Structure {
    /// The share of the cells' sides that were seen, outer ones counting for less.
    pub coverage: f32,
    /// Whether every inner line was seen at least in part. A missing one means a wrong pitch or
    /// place.
    pub is_whole: bool,
    /// How much heavier the box lines are than the others, as a logarithm, for each direction.
    pub box_emphasis: [f32; 2],
    /// How many heavy edges stray from the borders of the boxes, as in a jigsaw sudoku.
    pub stray_borders: usize,
    /// Cells with hardly a side to be seen: something covers them, or the mesh is astray there.
    pub unlined: CellSet,
}

impl Structure {
    pub(super) fn of(mesh: &Mesh) -> Self {
        let size = mesh.map.size();
        let seen: [Vec<f32>; 2] =
            mesh.lines.each_ref().map(|lines| lines.outer_iter().map(seen_share).collect());
        let covered = |seen: &[f32]| {
            let outer = OUTER_LINE_WEIGHT * (seen[0] + seen[size]);
            (seen[1..size].iter().sum::<f32>() + outer) / size as f32
        };
        let is_nine = size == 9;
        let box_emphasis = if is_nine { mesh.lines.each_ref().map(box_emphasis) } else { [0.0; 2] };
        let is_boxed = box_emphasis.iter().all(|&emphasis| emphasis > STRONG_EMPHASIS);
        // Between heavy box lines, a hairline that cannot be seen still has its place.
        let needed = (1..size).filter(|line| !is_boxed || line % 3 == 0);
        let has_its_lines = |seen: &Vec<f32>| {
            seen.iter().filter(|&&share| share <= 0.5).count() <= MAX_FAINT_LINES
                && needed.clone().all(|line| seen[line] > MIN_LINE_SHARE)
        };
        let cells = Cell::all().filter(|cell| cell.row().max(cell.column()) < size);
        Self {
            coverage: 0.5 * (covered(&seen[0]) + covered(&seen[1])),
            is_whole: seen.iter().all(has_its_lines) && mesh.lines.iter().all(spans_every_band),
            box_emphasis,
            stray_borders: if is_nine { stray_borders(&mesh.lines) } else { 0 },
            unlined: cells.filter(|&cell| sides_seen(mesh, cell) < MIN_SIDES_OF_CELL).collect(),
        }
    }

    /// Whether there is a ruling of the mesh's size here.
    pub(super) fn is_grid(&self) -> bool {
        self.is_whole && self.coverage > GRID_COVERAGE
    }

    /// Whether no other seed would give a better mesh.
    pub fn is_well_fitted(&self) -> bool {
        self.coverage > WELL_FITTED_COVERAGE
    }

    /// Whether heavier lines mark out the boxes in both directions.
    pub fn has_boxes(&self) -> bool {
        self.box_emphasis.iter().all(|&emphasis| emphasis > SOME_EMPHASIS)
    }

    /// For choosing between meshes on the same lattice.
    pub(super) fn merit(&self) -> f32 {
        let counted = |emphasis: &f32| emphasis.clamp(-MAX_COUNTED_EMPHASIS, MAX_COUNTED_EMPHASIS);
        self.coverage + EMPHASIS_MERIT * self.box_emphasis.iter().map(counted).sum::<f32>()
    }
}

fn sides_seen(mesh: &Mesh, cell: Cell) -> f32 {
    let ([upright, level], row, column) = (&mesh.lines, cell.row(), cell.column());
    let sides = [
        upright[[column, row]],
        upright[[column + 1, row]],
        level[[row, column]],
        level[[row + 1, column]],
    ];
    sides.iter().map(|side| side.presence).sum()
}

fn seen_share(line: ArrayView1<'_, Edge>) -> f32 {
    let seen = line.iter().map(|edge| if edge.is_in_frame { edge.presence } else { BEYOND_FRAME });
    seen.sum::<f32>() / line.len() as f32
}

/// Whether the lines run through every band of cells, and do not stop short of the last.
fn spans_every_band(lines: &Lines) -> bool {
    let inner = lines.ncols() - 1;
    lines.columns().into_iter().all(|band| {
        let seen: f32 = band.iter().skip(1).take(inner).map(|edge| edge.presence).sum();
        seen > MIN_SHARE_OF_BAND * inner as f32
    })
}

fn box_emphasis(lines: &Lines) -> f32 {
    let weight = |line: usize| {
        quantile(lines.row(line).iter().map(|edge| edge.weight), 0.5).max(MIN_WEIGHT).ln()
    };
    weight(3).min(weight(6)) - [1, 2, 4, 5, 7, 8].map(weight).iter().sum::<f32>() / 6.0
}

/// In a jigsaw, heavy edges stand inside the usual boxes, and thin ones on their borders.
fn stray_borders(directions: &[Lines; 2]) -> usize {
    /// A quarter to a half of the inner sides are heavy, so these quantiles are a thin and a heavy
    /// one.
    const THIN_QUANTILE: f32 = 0.3;
    const HEAVY_QUANTILE: f32 = 0.88;
    /// With less than this ratio between them, the grid has one kind of line. Set by trial.
    const MIN_RATIO: f32 = 1.7;
    // Levels, from 0 for a thin side to 1 for a heavy one. Set by trial.
    const PLAINLY_THIN: f32 = 0.25;
    const PLAINLY_HEAVY: f32 = 0.7;
    const SUDDEN_CHANGE: f32 = 0.6;

    let (mut heavy_inside, mut thin_on_border) = (0, 0);
    for lines in directions {
        let weights = || lines.iter().take(81).skip(9).map(|edge| edge.weight);
        let (thin, heavy) =
            (quantile(weights(), THIN_QUANTILE), quantile(weights(), HEAVY_QUANTILE));
        if heavy < MIN_RATIO * thin {
            return 0;
        }
        for (index, line) in lines.outer_iter().enumerate().take(9).skip(1) {
            let seen = || line.iter().filter(|edge| edge.presence > 0.5);
            let level = |edge: &Edge| (edge.weight - thin) / (heavy - thin);
            // Focus and light change slowly along a line; a region's border starts and stops at
            // once.
            if line
                .windows(2)
                .into_iter()
                .any(|pair| (level(&pair[0]) - level(&pair[1])).abs() > SUDDEN_CHANGE)
            {
                if index % 3 == 0 {
                    thin_on_border += seen().filter(|edge| level(edge) < PLAINLY_THIN).count();
                } else {
                    heavy_inside += seen().filter(|edge| level(edge) > PLAINLY_HEAVY).count();
                }
            }
        }
    }
    // Both signs are needed: a pen adds heavy edges, and glare takes them away.
    usize::min(heavy_inside, 2 * thin_on_border)
}
