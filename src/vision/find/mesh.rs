//! Pulls a rough mesh onto the lines of the grid, and measures every side of every cell.

use ndarray::Array2;

use super::least_squares::LeastSquares;
use super::probe::{MIN_CONTRAST, Probe, Ridge};
use super::quantile::quantile;
use super::surface::Perspective;
use crate::vision::{GridMap, Point};

/// A side is looked at in three stretches, which start here and are this long, in cells. They
/// keep a tenth of a cell clear of the lines that cross at its ends.
const STRETCH_STARTS: [f32; 3] = [0.1, 0.37, 0.63];
const STRETCH: f32 = 0.27;
/// Three quarters of the inner sides are thin, so this quantile of their contrast is a thin line's.
const THIN_QUANTILE: f32 = 0.4;

// How plainly a side is there. All were set by trial.
/// A line with this many times a thin one's contrast gains little by having more.
const AMPLE_CONTRAST: f32 = 1.5;
/// A line counts for what it has beyond this many times the clutter beside it, and the noise.
const CLUTTER_MARGIN: f32 = 3.0;
const NOISE: f32 = 0.3 * MIN_CONTRAST;
/// It is plainly there when what is left is this share of a thin line's contrast.
const PLAIN_CONTRAST: f32 = 0.4;
/// It can be seen only if the picture goes on this far, in cells, to both sides of it.
const FRAME_CLEARANCE: f32 = 0.08;

/// One side of a cell, as seen in the picture.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    /// Its middle.
    at: Point,
    /// From 0, where there is no line, to 1, where there plainly is one.
    pub presence: f32,
    /// How much ink it has.
    pub weight: f32,
    pub is_in_frame: bool,
}

/// The edges of one direction, line by line: in a 9×9 grid, ten lines of nine edges each.
pub(super) type Lines = Array2<Edge>;

/// A grid fitted to the picture.
pub(super) struct Mesh {
    pub map: GridMap,
    /// The lines between columns, then those between rows.
    pub lines: [Lines; 2],
}

impl Mesh {
    /// One round of fitting. `spread` is how far off, in cells, the map is expected to be.
    pub fn fit(probe: Probe<'_>, map: &GridMap, spread: f32) -> Option<Self> {
        Self::through([0, 1].map(|axis| measure(probe, map, axis, spread)), map)
    }

    /// Like [`Self::fit`], for a grid that has lost its thin lines. Strokes of digits would lure
    /// those, so they are only spaced out between the lines of the boxes.
    pub fn fit_boxes(probe: Probe<'_>, map: &GridMap, spread: f32) -> Option<Self> {
        /// A border that shows along less of its length than this may be a few digits.
        const MIN_BORDER: f32 = 0.5;
        let mut lines = [0, 1].map(|axis| measure(probe, map, axis, spread));
        for (index, mut line) in lines.iter_mut().flat_map(|all| all.outer_iter_mut().enumerate()) {
            let seen = line.iter().map(|edge| edge.presence).sum::<f32>() / 9.0;
            if index % 3 != 0 || (index % 9 == 0 && seen < MIN_BORDER) {
                line.iter_mut().for_each(|edge| edge.presence = 0.0);
            }
        }
        Self::through(lines, map)
    }

    fn through(lines: [Lines; 2], map: &GridMap) -> Option<Self> {
        let perspective = Perspective::fit(&Vec::from_iter(map.crossings()))?;
        let columns = bend(&lines[0], |point| perspective.to_grid(point).x)?;
        let rows = bend(&lines[1], |point| perspective.to_grid(point).y)?;
        let side = map.size() + 1;
        let map = GridMap::of_size(map.size(), |x, y| {
            let (across, down) = (columns[x * side + y], rows[y * side + x]);
            perspective.to_picture(Point::new(x as f32 + across, y as f32 + down))
        });
        map.is_untangled().then_some(Self { map, lines })
    }
}

/// Looks along one side of a cell, which may lie outside the map. Gives its middle, the step of one
/// cell across it, and what is there.
pub(super) fn look_at_side(
    probe: Probe<'_>,
    map: &GridMap,
    axis: usize,
    [line, edge]: [f32; 2],
) -> (Point, Point, Ridge) {
    let at = |aside: f32, along: f32| {
        let (line, along) = (line + aside, edge + along);
        map.to_photo(if axis == 0 { Point::new(line, along) } else { Point::new(along, line) })
    };
    let across = at(0.5, 0.5) - at(-0.5, 0.5);
    let [a, b, c] =
        STRETCH_STARTS.map(|from| probe.ridge(at(0.0, from), at(0.0, from + STRETCH), across));
    // A line must show at both ends. A gap in the middle weakens it, but ink there, which may be a
    // digit's, adds nothing.
    let ridge = a.and(c).zip(b, |ends, middle| ends.min((2.0 * ends + middle) / 3.0));
    (at(0.0, 0.5), across, ridge)
}

fn measure(probe: Probe<'_>, map: &GridMap, axis: usize, spread: f32) -> Lines {
    let size = map.size();
    let ridges = Array2::from_shape_fn((size + 1, size), |(line, edge)| {
        look_at_side(probe, map, axis, [line as f32, edge as f32])
    });
    let inner = ridges.iter().take(size * size).skip(size).filter(|edge| probe.sees(edge.0));
    let thin = quantile(inner.map(|edge| edge.2.contrast(0.0)), THIN_QUANTILE).max(MIN_CONTRAST);
    ridges.mapv(|(middle, across, ridge)| {
        let offset = ridge.peak(spread, AMPLE_CONTRAST * thin);
        let clear = ridge.contrast(offset) - CLUTTER_MARGIN * ridge.clutter(offset) - NOISE;
        let is_in_frame = probe.sees(middle + across * FRAME_CLEARANCE)
            && probe.sees(middle - across * FRAME_CLEARANCE);
        let presence =
            if is_in_frame { (clear / (PLAIN_CONTRAST * thin)).clamp(0.0, 1.0) } else { 0.0 };
        // A stroke further off than the map can be is some other stroke.
        let presence = presence / (1.0 + (offset / spread).powi(4));
        Edge { at: middle + across * offset, presence, weight: ridge.weight(offset), is_in_frame }
    })
}

/// How far each crossing lies to the side of where a flat page would put it, line by line.
///
/// Lines are smooth, and bend like their neighbours, which carries them through what hides
/// them. Their spacing is held only loosely: heavy lines, gaps and rulers make it uneven.
fn bend(lines: &Lines, sideways: impl Fn(Point) -> f32) -> Option<Vec<f32>> {
    // What each wish weighs, where an edge that is plainly seen weighs 1. Set by trial.
    /// That a line be straight.
    const SMOOTH: f32 = 0.04;
    /// That it slant as the next one does.
    const ALIKE: f32 = 0.6;
    /// That lines be evenly spaced.
    const EVEN: f32 = 0.02;
    /// That the page be flat. It only fixes the crossings that nothing else does.
    const FLAT: f32 = 1e-4;
    /// Each round trusts less the edges that the last one missed.
    const ROUNDS: usize = 3;
    /// An edge this far, in cells, from the fitted line is probably some other stroke.
    const OUTLIER: f32 = 0.06;

    let (side, size) = lines.dim();
    let mut shape = LeastSquares::new(side * side);
    for node in 0..side * side {
        let (line, along) = (node / side, node % side);
        shape.observe(&[(node, 1.0)], 0.0, FLAT);
        if along + 2 < side {
            shape.observe(&[(node, 1.0), (node + 1, -2.0), (node + 2, 1.0)], 0.0, SMOOTH);
        }
        if line < size && along < size {
            shape.observe(
                &[(node, 1.0), (node + 1, -1.0), (node + side, -1.0), (node + side + 1, 1.0)],
                0.0,
                ALIKE,
            );
        }
        if line + 2 < side {
            shape.observe(&[(node, 1.0), (node + side, -2.0), (node + 2 * side, 1.0)], 0.0, EVEN);
        }
    }
    let mut offsets: Option<Vec<f32>> = None;
    for _ in 0..ROUNDS {
        let mut fit = shape.clone();
        for ((line, along), edge) in lines.indexed_iter() {
            let node = line * side + along;
            let seen = sideways(edge.at) - line as f32;
            let miss = offsets.as_ref().map_or(0.0, |o| seen - 0.5 * (o[node] + o[node + 1]));
            let trust = edge.presence / (1.0 + (miss / OUTLIER).powi(2)).powi(2);
            fit.observe(&[(node, 0.5), (node + 1, 0.5)], seen, trust);
        }
        offsets = Some(fit.solve()?);
    }
    offsets
}
