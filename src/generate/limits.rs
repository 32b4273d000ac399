//! The wishes that random puzzles do not meet, so that they can be refused before any search.
//!
//! The figures come from counting: the givens of 10,000 minimal puzzles of each symmetry, and
//! the ratings of 2,500.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::board::{CellSet, Rules};
use crate::logic::{Difficulty, Rating};
use crate::wording::Message;

/// The ratings that turn up, in tenths. No technique is rated in the gaps below 4, and those
/// in the gaps above are next to never the hardest that a puzzle needs.
const RATINGS: [RangeInclusive<u8>; 16] = [
    12..=12,
    15..=15,
    17..=17,
    20..=20,
    23..=23,
    25..=26,
    28..=28,
    30..=30,
    32..=32,
    34..=34,
    36..=36,
    38..=38,
    40..=46,
    54..=57,
    61..=62,
    66..=90,
];

/// The fewest givens that turn up within a few seconds.
fn fewest_givens(symmetry: Symmetry) -> usize {
    match symmetry {
        Symmetry::None => 20,
        Symmetry::QuarterTurn | Symmetry::Full => 24,
        _ => 22,
    }
}

/// With more givens than this, too few cells are left for the class's patterns to be needed.
fn most_givens(class: Difficulty) -> usize {
    match class {
        Difficulty::Easy => 80,
        Difficulty::Medium | Difficulty::Hard | Difficulty::Expert => 60,
        Difficulty::Diabolical => 50,
    }
}

/// Why no puzzle rated within `ratings` will be found, if that is known.
pub(super) fn against_ratings(ratings: &RangeInclusive<Rating>) -> Option<Message> {
    let (low, high) = (*ratings.start(), *ratings.end());
    let known = || RATINGS.into_iter().flatten().map(Rating::from_tenths);
    if known().any(|rating| ratings.contains(&rating)) {
        return None;
    }
    let nearest = known().min_by_key(|rating| rating.tenths().abs_diff(low.tenths()))?;
    let message = Message::new("design-no-such-rating").with("nearest", nearest.to_string());
    Some(message.with("ratings", span(low, high)))
}

/// Why no puzzle of at least this `class` will have `count` givens, if that is known.
pub(super) fn against_count(
    count: &RangeInclusive<usize>,
    symmetry: Symmetry,
    class: Difficulty,
) -> Option<Message> {
    let (fewest, most) = (fewest_givens(symmetry), most_givens(class));
    let message = if *count.end() < fewest {
        Message::new("design-too-few-givens").with("fewest", fewest)
    } else if *count.start() > most {
        return Some(too_many(most, class));
    } else if !can_add_up(
        &symmetry.orbits(&Rules::CLASSIC),
        *count.start()..=most.min(*count.end()),
    ) {
        Message::new("design-uneven-givens").with("givens", span(count.start(), count.end()))
    } else {
        return None;
    };
    Some(message.with("symmetry", symmetry.name()))
}

/// Like [`against_count`], for a puzzle of another kind, which needs the `fewest` givens at least.
pub(super) fn against_count_under(
    rules: &Rules,
    fewest: usize,
    count: &RangeInclusive<usize>,
    symmetry: Symmetry,
    class: Difficulty,
) -> Option<Message> {
    let most = most_givens(class) * rules.cells().len() / CellSet::ALL.len();
    if *count.start() > most {
        return Some(too_many(most, class));
    }
    let possible = fewest.max(*count.start())..=most.min(*count.end());
    let message = Message::new("kinds-no-such-count").with("symmetry", symmetry.name());
    (!can_add_up(&symmetry.orbits(rules), possible)).then(|| {
        message.with("givens", span(count.start(), count.end())).with("size", rules.size())
    })
}

fn too_many(most: usize, class: Difficulty) -> Message {
    Message::new("design-too-many-givens").with("most", most).with("class", class.id())
}

/// Whether some of the `orbits` have `count` cells between them.
fn can_add_up(orbits: &[CellSet], mut count: RangeInclusive<usize>) -> bool {
    // Bit n is set if some of the orbits so far have n cells.
    let sums = orbits.iter().fold(1_u128, |sums, orbit| sums | sums << orbit.len());
    count.any(|wanted| sums >> wanted & 1 == 1)
}

fn span<T: PartialEq + ToString>(low: T, high: T) -> String {
    if low == high { low.to_string() } else { format!("{}-{}", low.to_string(), high.to_string()) }
}
