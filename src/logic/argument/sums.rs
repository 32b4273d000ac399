//! Sums in words.

use super::phrase::within_all;
use crate::board::{CellSet, DigitSet};
use crate::logic::proof::Sum;
use crate::wording::{Arg, Message, naming};

/// "r1c1 and r1c2 add up to 9", or "r1c1 is 2 more than r4c5".
pub fn amount([plus, minus]: [CellSet; 2], total: i32) -> Message {
    if !minus.is_empty() && (plus.is_empty() || total < 0) {
        return amount([minus, plus], -total);
    }
    let key = match (minus.is_empty(), total) {
        (true, _) => "step-amount",
        (false, 0) => "step-amount-same",
        (false, _) => "step-amount-more",
    };
    let message = Message::new(key).with("total", Arg::Number(total.into()));
    let message = message.with("cells", plus).with("count", plus.len());
    message.with("others", minus).with("many", minus.len())
}

/// "The digits in row 1 add up to 45, and the whole cages there to 38", with no full stop.
pub fn totals(sum: &Sum) -> Message {
    let key = match sum.cells().map(CellSet::is_empty) {
        _ if sum.minus.is_empty() => "step-totals-alone",
        [_, true] => "step-totals-inside",
        [true, _] => "step-totals-covering",
        _ => "step-totals-mixed",
    };
    let [total, caged] = sum.totals().map(|total| Arg::Number(total.into()));
    let firsts: CellSet = sum.minus.iter().filter_map(|cage| cage.cells().first()).collect();
    let message = Message::new(key).with("houses", within_all(sum.plus.iter().copied()));
    message
        .with("total", total)
        .with("caged", caged)
        .with("cages", firsts)
        .with("count", firsts.len())
}

/// "the cage of 15 at r1c1", or "the sum in row 1 (r1c1 and r1c2 add up to 9)".
pub fn name(sum: &Sum) -> Message {
    let [total, caged] = sum.totals();
    match sum.cage() {
        Some(cage) => naming("step-the-cage", cage),
        None => Message::new("step-the-sum")
            .with("houses", within_all(sum.plus.iter().copied()))
            .with("amount", amount(sum.cells(), total - caged)),
    }
}

/// "1+2+5 or 1+3+4"
pub fn listed(sets: impl IntoIterator<Item = DigitSet>) -> Arg {
    let text = |set: DigitSet| set.iter().map(|d| d.to_string()).collect::<Vec<_>>().join("+");
    let mut texts: Vec<String> = sets.into_iter().map(text).collect();
    texts.sort_unstable();
    Arg::any(texts)
}
