//! The saved game, and the reports of `--json`, which share its fields.

use std::collections::BTreeMap;
use std::io::BufRead;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::decoded::DecodedText;
use super::game::{Game, Snapshot};
use super::kinds::fpuzzles;
use super::place::{Place, cause};
use crate::Error;
use crate::board::{Cell, CellSet, DigitSet, Doubts, RuleDoubt, Rules, Sheet, SizedGrid};
use crate::wording::Message;

const FORMAT: &str = "gridlens-game";
/// Rises only when an older release would misread a file, as one that has `rules`. A classic
/// game is still written in version 1.
const VERSION: u64 = 2;
/// More earlier positions than fit in the largest file, unless they are empty.
const MAX_HISTORY: usize = 40_000;
/// Many times the length of any rules or f-puzzles file. Those are parsed into a tree, which can take
/// a hundred times the room of its text.
const MAX_TREE_KIB: usize = 256;

type Notes = BTreeMap<Cell, DigitSet>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    #[serde(skip_deserializing)]
    format: &'static str,
    #[serde(skip_deserializing)]
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Rules::is_classic")]
    rules: Rules,
    #[serde(alias = "puzzle")]
    givens: Option<SizedGrid>,
    entries: Option<SizedGrid>,
    notes: Option<Notes>,
    #[serde(skip_serializing_if = "Notes::is_empty")]
    corner_marks: Notes,
    #[serde(skip_serializing_if = "Notes::is_empty")]
    struck: Notes,
    #[serde(skip_serializing_if = "Option::is_none")]
    sure: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uncertain: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uncertain_entries: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uncertain_notes: Option<CellSet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uncertain_rules: Vec<RuleDoubt>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    roles_unknown: bool,
    history: Option<Vec<SavedSnapshot>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedSnapshot {
    entries: SizedGrid,
    notes: Notes,
    #[serde(skip_serializing_if = "Notes::is_empty")]
    corner_marks: Notes,
    #[serde(skip_serializing_if = "Notes::is_empty")]
    struck: Notes,
}

/// Read before the rest, whose shape a later version may change.
#[derive(Deserialize)]
struct Outline<'a> {
    version: Option<u64>,
    schema: Option<u64>,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    /// A list of rows in f-puzzles, and a number in a report.
    grid: Option<IgnoredAny>,
    givens: Option<IgnoredAny>,
    history: Option<Vec<IgnoredAny>>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sheet, rules) = (&self.sheet, &self.sheet.rules);
        let doubted = !sheet.is_sure() || !sheet.uncertain().is_empty();
        let doubts = sheet.doubts.clone().unwrap_or_default();
        let snapshot = |earlier: &Snapshot| SavedSnapshot {
            entries: SizedGrid::new(rules, earlier.entries),
            notes: by_cell(&earlier.notes),
            corner_marks: by_cell(&earlier.corner_marks),
            struck: by_cell(&earlier.struck),
        };
        Saved {
            format: FORMAT,
            version: if rules.is_classic() { 1 } else { VERSION },
            name: self.name.clone(),
            rules: rules.clone(),
            givens: Some(SizedGrid::new(rules, sheet.givens)),
            entries: Some(SizedGrid::new(rules, sheet.entries)),
            notes: Some(by_cell(&sheet.notes)),
            corner_marks: by_cell(&sheet.corner_marks),
            struck: by_cell(&sheet.struck),
            sure: doubted.then(|| sheet.is_sure()),
            uncertain: doubted.then(|| sheet.uncertain()),
            uncertain_entries: doubts.entries.nonempty(),
            uncertain_notes: doubts.notes.nonempty(),
            uncertain_rules: doubts.rules,
            roles_unknown: doubts.roles_unknown,
            history: Some(self.history.iter().map(snapshot).collect()),
        }
        .serialize(serializer)
    }
}

fn by_cell(notes: &[DigitSet; 81]) -> Notes {
    Cell::all().map(|cell| (cell, notes[cell])).filter(|(_, notes)| !notes.is_empty()).collect()
}

/// Marks that have no place in a small grid are left out.
fn in_order(notes: &Notes, rules: &Rules) -> [DigitSet; 81] {
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let marks = notes.get(&cell).filter(|_| rules.cells().contains(cell));
        marks.map_or(DigitSet::EMPTY, |&marks| marks & rules.digits())
    })
}

impl Saved {
    /// What was in doubt in the photo is still in doubt in its file. An uncertain cell may hide
    /// a given, unless the file says otherwise.
    fn doubts(&self, grid: CellSet) -> Option<Doubts> {
        let cells = self.uncertain.unwrap_or_default() & grid;
        let entries = match self.sure {
            Some(true) => cells,
            _ => cells & self.uncertain_entries.unwrap_or_default(),
        };
        let doubts = Doubts {
            givens: cells - entries,
            entries,
            notes: self.uncertain_notes.unwrap_or_default() & grid,
            roles_unknown: self.roles_unknown,
            rules: self.uncertain_rules.clone(),
            ..Doubts::default()
        };
        (doubts != Doubts::default()).then_some(doubts)
    }

    fn into_game(self, rules: Option<Rules>, place: Place) -> Result<Game, Error> {
        let givens = self.givens.ok_or_else(|| place.error(Message::new("format-no-givens")))?;
        let rules = rules.map_or_else(|| Rules::of_size(givens.size), Ok);
        let rules = rules.map_err(|error| place.locate(error))?;
        let fitted = |grid: SizedGrid| grid.under(&rules).map_err(|error| place.locate(error));
        let givens = fitted(givens)?;
        let entries = |entries| super::text::entries_beside(&givens, &fitted(entries)?, place);
        let mut sheet =
            Sheet { doubts: self.doubts(rules.cells()), ..Sheet::under(&rules, givens) };
        sheet.entries = entries(self.entries.unwrap_or_default())?;
        sheet.notes = in_order(&self.notes.unwrap_or_default(), &rules);
        sheet.corner_marks = in_order(&self.corner_marks, &rules);
        sheet.struck = in_order(&self.struck, &rules);
        let history = self.history.unwrap_or_default().into_iter().map(|earlier| {
            Ok(Snapshot {
                entries: entries(earlier.entries)?,
                notes: in_order(&earlier.notes, &rules),
                corner_marks: in_order(&earlier.corner_marks, &rules),
                struck: in_order(&earlier.struck, &rules),
            })
        });
        let history = history.collect::<Result<_, Error>>()?;
        Ok(Game { history, ..Game::at(place.line, sheet) }.named(&self.name.unwrap_or_default()))
    }
}

/// Takes values one after another, or from one list, without holding more than one.
#[derive(Default)]
pub(super) struct Parser {
    in_list: bool,
    /// Until the first value, any other line is a title.
    started: bool,
}

impl Parser {
    pub fn next(&mut self, source: &mut DecodedText<impl BufRead>) -> Option<Result<Game, Error>> {
        loop {
            match source.peek().first() {
                Some(b'[') if !self.in_list => self.in_list = true,
                Some(b']') if self.in_list => self.in_list = false,
                Some(b',' | b' ' | b'\t' | b'\n') => {}
                Some(b'{' | b'"') => break,
                Some(byte) if !self.started || b"#/`".contains(byte) => {
                    source.skip_until(b'\n').ok()?;
                    continue;
                }
                Some(_) => break,
                None if std::mem::take(&mut self.in_list) => {
                    source.fail(source.place().error(Message::new("format-cut-off")));
                    return None;
                }
                None => return None,
            }
            source.consume(1);
        }
        self.started = true;
        let place = source.place();
        let value = take_value(source);
        (!source.has_failed()).then(|| read(&value, place))
    }
}

/// The bytes of one value. A broken one ends where the next seems to start.
fn take_value(source: &mut DecodedText<impl BufRead>) -> Vec<u8> {
    let mut value = Vec::new();
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    while let Some(&byte) = source.peek().first() {
        let starts_next = byte == b'{' && value.starts_with(b"{\"") && value.ends_with(b"\n");
        if starts_next || (byte == b'\n' && depth == 0) {
            break;
        }
        source.consume(1);
        value.push(byte);
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'\n' => in_string = false,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 && !in_string && matches!(byte, b'"' | b'}' | b']') {
            break;
        }
    }
    value
}

fn read(value: &[u8], start: Place) -> Result<Game, Error> {
    let bad = |error: serde_json::Error| {
        let place = match error.line() {
            0 | 1 => Place { column: start.column + error.column().saturating_sub(1), ..start },
            line => Place { line: start.line + line as u64 - 1, column: error.column().max(1) },
        };
        // serde_json ends with a place of its own, counted from the start of this value.
        let text = error.to_string();
        let reason = text.rsplit_once(" at line ").map_or(&*text, |(reason, _)| reason);
        place.error(Message::new("format-bad-json")).with_detail(cause(&reason))
    };
    if value.starts_with(b"\"") {
        return Ok(Game::at(start.line, Sheet::new(serde_json::from_slice(value).map_err(bad)?)));
    }
    let Outline { version, schema, rules, grid, givens, history } =
        serde_json::from_slice(value).map_err(bad)?;
    let tree = |text: &[u8]| {
        if text.len() > MAX_TREE_KIB << 10 {
            let message = Message::new("format-long-rules").with("limit", MAX_TREE_KIB);
            return Err(Error::new("too-large", message));
        }
        serde_json::from_slice::<Value>(text).map_err(bad)
    };
    let foreign = grid.filter(|_| givens.is_none()).map(|_| tree(value)).transpose()?;
    if let Some(json) = foreign.filter(|json| json["grid"][0][0].is_object()) {
        let game = fpuzzles::read(&json);
        return game.map(|game| Game { line: start.line, ..game }).map_err(|it| start.locate(it));
    }
    let version = version.or(schema);
    if let Some(version) = version.filter(|&version| version > VERSION) {
        let message = Message::new("format-newer").with("version", version).with("known", VERSION);
        return Err(
            Error::new("newer-version", message).with_help(Message::new("format-newer-help"))
        );
    }
    if history.is_some_and(|positions| positions.len() > MAX_HISTORY) {
        let message = Message::new("format-long-history").with("limit", MAX_HISTORY);
        return Err(Error::new("too-large", message));
    }
    let rules_of = |text: &RawValue| {
        Rules::from_json(&tree(text.get().as_bytes())?).map_err(|it| start.locate(it))
    };
    let rules = rules.map(rules_of).transpose()?;
    let lacks_rules = rules.is_none() && version == Some(VERSION);
    let game = serde_json::from_slice::<Saved>(value).map_err(bad)?.into_game(rules, start)?;
    if lacks_rules && game.sheet.rules.is_classic() {
        return Err(start.locate(Error::new("bad-rules", Message::new("format-no-rules"))));
    }
    Ok(game)
}

/// Whether a text that starts with these bytes is meant for a saved game or an f-puzzles file,
/// sound or not.
pub(crate) fn is_meant_for_a_game(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(start).replace(char::is_whitespace, "");
    [FORMAT, r#""givens":"#, r#""grid":[[{"#]
        .iter()
        .any(|sign| text.starts_with('{') && text.contains(sign))
}
