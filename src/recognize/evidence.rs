//! What the weights are applied to, for the tool that fits them.

use image::imageops;
use serde::Serialize;

use super::cells::{CloseUps, read_cells};
use super::decode::{likeness_by_digit, trait_evidence};
use super::network::looks::Looks;
use super::network::model::CELL;
use super::page::{ReadOptions, read};
use crate::board::{Cell, CellSet};
use crate::vision::find::Pyramid;
use crate::vision::{FLAT_CELL, FLAT_MARGIN, Photo, flatten_colour, has_light_ink};

/// The unweighted evidence on one cell. Lists by digit run from 1 to 9.
#[derive(Serialize)]
struct Evidence {
    /// The first network's chances, and the close look's log odds if it was asked.
    first_look: Vec<f32>,
    close_look: Option<Vec<f32>>,
    /// How like it the writer's other examples are, and how far they can be relied on.
    likeness: [[f32; 2]; 9],
    /// The log odds of handwriting, from the network and from each trait.
    hand: f32,
    traits: [f32; 6],
}

/// The evidence on each cell of a photo's classic grid, as JSON. It is there for the training
/// tools, and is no part of the stable interface.
#[doc(hidden)]
pub fn evidence(photo: &Photo) -> Option<String> {
    let page = read(photo, &ReadOptions::default()).ok()?;
    let map = &page.grids[page.chosen].map.mapped(|point| photo.in_working_copy(point));
    let pyramid = &Pyramid::new(photo.luma());
    let mut flat = pyramid.flatten(map);
    let mut colour = flatten_colour(photo, map, CellSet::ALL);
    let is_inverted = has_light_ink(&flat, FLAT_CELL, FLAT_MARGIN);
    if is_inverted {
        imageops::invert(&mut flat);
        imageops::invert(&mut colour);
    }

    let first = read_cells(&mut Looks::new(&*CELL, &flat, false), true);
    let (close_ups, mut cells) = (CloseUps { pyramid, map, is_inverted }, first.clone());
    let seen_closely = close_ups.look(&mut cells, false);
    let traits = trait_evidence(&cells, &colour);
    let by_hand = cells.matching(|reading| reading.hand > 0.0);
    let of = |cell: Cell| Evidence {
        first_look: first.readings[cell].values[1..].to_vec(),
        close_look: seen_closely.contains(cell).then(|| close_ups.digit_scores(cell)),
        likeness: likeness_by_digit(&cells, cell, by_hand),
        hand: traits[cell].0,
        traits: traits[cell].1,
    };
    serde_json::to_string(&Vec::from_iter(Cell::all().map(of))).ok()
}
