//! The words that go with a picture, and how they are set.

use super::drawing::{Mark, Surface};
use super::font::DIGIT_HEIGHT;
use super::palette::Palette;
use super::scene::{Face, Ink, Paint, Scene, Shape};
use crate::vision::Point;

/// The distance between lines, in font sizes.
const LEADING: f32 = 1.4;
/// The size of small print, in font sizes.
const SMALL: f32 = 0.85;
/// The side of a legend's sample cell, in font sizes.
const SAMPLE: f32 = 1.9;

/// A part of a caption, already in the user's language.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Block {
    /// A title, after a step's number if it has one, with a remark at its right.
    Heading {
        number: Option<usize>,
        title: String,
        aside: Option<String>,
    },
    Text(String),
    /// Small print.
    Note(String),
    /// The lines of a long argument, each with its depth of indentation.
    Lines(Vec<(usize, String)>),
    /// Something to type.
    Command(String),
    Legend(Vec<Key>),
}

/// A line of a legend: a mark as it would stand in r1c1, and what it means.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Key {
    pub(super) sample: Scene,
    pub(super) meaning: String,
}

impl Block {
    pub(super) fn title(title: String) -> Self {
        Self::Heading { number: None, title, aside: None }
    }
}

/// A strip of a caption that must not be split, drawn from its own top left corner.
pub(super) struct Row {
    pub(super) height: f32,
    pub(super) marks: Vec<Mark>,
}

/// A column of text, `width` wide, whose font size is `em`.
pub(super) struct Column {
    pub(super) width: f32,
    pub(super) em: f32,
    pub(super) palette: Palette,
}

pub(super) fn height(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.height).sum()
}

impl Column {
    pub(super) fn set(&self, blocks: &[Block]) -> Vec<Row> {
        let mut rows = Vec::new();
        for block in blocks {
            if !rows.is_empty() {
                let gap = if matches!(block, Block::Heading { .. }) { 0.9 } else { 0.35 };
                rows.push(Row { height: gap * self.em, marks: Vec::new() });
            }
            rows.extend(match block {
                Block::Heading { number, title, aside } => {
                    self.heading(*number, title, aside.as_deref())
                }
                Block::Text(text) => self.lines(text, Face::Regular, 1.0, Ink::Given, 0.0),
                Block::Note(text) => self.lines(text, Face::Regular, SMALL, Ink::Note, 0.0),
                Block::Lines(lines) => {
                    lines.iter().flat_map(|(depth, text)| self.detail(*depth, text)).collect()
                }
                Block::Command(text) => self.lines(text, Face::Bold, 0.95, Ink::Given, 0.0),
                Block::Legend(keys) => self.legend(keys),
            });
        }
        rows
    }

    /// Text `scale` times the column's size, wrapped to the right of `indent`.
    fn lines(&self, text: &str, face: Face, scale: f32, ink: Ink, indent: f32) -> Vec<Row> {
        let size = scale * self.em;
        let lines = face.font().wrap(text, (self.width - indent) / size);
        let start = Point::new(indent, LEADING * size / 2.0);
        let row = |line: &String| Row {
            height: LEADING * size,
            marks: vec![self.text(line, face, start, size, ink)],
        };
        lines.iter().map(row).collect()
    }

    /// One line of an argument; where it wraps, it hangs.
    fn detail(&self, depth: usize, text: &str) -> Vec<Row> {
        let hang = Point::new(0.8 * self.em, 0.0);
        let indent = (depth.min(8) as f32) * self.em + hang.x;
        let mut rows = self.lines(text, Face::Regular, SMALL, Ink::Given, indent);
        if let Some(first) = rows.first_mut() {
            first.marks =
                first.marks.drain(..).filter_map(|mark| mark.moved(hang * -1.0)).collect();
        }
        rows
    }

    /// One line, from the middle of its left edge.
    fn text(&self, text: &str, face: Face, left: Point, size: f32, ink: Ink) -> Mark {
        let (colour, _) = self.palette.resolve(ink, Paint::Fill, Point::default());
        Mark::text(text, face, left + Point::new(0.0, DIGIT_HEIGHT * size / 2.0), size, colour)
    }

    fn heading(&self, number: Option<usize>, title: &str, aside: Option<&str>) -> Vec<Row> {
        const TITLE: f32 = 1.18;
        let middle = LEADING * TITLE / 2.0;
        let (badge, indent) = number.map(|number| badge(number, middle)).unwrap_or_default();
        let mut rows = self.lines(title, Face::Bold, TITLE, Ink::Given, indent * self.em);
        let Some(first) = rows.first_mut() else { return rows };
        let surface = Surface::square(Point::default(), self.em, self.palette.clone());
        first.marks.splice(0..0, surface.draw(&badge));

        let Some(aside) = aside else { return rows };
        let left = self.width / self.em - SMALL * Face::Regular.font().width(aside);
        if left > indent + TITLE * Face::Bold.font().width(title) + 1.0 {
            let start = Point::new(left, middle + 0.12) * self.em;
            first.marks.push(self.text(aside, Face::Regular, start, SMALL * self.em, Ink::Note));
        } else {
            rows.extend(self.lines(aside, Face::Regular, SMALL, Ink::Note, indent * self.em));
        }
        rows
    }

    /// The keys in as many columns as fit, each as wide as its longest.
    fn legend(&self, keys: &[Key]) -> Vec<Row> {
        let (side, size) = (SAMPLE * self.em, SMALL * self.em);
        let (indent, gap) = (side + 0.35 * self.em, 0.9 * self.em);
        let width = |key: &Key| indent + size * Face::Regular.font().width(&key.meaning) + gap;
        let widths = |columns: usize| -> Vec<f32> {
            let widest =
                |n: usize| keys[n..].iter().step_by(columns).map(width).fold(0.0, f32::max);
            (0..columns).map(widest).collect()
        };
        let fits = |widths: &Vec<f32>| widths.iter().sum::<f32>() - gap <= self.width;
        let widths = (2..=keys.len()).rev().map(widths).find(fits).unwrap_or(vec![self.width]);
        let row = |keys: &[Key]| {
            let (mut marks, mut corner) = (Vec::new(), Point::new(0.0, 0.1 * self.em));
            for (key, width) in keys.iter().zip(&widths) {
                marks.extend(Surface::square(corner, side, self.palette.clone()).draw(&key.sample));
                let left = corner + Point::new(indent, side / 2.0);
                marks.push(self.text(&key.meaning, Face::Regular, left, size, Ink::Note));
                corner.x += width;
            }
            Row { height: side + 0.15 * self.em, marks }
        };
        keys.chunks(widths.len()).map(row).collect()
    }
}

/// A number on a pill, in font sizes, and the room that it takes.
fn badge(number: usize, middle: f32) -> (Scene, f32) {
    const HEIGHT: f32 = 1.5;
    const SIZE: f32 = 0.92;
    let width = (SIZE * Face::Bold.font().width(&number.to_string()) + 0.7).max(HEIGHT);
    let at = Point::new(0.0, middle - HEIGHT / 2.0);
    let mut scene = Scene::default();
    let pill = Shape::Rect { at, width, height: HEIGHT, radius: HEIGHT / 2.0 };
    scene.add(pill, Paint::Fill, Ink::Deduced);
    scene.write(number, Point::new(width / 2.0, middle), SIZE, Face::Bold, Ink::Paper);
    (scene, width + 0.5)
}
