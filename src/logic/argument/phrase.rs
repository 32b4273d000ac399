//! The parts of sentences whose form depends on a value: articles, prepositions, lists.

use crate::board::{Candidate, CellSet, Clash, Digit, DigitSet, House, Shape};
use crate::logic::proof::unit::Unit;
use crate::wording::{Arg, Message, naming};

/// One line of a step's reasoning.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    /// How far to indent it: the number of suppositions that it lies within.
    pub depth: usize,
    pub message: Message,
}

/// A digit as the subject or object of a verb: "8", and in Italian "l'8".
pub(in crate::logic) fn the(digit: Digit) -> Message {
    Message::new("step-the-digit").with("digit", digit)
}

/// "in row 3"
pub(crate) fn within(house: House) -> Message {
    within_all([house])
}

/// "in rows 3 and 5", or "in row 3 and in box 5".
pub(crate) fn within_all(houses: impl IntoIterator<Item = House>) -> Message {
    let houses: Vec<House> = houses.into_iter().collect();
    let is_alike = |a: &House, b: &House| a.shape() == b.shape() && !a.is_cage();
    let phrase = |alike: &[House]| {
        let key = match alike[0].shape() {
            Shape::Block => "step-in-boxes",
            Shape::Region => "step-in-regions",
            Shape::Row => "step-in-rows",
            Shape::Column => "step-in-columns",
            Shape::Window => "step-in-windows",
            Shape::Diagonal if alike.len() > 1 => "step-on-both-diagonals",
            Shape::Diagonal => "step-on-diagonal",
            Shape::Cage => "step-in-cage",
        };
        let numbers = Arg::all(alike.iter().map(|house| house.number()));
        naming(key, alike[0]).with("count", alike.len()).with("numbers", numbers)
    };
    let mut phrases: Vec<Message> = houses.chunk_by(is_alike).map(phrase).collect();
    match phrases.len() {
        1 => phrases.swap_remove(0),
        _ => Message::new("step-in-several").with("places", Arg::all(phrases)),
    }
}

/// "r1c2 is 5", with the cell and the digit as arguments of `key`.
pub(in crate::logic) fn about(key: &'static str, candidate: Candidate) -> Message {
    Message::new(key).with("cell", candidate.cell).with("digit", candidate.digit)
}

/// "3 and 4 from r1c2 and r1c3; 5 from r1c2"
pub(in crate::logic) fn removals(eliminations: &[Candidate]) -> Arg {
    let mut cells_of = [CellSet::EMPTY; 9];
    eliminations.iter().for_each(|gone| cells_of[gone.digit.index()].insert(gone.cell));
    let mut left: DigitSet = eliminations.iter().map(|gone| gone.digit).collect();
    let parts = std::iter::from_fn(|| {
        let cells = cells_of[left.first()?.index()];
        let digits: DigitSet = left.iter().filter(|d| cells_of[d.index()] == cells).collect();
        left -= digits;
        Some(Message::new("step-removal").with("digits", digits).with("cells", cells))
    });
    clauses(parts)
}

/// Clauses that may hold lists of their own, so that they are joined by semicolons.
pub(in crate::logic) fn clauses(parts: impl Iterator<Item = Message>) -> Arg {
    let join = |first, next| Message::new("step-clauses").with("first", first).with("next", next);
    parts.reduce(join).map_or(Arg::All(Vec::new()), Arg::from)
}

/// "r1c2 has no digit left"
pub(crate) fn contradiction(unit: Unit) -> Message {
    match unit {
        Unit::Cell(cell) => Message::new("step-no-digit").with("cell", cell),
        Unit::Digit(house, digit) => {
            Message::new("step-no-place").with("digit", the(digit)).with("house", within(house))
        }
        Unit::Cage(cage) => naming("step-no-sum", cage),
    }
}

/// A sentence for each of the first few clashes, and one that counts the rest.
pub(crate) fn tell_clashes(clashes: &[Clash]) -> Vec<Message> {
    /// A grid of random digits has dozens, and a few make the point.
    const MOST_TOLD: usize = 5;
    let (told, rest) = clashes.split_at(clashes.len().min(MOST_TOLD));
    let tell = |clash: &Clash| {
        Message::new("step-clash")
            .with("digit", clash.digit)
            .with("house", within(clash.house))
            .with("cells", CellSet::from_iter(clash.cells))
    };
    let more = || Message::new("step-more-clashes").with("count", rest.len());
    told.iter().map(tell).chain((!rest.is_empty()).then(more)).collect()
}
