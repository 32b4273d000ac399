//! Arguments, help, languages and colour.

use crate::program::{EASY, Run, SOLVED, command, gridlens};

#[test]
fn a_wrong_call_says_what_to_change() {
    let calls: [(&[&str], &str); 10] = [
        (&["hnit", EASY], "did you mean hint?"),
        (&["solve"], "INPUT is missing"),
        (&["solve", EASY, "--stpes"], "did you mean --steps?"),
        (&["solve", EASY, "--step"], "--step needs a value"),
        (&["solve", EASY, "--step", "0"], "from 1 up"),
        (&["solve", EASY, "--set", "r0c1=3"], "write it like r3c4"),
        (&["solve", EASY, "--corners", "1,2,3"], "eight numbers"),
        (&["solve", EASY, "--grid", "all", "--set", "r1c1=5"], "--grid 2"),
        (&["check", EASY, "--reveal", "all"], "count, region, cells or digits"),
        (&["read", EASY, "--format", "sdk", "--json"], "cannot be used with"),
    ];
    for (call, advice) in calls {
        assert_eq!(gridlens(call).expect(2, &["error: ", advice]).out, "");
    }
}

#[test]
fn options_may_come_first_and_the_command_may_be_left_out() {
    let plain = gridlens(&["solve", EASY, "--json"]);
    assert_eq!(gridlens(&["--json", "--threads", "1", "solve", EASY]), plain);
    assert_eq!(gridlens(&["--json", EASY]), plain);
}

#[test]
fn a_puzzle_may_start_with_a_hyphen() {
    let puzzle = format!("--{}", &SOLVED[2..]);
    let report = gridlens(&["solve", &puzzle, "--json"]).report();
    assert_eq!((&report["source"], &report["solution"]), (&puzzle.into(), &SOLVED.into()));
}

#[test]
fn a_slip_in_a_typed_puzzle_is_not_taken_for_a_missing_file() {
    gridlens(&["solve", &EASY[1..]]).expect(2, &["81 cells", "80"]);
}

#[test]
fn the_language_comes_from_the_option_or_else_the_locale() {
    let in_italy = |args: &[&str]| Run::of(command(args).env("LANG", "it_IT.UTF-8"));
    in_italy(&[EASY]).expect(0, &["unica soluzione"]);
    in_italy(&[EASY, "--lang", "en"]).expect(0, &["only solution"]);
    in_italy(&["solve", "--stpes"]).expect(2, &["errore: ", "intendevi --steps?"]);
    let help = gridlens(&["check", "--help", "--lang=it"]);
    help.expect(0, &["Uso: gridlens check", "Opzioni:", "Esempi:"]);
    for english in ["Usage", "Options", "Arguments", "default", "possible", "Print"] {
        assert!(!help.out.contains(english), "{english} in:\n{}", help.out);
    }
}

#[test]
fn help_is_an_answer_only_when_it_was_asked_for() {
    assert_eq!(gridlens(&["help", "hint"]), gridlens(&["hint", "--help"]));
    assert_eq!(gridlens(&["--help"]).expect(0, &["Commands:", "Examples:"]).err, "");
    assert_eq!(gridlens(&[]).expect(2, &["Commands:"]).out, "");
    gridlens(&["--version"]).expect(0, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn the_program_carries_its_own_manual_and_notices() {
    gridlens(&["completions", "bash"])
        .expect(0, &["--max-difficulty", "count region cells digits"]);
    gridlens(&["man"]).expect(0, &[".TH gridlens 1", "GRIDLENS HINT", "EXIT STATUS"]);
    gridlens(&["notices"]).expect(0, &["SIL OPEN FONT LICENSE", "Wicht", "tract-onnx"]);
}

#[test]
fn a_pipe_gets_no_colour() {
    let run = gridlens(&["solve", EASY, "missing.jpg", "--steps"]);
    assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'));
}
