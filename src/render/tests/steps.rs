//! Every step of many solves is drawn where it belongs, with its caption whole.

use std::io::Write;

use crate::board::{Candidate, Cell, Sheet};
use crate::logic::{self, Step, Technique};
use crate::render::backdrop::{Backdrop, Purpose};
use crate::render::drawing::Figure;
use crate::render::picture::Picture;
use crate::render::plates::{Author, Telling};
use crate::render::scene::{Ink, Item, Paint, Shape, centre};
use crate::render::{marks, raster};
use crate::report::Answer;
use crate::shared_data::shared;
use crate::vision::Point;
use crate::{Lang, Report, Request, Shown, Task};

/// Arto Inkala's puzzle of 2012, which takes forcing chains.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn every_step_of_a_hard_puzzle_draws() {
    assert!(draw_every_step(HARD, Lang::Italian) > 60);
}

#[test]
fn the_example_of_every_technique_is_drawn_where_it_belongs() {
    for technique in Technique::of_all_kinds() {
        let step = logic::lesson(technique).example;
        check_marks(&step, &marks::step(&step, false).items, technique.id());
    }
}

#[test]
fn every_step_of_a_sample_of_the_public_puzzles_draws() {
    for (file, one_in) in [("rated.tsv", 40), ("hardest.txt", 190)] {
        let Some(path) = shared(&format!("puzzles/{file}")) else { continue };
        let text = std::fs::read_to_string(path).unwrap();
        let puzzles = text.lines().filter(|line| !line.starts_with('#'));
        let puzzles = puzzles.filter_map(|line| line.get(..81)).step_by(one_in);
        let languages = Lang::ALL.into_iter().cycle();
        let steps: usize = puzzles.zip(languages).map(|(p, lang)| draw_every_step(p, lang)).sum();
        let _ = writeln!(std::io::stderr(), "drew {steps} steps of {file}");
        assert!(steps > 100, "{file}");
    }
}

/// Returns how many steps there were.
fn draw_every_step(puzzle: &str, lang: Lang) -> usize {
    let request = Request { lang, ..Request::new(Task::Solve(Shown::Steps)) };
    let report = Report::new(Sheet::new(puzzle.parse().unwrap()), &request).unwrap();
    let Answer::Solve(solve) = &report.answer else { panic!("{puzzle} was not solved") };
    let steps = solve.path.as_ref().unwrap().steps();
    // Small, which is quick to paint and leaves captions the least room.
    let backdrop = Backdrop::clean(&[9], Purpose::Document(24.0));
    let plates =
        Author::new(&report, false, &crate::render::Style::default()).plates(Telling::Pictures);
    for (index, (step, plate)) in steps.iter().zip(plates).enumerate() {
        let context = format!("step {} of {puzzle}", index + 1);
        for all_candidates in [false, true] {
            check_marks(step, &marks::step(step, all_candidates).items, &context);
        }
        let picture = plate.lay_out(&backdrop);
        check_caption(&picture, &step.text(lang), &context);
        if !step.technique().is_single() || index % 10 == 0 {
            assert_eq!(<[u32; 2]>::from(picture.paint(None).dimensions()), picture.size);
        }
    }
    steps.len()
}

fn cell_at(point: Point) -> Option<Cell> {
    Cell::new(point.y as usize, point.x as usize).filter(|_| point.x >= 0.0 && point.y >= 0.0)
}

fn check_marks(step: &Step, items: &[Item], context: &str) {
    let position = step.position();
    for item in items {
        match item.shape {
            Shape::Circle { at, radius } => {
                let offset = at - centre(cell_at(at).expect(context));
                let reach = offset.x.abs().max(offset.y.abs()) + radius;
                assert!(reach <= 0.5, "{item:?} leaves its cell in {context}");
            }
            Shape::Rect { at, width, height, .. } => {
                // A frame lies on the grid's own lines, and its tag astride them.
                let corners = [at.x, at.y, at.x + width, at.y + height];
                assert!(corners.iter().all(|at| (-0.2..9.2).contains(at)), "{item:?} in {context}");
            }
            Shape::Path { ref points, .. } => {
                for &point in points {
                    let cell = cell_at(point).unwrap_or_else(|| panic!("{item:?} in {context}"));
                    let on_a_digit =
                        position.grid().get(cell).is_some() && point.distance(centre(cell)) < 0.24;
                    assert!(!on_a_digit, "{item:?} crosses {cell} in {context}");
                }
            }
            Shape::Text { at, ref text, .. } => {
                let cell = cell_at(at).expect(context);
                // Text in the paper's colour is an arrow's number, or is checked below.
                let is_open = position.candidates(cell).to_string().contains(text.as_str());
                assert!(is_open || item.ink == Ink::Paper, "{item:?} in {context}");
            }
        }
    }
    for &gone in step.eliminations() {
        let is_overwritten = step.placements().iter().any(|placed| placed.cell == gone.cell);
        assert!(is_overwritten || is_struck(items, gone), "{gone} in {context}");
    }
    for placed in step.placements() {
        let shows_it = |item: &Item| {
            matches!(&item.shape, Shape::Text { at, text, .. }
                if *at == centre(placed.cell) && *text == placed.digit.to_string())
        };
        assert!(items.iter().any(shows_it), "{placed} in {context}");
    }
}

/// Whether the candidate is written on a dark disc in its own cell.
fn is_struck(items: &[Item], Candidate { cell, digit }: Candidate) -> bool {
    items.windows(2).any(|pair| match (&pair[0], &pair[1].shape) {
        (
            Item { shape: Shape::Circle { at, .. }, paint: Paint::Fill, ink: Ink::Effect },
            Shape::Text { at: written, text, .. },
        ) => at == written && cell_at(*at) == Some(cell) && *text == digit.to_string(),
        _ => false,
    })
}

fn check_caption(picture: &Picture, sentence: &str, context: &str) {
    let [width, height] = picture.size.map(|side| side as f32);
    let mut written = String::new();
    for mark in &picture.marks {
        let Figure::Text { text, face, .. } = &mark.figure else { continue };
        assert!(
            text.chars().all(|c| face.font().has(c)),
            "the font lacks part of {text:?} in {context}"
        );
        for bounds in raster::outlines(&mark.figure).iter().map(tiny_skia::Path::bounds) {
            let starts_inside = bounds.left() >= 0.0 && bounds.top() >= 0.0;
            let ends_inside = bounds.right() <= width && bounds.bottom() <= height;
            assert!(starts_inside && ends_inside, "{text:?} is clipped in {context}");
        }
        written += text;
    }
    let whole = written.replace(' ', "").contains(&sentence.replace([' ', '\n'], ""));
    assert!(whole, "the sentence is not whole in {context}");
}
