//! Judges a mesh by what a sudoku must have: ten lines each way, and boxes of three by three.

use super::mesh::{Edge, Lines, Mesh};
use super::quantile;
use crate::board::{Cell, CellSet};

/// What the lines of a fitted mesh show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Structure {
    /// The share of the cells' sides that were seen, outer ones counting for less.
    pub coverage: f32,
    /// Whether every inner line was seen at least in part. A missing one means a wrong pitch or place.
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
        let seen = mesh.lines.each_ref().map(|lines| lines.each_ref().map(seen_share));
        // Outer lines are often left out, cut off, or merged with a frame.
        let covered =
            |seen: &[f32; 10]| (seen[1..9].iter().sum::<f32>() + 0.5 * (seen[0] + seen[9])) / 9.0;
        let box_emphasis = mesh.lines.each_ref().map(box_emphasis);
        let lines = seen.map(|lines| lines.iter().filter(|&&share| share > 0.5).count());
        let is_boxed = box_emphasis.iter().all(|&emphasis| emphasis > 1.0);
        // Between heavy box lines, a hairline that cannot be seen still has its place.
        let needed: &[usize] = if is_boxed { &[3, 6] } else { &[1, 2, 3, 4, 5, 6, 7, 8] };
        let has_every_line = |seen: &[f32; 10]| needed.iter().all(|&line| seen[line] > 0.3);
        Self {
            coverage: 0.5 * (covered(&seen[0]) + covered(&seen[1])),
            is_whole: lines.iter().all(|&count| count >= 7)
                && seen.iter().all(has_every_line)
                && mesh.lines.iter().all(spans_every_band),
            box_emphasis,
            stray_borders: stray_borders(&mesh.lines),
            unlined: Cell::all().filter(|&cell| sides_seen(mesh, cell) < 0.9).collect(),
        }
    }

    /// Whether there is a 9×9 ruling here. Real ones cover over 0.8; text and texture, under 0.6.
    pub(super) fn is_grid(&self) -> bool {
        self.is_whole && self.coverage > 0.7
    }

    /// Whether no other seed would give a better mesh.
    pub fn is_well_fitted(&self) -> bool {
        self.coverage > 0.9
    }

    /// Whether heavier lines mark out the boxes in both directions.
    pub fn has_boxes(&self) -> bool {
        self.box_emphasis.iter().all(|&emphasis| emphasis > 0.25)
    }

    /// For choosing between meshes on the same lattice.
    pub(super) fn merit(&self) -> f32 {
        self.coverage + 0.05 * self.box_emphasis.iter().map(|e| e.clamp(-0.5, 0.5)).sum::<f32>()
    }
}

fn sides_seen(mesh: &Mesh, cell: Cell) -> f32 {
    let ([upright, level], row, column) = (&mesh.lines, cell.row(), cell.column());
    let sides = [
        upright[column][row],
        upright[column + 1][row],
        level[row][column],
        level[row + 1][column],
    ];
    sides.iter().map(|side| side.presence).sum()
}

fn seen_share(line: &[Edge; 9]) -> f32 {
    line.iter().map(|edge| if edge.is_in_frame { edge.presence } else { 0.4 }).sum::<f32>() / 9.0
}

/// Whether the lines run through all nine bands of cells, and do not stop short of the last.
fn spans_every_band(lines: &Lines) -> bool {
    (0..9).all(|band| lines[1..9].iter().map(|line| line[band].presence).sum::<f32>() > 2.5)
}

fn box_emphasis(lines: &Lines) -> f32 {
    let weight =
        |line: usize| quantile(lines[line].iter().map(|edge| edge.weight), 0.5).max(0.01).ln();
    weight(3).min(weight(6)) - [1, 2, 4, 5, 7, 8].map(weight).iter().sum::<f32>() / 6.0
}

/// In a jigsaw, heavy edges stand inside the usual boxes, and thin ones on their borders.
fn stray_borders(directions: &[Lines; 2]) -> usize {
    let (mut heavy_inside, mut thin_on_border) = (0, 0);
    for lines in directions {
        let weights = || lines[1..9].as_flattened().iter().map(|edge| edge.weight);
        let (thin, heavy) = (quantile(weights(), 0.3), quantile(weights(), 0.88));
        if heavy < 1.7 * thin {
            return 0;
        }
        for (index, line) in lines.iter().enumerate().take(9).skip(1) {
            let seen = || line.iter().filter(|edge| edge.presence > 0.5);
            let level = |edge: &Edge| (edge.weight - thin) / (heavy - thin);
            // Focus and light change slowly along a line; a region's border starts and stops at once.
            if line.windows(2).any(|pair| (level(&pair[0]) - level(&pair[1])).abs() > 0.6) {
                if index % 3 == 0 {
                    thin_on_border += seen().filter(|edge| level(edge) < 0.25).count();
                } else {
                    heavy_inside += seen().filter(|edge| level(edge) > 0.7).count();
                }
            }
        }
    }
    usize::min(heavy_inside, 2 * thin_on_border)
}
