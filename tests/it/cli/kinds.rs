//! Killer, jigsaw, diagonal, windoku and small sudoku, through every command.

use serde_json::{Value, json};

use crate::program::{Run, gridlens, gridlens_fed, gridlens_in};

/// A 4×4 killer with no givens. Its cage of 8 goes across a heavy line.
fn killer() -> Value {
    let cages = [
        (3, "r1c1 r1c2"),
        (8, "r1c3 r2c2 r2c3"),
        (6, "r1c4 r2c4"),
        (9, "r2c1 r3c1 r4c1"),
        (5, "r3c2 r3c3"),
        (4, "r3c4 r4c4"),
        (5, "r4c2 r4c3"),
    ];
    let cages =
        cages.map(|(sum, cells)| json!({"sum": sum, "cells": Vec::from_iter(cells.split(' '))}));
    let rules = json!({"size": 4, "regions": "aabbaabbccddccdd", "cages": cages});
    json!({"version": 2, "rules": rules, "givens": "1000000020000000"})
}

fn run(game: &Value, args: &[&str]) -> Run {
    gridlens_fed(game.to_string().as_bytes(), &[args, &["-"]].concat())
}

fn made(rules: &str, size: &str) -> Value {
    let wishes = ["--rules", rules, "--size", size, "--difficulty", "easy", "--seed", "1"];
    gridlens(&[&["generate", "--json"], &wishes[..]].concat()).report()
}

#[test]
fn a_new_puzzle_of_each_kind_has_its_one_solution_and_survives_a_link() {
    let kinds = [
        ("classic", "6"),
        ("classic", "5"),
        ("jigsaw,diagonal", "6"),
        ("killer", "6"),
        ("windoku", "9"),
    ];
    for (rules, size) in kinds {
        let puzzle = made(rules, size);
        let link = run(&puzzle, &["read", "--format", "sudokupad"]).out;
        let solved = gridlens(&["solve", link.trim(), "--json"]).report();
        assert_eq!(
            (&solved["schema"], &solved["status"]),
            (&json!(2), &json!("unique")),
            "{rules}"
        );
        for field in ["rules", "givens", "solution"] {
            assert_eq!(solved[field], puzzle[field], "{rules}");
        }
        assert_eq!(run(&puzzle, &["count", "--list"]).out.trim(), puzzle["solution"]);
    }
}

#[test]
fn a_killer_is_drawn_with_its_cages() {
    let drawn =
        ["┏3━━━━━━┳8━━┯6━━┓", "┃ 1   · ┃ · │ · ┃", "┠9──┬───┨   │   ┃", "┃ · │ · ┇ · │ · ┃"];
    run(&killer(), &["read"]).expect(0, &drawn).expect(0, &["killer sudoku of size 4×4"]);
}

#[test]
fn every_export_takes_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.json"), killer().to_string()).unwrap();
    for name in ["a.png", "a.svg", "a.pdf", "a.gif", "a.html", "a.md"] {
        gridlens_in(folder.path(), &["solve", "game.json", "--steps", "-o", name]).expect(0, &[]);
    }
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert_eq!(svg.matches("stroke-dasharray").count(), 7, "one dashed line for each cage");
}

#[test]
fn a_cage_that_cannot_add_up_is_a_clash() {
    let report = run(&killer(), &["check", "--set", "r1c2=entry:4", "--json"]).report();
    assert_eq!(
        (&report["verdict"], &report["broken_cages"]),
        (&json!("mistakes"), &json!(["r1c1"]))
    );
    let hidden = run(&killer(), &["check", "--set", "r1c2=entry:4", "--reveal", "count", "--json"]);
    assert_eq!(hidden.report().get("broken_cages"), None);
}

#[test]
fn a_miscopied_sum_is_pointed_out() {
    let mut game = killer();
    game["rules"]["cages"][2]["sum"] = json!(7);
    for command in ["solve", "design"] {
        run(&game, &[command])
            .expect(1, &["must come to 40", "They come to 41", "cage of 7 at r1c4 added up to 6"]);
    }
}

#[test]
fn rules_are_never_dropped_in_silence() {
    run(&killer(), &["read", "--format", "sdk"]).expect(2, &["cannot hold", "json or sudokupad"]);
    gridlens(&["generate", "--rules", "killer", "--size", "4", "--format", "line"])
        .expect(2, &["cannot hold"]);
    let saved = run(&killer(), &["read", "--format", "json"]).report();
    assert_eq!((&saved["version"], &saved["rules"]), (&json!(2), &killer()["rules"]));
    let mut game = killer();
    game["rules"]["thermometers"] = json!([]);
    run(&game, &["solve"]).expect(2, &["thermometers"]);
}

#[test]
fn what_is_typed_must_fit_a_small_grid() {
    const SMALL: &str = "..3..1...4.....2";
    gridlens(&["check", SMALL, "--entries", "4..............."]).expect(0, &["is right"]);
    gridlens(&["solve", SMALL, "--set", "r5c1=1"]).expect(2, &["r5c1 is outside"]);
    gridlens(&["solve", SMALL, "--set", "r1c2=5"]).expect(2, &["end at 4"]);
    gridlens(&["check", crate::program::EASY, "--entries", SMALL]).expect(2, &["81", "16"]);
}

#[test]
fn a_puzzle_typed_without_its_diagonals_is_recognised() {
    let puzzle = made("diagonal", "9");
    let givens = puzzle["givens"].as_str().unwrap();
    gridlens(&["solve", givens]).expect(1, &["--rules diagonal"]);
    let solved = gridlens(&["solve", givens, "--rules", "diagonal", "--json"]).report();
    assert_eq!(solved["solution"], puzzle["solution"]);
    assert_eq!(run(&puzzle, &["read", "--rules", "classic", "--json"]).report()["schema"], 1);
    gridlens(&["solve", givens, "--rules", "killer"]).expect(2, &["no cages"]);
}

#[test]
fn a_search_that_cannot_finish_stops_at_the_timeout() {
    let empty = "0".repeat(81);
    gridlens(&["count", &empty, "--rules", "windoku", "--timeout", "50ms"])
        .expect(2, &["the time was up"]);
}

#[test]
fn rules_in_doubt_are_neither_judged_by_nor_printed_as_settled() {
    let mut game = killer();
    game["uncertain_rules"] = json!([{"about": "sum", "cell": "r1c1", "sum": 3}]);
    game["roles_unknown"] = json!(true);
    assert_eq!(run(&game, &["check", "--json"]).report()["verdict"], "unsure");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.json"), game.to_string()).unwrap();
    gridlens_in(folder.path(), &["print", "game.json", "-o", "clean.pdf"])
        .expect(3, &["to be confirmed", "r1c1=sum:3"]);
}

#[test]
fn marks_outside_a_small_grid_are_left_out() {
    let mut game = killer();
    game["notes"] = json!({"r9c9": "1", "r1c2": "29"});
    game["uncertain"] = json!(["r9c9"]);
    let report = run(&game, &["read", "--json"]).report();
    assert_eq!((&report["notes"], report.get("uncertain")), (&json!({"r1c2": "2"}), None));
}
