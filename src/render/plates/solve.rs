//! The plates of a solve: the solution, the overview, and the series of steps.

use std::cmp::Reverse;
use std::iter::{once, once_with};

use super::step::guessed_cells;
use super::{Author, Plates, Telling};
use crate::Shown;
use crate::board::{Grid, Position};
use crate::logic::{self, Family, Path, Step, Technique};
use crate::render::caption::Block;
use crate::render::marks::{Markup, Reasoning};
use crate::render::picture::Plate;
use crate::report::Solve;
use crate::search::Outcome;
use crate::wording::Message;

const KEY_STEPS_BESIDE_AN_OVERVIEW: usize = 3;
const KEY_STEPS_IN_A_BOOKLET: usize = 8;

impl<'a> Author<'a> {
    /// As much of a solve as was asked for, in one picture.
    pub(super) fn solve(&self, solve: &Solve) -> Plate {
        match (&solve.path, solve.shown) {
            (Some(path), Shown::Step(index)) if index < path.steps().len() => {
                self.step(path.steps(), index, Telling::Pictures)
            }
            (Some(path), Shown::Steps) if solve.outcome.unique().is_some() => self.overview(path),
            _ => self.outcome(solve, Vec::new()),
        }
    }

    pub(super) fn solve_series(&self, solve: &'a Solve, telling: Telling) -> Plates<'a> {
        let author = *self;
        let ending = move || {
            let key =
                if solve.outcome.unique().is_some() { "render-solution" } else { "render-puzzle" };
            author.outcome(solve, vec![Block::title(author.phrase(key))])
        };
        let Some(path) = solve.path.as_ref().filter(|path| !path.steps().is_empty()) else {
            return Box::new(once(ending()));
        };
        let steps = path.steps();
        let step = move |index| author.step(steps, index, telling);
        let indices = match (solve.shown, telling) {
            (Shown::Step(index), _) if index < steps.len() => return Box::new(once(step(index))),
            (Shown::Digits | Shown::Solution, Telling::Booklet) => {
                key_steps(path, KEY_STEPS_IN_A_BOOKLET)
            }
            _ => (0..steps.len()).collect(),
        };
        // A puzzle with several solutions says so before any step is read.
        let opening = move || match solve.outcome {
            Outcome::Unique(_) => author.puzzle(author.difficulty()),
            _ => ending(),
        };
        let has_ending = telling != Telling::Words && solve.outcome.unique().is_some();
        let steps = indices.into_iter().map(step);
        match telling {
            Telling::Pictures => Box::new(steps),
            _ => Box::new(
                once_with(opening).chain(steps).chain(once_with(ending).take(has_ending.into())),
            ),
        }
    }

    /// The solution; or what is wrong with the puzzle.
    fn outcome(&self, solve: &Solve, mut caption: Vec<Block>) -> Plate {
        let mut markup = self.page();
        if let Outcome::Unique(solution) = &solve.outcome {
            self.fill_in(&mut markup, solution, solve.path.as_ref().map_or(&[], Path::steps));
        } else {
            markup.flaws(solve, &self.report.sheet);
            caption.extend(self.paragraph(&solve.sentences()));
        }
        self.plate(markup, caption)
    }

    /// Writes the solution round what is on the page, and corrects the entries that differ.
    fn fill_in(&self, markup: &mut Markup, solution: &Grid, steps: &[Step]) {
        let sheet = &self.report.sheet;
        let (guessed, start) = (guessed_cells(steps), Position::under(&sheet.rules, &sheet.givens));
        markup.veil(self.noted_cells());
        for (cell, digit) in solution.only(start.empty_cells()).digits() {
            match sheet.entries.get(cell) {
                // A doubtful entry is neither right nor wrong, so its cell is simply answered.
                Some(_) if sheet.uncertain().contains(cell) => markup.belongs(cell, digit),
                Some(entry) if entry == digit => {}
                Some(_) => {
                    if sheet.is_sure() {
                        markup.mistake(cell, false);
                    }
                    markup.belongs(cell, digit);
                }
                None if self.candidates && !guessed.contains(cell) => {
                    let all = start.candidates(cell);
                    markup.candidates(cell, all, all.without(digit));
                    markup.winner(cell, digit);
                }
                None => markup.found(cell, digit, guessed.contains(cell)),
            }
        }
    }

    /// The solution with each digit's step and kind of reasoning, and the key steps in words.
    fn overview(&self, path: &Path) -> Plate {
        let (sheet, steps) = (&self.report.sheet, path.steps());
        let mut markup = self.blank();
        markup.number_the_lines();
        markup.veil(sheet.entries.filled() | self.noted_cells());
        sheet.givens.digits().for_each(|(cell, digit)| markup.given(cell, digit));
        // A digit takes the hardest of the steps since the digit before it.
        let mut hardest = Reasoning::OnlyPlace;
        for (index, step) in steps.iter().enumerate() {
            hardest = hardest.max(reasoning(step.technique()));
            for &placed in step.placements() {
                markup.ordered(placed, index + 1, hardest);
            }
            if !step.placements().is_empty() {
                hardest = Reasoning::OnlyPlace;
            }
        }

        let title = self.say(&Message::new("render-solved-in").with("count", steps.len()));
        let heading = Block::Heading { number: None, title, aside: self.difficulty() };
        let words =
            |index: usize| self.step_caption(&steps[index], index + 1, None, Telling::Animation);
        let keys = key_steps(path, KEY_STEPS_BESIDE_AN_OVERVIEW);
        let lead =
            if path.key_steps(1).is_empty() { "render-singles-only" } else { "render-key-steps" };
        let title = (!keys.is_empty()).then(|| Block::Note(self.phrase(lead)));
        let sidebar = title.into_iter().chain(keys.into_iter().flat_map(words)).collect();
        Plate { sidebar, ..self.plate(markup, vec![heading]) }
    }

    /// As `grade` gives it.
    fn difficulty(&self) -> Option<String> {
        let rating = logic::rate_under(&self.report.sheet.rules, &self.report.sheet.givens)?;
        let message = Message::new("render-difficulty").with("rating", rating.to_string());
        Some(self.say(&message.with("class", rating.difficulty().message())))
    }
}

/// The steps that make the puzzle hard; or, if singles are all it takes, the hardest of those.
fn key_steps(path: &Path, count: usize) -> Vec<usize> {
    let mut keys = path.key_steps(count);
    if keys.is_empty() {
        keys = (0..path.steps().len()).collect();
        // Of two singles of one kind, the one that takes more digits to see is the harder.
        let hardness = |step: &Step| (step.rating(), step.marks().blockers.len());
        keys.sort_by_cached_key(|&index| Reverse(hardness(&path.steps()[index])));
        keys.truncate(count.div_ceil(2));
        keys.sort_unstable();
    }
    keys
}

fn reasoning(technique: Technique) -> Reasoning {
    match technique.family() {
        Family::Singles if technique == Technique::NakedSingle => Reasoning::OnlyDigit,
        Family::Singles => Reasoning::OnlyPlace,
        Family::Intersections => Reasoning::Intersection,
        Family::Subsets => Reasoning::Subset,
        Family::Cages | Family::RuleOf45 => Reasoning::Sums,
        Family::Guess => Reasoning::Guess,
        _ => Reasoning::Advanced,
    }
}
