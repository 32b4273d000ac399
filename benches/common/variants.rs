//! Reads the files of `../shared/puzzles/variants`. The logic's unit tests include this file too.

use super::gridlens::board::{Cell, Grid, Rules};

/// A puzzle of another kind than the classic one.
pub struct Variant {
    pub name: String,
    pub rules: Rules,
    pub givens: Grid,
    pub solution: Grid,
    pub tags: String,
}

/// The puzzles in the text of a file.
pub fn read(text: &str) -> Vec<Variant> {
    text.lines().skip(1).map(|line| variant(line).expect("a well-formed row")).collect()
}

fn variant(line: &str) -> Option<Variant> {
    let fields: Vec<&str> = line.split('\t').collect();
    let &[name, kind, _, givens, regions, cages, solution, tags, ..] = &fields[..] else {
        return None;
    };
    let mut rules =
        if regions == "-" { Rules::CLASSIC } else { Rules::of_regions(regions.chars()).ok()? };
    if kind.contains("diagonal") {
        rules = rules.with_diagonals();
    }
    if kind.contains("windoku") {
        rules = rules.with_windows().ok()?;
    }
    let cage = |text: &str| {
        let (sum, cells) = text.split_once(':')?;
        Some((sum.parse().ok()?, cells.split(',').filter_map(|c| c.parse::<Cell>().ok()).collect()))
    };
    let rules = rules.with_cages(cages.split(';').filter_map(cage)).ok()?;
    let (givens, solution) = (rules.parse_grid(givens).ok()?, rules.parse_grid(solution).ok()?);
    Some(Variant { name: name.to_owned(), rules, givens, solution, tags: tags.to_owned() })
}
