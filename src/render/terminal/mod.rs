//! Reports and errors as text for a terminal.

mod board;
mod coach;
mod design;
mod grade;
mod lesson;
mod one_line;
mod pile;
mod reading;
mod screen;
mod solve;
mod steps;
mod walls;

pub(crate) use self::lesson::{exercise, lesson, techniques};
pub(crate) use self::one_line::{failed_line, one_line};
pub(crate) use self::pile::pile;
use self::screen::{ACCENT, BAD, FAINT, PLAIN, STRONG};
pub(crate) use self::screen::{Look, Screen, harmless};
use crate::board::SizedGrid;
use crate::formats::Format;
use crate::report::{Answer, Report, Source};
use crate::search::Status;
use crate::wording::Message;
use crate::{Error, Lang};

/// How to lay a report out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layout {
    /// Whether it is one of several, and so needs a heading and a gap below.
    pub(crate) among_others: bool,
    /// Whether every single gets its sentence, even beside harder steps.
    pub(crate) unfold: bool,
}

/// All that a report has to say.
pub(crate) fn report(report: &Report, layout: Layout, look: Look) -> String {
    let mut screen = Screen::new(look);
    if layout.among_others {
        heading(&mut screen, report);
    }
    match &report.answer {
        Answer::Read => reading::page(&mut screen, report),
        Answer::Count(count) => design::count(&mut screen, report, *count),
        Answer::Design(answer) => design::show(&mut screen, report, answer),
        Answer::Solve(answer) => solve::show(&mut screen, report, answer, layout),
        Answer::Check(answer) => coach::check(&mut screen, report, answer),
        Answer::Hint(answer) => coach::hint(&mut screen, report, answer),
        Answer::Grade(answer) => grade::show(&mut screen, report, answer),
    }
    if let Some([likelier, option]) = report.likelier_rules_sentences() {
        screen.gap();
        screen.say(STRONG, &likelier);
        screen.say(PLAIN, &option);
    }
    reading::doubts(&mut screen, report);
    if report.location.as_ref().is_some_and(|location| location.is_printed_solution()) {
        screen.gap();
        screen.say(PLAIN, &Message::new("report-is-printed-solution"));
    }
    if !layout.among_others {
        reading::other_grids(&mut screen, report);
        if let Some(advice) = advice(report) {
            screen.gap();
            screen.say(FAINT, &advice);
        }
        return screen.into_text().trim_end().to_owned() + "\n";
    }
    screen.gap();
    screen.into_text()
}

/// Adds a report on one line, as suits a collection. Returns false if it takes more than that.
pub(crate) fn line(report: &Report, out: &mut Vec<u8>) -> bool {
    let (grid, rest) = match (&report.answer, report.status()) {
        _ if !report.sheet.is_sure() => return false,
        // Its givens alone would pass for another puzzle.
        (Answer::Read, _) if !Format::Sdm.holds(&report.sheet.rules) => {
            (report.sheet.givens, Some(report.sheet.rules.title()))
        }
        (Answer::Read | Answer::Count(_), _) => (report.sheet.givens, None),
        (Answer::Solve(solve), _) if solve.shown.has_steps() => return false,
        (Answer::Grade(grade), _) => (report.sheet.givens, Some(grade::in_brief(grade))),
        (Answer::Solve(_), Some(Status::None)) => {
            (report.sheet.givens, Some(Message::new("report-brief-none")))
        }
        (Answer::Solve(_), _) => match report.solution() {
            Some(solution) => (solution, None),
            None => (report.sheet.givens, Some(Message::new("report-brief-multiple"))),
        },
        _ => return false,
    };
    SizedGrid::new(&report.sheet.rules, grid).write_to(out);
    if let Answer::Count(count) = &report.answer {
        out.extend_from_slice(if count.complete { b"  " } else { b"  >" });
        out.extend_from_slice(count.count.to_string().as_bytes());
    }
    if let Some(rest) = rest {
        out.extend_from_slice(b"  ");
        out.extend_from_slice(rest.text(report.lang).as_bytes());
    }
    out.push(b'\n');
    true
}

/// What went wrong with `source`, why, and what to do.
pub(crate) fn error(source: &Source, error: &Error, look: Look) -> String {
    let mut screen = Screen::new(look);
    let (lang, place) = (look.lang, place_of(source, look.lang));
    let separator = if place.is_empty() { "" } else { ": " };
    let lead = screen.words(&Message::new("report-error")) + ": ";
    // Each part may quote the user, whose line breaks must not pass for ours.
    let message = format!("{place}{separator}{}", error.message(lang));
    screen.item(BAD, &lead, STRONG, &harmless(&message));
    if let Some(detail) = error.detail(lang) {
        screen.item(PLAIN, "  ", PLAIN, &harmless(&detail));
    }
    if let Some(help) = error.help(lang) {
        let lead = format!("  {}: ", screen.words(&Message::new("report-help")));
        screen.item(ACCENT, &lead, PLAIN, &harmless(&help));
    }
    screen.into_text()
}

/// Something that is no part of the answer.
pub(crate) fn remark(message: &Message, look: Look) -> String {
    let mut screen = Screen::new(look);
    screen.item(PLAIN, "", FAINT, &harmless(&screen.words(message)));
    screen.into_text()
}

/// What the user might type next.
fn advice(report: &Report) -> Option<Message> {
    match &report.answer {
        Answer::Read | Answer::Count(_) | Answer::Design(_) => None,
        Answer::Solve(answer) => solve::advice(report, answer),
        Answer::Check(check) => check.advice(),
        Answer::Hint(hint) => hint.advice(),
        Answer::Grade(answer) => grade::advice(answer),
    }
}

fn heading(screen: &mut Screen, report: &Report) {
    let mut parts = vec![place_of(&report.source, screen.look.lang)];
    parts.extend(report.source.title.clone());
    if let Some(location) = report.location.as_ref().filter(|location| location.grids.len() > 1) {
        let which = Message::new("report-grid-of").with("number", location.index + 1);
        parts.push(screen.words(&which.with("count", location.grids.len())));
    }
    screen.item(FAINT, "── ", STRONG, &harmless(&parts.join(" · ")));
}

/// The input, and the page or the line within it.
pub(crate) fn place_of(source: &Source, lang: Lang) -> String {
    let within =
        |key, number| Message::new(key).with("name", source.name.as_str()).with("number", number);
    match (source.page, source.line) {
        (Some(page), _) => within("report-on-page", page).text(lang),
        (_, Some(line)) => within("report-on-line", line).text(lang),
        _ => source.name.clone(),
    }
}
