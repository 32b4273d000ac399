//! Puts a picture together: the marks on their backdrop, and the caption's panel outside it.

use std::ops::Range;

use image::RgbImage;

use super::backdrop::Backdrop;
use super::caption::{Block, Column, Row, height};
use super::drawing::{Figure, Mark};
use super::palette::{Blend, Colour};
use super::raster;
use super::scene::Scene;
use crate::vision::Point;

/// A panel is this many font sizes wide: 13 pixels each where the picture fills a phone.
const PANEL_EMS: f32 = 30.0;
/// The same for a panel at the side, which shares the screen with the picture.
const SIDE_PANEL_EMS: f32 = 22.0;
/// Smaller text cannot be read, so the panel of a tiny photo is wider than the photo.
const SMALLEST_EM: f32 = 14.0;
/// The space around a panel's text, in font sizes.
const PADDING: f32 = 1.2;

/// What one picture shows and says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Plate {
    /// One for each grid of the backdrop.
    pub(super) scenes: Vec<Scene>,
    /// Goes below the picture.
    pub(super) caption: Vec<Block>,
    /// Goes beside the picture, or after the caption if that would make it too wide.
    pub(super) sidebar: Vec<Block>,
    /// The number of the step that it shows, if it shows one.
    pub(super) step: Option<usize>,
}

/// A plate laid out. The backdrop's image, if it has one, belongs in the top left corner.
pub(super) struct Picture {
    pub(super) size: [u32; 2],
    pub(super) paper: Colour,
    pub(super) marks: Vec<Mark>,
}

impl Plate {
    /// The marks on the grids, without any words.
    pub(super) fn marks(&self, backdrop: &Backdrop) -> Vec<Mark> {
        let grids = backdrop.surfaces.iter().zip(&self.scenes);
        grids.flat_map(|(surface, scene)| surface.draw_within(scene, backdrop.size)).collect()
    }

    /// How long an animation should stay on this plate.
    pub(super) fn seconds_to_read(&self) -> f32 {
        /// A brisk reader's pace.
        const LETTERS_A_SECOND: f32 = 35.0;
        let letters = |block: &Block| if let Block::Text(text) = block { text.len() } else { 0 };
        let letters: usize = self.caption.iter().map(letters).sum();
        (letters as f32 / LETTERS_A_SECOND).clamp(if self.step.is_some() { 1.5 } else { 4.0 }, 10.0)
    }

    pub(super) fn lay_out(&self, backdrop: &Backdrop) -> Picture {
        let [width, tall] = backdrop.size.map(|side| side as f32);
        let em = (width.min((width * tall).sqrt()) / PANEL_EMS).max(SMALLEST_EM);
        let palette = backdrop.surfaces[0].palette.for_panel();
        let paper = palette.paper();
        let set = |blocks: &[Block], width: f32| {
            Column { width: width - 2.0 * PADDING * em, em, palette: palette.clone() }.set(blocks)
        };

        let mut picture = Picture { size: backdrop.size, paper, marks: self.marks(backdrop) };
        let (below_width, side_width) = (width.max(0.8 * PANEL_EMS * em), SIDE_PANEL_EMS * em);
        let mut below = set(&self.caption, below_width);
        let beside = set(&self.sidebar, side_width);
        // A few lines would leave the side blank, and cost the picture half a phone's width.
        if width < 1.2 * tall && (0.5 * tall..=tall + height(&below)).contains(&height(&beside)) {
            picture.add_panel(beside, Point::new(below_width, 0.0), side_width, em);
        } else if !beside.is_empty() {
            below = set(&[self.caption.as_slice(), &self.sidebar].concat(), below_width);
        }
        // White paper has a margin of its own.
        let top = if backdrop.is_photo { tall } else { tall - 0.8 * PADDING * em };
        picture.add_panel(below, Point::new(0.0, top), below_width, em);
        picture
    }
}

impl Picture {
    fn add_panel(&mut self, rows: Vec<Row>, corner: Point, width: f32, em: f32) {
        if rows.is_empty() {
            return;
        }
        let mut at = corner + Point::new(PADDING, 0.9 * PADDING) * em;
        for row in rows {
            self.marks.extend(row.marks.into_iter().filter_map(|mark| mark.moved(at)));
            at.y += row.height;
        }
        self.size[0] = self.size[0].max((corner.x + width).ceil() as u32);
        self.size[1] = self.size[1].max((at.y + 0.9 * PADDING * em).ceil() as u32);
    }

    /// The colours of its marks, as they come out on the panel's paper.
    pub(super) fn inks(&self) -> impl Iterator<Item = Colour> {
        self.marks.iter().map(|mark| match mark.blend {
            Blend::Over(opacity) | Blend::Multiply(opacity) => self.paper.mix(mark.colour, opacity),
        })
    }

    /// The same picture with its lines and text as areas, which [`Self::strip`] can sort by place.
    pub(super) fn outlined(self) -> Self {
        let areas = self.marks.iter().flat_map(|&Mark { ref figure, colour, blend }| {
            let figures = raster::outlines(figure).into_iter().map(Figure::Area);
            figures.map(move |figure| Mark { figure, colour, blend })
        });
        Self { marks: areas.collect(), ..self }
    }

    /// Some of its rows, as a picture of their own.
    pub(super) fn strip(&self, rows: Range<u32>) -> Self {
        let (top, bottom) = (rows.start as f32, rows.end as f32);
        let may_touch = |mark: &&Mark| match &mark.figure {
            Figure::Area(path) => path.bounds().top() < bottom && path.bounds().bottom() > top,
            _ => true,
        };
        let near = self.marks.iter().filter(may_touch);
        let marks = near.filter_map(|mark| mark.clone().moved(Point::new(0.0, -top))).collect();
        Self { size: [self.size[0], rows.len() as u32], paper: self.paper, marks }
    }

    /// Paints the picture on the backdrop's image.
    pub(super) fn paint(&self, image: Option<RgbImage>) -> RgbImage {
        let mut image = raster::extend(image.unwrap_or_default(), self.size, self.paper);
        raster::paint(&mut image, &self.marks);
        image
    }
}
