//! Puzzle files: reading them as they come, writing them, and refusing the rest.

mod errors;
mod fuzz;
mod kinds;
mod layouts;
mod other_programs;
mod round_trip;

use gridlens::Error;
use gridlens::board::{Cell, Grid};
use gridlens::formats::{Game, Reader};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and last rows and columns are empty, which tables make hard to see.
const HOLLOW: &str =
    "..........72195.4..9..4.56..59.6..2..2.8.3.9..1..2.85..6.5..28..8.419.3..........";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Game, Error>> {
    Reader::new(bytes.as_ref()).collect()
}

/// The givens of each puzzle, or the message of its error.
fn givens(bytes: impl AsRef<[u8]>) -> Vec<Result<Grid, String>> {
    let brief =
        |item: Result<Game, Error>| item.map(|game| game.sheet.givens).map_err(|e| e.to_string());
    read(bytes).into_iter().map(brief).collect()
}

/// Nine lines, each made by `line` from its number and its nine characters.
fn rows(puzzle: &str, line: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| line(row, &puzzle[row * 9..][..9]) + "\n").collect()
}

/// The characters of a row with `gap` between them, and `blank` for a dot.
fn spaced(row: &str, gap: &str, blank: &str) -> String {
    row.chars().map(|c| c.to_string().replace('.', blank)).collect::<Vec<_>>().join(gap)
}
