//! Lines and numbered arrows that keep clear of the digits.

use super::digits::RING;
use super::spacing::Spacing;
use super::{Markup, Sign};
use crate::board::{Cell, CellSet, Digit};
use crate::logic::{Link, Node};
use crate::render::scene::{Ink, Paint, Shape, centre};
use crate::vision::Point;

/// Half the width and the height of the space that a large digit needs.
const DIGIT_ROOM: Point = Point::new(0.25, 0.33);
/// The distance between the points of a curve.
const STRIDE: f32 = 0.06;
/// How far the handles of a curve may stand from the straight line.
const BENDS: [f32; 11] = [0.0, 0.18, -0.18, 0.36, -0.36, 0.55, -0.55, 0.8, -0.8, 1.15, -1.15];
/// The squares to a cell's side in the map of what is in the way.
const FINENESS: f32 = 16.0;
const SQUARES: usize = 9 * FINENESS as usize;

/// Finds each arrow the cheapest of many curves, over a map of what is in the way.
pub(super) struct Router<'a> {
    costs: Vec<f32>,
    /// The cells along a side of the grid.
    side: f32,
    filled: CellSet,
    /// The cells where the step writes a digit, in a ring.
    placed: CellSet,
    spacing: &'a Spacing,
}

impl<'a> Router<'a> {
    pub(super) fn new(size: usize, filled: CellSet, placed: CellSet, spacing: &'a Spacing) -> Self {
        let mut router = Self {
            costs: vec![0.0; SQUARES * SQUARES],
            side: size as f32,
            filled,
            placed,
            spacing,
        };
        placed.iter().for_each(|cell| router.raise(centre(cell), Point::new(RING, RING), 20.0));
        for cell in filled {
            router.raise(centre(cell), DIGIT_ROOM + Point::new(0.05, 0.04), 14.0);
        }
        router
    }

    /// Notes a candidate, which matters more if it has a part in the step.
    pub(super) fn avoid(&mut self, cell: Cell, digit: Digit, has_part: bool) {
        let (at, disc) = self.spacing.place(cell, digit);
        let (radius, cost) = if has_part { (disc + 0.02, 20.0) } else { (0.85 * disc, 8.0) };
        self.raise(at, Point::new(radius, radius), cost);
    }

    /// Adds to the cost of crossing an ellipse.
    fn raise(&mut self, middle: Point, radii: Point, cost: f32) {
        let span = |at: f32, radius: f32| {
            ((at - radius) * FINENESS) as usize
                ..(((at + radius) * FINENESS) as usize + 1).min(SQUARES)
        };
        for y in span(middle.y, radii.y) {
            for x in span(middle.x, radii.x) {
                let square = Point::new(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / FINENESS);
                if is_within(square - middle, radii) {
                    self.costs[y * SQUARES + x] += cost;
                }
            }
        }
    }

    fn cost(&self, at: Point) -> f32 {
        let inside = |value: f32| (0.03..self.side - 0.03).contains(&value);
        if !(inside(at.x) && inside(at.y)) {
            return 1000.0;
        }
        self.costs[(at.y * FINENESS) as usize * SQUARES + (at.x * FINENESS) as usize]
    }

    /// A curve between two discs, from edge to edge. Later curves keep off it.
    fn route(&mut self, ends: [(Point, f32); 2]) -> Vec<Point> {
        let [(from, _), (to, _)] = ends;
        let outside =
            |point: &Point| ends.iter().all(|&(end, radius)| point.distance(end) > radius + 0.025);
        let mut best = (f32::MAX, Vec::new());
        for bends in BENDS.iter().flat_map(|&first| BENDS.map(|second| [first, second])) {
            let points: Vec<Point> = curve(from, to, bends).filter(outside).collect();
            let length = length(&points);
            let in_the_way: f32 = points.iter().map(|&point| self.cost(point)).sum();
            // An arrow needs room for its head and a dash; and an S is harder to follow than a C.
            let stubby = 200.0 * (0.36 - length).max(0.0);
            let cost =
                in_the_way * STRIDE + stubby + 2.0 * length + 0.5 * (bends[0] - bends[1]).abs();
            if cost < best.0 {
                best = (cost, points);
            }
        }
        best.1.iter().for_each(|&point| self.raise(point, Point::new(0.08, 0.08), 2.0));
        best.1.into_iter().map(|point| within_the_grid(point, 0.02)).collect()
    }

    /// The freest place for an arrow's number: on it, or beside it if it is short.
    fn place_number(&mut self, points: &[Point]) -> Option<Point> {
        const HALF: f32 = 0.12;
        let sides: &[f32] = if length(points) > 0.9 { &[0.0] } else { &[0.17, -0.17] };
        let places = points.windows(2).enumerate().flat_map(|(n, pair)| {
            let off_middle = (n as f32 / points.len() as f32 - 0.45).abs();
            sides.iter().map(move |&side| (pair[0] + normal(pair[0], pair[1]) * side, off_middle))
        });
        let cost = |&(at, off_middle): &(Point, f32)| {
            let corners = [[0.0, 0.0], [-HALF, -HALF], [HALF, -HALF], [HALF, HALF], [-HALF, HALF]];
            let covered: f32 = corners.iter().map(|&corner| self.cost(at + corner.into())).sum();
            covered + 30.0 * off_middle
        };
        let (at, _) = places.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        self.raise(at, Point::new(0.17, 0.17), 20.0);
        Some(within_the_grid(at, 0.19))
    }
}

impl Markup {
    /// The links as numbered arrows. A node in a cell that the step fills is the ringed digit there.
    pub(super) fn chain(&mut self, links: &[Link], mut router: Router) {
        let Router { placed, spacing, .. } = router;
        let places = |node: Node| {
            node.cells.iter().map(move |cell| match placed.contains(cell) {
                true => (centre(cell), RING + 0.03),
                false => spacing.place(cell, node.digit),
            })
        };
        let mut routes = Vec::new();
        for link in links {
            let pairs =
                places(link.from).flat_map(|from| places(link.to).map(move |to| [from, to]));
            let apart = |[from, to]: &[(Point, f32); 2]| from.0.distance(to.0);
            let nearest =
                pairs.filter(|ends| apart(ends) > 0.0).min_by(|a, b| apart(a).total_cmp(&apart(b)));
            let points = nearest.map(|ends| router.route(ends)).unwrap_or_default();
            self.arrow(&points, !link.strong, 0.036, |point| is_clear(point, router.filled));
            routes.push(points);
        }
        for (number, index) in (1_usize..).zip(numbered(links)).filter(|_| links.len() > 1) {
            if let Some(at) = router.place_number(&routes[index]) {
                self.label(at, &number.to_string(), 0.22, Ink::Link);
            }
        }
    }

    /// An arrow along `points`, broken wherever they are not `clear`.
    pub(super) fn arrow(
        &mut self,
        points: &[Point],
        weak: bool,
        width: f32,
        clear: impl Fn(Point) -> bool,
    ) {
        let [first, .., tip] = *points else { return };
        self.signs.insert(Sign::Link { weak });
        let head = 4.4 * width;
        let neck = points.iter().rposition(|point| point.distance(tip) >= head).unwrap_or(0);
        let behind = if neck == 0 { first } else { points[neck] };
        let base = tip.lerp(behind, (head / behind.distance(tip).max(head)).min(1.0));
        let shaft: Vec<Point> = points[..=neck].iter().copied().chain([base]).collect();
        let paint = if weak { Paint::dashed(0.85 * width) } else { Paint::line(width) };
        self.broken_line(&shaft, clear, paint, Ink::Link);
        let wing = normal(base, tip) * (0.45 * head);
        let corners = [tip, base + wing, base - wing].map(|corner| within_the_grid(corner, 0.005));
        self.scene.add(Shape::polygon(corners), Paint::Fill, Ink::Link);
    }

    /// A straight line from the ring round one cell towards another, broken at `filled` cells.
    pub(super) fn sight_line(
        &mut self,
        from: Cell,
        to: Cell,
        filled: CellSet,
        paint: Paint,
        ink: Ink,
    ) {
        let points: Vec<Point> = curve(centre(from), centre(to), [0.0; 2]).collect();
        let clear = |point: Point| point.distance(centre(from)) > RING && is_clear(point, filled);
        self.broken_line(&points, clear, paint, ink);
    }

    fn broken_line(
        &mut self,
        points: &[Point],
        clear: impl Fn(Point) -> bool,
        paint: Paint,
        ink: Ink,
    ) {
        for piece in points.split(|&point| !clear(point)).filter(|piece| piece.len() > 1) {
            self.scene.add(Shape::Path { points: simplified(piece), closed: false }, paint, ink);
        }
    }
}

/// The indices of the links that carry a number: one strong link for each thing that is forced,
/// since that is what gets a line in the caption.
pub(in crate::render) fn numbered(links: &[Link]) -> Vec<usize> {
    let repeats = |index: usize| {
        links[..index].last().is_some_and(|last| last.strong && last.to == links[index].to)
    };
    (0..links.len()).filter(|&index| links[index].strong && !repeats(index)).collect()
}

/// Points along a cubic curve whose handles stand `bends` to the side of the straight line.
fn curve(from: Point, to: Point, bends: [f32; 2]) -> impl Iterator<Item = Point> {
    let distance = from.distance(to);
    // Handles near the ends let a long arrow run level, in the lane between two lines of digits.
    // Those of a very short one splay outwards, to make a loop.
    let share = if distance < 0.6 && bends != [0.0; 2] { -0.3 } else { (0.7 / distance).min(0.3) };
    let side = normal(from, to);
    let handles = [from.lerp(to, share) + side * bends[0], to.lerp(from, share) + side * bends[1]];
    let count = ((distance + bends[0].abs() + bends[1].abs()) / STRIDE) as usize + 1;
    (0..=count).map(move |n| {
        let t = n as f32 / count as f32;
        let middle = handles[0].lerp(handles[1], t);
        from.lerp(handles[0], t).lerp(middle, t).lerp(middle.lerp(handles[1].lerp(to, t), t), t)
    })
}

/// The points less those that lie all but on the line between their neighbours.
fn simplified(points: &[Point]) -> Vec<Point> {
    const TOLERANCE: f32 = 0.003;
    let [first, ref between @ .., last] = *points else { return points.to_vec() };
    let strays = |n: &usize| (between[*n] - first).dot(normal(first, last)).abs();
    match (0..between.len()).max_by(|a, b| strays(a).total_cmp(&strays(b))) {
        Some(n) if strays(&n) > TOLERANCE => {
            [simplified(&points[..=n + 1]).as_slice(), &simplified(&points[n + 1..])[1..]].concat()
        }
        _ => vec![first, last],
    }
}

fn within_the_grid(point: Point, margin: f32) -> Point {
    Point::new(point.x.clamp(margin, 9.0 - margin), point.y.clamp(margin, 9.0 - margin))
}

fn is_clear(point: Point, filled: CellSet) -> bool {
    let cell = Cell::at((point.y as usize).min(8), (point.x as usize).min(8));
    !filled.contains(cell) || !is_within(point - centre(cell), DIGIT_ROOM)
}

fn is_within(offset: Point, radii: Point) -> bool {
    (offset.x / radii.x).powi(2) + (offset.y / radii.y).powi(2) < 1.0
}

/// The unit vector to the side of a line.
fn normal(from: Point, to: Point) -> Point {
    Point::new(from.y - to.y, to.x - from.x) * (1.0 / from.distance(to).max(1e-6))
}

fn length(points: &[Point]) -> f32 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}
