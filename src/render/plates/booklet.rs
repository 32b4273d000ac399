//! The leaves of a booklet. That of a solve stands alone: it explains its words and its
//! techniques, and tells every step, though only some have a picture.

use std::iter::once;
use std::ops::Range;

use super::{Author, Telling};
use crate::Shown;
use crate::board::Rules;
use crate::logic::{self, Step, Technique};
use crate::render::booklet::Leaf;
use crate::render::caption::Block;
use crate::render::marks;
use crate::report::Answer;
use crate::wording::Message;

type Leaves<'a> = Box<dyn Iterator<Item = Leaf> + 'a>;

impl<'a> Author<'a> {
    /// What stands at the foot of each page.
    pub(in crate::render) fn footer(&self) -> String {
        let key = match self.report.answer {
            Answer::Solve(_) => "render-footer-solve",
            Answer::Check(_) => "render-check",
            Answer::Hint(_) => "render-hint",
            _ => "render-title",
        };
        self.report.source.title.clone().unwrap_or_else(|| self.phrase(key))
    }

    pub(in crate::render) fn leaves(&self) -> Leaves<'a> {
        let (author, mut plates) = (*self, self.plates(Telling::Booklet));
        let first = plates.next().map(Leaf::Large);
        let steps = match &self.report.answer {
            Answer::Solve(solve) if !matches!(solve.shown, Shown::Step(_)) => {
                solve.path.as_ref().map_or(&[][..], |path| path.steps())
            }
            _ => &[],
        };
        if steps.is_empty() {
            return Box::new(first.into_iter().chain(plates.map(Leaf::Small)));
        }
        let mut told = 0;
        let rest = plates.map(Some).chain([None]).flat_map(move |plate| {
            let number = plate.as_ref().and_then(|plate| plate.step);
            let untold = told..number.map_or(steps.len(), |number| number - 1);
            told = number.unwrap_or(steps.len());
            let leaf = plate.map(if number.is_some() { Leaf::Small } else { Leaf::Large });
            author.in_words(steps, untold).into_iter().chain(leaf)
        });
        let preface = once(self.notation()).chain(self.techniques(steps));
        let heading = Leaf::Section(self.phrase("render-steps"));
        Box::new(first.into_iter().chain(preface).chain([heading]).chain(rest))
    }

    fn notation(&self) -> Leaf {
        let rules = &self.report.sheet.rules;
        let houses =
            if rules.is_jigsaw() { "render-notation-regions" } else { "render-notation-boxes" };
        let sentences = ["render-notation-cells", houses].map(Message::new);
        let mut words = vec![Block::title(self.phrase("render-notation"))];
        words.extend(self.paragraph(&rules_in_words(rules)));
        words.extend(self.paragraph(&sentences));
        words.push(Block::Text(self.phrase("render-notation-steps")));
        Leaf::Diagram { scene: marks::names_of_places(rules), side: rules.size() as f32, words }
    }

    /// Each technique that `steps` use, after the idea of its family.
    fn techniques(&self, steps: &[Step]) -> Vec<Leaf> {
        let mut used: Vec<Technique> = steps.iter().map(Step::technique).collect();
        used.sort_by_key(|&technique| (technique.rating(), technique));
        used.dedup();
        let explain = |(index, &technique): (usize, &Technique)| {
            let family = technique.family();
            let is_known = used[..index].iter().any(|earlier| earlier.family() == family);
            let paragraphs = logic::paragraphs_on(technique).map(|words| self.say(&words));
            let paragraphs = paragraphs.into_iter().skip(is_known.into()).map(Block::Text);
            let (title, aside) = (technique.message(), Some(self.say(&family.message())));
            let heading = Block::Heading { number: None, title: self.say(&title), aside };
            Leaf::Words(once(heading).chain(paragraphs).collect())
        };
        let heading = Leaf::Section(self.phrase("render-techniques"));
        once(heading).chain(used.iter().enumerate().map(explain)).collect()
    }

    /// Steps that get no picture: a run of singles as a list, and any other in full.
    fn in_words(&self, steps: &[Step], untold: Range<usize>) -> Vec<Leaf> {
        let is_single = |index: usize| steps[index].technique().is_single();
        let indices: Vec<usize> = untold.collect();
        let tell = |run: &[usize]| match *run {
            [first, .., last] => {
                let placed = steps[first..=last].iter().flat_map(Step::placements);
                let digits: Vec<String> = placed.map(ToString::to_string).collect();
                let title = Message::new("render-singles").with("first", first + 1);
                let title = self.say(&title.with("last", last + 1));
                vec![Block::title(title), Block::Text(digits.join(", "))]
            }
            _ => self.step_caption(&steps[run[0]], run[0] + 1, None, Telling::Booklet),
        };
        indices.chunk_by(|&a, &b| is_single(a) && is_single(b)).map(tell).map(Leaf::Words).collect()
    }
}

/// How a puzzle differs from the classic one, which the lessons speak of.
fn rules_in_words(rules: &Rules) -> Vec<Message> {
    let sentences = [
        (!rules.is_classic(), "kinds-legend"),
        (!rules.cages().is_empty(), "render-rules-cages"),
        (rules.is_jigsaw(), "render-rules-regions"),
        (rules.has_diagonals(), "render-rules-diagonals"),
        (rules.has_windows(), "render-rules-windows"),
        (rules.size() < 9, "render-rules-size"),
    ];
    let worded = |(_, key)| {
        let message = Message::new(key).with("kind", rules.title()).with("size", rules.size());
        message.with("total", rules.size() * (rules.size() + 1) / 2)
    };
    sentences.into_iter().filter(|&(applies, _)| applies).map(worded).collect()
}
