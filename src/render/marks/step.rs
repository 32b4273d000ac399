//! Draws any step from its marks. Nothing here knows a technique.

use std::collections::{BTreeMap, BTreeSet};

use super::arrows::Router;
use super::digits::RING;
use super::spacing::Spacing;
use super::{Markup, Sign};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::{Blocker, Marks, Node, Step};
use crate::render::scene::{Ink, Paint, Shape, centre};

/// The candidates that have a part in a step, and the sign of each.
type Parts = BTreeMap<Candidate, Sign>;

impl Markup {
    /// The player's pencil marks in `noted` are faded where the step needs the room.
    pub(in crate::render) fn step(&mut self, step: &Step, all_candidates: bool, noted: CellSet) {
        let (marks, position) = (step.marks(), step.position());
        let parts = parts(step, &marks);
        let shown = shown_candidates(step, &marks, &parts, all_candidates);
        let spacing = Spacing { shown, spread: !all_candidates, keypad: self.keypad() };
        let placed: CellSet = step.placements().iter().map(|placed| placed.cell).collect();
        let filled = self.rules.cells() - position.empty_cells();

        let blocked = marks.blockers.iter().fold(placed, |cells, blocker| cells | blocker.blocked);
        self.veil(
            noted & (blocked | Cell::all().filter(|&cell| !shown[cell].is_empty()).collect()),
        );
        self.houses(&marks.houses);
        self.pattern(&marks, placed);
        for blocker in &marks.blockers {
            self.block(blocker, filled, placed, all_candidates);
        }
        marks.dead_end.into_iter().for_each(|unit| self.dead_end(unit));
        let mut router = Router::new(self.rules.size(), filled, placed, &spacing);
        for cell in Cell::all() {
            let has_part = |digit| parts.contains_key(&Candidate::new(cell, digit));
            shown[cell].iter().for_each(|digit| router.avoid(cell, digit, has_part(digit)));
        }
        self.bystanders(position, &parts, &spacing);
        let in_sets = marks.sets.iter().fold(CellSet::EMPTY, |cells, set| cells | set.cells);
        let nodes: BTreeSet<Node> = marks.links.iter().flat_map(|l| [l.from, l.to]).collect();
        for node in nodes.into_iter().filter(|n| n.cells.len() > 1 && !n.cells.intersects(in_sets))
        {
            self.group(node);
        }
        self.chain(&marks.links, router);
        for (&Candidate { cell, digit }, &sign) in &parts {
            let (at, radius) = spacing.place(cell, digit);
            self.token(at, digit, radius, sign);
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

    /// The candidates that are shown but have no part.
    fn bystanders(&mut self, position: &Position, parts: &Parts, spacing: &Spacing) {
        let digits = spacing.shown.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        for cell in Cell::all().filter(|&cell| !spacing.shown[cell].is_empty()) {
            let is_plain = |&digit: &Digit| !parts.contains_key(&Candidate::new(cell, digit));
            let plain: DigitSet = spacing.shown[cell].iter().filter(is_plain).collect();
            if !spacing.spread {
                self.candidates(cell, position.candidates(cell), plain);
                continue;
            }
            for digit in plain {
                self.signs.extend((digits.len() == 1).then_some(Sign::Elsewhere));
                self.note(spacing.place(cell, digit), digit);
            }
        }
    }

    /// Where many houses cross, only those like the first are filled, or all would be one tint.
    fn houses(&mut self, houses: &[House]) {
        for house in houses {
            if houses.len() <= 3 || house.shape() == houses[0].shape() {
                self.region(house.cells());
            } else {
                self.scene.area(house.cells(), 0.04, Paint::dashed(0.045), Ink::House);
            }
        }
    }

    /// The cells of the pattern, each set in its own colour.
    fn pattern(&mut self, marks: &Marks, placed: CellSet) {
        // A second tint on a house would only make mud.
        let bare = !cells_of(&marks.houses);
        let discs: CellSet = marks.candidates.iter().map(|candidate| candidate.cell).collect();
        let mut done = placed;
        for (index, set) in marks.sets.iter().enumerate() {
            let (ink, edge) = Sign::Set(index).pen(0.025);
            // In a cell of an earlier set, its outline goes inside that set's.
            for cell in (set.cells & done) - placed {
                self.scene.add(Shape::around(cell, 0.04 + 0.035 * index as f32), edge, ink);
            }
            for cell in set.cells - done {
                if bare.contains(cell) {
                    self.scene.add(Shape::around(cell, 0.04), Paint::Wash, ink);
                }
                self.scene.add(Shape::around(cell, 0.04), edge, ink);
            }
            done |= set.cells;
        }
        for cell in (marks.cells - done) & (bare | !discs) {
            self.scene.add(Shape::around(cell, 0.04), Paint::Wash, Ink::Cause);
        }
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
        let disc = Shape::circle(centre(cell), RING);
        if !self.scene.items.iter().any(|item| item.shape == disc) {
            let ring = self.ring(cell, RING);
            self.scene.add(disc, Paint::Wash, Ink::Cause);
            self.scene.add(ring, Paint::line(0.025), Ink::Cause);
        }
    }

    pub(super) fn blocked(&mut self, cell: Cell) {
        self.signs.insert(Sign::Blocked);
        self.cross(centre(cell), 0.14, Paint::line(0.06), Ink::Effect);
    }

    /// A frame round the cells that a chain treats as one.
    fn group(&mut self, node: Node) {
        let line = Paint::line(0.025);
        let mut lines = self.rules.rows().iter().chain(self.rules.columns());
        let is_in_line = lines.any(|line| node.cells.is_subset(line.cells()));
        if is_in_line || self.rules.is_classic() {
            self.scene.add(Shape::around(node.cells, 0.07), line, Ink::Link);
        } else {
            self.scene.area(node.cells, 0.07, line, Ink::Link);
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

/// The candidates that a reader needs to check the step. Of several digits, a cell shows all
/// that it has or none, so that it never seems to have fewer.
fn shown_candidates(step: &Step, marks: &Marks, parts: &Parts, all: bool) -> [DigitSet; 81] {
    let position = step.position();
    let digits: DigitSet = parts.keys().map(|part| part.digit).collect();
    let houses = cells_of(&marks.houses);
    let involved = houses | marks.cells | parts.keys().map(|part| part.cell).collect();
    // A sum with one empty cell has no parts either, but marks its cells as a set.
    let unexplained = if parts.is_empty() && marks.sets.is_empty() {
        unexplained(marks, houses, position)
    } else {
        CellSet::EMPTY
    };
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
