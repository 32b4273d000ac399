//! The outline of any set of cells: a cage, a jigsaw's region, or a diagonal.

use super::scene::{Ink, Paint, Scene, Shape, centre};
use crate::board::{Cell, CellSet};
use crate::vision::Point;

/// Rows down and columns to the right.
type Heading = [isize; 2];

const EAST: Heading = [0, 1];

impl Scene {
    /// Paints the shape of `cells`, drawn in by `inset`. A rectangle gets round corners.
    pub(super) fn area(&mut self, cells: CellSet, inset: f32, paint: Paint, ink: Ink) {
        let loops = loops(cells, inset);
        let is_line = matches!(paint, Paint::Line { .. });
        let shapes: Vec<Shape> = match &loops[..] {
            [only] if only.len() == 4 => vec![Shape::around(cells, inset)],
            // A second loop may be a hole, which filling would cover.
            [_, _, ..] if !is_line => cells.iter().map(|cell| Shape::around(cell, inset)).collect(),
            _ => loops.into_iter().map(Shape::polygon).collect(),
        };
        shapes.into_iter().for_each(|shape| self.add(shape, paint, ink));
    }
}

/// The corners of each line around `cells`, or around a hole in them. The cells are on its right.
pub(super) fn loops(cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let within = |cell: Cell, by| cell.moved(by).filter(|&next| cells.contains(next));
    // Every loop runs east along the top of some cell.
    let mut tops: CellSet = cells.iter().filter(|&at| within(at, left(EAST)).is_none()).collect();
    let mut loops = Vec::new();
    while let Some(start) = tops.first() {
        let (mut cell, mut heading, mut corners) = (start, EAST, Vec::new());
        loop {
            if heading == EAST {
                tops.remove(cell);
            }
            let (along, outward) = (vector(heading), vector(left(heading)));
            let side = centre(cell) + outward * (0.5 - inset);
            match within(cell, heading).map(|ahead| (ahead, within(ahead, left(heading)))) {
                Some((ahead, None)) => cell = ahead,
                Some((_, Some(round_the_corner))) => {
                    corners.push(side + along * (0.5 + inset));
                    (cell, heading) = (round_the_corner, left(heading));
                }
                None => {
                    corners.push(side + along * (0.5 - inset));
                    heading = left(heading).map(|step| -step);
                }
            }
            if (cell, heading) == (start, EAST) {
                break;
            }
        }
        loops.push(corners);
    }
    loops
}

const fn left([down, right]: Heading) -> Heading {
    [-right, down]
}

fn vector([down, right]: Heading) -> Point {
    Point::new(right as f32, down as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_turns_at_each_corner_and_goes_round_a_hole() {
        let bend = [(0, 0), (1, 0), (1, 1)].map(|(row, column)| Cell::at(row, column));
        let corners =
            [[0.75, 0.25], [0.75, 1.25], [1.75, 1.25], [1.75, 1.75], [0.25, 1.75], [0.25, 0.25]];
        assert_eq!(loops(bend.into_iter().collect(), 0.25), [corners.map(Point::from)]);
        let ring = crate::board::House::block(0).cells().without(Cell::at(1, 1));
        assert_eq!(loops(ring, 0.0).iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
    }
}
