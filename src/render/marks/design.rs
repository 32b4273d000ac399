//! The marks on a setter's draft.

use super::digits::TOKEN;
use super::spacing::Keypad;
use crate::board::Rules;
use crate::generate::design::Design;
use crate::render::scene::{Face, Ink, Paint, Scene, Shape};

/// The most digits that an open cell shows.
const MOST_SHOWN: usize = 4;

/// The givens that conflict or can be spared, or what the open cells could hold.
pub(crate) fn design(design: &Design, rules: &Rules) -> Scene {
    let mut scene = Scene::default();
    for cell in design.cells() {
        let frame = Shape::around(cell, 0.08);
        match design {
            Design::Broken { .. } => scene.add(frame, Paint::line(0.06), Ink::Mistake),
            Design::Sound { .. } => scene.add(frame, Paint::dotted(0.05), Ink::Pair),
            // Long lists tell a setter nothing, and crowd the grid.
            Design::Open { possibilities, .. } if possibilities[cell].len() > MOST_SHOWN => {}
            Design::Open { possibilities, .. } => possibilities[cell].iter().for_each(|digit| {
                let (at, radius) = Keypad::of(rules).key(cell, digit);
                scene.write(digit, at, 0.26 * (radius / TOKEN), Face::Regular, Ink::Note);
            }),
        }
    }
    scene
}
