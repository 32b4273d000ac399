//! Games as other programs save and share them.

use gridlens::board::Grid;
use gridlens::formats::{self, Format, Game};

use super::{HOLLOW, PUZZLE, cell, givens, grid, read, rows, spaced};

fn only_game(text: &str) -> Game {
    let mut games = read(text);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

fn entries(game: &Game) -> Vec<String> {
    game.sheet.entries.digits().map(|(cell, digit)| format!("{cell}={digit}")).collect()
}

fn framed(rows: String) -> String {
    format!(" *-----------*\n{rows} *-----------*\n\n\n")
}

fn simple_sudoku(puzzle: &str) -> String {
    framed(rows(puzzle, |_, row| format!(" |{}|{}|{}|", &row[..3], &row[3..6], &row[6..])))
}

#[test]
fn the_moves_under_a_simple_sudoku_grid_are_the_players() {
    let game = only_game(&(simple_sudoku(PUZZLE) + "I021\nI107\nE03002\n"));
    assert_eq!(game.sheet.givens, grid(PUZZLE));
    assert_eq!(entries(&game), ["r1c3=1", "r2c2=7"]);
    assert_eq!(serde_json::to_value(&game).unwrap()["struck"]["r1c4"], "2");
}

#[test]
fn simple_sudokus_clipboard_is_one_game_but_two_puzzles_are_two() {
    let position = PUZZLE.replacen('.', "4", 1);
    let candidates = rows(&position, |_, row| format!(" | {} |", spaced(row, "  ", "26")));
    let text = simple_sudoku(PUZZLE) + &simple_sudoku(&position) + &framed(candidates);
    let game = only_game(&text);
    assert_eq!((game.sheet.givens, entries(&game)), (grid(PUZZLE), vec!["r1c3=4".to_owned()]));
    assert_eq!(game.sheet.notes[cell("r1c4")].to_string(), "26");

    let two = simple_sudoku(PUZZLE) + &simple_sudoku(HOLLOW);
    assert_eq!(givens(two), [Ok(grid(PUZZLE)), Ok(grid(HOLLOW))]);
}

#[test]
fn nine_characters_a_cell_are_its_candidates() {
    let places = |cell: char| -> String {
        ('1'..='9').map(|digit| if cell == '.' || cell == digit { digit } else { '.' }).collect()
    };
    let line: String = PUZZLE.chars().map(places).collect();
    let game = only_game(&line.replacen("123456789", "12.4.....", 1));
    assert_eq!(game.sheet.givens, grid(PUZZLE));
    assert_eq!(game.sheet.notes[cell("r1c3")].to_string(), "124");
}

#[test]
fn an_array_may_have_a_word_for_an_empty_cell() {
    for empty in ["-1", "null", "None"] {
        let array = rows(PUZZLE, |_, row| format!(" [{}],", spaced(row, ", ", empty)));
        assert_eq!(givens(array), [Ok(grid(PUZZLE))], "{empty}");
    }
}

#[test]
fn a_newer_opensudoku_export_has_other_names() {
    let cells = grid(PUZZLE);
    let game = only_game(&format!(
        "<opensudoku><game cells_data='{cells}' user_note='Mine'/></opensudoku>"
    ));
    assert_eq!((game.sheet.givens, game.name.as_deref()), (cells, Some("Mine")));
}

fn coach_state(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    let bits: String = packed.iter().map(|byte| format!("{byte:08b}")).collect();
    let figure = |bits: &[u8]| {
        let padded = format!("{:0<5}", str::from_utf8(bits).unwrap());
        char::from_digit(u32::from_str_radix(&padded, 2).unwrap(), 32).unwrap()
    };
    format!("SCv7_32_{}", bits.as_bytes().chunks(5).map(figure).collect::<String>())
}

#[test]
fn a_sudoku_coach_state_keeps_both_kinds_of_note_and_never_drops_a_rule() {
    let (cells, played) = (grid(PUZZLE), format!("004{}", "0".repeat(78)));
    let fields = format!(r#""givenDigits":"{cells}","userDigits":"{played}""#);
    let marks = r#""userCellCandidates":"0-0-0-68","userBoxCandidates":"0-0-0-0-0-256""#;
    let state = coach_state(&format!("{{{fields},{marks}}}"));
    for text in [format!("https://sudoku.coach/en/play/{state}"), state] {
        let game = only_game(&text);
        assert_eq!((game.sheet.givens, entries(&game)), (cells, vec!["r1c3=4".to_owned()]));
        assert_eq!(game.sheet.notes[cell("r1c4")].to_string(), "26");
        assert_eq!(game.sheet.corner_marks[cell("r1c6")].to_string(), "8");
    }
    let ruled = coach_state(&format!(r#"{{{fields},"givenConstraints":[{{"type":"thermo"}}]}}"#));
    assert!(formats::parse(&ruled).unwrap_err().to_string().contains("more rules"));
}

#[test]
fn a_title_stays_a_title() {
    let mut game = formats::parse(PUZZLE).unwrap();
    game.name = Some(grid(HOLLOW).to_string());
    assert_eq!(only_game(&Format::Line.write(&game)).name, game.name);
    game.name = Some("a\u{fffe}b".into());
    assert!(Format::OpenSudoku.write(&game).contains("note=\"a b\""));
}

#[test]
fn an_endless_history_is_refused() {
    let json =
        format!(r#"{{"givens":"{}","history":[{}{{}}]}}"#, Grid::EMPTY, "{},".repeat(50_000));
    assert_eq!(formats::parse(&json).unwrap_err().code(), "too-large");
}
