//! The marks that a teacher would make on a grid, as scenes.

mod arrows;
mod coach;
mod design;
mod digits;
mod flags;
mod legend;
mod places;
mod ruling;
mod spacing;
mod step;

use std::collections::BTreeSet;

pub(super) use arrows::numbered;
pub(crate) use design::design;
pub(super) use digits::Reasoning;
use legend::Sign;
pub(super) use places::names_of_places;
pub(crate) use ruling::ruling;
pub(crate) use spacing::Keypad;

use super::font::DIGIT_HEIGHT;
use super::scene::{Face, Ink, Paint, Scene, Shape};
use crate::board::{CellSet, Grid, Position, Rules, Sheet};
use crate::coach::{Check, Hint};
use crate::logic::Step;
use crate::report::{Location, Solve};
use crate::vision::Point;

/// The marks of a step and the candidates that matter to it, or all of them; but not the
/// grid's lines and digits.
pub(crate) fn step(step: &Step, all_candidates: bool) -> Scene {
    overlay(step.position().rules(), |markup| markup.step(step, all_candidates, CellSet::EMPTY))
}

/// Every candidate of `position`, with none picked out.
pub(crate) fn candidates(position: &Position) -> Scene {
    overlay(position.rules(), |markup| {
        position
            .empty_cells()
            .iter()
            .for_each(|cell| markup.notes(cell, position.candidates(cell)));
    })
}

/// The marks on a puzzle that has not exactly one solution.
pub(crate) fn flaws(solve: &Solve, sheet: &Sheet) -> Scene {
    overlay(&sheet.rules, |markup| markup.flaws(solve, sheet))
}

/// The marks of a check of `sheet`.
pub(crate) fn check(check: &Check, sheet: &Sheet) -> Scene {
    overlay(&sheet.rules, |markup| markup.check(check, sheet))
}

/// The houses that a hint points to, or the digits that it gives.
pub(crate) fn hint(hint: &Hint, sheet: &Sheet) -> Scene {
    overlay(&sheet.rules, |markup| markup.hint(hint, sheet))
}

fn overlay(rules: &Rules, draw: impl FnOnce(&mut Markup)) -> Scene {
    let mut markup = Markup::over_print(rules, CLEAN_DIGIT_HEIGHT);
    draw(&mut markup);
    markup.scene
}

/// The height of the digits on a redrawn grid, as a share of a cell.
const CLEAN_DIGIT_HEIGHT: f32 = 0.47;

/// A grid being marked up. It remembers the signs that it has used, for the legend.
#[derive(Clone, Debug)]
pub(super) struct Markup {
    pub(super) scene: Scene,
    rules: Rules,
    signs: BTreeSet<Sign>,
    /// The font size of large digits.
    size: f32,
    /// Whether the lines and the player's notes are already there.
    on_photo: bool,
    /// The digits that the photo shows, and that need not be drawn.
    on_paper: Grid,
    /// The cells that may have something in them to fade.
    inked: CellSet,
}

impl Markup {
    /// On a photo whose printed digits are `digit_height` of a cell tall.
    pub(super) fn over_print(rules: &Rules, digit_height: f32) -> Self {
        // Outside these, the print was mismeasured or would leave no room for a ring.
        let size = digit_height.clamp(0.4, 0.62) / DIGIT_HEIGHT;
        Self {
            scene: Scene::default(),
            rules: rules.clone(),
            signs: BTreeSet::new(),
            size,
            on_photo: true,
            on_paper: Grid::EMPTY,
            inked: CellSet::ALL,
        }
    }

    /// On the photo of `sheet`, with all that the sheet no longer holds faded.
    pub(super) fn over_photo(location: &Location, sheet: &Sheet) -> Self {
        let Location { paper, digit_height, .. } = *location;
        let outdated = paper.outdated(sheet);
        let on_paper = paper.digits.only(!outdated);
        let mut markup =
            Self { on_paper, inked: paper.inked, ..Self::over_print(&sheet.rules, digit_height) };
        markup.veil(outdated);
        markup
    }

    /// On white paper, with the grid's lines drawn.
    pub(super) fn clean(rules: &Rules) -> Self {
        Self {
            scene: ruling(rules),
            on_photo: false,
            ..Self::over_print(rules, CLEAN_DIGIT_HEIGHT)
        }
    }

    fn keypad(&self) -> Keypad {
        Keypad::of(&self.rules)
    }

    /// Numbers the rows and the columns, which the sentences name.
    pub(super) fn number_the_lines(&mut self) {
        const OUTSIDE: f32 = -0.23;
        for number in 1..=self.rules.size() as u8 {
            let along = f32::from(number) - 0.5;
            for at in [Point::new(along, OUTSIDE), Point::new(OUTSIDE, along)] {
                if self.on_photo {
                    self.scene.add(Shape::circle(at, 0.16), Paint::Fill, Ink::Paper);
                }
                self.scene.write(number, at, 0.24, Face::Regular, Ink::Note);
            }
        }
    }

    /// Says which of several grids this is, on the corner of r1c1.
    pub(super) fn number_the_grid(&mut self, number: usize) {
        self.scene.add(Shape::circle(Point::default(), 0.3), Paint::Fill, Ink::Deduced);
        self.scene.write(number, Point::default(), 0.42, Face::Bold, Ink::Paper);
    }
}
