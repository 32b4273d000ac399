//! Grows a lattice of line crossings outwards from one seed, following the lines.
//!
//! It needs no outer border, and goes round thumbs, glare and tears.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::probe::{MIN_CONTRAST, Probe};
use super::quantile::quantile;
use super::seeds::Seed;
use super::surface::{LocalAxes, Match, Surface};
use crate::vision::{GridMap, Point};

/// A crossing's column and row, counted from the seed.
pub(super) type Node = [i32; 2];

/// Room for a 16×16 grid and a little more, so that graph paper is seen to go on.
const MAX_SPAN: i32 = 18;
/// How far, in cells, a crossing is from where it was expected: on smooth paper, and past a fold.
const NEAR: f32 = 0.09;
const FAR: f32 = 0.33;
/// The steps to try beyond a fold, in cells: onwards, and sideways.
const TURNS: [(f32, f32); 8] = [
    (0.55, -0.35),
    (0.55, -0.12),
    (0.55, 0.12),
    (0.55, 0.35),
    (1.0, -0.4),
    (1.0, -0.2),
    (1.0, 0.2),
    (1.0, 0.4),
];
/// A fold is looked for only in a lattice this many cells long and with this many crossings, which
/// is over a third of a grid's.
const FOLD_MIN_EXTENT: usize = 7;
const FOLD_MIN_CROSSINGS: usize = 36;
/// One or two lines that turn could be chance; a fold crosses many.
const FOLD_MIN_LINES: usize = 3;
/// With so many turns to try, one must have this many times the usual contrast. Set by trial.
const FOLD_CONTRAST: f32 = 1.5;

/// Over a third of a grid's crossings are of two thin lines, so this quantile is one of those.
const THIN_QUANTILE: f32 = 0.35;
/// An arm needs this share of a thin line's contrast. Set by trial.
const MIN_ARM_SHARE: f32 = 0.3;
/// An arm is looked at in two stretches between these distances from its crossing, in cells. They
/// start clear of the other line, and a digit's stroke is too short to fill both.
const ARM: [f32; 3] = [0.1, 0.36, 0.66];
// How an arm's line is picked, as `Ridge::peak` takes them, and judged. Set by trial.
const SPREAD_OF_REACH: f32 = 0.7;
const AMPLE_OF_THRESHOLD: f32 = 4.0;
const CLUTTER_MARGIN: f32 = 1.5;

/// A square with this share of the darkest one's ink is its rival. Set by trial.
const RIVAL_DARKNESS: f32 = 0.93;

/// A place where two lines meet.
#[derive(Clone, Copy)]
struct Crossing {
    at: Point,
    /// The contrast of the line leaving it backwards and forwards along each axis.
    arms: [[f32; 2]; 2],
}

impl Crossing {
    /// Even the corner of a grid has an arm along each axis.
    fn contrast(&self) -> f32 {
        let [along_row, along_column] = self.arms.map(|[back, forth]| back.max(forth));
        along_row.min(along_column)
    }
}

/// The crossings that could be reached from a seed.
pub(super) struct Lattice {
    crossings: BTreeMap<Node, Crossing>,
    /// An arm with less contrast than this is not a line of this lattice.
    threshold: f32,
    surface: Surface,
    /// How many crossings were looked for, as a measure of the work done.
    pub effort: usize,
}

impl Lattice {
    /// Grows from a seed that is taken to be `cells` cells wide.
    pub fn grow(probe: Probe<'_>, seed: &Seed, cells: i32) -> Option<Self> {
        let corners = [[0, 0], [cells, 0], [cells, cells], [0, cells]];
        let matches: Vec<Match> = corners.map(place).into_iter().zip(seed.corners).collect();
        let surface = Surface::fit(&matches)?;
        let mut lattice =
            Self { crossings: BTreeMap::new(), threshold: MIN_CONTRAST, surface, effort: 0 };

        let middle = cells / 2;
        let first_cell = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[x, y]| [middle + x, middle + y]);
        for node in first_cell {
            let crossing = lattice.look(probe, node, FAR)?;
            lattice.crossings.insert(node, crossing);
        }

        // Crossings that are just where they were expected come first, so that by the time
        // a doubtful one is tried, its neighbours pin it down.
        let mut tried = [BTreeSet::new(), BTreeSet::new()];
        let mut tried_folds = BTreeSet::new();
        loop {
            lattice.refit()?;
            let frontier = lattice.frontier();
            let grew = [NEAR, FAR].into_iter().zip(&mut tried).any(|(reach, tried)| {
                let untried: Vec<Node> = frontier.difference(tried).copied().collect();
                tried.extend(&untried);
                lattice.add(probe, &untried, reach)
            });
            if !grew && !lattice.cross_fold(probe, &mut tried_folds) {
                return Some(lattice);
            }
        }
    }

    /// If the lattice is most of a grid, looks past its short sides for lines that turn sharply,
    /// as they do at a fold or in the gutter of a book. Says whether any crossing was found.
    fn cross_fold(&mut self, probe: Probe<'_>, tried: &mut BTreeSet<Node>) -> bool {
        let extent = self.extent();
        if extent[0].max(extent[1]) < FOLD_MIN_EXTENT || self.len() < FOLD_MIN_CROSSINGS {
            return false;
        }
        let mut found = Vec::new();
        for (&node, crossing) in &self.crossings {
            for (axis, way) in [(0, -1), (0, 1), (1, -1), (1, 1)] {
                let [mut next, mut previous] = [node; 2];
                next[axis] += way;
                previous[axis] -= way;
                if let Some(behind) = self.crossings.get(&previous)
                    && extent[axis] < 9
                    && !self.crossings.contains_key(&next)
                    && tried.insert(next)
                {
                    let mut local =
                        LocalAxes { origin: crossing.at, ..self.surface.axes_at(place(node)) };
                    local.axes[axis] = (crossing.at - behind.at) * way as f32;
                    self.effort += TURNS.len() / 2;
                    found.extend(turn(probe, local, axis, way, self.threshold).map(|c| (next, c)));
                }
            }
        }
        let is_fold = found.len() >= FOLD_MIN_LINES;
        if is_fold {
            self.crossings.extend(found);
        }
        is_fold
    }

    /// Adds the nodes from which a line leads to a known crossing, and says whether there were any.
    fn add(&mut self, probe: Probe<'_>, nodes: &[Node], reach: f32) -> bool {
        let before = self.crossings.len();
        for &node in nodes {
            if let Some(crossing) = self.look(probe, node, reach)
                && self.leads(node, &crossing).any(|next| self.crossings.contains_key(&next))
            {
                self.crossings.insert(node, crossing);
            }
        }
        self.crossings.len() > before
    }

    /// The crossing within `reach` cells of where `node` is expected.
    fn look(&mut self, probe: Probe<'_>, node: Node, reach: f32) -> Option<Crossing> {
        let local = self.surface.axes_at(place(node));
        self.effort += 1;
        let crossing =
            probe.sees(local.origin).then(|| measure(probe, local, self.threshold, reach))??;
        (crossing.contrast() > self.threshold).then_some(crossing)
    }

    /// The neighbours that the crossing's arms point to.
    fn leads(&self, node: Node, crossing: &Crossing) -> impl Iterator<Item = Node> {
        let [[left, right], [up, down]] = crossing.arms;
        let [x, y] = node;
        let arms = [(left, [x - 1, y]), (right, [x + 1, y]), (up, [x, y - 1]), (down, [x, y + 1])];
        arms.into_iter().filter(|arm| arm.0 > self.threshold).map(|arm| arm.1)
    }

    /// Fits the surface and the threshold to the crossings found so far.
    fn refit(&mut self) -> Option<()> {
        let matches: Vec<Match> =
            self.crossings.iter().map(|(&node, c)| (place(node), c.at)).collect();
        self.surface = Surface::fit(&matches)?;
        let thin = quantile(self.crossings.values().map(Crossing::contrast), THIN_QUANTILE);
        self.threshold = (MIN_ARM_SHARE * thin).max(MIN_CONTRAST);
        Some(())
    }

    /// The nodes that an arm points to, and that are not yet known.
    fn frontier(&self) -> BTreeSet<Node> {
        let [low, high] = self.bounds();
        let fits =
            |node: &Node| (0..2).all(|i| node[i].max(high[i]) - node[i].min(low[i]) <= MAX_SPAN);
        let leads = self.crossings.iter().flat_map(|(&node, crossing)| self.leads(node, crossing));
        leads.filter(|node| !self.crossings.contains_key(node) && fits(node)).collect()
    }

    fn bounds(&self) -> [Node; 2] {
        self.crossings.keys().fold([[i32::MAX; 2], [i32::MIN; 2]], |[low, high], node| {
            [[0, 1].map(|i| low[i].min(node[i])), [0, 1].map(|i| high[i].max(node[i]))]
        })
    }

    pub fn len(&self) -> usize {
        self.crossings.len()
    }

    /// Where a place in the lattice is in the picture: as seen, or else as expected.
    pub fn locate(&self, at: Point) -> Point {
        let node = [at.x as i32, at.y as i32];
        let seen = self.crossings.get(&node).filter(|_| place(node) == at);
        seen.map_or_else(|| self.surface.axes_at(at).origin, |crossing| crossing.at)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.crossings.values().map(|crossing| crossing.at)
    }

    /// The first corner of the square, `cells` wide, that holds the most lines; and what
    /// share of that square's lines were seen.
    pub fn best_square(&self, cells: i32) -> (Node, f32) {
        let [low, high] = self.bounds();
        let starts =
            |i: usize| (low[i] - 1).min(high[i] - cells)..=(high[i] - cells + 1).max(low[i]);
        let squares = starts(0).flat_map(|x| starts(1).map(move |y| [x, y]));
        let best = squares
            .map(|start| (start, self.arms_within(start, cells)))
            .max_by_key(|square| square.1);
        let (start, arms) = best.unwrap_or_default();
        (start, arms as f32 / (4 * cells * (cells + 1)) as f32)
    }

    /// The first corner of the 9×9 square whose lines are darkest, for a lattice that is larger.
    /// `None` if one further along is about as dark, as on graph paper or in a larger puzzle.
    pub fn darkest_square(&self) -> Option<Node> {
        let [low, high] = self.bounds();
        let darkness = |start: &Node| -> f32 {
            let nodes = (0..100).map(|n| [start[0] + n % 10, start[1] + n / 10]);
            nodes.filter_map(|node| self.crossings.get(&node)).map(Crossing::contrast).sum()
        };
        let starts =
            (low[0]..=high[0] - 9).flat_map(|x| (low[1]..=high[1] - 9).map(move |y| [x, y]));
        let squares: Vec<(Node, f32)> = starts.map(|start| (start, darkness(&start))).collect();
        let &(best, darkest) = squares.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_rival = |&(start, darkness): &(Node, f32)| {
            darkness > RIVAL_DARKNESS * darkest && (0..2).any(|i| start[i].abs_diff(best[i]) >= 2)
        };
        (!squares.iter().any(is_rival)).then_some(best)
    }

    fn arms_within(&self, start: Node, cells: i32) -> usize {
        let inside = |node: &Node| (0..2).all(|i| (start[i]..=start[i] + cells).contains(&node[i]));
        let within = self.crossings.iter().filter(|(node, _)| inside(node));
        within.map(|(&node, crossing)| self.leads(node, crossing).filter(inside).count()).sum()
    }

    /// The lattice's width and height in cells, not counting stray rows and columns: those with
    /// no more than two thirds of the lines of the fullest.
    pub fn extent(&self) -> [usize; 2] {
        [0, 1].map(|axis| {
            let mut links: BTreeMap<i32, usize> = BTreeMap::new();
            for (&node, crossing) in &self.crossings {
                let joined =
                    |next: &Node| next[axis] > node[axis] && self.crossings.contains_key(next);
                *links.entry(node[axis]).or_default() +=
                    self.leads(node, crossing).filter(joined).count();
            }
            let fullest = links.values().copied().max().unwrap_or(0);
            links.values().filter(|&&count| 3 * count > 2 * fullest).count()
        })
    }

    /// The columns and the rows of cells that most lines run into. Unlike [`Self::extent`], it
    /// counts those whose far side was not found: a tight crop or a dark frame hides a border.
    pub fn span(&self, probe: Probe<'_>) -> [Range<i32>; 2] {
        [0, 1].map(|axis| {
            let mut bands: BTreeMap<i32, BTreeSet<i32>> = BTreeMap::new();
            for (&node, crossing) in &self.crossings {
                // Past the picture's frame its last pixels repeat, and so every line goes on.
                let is_in_frame = |next: Node| {
                    self.crossings.contains_key(&next)
                        || probe.sees(self.locate(place(node).lerp(place(next), 0.5)))
                };
                let along = self.leads(node, crossing).filter(|next| next[axis] != node[axis]);
                for next in along.filter(|&next| is_in_frame(next)) {
                    bands.entry(node[axis].min(next[axis])).or_default().insert(node[1 - axis]);
                }
            }
            let fullest = bands.values().map(BTreeSet::len).max().unwrap_or(0);
            bands.retain(|_, lines| 2 * lines.len() > fullest);
            let (first, last) = (bands.keys().next(), bands.keys().next_back());
            first.zip(last).map_or(0..0, |(&first, &last)| first..last + 1)
        })
    }

    /// The mesh over the square of `size` cells that starts at `start`.
    pub fn square(&self, start: Node, size: usize) -> GridMap {
        let at = |x: usize, y: usize| place([start[0] + x as i32, start[1] + y as i32]);
        GridMap::of_size(size, |x, y| self.locate(at(x, y))).as_photographed()
    }
}

pub(super) fn place([x, y]: Node) -> Point {
    Point::new(x as f32, y as f32)
}

/// The clearest crossing that a line leads to from the origin of the axes, if it may turn and
/// shorten.
fn turn(
    probe: Probe<'_>,
    from: LocalAxes,
    axis: usize,
    way: i32,
    threshold: f32,
) -> Option<Crossing> {
    let clarity = |crossing: &Crossing| {
        let (back, [left, right]) =
            (crossing.arms[axis][usize::from(way < 0)], crossing.arms[1 - axis]);
        back.min(left.max(right))
    };
    let crossings = TURNS.into_iter().filter_map(|(onwards, sideways)| {
        let mut local = from;
        local.axes[axis] = from.axes[axis] * onwards + from.axes[1 - axis] * sideways;
        local.origin = from.origin + local.axes[axis] * way as f32;
        measure(probe, local, threshold, FAR)
    });
    crossings
        .filter(|c| clarity(c) > FOLD_CONTRAST * threshold)
        .max_by(|a, b| clarity(a).total_cmp(&clarity(b)))
}

/// Finds the two lines that pass within `reach` cells of the origin of the axes.
fn measure(probe: Probe<'_>, local: LocalAxes, threshold: f32, reach: f32) -> Option<Crossing> {
    let mut crossing = Crossing { at: local.origin, arms: [[0.0; 2]; 2] };
    for axis in 0..2 {
        let (along, across, origin) = (local.axes[axis], local.axes[1 - axis], crossing.at);
        let [back, forth] = [along * -1.0, along].map(|way| {
            let stretch =
                |from: f32, to: f32| probe.ridge(origin + way * from, origin + way * to, across);
            stretch(ARM[0], ARM[1]).and(stretch(ARM[1], ARM[2]))
        });
        // Two arms in line count for four times as much as one alone.
        let both = back.zip(forth, |a, b| (0.5 * (a.sqrt() + b.sqrt())).powi(2));
        let offset = both.peak(SPREAD_OF_REACH * reach, AMPLE_OF_THRESHOLD * threshold);
        let arms =
            [back, forth].map(|arm| arm.contrast(offset) - CLUTTER_MARGIN * arm.clutter(offset));
        if offset.abs() > reach || arms.iter().all(|&arm| arm <= threshold) {
            return None;
        }
        crossing.at = origin + across * offset;
        crossing.arms[axis] = arms;
    }
    Some(crossing)
}
