//! A short lesson on each technique, with a worked example.

#[cfg(test)]
mod page;

use super::{Ladder, Step, Technique};
use crate::Lang;
use crate::board::{Candidate, Cell, Digit, Position, Rules};
use crate::wording::Message;

/// For each technique, a puzzle in which it is the way forward once the basics stall. They
/// are random minimal puzzles, picked for a small and typical example. A few patterns hardly
/// arise that way, and start after a player's right moves: `r7c7=4` written, or `r1c2-3` erased.
/// A puzzle of another kind ends with its rules: see `rules`.
const PUZZLES: &str = include_str!("puzzles.txt");

/// What a reader is taken to know, and what leads up to each example.
const BASICS: [Technique; 12] = [
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::XWing,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
    Technique::CageRemainder,
    Technique::CageSets,
    Technique::CageDigit,
    Technique::Innie,
    Technique::Outie,
];

/// How a technique works, and one use of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson {
    /// The subject.
    pub technique: Technique,
    /// A step that the solver finds. Its [`Step::position`] is the board to show.
    pub example: Step,
}

/// The lesson on `technique`.
pub fn lesson(technique: Technique) -> Lesson {
    let example = example(technique).expect("a test finds the example of every technique");
    Lesson { technique, example }
}

impl Lesson {
    /// The technique's name.
    pub fn title(&self, lang: Lang) -> String {
        self.technique.name(lang)
    }

    /// The idea of the technique's family, and then the technique itself.
    pub fn paragraphs(&self, lang: Lang) -> Vec<String> {
        paragraphs_on(self.technique).map(|paragraph| paragraph.text(lang)).into()
    }
}

/// The words of a lesson, without the work of finding its example.
pub(crate) fn paragraphs_on(technique: Technique) -> [Message; 2] {
    [format!("lesson-family-{}", technique.family().id()), format!("lesson-{technique}")]
        .map(Message::new)
}

fn example(technique: Technique) -> Option<Step> {
    let position = start(technique)?;
    if technique == Technique::Guess {
        let path = Ladder::known(BASICS).solve(position.grid())?;
        return path.steps().iter().find(|step| step.guess().is_some()).cloned();
    }
    first_use(technique, position)
}

/// The first step of `technique` that a reader who knows the basics meets from `position` on.
pub(crate) fn first_use(technique: Technique, mut position: Position) -> Option<Step> {
    let ladder = Ladder::known(BASICS.into_iter().chain([technique]));
    let mut steps = std::iter::from_fn(|| {
        ladder.next_step(&position).inspect(|step| step.apply(&mut position))
    });
    steps.find(|step| step.technique() == technique)
}

fn start(technique: Technique) -> Option<Position> {
    let mut rows = PUZZLES.lines().map(str::split_whitespace);
    let mut row = rows.find_map(|mut row| (row.next()? == technique.id()).then_some(row))?;
    let givens = row.next()?.parse().ok()?;
    if let Some(rules) = row.clone().next().and_then(rules) {
        return Some(Position::under(&rules, &givens));
    }
    let mut position = Position::new(&givens);
    for played in row {
        let (cell, digit) = played.split_once(['=', '-'])?;
        let candidate = Candidate::new(cell.parse().ok()?, Digit::new(digit.parse().ok()?)?);
        if played.contains('=') { position.place(candidate) } else { position.eliminate(candidate) }
    }
    Some(position)
}

/// Reads `diagonals`, `windows`, `regions:LETTERS` or `cages:LETTERS:SUMS`. There is a letter for
/// each cell, and the sums are in the order in which the letters first appear.
fn rules(text: &str) -> Option<Rules> {
    match text.split(':').collect::<Vec<_>>()[..] {
        ["diagonals"] => Some(Rules::CLASSIC.with_diagonals()),
        ["windows"] => Rules::CLASSIC.with_windows().ok(),
        ["regions", letters] => Rules::of_regions(letters.chars()).ok(),
        ["cages", letters, sums] => {
            let cage = |(sum, letter): (&str, char)| {
                let cells = Cell::all().zip(letters.chars()).filter(|pair| pair.1 == letter);
                Some((sum.parse().ok()?, cells.map(|pair| pair.0).collect()))
            };
            let cages = sums.split(',').zip(('a'..='z').chain('A'..='Z')).map(cage);
            Rules::CLASSIC.with_cages(cages.collect::<Option<Vec<_>>>()?).ok()
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_lesson_in_every_language() {
        for technique in Technique::of_all_kinds() {
            let lesson = lesson(technique);
            assert_eq!(lesson.example.technique(), technique);
            let [english, italian] = Lang::ALL.map(|lang| {
                (lesson.paragraphs(lang), lesson.example.text(lang), lesson.example.lines(lang))
            });
            assert!(english.0 != italian.0 && english.1 != italian.1, "{technique}");
            assert_eq!(english.2.len(), italian.2.len(), "{technique}");
        }
    }
}
