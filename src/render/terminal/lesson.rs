//! The lessons of `explain`.

use super::screen::{ACCENT, FAINT, Look, PLAIN, STRONG, Screen};
use super::{board, steps};
use crate::generate::{has_practice, practice_question};
use crate::logic::{Lesson, Step, Technique};
use crate::wording::Message;

/// The techniques by family, each under the name that the options take.
pub(crate) fn techniques(techniques: &[Technique], look: Look) -> String {
    let mut screen = Screen::new(look);
    let width = techniques.iter().map(|technique| technique.id().len()).max().unwrap_or(0);
    let mut techniques = techniques.to_vec();
    techniques.sort_by_key(|technique| technique.family() as usize);
    for family in techniques.chunk_by(|a, b| a.family() == b.family()) {
        screen.gap();
        screen.put(STRONG, &screen.words(&family[0].family().message()));
        screen.put(FAINT, &format!("  {}", family[0].family().id()));
        screen.end_line();
        for &technique in family {
            let lead = format!("  {:width$}  ", technique.id());
            screen.item(ACCENT, &lead, PLAIN, &screen.words(&title(technique)));
        }
    }
    screen.gap();
    screen.say(FAINT, &Message::new("report-lessons").with("technique", techniques[0].id()));
    screen.into_text()
}

pub(crate) fn lesson(lesson: &Lesson, look: Look) -> String {
    let mut screen = Screen::new(look);
    screen.say(STRONG, &title(lesson.technique));
    for paragraph in lesson.paragraphs(look.lang) {
        screen.gap();
        screen.item(PLAIN, "", PLAIN, &paragraph);
    }
    let example = steps::board_of(&lesson.example).titled(Message::new("report-title-example"));
    board::draw(&mut screen, &[example]);
    screen.say(PLAIN, &lesson.example.message());
    steps::details(&mut screen, "", &lesson.example);
    if has_practice(lesson.technique) {
        let advice = Message::new("lesson-practice-advice-start");
        screen.gap();
        screen.say(FAINT, &advice.with("technique", lesson.technique.id()));
    }
    screen.into_text()
}

/// Exercise `number`, whose answer is `step`.
pub(crate) fn exercise(step: &Step, number: u32, with_answer: bool, look: Look) -> String {
    let mut screen = Screen::new(look);
    let title = Message::new("lesson-practice-title").with("number", number);
    let board = if with_answer { steps::board_of(step) } else { steps::board_before(step) };
    board::draw(&mut screen, &[board.titled(title.with("technique", step.technique().message()))]);
    let advice = if with_answer {
        screen.say(PLAIN, &step.message());
        steps::details(&mut screen, "", step);
        screen.say(PLAIN, &Message::new("lesson-practice-others"));
        Message::new("lesson-practice-advice-next")
            .with("technique", step.technique().id())
            .with("number", number.saturating_add(1).to_string())
    } else {
        screen.say(STRONG, &practice_question(step));
        Message::new("lesson-practice-advice-answer")
    };
    screen.gap();
    screen.say(FAINT, &advice);
    screen.into_text()
}

fn title(technique: Technique) -> Message {
    match technique {
        Technique::Guess => technique.message(),
        _ => steps::rated(technique, technique.rating()),
    }
}
