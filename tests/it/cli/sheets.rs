//! Pages for a teacher: sheets of puzzles, booklets and marked piles.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use super::{MEDIUM, copy_sample, givens_of, names_in, with};
use crate::common::inspect;
use crate::program::{EASY, SOLVED, command, gridlens, gridlens_in};

/// The text of a PDF that is sound, where the tools to tell are at hand.
fn text_of(pdf: &Path) -> Option<String> {
    let pdf = fs::read(pdf).unwrap();
    inspect(&pdf, "qpdf", &["--check"], &[]);
    inspect(&pdf, "pdftotext", &["-layout"], &["-"])
}

/// The givens of every grid that gridlens finds in a PDF of its own.
fn read_back(folder: &Path, pdf: &str) -> Vec<String> {
    let reports = gridlens_in(folder, &["read", pdf, "--grid", "all", "--json"]).reports();
    assert!(reports.iter().all(|report| report["sure"] == true), "{reports:?}");
    reports.iter().map(|report| report["givens"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_layout_reads_back_to_its_puzzles() {
    let folder = tempdir().unwrap();
    let made = gridlens(&["generate", "-n", "6", "--difficulty", "easy", "--seed", "1"]).out;
    let puzzles: Vec<&str> = made.lines().collect();
    for (count, paper) in [(1, "a4"), (2, "letter"), (4, "a4"), (6, "letter")] {
        let per_page = count.to_string();
        let options = ["--per-page", &per_page, "--paper", paper, "--answers=none", "--name-line"];
        let args = [&["print", "-o", "s.pdf", "--force"], &options[..], &puzzles[..count]].concat();
        gridlens_in(folder.path(), &args).expect(0, &["Saved s.pdf"]);
        assert_eq!(read_back(folder.path(), "s.pdf"), puzzles[..count]);
        text_of(&folder.path().join("s.pdf"));
    }
}

#[test]
fn a_photo_becomes_a_clean_copy_with_its_answers_apart() {
    let folder = tempdir().unwrap();
    copy_sample("half-done.jpg", &folder.path().join("photo.jpg"));
    fs::write(folder.path().join("week.txt"), format!("{EASY} Monday\n")).unwrap();
    let print = |more: &[&str]| {
        let args = ["print", "photo.jpg", "week.txt", "-o", "s.pdf", "--title", "Week 12"];
        gridlens_in(folder.path(), &[&args, more].concat())
    };
    print(&["--answers", "./s.pdf", "--force"]).expect(2, &["the same file"]);
    print(&["--answers", "key.doc"]).expect(2, &["key.doc", ".pdf"]);
    print(&["--title", "数独"]).expect(2, &["lacks \"数\""]);
    print(&["--per-page", "3"]).expect(2, &["1, 2, 4 or 6"]);
    assert_eq!(names_in(folder.path()), ["photo.jpg", "week.txt"]);

    print(&["--answers", "key.pdf"]).expect(0, &["Saved key.pdf"]);
    assert_eq!(read_back(folder.path(), "s.pdf"), [&givens_of("half-done.jpg"), EASY]);
    assert_eq!(read_back(folder.path(), "key.pdf")[1], SOLVED);
    let Some(text) = text_of(&folder.path().join("s.pdf")) else { return };
    assert!(text.starts_with("Week 12 Puzzle 1 ") && text.contains("2. Monday easy"), "{text}");
}

#[test]
fn a_puzzle_that_is_faulty_or_in_doubt_is_not_printed_as_if_it_were_fine() {
    let folder = tempdir().unwrap();
    let print =
        |input: &str| gridlens_in(folder.path(), &["print", input, "-o", "s.pdf", "--force"]);
    print(&with(EASY, &[(2, '5')])).expect(1, &["has no solution"]);
    assert!(text_of(&folder.path().join("s.pdf")).is_none_or(|text| text.contains("No solution")));

    let doubtful = json!({"givens": EASY, "sure": false, "uncertain": ["r1c1"]});
    fs::write(folder.path().join("game.json"), doubtful.to_string()).unwrap();
    print("game.json").expect(3, &["r1c1", "marked on the sheet"]);
    assert!(text_of(&folder.path().join("s.pdf")).is_none_or(|text| text.contains("5?")));
}

#[test]
fn a_new_sheet_runs_from_easy_to_hard_and_names_its_technique() {
    let args = ["generate", "-n", "6", "--difficulty", "easy-hard", "--seed", "1", "--json"];
    let classes: Vec<_> =
        gridlens(&args).reports().iter().map(|r| r["difficulty"].clone()).collect();
    assert_eq!(classes, ["easy", "easy", "medium", "medium", "hard", "hard"]);
    gridlens(&["generate", "--title", "Monday"]).expect(2, &[".pdf"]);

    let folder = tempdir().unwrap();
    let args = ["generate", "--needs", "naked-single", "--seed", "2", "-o", "s.pdf"];
    gridlens_in(folder.path(), &args).expect(0, &[]);
    assert!(text_of(&folder.path().join("s.pdf")).is_none_or(|text| text.contains("Naked single")));
}

#[test]
fn a_booklet_explains_its_words_and_leaves_no_gap() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("IMG_0042.txt"), MEDIUM).unwrap();
    let run =
        |args: &[&str]| gridlens_in(folder.path(), &[&["solve", "IMG_0042.txt"], args].concat());
    run(&["-o", "b.pdf"]).expect(0, &[]);
    let Some(text) = text_of(&folder.path().join("b.pdf")) else { return };
    assert!(text.contains("row 3 and column 4") && !text.contains("IMG_0042"), "{text}");
    for step in run(&["--steps", "--json"]).report()["steps"].as_array().unwrap() {
        let placed = &step["placements"][0];
        let listed = placed["cell"].as_str().map(|cell| format!("{cell}={}", placed["digit"]));
        let is_told = text.contains(step["text"].as_str().unwrap());
        assert!(is_told || listed.is_some_and(|digit| text.contains(&digit)), "{step}");

        let lesson = gridlens(&["explain", step["technique"].as_str().unwrap(), "--json"]).report();
        assert!(text.contains(lesson["paragraphs"][1].as_str().unwrap()), "{step}");
    }
}

#[test]
fn a_damaged_game_in_a_pile_fails_and_other_json_is_passed_over() {
    let folder = tempdir().unwrap();
    for (name, text) in [
        ("anna.json", json!({"givens": EASY}).to_string()),
        ("ben.json", format!(r#"{{"givens": "{EASY}", "entr"#)),
        ("cleo.json", json!({"grid": [[{}]], "thermometer": [{}]}).to_string()),
        ("settings.json", json!({"version": 3}).to_string()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = gridlens_in(folder.path(), &["check", ".", "--json"]);
    let failed =
        run.expect(2, &["thermometer"]).reports().into_iter().map(|it| it["error"].is_object());
    assert_eq!(Vec::from_iter(failed), [false, true, true]);
}

#[test]
fn a_pile_ends_with_one_table_which_is_also_a_spreadsheet_or_a_pdf() {
    let folder = tempdir().unwrap();
    let pile = folder.path().join("pile");
    copy_sample("half-done.jpg", &pile.join("anna.jpg"));
    let entries = with(&"0".repeat(81), &[(2, '4')]);
    for (name, game) in [
        ("=ben.json", json!({"givens": EASY, "entries": SOLVED})),
        ("cleo.json", json!({"givens": EASY, "entries": entries})),
        ("dan.json", json!({"givens": EASY, "entries": entries, "uncertain": ["r1c3"]})),
        ("torn.jpg", json!("no picture")),
    ] {
        fs::write(pile.join(name), game.to_string()).unwrap();
    }
    let run = gridlens_in(folder.path(), &["check", "pile", "-o", "marks.csv"]);
    let last = run.expect(2, &["Saved marks.csv"]).out.lines().last().unwrap();
    assert_eq!(Vec::from_iter(last.split_whitespace()), ["torn.jpg", "failed"]);
    let csv = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let rows = [
        r#""'=ben.json","finished",51,0,0,0"#,
        r#""anna.jpg","mistakes",18,2,0,27"#,
        r#""cleo.json","right so far",1,0,0,50"#,
        r#""dan.json","to be confirmed",0,0,1,50"#,
        r#""torn.jpg","failed",,,,"#,
    ];
    assert_eq!(Vec::from_iter(csv.lines().skip(1)), rows);

    gridlens_in(folder.path(), &["check", "pile", "-o", "marks.pdf"]).expect(2, &["Saved"]);
    let Some(text) = text_of(&folder.path().join("marks.pdf")) else { return };
    assert!(text.contains("anna.jpg mistakes 2 of your 18") && text.contains("torn.jpg failed"));
}

#[test]
fn only_a_finished_sheet_gets_the_tick() {
    let picture = |entries: &str| {
        gridlens(&["check", EASY, "--entries", entries, "-o", "-", "--as", "svg"]).out
    };
    let is_broken = |svg: String| svg.contains("stroke-dasharray");
    assert!(!is_broken(picture(SOLVED)) && is_broken(picture(&with(SOLVED, &[(2, '0')]))));
}

#[test]
fn a_file_can_go_to_standard_output_and_nothing_else_does() {
    for (args, start) in [
        (&["solve", EASY, "-o", "-"][..], &b"\x89PNG"[..]),
        (&["print", EASY, "-o", "-"], b"%PDF"),
        (&["generate", "--difficulty", "easy", "-o", "-"], b"%PDF"),
        (&["read", EASY, "--format", "sdm", "-o", "-"], EASY.as_bytes()),
        (&["check", EASY, EASY, "-o", "-"], "\u{feff}\"Sheet\"".as_bytes()),
    ] {
        let output = command(args).output().unwrap();
        assert!(output.stdout.starts_with(start), "{args:?}");
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}");
    }
    assert_eq!(gridlens(&["solve", EASY, "-o", "-", "--json"]).expect(2, &["--json"]).out, "");
}

#[test]
fn a_lesson_has_its_words_its_example_and_exercises_with_answers() {
    let folder = tempdir().unwrap();
    let explain = |to: &str| gridlens_in(folder.path(), &["explain", "pointing", "-o", to]);
    explain("lesson.png").expect(2, &[".pdf"]);
    explain("lesson.pdf").expect(0, &["Saved lesson.pdf"]);
    let Some(text) = text_of(&folder.path().join("lesson.pdf")) else { return };
    let lesson = gridlens(&["explain", "pointing", "--json"]).report();
    for words in [&lesson["paragraphs"][1], &lesson["example"]["step"]["text"]] {
        assert!(text.contains(words.as_str().unwrap()), "{words}");
    }
    let (exercises, answers) = text.split_once("Pointing: the answers").unwrap();
    assert!(exercises.contains("Position 4") && answers.contains("Position 4"), "{text}");
}
