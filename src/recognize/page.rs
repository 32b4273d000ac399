//! Reads every grid of a photo, and picks the main one.

use image::DynamicImage;

use super::grid::{SeenGrid, working_zoom};
use super::refusal::Refusal;
use super::stages;
use crate::Error;
use crate::board::{CellSet, Fix, Sheet};
use crate::vision::find::{Candidate, Pass, Pyramid, Search, snap};
use crate::vision::{GridMap, Photo, Point, sort_in_reading_order};
use crate::wording::Message;

/// A grid whose cells are a smaller share of the picture's length than this may have
/// neighbours that only a closer search finds.
const SMALL_CELL_SHARE: f32 = 0.03;

/// What the user has said about a photo.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Where the grid is, clockwise from the corner of r1c1. It is then not searched for.
    pub corners: Option<[Point; 4]>,
    /// Which grid the user means, counted from 0 in reading order. By default the main one.
    pub grid: Option<usize>,
    /// Cells of that grid that the user has confirmed or corrected.
    pub fixes: Vec<Fix>,
    /// Whether to keep a picture of each stage in [`Page::stages`].
    pub keep_stages: bool,
    /// Whether the work may be shared with a second thread. The result is the same.
    pub parallel: bool,
}

/// The grids of one photo.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// Every sudoku found, in reading order. Never empty.
    pub grids: Vec<Reading>,
    /// The index of the grid that was asked for, or else of the main one.
    pub chosen: usize,
    /// Named pictures of the stages, if they were asked for.
    pub stages: Vec<(String, DynamicImage)>,
}

/// One grid of a photo.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// What is written in it.
    pub sheet: Sheet,
    /// Where it is, with r1c1 at the origin whichever way up the photo is.
    pub map: GridMap,
    /// The height of the printed digits, as a share of a cell.
    pub digit_height: f32,
    /// Whether it is a finished grid in print, such as yesterday's solution.
    pub is_printed_solution: bool,
}

/// Finds and reads the sudokus in a photo.
pub fn read(photo: &Photo, options: &ReadOptions) -> Result<Page, Error> {
    let (page, stages) = read_in_stages(photo, options);
    page.map(|page| Page { stages, ..page })
}

/// Like [`read`], but the stages come apart, so that they are there when the reading fails.
pub(crate) fn read_in_stages(
    photo: &Photo,
    options: &ReadOptions,
) -> (Result<Page, Error>, Vec<(String, DynamicImage)>) {
    let pyramid = Pyramid::new(photo.luma());
    let mut search = Search::new(&pyramid);
    let mut finds = Finds {
        photo,
        pyramid: &pyramid,
        parallel: options.parallel,
        grids: Vec::new(),
        refusals: Vec::new(),
    };
    let page = match options.corners {
        Some(corners) => finds.outline(corners),
        None => {
            finds.search(&mut search);
            Ok(())
        }
    };
    let page = page.and_then(|()| finds.page(options));
    if !options.keep_stages {
        return (page, Vec::new());
    }
    let grid = page.as_ref().ok().map(|page| &finds.grids[page.chosen].seen);
    let stages = stages::pictures(photo.luma(), &search, grid);
    (page, stages)
}

/// What has been found in a photo so far.
struct Finds<'a> {
    photo: &'a Photo,
    pyramid: &'a Pyramid<'a>,
    parallel: bool,
    grids: Vec<Found>,
    /// Each with the length of the thing refused, in pixels of the working copy.
    refusals: Vec<(Refusal, f32)>,
}

struct Found {
    seen: SeenGrid,
    reading: Reading,
    is_well_fitted: bool,
}

impl Finds<'_> {
    /// Searches, cheaply first, until there is a puzzle or nothing is left to try.
    fn search(&mut self, search: &mut Search<'_>) {
        for pass in Pass::ALL {
            for candidate in search.run(pass) {
                self.consider(&candidate);
            }
            if self.is_satisfied() {
                return;
            }
        }
        self.refusals.extend(search.rejects.iter().filter_map(|reject| {
            let cells = ((reject.extent[0] * reject.extent[1]) as f32).sqrt();
            Some((Refusal::of_ruling(reject)?, cells * reject.map.cell_size()))
        }));
    }

    fn is_satisfied(&self) -> bool {
        let (width, height) = self.photo.luma().dimensions();
        let is_large = |size: f32| size > SMALL_CELL_SHARE * width.max(height) as f32;
        let is_puzzle = |grid: &Found| {
            let is_clear = grid.is_well_fitted || grid.reading.sheet.is_sure();
            is_clear && !grid.reading.is_printed_solution && is_large(grid.seen.map.cell_size())
        };
        self.grids.iter().any(is_puzzle)
    }

    fn consider(&mut self, Candidate { map, structure }: &Candidate) {
        let seen = SeenGrid::new(self.pyramid, map, structure.unlined, self.parallel);
        let jigsaw = structure.has_irregular_boxes.then_some(Refusal::Jigsaw);
        if let Some(refusal) = seen.refusal().or(jigsaw) {
            self.refusals.push((refusal, 9.0 * map.cell_size()));
            return;
        }
        let is_better =
            |old: &Found| old.seen.map.overlaps(map) && old.seen.doubt() <= seen.doubt();
        if !self.grids.iter().any(is_better) {
            self.grids.retain(|old| !old.seen.map.overlaps(map));
            self.keep(seen, structure.is_well_fitted());
        }
    }

    fn keep(&mut self, seen: SeenGrid, is_well_fitted: bool) {
        self.grids.push(Found { reading: seen.reading(self.photo, &[]), seen, is_well_fitted });
    }

    /// Reads the grid that the user has outlined.
    fn outline(&mut self, corners: [Point; 4]) -> Result<(), Error> {
        let bad = |message: Message| {
            Error::new("bad-corners", message).with_help(Message::new("photo-help-corners"))
        };
        let (width, height) = (self.photo.width(), self.photo.height());
        // A little outside is fair: the frame may cut off a corner of the grid.
        let is_near = |at: f32, side: u32| (-0.25..1.25).contains(&(at / side as f32));
        if !corners.iter().all(|corner| is_near(corner.x, width) && is_near(corner.y, height)) {
            return Err(bad(Message::new("photo-corners-outside")
                .with("width", width)
                .with("height", height)));
        }
        let zoom = working_zoom(self.photo);
        let mut corners = corners.map(|corner| Point::new(corner.x * zoom.x, corner.y * zoom.y));
        if (corners[2] - corners[0]).cross(corners[3] - corners[1]) < 0.0 {
            corners.swap(1, 3);
        }
        let outline = GridMap::from_corners(corners)
            .ok_or_else(|| bad(Message::new("photo-corners-crossed")))?;
        let (map, structure) = match snap(self.pyramid, &outline) {
            Some(Candidate { map, structure }) => (map, Some(structure)),
            None => (outline, None),
        };
        let unlined = structure.map_or(CellSet::EMPTY, |structure| structure.unlined);
        let seen = SeenGrid::new(self.pyramid, &map, unlined, self.parallel);
        let jigsaw = structure.is_some_and(|s| s.has_irregular_boxes).then_some(Refusal::Jigsaw);
        if let Some(refusal) = seen.refusal().or(jigsaw) {
            return Err(refusal.into());
        }
        self.keep(seen, true);
        Ok(())
    }

    fn page(&mut self, options: &ReadOptions) -> Result<Page, Error> {
        let largest_refusal = self.refusals.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some(main) = self.main() else {
            return Err(largest_refusal.map_or(Refusal::Nothing, |refusal| refusal.0).into());
        };
        // Beside a killer, or a puzzle that the frame cuts, a small solution is not what was meant.
        let main = &self.grids[main];
        if let Some((refusal, length)) = largest_refusal
            && (refusal.is_variant() || matches!(refusal, Refusal::CutOff(_)))
            && main.reading.is_printed_solution
            && length > 9.0 * main.seen.map.cell_size()
            && options.grid.is_none()
        {
            return Err(refusal.into());
        }
        let upright = main.seen.map.clone();
        sort_in_reading_order(&mut self.grids, |grid| &grid.seen.map, &upright);

        let chosen = options.grid.or(self.main()).unwrap_or(0);
        let count = self.grids.len();
        let grid = self.grids.get_mut(chosen).ok_or_else(|| {
            let message = Message::new("photo-no-such-grid")
                .with("number", chosen.saturating_add(1))
                .with("count", count);
            Error::new("no-such-grid", message)
                .with_help(Message::new("photo-help-grid").with("count", count))
        })?;
        if !options.fixes.is_empty() {
            grid.reading = grid.seen.reading(self.photo, &options.fixes);
        }
        let grids = self.grids.iter().map(|grid| grid.reading.clone()).collect();
        Ok(Page { grids, chosen, stages: Vec::new() })
    }

    /// The largest complete puzzle; of several as large, the first.
    fn main(&self) -> Option<usize> {
        let prominence = |grid: &Found| {
            let whole = if grid.seen.cut_off(self.photo.luma()).len() > 4 { 0.7 } else { 1.0 };
            let unsolved = if grid.reading.is_printed_solution { 0.1 } else { 1.0 };
            grid.seen.map.cell_size() * whole * unsolved
        };
        let top = self.grids.iter().map(prominence).fold(0.0, f32::max);
        self.grids.iter().position(|grid| prominence(grid) >= 0.98 * top)
    }
}
