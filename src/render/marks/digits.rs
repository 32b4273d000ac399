//! Digits, large and small. Each kind differs from the others in shape as well as in colour.

use std::f32::consts::TAU;

use super::{Markup, Sign};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Sheet};
use crate::render::scene::{Face, Ink, Paint, Shape, centre};
use crate::vision::Point;

/// The font size of a candidate.
const NOTE_SIZE: f32 = 0.26;
/// The radius of a disc behind a candidate, if it must not cover the next one.
pub(super) const TOKEN: f32 = 0.155;
/// The radius of a ring around a large digit.
pub(super) const RING: f32 = 0.41;

/// What it took to find a digit, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::render) enum Reasoning {
    OnlyPlace,
    OnlyDigit,
    Intersection,
    Subset,
    Sums,
    Advanced,
    Guess,
}

impl Markup {
    /// The givens and the player's entries, unless the photo shows them.
    pub(in crate::render) fn sheet(&mut self, sheet: &Sheet) {
        sheet.givens.digits().for_each(|(cell, digit)| self.given(cell, digit));
        sheet.entries.digits().for_each(|(cell, digit)| self.entry(cell, digit));
    }

    pub(in crate::render) fn given(&mut self, cell: Cell, digit: Digit) {
        if self.on_paper.get(cell).is_none() {
            self.scene.write(digit, centre(cell), self.size, Face::Bold, Ink::Given);
        }
    }

    pub(in crate::render) fn entry(&mut self, cell: Cell, digit: Digit) {
        if self.on_paper.get(cell).is_none() {
            self.inked.insert(cell);
            self.signs.insert(Sign::Entry);
            self.scene.write(digit, centre(cell), self.size, Face::Italic, Ink::Entry);
        }
    }

    /// A digit of the solution.
    pub(in crate::render) fn found(&mut self, cell: Cell, digit: Digit, is_guess: bool) {
        if is_guess {
            return self.guessed(cell, digit);
        }
        self.scene.write(digit, centre(cell), self.size, Face::Regular, Ink::Deduced);
    }

    /// A digit of a printed solution. In colour, it would read back as a player's.
    pub(in crate::render) fn answer(&mut self, cell: Cell, digit: Digit) {
        self.scene.write(digit, centre(cell), self.size, Face::Regular, Ink::Note);
    }

    pub(super) fn guessed(&mut self, cell: Cell, digit: Digit) {
        self.in_diamond(cell, digit, Sign::Guessed);
    }

    /// A digit that may not stand, in a dashed diamond.
    pub(super) fn in_diamond(&mut self, cell: Cell, digit: Digit, sign: Sign) {
        self.signs.insert(sign);
        let diamond = star(centre(cell), 4, [0.47, 0.47]);
        self.scene.add(diamond.clone(), Paint::Wash, Ink::Guess);
        self.scene.add(diamond, Paint::dashed(0.028), Ink::Guess);
        self.scene.write(digit, centre(cell), self.size.min(0.62), Face::Bold, Ink::Guess);
    }

    /// In a ring.
    pub(super) fn placed(&mut self, cell: Cell, digit: Digit) {
        self.signs.insert(Sign::Placed);
        let ring = self.ring(cell, RING);
        if !self.has_sum(cell) {
            self.scene.add(ring.clone(), Paint::Fill, Ink::Paper);
        }
        self.scene.add(ring, Paint::line(0.07), Ink::Placed);
        self.scene.write(digit, centre(cell), self.size.min(0.68), Face::Bold, Ink::Placed);
    }

    /// A ring round a large digit. It is open at the top left if a cage's sum stands there.
    pub(super) fn ring(&self, cell: Cell, radius: f32) -> Shape {
        if !self.has_sum(cell) {
            return Shape::circle(centre(cell), radius);
        }
        let point = |n: u8| {
            let (sin, cos) = (TAU * f32::from(n) / 40.0).sin_cos();
            centre(cell) + Point::new(sin, -cos) * radius
        };
        Shape::Path { points: (0..=32).map(point).collect(), closed: false }
    }

    pub(super) fn has_sum(&self, cell: Cell) -> bool {
        self.rules.cage_of(cell).is_some_and(|cage| cage.cells().first() == Some(cell))
    }

    /// Fades the player's writing, where something else is to be written over it.
    pub(in crate::render) fn veil(&mut self, cells: CellSet) {
        for cell in (cells & self.inked).iter().filter(|_| self.on_photo) {
            self.scene.add(Shape::around(cell, 0.05), Paint::Wash, Ink::Paper);
        }
        self.inked -= cells;
    }

    /// A digit of the solution, with the number of its step and a sign of what it took.
    pub(in crate::render) fn ordered(&mut self, found: Candidate, number: usize, how: Reasoning) {
        self.signs.insert(Sign::Order);
        let Candidate { cell, digit } = found;
        let corner = centre(cell) - Point::new(0.5, 0.5);
        self.reasoning(cell, how, corner + Point::new(0.81, 0.2), 0.11);
        let (face, ink) = match how {
            Reasoning::Guess => (Face::Bold, Ink::Guess),
            _ => (Face::Regular, Ink::Deduced),
        };
        let text = number.to_string();
        if !self.rules.cages().is_empty() {
            // The top corners have a sum and a sign, so the number stands under a smaller digit.
            self.scene.write(digit, centre(cell) - Point::new(0.0, 0.03), 0.52, face, ink);
            let at = centre(cell) + Point::new(0.0, 0.29);
            return self.scene.write(text, at, 0.21, Face::Regular, Ink::Note);
        }
        let middle = centre(cell) + Point::new(0.0, 0.11);
        self.scene.write(digit, middle, self.size.min(0.62), face, ink);
        let size = 0.25;
        let at = corner + Point::new(0.08 + size * Face::Regular.font().width(&text) / 2.0, 0.19);
        self.scene.write(text, at, size, Face::Regular, Ink::Note);
    }

    pub(super) fn reasoning(&mut self, cell: Cell, how: Reasoning, at: Point, radius: f32) {
        self.signs.insert(Sign::Reasoning(how));
        let (shape, ink) = match how {
            Reasoning::OnlyPlace => return,
            Reasoning::Guess => (star(at, 4, [1.2 * radius; 2]), Ink::Guess),
            Reasoning::OnlyDigit => (Shape::circle(at, 0.7 * radius), Ink::Cause),
            Reasoning::Intersection => (star(at, 3, [1.1 * radius; 2]), Ink::SetB),
            Reasoning::Subset => {
                let (at, side) = (at - Point::new(radius, radius) * 0.8, 1.6 * radius);
                (Shape::Rect { at, width: side, height: side, radius: 0.0 }, Ink::Link)
            }
            Reasoning::Sums => (star(at, 8, [1.3 * radius, 0.45 * radius]), Ink::Pair),
            Reasoning::Advanced => (star(at, 10, [1.25 * radius, 0.55 * radius]), Ink::Mistake),
        };
        self.scene.add(Shape::around(cell, 0.04), Paint::Wash, ink);
        self.scene.add(shape, Paint::Fill, ink);
    }

    /// Plain pencil marks.
    pub(in crate::render) fn notes(&mut self, cell: Cell, digits: DigitSet) {
        digits.iter().for_each(|digit| self.note(self.keypad().key(cell, digit), digit));
    }

    /// The player's own pencil marks. Corner marks stand along the top, with any others below.
    pub(in crate::render) fn players_notes(
        &mut self,
        cell: Cell,
        notes: DigitSet,
        corners: DigitSet,
    ) {
        if corners.is_empty() {
            return self.notes(cell, notes);
        }
        // They keep apart from a cage's sum, or would seem more digits of it.
        let left = if self.has_sum(cell) { 0.0 } else { -0.42 };
        for (digits, face, ink, room) in [
            (corners, Face::Bold, Ink::Entry, 0.42 - left),
            (notes, Face::Regular, Ink::Note, 0.84),
        ] {
            let text = digits.to_string();
            let size = NOTE_SIZE.min(room / face.font().width(&text));
            let from_left = size * face.font().width(&text) / 2.0 + left;
            let offset =
                if ink == Ink::Entry { Point::new(from_left, -0.3) } else { Point::default() };
            if !digits.is_empty() {
                self.scene.write(text, centre(cell) + offset, size, face, ink);
            }
        }
    }

    /// A pencil mark as large as it would be on a disc of `radius`.
    pub(super) fn note(&mut self, (at, radius): (Point, f32), digit: Digit) {
        self.scene.write(digit, at, NOTE_SIZE * radius.min(0.2) / TOKEN, Face::Regular, Ink::Note);
    }

    /// The `shown` ones of all a cell's candidates, picked out if there are just two.
    pub(in crate::render) fn candidates(&mut self, cell: Cell, all: DigitSet, shown: DigitSet) {
        // Among a killer's dashes, a dotted frame would pass for a cage.
        if all.len() != 2 || !self.rules.cages().is_empty() {
            return self.notes(cell, shown);
        }
        self.signs.insert(Sign::Pair);
        self.scene.add(Shape::around(cell, 0.06), Paint::dotted(0.04), Ink::Pair);
        for digit in shown {
            let (at, _) = self.keypad().key(cell, digit);
            self.scene.write(digit, at, 1.1 * NOTE_SIZE, Face::Bold, Ink::Pair);
        }
    }

    /// The candidate that turned out to be the cell's digit.
    pub(in crate::render) fn winner(&mut self, cell: Cell, digit: Digit) {
        self.signs.insert(Sign::Winner);
        let (at, radius) = self.keypad().key(cell, digit);
        self.solid_token(at, digit, 1.1 * radius, Ink::Deduced);
    }

    /// A candidate on a disc: light for one of a step's causes, dark for its effect.
    pub(super) fn token(&mut self, at: Point, digit: Digit, radius: f32, sign: Sign) {
        self.signs.insert(sign);
        if sign == Sign::Eliminated {
            return self.struck(at, digit, radius);
        }
        let (ink, edge) = sign.pen(0.13 * radius);
        let disc = Shape::circle(at, radius);
        self.scene.add(disc.clone(), Paint::Fill, Ink::Paper);
        self.scene.add(disc.clone(), Paint::Wash, ink);
        self.scene.add(disc, edge, ink);
        self.scene.write(digit, at, 1.65 * radius, Face::Bold, Ink::Given);
    }

    fn struck(&mut self, at: Point, digit: Digit, radius: f32) {
        let reach = Point::new(1.0, -0.7) * (1.04 * radius);
        let slash = Shape::line(at - reach, at + reach);
        self.scene.add(slash.clone(), Paint::line(0.26 * radius), Ink::Effect);
        self.solid_token(at, digit, radius, Ink::Effect);
        // Across the digit it is a hairline, so that the digit can still be read.
        self.scene.add(slash, Paint::line(0.055 * radius), Ink::Paper);
    }

    pub(super) fn solid_token(&mut self, at: Point, digit: Digit, radius: f32, ink: Ink) {
        self.scene.add(Shape::circle(at, 1.05 * radius), Paint::Fill, ink);
        self.scene.write(digit, at, 1.65 * radius, Face::Bold, Ink::Paper);
    }
}

/// A polygon with a corner at the top, whose corners lie by turns at the two `radii`.
fn star(middle: Point, corners: u8, radii: [f32; 2]) -> Shape {
    Shape::polygon((0..corners).map(|n| {
        let (sin, cos) = (TAU * f32::from(n) / f32::from(corners)).sin_cos();
        middle + Point::new(sin, -cos) * radii[usize::from(n % 2)]
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;

    #[test]
    fn a_ring_keeps_clear_of_a_cage_s_sum() {
        let [head, other] = [Cell::at(0, 0), Cell::at(0, 1)];
        let rules = Rules::CLASSIC.with_cages([(17, CellSet::from(head).with(other))]).unwrap();
        let markup = Markup::clean(&rules);
        let Shape::Path { points, .. } = markup.ring(head, RING) else { panic!("it is closed") };
        assert!(points.iter().all(|point| point.x > 0.42 || point.y > 0.32));
        assert_eq!(markup.ring(other, RING), Shape::circle(centre(other), RING));
    }
}
