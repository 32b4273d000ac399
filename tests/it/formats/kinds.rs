//! The notations of other kinds of sudoku.

use gridlens::board::{Rules, Sheet};
use gridlens::formats::{Format, Writer, parse, parse_any_kind};
use gridlens::search::Searcher;
use serde_json::json;

use super::*;
use crate::shared_data::shared;

/// One puzzle in each notation, with the rules that it stands for.
pub(super) fn samples() -> Vec<(String, Rules)> {
    let rules = |json| Rules::from_json(&json).unwrap();
    let pair = |sum: u32| json!({"sum": sum, "cells": ["r1c1", "r1c2"]});
    let rows: String = (1..=9).flat_map(|row| [char::from(b'0' + row); 9]).collect();
    let row_cages =
        Rules::CLASSIC.with_cages(Rules::CLASSIC.rows().iter().map(|it| (45, it.cells())));
    let wiki = "https://www.sudokuwiki.org";
    let small = rules(json!({"size": 4, "regions": "aaabacbbccdbcddd", "cages": [pair(5)]}));
    vec![
        ("1... ..2. .3.. ...4".to_owned(), rules(json!({"size": 4}))),
        (
            format!("3x3:d:k:768:768:{}", "0:".repeat(79)),
            rules(json!({"diagonals": true, "cages": [pair(3)]})),
        ),
        ("j<<<<<<<<".repeat(9), row_cages.clone().unwrap()),
        ("2x2x:1n4".to_owned(), rules(json!({"size": 4, "diagonals": true}))),
        ("4j:p,l____________".to_owned(), rules(json!({"regions": "aaaabbbbccccdddd"}))),
        (format!("{PUZZLE}||H"), rules(json!({"windows": true}))),
        (format!("{wiki}/SudokuX.aspx?bd={PUZZLE}"), rules(json!({"diagonals": true}))),
        (
            format!("{wiki}/jigsaw.aspx?shape=33&bd={PUZZLE}&jigmap={rows}"),
            rules(json!({"regions": rows})),
        ),
        (
            format!(
                "{wiki}/killersudoku.htm?bd={rows},{}",
                format!("45{}", "00".repeat(8)).repeat(9)
            ),
            row_cages.unwrap(),
        ),
        (Format::SudokuPad.write(&Game::new(Sheet::under(&small, Grid::EMPTY))), small.clone()),
        (Format::Json.write(&Game::new(Sheet::under(&small, Grid::EMPTY))), small),
    ]
}

#[test]
fn other_kinds_are_read_only_by_those_who_ask() {
    for (text, rules) in samples() {
        assert_eq!(parse_any_kind(&text).map(|game| game.sheet.rules), Ok(rules), "{text}");
        assert_eq!(parse(&text).unwrap_err().code(), "not-classic", "{text}");
    }
}

#[test]
fn a_format_keeps_the_rules_or_refuses_them() {
    for (text, _) in samples() {
        let game = parse_any_kind(&text).unwrap();
        for format in Format::all() {
            let written = Writer::new(Vec::new(), format).write(&game);
            assert_eq!(written.is_ok(), format.holds(&game.sheet.rules), "{format} {text}");
            assert_eq!(parse_any_kind(&format.write(&game)).unwrap().sheet, game.sheet, "{format}");
        }
    }
}

#[test]
fn a_classic_puzzle_with_its_solution_after_a_bar_is_no_jigsaw() {
    assert_eq!(givens(format!("{PUZZLE}|{SOLUTION}|X")), [Ok(grid(PUZZLE))]);
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    let blank = vec![vec![json!({}); 4]; 4];
    for (text, name) in [
        (json!({"size": 4, "grid": blank, "thermometer": [{}]}).to_string(), "thermometer"),
        (json!({"size": 4, "grid": blank, "diagonal+": true}).to_string(), "one diagonal"),
        (format!("{PUZZLE}||P"), "percent"),
        (format!("https://www.sudokuwiki.org/ColourSudoku.aspx?bd={PUZZLE}"), "colour"),
        ("4x4:zzzzzzzzzv".to_owned(), "16×16"),
    ] {
        let error = parse_any_kind(&text).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn files_of_other_programs_hold_the_puzzles_that_are_expected() {
    let Some(folder) = shared("puzzles/variants/formats") else { return };
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let text = std::fs::read_to_string(folder.join(row[0])).unwrap();
        let Sheet { rules, givens, .. } = parse_any_kind(&text).expect(row[0]).sheet;
        let cage = |cage: &gridlens::board::House| {
            let cells: Vec<String> = cage.cells().iter().map(|cell| cell.to_string()).collect();
            format!("{}:{}", cage.total(), cells.join(","))
        };
        let cages = Vec::from_iter(rules.cages().iter().map(cage)).join(";");
        let solution = Searcher::new(&rules).solve(&givens).unique().expect(row[0]);
        let found = [&*rules.grid_text(&givens), &cages, &rules.grid_text(&solution)];
        assert_eq!(found, [row[3], row[5].trim_matches('-'), row[6]], "{}", row[0]);
    }
}

#[test]
fn rules_outlive_a_number_or_a_table_around_the_puzzle() {
    let link = format!("https://www.sudokuwiki.org/windoku.aspx?bd={PUZZLE}");
    for line in [format!("#1 {link}"), format!("#1 {PUZZLE}||H"), format!("Monday,\"{PUZZLE}||H\"")]
    {
        assert!(parse_any_kind(&line).unwrap().sheet.rules.has_windows(), "{line}");
    }
}

#[test]
fn rules_that_are_damaged_or_missing_or_endless_are_refused() {
    let short: String = (1..=9).flat_map(|row| [char::from(b'0' + row); 9]).skip(1).collect();
    let endless = vec![r#"{"":0}"#; 50_000].join(",");
    for (text, code) in [
        (format!("{PUZZLE}|{short}|X"), "bad-rules"),
        (json!({"version": 2, "givens": PUZZLE, "diagonals": true}).to_string(), "bad-rules"),
        (format!(r#"{{"grid":[{endless}]}}"#), "too-large"),
        (format!(r#"{{"givens":"{PUZZLE}","rules":{{"cages":[{endless}]}}}}"#), "too-large"),
    ] {
        assert_eq!(parse_any_kind(&text).unwrap_err().code(), code, "{}", &text[..90]);
    }
}
