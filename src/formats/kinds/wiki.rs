//! SudokuWiki's links to other kinds. The name of the page says which.

use super::{Read, groups, malformed, unknown_rule, with_cages};
use crate::Error;
use crate::board::{Cell, CellSet, Grid, Rules, Sheet};
use crate::formats::link::{parameter, percent_decoded};
use crate::wording::Message;

const UNKNOWN_PAGES: [&str; 5] = ["colour", "kenken", "kendoku", "kakuro", "str8ts"];

/// The page of the site that `link` leads to, in small letters.
fn page(link: &str) -> Option<String> {
    let link = link.to_ascii_lowercase();
    Some(link.split_once("sudokuwiki.org/")?.1.split(['?', '#']).next()?.to_owned())
}

/// The rules of any link that holds cells. Other sites' are classic.
pub(in crate::formats) fn rules(link: &str) -> Result<Rules, Error> {
    let Some(page) = page(link) else { return Ok(Rules::CLASSIC) };
    let packing = parameter(link, "bd=").unwrap_or_default();
    if let Some(name) = UNKNOWN_PAGES.into_iter().find(|name| page.contains(name)) {
        Err(unknown_rule(name))
    } else if page.contains("killer") {
        Err(malformed("SudokuWiki"))
    } else if page.contains("jigsaw") || packing.starts_with("J9B") {
        let map = parameter(link, "jigmap=").ok_or_else(|| {
            Error::new("bad-rules", Message::new("kinds-wiki-shape"))
                .with_help(Message::new("kinds-wiki-shape-help"))
        })?;
        let rules = Rules::of_regions(map.chars())?;
        if rules.size() == 9 { Ok(rules) } else { Err(malformed("SudokuWiki")) }
    } else if page.contains("sudokux") || packing.starts_with("X9B") {
        Ok(Rules::CLASSIC.with_diagonals())
    } else if page.contains("windoku") || packing.starts_with("W9B") {
        Rules::CLASSIC.with_windows()
    } else {
        Ok(Rules::CLASSIC)
    }
}

/// A colour for each cell, a comma, and two figures for each cell: a cage's sum, or 00.
pub(super) fn killer(link: &str) -> Read {
    page(link).filter(|page| page.contains("killer") && !page.contains("jigsaw"))?;
    let text = percent_decoded(parameter(link, "bd=")?);
    let (colours, sums) = text.split_once(',')?;
    let colours: &[u8; 81] = colours.as_bytes().try_into().ok()?;
    let sum = |cell: Cell| Some((cell, sums.get(2 * cell.index()..)?.get(..2)?.parse().ok()?));
    let mut sums: Vec<(Cell, u32)> = Cell::all().map(sum).collect::<Option<_>>()?;
    sums.retain(|&(_, sum)| sum > 0);
    let pairs = Cell::all().flat_map(|cell| cell.neighbours().iter().map(move |next| [cell, next]));
    let cages = groups(CellSet::ALL, pairs.filter(|&[one, other]| colours[one] == colours[other]));
    Some(with_cages(&Rules::CLASSIC, cages, &sums).map(|rules| Sheet::under(&rules, Grid::EMPTY)))
}
