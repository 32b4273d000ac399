//! `count`, `generate` and `design`.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use gridlens::board::Grid;
use gridlens::search;
use serde_json::json;

use super::{names_in, with};
use crate::common::inspect;
use crate::program::{EASY, Run, SOLVED, command, gridlens, gridlens_fed, gridlens_in};
use crate::shared_data::shared;

/// `SOLVED`, less a rectangle of two digits that can change places.
fn two_solutions() -> String {
    with(SOLVED, &[(32, '0'), (35, '0'), (41, '0'), (44, '0')])
}

#[test]
fn counts_agree_with_the_published_ones() {
    let Some(path) = shared("puzzles/counts.txt") else { return };
    let reports = gridlens(&["count", "--json", path.to_str().unwrap()]).expect(0, &[]).reports();
    let text = fs::read_to_string(path).unwrap();
    assert_eq!(reports.len(), text.lines().count());
    for (report, line) in reports.iter().zip(text.lines()) {
        assert_eq!(
            (report["count"].to_string().as_str(), &report["complete"]),
            (&line[82..], &json!(true))
        );
    }
}

#[test]
fn any_count_is_fine_and_a_limit_is_stated() {
    let (two, empty) = (two_solutions(), "0".repeat(81));
    gridlens(&["count", EASY]).expect(0, &["exactly one solution"]);
    gridlens(&["count", &two]).expect(0, &["has 2 solutions"]);
    gridlens(&["count", &with(EASY, &[(2, '5')])]).expect(0, &["no solution"]);
    gridlens(&["count", &empty, "--limit", "50"]).expect(0, &["more than 50", "--limit"]);
    let report = gridlens(&["count", &two, "--limit", "1", "--json"]).report();
    assert_eq!(
        json!([report["status"], report["count"], report["complete"]]),
        json!(["multiple", 1, false])
    );
    let run =
        gridlens_fed(format!("{EASY}\n{empty}\n").as_bytes(), &["count", "-", "--limit", "9"]);
    assert_eq!(run.out, format!("{EASY}  1\n{empty}  >9\n"));
}

#[test]
fn a_list_holds_the_solutions_and_nothing_else() {
    let args = ["count", &"0".repeat(81), "--list", "--limit", "2000"];
    let run = gridlens(&args);
    run.expect(0, &["limit of 2000"]);
    let grids: HashSet<Grid> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((grids.len(), run.out.len()), (2000, 2000 * 82));
    assert!(grids.iter().all(|grid| grid.filled().len() == 81 && grid.clashes().is_empty()));

    let report = gridlens(&[&args[..], &["--json"]].concat()).report();
    assert_eq!(report["solutions"], json!(run.out.lines().collect::<Vec<_>>()));
    assert_eq!(json!([report["count"], report["complete"]]), json!([2000, false]));
}

#[test]
fn a_closed_pipe_ends_a_list_or_a_series_quietly() {
    let endless = u64::MAX.to_string();
    for args in [
        &["count", &"0".repeat(81), "--list", "--limit", &endless][..],
        &["generate", "-n", &endless],
    ] {
        let mut child =
            command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((first.len(), run.status, run.err.as_str()), (81, 0, ""));
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let series = |seed, threads| {
        let args = ["generate", "-n", "12", "--difficulty", "medium", "--symmetry", "half-turn"];
        gridlens(&[&args[..], &["--seed", seed, "--threads", threads]].concat()).out
    };
    let text = series("5", "1");
    assert_eq!(text, series("5", "3"));
    let puzzles: HashSet<Grid> = text.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(puzzles.iter().filter_map(|puzzle| search::solve(puzzle).unique()).count(), 12);
    assert!(series("6", "1").lines().all(|line| !text.contains(line)));
    let grades = gridlens_fed(text.as_bytes(), &["grade", "-", "--json"]).reports();
    assert!(grades.len() == 12 && grades.iter().all(|grade| grade["difficulty"] == "medium"));
}

#[test]
fn the_json_of_a_new_puzzle_tells_how_to_make_it_again() {
    let made = gridlens(&["generate", "--difficulty", "easy", "--json"]).report();
    let again =
        gridlens(&["generate", "--difficulty", "easy", "--seed", &made["seed"].to_string()]);
    assert_eq!(made["givens"], again.out.trim());
    assert_eq!(
        made["solution"],
        gridlens(&["solve", again.out.trim(), "--json"]).report()["solution"]
    );
}

#[test]
fn new_puzzles_are_saved_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |args: &[&str]| {
        gridlens_in(folder.path(), &[&["generate", "-n", "3", "--seed", "1"], args].concat())
    };
    generate(&["-o", "new.opensudoku"]).expect(0, &[]);
    let saved = gridlens_in(folder.path(), &["read", "new.opensudoku", "--format", "sdm"]);
    assert_eq!(saved.out, generate(&[]).out);
    generate(&["-o", "new.opensudoku"]).expect(2, &["--force"]);
    generate(&["-o", "new.xyz"]).expect(2, &[".pdf"]);
    generate(&["-o", "none.sdm", "--needs", "x-wing", "--difficulty", "easy"])
        .expect(2, &["at least hard"]);
    assert_eq!(names_in(folder.path()), ["new.opensudoku"]);
}

#[test]
fn a_sheet_has_the_solutions_at_the_back() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["generate", "-n", "5", "--difficulty", "easy", "-o", "sheet.pdf"];
    gridlens_in(folder.path(), &args).expect(0, &["sheet.pdf"]);
    let pdf = fs::read(folder.path().join("sheet.pdf")).unwrap();
    let page = |number: &str| inspect(&pdf, "pdftotext", &["-f", number, "-l", number], &["-"]);
    let Some(texts) = ["1", "2", "3"].map(page).into_iter().collect::<Option<Vec<_>>>() else {
        return;
    };
    let digits = |page: &str| page.matches(|c: char| c.is_ascii_digit()).count();
    let pages: Vec<usize> = texts.iter().map(|text| digits(text)).collect();
    assert!(matches!(pages[..], [68..200, 17..60, 405..450]), "{pages:?}");
}

#[test]
fn design_tells_what_to_remove_what_to_add_and_what_is_spare() {
    let broken = with(SOLVED, &[(0, '3')]);
    gridlens(&["design", &broken]).expect(1, &["no solution", "Without r1c1, it has one solution"]);
    let report = gridlens(&["design", &broken, "--json"]).report();
    assert_eq!(report["removals"], json!([{"cells": ["r1c1"], "status": "unique"}]));

    gridlens(&["design", &two_solutions()])
        .expect(1, &["2 solutions", "4 cells are still open", "r4c6=1"]);
    let report = gridlens(&["design", &two_solutions(), "--json"]).report();
    assert_eq!(report["open"], json!({"r4c6": "13", "r4c9": "13", "r5c6": "13", "r5c9": "13"}));
    assert_eq!(report["additions"].as_array().unwrap().len(), 8);

    let report = gridlens(&["design", &two_solutions(), "--set", "r4c6=1", "--json"])
        .expect(0, &[])
        .report();
    assert_eq!(json!([report["status"], report["difficulty"]]), json!(["unique", "easy"]));
    assert_eq!(report["redundant"].as_array().unwrap().len(), 77);
}

#[test]
fn a_file_past_the_limit_is_refused_before_any_puzzle_is_counted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.txt");
    fs::write(&path, format!("{EASY}\n").repeat(1000)).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_len((4 << 30) + 1).unwrap();
    let run = gridlens(&["count", path.to_str().unwrap()]);
    assert_eq!(run.expect(2, &["limit of 4 GiB"]).out, "");
}
