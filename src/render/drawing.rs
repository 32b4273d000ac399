//! A scene laid on a page: paths and text in the page's units and in real colours. This is all
//! that the raster, SVG and PDF painters know.

use tiny_skia::{Path, PathBuilder, Transform};

use super::font::DIGIT_HEIGHT;
use super::palette::{Blend, Colour, Palette};
use super::scene::{Face, Item, Paint, Scene, Shape, is_in_margin};
use crate::vision::{GridMap, Point};

/// One thing to paint.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub(super) figure: Figure,
    pub(super) colour: Colour,
    pub(super) blend: Blend,
}

#[derive(Clone, Debug)]
pub(super) enum Figure {
    Area(Path),
    Line {
        path: Path,
        width: f32,
        dash: Option<[f32; 2]>,
    },
    /// `place` takes text of size 1, its baseline starting at the origin, to the page.
    Text {
        text: String,
        face: Face,
        place: Transform,
    },
}

/// Where a grid is on the page, and what it is drawn on.
#[derive(Clone, Debug)]
pub(super) struct Surface {
    pub(super) map: GridMap,
    pub(super) palette: Palette,
}

impl Mark {
    /// A line of text whose baseline starts at `start`.
    pub(super) fn text(text: &str, face: Face, start: Point, size: f32, colour: Colour) -> Self {
        let place = Transform::from_row(size, 0.0, 0.0, size, start.x, start.y);
        let figure = Figure::Text { text: text.to_owned(), face, place };
        Self { figure, colour, blend: Blend::Over(1.0) }
    }

    pub(super) fn moved(self, by: Point) -> Option<Self> {
        let shift = Transform::from_translate(by.x, by.y);
        let figure = match self.figure {
            Figure::Area(path) => Figure::Area(path.transform(shift)?),
            Figure::Line { path, width, dash } => {
                Figure::Line { path: path.transform(shift)?, width, dash }
            }
            Figure::Text { text, face, place } => {
                Figure::Text { text, face, place: place.post_concat(shift) }
            }
        };
        Some(Self { figure, ..self })
    }
}

impl Surface {
    /// A square grid with its corner at `origin`.
    pub(super) fn square(origin: Point, cell: f32, palette: Palette) -> Self {
        let map = GridMap::from_fn(|x, y| origin + Point::new(x as f32, y as f32) * cell);
        Self { map, palette }
    }

    pub(super) fn draw(&self, scene: &Scene) -> Vec<Mark> {
        scene.items.iter().filter_map(|item| self.mark(item)).collect()
    }

    /// Like [`Surface::draw`], less any number in the margin that a picture of `size` would cut.
    pub(super) fn draw_within(&self, scene: &Scene, size: [u32; 2]) -> Vec<Mark> {
        let room = 0.12 * self.map.cell_size();
        let fits = |at: f32, side: u32| (room..side as f32 - room).contains(&at);
        let is_whole = |item: &&Item| {
            let in_margin = middle(&item.shape).filter(|&at| is_in_margin(at));
            let place = in_margin.map(|at| self.map.to_photo(at));
            place.is_none_or(|Point { x, y }| fits(x, size[0]) && fits(y, size[1]))
        };
        scene.items.iter().filter(is_whole).filter_map(|item| self.mark(item)).collect()
    }

    fn mark(&self, item: &Item) -> Option<Mark> {
        let middle = middle(&item.shape)?;
        let [right, down] = self.axes(middle);
        let scale = right.cross(down).abs().sqrt();
        let figure = match (&item.shape, item.paint) {
            (Shape::Text { size, face, text, .. }, _) => {
                // Text is small enough to take the slant of the page at its middle.
                let (right, down) = (right * *size, down * *size);
                let start = self.map.to_photo(middle) - right * (face.font().width(text) / 2.0)
                    + down * (DIGIT_HEIGHT / 2.0);
                let place = Transform::from_row(right.x, right.y, down.x, down.y, start.x, start.y);
                Figure::Text { text: text.clone(), face: *face, place }
            }
            (shape, Paint::Line { width, dash }) => Figure::Line {
                path: self.outline(shape)?,
                width: width * scale,
                dash: dash.map(|dash| dash.map(|length| length * scale)),
            },
            (shape, Paint::Fill | Paint::Wash) => Figure::Area(self.outline(shape)?),
        };
        let (colour, blend) = self.palette.resolve(item.ink, item.paint, middle);
        Some(Mark { figure, colour, blend })
    }

    /// What a step of one cell to the right, and one down, come to on the page.
    fn axes(&self, at: Point) -> [Point; 2] {
        [Point::new(0.125, 0.0), Point::new(0.0, 0.125)]
            .map(|step| (self.map.to_photo(at + step) - self.map.to_photo(at - step)) * 4.0)
    }

    fn outline(&self, shape: &Shape) -> Option<Path> {
        match *shape {
            Shape::Rect { at, width, height, radius } => self.rounded(at, width, height, radius),
            Shape::Circle { at, radius } => {
                self.rounded(at - Point::new(radius, radius), 2.0 * radius, 2.0 * radius, radius)
            }
            Shape::Path { ref points, closed } => {
                let mut pen = Pen::starting(&self.map, *points.first()?);
                points[1..].iter().for_each(|&point| pen.line_to(point));
                pen.finish(closed)
            }
            Shape::Text { .. } => None,
        }
    }

    fn rounded(&self, at: Point, width: f32, height: f32, radius: f32) -> Option<Path> {
        let corners = [(width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
        let mut heading = Point::new(radius, 0.0);
        let mut pen = Pen::starting(&self.map, at + heading);
        for corner in corners.map(|(x, y)| at + Point::new(x, y)) {
            pen.line_to(corner - heading);
            heading = Point::new(-heading.y, heading.x);
            pen.turn(corner, corner + heading);
        }
        pen.finish(true)
    }
}

fn middle(shape: &Shape) -> Option<Point> {
    match *shape {
        Shape::Rect { at, width, height, .. } => Some(at + Point::new(width, height) * 0.5),
        Shape::Circle { at, .. } | Shape::Text { at, .. } => Some(at),
        Shape::Path { ref points, .. } => {
            let count = points.len() as f32;
            points.iter().copied().reduce(|a, b| a + b).map(|sum| sum * (1.0 / count))
        }
    }
}

/// Takes points of the grid, and draws on the page.
struct Pen<'a> {
    map: &'a GridMap,
    path: PathBuilder,
    at: Point,
}

impl<'a> Pen<'a> {
    fn starting(map: &'a GridMap, at: Point) -> Self {
        let (mut path, start) = (PathBuilder::new(), map.to_photo(at));
        path.move_to(start.x, start.y);
        Self { map, path, at }
    }

    /// A line that is straight on the paper, and so bends with it.
    fn line_to(&mut self, end: Point) {
        let (from, to) = (self.map.to_photo(self.at), self.map.to_photo(end));
        let pieces = (2.0 * self.at.distance(end) - 1e-3).ceil() as usize;
        for n in 1..=pieces {
            let point = self.map.to_photo(self.at.lerp(end, n as f32 / pieces as f32));
            let strays = (point - from).cross(to - from).abs() > 0.05 * from.distance(to);
            if strays || n == pieces {
                self.path.line_to(point.x, point.y);
            }
        }
        self.at = end;
    }

    /// A quarter circle that cuts `corner`.
    fn turn(&mut self, corner: Point, end: Point) {
        /// How far towards the corner a cubic's handles reach, to follow a circle.
        const HANDLE: f32 = 0.5523;
        if end != corner {
            let handles = [self.at.lerp(corner, HANDLE), end.lerp(corner, HANDLE), end];
            let [a, b, c] = handles.map(|point| self.map.to_photo(point));
            self.path.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y);
        }
        self.at = end;
    }

    fn finish(mut self, closed: bool) -> Option<Path> {
        if closed {
            self.path.close();
        }
        self.path.finish()
    }
}
