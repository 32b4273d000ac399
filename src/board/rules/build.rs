//! Making rules. Impossible ones are refused, with an error that names the place.

use std::sync::Arc;

use super::Rules;
use super::layout::{Layout, Parts, boxes, rectangle};
use crate::Error;
use crate::board::{Cell, CellSet, House, Shape};
use crate::wording::Message;

impl Rules {
    /// A grid of 4, 6, 8 or 9 cells a side, with the usual boxes: they are wider than they are
    /// tall. The sizes 5 and 7 have no boxes, and need [`Rules::of_regions`].
    pub fn of_size(size: usize) -> Result<Self, Error> {
        let height = match checked_size(size)? {
            4 | 6 | 8 => 2,
            9 => 3,
            _ => return Err(impossible(Message::new("board-needs-regions").with("size", size))),
        };
        Ok(Self::of_parts(Parts::of_regions(boxes(height, size / height))))
    }

    /// A grid with any regions. `labels` has one for each cell in reading order, such as the
    /// characters of `"aabbaabbccddccdd"`, and their number gives the size.
    pub fn of_regions<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        let labels: Vec<T> = labels.into_iter().collect();
        let size = labels.len().isqrt();
        if size * size != labels.len() {
            return Err(impossible(Message::new("board-not-square").with("count", labels.len())));
        }
        checked_size(size)?;
        let mut regions: Vec<(T, CellSet)> = Vec::new();
        for (cell, label) in rectangle(0, 0, size, size).iter().zip(labels) {
            match regions.iter_mut().find(|region| region.0 == label) {
                Some((_, cells)) => cells.insert(cell),
                None => regions.push((label, cell.into())),
            }
        }
        let regions: Vec<CellSet> = regions.into_iter().map(|(_, cells)| cells).collect();
        match regions.iter().find(|cells| cells.len() != size) {
            Some(&cells) => Err(impossible(
                at("board-region-size", cells).with("count", cells.len()).with("size", size),
            )),
            None => Ok(Self::of_parts(Parts::of_regions(regions))),
        }
    }

    /// These rules, and each digit once on each diagonal.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        Self::of_parts(Parts { diagonals: true, ..self.layout().parts.clone() })
    }

    /// These rules, and each digit once in each of a windoku's windows. The size must be 9.
    pub fn with_windows(&self) -> Result<Self, Error> {
        if self.size() != 9 {
            return Err(impossible(Message::new("board-no-windows").with("size", self.size())));
        }
        Ok(Self::of_parts(Parts { windows: true, ..self.layout().parts.clone() }))
    }

    /// These rules with `cages` in place of any that they have. Each is a sum and its cells.
    /// They need not cover the grid.
    pub fn with_cages(
        &self,
        cages: impl IntoIterator<Item = (u32, CellSet)>,
    ) -> Result<Self, Error> {
        let mut cages: Vec<(u32, CellSet)> = cages.into_iter().collect();
        cages.sort_by_key(|(_, cells)| cells.first());
        let mut taken = CellSet::EMPTY;
        for &(sum, cells) in &cages {
            if let Some(fault) = self.fault_of_cage(sum, cells, taken) {
                return Err(impossible(fault));
            }
            taken |= cells;
        }
        let house = |(n, (sum, cells))| House::new(Shape::Cage, n, cells, sum as u8);
        let cages = cages.into_iter().enumerate().map(house).collect();
        Ok(Self::of_parts(Parts { cages, ..self.layout().parts.clone() }))
    }

    /// Why there can be no such cage, beside those that have `taken` their cells.
    fn fault_of_cage(&self, sum: u32, cells: CellSet, taken: CellSet) -> Option<Message> {
        let (count, size) = (cells.len(), self.size());
        let fault = if cells.is_empty() {
            Message::new("board-cage-empty")
        } else if !cells.is_subset(self.cells()) {
            at("board-outside", cells - self.cells())
        } else if cells.intersects(taken) {
            at("board-cages-overlap", cells & taken)
        } else if count > size {
            at("board-cage-too-large", cells)
        } else {
            let (least, most): (usize, usize) =
                ((1..=count).sum(), (size - count + 1..=size).sum());
            if (least..=most).contains(&(sum as usize)) {
                return None;
            }
            at("board-cage-sum", cells).with("least", least).with("most", most)
        };
        Some(fault.with("sum", sum).with("count", count).with("size", size))
    }

    fn of_parts(parts: Parts) -> Self {
        Self((parts != Self::CLASSIC.layout().parts).then(|| Arc::new(Layout::new(parts))))
    }
}

fn checked_size(size: usize) -> Result<usize, Error> {
    if (4..=9).contains(&size) {
        return Ok(size);
    }
    // A larger grid is a real kind of sudoku, and is refused as such.
    let code = if size > 9 { "not-classic" } else { "bad-rules" };
    Err(Error::new(code, Message::new("board-bad-size").with("size", size)))
}

/// A message about the first of `cells`.
fn at(key: &'static str, cells: CellSet) -> Message {
    Message::new(key).with("cell", cells.first().unwrap_or(Cell::at(0, 0)))
}

pub(super) fn impossible(message: Message) -> Error {
    Error::new("bad-rules", message)
}
