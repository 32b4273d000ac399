//! The fields that a check or a hint adds to a report's JSON. See `docs/checking.md`.

use serde::ser::{Serialize, SerializeMap};
use serde_json::{Value, json};

use super::what_if::WhatIf;
use super::{Check, Clue, Hint, Mistake, Offer, Reveal, Why};
use crate::Lang;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, heads};
use crate::logic::{Line, Technique, Unit, WordedStep};

/// The outcome of writing some fields.
pub(crate) type Written<M> = Result<(), <M as SerializeMap>::Error>;

impl Check {
    /// Writes the check's fields into an open JSON object. `status` is left to the caller.
    pub(crate) fn write_fields<M: SerializeMap>(&self, map: &mut M, lang: Lang) -> Written<M> {
        self.write_findings(map, lang)?;
        map.serialize_entry("lines", &indented(self.lines(), lang))
    }

    fn write_findings<M: SerializeMap>(&self, map: &mut M, lang: Lang) -> Written<M> {
        map.serialize_entry("verdict", &self.verdict)?;
        map.serialize_entry("basis", &self.basis)?;
        map.serialize_entry("checked", &self.checked)?;
        map.serialize_entry("finished", &self.is_finished())?;
        map.serialize_entry("mistake_count", &self.mistake_count)?;
        if self.options.reveal >= Reveal::Region {
            write_list(map, "mistake_regions", self.regions.iter().map(|block| block.number()))?;
        }
        if self.options.reveal >= Reveal::Cells {
            write_list(
                map,
                "mistakes",
                self.mistakes.iter().map(|m| self.mistake_fields(m, lang)),
            )?;
            write_list(map, "clashes", self.clashes.iter().map(|clash| clash.cells))?;
            if let Some(cages) = heads(&self.broken_cages).nonempty() {
                map.serialize_entry("broken_cages", &cages)?;
            }
        }
        if self.options.explains() {
            let notes = self.lost_notes.iter();
            write_list(map, "lost_notes", notes.map(|note| Place::new(note.cell, note.belongs)))?;
            let marks =
                self.wrong_marks.iter().map(|it| json!({ "digit": it.digit, "cells": it.cells }));
            write_list(map, "wrong_corner_marks", marks)?;
        }
        Ok(())
    }

    fn mistake_fields<'a>(&self, mistake: &'a Mistake, lang: Lang) -> MistakeFields<'a> {
        let why = mistake.why.as_ref().map(|why| {
            let (kind, dead_end) = match why {
                Why::Clash => ("clash", None),
                Why::Steps(_) => ("steps", None),
                Why::DeadEnd(_, unit) => ("dead-end", Some(*unit)),
                Why::Search => ("search", None),
                Why::Long => ("long", None),
            };
            let steps = why.steps().iter().map(|step| step.worded(lang)).collect();
            WhyFields { kind, steps, dead_end }
        });
        MistakeFields {
            place: Place::new(mistake.cell, mistake.belongs),
            entry: mistake.entry,
            clashes_with: self.clashes_with(mistake.cell).map(|(other, _)| other).collect(),
            first_cause: mistake.follows_from.is_none(),
            could_be_first: mistake.could_be_first.then_some(true),
            follows_from: mistake.follows_from,
            rivals: Some(mistake.rivals).filter(|rivals| !rivals.is_empty()),
            text: self.mistake_message(mistake).text(lang),
            why,
        }
    }
}

impl Hint {
    /// Writes the hint's fields into an open JSON object.
    pub(crate) fn write_fields<M: SerializeMap>(&self, map: &mut M, lang: Lang) -> Written<M> {
        map.serialize_entry("level", &self.level.number())?;
        map.serialize_entry("offer", &self.offer)?;
        match self.offer {
            Offer::Blocked | Offer::Full => self.check.write_findings(map, lang)?,
            _ => map.serialize_entry("notes_use", &self.notes)?,
        }
        if let Some(outline) = &self.outline {
            map.serialize_entry("way", outline)?;
        }
        if let Some(obstacle) = &self.obstacle {
            map.serialize_entry("obstacle", obstacle)?;
        }
        if let Some(WhatIf { supposed, singles, dead_end, then }) = self.what_if.as_deref() {
            let steps = singles.iter().map(|single| single.worded(lang)).collect();
            let (supposed, dead_end, then) = (*supposed, *dead_end, then.worded(lang));
            map.serialize_entry("what_if", &WhatIfFields { supposed, steps, dead_end, then })?;
        }
        write_list(map, "steps", self.clues.iter().map(|clue| ClueFields::new(clue, lang)))?;
        map.serialize_entry("lines", &indented(self.lines(), lang))
    }
}

/// A cell, and what belongs in it if that may be told.
#[derive(serde::Serialize)]
struct Place {
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<DigitSet>,
}

impl Place {
    fn new(cell: Cell, belongs: DigitSet) -> Self {
        Self { cell, digit: belongs.single(), options: (belongs.len() > 1).then_some(belongs) }
    }
}

#[derive(serde::Serialize)]
struct MistakeFields<'a> {
    #[serde(flatten)]
    place: Place,
    entry: Digit,
    clashes_with: CellSet,
    first_cause: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    could_be_first: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    follows_from: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rivals: Option<CellSet>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<WhyFields<'a>>,
}

#[derive(serde::Serialize)]
struct WhyFields<'a> {
    kind: &'static str,
    steps: Vec<WordedStep<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dead_end: Option<Unit>,
}

#[derive(serde::Serialize)]
struct WhatIfFields<'a> {
    supposed: Candidate,
    steps: Vec<WordedStep<'a>>,
    dead_end: Unit,
    then: WordedStep<'a>,
}

#[derive(serde::Serialize)]
struct ClueFields<'a> {
    #[serde(flatten)]
    told: Told<'a>,
    look: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rests_on_notes: Option<CellSet>,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Told<'a> {
    Where { text: String },
    Technique { technique: Technique, digits: DigitSet, text: String },
    Step(WordedStep<'a>),
}

impl<'a> ClueFields<'a> {
    fn new(clue: &'a Clue, lang: Lang) -> Self {
        let text = || clue.message().text(lang);
        let told = match (&clue.step, clue.technique) {
            (Some(step), _) => Told::Step(step.worded(lang)),
            (_, Some(technique)) => {
                Told::Technique { technique, digits: clue.digits, text: text() }
            }
            (None, None) => Told::Where { text: text() },
        };
        let look = clue.houses.iter().map(|house| json!({ house.shape().id(): house.number() }));
        Self { told, look: look.collect(), rests_on_notes: clue.notes.nonempty() }
    }
}

fn write_list<M: SerializeMap>(
    map: &mut M,
    key: &str,
    items: impl Iterator<Item: Serialize>,
) -> Written<M> {
    map.serialize_entry(key, &items.collect::<Vec<_>>())
}

fn indented(lines: Vec<Line>, lang: Lang) -> Vec<String> {
    lines.into_iter().map(|line| "  ".repeat(line.depth) + &line.message.text(lang)).collect()
}
