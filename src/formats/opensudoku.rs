//! OpenSudoku's XML: a `<game data="...">` for each puzzle. Newer files say `cells_data`.
//!
//! The data is 81 digits or, for a game in progress, `version: N` and then a few fields
//! for each cell, between bars: its digit, its notes, and last whether it is the player's.

use std::io::BufRead;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::decoded::DecodedText;
use super::game::{Game, Mark, has_progress, sheet_of};
use super::hodoku::read_grid;
use super::place::Place;
use crate::Error;
use crate::board::{Cell, Digit, DigitSet, Sheet};
use crate::wording::Message;

/// OpenSudoku's own files nest three deep.
pub(super) const MAX_DEPTH: usize = 16;

pub(super) const HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>
<opensudoku version=\"2\">
  <folder name=\"gridlens\" created=\"0\">
";
pub(super) const FOOTER: &str = "  </folder>\n</opensudoku>\n";

#[derive(Default)]
pub(super) struct Parser {
    depth: usize,
    buffer: Vec<u8>,
}

impl Parser {
    pub fn next(&mut self, source: &mut DecodedText<impl BufRead>) -> Option<Result<Game, Error>> {
        let mut reader = quick_xml::Reader::from_reader(source);
        // Each call has a new reader, which has not seen the tags that are open.
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let error = loop {
            self.buffer.clear();
            reader.get_mut().begin_line();
            let place = reader.get_ref().place();
            let event = reader.read_event_into(&mut self.buffer);
            self.depth += usize::from(matches!(event, Ok(Event::Start(_))));
            match event {
                _ if self.depth > MAX_DEPTH => break too_deep(place),
                Ok(Event::Start(tag) | Event::Empty(tag))
                    if tag.local_name().as_ref() == "game" =>
                {
                    return Some(read_game(&tag, place));
                }
                Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
                Ok(Event::Eof) if self.depth == 0 => return None,
                Ok(Event::Eof) => break place.error(Message::new("format-cut-off")),
                Ok(_) => {}
                Err(cause) => break bad_xml(place, &cause),
            }
        };
        self.depth = 0;
        reader.into_inner().fail(error);
        None
    }
}

fn too_deep(place: Place) -> Error {
    let message = Message::new("format-too-deep").with("line", place.line).with("limit", MAX_DEPTH);
    Error::new("too-large", message)
}

fn bad_xml(place: Place, cause: &quick_xml::Error) -> Error {
    place.error(Message::new("format-bad-xml")).with_detail(super::place::cause(cause))
}

fn read_game(tag: &BytesStart, place: Place) -> Result<Game, Error> {
    let attribute = |names: &[&str]| -> Result<String, quick_xml::Error> {
        let found = names.iter().find_map(|name| tag.try_get_attribute(name).transpose());
        let Some(found) = found.transpose()? else { return Ok(String::new()) };
        Ok(found.normalized_value(XmlVersion::Explicit1_0)?.into_owned())
    };
    let data = attribute(&["data", "cells_data", "original_values"])
        .map_err(|cause| bad_xml(place, &cause))?;
    let sheet = match data.trim().strip_prefix("version:") {
        Some(cells) => {
            read_progress(cells).ok_or_else(|| place.error(Message::new("format-bad-game")))
        }
        None => read_grid(data.trim(), |_| place),
    };
    Ok(Game::at(place.line, sheet?).named(&attribute(&["note", "user_note"]).unwrap_or_default()))
}

fn read_progress(data: &str) -> Option<Sheet> {
    let (version, cells) = data.trim().split_once(char::is_whitespace)?;
    // Version 4 adds a second kind of note, and version 5 a colour.
    let (note_fields, width) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => return None,
    };
    let notes = |field: &str| match version {
        "1" => field.replace([',', '-'], "").parse().ok(),
        _ => field.parse().ok().map(DigitSet::from_bits),
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let marks = fields.chunks_exact(width).map(|cell| {
        let value = cell[0].parse().ok().filter(|&value: &u8| value <= 9)?;
        match (Digit::new(value), cell[width - 1]) {
            (Some(digit), "0") => Some(Mark::Given(digit)),
            (Some(digit), "1") => Some(Mark::Entry(digit)),
            (Some(_), _) => None,
            (None, _) => cell[1..=note_fields]
                .iter()
                .try_fold(DigitSet::EMPTY, |all, field| Some(all | notes(field)?))
                .map(Mark::Notes),
        }
    });
    marks.collect::<Option<Vec<Mark>>>().filter(|_| fields.len() == 81 * width).map(sheet_of)
}

pub(super) fn write(sheet: &Sheet, name: Option<&str>) -> String {
    let cell = |cell| match Mark::of(sheet, cell) {
        Mark::Given(digit) => format!("{digit}|-|0|"),
        Mark::Entry(digit) => format!("{digit}|-|1|"),
        Mark::EMPTY => "0|-|1|".to_owned(),
        Mark::Notes(notes) => {
            format!("0|{}|1|", notes.iter().map(|digit| format!("{digit},")).collect::<String>())
        }
    };
    // The app's states: 0 is being played, and 1 is not started.
    let (state, data) = if has_progress(sheet) {
        (0, format!("version: 1&#10;{}", Cell::all().map(cell).collect::<String>()))
    } else {
        (1, sheet.givens.to_string())
    };
    let note = quick_xml::escape::escape(name.unwrap_or_default());
    let times = "created=\"0\" time=\"0\" last_played=\"0\"";
    format!("    <game {times} state=\"{state}\" data=\"{data}\" note=\"{note}\"/>\n")
}
