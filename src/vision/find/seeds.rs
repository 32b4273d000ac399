//! Finds four-sided patches, of paper or of ink. Any one of them may be a cell, a box or a
//! whole grid, and one is enough to grow the rest from.

use std::ops::Add;

use image::GrayImage;

use super::patches::{Run, patches};
use crate::vision::Point;

/// What a patch is made of.
struct Material {
    /// Its value in the ink mask.
    value: u8,
    min_area: usize,
    /// The least share of its outline that it fills.
    min_fill: f32,
    /// How many pixels beyond its outline the middle of the line is.
    margin: f32,
}

/// A cell or a box. A smaller patch is the hole of a letter, and a digit takes up to half a cell.
const PAPER: Material = Material { value: 0, min_area: 36, min_fill: 0.45, margin: 2.2 };
/// A whole grid, which is all that shows of one so small and full that its ink runs together.
const INK: Material = Material { value: 255, min_area: 1500, min_fill: 0.35, margin: -2.2 };
/// Lines that hang together, with little else in their outline.
const RULING: Material = Material { value: 255, min_area: 1000, min_fill: 0.01, margin: -1.5 };
/// A crossword's black square, after its edge has been thinned away.
const BLOT: Material = Material { value: 255, min_area: 25, min_fill: 0.85, margin: 1.0 };
/// Bounds the work on pictures that are all small squares.
const MAX_SEEDS: usize = 1200;

/// A patch's neighbours are within this share of its size, and this many sizes away: a little
/// over a box. Set by trial.
const NEIGHBOUR_SIZE: f32 = 0.2;
const NEIGHBOUR_DISTANCE: f32 = 3.3;
/// Only this many count, as many as surround a cell. Else fine print would outrank the grid.
const MAX_COUNTED_NEIGHBOURS: usize = 8;

/// A square fills 1 of the shape between its four furthest points, and a disc 1.57.
const MAX_FILL: f32 = 1.35;
// How far from a square perspective and curl may take a cell. Set by trial.
/// Opposite sides differ by less than this share of the shorter side.
const MAX_TAPER: f32 = 0.35;
/// The longer side is less than this many times the shorter.
const MAX_ASPECT: f32 = 2.4;
/// The sine of the angle at a corner: about 40 degrees.
const MIN_CORNER_SINE: f32 = 0.65;

/// A four-sided patch, with its corners clockwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seed {
    pub corners: [Point; 4],
    pub centre: Point,
    /// The side of a square of the same area.
    pub size: f32,
    /// How many patches of about its size lie close by.
    pub neighbours: usize,
}

/// The seeds in an ink mask, likeliest first, with their coordinates divided by `scale`.
pub(super) fn find(mask: &GrayImage, scale: f32) -> Vec<Seed> {
    ranked([PAPER, INK].iter().flat_map(|material| outlines(mask, material, scale)).collect())
}

/// The solid squares in a mask.
pub(super) fn blots(mask: &GrayImage, scale: f32) -> Vec<Seed> {
    ranked(outlines(mask, &BLOT, scale))
}

fn outlines(mask: &GrayImage, material: &Material, scale: f32) -> Vec<Seed> {
    let patches = patches(mask, material.value, material.min_area);
    patches.iter().filter_map(|runs| outline(runs, material, scale)).collect()
}

/// The seeds with their neighbours counted, likeliest first.
fn ranked(mut seeds: Vec<Seed>) -> Vec<Seed> {
    seeds.sort_by(|a, b| b.size.total_cmp(&a.size));
    seeds.truncate(MAX_SEEDS);
    for index in 0..seeds.len() {
        let Seed { centre, size, .. } = seeds[index];
        let alike = |other: &&Seed| {
            (other.size - size).abs() < NEIGHBOUR_SIZE * size
                && other.centre.distance(centre) < NEIGHBOUR_DISTANCE * size
        };
        seeds[index].neighbours = seeds.iter().filter(alike).count() - 1;
    }
    // Large patches with many neighbours come first.
    let promise =
        |seed: &Seed| (seed.neighbours.min(MAX_COUNTED_NEIGHBOURS) + 1) as f32 * seed.size.sqrt();
    seeds.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    seeds
}

/// The outlines of the connected rulings in an ink mask, largest first.
pub(super) fn rulings(mask: &GrayImage, scale: f32) -> Vec<Seed> {
    let mut seeds = outlines(mask, &RULING, scale);
    seeds.sort_by(|a, b| b.size.total_cmp(&a.size));
    seeds
}

/// The patch as a seed, if it is about a parallelogram.
fn outline(runs: &[Run], material: &Material, scale: f32) -> Option<Seed> {
    let ends = || {
        runs.iter()
            .flat_map(|run| [run.start, run.end].map(|x| Point::new(x as f32, run.y as f32 + 0.5)))
    };
    let furthest =
        |measure: &dyn Fn(Point) -> f32| ends().max_by(|&a, &b| measure(a).total_cmp(&measure(b)));
    let middle = ends().fold(Point::default(), Point::add) * (0.5 / runs.len() as f32);
    // One diagonal runs between the two furthest points. The other corners are furthest from it.
    let a = furthest(&|p| (p - middle).dot(p - middle))?;
    let c = furthest(&|p| (p - a).dot(p - a))?;
    let b = furthest(&|p| (p - a).cross(c - a))?;
    let d = furthest(&|p| (c - a).cross(p - a))?;

    let (u, v) = ((b - a + (c - d)) * 0.5, (d - a + (c - b)) * 0.5);
    let area = u.cross(v);
    let filled = runs.iter().map(|run| run.end - run.start).sum::<u32>() as f32 / area;
    let (shorter, longer) = (u.length().min(v.length()), u.length().max(v.length()));
    let is_solid = (material.min_fill..MAX_FILL).contains(&filled);
    let is_parallel = (b - a).distance(c - d) < MAX_TAPER * shorter;
    let is_square = longer < MAX_ASPECT * shorter && area > MIN_CORNER_SINE * shorter * longer;
    if !(is_solid && is_parallel && is_square) {
        return None;
    }
    let (u, v) = (u * (material.margin / u.length()), v * (material.margin / v.length()));
    let corners = [a - u - v, b + u - v, c + u + v, d - u + v].map(|corner| corner * (1.0 / scale));
    let centre = (a + b + c + d) * (0.25 / scale);
    Some(Seed {
        corners,
        centre,
        size: (area.sqrt() + 2.0 * material.margin) / scale,
        neighbours: 0,
    })
}
