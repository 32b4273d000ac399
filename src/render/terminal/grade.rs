//! How hard a puzzle is, and what it takes.

use super::screen::{PLAIN, STRONG, Screen};
use super::{board, reading};
use crate::board::Rules;
use crate::logic::{Grade, Technique};
use crate::report::Report;
use crate::wording::Message;

pub(super) fn show(screen: &mut Screen, report: &Report, grade: &Grade) {
    board::draw(screen, &[reading::puzzle(report)]);
    describe(screen, grade, &report.sheet.rules);
}

pub(super) fn describe(screen: &mut Screen, grade: &Grade, rules: &Rules) {
    let key = if grade.stopped { "report-grade-at-least" } else { "report-grade" };
    screen.say(STRONG, &rated(key, grade));
    let scale = if rules.is_classic() { "report-grade-scale" } else { "kinds-grade-scale" };
    screen.say(PLAIN, &Message::new(scale));
    if grade.stopped {
        screen.say(PLAIN, &Message::new("report-stopped"));
    }
    if !grade.techniques.is_empty() {
        screen.gap();
        screen.say(PLAIN, &Message::new("report-grade-techniques"));
    }
    for (technique, count) in &grade.techniques {
        screen.item(PLAIN, &format!("{count:>5} × "), PLAIN, &screen.words(&technique.message()));
    }
}

pub(super) fn advice(grade: &Grade) -> Option<Message> {
    let mut used = grade.techniques.iter().map(|&(technique, _)| technique);
    let hardest = used.rfind(|&technique| technique != Technique::Guess)?;
    Some(Message::new("report-try-explain").with("technique", hardest.id()))
}

pub(super) fn in_brief(grade: &Grade) -> Message {
    rated(if grade.stopped { "report-brief-at-least" } else { "report-brief-grade" }, grade)
}

fn rated(key: &'static str, grade: &Grade) -> Message {
    Message::new(key)
        .with("rating", grade.rating.to_string())
        .with("class", grade.difficulty.message())
}
