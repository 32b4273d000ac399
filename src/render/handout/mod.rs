//! What a teacher hands out, and hands back: sheets of puzzles, lessons, and marked piles.

mod lesson;
mod pile;
mod sheet;

use tiny_skia::PathBuilder;

pub(crate) use self::lesson::lessons;
pub(crate) use self::pile::{MarkedPile, MarkedSheet};
pub(crate) use self::sheet::{Answers, MAX_ON_SHEET, PerPage, SheetPuzzle, SheetStyle};
use super::booklet::{Booklet, GAP, column};
use super::caption::{Block, height};
use super::drawing::{Figure, Mark, Surface};
use super::palette::Palette;
use super::scene::{Face, Ink, Paint, Scene};
use crate::vision::Point;

/// A grid among others on a page, with a line of words above it.
struct Exhibit {
    label: String,
    aside: Option<String>,
    scene: Scene,
    /// The cells along a side.
    size: usize,
    /// Whether it has numbers above its columns, which the label must stay clear of.
    is_numbered: bool,
}

impl Booklet {
    /// Fills the rest of the page with places for `columns` by `rows` grids, and `exhibits` in them.
    fn add_exhibits(&mut self, exhibits: &[Exhibit], [columns, rows]: [usize; 2], em: f32) {
        let across = (self.body.x + GAP) / columns as f32;
        let down = (self.body.y - self.used + 0.5 * GAP) / rows as f32;
        let label_room = em * if exhibits.iter().any(|it| it.is_numbered) { 3.0 } else { 2.1 };
        let side = (across - GAP).min(down - label_room - 0.9 * GAP);
        // Spare height goes mostly below a grid, where there is working to be done.
        let sink = (down - label_room - side - 0.9 * GAP) / 4.0;
        for (place, exhibit) in exhibits.iter().enumerate() {
            let x = (place % columns) as f32 * across + (across - GAP - side) / 2.0;
            let corner = Point::new(x, self.used + (place / columns) as f32 * down + sink);
            let aside = exhibit.aside.as_ref().map_or(0.0, |it| Face::Regular.font().width(it));
            // A heading is a little larger than its column's text, and its aside smaller.
            let title = Face::Bold.font().fit(&exhibit.label, (side / em - aside - 1.1) / 1.2);
            let label = Block::Heading { number: None, title, aside: exhibit.aside.clone() };
            let label = column(side, em).set(&[label]);
            self.draw_rows(&label, corner);
            let origin = Point::new(0.0, label_room.max(height(&label)));
            let surface = Surface::square(origin, side / exhibit.size as f32, Palette::WHITE);
            self.draw(&surface.draw(&exhibit.scene), corner);
        }
        self.used = self.body.y;
    }
}

/// A thin level line.
fn rule(start: Point, length: f32, ink: Ink) -> Option<Mark> {
    let mut path = PathBuilder::new();
    path.move_to(start.x, start.y);
    path.line_to(start.x + length, start.y);
    let (colour, blend) = Palette::WHITE.resolve(ink, Paint::Fill, Point::default());
    Some(Mark {
        figure: Figure::Line { path: path.finish()?, width: 0.5, dash: None },
        colour,
        blend,
    })
}
