//! Guesses at a grid from its digits alone, for when a scan or glare has left too little of its
//! lines.
//!
//! A *mark* is a patch of ink that may be a digit. A sudoku's marks have one size, stand apart, and
//! lie on a square lattice of nine by nine, with next to nothing like them in between.

use std::ops::Range;

use image::GrayImage;

use super::patches::{Run, patches};
use super::probe::Polarity;
use super::pyramid::Level;
use super::strokes::StrokeMap;
use super::surface::{Match, Perspective, Surface};
use crate::vision::{GridMap, Point};

// Tried on the training photos, scanned.
/// How many times the paper's grain a stroke must be.
const CAUTION: f32 = 6.0;
/// In pixels of the mask, whose strokes are thickened. Anything smaller is a speck.
const MIN_AREA: usize = 30;
const MIN_SIZE: f32 = 11.0;
/// Bounds the work on a page of text. The largest marks are kept.
const MAX_MARKS: usize = 400;
/// Digits differ in size by less than this ratio, even with handwriting among them.
const ALIKE: f32 = 1.45;
/// A cell is this many times as wide as its digit is long.
const PITCHES: Range<f32> = 1.15..3.0;
/// A digit is within this of its cell's middle, and within so many cells of another digit.
const OFF_CENTRE: f32 = 0.24;
const REACH: f32 = 3.7;
/// Until a lattice has this many marks, its cells are taken to be about square.
const FEW_MARKS: usize = 8;
/// No proper puzzle has fewer than 17 givens, and a few may touch a line.
const MIN_MARKS: usize = 14;
/// A grid holds this share of its lattice's marks, and they are this share of those in the grid.
const MIN_SHARE: f32 = 0.75;
/// How many lattices are grown at most, and how many meshes are offered.
const MAX_GROWN: usize = 40;
const MAX_GUESSES: usize = 4;

#[derive(Clone, Copy)]
struct Mark {
    centre: Point,
    /// The longer side of the box around it.
    size: f32,
}

impl Mark {
    fn of(runs: &[Run]) -> Option<Self> {
        let left = runs.iter().map(|run| run.start).min()? as f32;
        let right = runs.iter().map(|run| run.end).max()? as f32;
        let (top, bottom) = (runs.first()?.y as f32, runs.last()?.y as f32 + 1.0);
        let centre = Point::new(left + right, top + bottom) * 0.5;
        Some(Self { centre, size: (right - left).max(bottom - top) })
    }

    fn is_like(self, other: Self) -> bool {
        self.size < ALIKE * other.size && other.size < ALIKE * self.size
    }
}

/// Meshes over the lattices of digits, in pixels of the pyramid's base.
pub(super) fn guesses(Level { image, scale }: Level<'_>) -> Vec<GridMap> {
    // A dark picture is a dark theme, or paper in dim light.
    let is_dark = image.iter().filter(|&&pixel| pixel < 128).count() > image.len() / 2;
    let polarities = is_dark.then_some(Polarity::Light).into_iter().chain([Polarity::Dark]);
    let maps = polarities.flat_map(|ink| in_mask(&StrokeMap::new(image, ink).mask(CAUTION)));
    maps.take(MAX_GUESSES).map(|map| map.mapped(|point| point * (1.0 / scale))).collect()
}

fn in_mask(mask: &GrayImage) -> Vec<GridMap> {
    let patches = patches(mask, u8::MAX, MIN_AREA);
    let marks = patches.iter().filter_map(|runs| Mark::of(runs));
    let mut marks = Vec::from_iter(marks.filter(|mark| mark.size >= MIN_SIZE));
    marks.sort_by(|a, b| b.size.total_cmp(&a.size));
    marks.truncate(MAX_MARKS);

    let (mut maps, mut grown) = (Vec::<GridMap>::new(), 0);
    for &mark in &marks {
        let alike = marks.iter().filter(|other| other.is_like(mark)).map(|other| other.centre);
        let alike = Vec::from_iter(alike);
        let away = |other: &Point| other.distance(mark.centre);
        let others = alike.iter().copied().filter(|other| away(other) > 0.0);
        let nearest = others.min_by(|a, b| away(a).total_cmp(&away(b)));
        let Some(next) = nearest.filter(|next| PITCHES.contains(&(away(next) / mark.size))) else {
            continue;
        };
        let is_known = maps.iter().any(|map| map.contains(mark.centre));
        if alike.len() >= MIN_MARKS && !is_known && grown < MAX_GROWN {
            grown += 1;
            let found = meshes(&grow(mark.centre, next, &alike), &alike);
            maps.extend(found.into_iter().filter(|map| is_in_view(map, mask)));
        }
    }
    maps
}

/// Whether every cell's middle is in the picture. What lies outside is empty, and would let a few
/// columns of text pass for a grid.
fn is_in_view(map: &GridMap, mask: &GrayImage) -> bool {
    let (width, height) = (mask.width() as f32, mask.height() as f32);
    let middles =
        [[0.5, 0.5], [8.5, 0.5], [0.5, 8.5], [8.5, 8.5]].map(|at| map.to_photo(at.into()));
    middles.iter().all(|at| (0.0..width).contains(&at.x) && (0.0..height).contains(&at.y))
}

/// The marks that lie on the lattice in which `first` and `next` are neighbours, nearest first.
fn grow(first: Point, next: Point, marks: &[Point]) -> Vec<Match> {
    let step = next - first;
    let below = (Point::new(0.0, 1.0), first + Point::new(-step.y, step.x));
    let mut members = vec![(Point::default(), first), (Point::new(1.0, 0.0), next)];
    // Each mark, and how many cells it is from the nearest member.
    let gap = |mark: Point, member: Point| mark.distance(member) / step.length();
    let mut open = Vec::from_iter(marks.iter().map(|&at| (at, gap(at, first).min(gap(at, next)))));
    while members.len() <= 2 * 81 {
        let guide = (members.len() < FEW_MARKS).then_some(below);
        let known = Vec::from_iter(members.iter().copied().chain(guide));
        let Some(page) = Perspective::fit(&known) else { break };
        let placed = open.iter().filter(|(_, gap)| *gap < REACH).filter_map(|&(mark, gap)| {
            let at = page.to_grid(mark);
            let place = Point::new(at.x.round(), at.y.round());
            let is_free = || members.iter().all(|member| member.0 != place);
            (at.distance(place) < OFF_CENTRE && is_free()).then_some(((place, mark), gap))
        });
        let mut placed = Vec::from_iter(placed);
        if placed.is_empty() {
            break;
        }
        // A lattice can be trusted further, the more marks it rests on.
        placed.sort_by(|a, b| a.1.total_cmp(&b.1));
        for &((place, mark), _) in placed.iter().take(members.len().div_ceil(3)) {
            members.push((place, mark));
            open.iter_mut().for_each(|(other, least)| *least = least.min(gap(*other, mark)));
        }
    }
    members
}

/// A mesh over each square of nine by nine that holds the most of a lattice, if that is a sudoku's.
fn meshes(members: &[Match], marks: &[Point]) -> Vec<GridMap> {
    let within = |start: Point| {
        let moved = members.iter().map(move |&(place, seen)| (place - start, seen));
        moved.filter(|(at, _)| (0.0..9.0).contains(&at.x) && (0.0..9.0).contains(&at.y))
    };
    // The lattice counts from a mark, so a square that holds that one starts up to 8 cells before.
    let starts = (0..81).map(|n| Point::new(-0.5 - (n % 9) as f32, -0.5 - (n / 9) as f32));
    let most = starts.clone().map(|start| within(start).count()).max().unwrap_or(0);
    let fullest = Vec::from_iter(starts.filter(|&start| within(start).count() == most));
    let is_most_of = |all: usize| most as f32 >= MIN_SHARE * all as f32;
    if most < MIN_MARKS || !is_most_of(members.len()) || fullest.len() > MAX_GUESSES {
        return Vec::new();
    }
    let mesh = |start: Point| {
        let page = Surface::fit(&Vec::from_iter(within(start)))?;
        let map = GridMap::from_fn(|x, y| page.axes_at(Point::new(x as f32, y as f32)).origin);
        let inside = marks.iter().filter(|&&mark| map.contains(mark));
        (map.is_untangled() && is_most_of(inside.count())).then(|| map.as_photographed())
    };
    fullest.into_iter().filter_map(mesh).collect()
}
