//! The marks of a check, and of a hint that stops short of a whole step.

use std::collections::BTreeSet;

use super::{Markup, Sign};
use crate::board::{Cell, CellSet, Digit, House, Sheet};
use crate::coach::{Check, Hint, Offer, Verdict, Why};
use crate::logic::Unit;
use crate::render::scene::{Ink, Paint, Shape, centre};
use crate::vision::Point;

impl Markup {
    pub(in crate::render) fn check(&mut self, check: &Check, sheet: &Sheet) {
        let wrong = check.mistake_cells();
        if wrong.is_empty() && check.clashes.is_empty() {
            check.regions.iter().for_each(|block| self.suspect(block.cells()));
        }
        let clashing: CellSet = check.clashes.iter().flat_map(|clash| clash.cells).collect();
        (clashing - wrong).iter().for_each(|cell| self.clash(cell));
        check.broken_cages.iter().for_each(|cage| self.broken_cage(cage.cells()));
        self.join(&check.clashes, sheet);
        for mistake in &check.mistakes {
            self.mistake(mistake.cell, mistake.follows_from.is_some() && !mistake.could_be_first);
        }
        for mistake in &check.mistakes {
            if let Some(Why::DeadEnd(_, unit)) = mistake.why {
                self.dead_end(unit);
            }
        }
        check.lost_notes.iter().for_each(|lost| self.lost_note(lost.cell));
        check
            .wrong_marks
            .iter()
            .flat_map(|marks| marks.cells)
            .for_each(|cell| self.lost_note(cell));
        let mistakes = check.mistakes.iter().map(|mistake| (mistake.cell, mistake.belongs));
        for (cell, digits) in mistakes.chain(check.lost_notes.iter().map(|l| (l.cell, l.belongs))) {
            digits.single().into_iter().for_each(|digit| self.belongs(cell, digit));
        }
        if check.verdict == Verdict::Right && check.checked > 0 && !check.is_bad() {
            if check.is_finished() { self.tick() } else { self.right_so_far() }
        }
    }

    /// Where to look, or the digits that singles give, or the mistakes that come first.
    pub(in crate::render) fn hint(&mut self, hint: &Hint, sheet: &Sheet) {
        if matches!(hint.offer, Offer::Blocked | Offer::Full) {
            return self.check(&hint.check, sheet);
        }
        let vague = hint.clues.iter().filter(|clue| clue.step.is_none());
        let named: BTreeSet<House> = vague.flat_map(|clue| clue.houses.iter().copied()).collect();
        for house in named {
            self.region(house.cells());
        }
        hint.steps().for_each(|step| self.placements(step));
        // With no step to draw, a what-if is all that there is to show.
        if let Some(what_if) = hint.what_if.as_deref().filter(|_| hint.clues.is_empty()) {
            let followers = what_if.singles.iter().flat_map(|single| single.placements());
            let tried = Vec::from_iter([&what_if.supposed].into_iter().chain(followers));
            tried.iter().for_each(|it| self.in_diamond(it.cell, it.digit, Sign::Supposed));
            self.dead_end(what_if.dead_end);
            if what_if
                .then
                .placements()
                .iter()
                .all(|won| tried.iter().all(|it| it.cell != won.cell))
            {
                self.placements(&what_if.then);
            }
        }
    }

    /// A box with a mistake somewhere in it.
    pub(super) fn suspect(&mut self, cells: CellSet) {
        self.signs.insert(Sign::Suspect);
        self.scene.area(cells, 0.06, Paint::line(0.08), Ink::Mistake);
    }

    /// A heavy frame round the cell or the house where a supposition breaks down. Its label is
    /// the digit that has no place there, if that is why.
    pub(super) fn dead_end(&mut self, unit: Unit) {
        self.signs.insert(Sign::DeadEnd);
        let (cells, digits) = unit.extent();
        self.scene.area(cells, 0.0, Paint::line(0.09), Ink::Effect);
        let text: String = digits.single().map(Digit::to_char).into_iter().chain(['!']).collect();
        let corner = cells.first().map_or(Point::default(), centre) + Point::new(0.0, -0.5);
        self.label(corner, &text, 0.25, Ink::Effect);
    }

    /// A wavy line under pencil marks that have lost the right digit.
    pub(super) fn lost_note(&mut self, cell: Cell) {
        self.signs.insert(Sign::LostNote);
        let wave = |n: u8| Point::new(0.1 * f32::from(n) - 0.4, 0.38 + 0.07 * f32::from(n % 2));
        let points = (0..=8).map(|n| centre(cell) + wave(n)).collect();
        self.scene.add(Shape::Path { points, closed: false }, Paint::line(0.04), Ink::Mistake);
    }

    /// A broken frame round the grid, with three dots on its corner: there is more to do.
    fn right_so_far(&mut self) {
        let corner = Point::new(self.rules.size() as f32, 0.0);
        self.scene.add(Shape::around(self.rules.cells(), 0.0), Paint::dashed(0.11), Ink::Placed);
        self.scene.add(Shape::circle(corner, 0.36), Paint::Fill, Ink::Paper);
        self.scene.add(Shape::circle(corner, 0.34), Paint::line(0.05), Ink::Placed);
        for x in [-0.16, 0.0, 0.16] {
            self.scene.add(
                Shape::circle(corner + Point::new(x, 0.0), 0.05),
                Paint::Fill,
                Ink::Placed,
            );
        }
    }

    /// A frame round the grid, with a tick on its corner.
    fn tick(&mut self) {
        let corner = Point::new(self.rules.size() as f32, 0.0);
        self.scene.add(Shape::around(self.rules.cells(), 0.0), Paint::line(0.09), Ink::Placed);
        self.scene.add(Shape::circle(corner, 0.36), Paint::Fill, Ink::Placed);
        let points = [[-0.17, 0.01], [-0.05, 0.14], [0.18, -0.13]].map(|at| corner + at.into());
        self.scene.add(
            Shape::Path { points: points.into(), closed: false },
            Paint::line(0.08),
            Ink::Paper,
        );
    }
}
