//! What a photo shows, as against what the game holds: the user may have corrected the
//! reading, or played on.

use crate::board::{CellSet, Fix, Grid, Sheet};

/// The ink in the cells of a photographed grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PhotoInk {
    /// The large digits, as they were read.
    pub(crate) digits: Grid,
    /// The cells with pencil marks.
    pub(crate) noted: CellSet,
    /// The cells that may hold ink of any kind.
    pub(crate) inked: CellSet,
    /// The cells that the user spoke for. That may be a correction or a move, so nobody knows
    /// what they show.
    overruled: CellSet,
}

impl PhotoInk {
    /// The paper behind a `reading`, which has the user's `fixes` in it.
    pub(super) fn of(reading: &Sheet, fixes: &[Fix]) -> Self {
        let overruled: CellSet = fixes.iter().map(|fix| fix.cell).collect();
        let noted =
            reading.noted_cells() | reading.doubts.as_ref().map_or(CellSet::EMPTY, |d| d.notes);
        let inked = reading.digits().filled() | noted | reading.uncertain() | overruled;
        Self { digits: reading.digits().only(!overruled), noted, inked, overruled }
    }

    /// The cells where the photo does not show what `sheet` holds.
    pub(crate) fn outdated(&self, sheet: &Sheet) -> CellSet {
        self.digits.differences(&sheet.digits()) | self.overruled
    }
}
