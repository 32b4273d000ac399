//! The table that ends the check of several sheets.

use super::screen::{Look, PLAIN, STRONG, Screen, columns, harmless};
use crate::report::PileRow;

pub(crate) fn pile(rows: &[PileRow], look: Look) -> String {
    let mut screen = Screen::new(look);
    let table = PileRow::table(rows, look.lang);
    let width_of = |cell: &str| columns(&harmless(cell));
    let widest = |column: usize| table.iter().map(|cells| width_of(&cells[column])).max();
    let widths: [usize; PileRow::COLUMNS] = std::array::from_fn(|n| widest(n).unwrap_or(0));
    for (index, cells) in table.iter().enumerate() {
        for (column, (cell, width)) in cells.iter().zip(widths).enumerate() {
            let spare = width - width_of(cell);
            let before = if column < PileRow::WORDED_COLUMNS { 0 } else { spare };
            screen.pad(before);
            screen.put(if index == 0 { STRONG } else { PLAIN }, cell);
            screen.pad(spare - before + 2);
        }
        screen.end_line();
    }
    screen.into_text()
}
