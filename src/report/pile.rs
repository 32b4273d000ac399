//! A pile of checked sheets, as a table with a row for each.

use super::{Failure, Report, Source};
use crate::Lang;
use crate::coach::{Basis, Check, Verdict};
use crate::wording::Message;

/// How one sheet went.
#[derive(Clone, Debug)]
pub(crate) struct PileRow {
    /// The user's text, which may hold any character.
    pub(crate) name: String,
    result: &'static str,
    /// The digits judged, the mistakes, the cells to confirm and the empty ones, where known.
    counts: [Option<usize>; 4],
}

const HEADINGS: [&str; PileRow::COLUMNS] = [
    "report-pile-sheet",
    "report-pile-result",
    "report-pile-checked",
    "report-pile-mistakes",
    "report-pile-to-confirm",
    "report-pile-empty",
];

impl PileRow {
    pub(crate) const COLUMNS: usize = 6;
    /// The first columns hold words, and the rest numbers.
    pub(crate) const WORDED_COLUMNS: usize = 2;

    /// The row of a check. Its name leaves out `folder`, which the whole pile shares.
    pub(crate) fn of(report: &Report, check: &Check, folder: &str) -> Self {
        let mut name = name_of(&report.source, folder, report.lang);
        if let Some(location) = report.location.as_ref().filter(|at| at.grids.len() > 1) {
            let grid = Message::new("report-pile-grid").with("number", location.index + 1);
            name = grid.with("name", name).text(report.lang);
        }
        let result = match check.verdict {
            _ if report.location.as_ref().is_some_and(|at| at.is_printed_solution()) => {
                "report-pile-is-printed"
            }
            Verdict::Mistakes => "report-pile-has-mistakes",
            _ if check.is_bad() => "report-pile-is-unsound",
            Verdict::Unsure => "report-pile-is-unsure",
            _ if check.is_finished() => "report-pile-is-finished",
            _ if check.checked == 0 => "report-pile-is-blank",
            _ => "report-pile-is-right",
        };
        let is_judged = matches!(check.basis, Basis::Solution | Basis::Rules);
        let [checked, mistakes] =
            [check.checked, check.mistake_count].map(|count| is_judged.then_some(count));
        let to_confirm = check.to_confirm.len() + report.sheet.rule_doubts().len();
        let counts = [checked, mistakes, Some(to_confirm), Some(check.empty)];
        Self { name, result, counts }
    }

    pub(crate) fn of_failure(failure: &Failure, folder: &str) -> Self {
        let name = name_of(&failure.source, folder, failure.lang);
        Self { name, result: "report-pile-has-failed", counts: [None; 4] }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.counts == [None; 4]
    }

    /// In a word or two, such as "right so far".
    pub(crate) fn result(&self) -> Message {
        Message::new(self.result)
    }

    /// The headings, and then the rows.
    pub(crate) fn table(rows: &[Self], lang: Lang) -> Vec<[String; Self::COLUMNS]> {
        let cells = |row: &Self| {
            let [a, b, c, d] = row.counts.map(|n| n.map(|n| n.to_string()).unwrap_or_default());
            [row.name.clone(), row.result().text(lang), a, b, c, d]
        };
        let headings = HEADINGS.map(|key| Message::new(key).text(lang));
        [headings].into_iter().chain(rows.iter().map(cells)).collect()
    }

    /// The table for a spreadsheet. Without its first mark, Excel would not read it as UTF-8.
    pub(crate) fn csv(rows: &[Self], lang: Lang) -> String {
        let line = |mut cells: [String; Self::COLUMNS]| {
            cells[..Self::WORDED_COLUMNS].iter_mut().for_each(|cell| *cell = csv_text(cell));
            cells.join(",") + "\r\n"
        };
        "\u{feff}".to_owned() + &String::from_iter(Self::table(rows, lang).into_iter().map(line))
    }
}

fn name_of(source: &Source, folder: &str, lang: Lang) -> String {
    let file = source.name.strip_prefix(folder).unwrap_or(&source.name);
    let within = |key, number| Message::new(key).with("name", file).with("number", number);
    match (&source.title, source.page, source.line) {
        (Some(title), _, Some(_)) => title.clone(),
        (_, Some(page), _) => within("report-on-page", page).text(lang),
        (_, _, Some(line)) => within("report-on-line", line).text(lang),
        _ => file.to_owned(),
    }
}

/// A field that a spreadsheet shows as it is. Quotes alone do not keep one from running `=1+1`,
/// or from taking `3-4` for a date, so such text gets an apostrophe.
fn csv_text(text: &str) -> String {
    let is_file =
        text.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    let is_plain = text.starts_with(|c: char| c.is_alphabetic() || c.is_ascii_digit() && is_file);
    let guard = if is_plain { "" } else { "'" };
    // Where lists are split at semicolons, what follows one would start a field of its own.
    let text = text.replace(char::is_control, " ").replace(';', ",");
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        for (name, field) in [
            ("Anna \"B\", 3.jpg", r#""Anna ""B"", 3.jpg""#),
            ("01.jpg", r#""01.jpg""#),
            ("3-4", r#""'3-4""#),
            ("=1+1.jpg", r#""'=1+1.jpg""#),
            ("\t@SUM(A1)", r#""' @SUM(A1)""#),
            ("a;=1\n", r#""a,=1 ""#),
        ] {
            assert_eq!(csv_text(name), field);
        }
    }
}
