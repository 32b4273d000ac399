//! A sheet as the page holds it. Unlike a saved game, it has a reading's doubts in full, and
//! its grids have 81 characters at every size.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::{Cell, DigitSet, Doubts, Grid, Rules, Sheet};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct PageSheet {
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    rules: Rules,
    givens: Grid,
    #[serde(default)]
    entries: Grid,
    #[serde(default)]
    notes: BTreeMap<Cell, DigitSet>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    corner_marks: BTreeMap<Cell, DigitSet>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    struck: BTreeMap<Cell, DigitSet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    doubts: Option<Doubts>,
}

impl From<&Sheet> for PageSheet {
    fn from(sheet: &Sheet) -> Self {
        let [notes, corner_marks, struck] = [sheet.notes, sheet.corner_marks, sheet.struck]
            .map(|marks| Cell::all().zip(marks).filter(|(_, marks)| !marks.is_empty()).collect());
        Self {
            rules: sheet.rules.clone(),
            givens: sheet.givens,
            entries: sheet.entries,
            notes,
            corner_marks,
            struck,
            doubts: sheet.doubts.clone(),
        }
    }
}

impl From<PageSheet> for Sheet {
    fn from(page: PageSheet) -> Self {
        let mut sheet = Self::under(&page.rules, page.givens);
        sheet.entries = page.entries.only(!page.givens.filled());
        page.notes.into_iter().for_each(|(cell, notes)| sheet.notes[cell] = notes);
        page.corner_marks.into_iter().for_each(|(cell, marks)| sheet.corner_marks[cell] = marks);
        page.struck.into_iter().for_each(|(cell, struck)| sheet.struck[cell] = struck);
        sheet.doubts = page.doubts;
        sheet
    }
}
