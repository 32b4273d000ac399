//! What the coach's tests share.

mod cases;
mod games;
mod hints;
mod kinds;
mod notes;
mod properties;

use serde::Serializer;
use serde::ser::SerializeMap;
use serde_json::Value;

use super::*;
use crate::Lang;
use crate::board::{Cell, CellSet, Grid, Sheet};

fn checked(sheet: &Sheet, reveal: Reveal, why: bool) -> Check {
    check(sheet, CheckOptions::new(reveal, why))
}

fn hinted(sheet: &Sheet, level: Level) -> Hint {
    hint(sheet, HintOptions::new(Some(level), false))
}

type JsonMap = <serde_json::value::Serializer as Serializer>::SerializeMap;

/// The English JSON. Every language is written on the way, which fails on a missing sentence.
fn json(write: impl Fn(&mut JsonMap, Lang) -> serde_json::Result<()>) -> Value {
    let [english, _] = Lang::ALL.map(|lang| {
        let mut map = serde_json::value::Serializer.serialize_map(None).unwrap();
        write(&mut map, lang).unwrap();
        map.end().unwrap()
    });
    english
}

fn check_json(check: &Check) -> Value {
    json(|map, lang| {
        map.serialize_entry("advice", &check.advice().map(|advice| advice.text(lang)))?;
        check.write_fields(map, lang)
    })
}

fn hint_json(hint: &Hint) -> Value {
    json(|map, lang| {
        map.serialize_entry("advice", &hint.advice().map(|advice| advice.text(lang)))?;
        hint.write_fields(map, lang)
    })
}

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| name.parse::<Cell>().unwrap()).collect()
}

/// A puzzle with entries such as `r1c3=4 r1c4=6`.
fn page(puzzle: &str, entries: &str) -> Sheet {
    let mut sheet = Sheet::new(grid(puzzle));
    for entry in entries.split_whitespace() {
        sheet.apply(entry.replace('=', "=entry:").parse().unwrap());
    }
    sheet
}

fn text(json: &Value) -> String {
    let lines = json["lines"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    lines.collect::<Vec<_>>().join("\n")
}

fn said(sheet: &Sheet, reveal: Reveal, why: bool) -> String {
    text(&check_json(&checked(sheet, reveal, why)))
}
