//! Techniques for a puzzle that is known to have one solution.
//!
//! Some patterns of cells could swap their digits and give a second solution. So one of the
//! other candidates of those cells, its guardians, must be true. `patterns` finds such cells,
//! and `uses` draws conclusions from the guardians, whatever the pattern's shape.

mod patterns;
mod uses;

pub use patterns::rectangles;

use super::{Flow, Found, GO_ON, Study};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Position};
use crate::logic::argument::Argument;
use crate::logic::catalogue::Form;
use crate::logic::proof::unit::open;
use crate::logic::{Rating, Step, Technique};
use crate::wording::Message;

/// Cells that cannot all keep to their pairs of digits.
pub struct Deadly {
    pairs: Vec<(Cell, DigitSet)>,
    cells: CellSet,
    /// The cells that have guardians.
    roof: CellSet,
    /// The digits of the guardians.
    extras: DigitSet,
    /// The key of the sentence that says why.
    key: &'static str,
}

impl Deadly {
    fn new(position: &Position, pairs: Vec<(Cell, DigitSet)>, key: &'static str) -> Self {
        let (mut cells, mut roof, mut extras) = (CellSet::EMPTY, CellSet::EMPTY, DigitSet::EMPTY);
        for &(cell, pair) in &pairs {
            cells.insert(cell);
            if !position.candidates(cell).is_subset(pair) {
                roof.insert(cell);
                extras |= position.candidates(cell) - pair;
            }
        }
        Self { pairs, cells, roof, extras, key }
    }

    /// Whether two digits could swap among the cells under all the rules. A diagonal, a window,
    /// a region or a cage that holds just one of the cells would notice.
    fn can_swap(&self, position: &Position) -> bool {
        let mut houses = self.cells.iter().flat_map(|cell| position.common_houses(cell.into()));
        houses.all(|house| (house.cells() & self.cells).len() == 2)
    }

    fn pair(&self, cell: Cell) -> DigitSet {
        self.pairs.iter().find(|pair| pair.0 == cell).map_or(DigitSet::EMPTY, |pair| pair.1)
    }

    fn guardians(&self, position: &Position) -> Vec<Candidate> {
        self.roof.iter().flat_map(|cell| open(position, cell.into(), !self.pair(cell))).collect()
    }

    /// Whether no cell has lost a digit of its pair.
    fn is_whole(&self, position: &Position) -> bool {
        self.pairs.iter().all(|&(cell, pair)| pair.is_subset(position.candidates(cell)))
    }

    fn message(&self) -> Message {
        Message::new(self.key).with("cells", self.cells).with("digits", self.pairs[0].1)
    }
}

/// Rectangles of the type that `technique` names. Their corners may have lost a digit.
pub fn rectangle(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let position = study.position;
    for pattern in study.rectangles() {
        let in_line = position.common_houses(pattern.roof).next().is_some();
        let mut offer = |argument: Argument, extra: u8| {
            let rating = Technique::UniqueRectangle1.rating().plus(extra);
            let step = Step::argued(position, technique, argument);
            found(step.rated(rating.max(technique.rating())))
        };
        match technique {
            Technique::UniqueRectangle1 => uses::one_cell(study, pattern, &mut offer),
            Technique::UniqueRectangle2 if in_line => uses::one_digit(study, pattern, &mut offer),
            Technique::UniqueRectangle3 => uses::subset(study, pattern, &mut offer),
            Technique::UniqueRectangle4 => uses::locked_digit(study, pattern, &mut offer),
            Technique::UniqueRectangle5 if !in_line => uses::one_digit(study, pattern, &mut offer),
            Technique::UniqueRectangle6 => uses::diagonal(study, pattern, &mut offer),
            Technique::HiddenRectangle => uses::hidden(study, pattern, &mut offer),
            _ => GO_ON,
        }?;
    }
    GO_ON
}

/// Offers the steps of types 1 to 4 from all the patterns, easiest first. `rate` gives a
/// pattern's technique and rating.
fn easiest_first<'a>(
    study: &Study<'_>,
    patterns: impl Iterator<Item = &'a Deadly>,
    rate: impl Fn(&Deadly) -> (Technique, Rating),
    found: Found<'_>,
) -> Flow {
    let mut steps = Vec::new();
    for pattern in patterns {
        let (technique, rating) = rate(pattern);
        for use_of in [uses::one_cell, uses::one_digit, uses::locked_digit, uses::subset] {
            use_of(study, pattern, &mut |argument, extra| {
                steps.push(
                    Step::argued(study.position, technique, argument).rated(rating.plus(extra)),
                );
                GO_ON
            })?;
        }
    }
    steps.sort_by_key(Step::rating);
    steps.into_iter().try_for_each(found)
}

/// The rectangles that Sudoku Explainer sees, for rating: types 1 to 4, with no digit lost.
pub fn whole_rectangles(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let whole = study.rectangles().iter().filter(|pattern| pattern.is_whole(study.position));
    easiest_first(study, whole, |_| (technique, technique.rating()), found)
}

/// Like a rectangle, with six cells or more.
pub fn unique_loop(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    let rate = |pattern: &Deadly| match pattern.pairs.len() {
        6 => (technique, technique.rating()),
        8 => (technique, technique.rating_as(Form::EightCells)),
        _ => (technique, technique.rating_as(Form::AnySize)),
    };
    easiest_first(study, patterns::loops(study).iter(), rate, found)
}

/// A rectangle of which the solver has already filled some corners.
pub fn avoidable_rectangle(study: &Study<'_>, technique: Technique, found: Found<'_>) -> Flow {
    for pattern in patterns::avoidable(study.position) {
        let mut offer = |argument, _| found(Step::argued(study.position, technique, argument));
        uses::one_cell(study, &pattern, &mut offer)?;
        uses::one_digit(study, &pattern, &mut offer)?;
    }
    GO_ON
}

/// The bivalue universal grave: the pattern is all the empty cells.
pub fn bug(study: &Study<'_>, _: Technique, found: Found<'_>) -> Flow {
    let rate = |pattern: &Deadly| {
        let is_one = pattern.roof.single().is_some();
        let technique = if is_one { Technique::BugPlusOne } else { Technique::BugPlusMany };
        (technique, technique.rating())
    };
    easiest_first(study, patterns::graves(study).iter(), rate, found)
}

#[cfg(test)]
mod tests {
    use crate::board::Rules;
    use crate::logic::Objection;
    use crate::logic::Technique;
    use crate::logic::find::sketch::{find, finds, killer, sketch};

    /// A diagonal holds r1c1, a window holds r4c2, and the second cage holds r4c1.
    #[test]
    fn a_rectangle_must_swap_in_every_house_and_cage() {
        let words = "r1c1=12 r1c2=12 r4c1=12 r4c2=123";
        let step =
            find(&sketch(&Rules::CLASSIC, words), Technique::UniqueRectangle1, "r4c2-1").unwrap();
        assert!(finds(&killer("3:r1c1,r1c2"), words, Technique::UniqueRectangle1, "r4c2-1"));
        let windoku = Rules::CLASSIC.with_windows().unwrap();
        for rules in [Rules::CLASSIC.with_diagonals(), windoku, killer("9:r4c1,r5c1")] {
            assert!(!finds(&rules, words, Technique::UniqueRectangle1, "r4c2-1"));
            assert_eq!(step.verify(&sketch(&rules, words), true), Err(Objection::DoesNotFollow(0)));
        }
    }
}
