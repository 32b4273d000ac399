//! The signs that need explaining, each with a sample drawn by the code that draws the real one.

use super::{CLEAN_DIGIT_HEIGHT, Markup, Reasoning};
use crate::Lang;
use crate::board::{Candidate, Cell, Digit, DigitSet, Rules};
use crate::logic::{Step, Unit};
use crate::render::caption::{Block, Key};
use crate::render::scene::{Face, Ink, Paint, Scene, Shape, centre};
use crate::vision::Point;
use crate::wording::Message;

/// A kind of mark. A legend lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Order,
    Reasoning(Reasoning),
    Guessed,
    Supposed,
    Blocker,
    Blocked,
    Cause,
    Set(usize),
    False,
    True,
    Link { weak: bool },
    DeadEnd,
    Eliminated,
    Placed,
    Elsewhere,
    Winner,
    Pair,
    Read { is_given: bool },
    Entry,
    Mistake { follows: bool },
    Clash,
    BrokenCage,
    Suspect,
    LostNote,
    Belongs,
    Either,
    Doubt,
    Corrected,
}

impl Sign {
    /// The ink and the outline of this sign. Those that are alike in shape differ in
    /// outline, for readers who cannot tell the colours apart.
    pub(super) fn pen(self, width: f32) -> (Ink, Paint) {
        let outlines = [
            Paint::line(width),
            Paint::dashed(width),
            Paint::dotted(1.5 * width),
            Paint::line(2.0 * width),
        ];
        match self {
            Self::Set(index) => (Ink::of_set(index), outlines[index % outlines.len()]),
            Self::False => (Ink::Note, outlines[2]),
            Self::Doubt => (Ink::Doubt, Paint::Line { width, dash: Some([0.11, 0.14]) }),
            Self::Corrected => (Ink::Doubt, outlines[0]),
            _ => (Ink::Cause, outlines[0]),
        }
    }

    fn meaning(self, step: Option<&Step>) -> Message {
        let name = match self {
            Self::Order => "order",
            Self::Reasoning(Reasoning::OnlyPlace) => "only-place",
            Self::Reasoning(Reasoning::OnlyDigit) => "only-digit",
            Self::Reasoning(Reasoning::Intersection) => "intersection",
            Self::Reasoning(Reasoning::Subset) => "subset",
            Self::Reasoning(Reasoning::Sums) => "sums",
            Self::Reasoning(Reasoning::Advanced) => "advanced",
            Self::Reasoning(Reasoning::Guess) | Self::Guessed => "guessed",
            Self::Supposed => "supposed",
            Self::Blocker => "blocker",
            Self::Blocked => "blocked",
            Self::Cause => "cause",
            Self::Set(index) => {
                let family = step.map_or("", |step| step.technique().family().id());
                return Message::new("render-key-set")
                    .with("number", index + 1)
                    .with("family", family);
            }
            Self::False => "false",
            Self::True => "true",
            Self::Link { weak: false } => "strong",
            Self::Link { weak: true } => "weak",
            Self::DeadEnd => "dead-end",
            Self::Eliminated => "eliminated",
            Self::Placed => "placed",
            Self::Elsewhere => "elsewhere",
            Self::Winner => "winner",
            Self::Pair => "pair",
            Self::Read { is_given: true } => "read-given",
            Self::Read { is_given: false } => "read-entry",
            Self::Entry => "entry",
            Self::Mistake { follows: false } => "mistake",
            Self::Mistake { follows: true } => "follows",
            Self::Clash => "clash",
            Self::BrokenCage => "broken-cage",
            Self::Suspect => "suspect",
            Self::LostNote => "lost-note",
            Self::Belongs => "belongs",
            Self::Either => "either",
            Self::Doubt => "doubt",
            Self::Corrected => "corrected",
        };
        Message::new(format!("render-key-{name}"))
    }

    /// The sign as it would stand in r1c1, with `digit` if it has one.
    fn sample(self, digit: Digit) -> Scene {
        const LARGE: f32 = 0.3;
        let cell = Cell::at(0, 0);
        let middle = centre(cell);
        let mut markup =
            Markup { on_photo: false, ..Markup::over_print(&Rules::CLASSIC, CLEAN_DIGIT_HEIGHT) };
        if matches!(self, Self::Order | Self::Reasoning(Reasoning::OnlyPlace)) {
            markup.scene.add(Shape::around(cell, 0.05), Paint::line(0.03), Ink::Rule);
        }
        match self {
            Self::Order => markup.ordered(Candidate::new(cell, digit), 12, Reasoning::OnlyPlace),
            // The commonest kind has no sign, and an empty sample would look like a fault.
            Self::Reasoning(Reasoning::OnlyPlace) => markup.found(cell, digit, false),
            Self::Reasoning(how) => markup.reasoning(cell, how, middle, 0.2),
            Self::Guessed | Self::Supposed => markup.guessed(cell, digit),
            Self::Blocker => {
                markup.blocker(cell);
                markup.given(cell, digit);
            }
            Self::Blocked => markup.blocked(cell),
            Self::Cause
            | Self::Set(_)
            | Self::False
            | Self::True
            | Self::Eliminated
            | Self::Read { is_given: false } => {
                markup.token(middle, digit, LARGE, self);
            }
            Self::Link { weak } => {
                markup.arrow(&[Point::new(0.05, 0.5), Point::new(0.95, 0.5)], weak, 0.06, |_| true);
            }
            Self::DeadEnd => markup.dead_end(Unit::Cell(cell)),
            Self::Placed => markup.placed(cell, digit),
            Self::Winner | Self::Belongs => markup.solid_token(middle, digit, LARGE, Ink::Deduced),
            Self::Pair => {
                let pair: DigitSet = [0, 8].map(Digit::from_index).into_iter().collect();
                markup.candidates(cell, pair, pair);
            }
            Self::Read { is_given: true } => {
                markup.label(middle, &digit.to_string(), 0.5, Ink::Deduced)
            }
            Self::Entry => markup.entry(cell, digit),
            Self::Mistake { follows } => markup.mistake(cell, follows),
            Self::Clash => markup.clash(cell),
            Self::BrokenCage => markup.broken_cage(cell.into()),
            Self::Suspect => markup.suspect(cell.into()),
            Self::LostNote => {
                markup.notes(cell, "2468".parse().unwrap_or_default());
                markup.lost_note(cell);
            }
            Self::Either => markup.either(cell, [2, 6].map(Digit::from_index)),
            Self::Doubt | Self::Corrected => {
                markup.scene.add(Shape::around(cell, 0.12), Paint::Wash, Ink::House);
                markup.scene.add(Shape::around(cell, 0.12), self.pen(0.075).1, Ink::Doubt);
            }
            Self::Elsewhere => markup.scene.write(digit, middle, 0.45, Face::Regular, Ink::Note),
        }
        markup.scene
    }
}

impl Markup {
    /// Explains the signs used so far, if any need it. The samples show a digit of `step`.
    pub(in crate::render) fn legend(&self, step: Option<&Step>, lang: Lang) -> Option<Block> {
        let digit = step.and_then(|step| step.digits().first()).unwrap_or(Digit::from_index(4));
        let key = |sign: &Sign| Key {
            sample: sign.sample(digit),
            meaning: sign.meaning(step).text(lang),
        };
        (!self.signs.is_empty()).then(|| Block::Legend(self.signs.iter().map(key).collect()))
    }
}
