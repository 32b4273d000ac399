//! `check` and `hint`, and that neither tells more than was asked.

use serde_json::json;

use super::with;
use crate::program::{EASY, Run, SOLVED, gridlens, gridlens_fed};

/// A right 4 in r1c3, and a 2 in r2c2, where 7 belongs. Nothing on the page clashes with it.
fn entries() -> String {
    with(&"0".repeat(81), &[(2, '4'), (10, '2')])
}

fn ask(command: &str, entries: &str, options: &[&str]) -> Run {
    gridlens(&[&[command, EASY, "--entries", entries], options].concat())
}

#[test]
fn a_check_tells_a_little_more_at_each_level() {
    let check =
        |reveal, json: &[&str]| ask("check", &entries(), &[&["--reveal", reveal], json].concat());
    let clues = ["box 1", "r2c2", "[2]", "should be 7"];
    for (reveal, told) in [("count", 0..0), ("region", 0..1), ("cells", 1..3), ("digits", 1..4)] {
        let run = check(reveal, &[]);
        run.expect(1, &clues[told.clone()]);
        assert!(clues[told.end..].iter().all(|clue| !run.out.contains(clue)), "{}", run.out);
    }
    let count = check("count", &["--json", "--why"]);
    assert_eq!(count.report()["mistake_count"], 1);
    assert!(["mistake_regions", "r2c2", "\"solution\":"].iter().all(|s| !count.out.contains(s)));
    assert_eq!(check("region", &["--json"]).report()["mistake_regions"], json!([1]));
    assert_eq!(check("cells", &["--json"]).report()["mistakes"][0].get("digit"), None);
    assert_eq!(check("digits", &["--json"]).report()["mistakes"][0]["digit"], 7);
}

#[test]
fn a_finished_grid_is_congratulated_and_entries_may_repeat_the_givens() {
    ask("check", SOLVED, &[]).expect(0, &["Congratulations"]);
    ask("check", &with(SOLVED, &[(0, '9')]), &[]).expect(2, &["9 in r1c1", "gives 5"]);
}

#[test]
fn a_full_grid_with_a_cell_to_confirm_gets_no_hint_and_is_not_yet_fine() {
    let saved = ask("read", SOLVED, &["--format", "json"]).out;
    let mut game: serde_json::Value = serde_json::from_str(&saved).unwrap();
    (game["uncertain"], game["uncertain_entries"]) = (json!(["r1c3"]), json!(["r1c3"]));
    let hint = gridlens_fed(game.to_string().as_bytes(), &["hint", "-", "--json"]);
    assert_eq!(hint.expect(3, &[]).report()["offer"], "full");
}

#[test]
fn without_a_command_a_started_puzzle_is_checked_and_not_spoilt() {
    let bare = gridlens(&[EASY, "--entries", &entries(), "--json"]);
    assert_eq!(bare, ask("check", &entries(), &["--json"]));
    assert_eq!(ask("solve", &entries(), &["--json"]).expect(0, &[]).report()["solution"], SOLVED);
}

#[test]
fn a_doubtful_entry_is_asked_about_until_it_is_confirmed() {
    let reading = json!({"schema": 1, "givens": EASY, "entries": entries(), "sure": true, "uncertain": ["r2c2"]});
    let check = |options: &[&str]| {
        gridlens_fed(reading.to_string().as_bytes(), &[&["check", "-"], options].concat())
    };
    check(&[]).expect(3, &[" 2?", "--set r2c2=2"]);
    assert_eq!(check(&["--json"]).report()["verdict"], "unsure");
    check(&["--set", "r2c2=2"]).expect(1, &["r2c2"]);
    check(&["--set", "r2c2=7"]).expect(0, &["right"]);
}

#[test]
fn only_the_last_level_of_a_hint_gives_the_step_away() {
    let hint =
        |level| gridlens(&["hint", EASY, "--level", level, "--json"]).report()["steps"][0].take();
    assert_eq!(gridlens(&["hint", EASY, "--json"]).report()["steps"][0], hint("1"));
    assert!(hint("1").get("technique").is_none() && hint("2").get("technique").is_some());
    assert!(hint("2").get("placements").is_none());

    let placed = hint("3")["placements"][0].take();
    let (cell, marked) = (placed["cell"].as_str().unwrap(), format!("({})", placed["digit"]));
    gridlens(&["hint", EASY, "--level", "3"]).expect(0, &[cell, &marked]);
    for level in ["1", "2"] {
        let text = gridlens(&["hint", EASY, "--level", level]).out;
        assert!(!text.contains(cell) && !text.contains(&marked), "{text}");
    }
}

#[test]
fn a_hint_tells_of_a_mistake_first() {
    let run = ask("hint", &entries(), &[]);
    assert!(!run.expect(1, &["wrong"]).out.contains("r2c2"));
}
