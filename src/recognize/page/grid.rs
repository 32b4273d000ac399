//! Reads one grid that has been found: which way up it lies, what it holds, and whether it
//! is a sudoku at all.

use image::{GrayImage, imageops};

use super::refusal::Refusal;
use super::result::Reading;
use crate::board::{Cell, CellSet, Fix, Flaw};
use crate::recognize::cells::{Cells, CloseUps, Pose, poses, read_cells};
use crate::recognize::decode::{Context, decode};
use crate::recognize::network::looks::Looks;
use crate::recognize::network::model::CELL;
use crate::vision::find::Pyramid;
use crate::vision::{GridMap, Photo, Point, flatten_colour, has_light_ink};

/// Below this cell width, in pixels, thin print loses strokes and 3, 8 and 9 blur together.
const SMALL_CELL: f32 = 18.0;
/// Below this, no reading is trusted.
const TINY_CELL: f32 = 11.0;
/// A second pose is a real rival if it expects fewer than this many more cells to be misread.
const POSE_MARGIN: f32 = 1.0;
/// No puzzle has this many givens, and a solution has them even with some misread.
const SOLUTION_DIGITS: usize = 72;
/// The corners of the part of a cell that even a small printed digit takes up.
const DIGIT_CORNERS: [[f32; 2]; 4] = [[0.35, 0.27], [0.65, 0.27], [0.65, 0.73], [0.35, 0.73]];

/// A grid whose cells the model has seen.
pub(super) struct SeenGrid {
    /// Upright, in pixels of the photo's working copy.
    pub map: GridMap,
    /// Upright, with dark ink.
    pub flat: GrayImage,
    cells: Cells,
    is_inverted: bool,
    /// Cells that are in doubt whatever the model says of them.
    suspect: CellSet,
    /// The cells that the close look has read again.
    seen_closely: CellSet,
}

impl SeenGrid {
    /// `unlined` holds the cells whose sides could not be seen, as `map` counts them. It is
    /// `None` if the lines were not measured.
    pub fn new(
        pyramid: &Pyramid<'_>,
        map: &GridMap,
        unlined: Option<CellSet>,
        parallel: bool,
    ) -> Self {
        let mut flat = pyramid.flatten(map);
        let is_inverted = has_light_ink(&flat);
        if is_inverted {
            imageops::invert(&mut flat);
        }
        if unlined.is_none() {
            super::ruling::draw_in(&mut flat);
        }
        let is_all_lined = unlined == Some(CellSet::EMPTY);
        let mut looks = Looks::new(&*CELL, &flat, parallel);
        let poses = poses(&mut looks);
        let mut see = |pose: Pose| {
            let flat = pose.undo(&flat);
            let cells = match pose {
                Pose::UPRIGHT => read_cells(&mut looks, is_all_lined),
                _ => read_cells(&mut Looks::new(&*CELL, &flat, parallel), is_all_lined),
            };
            let lies_unlined = |cell: &Cell| {
                let (column, row) = as_it_lies(pose, cell.column(), cell.row(), 8);
                unlined.is_some_and(|cells| cells.contains(Cell::at(row, column)))
            };
            Self {
                map: GridMap::from_fn(|x, y| {
                    let (column, row) = as_it_lies(pose, x, y, 9);
                    map.crossing(column, row)
                }),
                cells,
                flat,
                is_inverted,
                suspect: Cell::all().filter(lies_unlined).collect(),
                seen_closely: CellSet::EMPTY,
            }
        };
        let first = see(poses[0]);
        if first.refusal().is_some() {
            return first;
        }
        let mut seen =
            poses.get(1).map(|&pose| see(pose)).into_iter().fold(first, Self::clearer_of);
        if unlined.is_none() {
            // What took the lines away may have left no more than a trace of a given.
            let noted = seen.cells.matching(|reading| reading.has_notes > 0.5);
            seen.suspect |= !(seen.cells.written() | seen.cells.unmarked | noted);
        }
        let close_ups = CloseUps { pyramid, map: &seen.map, is_inverted };
        seen.seen_closely = close_ups.look(&mut seen.cells, parallel);
        seen
    }

    /// What the close look was given, if there was one.
    pub fn close_input(&self, pyramid: &Pyramid<'_>) -> Option<GrayImage> {
        let close_ups = CloseUps { pyramid, map: &self.map, is_inverted: self.is_inverted };
        (!self.seen_closely.is_empty()).then(|| close_ups.model_input(self.seen_closely))
    }

    /// The clearer of two poses. If it is not much clearer, its digits are all in doubt.
    fn clearer_of(self, rival: Self) -> Self {
        let lead = rival.doubt() - self.doubt();
        let mut best = if lead > -POSE_MARGIN { self } else { rival };
        if lead.abs() < POSE_MARGIN {
            best.suspect |= best.cells.written();
        }
        best
    }

    /// How many cells are expected to be misread.
    pub fn doubt(&self) -> f32 {
        self.cells.census().doubt
    }

    /// Why what the grid holds is not a classic sudoku, if it is not.
    pub fn refusal(&self) -> Option<Refusal> {
        Refusal::of_contents(&self.cells.census())
    }

    /// Settles what is written in the grid, given the user's word on some cells.
    pub fn reading(&self, photo: &Photo, fixes: &[Fix]) -> Reading {
        let colour = |cells| {
            let mut flat = flatten_colour(photo, &self.map, cells);
            if self.is_inverted {
                imageops::invert(&mut flat);
            }
            flat
        };
        let cut_off = self.cut_off(photo.luma());
        let cell_size = self.map.cell_size();
        let illegible = if cell_size < TINY_CELL { self.cells.written() } else { CellSet::EMPTY };
        let unseen = self.suspect | cut_off | illegible;
        let decoded = decode(&self.cells, &Context { colour: &colour, fixes, unseen });

        let mut sheet = decoded.sheet;
        let uncertain = sheet.uncertain();
        let is_print = sheet.doubts.as_ref().is_some_and(|doubts| !doubts.roles_unknown);
        if let Some(doubts) = sheet.doubts.as_mut().filter(|_| !uncertain.is_empty()) {
            if cell_size < SMALL_CELL {
                // Few pixels look like blur, but holding the phone still would not help.
                doubts.flaws.retain(|&flaw| flaw != Flaw::Blur);
                doubts.flaws.push(Flaw::TooSmall);
            }
            doubts.flaws.extend(cut_off.intersects(uncertain).then_some(Flaw::CutOff));
        }
        let zoom = working_zoom(photo);
        Reading {
            is_printed_solution: is_print && sheet.givens.filled().len() >= SOLUTION_DIGITS,
            sheet,
            map: self.map.mapped(|point| Point::new(point.x / zoom.x, point.y / zoom.y)),
            digit_height: decoded.digit_height,
        }
    }

    /// The cells where the frame cuts into the place of a digit.
    pub fn cut_off(&self, picture: &GrayImage) -> CellSet {
        let is_outside = |Point { x, y }: Point| {
            x < 0.0 || y < 0.0 || x > picture.width() as f32 || y > picture.height() as f32
        };
        let is_cut = |cell: &Cell| {
            let corner = Point::new(cell.column() as f32, cell.row() as f32);
            DIGIT_CORNERS.into_iter().any(|at| is_outside(self.map.to_photo(corner + at.into())))
        };
        Cell::all().filter(is_cut).collect()
    }
}

/// The working copy's pixels to one of the photo's, across and down.
pub(super) fn working_zoom(photo: &Photo) -> Point {
    let (width, height) = photo.luma().dimensions();
    Point::new(width as f32 / photo.width() as f32, height as f32 / photo.height() as f32)
}

/// Where a place of the upright grid is in one that lies in `pose`. Places count up to `last`.
fn as_it_lies(pose: Pose, column: usize, row: usize, last: usize) -> (usize, usize) {
    let start = (if pose.mirrored { last - column } else { column }, row);
    (0..pose.turns).fold(start, |(x, y), _| (last - y, x))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mesh_is_turned_as_the_flat_picture_is() {
        let lying = GrayImage::from_fn(10, 10, |x, y| [(y * 10 + x) as u8].into());
        for pose in (0..8).map(|n| Pose { mirrored: n >= 4, turns: n % 4 }) {
            let (x, y) = as_it_lies(pose, 2, 5, 9);
            assert_eq!(pose.undo(&lying)[(2, 5)], lying[(x as u32, y as u32)], "{pose:?}");
        }
    }
}
