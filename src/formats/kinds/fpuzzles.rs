//! The JSON of f-puzzles, which SudokuPad also takes, and the links that hold it compressed.

use serde_json::{Map, Value, json};

use super::{malformed, unknown_rule};
use crate::Error;
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Rules, Shape, Sheet};
use crate::formats::game::Game;
use crate::formats::link::{parameter, percent_decoded};
use crate::wording::{Arg, Message};

const SUDOKU_PAD: &str = "https://sudokupad.app/fpuzzles";
/// Several times a killer's link with every pencil mark. Text can swell by the square of this.
const LONGEST_LINK: usize = 12 << 10;
/// The fields that we follow, and those that are no rules. Any other is a rule or may show one.
const KNOWN: [&str; 13] = [
    "size",
    "grid",
    "killercage",
    "extraregion",
    "diagonal+",
    "diagonal-",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

fn bad() -> Error {
    malformed("f-puzzles")
}

/// `None` unless `link` leads to one of these sites.
pub(super) fn read_link(link: &str) -> Option<Result<Game, Error>> {
    let is_pad = ["sudokupad.app/", "crackingthecryptic.com/"].iter().any(|at| link.contains(at));
    let packed = if is_pad {
        link.split_once("fpuzzles").map(|(_, rest)| rest)
    } else if link.contains("f-puzzles.com/") && link.contains('?') {
        parameter(link, "load=")
    } else {
        return None;
    };
    let Some(packed) = packed else {
        // The site's own address, as in a comment, is no puzzle and no fault.
        let error = Error::new("bad-puzzle", Message::new("kinds-short-link"));
        let error = error.with_help(Message::new("kinds-short-link-help"));
        return (!link.ends_with('/')).then_some(Err(error));
    };
    let is_base_64 = |c: char| c.is_ascii_alphanumeric() || "+/=".contains(c);
    let packed: String = percent_decoded(packed).chars().take_while(|&c| is_base_64(c)).collect();
    let text = (packed.len() <= LONGEST_LINK).then(|| lz_str::decompress_from_base64(&packed));
    let json = text.flatten().and_then(|text| String::from_utf16_lossy(&text).parse().ok());
    Some(json.ok_or_else(bad).and_then(|json| read(&json)))
}

pub(in crate::formats) fn read(json: &Value) -> Result<Game, Error> {
    let fields = json.as_object().ok_or_else(bad)?;
    let mut unknown = fields.iter().filter(|(name, _)| !KNOWN.contains(&name.as_str()));
    if let Some((name, _)) = unknown.find(|(_, value)| is_set(value)) {
        return Err(unknown_rule(name));
    }
    let rows = list(&json["grid"]);
    let cells: Vec<&Value> = rows.iter().flat_map(list).collect();
    if rows.iter().any(|row| list(row).len() != rows.len()) {
        return Err(bad());
    }
    let rules = rules(json, &cells, rows.len())?;
    let mut sheet = Sheet::under(&rules, Grid::EMPTY);
    for (cell, fields) in rules.cells().iter().zip(cells) {
        if is_set(&fields["givenPencilMarks"]) {
            return Err(unknown_rule("givenPencilMarks"));
        }
        let digits = |name| list(&fields[name]).iter().filter_map(digit).collect::<DigitSet>();
        match digit(&fields["value"]) {
            Some(given) if is_set(&fields["given"]) => sheet.givens.set(cell, given),
            Some(entry) => sheet.entries.set(cell, entry),
            None if is_set(&fields["value"]) => return Err(bad()),
            None => {
                sheet.notes[cell] = digits("centerPencilMarks") & rules.digits();
                sheet.corner_marks[cell] = digits("cornerPencilMarks") & rules.digits();
            }
        }
    }
    rules.admit(&sheet.digits())?;
    // Setters leave the solution in the grid, for SudokuPad to check against and not to show.
    let solution = list(&json["solution"]).iter().map(digit);
    if solution.eq(rules.cells().iter().map(|cell| sheet.digits().get(cell))) {
        sheet.entries = Grid::EMPTY;
    }
    Ok(Game::new(sheet).named(json["title"].as_str().unwrap_or_default()))
}

fn rules(json: &Value, cells: &[&Value], size: usize) -> Result<Rules, Error> {
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        Some(region) => region.as_u64().ok_or_else(|| unknown_rule("region: null")),
        None => Ok(usual_region(index / size, index % size, size) as u64),
    };
    let regions = cells.iter().enumerate().map(region).collect::<Result<Vec<_>, _>>()?;
    let mut rules = Rules::of_regions(regions)?;
    match ["diagonal+", "diagonal-"].map(|name| is_set(&json[name])) {
        [true, true] => rules = rules.with_diagonals(),
        [false, false] => {}
        _ => return Err(Error::new("unknown-rule", Message::new("kinds-one-diagonal"))),
    }
    let mut extra: Vec<CellSet> =
        list(&json["extraregion"]).iter().map(cells_of).collect::<Result<_, _>>()?;
    if !extra.is_empty() {
        extra.sort_by_key(|cells| cells.first());
        let windowed = rules.with_windows().ok().filter(|rules| windows(rules).eq(extra));
        rules = windowed.ok_or_else(|| unknown_rule("extraregion"))?;
    }
    let cage = |cage: &Value| {
        let cells = cells_of(cage)?;
        let sum = number(&cage["value"]).ok_or_else(|| {
            let message = Message::new("board-cage-no-sum");
            Error::new("bad-rules", message.with("cell", Arg::all(cells.first())))
        })?;
        Ok((sum, cells))
    };
    rules.with_cages(list(&json["killercage"]).iter().map(cage).collect::<Result<Vec<_>, Error>>()?)
}

/// Boxes are as tall as they can be without being taller than they are wide.
fn usual_region(row: usize, column: usize, size: usize) -> usize {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
    row / height * height + column / (size / height)
}

fn windows(rules: &Rules) -> impl Iterator<Item = CellSet> {
    rules.houses().iter().filter(|house| house.shape() == Shape::Window).map(|it| it.cells())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn is_set(value: &Value) -> bool {
    !(value.is_null() || *value == false || *value == "" || *value == 0 || *value == json!([]))
}

/// Sums are written as text, and digits as numbers.
fn number(value: &Value) -> Option<u32> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

fn digit(value: &Value) -> Option<Digit> {
    Digit::new(number(value)?.try_into().ok()?)
}

fn cells_of(area: &Value) -> Result<CellSet, Error> {
    list(&area["cells"]).iter().map(|name| name.as_str().ok_or_else(bad)?.parse::<Cell>()).collect()
}

/// A link that opens the puzzle in SudokuPad.
pub(in crate::formats) fn link(sheet: &Sheet, name: Option<&str>) -> String {
    let (rules, size) = (&sheet.rules, sheet.rules.size());
    let cell = |cell: Cell| {
        let mut fields = Map::new();
        if let Some(given) = sheet.givens.get(cell) {
            fields.extend([("value".into(), json!(given)), ("given".into(), json!(true))]);
        }
        let region = usize::from(rules.houses_of(cell)[0].number() - 1);
        if region != usual_region(cell.row(), cell.column(), size) {
            fields.insert("region".into(), json!(region));
        }
        fields
    };
    let rows = rules.rows().iter().map(|row| row.cells().iter().map(cell).collect::<Vec<_>>());
    let names =
        |cells: CellSet| Vec::from_iter(cells.iter().map(|at| at.to_string().to_uppercase()));
    let cages = rules.cages().iter();
    let cages =
        cages.map(|it| json!({ "cells": names(it.cells()), "value": it.total().to_string() }));
    let mut json = json!({
        "size": size,
        "title": name,
        "grid": Vec::from_iter(rows),
        "diagonal+": rules.has_diagonals(),
        "diagonal-": rules.has_diagonals(),
        "extraregion": Vec::from_iter(windows(rules).map(|cells| json!({ "cells": names(cells) }))),
        "killercage": Vec::from_iter(cages),
    });
    json.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| is_set(value)));
    let packed = lz_str::compress_to_base64(json.to_string().as_str());
    // A slash would end the puzzle's part of the address.
    format!("{SUDOKU_PAD}{}\n", packed.replace('/', "%2F").replace('+', "%2B"))
}
