//! Holds the engine to the answers that `tests/browser/twins.spec.js` asks of the page.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::board::{Digit, Fix, Grid, Sheet};
use crate::render::scene::note_centre;
use crate::vision::{GridMap, Point};

fn fixture() -> Value {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/page-twins.json");
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn typed<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

#[test]
fn a_fix_ends_the_same_doubts() {
    let doubts = &fixture()["doubts"];
    for case in doubts["cases"].as_array().unwrap() {
        let mut sheet = Sheet { doubts: typed(&doubts["before"]), ..Sheet::new(Grid::EMPTY) };
        let (cell, digit) = (typed(&case["cell"]), Digit::new(typed(&case["digit"])));
        sheet.apply(Fix { cell, digit, role: typed(&case["role"]) });

        let mut after = doubts["before"].clone();
        after.as_object_mut().unwrap().extend(case["changes"].as_object().cloned().unwrap());
        assert_eq!(sheet.doubts, typed(&after), "{case}");
    }
}

#[test]
fn the_mesh_projects_to_the_same_points() {
    let map = GridMap::from_fn(|c, r| Point::new((10 * c + r * r) as f32, (20 * r + c * c) as f32));
    for case in fixture()["mesh"]["cases"].as_array().unwrap() {
        let found = map.to_photo(typed(&case["grid"]));
        assert!(found.distance(typed(&case["photo"])) < 1e-3, "{case}: {found:?}");
    }
}

#[test]
fn notes_stand_in_the_same_places() {
    for case in fixture()["notes"].as_array().unwrap() {
        let found = note_centre(typed(&case["cell"]), typed(&case["digit"]));
        assert!(found.distance(typed(&case["at"])) < 1e-3, "{case}: {found:?}");
    }
}
