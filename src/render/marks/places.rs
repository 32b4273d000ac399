//! The diagram that says what the sentences call each place.

use super::Markup;
use crate::board::{Cell, House, Rules};
use crate::render::scene::{Face, Ink, Paint, Scene, Shape, centre};
use crate::vision::Point;

/// An empty grid with its rows, columns and boxes numbered, and r3c4 picked out. The numbers of
/// the lines take one more cell above it and at its left.
pub(in crate::render) fn names_of_places(rules: &Rules) -> Scene {
    let (mut scene, example) = (Markup::clean(rules).scene, Cell::at(2, 3));
    scene.add(Shape::around(example, 0.12), Paint::Fill, Ink::Given);
    for number in 1..=rules.size() {
        let along = number as f32 - 0.5;
        for at in [Point::new(along, -0.55), Point::new(-0.55, along)] {
            scene.write(number, at, 0.55, Face::Regular, Ink::Note);
        }
    }
    for &region in rules.regions() {
        let spread = |cell: &Cell| spread_around(*cell, region);
        if let Some(middle) = region.cells().without(example).iter().min_by_key(spread) {
            scene.write(region.number(), centre(middle), 0.95, Face::Bold, Ink::Deduced);
        }
    }
    scene
}

/// How far `region` reaches from `cell`: least for the cell in its middle.
fn spread_around(cell: Cell, region: House) -> usize {
    let square = |other: Cell| {
        cell.row().abs_diff(other.row()).pow(2) + cell.column().abs_diff(other.column()).pow(2)
    };
    region.cells().iter().map(square).sum()
}
