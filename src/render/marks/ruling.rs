//! An empty grid as it is printed: lines, windows, diagonals and cages.

use crate::board::{self, Cell, House, Rules};
use crate::render::font::bold_number_width;
use crate::render::outline::loops;
use crate::render::scene::{Face, Ink, Paint, Scene, Shape};
use crate::vision::Point;

/// How far inside its cells a cage's dashes run.
const CAGE_INSET: f32 = 0.085;
/// The font size of a cage's sum.
const SUM_SIZE: f32 = 0.25;

/// All that is printed of a puzzle under `rules`, but for its givens.
pub(crate) fn ruling(rules: &Rules) -> Scene {
    let mut scene = Scene::default();
    let side = rules.size() as f32;
    for window in rules.houses().iter().filter(|house| house.shape() == board::Shape::Window) {
        // Two coats, since one is too faint for a photocopy.
        (0..2).for_each(|_| scene.add(Shape::around(window.cells(), 0.0), Paint::Wash, Ink::Rule));
    }
    if rules.has_diagonals() {
        for [from, to] in [[[0.0, 0.0], [side, side]], [[side, 0.0], [0.0, side]]] {
            scene.add(Shape::line(from.into(), to.into()), Paint::line(0.028), Ink::Rule);
        }
    }
    let lines = inner_lines(rules);
    for (heavy, width, ink) in [(false, 0.016, Ink::Rule), (true, 0.042, Ink::Given)] {
        let width = if heavy && rules.is_jigsaw() { 0.06 } else { width };
        for (_, line) in lines.iter().filter(|(is_heavy, _)| *is_heavy == heavy) {
            scene.add(line.clone(), Paint::line(width), ink);
        }
    }
    scene.add(Shape::around(rules.cells(), 0.0), Paint::line(0.06), Ink::Given);
    rules.cages().iter().for_each(|&cage| draw_cage(&mut scene, cage));
    scene
}

/// The lines between the cells, each as long as it keeps its weight; and whether it is heavy.
fn inner_lines(rules: &Rules) -> Vec<(bool, Shape)> {
    let mut lines = Vec::new();
    for (at, is_upright) in (1..rules.size()).flat_map(|at| [(at, true), (at, false)]) {
        let place = |across, along| if is_upright { (along, across) } else { (across, along) };
        let region = |(row, column)| rules.houses_of(Cell::at(row, column))[0];
        let point = |along| {
            let (row, column) = place(at, along);
            Point::new(column as f32, row as f32)
        };
        let is_heavy = |along| region(place(at - 1, along)) != region(place(at, along));
        let mut start = 0;
        for run in (0..rules.size()).map(is_heavy).collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            lines.push((run[0], Shape::line(point(start), point(start + run.len()))));
            start += run.len();
        }
    }
    lines
}

/// Dashes all round, but for a gap at the top left where the sum stands.
fn draw_cage(scene: &mut Scene, cage: House) {
    let dashes = Paint::Line { width: 0.018, dash: Some([0.055, 0.06]) };
    let sum = cage.total().to_string();
    let width = SUM_SIZE * bold_number_width(&sum);
    for (number, mut points) in loops(cage.cells(), CAGE_INSET).into_iter().enumerate() {
        // The first loop ends at the top left corner of the first cell.
        let corner = points.pop_if(|_| number == 0);
        if let Some(corner) = corner {
            points.insert(0, corner + Point::new(width + 0.03, 0.0));
            points.push(corner + Point::new(0.0, 0.21));
            let middle = corner + Point::new(width / 2.0 - 0.02, 0.07);
            scene.write(&sum, middle, SUM_SIZE, Face::Bold, Ink::Given);
        }
        scene.add(Shape::Path { points, closed: corner.is_none() }, dashes, Ink::Given);
    }
}
