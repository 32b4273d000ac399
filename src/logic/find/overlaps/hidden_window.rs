//! The five hidden windows of a windoku.
//!
//! Rows 2 to 4 hold each digit three times, and the two windows in them hold it twice. So the
//! nine other cells of those rows hold it once, like a house. The same goes for the other rows
//! and columns that pass through windows, and then for the nine cells that remain.

use super::{area, somewhere_in, units};
use crate::board::{CellSet, Digit, House, Position, Shape};
use crate::logic::argument::Argument;
use crate::logic::argument::phrase::{the, within, within_all};
use crate::logic::catalogue::Form;
use crate::logic::find::{Flow, Found, GO_ON, Study};
use crate::logic::proof::unit::spread;
use crate::logic::{Claim, Marks, Proof, Step, Technique, Unit};
use crate::wording::{Arg, Message};

/// The cells that are left of some houses, once one house fewer is taken away.
struct Hidden {
    more: Vec<House>,
    fewer: Vec<House>,
    cells: CellSet,
    /// The sentence that says why they hold each digit once.
    why: Message,
}

/// The `SIMPLE` steps are those that a player makes without notes: a digit that stands in a
/// hidden window, or has one place there. The others are like pointing and claiming.
pub fn hidden_window<const SIMPLE: bool>(
    study: &Study<'_>,
    technique: Technique,
    found: Found<'_>,
) -> Flow {
    let position = study.position;
    for hidden in all(position) {
        for digit in Digit::all() {
            let places = position.places(digit) & hidden.cells;
            let holder = hidden.cells.iter().find(|&cell| position.grid().get(cell) == Some(digit));
            let mut reasons = Vec::new();
            if let Some(cell) = holder {
                let reason = Message::new("step-window-has").with("cell", cell);
                reasons.extend(
                    hidden
                        .used_up(Unit::Cell(cell), places, digit)
                        .filter(|_| SIMPLE)
                        .zip(Some(reason)),
                );
            } else if (places.len() == 1) == SIMPLE {
                let sides = [units(&hidden.more, digit), units(&hidden.fewer, digit)];
                let reason = Message::new("step-window-needs").with("places", Arg::any(places));
                reasons.extend(somewhere_in(position, places, digit, sides).zip(Some(reason)));
            }
            for house in position.houses().filter(|_| !SIMPLE && holder.is_none()) {
                let confined = study.places(house, digit);
                if !confined.is_empty() && confined.is_subset(places) {
                    let reason = Message::new("step-window-claimed").with("house", within(house));
                    reasons.extend(
                        hidden
                            .used_up(Unit::Digit(house, digit), places - confined, digit)
                            .zip(Some(reason)),
                    );
                }
            }
            for (proof, reason) in reasons {
                let marks = Marks { cells: hidden.cells, ..Marks::of(spread(places, digit)) };
                let reason = reason.with("why", hidden.why.clone()).with("digit", the(digit));
                let step = Step::argued(position, technique, Argument::new(proof, marks, reason));
                found(if SIMPLE { step } else { step.in_form(Form::AnySize) })?;
            }
        }
    }
    GO_ON
}

impl Hidden {
    /// The proof that `source` takes the window's `digit`, which leaves none for `targets`.
    fn used_up(&self, source: Unit, targets: CellSet, digit: Digit) -> Option<Proof> {
        targets.first()?;
        let needs = [units(&self.fewer, digit), vec![source]].concat();
        Some(Proof::counting(
            Claim::NoneOf(spread(targets, digit).collect()),
            needs,
            units(&self.more, digit),
        ))
    }
}

fn all(position: &Position) -> Vec<Hidden> {
    let (rows, columns) = (position.rules().rows(), position.rules().columns());
    let windows: Vec<House> =
        position.houses().filter(|house| house.shape() == Shape::Window).collect();
    let beside_windows = |lines: &[House]| {
        let fewer: Vec<House> =
            windows.iter().copied().filter(|w| w.cells().is_subset(area(lines))).collect();
        let cells = area(lines) - area(&fewer);
        let why =
            Message::new("step-window-in-lines").with("lines", within_all(lines.iter().copied()));
        Hidden { more: lines.to_vec(), fewer, cells, why }
    };
    let bands = [&rows[1..4], &rows[5..8], &columns[1..4], &columns[5..8]];
    let mut all: Vec<Hidden> = bands.map(beside_windows).into();
    // The three rows with no window, and the windows, cover six columns and nine cells more.
    let more = [&[rows[0], rows[4], rows[8]], &windows[..]].concat();
    let fewer = [bands[2], bands[3]].concat();
    let cells = area(&more) - area(&fewer);
    all.push(Hidden { more, fewer, cells, why: Message::new("step-window-last") });
    all
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Technique;
    use crate::logic::find::sketch::finds;

    #[test]
    fn a_hidden_window_holds_a_digit_once() {
        assert!(finds(
            &Rules::CLASSIC.with_windows().unwrap(),
            "r2c1!5",
            Technique::HiddenWindow,
            "r3c5-5"
        ));
        assert!(finds(
            &Rules::CLASSIC.with_windows().unwrap(),
            "r1c1!5",
            Technique::HiddenWindow,
            "r5c9-5"
        ));
        assert!(finds(
            &Rules::CLASSIC.with_windows().unwrap(),
            "5@row1=r1c2,r1c3",
            Technique::HiddenWindow,
            "r5c4-5"
        ));
    }
}
