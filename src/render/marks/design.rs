//! The marks on a setter's draft.

use crate::generate::design::Design;
use crate::render::scene::{Face, Ink, Paint, Scene, Shape, note_centre};

/// The most digits that an open cell shows.
const MOST_SHOWN: usize = 4;

/// The givens that conflict or can be spared, or what the open cells could hold.
pub(crate) fn design(design: &Design) -> Scene {
    let mut scene = Scene::default();
    for cell in design.cells() {
        let frame = Shape::around(cell, 0.08);
        match design {
            Design::Broken { .. } => scene.add(frame, Paint::line(0.06), Ink::Mistake),
            Design::Sound { .. } => scene.add(frame, Paint::dotted(0.05), Ink::Pair),
            // Long lists tell a setter nothing, and crowd the grid.
            Design::Open { possibilities, .. } if possibilities[cell].len() > MOST_SHOWN => {}
            Design::Open { possibilities, .. } => possibilities[cell].iter().for_each(|digit| {
                scene.write(digit, note_centre(cell, digit), 0.26, Face::Regular, Ink::Note);
            }),
        }
    }
    scene
}
