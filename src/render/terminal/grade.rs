//! How hard a puzzle is, and what it takes.

use super::screen::{PLAIN, STRONG, Screen};
use super::{board, reading};
use crate::board::Rules;
use crate::logic::Grade;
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
    if let Some(hardest) = grade.hardest.filter(|hardest| hardest.rating != grade.rating) {
        let is_easier = hardest.rating < grade.rating;
        let key = if is_easier { "report-grade-easier" } else { "report-grade-harder" };
        let message = Message::new(key).with("technique", hardest.technique.message());
        let message = message.with("rating", hardest.rating.to_string());
        screen.say(STRONG, &message.with("class", hardest.rating.difficulty().message()));
    }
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
    let hardest = grade.hardest?.technique;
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
