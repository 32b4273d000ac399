//! What the marks are drawn on: the photo in one of its views, or white paper.

use std::borrow::Cow;

use image::{Rgb, RgbImage, imageops};

use super::View;
use super::drawing::{Figure, Surface};
use super::palette::{Colour, Palette};
use super::raster::fill;
use super::scene::{Ink, Paint, Scene, Shape};
use super::warp::{even_out, warp};
use crate::Error;
use crate::board::CellSet;
use crate::vision::{GridMap, Photo, Planes, Point};

/// A candidate is a fifth of a cell tall; in a cell of this many pixels it is 18.
pub(super) const READABLE_CELL: f32 = 96.0;
/// The cells kept around a grid in the close views: room for the row and column numbers.
const CLOSE_MARGIN: f32 = 0.5;
/// The cells kept around a grid in a document, where the photo is shown small.
const DOCUMENT_MARGIN: f32 = 1.1;
/// An enlarged photo loses its far edges rather than grow past this side.
const LONGEST_ENLARGED_SIDE: f32 = 3000.0;
/// Paper dimmer than this is lit up to it, or pale marks could not be told apart on it.
const LIT_PAPER: f32 = 205.0;

/// How far the photo may be changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// To show digits: the photo keeps its size and its coordinates.
    Answer,
    /// To show small marks: it is turned upright, and enlarged if it must be.
    Study,
    /// To be shown many times: it is upright and trimmed, with this many pixels to a cell.
    Document(f32),
}

pub(super) struct Backdrop {
    pub(super) size: [u32; 2],
    /// Whether it is a photo, and not white paper.
    pub(super) is_photo: bool,
    /// `None` for white paper, and for a photo that will be painted on in strips.
    pub(super) image: Option<RgbImage>,
    /// One for each grid; never empty.
    pub(super) surfaces: Vec<Surface>,
}

impl Backdrop {
    /// White paper with room for grids of these `sizes`. Each has as much room as a classic one.
    pub(super) fn clean(sizes: &[usize], purpose: Purpose) -> Self {
        let count = sizes.len();
        let cell = if let Purpose::Document(cell) = purpose { cell } else { 120.0 };
        let side = (cell * (9.0 + 2.0 * CLOSE_MARGIN)).round();
        let columns = (count as f32).sqrt().ceil() as usize;
        let surfaces = (0..count).map(|n| {
            let tile = Point::new((n % columns) as f32, (n / columns) as f32) * side;
            let cell = cell * ((9.0 + 2.0 * CLOSE_MARGIN) / (sizes[n] as f32 + 2.0 * CLOSE_MARGIN));
            Surface::square(tile + Point::new(cell, cell) * CLOSE_MARGIN, cell, Palette::WHITE)
        });
        let size = [columns, count.div_ceil(columns)].map(|tiles| tiles as u32 * side as u32);
        Self { size, is_photo: false, image: None, surfaces: surfaces.collect() }
    }

    /// A view of the grids that `maps`, which must not be empty, find in `photo`.
    pub(super) fn new(
        photo: &Photo,
        maps: &[&GridMap],
        view: View,
        purpose: Purpose,
    ) -> Result<Self, Error> {
        let margin = match (view, purpose) {
            (View::Clean, _) => {
                return Ok(Self::clean(
                    &Vec::from_iter(maps.iter().map(|map| map.size())),
                    purpose,
                ));
            }
            (View::Flat, _) => return Self::flat(photo, maps, purpose),
            (View::Photo, Purpose::Answer) => {
                return Ok(Self::of(photo.to_rgb()?, maps.iter().copied().cloned()));
            }
            (View::Photo, Purpose::Study) => None,
            (View::Photo, Purpose::Document(_)) => Some(DOCUMENT_MARGIN),
            (View::Crop, _) => Some(CLOSE_MARGIN),
        };
        let mut backdrop = Self::upright(photo, maps, margin, purpose)?;
        if purpose != Purpose::Answer {
            backdrop.light_up();
        }
        Ok(backdrop)
    }

    fn of(image: RgbImage, maps: impl Iterator<Item = GridMap>) -> Self {
        let surfaces = maps.map(|map| Surface { palette: Palette::against(&image, &map), map });
        let size = image.dimensions().into();
        Self { size, is_photo: true, surfaces: surfaces.collect(), image: Some(image) }
    }

    /// The whole photo as it is, for one who will take its pixels from `planes`.
    pub(super) fn without_pixels(planes: &Planes, maps: &[&GridMap]) -> Self {
        let size @ [width, height] = planes.size();
        let colour_at = |at: Point| {
            let (x, y) = ((at.x as u32).min(width - 1), (at.y as u32).min(height - 1));
            Colour(planes.part(x..x + 1, y..y + 1)[(0, 0)].0)
        };
        let surface = |&map: &&GridMap| Surface {
            palette: Palette::under(map, &colour_at),
            map: map.clone(),
        };
        Self { size, is_photo: true, image: None, surfaces: maps.iter().map(surface).collect() }
    }

    /// The photo turned by quarters, and out of the mirror, until its first grid is upright.
    fn upright(
        photo: &Photo,
        maps: &[&GridMap],
        margin: Option<f32>,
        purpose: Purpose,
    ) -> Result<Self, Error> {
        let cell = maps.iter().map(|map| map.cell_size()).fold(f32::MAX, f32::min);
        let scale = match purpose {
            Purpose::Document(wanted) => wanted / cell,
            _ => (READABLE_CELL / cell).max(1.0),
        };
        let [right, down] = upright_axes(maps[0]);
        let turn = |point: Point| Point::new(point.dot(right), point.dot(down)) * scale;

        let far = Point::new(photo.width() as f32, photo.height() as f32);
        let frame = Window::around([Point::default(), far].map(turn));
        let grids =
            |margin: f32| Window::around(maps.iter().flat_map(|map| border(map, margin)).map(turn));
        let window = match margin {
            Some(margin) => grids(margin),
            None if scale > 1.0 => grids(DOCUMENT_MARGIN).widened_to(LONGEST_ENLARGED_SIDE),
            None => frame,
        }
        .within(frame);

        let (source, zoom) = source(photo, scale)?;
        let image = warp(&source, window.size(), zoom / scale, &|point| {
            let turned = point + window.min;
            (right * turned.x + down * turned.y) * (zoom / scale)
        });
        Ok(Self::of(image, maps.iter().map(|map| map.mapped(|point| turn(point) - window.min))))
    }

    /// Each grid as a scanner would have seen it.
    fn flat(photo: &Photo, maps: &[&GridMap], purpose: Purpose) -> Result<Self, Error> {
        let Self { size: [width, height], surfaces, .. } =
            Self::clean(&Vec::from_iter(maps.iter().map(|map| map.size())), purpose);
        let margin = Point::new(CLOSE_MARGIN, CLOSE_MARGIN);
        let (source, zoom) = source(photo, surfaces[0].map.cell_size() / maps[0].cell_size())?;
        let mut page = RgbImage::from_pixel(width, height, Rgb(Colour::WHITE.0));
        for (map, surface) in maps.iter().zip(&surfaces) {
            let cell = surface.map.cell_size();
            let side = (cell * (map.size() as f32 + 2.0 * CLOSE_MARGIN)).round() as u32;
            let map = map.mapped(|point| point * zoom);
            let place = |point: Point| map.to_photo(point * (1.0 / cell) - margin);
            let mut tile = warp(&source, [side; 2], map.cell_size() / cell, &place);
            if !Palette::against(&source, &map).is_inverse() {
                even_out(&mut tile, cell);
            }
            let corner = surface.map.crossing(0, 0) - margin * cell;
            imageops::replace(&mut page, &tile, corner.x.round() as i64, corner.y.round() as i64);
        }
        Ok(Self::of(page, surfaces.into_iter().map(|surface| surface.map)))
    }

    /// Shines a white lamp on each dim grid, and on nothing around it.
    fn light_up(&mut self) {
        let Some(image) = &mut self.image else { return };
        let mut grid = Scene::default();
        grid.add(Shape::around(CellSet::ALL, 0.0), Paint::Fill, Ink::Paper);
        for surface in &mut self.surfaces {
            let paper = surface.palette.paper();
            if surface.palette.is_inverse() || paper.brightness() >= LIT_PAPER - 15.0 {
                continue;
            }
            // Halfway to white, so that coloured paper is still the user's paper.
            let gains = paper.0.map(|value| {
                (2.0 * LIT_PAPER / (f32::from(value) + paper.brightness()).max(1.0)).min(4.0)
            });
            for mark in surface.draw(&grid) {
                if let Figure::Area(path) = mark.figure {
                    fill(image, &path, 1.0, |value, i| (f32::from(value) * gains[i]) as u8);
                }
            }
            surface.palette = Palette::against(image, &surface.map);
        }
    }
}

/// Pixels enough to show the photo at `scale`, and their own scale.
fn source(photo: &Photo, scale: f32) -> Result<(Cow<'_, RgbImage>, f32), Error> {
    let zoom = photo.colour().width() as f32 / photo.width() as f32;
    Ok(if zoom >= scale.min(1.0) {
        (Cow::Borrowed(photo.colour()), zoom)
    } else {
        (Cow::Owned(photo.to_rgb()?), 1.0)
    })
}

/// Whether the grid can be read with the photo held as it is.
pub(super) fn is_upright(map: &GridMap) -> bool {
    let [right, down] = upright_axes(map);
    right.x > 0.0 && down.y > 0.0
}

/// The photo's axes that are nearest to the grid's own right and down.
fn upright_axes(map: &GridMap) -> [Point; 2] {
    let [a, b, c, d] = map.corners();
    let along = (b - a) + (c - d);
    let right = if along.x.abs() >= along.y.abs() {
        Point::new(along.x.signum(), 0.0)
    } else {
        Point::new(0.0, along.y.signum())
    };
    [right, Point::new(-right.y, right.x) * if map.is_mirrored() { -1.0 } else { 1.0 }]
}

/// Points of the photo all round a grid, `margin` cells outside it.
fn border(map: &GridMap, margin: f32) -> impl Iterator<Item = Point> {
    let (near, far) = (-margin, map.size() as f32 + margin);
    let along = (0..=6).map(move |n| near + (far - near) * n as f32 / 6.0);
    let points = along.flat_map(move |at| [[at, near], [at, far], [near, at], [far, at]]);
    points.map(|point| map.to_photo(point.into()))
}

/// An upright rectangle of whole pixels.
#[derive(Clone, Copy)]
struct Window {
    min: Point,
    max: Point,
}

impl Window {
    fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let nothing =
            Self { min: Point::new(f32::MAX, f32::MAX), max: Point::new(f32::MIN, f32::MIN) };
        points.into_iter().fold(nothing, |Self { min, max }, point| Self {
            min: Point::new(min.x.min(point.x.round()), min.y.min(point.y.round())),
            max: Point::new(max.x.max(point.x.round()), max.y.max(point.y.round())),
        })
    }

    fn widened_to(self, side: f32) -> Self {
        let (middle, half) = (self.min.lerp(self.max, 0.5), Point::new(side, side) * 0.5);
        Self::around([self.min, self.max, middle - half, middle + half])
    }

    fn within(self, frame: Self) -> Self {
        Self {
            min: Point::new(self.min.x.max(frame.min.x), self.min.y.max(frame.min.y)),
            max: Point::new(self.max.x.min(frame.max.x), self.max.y.min(frame.max.y)),
        }
    }

    fn size(self) -> [u32; 2] {
        [self.max.x - self.min.x, self.max.y - self.min.y].map(|side| (side as u32).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_view_for_study_is_upright_readable_and_true_to_the_map() {
        // A small photo, sideways and in a mirror, with a red spot in the middle of r1c3.
        let corners = [[250.0, 220.0], [240.0, 30.0], [40.0, 20.0], [50.0, 210.0]];
        let map = GridMap::from_corners(corners.map(Point::from)).unwrap();
        let spot = Point::new(2.5, 0.5);
        let photo = Photo::from_rgb(RgbImage::from_fn(300, 240, |x, y| {
            let near = map.to_photo(spot).distance(Point::new(x as f32, y as f32)) < 4.0;
            Rgb(if near { [200, 0, 0] } else { [230; 3] })
        }));
        for view in [View::Photo, View::Crop, View::Flat] {
            let backdrop = Backdrop::new(&photo, &[&map], view, Purpose::Study).unwrap();
            let shown = &backdrop.surfaces[0].map;
            let [first, _, last, _] = shown.corners();
            assert!(first.x < last.x && first.y < last.y && !shown.is_mirrored(), "{view:?}");
            assert!(shown.cell_size() > READABLE_CELL - 1.0, "{view:?}");
            let at = shown.to_photo(spot);
            assert!(backdrop.image.unwrap()[(at.x as u32, at.y as u32)][1] < 30, "{view:?}");
        }
    }
}
