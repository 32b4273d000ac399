//! `--lines`: one line for each puzzle, whatever became of it.

use super::{harmless, line};
use crate::report::{Answer, Failure, PileRow, Report};
use crate::wording::Message;

/// Adds the line that the report has in a collection, or the gist of one that has none.
pub(crate) fn one_line(report: &Report, out: &mut Vec<u8>) {
    let gist = match &report.answer {
        Answer::Check(check) => vec![PileRow::of(report, check, "").result()],
        Answer::Hint(hint) => hint.lines().into_iter().map(|line| line.message).collect(),
        Answer::Design(design) => design.sentences(),
        _ if line(report, out) => return,
        _ => {
            let mut confirmed = report.clone();
            confirmed.sheet.doubts = None;
            line(&confirmed, out);
            out.pop();
            let doubt = Message::new("report-pile-is-unsure").text(report.lang);
            return out.extend(format!("  {doubt}\n").bytes());
        }
    };
    let words: Vec<String> = gist.iter().map(|sentence| sentence.text(report.lang)).collect();
    let givens = report.sheet.rules.grid_text(&report.sheet.givens);
    out.extend(format!("{givens}  {}\n", harmless(&words.join(" "))).bytes());
}

/// The line in the place of a puzzle that got no answer.
pub(crate) fn failed_line(failure: &Failure) -> String {
    format!("error  {}\n", failure.error.code())
}
