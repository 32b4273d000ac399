//! Andoku's `givens|regions|extra`.

use super::{Read, unknown_rule};
use crate::board::{Rules, Sheet, SizedGrid};

pub(super) fn read(text: &str) -> Read {
    // It may be one field of a table's row.
    let mut fields = text.split([',', ';', '"']).find(|part| part.contains('|'))?.split('|');
    let (givens, regions) = (fields.next()?, fields.next()?);
    let extra = fields.next().unwrap_or_default();
    // Classic lists put a solution or a position after the bar, and a name after that. A layout
    // that has lost a few cells must be an error, and not a name.
    let is_layout = 2 * regions.len() > givens.len()
        && !regions.contains(['0', '.'])
        && 4 * regions.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count()
            >= regions.len();
    let is_extra = matches!(extra.as_bytes(), [b'A'..=b'Z']);
    if !(is_layout || regions.is_empty() && is_extra) {
        return None;
    }
    let givens: SizedGrid = givens.parse().ok()?;
    let rules =
        if is_layout { Rules::of_regions(regions.chars()) } else { Rules::of_size(givens.size) };
    let rules = rules.and_then(|rules| match extra {
        "" => Ok(rules),
        "X" => Ok(rules.with_diagonals()),
        "H" => rules.with_windows(),
        "P" => Err(unknown_rule("percent")),
        "C" => Err(unknown_rule("colour")),
        other => Err(unknown_rule(other)),
    });
    Some(rules.and_then(|rules| Ok(Sheet::under(&rules, givens.under(&rules)?))))
}
