use serde_json::{Value, json};

use super::*;
use crate::Lang;
use crate::board::Position;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn the_classic_rules_are_those_of_the_released_types() {
    let rules = Rules::CLASSIC;
    assert!(House::all().eq(rules.houses().iter().copied()));
    assert!(Cell::all().all(|cell| rules.houses_of(cell) == cell.houses()));
    assert!(Rules::of_regions(rules.region_letters().chars()).unwrap().is_classic());
    assert_eq!(json!(rules), json!({}));
}

#[test]
fn every_mixture_reads_back_from_its_json() {
    let cages = json!([{"sum": 3, "cells": ["r1c1", "r2c1"]}, {"sum": 4, "cells": ["r3c3"]}]);
    for json in [
        json!({"diagonals": true, "windows": true, "cages": cages}),
        json!({"size": 4, "regions": "aabbaabbccddccdd", "cages": cages}),
        json!({"size": 5, "regions": "aaabbaacbbdcccbddceeddeee", "diagonals": true}),
    ] {
        assert_eq!(json!(Rules::from_json(&json).unwrap()), json);
    }
}

#[test]
fn boxes_may_lie_either_way_and_anything_else_is_a_jigsaw() {
    let tall = Rules::of_regions("aabbccaabbccaabbccddeeffddeeffddeeff".chars()).unwrap();
    assert!(!tall.is_jigsaw() && !Rules::of_size(8).unwrap().is_jigsaw());
    assert!(Rules::of_regions("aaabacbbccdbcddd".chars()).unwrap().is_jigsaw());
}

#[test]
fn impossible_rules_are_refused_by_their_place() {
    let cage = |sum: u32, cells: &[&str]| json!({"sum": sum, "cells": cells});
    let cases: [(Value, &str); 12] = [
        (json!({"size": 16}), "16×16"),
        (json!({"size": 7}), "7×7"),
        (json!({"size": 6, "windows": true}), "6×6"),
        (json!({"regions": "aabbaabbccddcddd"}), "r3c1"),
        (json!({"size": 6, "regions": "aabbaabbccddccdd"}), "16"),
        (json!({"cages": [cage(18, &["r2c2", "r2c3"])]}), "r2c2"),
        (json!({"cages": [cage(3, &["r1c1", "r1c2"]), cage(4, &["r1c2", "r1c3"])]}), "r1c2"),
        (json!({"size": 4, "cages": [cage(3, &["r1c4", "r1c5"])]}), "r1c5"),
        (json!({"cages": [cage(3, &["r4c4", "r4c4"])]}), "r4c4"),
        (json!({"cages": [{"cells": ["r5c5"]}]}), "r5c5"),
        (json!({"thermometers": []}), "thermometers"),
        (json!({"diagonals": "yes"}), "diagonals"),
    ];
    for (json, place) in cases {
        let error = Rules::from_json(&json).unwrap_err();
        assert!(Lang::ALL.iter().all(|&lang| error.message(lang).contains(place)), "{error}");
    }
}

#[test]
fn a_small_grid_lies_in_the_corner() {
    let rules = Rules::of_size(4).unwrap();
    let grid = rules.parse_grid("1... 3... .... ....").unwrap();
    assert_eq!(grid.get(cell("r2c1")), Digit::new(3));
    assert_eq!(rules.grid_text(&grid), "1000300000000000");
    let position = Position::under(&rules, &grid);
    assert_eq!(position.empty_cells().len(), 14);
    assert_eq!(position.candidates(cell("r1c2")).to_string(), "24");
    assert!(rules.parse_grid("5...............").is_err() && rules.parse_grid("12").is_err());
}

#[test]
fn a_cage_allows_no_repeat_and_must_add_up() {
    let cells = ["r3c3", "r3c4", "r4c4"].map(cell);
    let rules = Rules::CLASSIC.with_cages([(8, cells.into_iter().collect())]).unwrap();
    let cage = rules.cages()[0];
    assert_eq!(rules.sets_of(cage), ["125", "134"].map(|set| set.parse().unwrap()));
    let mut grid: Grid =
        [cells[0], cells[2]].map(|at| (at, Digit::from_index(1))).into_iter().collect();
    assert_eq!(rules.clashes(&grid)[0].house, cage);
    grid.set(cells[2], Digit::new(5));
    assert!(rules.clashes(&grid).is_empty() && rules.broken_cages(&grid).is_empty());
    grid.set(cells[2], Digit::new(4));
    assert_eq!(rules.broken_cages(&grid), [cage]);
}
