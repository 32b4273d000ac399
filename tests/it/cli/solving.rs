//! `solve`, `grade` and `read` on typed puzzles.

use serde_json::{Value, json};

use super::{MEDIUM, with};
use crate::program::{EASY, SOLVED, gridlens, gridlens_fed};

/// The givens with every placement of the steps written in.
fn replayed(report: &Value) -> String {
    let steps = report["steps"].as_array().unwrap();
    let placements = steps.iter().flat_map(|step| step["placements"].as_array().unwrap());
    let changes: Vec<(usize, char)> = placements
        .map(|placed| {
            let cell: gridlens::board::Cell = placed["cell"].as_str().unwrap().parse().unwrap();
            (cell.index(), placed["digit"].to_string().remove(0))
        })
        .collect();
    with(report["givens"].as_str().unwrap(), &changes)
}

#[test]
fn the_json_of_a_solve_is_frozen() {
    let expected = json!({
        "schema": 1, "source": EASY, "givens": EASY, "entries": "0".repeat(81), "notes": {},
        "status": "unique", "solution": SOLVED, "guesses": 0,
    });
    assert_eq!(gridlens(&["solve", EASY, "--json"]).expect(0, &[]).report(), expected);
}

#[test]
fn the_solution_stands_beside_the_puzzle() {
    let row = " 1 │ 5  3  · │ ·  7  · │ ·  ·  · │    1 │ 5  3  4 │ 6  7  8 │ 9  1  2 │\n";
    gridlens(&["solve", EASY]).expect(0, &[row, "only solution"]);
}

#[test]
fn a_puzzle_with_no_solution_names_the_givens_that_clash() {
    let puzzle = with(EASY, &[(2, '5')]);
    gridlens(&["solve", &puzzle]).expect(1, &["no solution", "r1c1 and r1c3", " 5! 3  5!"]);
    let report = gridlens(&["solve", &puzzle, "--json"]).report();
    assert_eq!(
        (&report["status"], &report["conflict"]),
        (&json!("none"), &json!(["r1c1", "r1c3"]))
    );
    assert!(report.get("solution").is_none());
}

#[test]
fn a_puzzle_with_two_solutions_shows_where_they_differ() {
    let puzzle = with(SOLVED, &[(32, '0'), (35, '0'), (41, '0'), (44, '0')]);
    gridlens(&["solve", &puzzle]).expect(1, &["more than one", "r4c6, r4c9, r5c6 and r5c9", "<3>"]);
    let report = gridlens(&["solve", &puzzle, "--steps", "--json"]).expect(1, &[]).report();
    assert_eq!((&report["status"], &report["guesses"]), (&json!("multiple"), &json!(1)));
    assert_eq!(report["solutions"][0], replayed(&report));
    let grade = gridlens(&["grade", &puzzle, "--json"]).expect(1, &[]).report();
    assert!(grade.get("rating").is_none());
}

#[test]
fn the_steps_lead_to_the_solution_and_one_can_be_picked() {
    let all = gridlens(&["solve", MEDIUM, "--steps", "--json"]).report();
    assert_eq!(all["solution"], replayed(&all));
    let one = gridlens(&["solve", MEDIUM, "--step", "7", "--json"]).report();
    assert_eq!(one["steps"], json!([all["steps"][6]]));
    gridlens(&["solve", MEDIUM, "--step", "7"]).expect(0, &["Step 7 of", "write this in"]);
    gridlens(&["solve", MEDIUM, "--step", "999"]).expect(2, &["no step 999"]);
}

#[test]
fn the_text_leads_with_the_key_steps_and_folds_the_singles() {
    let text = gridlens(&["solve", MEDIUM, "--steps"]).out;
    let place = |phrase| text.find(phrase).unwrap_or_else(|| panic!("{phrase} not in:\n{text}"));
    assert!(place("The key step") < place("So remove") && place("So remove") < place(" singles\n"));

    let steps = gridlens(&["solve", MEDIUM, "--steps", "--json"]).report()["steps"].take();
    let sentences = steps.as_array().unwrap().iter().map(|step| step["text"].as_str().unwrap());
    gridlens(&["solve", MEDIUM, "--unfold"]).expect(0, &sentences.collect::<Vec<_>>());
    // With nothing but singles, folding would leave no reasoning at all.
    gridlens(&["solve", EASY, "--steps"]).expect(0, &["The only place for"]);
}

#[test]
fn beyond_a_limit_the_solver_guesses_and_says_so() {
    for limit in [["--max-difficulty", "2.3"], ["--techniques", "hidden-single,naked-single"]] {
        let report = gridlens(&["solve", MEDIUM, limit[0], limit[1], "--steps", "--json"]).report();
        let steps = report["steps"].as_array().unwrap().iter();
        let guesses = steps.filter(|step| step["technique"] == "guess").count();
        assert!(guesses > 0 && report["guesses"] == guesses);
        gridlens(&["solve", MEDIUM, limit[0], limit[1]]).expect(0, &["~", "a guess"]);
    }
}

#[test]
fn a_grade_has_a_rating_and_counts_and_no_solution() {
    let report = gridlens(&["grade", MEDIUM, "--json"]).expect(0, &[]).report();
    assert_eq!((&report["rating"], &report["difficulty"]), (&json!(2.6), &json!("medium")));
    assert!(report["techniques"]["pointing"].as_u64() >= Some(1));
    assert!(report.get("solution").is_none());
    gridlens(&["grade", MEDIUM]).expect(0, &["medium", "2.6", "× Pointing"]);
}

#[test]
fn reading_does_not_solve_and_can_convert() {
    let report = gridlens(&["read", EASY, "--set", "r1c3=entry:4", "--json"]).report();
    assert_eq!(report["entries"], with(&"0".repeat(81), &[(2, '4')]));
    assert!(report.get("solution").is_none() && report.get("status").is_none());

    let xml = gridlens(&["read", EASY, MEDIUM, "--format", "opensudoku"]).out;
    let again = gridlens_fed(xml.as_bytes(), &["read", "-", "--format", "sdm"]);
    assert_eq!(again.expect(0, &[]).out, format!("{EASY}\n{MEDIUM}\n"));
}

#[test]
fn a_lesson_has_a_worked_example_and_a_family_is_listed() {
    let lesson = gridlens(&["explain", "x-wing", "--json"]).report();
    assert_eq!(lesson["example"]["step"]["technique"], "x-wing");
    let told = [&lesson["paragraphs"][1], &lesson["example"]["step"]["text"]];
    gridlens(&["explain", "X", "Wing"]).expect(0, &told.map(|text| text.as_str().unwrap()));

    let (all, fish) = (gridlens(&["explain"]), gridlens(&["explain", "fish"]));
    all.expect(0, &["swordfish", "death-blossom"]);
    assert!(!fish.expect(0, &["swordfish"]).out.contains("death-blossom"));
    gridlens(&["explain", "telepathy"]).expect(2, &["telepathy"]);
}

#[test]
fn a_killers_technique_has_a_lesson_but_no_classic_puzzle() {
    let lesson = gridlens(&["explain", "innie", "--json"]).report();
    assert!(lesson["schema"] == 2 && lesson["example"]["rules"]["cages"].is_array());
    gridlens(&["generate", "--needs", "innie"]).expect(2, &["innie", "--rules"]);
}

#[test]
fn a_timeout_ends_in_a_labelled_guess() {
    let lesson = gridlens(&["explain", "xy-chain", "--json"]).report();
    let hard = lesson["example"]["grid"].as_str().unwrap();
    assert_eq!(gridlens(&["solve", hard, "--json"]).report()["guesses"], 0);
    let hurried = gridlens(&["solve", hard, "--timeout", "0", "--json"]).expect(0, &[]).report();
    assert!(hurried["timed_out"] == true && hurried["guesses"] != 0);
    gridlens(&["solve", hard, "--timeout", "0"]).expect(0, &["Time ran out"]);
}
