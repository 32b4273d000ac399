//! What is refused, and how the user is told.

use std::io::{BufReader, Read, repeat};

use super::*;

fn compact(puzzle: &str) -> String {
    rows(puzzle, |_, row| row.to_owned())
}

#[test]
fn an_error_gives_the_line_the_column_and_what_was_expected() {
    let table = rows(PUZZLE, |_, row| spaced(row, ",", ""));
    let cases = [
        (format!("\n{}", PUZZLE.replacen('7', "a", 1)), "line 2, column 5: expected a digit"),
        (PUZZLE.replacen('7', "?", 1), "line 1, column 5: expected a digit"),
        (format!("  {}", &PUZZLE[1..]), "line 1, column 3: expected 81 cells, and found 80"),
        (format!("{},{SOLUTION}", &PUZZLE[1..]), "line 1, column 1: expected 81 cells"),
        (compact(PUZZLE).replace("195", "1é5"), "line 2, column 5: expected a digit"),
        (compact(PUZZLE).replace("195", "15"), "line 2, column 8: expected 9 cells in this row"),
        (compact(PUZZLE)[10..].to_owned(), "line 1, column 1: expected 9 rows"),
        (table.replace("5,3", "n/a,3"), "line 1, column 1: expected a digit"),
        (table.replace("1,9,5", "1,99,5"), "line 2, column 7: expected a digit"),
        (table.replace("1,9,5", "1,,9,5"), "line 2, column 14: expected 9 cells in this row"),
        (format!(",,,,,,,,\n{}", rows(HOLLOW, |_, row| spaced(row, ",", ""))), "expected 9 rows"),
        (format!(":0000:x:{PUZZLE}:12::"), "line 1, column 91: expected three figures"),
        (
            format!("[Puzzle]\n{}[State]\n{}", compact(PUZZLE), compact(&PUZZLE.replace('5', "1"))),
            "r1c1 differs",
        ),
        ("https://sudoku.coach/en/s/AbC1".to_owned(), "line 1, column 27: expected the 81 cells"),
        (
            "<opensudoku>\n <game data='123'/></opensudoku>".to_owned(),
            "line 2, column 2: expected 81",
        ),
        ("{\n\"givens\": 5}".to_owned(), "line 2, column 11: expected a saved game"),
        (r#"{"version":3,"givens":[]}"#.to_owned(), "version 3"),
        ("Dear diary,\nno sudoku today.\n".to_owned(), "no puzzle found"),
        (String::new(), "no puzzle found"),
        ("PK\x03\x04\x14\0\0\0".to_owned(), "neither a picture nor a puzzle file"),
    ];
    for (text, expected) in cases {
        let found = givens(&text);
        assert!(
            matches!(&found[..], [Err(error)] if error.contains(expected)),
            "{text}\n{found:?}"
        );
    }
}

#[test]
fn a_bad_puzzle_is_reported_in_its_place_and_the_rest_go_on() {
    let json = format!("{{\"givens\":\"{PUZZLE}\"}}\n");
    let game = |data: &str| format!("<game data='{data}'/>");
    let grid_text = compact(PUZZLE);
    for text in [
        format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[..40]),
        format!("{PUZZLE}\nnot a puzzle\n{PUZZLE}\n"),
        format!("{PUZZLE}\n12345678\n{PUZZLE}\n"),
        format!("{grid_text}\n{}\n{grid_text}", &grid_text[10..]),
        format!("Grid 01\n{grid_text}Grid 02\n{}Grid 03\n{grid_text}", &grid_text[20..]),
        format!("{grid_text}{}{grid_text}", grid_text.replace('4', "q")),
        format!("{json}{}\n{json}", &json[..30]),
        format!("[{json},{{\"error\":{{}}}},\"{PUZZLE}\"]"),
        format!("<a>{}{}{}</a>", game(PUZZLE), game("1"), game(PUZZLE)),
    ] {
        let found = givens(&text);
        let good = Ok(grid(PUZZLE));
        assert!(
            matches!(&found[..], [a, Err(_), b] if *a == good && *b == good),
            "{text}\n{found:?}"
        );
    }
}

#[test]
fn a_collection_that_was_cut_off_says_so() {
    for text in [format!("<a><game data='{PUZZLE}'/>"), format!("[\"{PUZZLE}\",")] {
        let found = givens(text);
        assert!(
            matches!(&found[..], [Ok(_), Err(error)] if error.contains("cut off")),
            "{found:?}"
        );
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let nested = "<a>".repeat(17);
    for (start, filler, expected) in [
        ("", b'1', "line 1 is longer than the limit of 64 KiB"),
        ("<a b='", b'1', "line 1 is longer than the limit of 64 KiB"),
        (&nested, b'1', "deeper than the limit of 16"),
        ("{\"a\":", b'[', "limit of 4 MiB"),
        ("", b'\n', "limit of 4 MiB"),
    ] {
        let input = BufReader::new(start.as_bytes().chain(repeat(filler)));
        let errors: Vec<Error> = Reader::new(input).map(Result::unwrap_err).collect();
        assert!(errors.len() == 1 && errors[0].to_string().contains(expected), "{errors:?}");
        assert_eq!(errors[0].code(), "too-large");
    }
}
