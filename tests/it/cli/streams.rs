//! Many puzzles in one run: order, threads, exit statuses and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::{MEDIUM, with};
use crate::program::{EASY, Run, SOLVED, command, gridlens, gridlens_fed};

/// Puzzles that all differ: the easy one, with more of its cells filled in.
fn collection(count: usize) -> Vec<String> {
    let empty: Vec<usize> = EASY.match_indices('0').map(|(place, _)| place).collect();
    let puzzle = |number: usize| {
        let chosen = empty.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        let digits: Vec<_> = chosen.map(|(_, &at)| (at, SOLVED.as_bytes()[at].into())).collect();
        with(EASY, &digits)
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn a_collection_keeps_its_order_and_its_bytes_on_any_number_of_threads() {
    let mut lines = collection(3000);
    lines[1234].pop();
    let text = lines.join("\n");
    let on =
        |threads| gridlens_fed(text.as_bytes(), &["solve", "-", "--json", "--threads", threads]);
    let run = on("1");
    assert!(run == on("5"));
    let reports = run.expect(2, &["line 1235", "1 of 3000"]).reports();
    assert_eq!(reports.len(), lines.len());
    for (index, (report, line)) in reports.iter().zip(&lines).enumerate() {
        assert!(if index == 1234 {
            report.get("error").is_some()
        } else {
            report["givens"] == **line
        });
    }
}

#[test]
fn a_collection_is_answered_a_line_for_each_puzzle() {
    let broken = with(EASY, &[(2, '5')]);
    let text = format!("{EASY}\n{broken}\n");
    let solved = gridlens_fed(text.as_bytes(), &["solve", "-"]);
    assert_eq!(solved.expect(1, &[]).out, format!("{SOLVED}\n{broken}  no solution\n"));
    let graded = gridlens_fed(format!("{EASY}\n{MEDIUM}\n").as_bytes(), &["grade", "-"]);
    graded.expect(0, &[&format!("\n{MEDIUM}  2.6  medium\n")]);
}

#[test]
fn one_puzzle_of_a_collection_can_be_picked() {
    let text = format!("{MEDIUM}\n{EASY}\n");
    let pick = |number| gridlens_fed(text.as_bytes(), &["solve", "-", "--grid", number]);
    assert_eq!(pick("2"), gridlens(&["solve", EASY]));
    pick("3").expect(2, &["no puzzle 3"]);
}

#[test]
fn the_worst_status_counts() {
    let unsure = format!(r#"{{"schema":1,"givens":"{EASY}","sure":false,"uncertain":["r1c1"]}}"#);
    let status = |others: &[&str]| {
        gridlens_fed(unsure.as_bytes(), &[&["check"], others, &["-", EASY]].concat()).status
    };
    let broken = with(EASY, &[(2, '5')]);
    assert_eq!([status(&[]), status(&[&broken]), status(&["missing.jpg", &broken])], [3, 1, 2]);
    gridlens(&["check", EASY]).expect(0, &[]);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut command = command(&["solve", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || while writeln!(stdin, "{EASY}").is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), SOLVED);
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!(run.expect(0, &[]).err, "");
    feeder.join().unwrap();
}

#[test]
fn lines_has_one_for_each_puzzle_whatever_became_of_it() {
    let text = format!("{EASY}\n123x\n{MEDIUM}\n");
    for command in ["solve", "read", "grade", "count", "check", "hint", "design"] {
        let run = gridlens_fed(text.as_bytes(), &[command, "-", "gone.jpg", "--lines"]);
        let lines: Vec<&str> = run.expect(2, &[]).out.lines().collect();
        assert!(matches!(lines[..], [_, "error  bad-puzzle", _, "error  not-found"]), "{lines:?}");
    }
    let doubtful = format!(r#"{{"givens":"{EASY}","sure":false,"uncertain":["r1c1"]}}"#);
    let alone = gridlens_fed(doubtful.as_bytes(), &["solve", "-", "--lines"]);
    assert_eq!(alone.out, format!("{}  to be confirmed\n", crate::program::SOLVED));
    assert_eq!(gridlens_fed(text.as_bytes(), &["read", "-", "--json"]).reports()[1]["line"], 2);
}
