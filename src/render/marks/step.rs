//! Draws any step from its marks. Nothing here knows a technique.

use std::collections::BTreeMap;

use super::arrows::Router;
use super::digits::{RING, TOKEN};
use super::{Markup, Sign};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::{Blocker, Marks, Node, Step};
use crate::render::scene::{Ink, NOTE_PITCH, Paint, Shape, centre, note_centre};
use crate::vision::Point;

/// The candidates that have a part in a step, and the sign of each.
type Parts = BTreeMap<Candidate, Sign>;

/// Where a step's candidates stand in their cells, and how large they are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    /// Like the keys of a telephone.
    Tight,
    /// The same, but none has a neighbour, so each can be larger.
    Roomy,
    /// They are all one digit, so each has the middle of its cell.
    Alone,
}

impl Spacing {
    fn of(parts: &Parts, shown: &[DigitSet; 81]) -> Self {
        if shown.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits).len() == 1
            && !parts.is_empty()
        {
            Self::Alone
        } else if parts.keys().any(|&part| is_crowded(part, shown)) {
            Self::Tight
        } else {
            Self::Roomy
        }
    }

    pub(super) fn place(self, cell: Cell, digit: Digit) -> Point {
        if self == Self::Alone { centre(cell) } else { note_centre(cell, digit) }
    }

    /// The radius of the disc behind a candidate that has a part.
    pub(super) fn radius(self) -> f32 {
        match self {
            Self::Tight => TOKEN,
            Self::Roomy => 0.185,
            Self::Alone => 0.24,
        }
    }
}

impl Markup {
    pub(in crate::render) fn step(&mut self, step: &Step, all_candidates: bool) {
        let (marks, position) = (step.marks(), step.position());
        let parts = parts(step, &marks);
        let shown = shown_candidates(step, &marks, &parts, all_candidates);
        let spacing = Spacing::of(&parts, &shown);
        let placed: CellSet = step.placements().iter().map(|placed| placed.cell).collect();
        let filled = !position.empty_cells();

        self.areas(&marks, placed);
        for blocker in &marks.blockers {
            self.block(blocker, filled, placed, all_candidates);
        }
        let mut router = Router::new(filled, placed, spacing);
        for cell in Cell::all() {
            let has_part = |&digit: &Digit| parts.contains_key(&Candidate::new(cell, digit));
            let plain: DigitSet = shown[cell].iter().filter(|digit| !has_part(digit)).collect();
            shown[cell].iter().for_each(|digit| router.avoid(cell, digit, has_part(&digit)));
            match (spacing, plain.first()) {
                (Spacing::Alone, Some(digit)) => self.note(centre(cell), digit, 1.25),
                _ if all_candidates && !placed.contains(cell) => {
                    self.candidates(cell, position.candidates(cell), plain);
                }
                _ => self.notes(cell, plain),
            }
        }
        for group in marks.links.iter().flat_map(|link| [link.from, link.to]) {
            self.group(group, spacing);
        }
        self.chain(&marks.links, router);
        for (&Candidate { cell, digit }, &sign) in &parts {
            self.token(spacing.place(cell, digit), digit, spacing.radius(), sign);
        }
        self.placements(step);
    }

    pub(in crate::render) fn placements(&mut self, step: &Step) {
        for &Candidate { cell, digit } in step.placements() {
            match step.guess() {
                Some(_) => self.guessed(cell, digit),
                None => self.placed(cell, digit),
            }
        }
    }

    /// The houses, the cells of the pattern, and the sets.
    fn areas(&mut self, marks: &Marks, placed: CellSet) {
        for house in &marks.houses {
            self.region(house.cells(), Ink::House);
        }
        let mut tinted = placed;
        for (index, set) in marks.sets.iter().enumerate() {
            let (ink, edge) = Sign::Set(index).pen(0.025);
            // A cell in two sets, as in a colouring, is told by its candidates alone.
            for cell in set.cells - tinted {
                self.tint(cell, ink);
                self.scene.add(Shape::around(cell, 0.06), edge, ink);
            }
            tinted |= set.cells;
        }
        // A second tint on a house would only make mud; there the candidates' discs are enough.
        let discs: CellSet = marks.candidates.iter().map(|candidate| candidate.cell).collect();
        (marks.cells - tinted - (discs & cells_of(&marks.houses)))
            .iter()
            .for_each(|cell| self.tint(cell, Ink::Cause));
    }

    fn tint(&mut self, cell: Cell, ink: Ink) {
        self.scene.add(Shape::around(cell, 0.06), Paint::Wash, ink);
    }

    /// A ring round a digit, and its lines of sight to the cells that it shuts out.
    fn block(&mut self, blocker: &Blocker, filled: CellSet, placed: CellSet, among_notes: bool) {
        self.blocker(blocker.cell);
        let blocked = blocker.blocked - placed;
        let from = blocker.cell;
        for cell in blocked {
            let (ray, far) = (centre(cell) - centre(from), |c: Cell| centre(c) - centre(from));
            let beyond = |other| ray.cross(far(other)) == 0.0 && far(other).dot(ray) > ray.dot(ray);
            if !blocked.iter().any(beyond) {
                self.sight_line(
                    from,
                    cell,
                    filled | blocked | placed,
                    Paint::line(0.04),
                    Ink::Cause,
                );
            }
            // Among candidates a cross would hide one, and the missing candidate says the same.
            if !among_notes {
                self.blocked(cell);
            }
        }
    }

    pub(super) fn blocker(&mut self, cell: Cell) {
        self.signs.insert(Sign::Blocker);
        let ring = Shape::circle(centre(cell), RING);
        if !self.scene.items.iter().any(|item| item.shape == ring) {
            self.scene.add(ring.clone(), Paint::Wash, Ink::Cause);
            self.scene.add(ring, Paint::line(0.025), Ink::Cause);
        }
    }

    pub(super) fn blocked(&mut self, cell: Cell) {
        self.signs.insert(Sign::Blocked);
        self.cross(centre(cell), 0.14, Paint::line(0.06), Ink::Effect);
    }

    /// A capsule round the candidates that a chain treats as one.
    fn group(&mut self, Node { cells, digit }: Node, spacing: Spacing) {
        let radius = spacing.radius() + 0.015;
        let places = || cells.iter().map(|cell| spacing.place(cell, digit));
        let corner = |pick: fn(f32, f32) -> f32| {
            places().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let (min, max) = (corner(f32::min), corner(f32::max));
        let (at, size) =
            (min - Point::new(radius, radius), max - min + Point::new(radius, radius) * 2.0);
        let capsule = Shape::Rect { at, width: size.x, height: size.y, radius };
        if cells.len() > 1 && !self.scene.items.iter().any(|item| item.shape == capsule) {
            self.scene.add(capsule, Paint::Wash, Ink::Link);
        }
    }
}

/// Later roles replace earlier ones, so a candidate that is ruled out always looks it.
fn parts(step: &Step, marks: &Marks) -> Parts {
    let position = step.position();
    let mut parts: Parts = marks.candidates.iter().map(|&cause| (cause, Sign::Cause)).collect();
    for link in &marks.links {
        let signs = if link.strong { [Sign::False, Sign::True] } else { [Sign::True, Sign::False] };
        for (node, sign) in [link.from, link.to].into_iter().zip(signs) {
            parts.extend(node.cells.iter().map(|cell| (Candidate::new(cell, node.digit), sign)));
        }
    }
    for (index, set) in marks.sets.iter().enumerate().rev() {
        for cell in set.cells {
            parts.extend(
                set.digits.iter().map(|digit| (Candidate::new(cell, digit), Sign::Set(index))),
            );
        }
    }
    parts.extend(step.eliminations().iter().map(|&gone| (gone, Sign::Eliminated)));
    let placed_in = |cell| step.placements().iter().any(|placed| placed.cell == cell);
    parts.retain(|&part, _| position.has(part) && !placed_in(part.cell));
    parts
}

/// The candidates that a reader needs to check the step.
fn shown_candidates(step: &Step, marks: &Marks, parts: &Parts, all: bool) -> [DigitSet; 81] {
    let position = step.position();
    let digits: DigitSet = parts.keys().map(|part| part.digit).collect();
    let causes = parts.iter().filter(|&(_, &sign)| sign != Sign::Eliminated);
    let cause_digits: DigitSet = causes.map(|(part, _)| part.digit).collect();
    let houses = cells_of(&marks.houses);
    let involved = marks.cells | parts.keys().map(|part| part.cell).collect();
    let unexplained =
        if parts.is_empty() { unexplained(marks, houses, position) } else { CellSet::EMPTY };
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let wanted = if step.placements().iter().any(|placed| placed.cell == cell) {
            DigitSet::EMPTY
        } else if all || unexplained.contains(cell) || (digits.len() > 1 && involved.contains(cell))
        {
            DigitSet::ALL
        } else if digits.len() == 1 {
            // An argument about one digit rests on where else it can go.
            digits
        } else if houses.contains(cell) {
            cause_digits
        } else {
            DigitSet::EMPTY
        };
        position.candidates(cell) & wanted
    })
}

/// The empty cells of a single's house that no placed digit blocks. Earlier steps ruled the
/// digit out there, and their candidates show it.
fn unexplained(marks: &Marks, houses: CellSet, position: &Position) -> CellSet {
    let blocked = marks.blockers.iter().fold(CellSet::EMPTY, |cells, b| cells | b.blocked);
    if marks.houses.len() == 1 {
        (houses & position.empty_cells()) - blocked
    } else {
        CellSet::EMPTY
    }
}

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

/// Whether another candidate is shown right next to this one, in its cell.
fn is_crowded(Candidate { cell, digit }: Candidate, shown: &[DigitSet; 81]) -> bool {
    let distance = |other| note_centre(cell, digit).distance(note_centre(cell, other));
    shown[cell].without(digit).iter().any(|other| distance(other) < 1.1 * NOTE_PITCH)
}
