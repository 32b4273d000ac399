//! Marks about what is already on the page. They keep to the edge of a cell, so that the
//! print or the pencil in it can still be read.

use super::digits::RING;
use super::{Markup, Sign};
use crate::board::{Cell, CellSet, Clash, Digit, Sheet};
use crate::render::scene::{Face, Ink, Paint, Shape, centre};
use crate::report::Solve;
use crate::search::Outcome;
use crate::vision::Point;

impl Markup {
    /// Every cell to confirm, with what was read in it.
    pub(in crate::render) fn doubts(&mut self, sheet: &Sheet) {
        let corrections = sheet.doubts.iter().flat_map(|doubts| &doubts.corrections);
        let corrected: CellSet = corrections.map(|correction| correction.cell).collect();
        for cell in sheet.uncertain() | corrected {
            self.doubt(cell, sheet.digits().get(cell), corrected.contains(cell));
        }
    }

    /// A square: dashed for a doubt, solid for a correction. It lies on the cell's own lines,
    /// since a digit that is hard to read needs nothing more near it.
    pub(super) fn doubt(&mut self, cell: Cell, read: Option<Digit>, corrected: bool) {
        let (sign, suffix) = if corrected { (Sign::Corrected, '!') } else { (Sign::Doubt, '?') };
        let (ink, paint) = sign.pen(0.075);
        self.signs.insert(sign);
        self.scene.add(Shape::around(cell, 0.0), Paint::Wash, Ink::House);
        self.scene.add(Shape::around(cell, 0.0), paint, ink);
        let text: String = read.map(Digit::to_char).into_iter().chain([suffix]).collect();
        self.label(centre(cell) + Point::new(0.47, -0.52), &text, 0.27, ink);
    }

    /// What was read in a cell of a photo.
    pub(in crate::render) fn reading(&mut self, cell: Cell, digit: Digit, is_given: bool) {
        if self.on_paper.get(cell).is_none() {
            return;
        }
        self.signs.insert(Sign::Read { is_given });
        if is_given {
            self.label(
                centre(cell) + Point::new(0.35, -0.33),
                &digit.to_string(),
                0.27,
                Ink::Deduced,
            );
        } else {
            self.token(centre(cell) + Point::new(0.31, 0.31), digit, 0.16, Sign::Read { is_given });
        }
    }

    /// A ring with a cross on it. It is thin if the mistake probably follows from another.
    pub(in crate::render) fn mistake(&mut self, cell: Cell, follows: bool) {
        self.signs.insert(Sign::Mistake { follows });
        let ring = self.ring(cell, RING + 0.02);
        let paint = if follows { Paint::dotted(0.05) } else { Paint::line(0.065) };
        self.scene.add(ring, paint, Ink::Mistake);
        // A cage's sum has the top corner.
        let down = if self.rules.cages().is_empty() { -0.32 } else { 0.32 };
        let at = centre(cell) + Point::new(-0.32, down);
        self.scene.add(Shape::circle(at, 0.15), Paint::Fill, Ink::Mistake);
        self.cross(at, 0.058, Paint::line(0.04), Ink::Paper);
    }

    /// The digit that belongs in a cell that holds another.
    pub(in crate::render) fn belongs(&mut self, cell: Cell, digit: Digit) {
        self.signs.insert(Sign::Belongs);
        self.solid_token(centre(cell) + Point::new(0.29, 0.29), digit, 0.19, Ink::Deduced);
    }

    /// Corner brackets, on a digit that another one clashes with.
    pub(super) fn clash(&mut self, cell: Cell) {
        self.signs.insert(Sign::Clash);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        for (x, y) in corners.into_iter().skip(self.has_sum(cell).into()) {
            let at = |across: f32, down: f32| centre(cell) + Point::new(x * across, y * down);
            let points = vec![at(0.2, 0.41), at(0.41, 0.41), at(0.41, 0.2)];
            self.scene.add(Shape::Path { points, closed: false }, Paint::line(0.06), Ink::Mistake);
        }
    }

    /// A cage that cannot add up.
    pub(super) fn broken_cage(&mut self, cells: CellSet) {
        self.signs.insert(Sign::BrokenCage);
        self.scene.area(cells, 0.02, Paint::Wash, Ink::Mistake);
        self.scene.area(cells, 0.02, Paint::line(0.04), Ink::Mistake);
    }

    /// Lines between the digits that clash.
    pub(super) fn join(&mut self, clashes: &[Clash], sheet: &Sheet) {
        /// More lines than this would hide the grid.
        const MOST: usize = 6;
        for &Clash { cells: [from, to], .. } in clashes.iter().take(MOST) {
            self.sight_line(from, to, sheet.digits().filled(), Paint::line(0.035), Ink::Mistake);
        }
    }

    /// The givens that leave a puzzle with no solution, or the cells that leave it with several.
    pub(in crate::render) fn flaws(&mut self, solve: &Solve, sheet: &Sheet) {
        if let Some(conflict) = &solve.conflict {
            conflict.cells.iter().for_each(|cell| self.clash(cell));
            conflict.cages.iter().for_each(|cage| self.broken_cage(cage.cells()));
            self.join(&conflict.clashes, sheet);
        }
        if let Outcome::Multiple([first, second]) = &solve.outcome {
            let cells = solve.differences();
            self.veil(cells & sheet.entries.filled());
            for ((cell, one), (_, other)) in
                first.only(cells).digits().zip(second.only(cells).digits())
            {
                self.either(cell, [one, other]);
            }
        }
    }

    /// A cell where two solutions differ, with its digit in each.
    pub(super) fn either(&mut self, cell: Cell, digits: [Digit; 2]) {
        self.signs.insert(Sign::Either);
        self.scene.add(Shape::around(cell, 0.04), Paint::Wash, Ink::Guess);
        let reach = Point::new(0.26, -0.26);
        self.scene.add(
            Shape::line(centre(cell) - reach, centre(cell) + reach),
            Paint::line(0.02),
            Ink::Guess,
        );
        for (digit, side) in digits.into_iter().zip([-0.19, 0.19]) {
            let at = centre(cell) + Point::new(side, side);
            self.scene.write(digit, at, 0.4, Face::Regular, Ink::Guess);
        }
    }

    /// A house to look at.
    pub(super) fn region(&mut self, cells: CellSet) {
        self.scene.area(cells, 0.04, Paint::Wash, Ink::House);
        self.scene.area(cells, 0.04, Paint::line(0.035), Ink::House);
    }

    pub(super) fn cross(&mut self, at: Point, reach: f32, paint: Paint, ink: Ink) {
        for arm in [Point::new(reach, reach), Point::new(reach, -reach)] {
            self.scene.add(Shape::line(at - arm, at + arm), paint, ink);
        }
    }

    /// Text in the paper's colour, on a rounded rectangle of `ink`.
    pub(super) fn label(&mut self, middle: Point, text: &str, size: f32, ink: Ink) {
        let Point { x: width, y: height } =
            Point::new(Face::Bold.font().width(text).max(0.65) + 0.3, 1.1) * size;
        let at = middle - Point::new(width, height) * 0.5;
        self.scene.add(Shape::Rect { at, width, height, radius: 0.25 * size }, Paint::Fill, ink);
        self.scene.write(text, middle, size, Face::Bold, Ink::Paper);
    }
}
