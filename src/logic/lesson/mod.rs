//! A short lesson on each technique, with a worked example.

#[cfg(test)]
mod page;

use super::{Ladder, Step, Technique};
use crate::Lang;
use crate::board::{Candidate, Digit, Position};
use crate::wording::Message;

/// For each technique, a puzzle in which it is the way forward once the basics stall. They
/// are random minimal puzzles, picked for a small and typical example. A few patterns hardly
/// arise that way, and start after a player's right moves: `r7c7=4` written, or `r1c2-3` erased.
const PUZZLES: &str = include_str!("puzzles.txt");

/// What a reader is taken to know, and what leads up to each example.
const BASICS: [Technique; 7] = [
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::XWing,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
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
    let mut position = start(technique)?;
    let singles = Technique::all().filter(|other| other.is_single());
    let ladder = Ladder::default().only(singles.chain(BASICS).chain([technique]));
    if technique == Technique::Guess {
        let path = ladder.solve(position.grid())?;
        return path.steps().iter().find(|step| step.guess().is_some()).cloned();
    }
    let mut steps = std::iter::from_fn(|| {
        ladder.next_step(&position).inspect(|step| step.apply(&mut position))
    });
    steps.find(|step| step.technique() == technique)
}

fn start(technique: Technique) -> Option<Position> {
    let mut rows = PUZZLES.lines().map(str::split_whitespace);
    let mut row = rows.find_map(|mut row| (row.next()? == technique.id()).then_some(row))?;
    let mut position = Position::new(&row.next()?.parse().ok()?);
    for played in row {
        let (cell, digit) = played.split_once(['=', '-'])?;
        let candidate = Candidate::new(cell.parse().ok()?, Digit::new(digit.parse().ok()?)?);
        if played.contains('=') { position.place(candidate) } else { position.eliminate(candidate) }
    }
    Some(position)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_lesson_in_every_language() {
        for technique in Technique::all() {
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
