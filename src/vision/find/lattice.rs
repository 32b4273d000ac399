//! Grows a lattice of line crossings outwards from one seed, following the lines.
//!
//! It needs no outer border, and goes round thumbs, glare and tears.

use std::collections::{BTreeMap, BTreeSet};

use super::probe::Probe;
use super::quantile;
use super::seeds::Seed;
use super::surface::{Frame, Match, Surface};
use crate::vision::Point;

/// A crossing's column and row, counted from the seed.
pub(super) type Node = [i32; 2];

/// Room for a 16×16 grid and a little more, so that graph paper is seen to go on.
const MAX_SPAN: i32 = 18;
/// Fainter than this, about three grey levels, is never a line.
pub(super) const MIN_CONTRAST: f32 = 0.012;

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
    pub surface: Surface,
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
        let mut frontier = BTreeSet::from(first_cell);
        let mut tries: BTreeMap<Node, u8> = BTreeMap::new();
        while lattice.add(probe, &frontier) {
            frontier.iter().for_each(|&node| *tries.entry(node).or_default() += 1);
            if lattice.crossings.len() < 4 {
                return None;
            }
            lattice.refit()?;
            frontier = lattice.frontier();
            // A second try, with more neighbours known, is better aimed.
            frontier.retain(|node| tries.get(node).is_none_or(|&count| count < 2));
        }
        Some(lattice)
    }

    /// Looks for each node, and says whether any was found.
    fn add(&mut self, probe: Probe<'_>, nodes: &BTreeSet<Node>) -> bool {
        let before = self.crossings.len();
        for &node in nodes {
            let frame = self.surface.frame(place(node));
            if probe.sees(frame.origin) {
                self.effort += 1;
                let crossing = measure(probe, frame, self.threshold);
                if crossing.contrast() > self.threshold && self.joins(node, &crossing) {
                    self.crossings.insert(node, crossing);
                }
            }
        }
        self.crossings.len() > before
    }

    /// Whether a line leads from the new crossing to a known one. The first cell's need none.
    fn joins(&self, node: Node, crossing: &Crossing) -> bool {
        self.crossings.is_empty()
            || self.leads(node, crossing).any(|next| self.crossings.contains_key(&next))
            || self.effort <= 4
    }

    /// The neighbours that the crossing's arms point to.
    fn leads(&self, node: Node, crossing: &Crossing) -> impl Iterator<Item = Node> {
        let [[left, right], [up, down]] = crossing.arms;
        let [x, y] = node;
        let arms = [(left, [x - 1, y]), (right, [x + 1, y]), (up, [x, y - 1]), (down, [x, y + 1])];
        arms.into_iter().filter(|arm| arm.0 > self.threshold).map(|arm| arm.1)
    }

    fn refit(&mut self) -> Option<()> {
        let matches: Vec<Match> =
            self.crossings.iter().map(|(&node, c)| (place(node), c.at)).collect();
        self.surface = Surface::fit(&matches)?;
        let thin = quantile(self.crossings.values().map(Crossing::contrast), 0.35);
        self.threshold = (0.3 * thin).max(MIN_CONTRAST);
        Some(())
    }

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

    fn arms_within(&self, start: Node, cells: i32) -> usize {
        let inside = |node: &Node| (0..2).all(|i| (start[i]..=start[i] + cells).contains(&node[i]));
        let within = self.crossings.iter().filter(|(node, _)| inside(node));
        within.map(|(&node, crossing)| self.leads(node, crossing).filter(inside).count()).sum()
    }

    /// The lattice's width and height in cells, not counting stray rows and columns.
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
}

pub(super) fn place([x, y]: Node) -> Point {
    Point::new(x as f32, y as f32)
}

/// Finds the two lines that pass near the frame's origin.
fn measure(probe: Probe<'_>, frame: Frame, threshold: f32) -> Crossing {
    let mut at = frame.origin;
    let arms = [0, 1].map(|axis| {
        let (along, across, origin) = (frame.axes[axis], frame.axes[1 - axis], at);
        let [back, forth] = [-1.0, 1.0].map(|way: f32| {
            let stretch = |from: f32, to: f32| {
                probe.ridge(origin + along * (way * from), origin + along * (way * to), across)
            };
            stretch(0.12, 0.4).and(stretch(0.4, 0.7))
        });
        let offset = back
            .zip(forth, |a, b| (0.5 * (a.sqrt() + b.sqrt())).powi(2))
            .peak(0.25, 6.0 * threshold);
        at = at + across * offset;
        [back, forth].map(|arm| arm.contrast(offset) - 1.5 * arm.clutter(offset))
    });
    Crossing { at, arms }
}
