//! Rules in JSON: `{"size": 6, "regions": "aaabbb…", "diagonals": true, "windows": true,
//! "cages": [{"sum": 9, "cells": ["r1c1", "r2c1"]}]}`, less what is as in a classic puzzle.

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::Rules;
use super::build::impossible;
use crate::Error;
use crate::board::{Cell, CellSet};
use crate::wording::Message;

#[derive(Serialize)]
struct CageFields {
    sum: u8,
    cells: CellSet,
}

impl Rules {
    /// A letter for each cell's box or region, lettered in order of first appearance.
    pub(crate) fn region_letters(&self) -> String {
        let letter = |cell| char::from(b'a' + self.houses_of(cell)[0].number() - 1);
        self.cells().iter().map(letter).collect()
    }

    /// Reads the JSON form. Unlike `Deserialize`, it keeps the error's code and translations.
    /// A rule that gridlens does not know is refused by name.
    pub fn from_json(json: &Value) -> Result<Self, Error> {
        let fields = object(json, "rules", &["size", "regions", "diagonals", "windows", "cages"])?;
        let size = field(fields, "size", |size| usize::try_from(size.as_u64()?).ok())?;
        let mut rules = match field(fields, "regions", Value::as_str)? {
            Some(letters) => Self::of_regions(letters.chars())?,
            None => Self::of_size(size.unwrap_or(9))?,
        };
        if let Some(size) = size.filter(|&size| size != rules.size()) {
            let message = Message::new("board-regions-length").with("size", size);
            return Err(impossible(message.with("count", rules.cells().len())));
        }
        if field(fields, "diagonals", Value::as_bool)? == Some(true) {
            rules = rules.with_diagonals();
        }
        if field(fields, "windows", Value::as_bool)? == Some(true) {
            rules = rules.with_windows()?;
        }
        let cages = field(fields, "cages", Value::as_array)?.into_iter().flatten();
        rules.with_cages(cages.map(cage).collect::<Result<Vec<_>, _>>()?)
    }
}

fn cage(json: &Value) -> Result<(u32, CellSet), Error> {
    let fields = object(json, "cages", &["sum", "cells"])?;
    let mut cells = CellSet::EMPTY;
    for name in field(fields, "cells", Value::as_array)?.into_iter().flatten() {
        let cell: Cell = name.as_str().ok_or_else(|| malformed("cells"))?.parse()?;
        if cells.contains(cell) {
            return Err(impossible(Message::new("board-cage-repeats").with("cell", cell)));
        }
        cells.insert(cell);
    }
    match (field(fields, "sum", |sum| u32::try_from(sum.as_u64()?).ok())?, cells.first()) {
        (Some(sum), _) => Ok((sum, cells)),
        (None, Some(cell)) => Err(impossible(Message::new("board-cage-no-sum").with("cell", cell))),
        (None, None) => Err(malformed("cages")),
    }
}

/// The fields of the object called `name`, which may have only the `known` ones.
fn object<'a>(
    json: &'a Value,
    name: &str,
    known: &[&str],
) -> Result<&'a Map<String, Value>, Error> {
    let fields = json.as_object().ok_or_else(|| malformed(name))?;
    match fields.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => {
            let message =
                Message::new("board-unknown-rule").with("name", key.escape_debug().to_string());
            Err(Error::new("unknown-rule", message))
        }
        None => Ok(fields),
    }
}

fn field<'a, T>(
    fields: &'a Map<String, Value>,
    name: &str,
    read: impl Fn(&'a Value) -> Option<T>,
) -> Result<Option<T>, Error> {
    fields.get(name).map(|value| read(value).ok_or_else(|| malformed(name))).transpose()
}

fn malformed(name: &str) -> Error {
    impossible(Message::new("board-malformed-rule").with("name", name))
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.size() != 9 {
            map.serialize_entry("size", &self.size())?;
        }
        if self.regions() != Self::CLASSIC.regions() {
            map.serialize_entry("regions", &self.region_letters())?;
        }
        if self.has_diagonals() {
            map.serialize_entry("diagonals", &true)?;
        }
        if self.has_windows() {
            map.serialize_entry("windows", &true)?;
        }
        if !self.cages().is_empty() {
            let cages =
                self.cages().iter().map(|c| CageFields { sum: c.total(), cells: c.cells() });
            map.serialize_entry("cages", &cages.collect::<Vec<_>>())?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
