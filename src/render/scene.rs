//! What to draw, as shapes in grid coordinates. A scene knows no pixels and no colours, so
//! the same one goes on a photo, on a clean grid and into the web page.

use serde::Serialize;

use crate::board::{Cell, CellSet, Digit};
use crate::vision::Point;

/// Marks to be painted in order, the first at the bottom. In JSON it is their list.
///
/// A cell is one unit wide; (0, 0) is the outer corner of r1c1, and x counts columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(crate) struct Scene {
    pub(crate) items: Vec<Item>,
}

/// One shape in one ink.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Item {
    #[serde(flatten)]
    pub(crate) shape: Shape,
    #[serde(flatten)]
    pub(crate) paint: Paint,
    pub(crate) ink: Ink,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "kebab-case")]
pub(crate) enum Shape {
    /// `at` is the top left corner, and `radius` rounds the corners.
    Rect {
        at: Point,
        width: f32,
        height: f32,
        radius: f32,
    },
    Circle {
        at: Point,
        radius: f32,
    },
    /// Straight pieces; a curve comes as many short ones.
    Path {
        points: Vec<Point>,
        closed: bool,
    },
    /// `at` is the middle of the digits, both ways, and `size` is the font size.
    Text {
        at: Point,
        size: f32,
        face: Face,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "paint", rename_all = "kebab-case")]
pub(crate) enum Paint {
    /// Covers what is beneath.
    Fill,
    /// Tints what is beneath and leaves it readable, like a highlighter.
    Wash,
    /// The outline, with round caps and joins. `dash` is the length of a dash and of a gap.
    Line {
        #[serde(rename = "stroke")]
        width: f32,
        #[serde(skip_serializing_if = "Option::is_none")]
        dash: Option<[f32; 2]>,
    },
}

/// What a colour means. A [`Palette`](super::palette::Palette) says which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ink {
    /// The paper itself: behind small marks, and for text on a strong ink.
    Paper,
    /// The puzzle's digits, the heavy lines, and text.
    Given,
    /// Thin lines.
    Rule,
    /// The player's digits.
    Entry,
    /// Digits found by logic.
    Deduced,
    /// Digits that were guessed.
    Guess,
    /// Candidates that play no part, and small print.
    Note,
    /// The candidates of a cell that has only two.
    Pair,
    /// A house to look at.
    House,
    /// What a step argues from.
    Cause,
    /// Lines and arrows that carry a step's argument.
    Link,
    /// What a step rules out.
    Effect,
    /// What a step places, and what a check found right.
    Placed,
    /// The first of the sets that a step tells apart.
    SetA,
    SetB,
    SetC,
    SetD,
    /// A wrong digit, or a clash.
    Mistake,
    /// A reading that the user should confirm.
    Doubt,
}

impl Ink {
    /// The ink of set number `index`, counted from 0.
    pub(crate) fn of_set(index: usize) -> Self {
        [Self::SetA, Self::SetB, Self::SetC, Self::SetD][index % 4]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Face {
    Regular,
    Bold,
    Italic,
}

impl Paint {
    pub(crate) const fn line(width: f32) -> Self {
        Self::Line { width, dash: None }
    }

    pub(crate) const fn dashed(width: f32) -> Self {
        Self::Line { width, dash: Some([2.0 * width, 2.6 * width]) }
    }

    pub(crate) const fn dotted(width: f32) -> Self {
        Self::Line { width, dash: Some([0.01 * width, 2.0 * width]) }
    }
}

impl Shape {
    /// The smallest rectangle around `cells`, drawn in by `inset` and with rounded corners.
    pub(crate) fn around(cells: impl Into<CellSet>, inset: f32) -> Self {
        let cells = cells.into();
        let span = |of: fn(Cell) -> usize| {
            let first = cells.iter().map(of).min().unwrap_or(0);
            let last = cells.iter().map(of).max().unwrap_or(0);
            (first as f32 + inset, (last - first + 1) as f32 - 2.0 * inset)
        };
        let ((x, width), (y, height)) = (span(Cell::column), span(Cell::row));
        Self::Rect { at: Point::new(x, y), width, height, radius: (2.0 * inset).min(0.14) }
    }

    pub(crate) fn circle(at: Point, radius: f32) -> Self {
        Self::Circle { at, radius }
    }

    pub(crate) fn line(from: Point, to: Point) -> Self {
        Self::Path { points: vec![from, to], closed: false }
    }

    pub(crate) fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::Path { points: points.into_iter().collect(), closed: true }
    }
}

impl Scene {
    pub(crate) fn add(&mut self, shape: Shape, paint: Paint, ink: Ink) {
        self.items.push(Item { shape, paint, ink });
    }

    pub(crate) fn write(
        &mut self,
        text: impl ToString,
        at: Point,
        size: f32,
        face: Face,
        ink: Ink,
    ) {
        self.add(Shape::Text { at, size, face, text: text.to_string() }, Paint::Fill, ink);
    }

    /// Puts `other` on top.
    pub(crate) fn append(&mut self, mut other: Self) {
        self.items.append(&mut other.items);
    }
}

/// The middle of a cell.
pub(crate) fn centre(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// The distance between a cell's candidates, which stand like the keys of a telephone.
const NOTE_PITCH: f32 = 0.3;

/// Where a candidate stands.
pub(crate) fn note_centre(cell: Cell, digit: Digit) -> Point {
    let (column, row) = (digit.index() % 3, digit.index() / 3);
    centre(cell) + Point::new(column as f32 - 1.0, row as f32 - 1.0) * NOTE_PITCH
}

/// Whether a point is above the grid or left of it, where the rows and columns are numbered.
pub(super) fn is_in_margin(at: Point) -> bool {
    at.x.min(at.y) < -0.15
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_is_a_list_of_flat_objects() {
        let mut scene = Scene::default();
        scene.add(Shape::circle(centre(Cell::at(0, 1)), 0.25), Paint::line(0.5), Ink::SetA);
        assert_eq!(
            serde_json::to_string(&scene).unwrap(),
            r#"[{"shape":"circle","at":[1.5,0.5],"radius":0.25,"paint":"line","stroke":0.5,"ink":"set-a"}]"#
        );
    }
}
