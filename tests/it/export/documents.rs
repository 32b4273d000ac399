use gridlens::coach::{CheckOptions, HintOptions, Level, Reveal};
use gridlens::render::{Format, Paper, Style};
use gridlens::{Shown, Source, Task};

use super::{Case, EASY, sample};
use crate::common::inspect;

const ODD_NAME: &str = "<img src=x onerror=alert(1)> & \"(数独)\u{7}*.jpg";

#[test]
fn a_booklet_is_valid_and_its_sentences_are_text() {
    let mut case = Case::photo(&sample("newspaper.jpg"), Task::Solve(Shown::Steps));
    case.report.source = Source::named(ODD_NAME);
    let pdf = case.export(Format::Pdf);
    inspect(&pdf, "qpdf", &["--check"], &[]);
    let Some(text) = inspect(&pdf, "pdftotext", &[], &["-"]) else { return };
    for sentence in
        case.sentences().iter().map(String::as_str).chain(["The puzzle", "The solution"])
    {
        assert!(text.contains(sentence), "{sentence}");
    }
    let Some(info) = inspect(&pdf, "pdfinfo", &[], &[]) else { return };
    assert!(info.contains("(A4)") && info.contains("(数独)"), "{info}");
}

#[test]
fn a_plain_booklet_has_only_the_key_steps_and_can_be_letter_size() {
    let mut style = Style::default();
    style.paper = Paper::Letter;
    let pdf = Case::typed(EASY, Task::default()).export_in(Format::Pdf, &style);
    let Some(info) = inspect(&pdf, "pdfinfo", &[], &[]) else { return };
    assert!(info.contains("(letter)") && info.contains("Pages: 5 "), "{info}");
}

#[test]
fn every_document_of_the_steps_has_every_sentence() {
    let case = Case::typed(EASY, Task::Solve(Shown::Steps));
    for format in [Format::Html, Format::Markdown, Format::Text] {
        let text = case.text(format).replace("&#39;", "'");
        assert!(case.sentences().iter().all(|sentence| text.contains(sentence)), "{format:?}");
    }
}

#[test]
fn a_file_name_stays_text_and_its_folders_stay_private() {
    let mut case = Case::typed(EASY, Task::default());
    case.report.source = Source::named(&format!("home/anna/{ODD_NAME}"));
    for format in [Format::Html, Format::Svg, Format::Markdown] {
        let text = case.text(format).replace("\\<", "");
        assert!(text.contains("数独") && !text.contains("home/anna"), "{format:?}");
        assert!(!text.contains("<img") && !text.contains('\u{7}'), "{format:?}");
    }
}

#[test]
fn an_svg_is_well_formed_and_holds_its_photo() {
    let svg = Case::photo(&sample("newspaper.jpg"), Task::Solve(Shown::Step(2))).text(Format::Svg);
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(svg.contains("data:image/jpeg;base64,") && svg.contains(">step 3 of "));
}

/// The digits that an SVG draws, large or small.
fn digits_drawn(case: &Case) -> usize {
    let svg = case.text(Format::Svg);
    let is_digit = |text: &&str| matches!(text.as_bytes(), [.., b'>', b'1'..=b'9']);
    svg.split("</text>").filter(is_digit).count()
}

#[test]
fn pictures_of_checks_and_hints_draw_no_digit_before_it_is_asked_for() {
    let case = |entry: &str, task| {
        let mut request = gridlens::Request::new(task);
        request.fixes.push(entry.parse().unwrap());
        let sheet = gridlens::board::Sheet::new(EASY.parse().unwrap());
        Case { report: gridlens::Report::new(sheet, &request).unwrap(), photo: None }
    };
    let check = |reveal| case("r9c1=entry:2", Task::Check(CheckOptions::new(reveal, false)));
    let hint = |level| case("r9c1=entry:3", Task::Hint(HintOptions::new(Some(level), false)));
    // The givens, the entry, its sample in the legend, and the numbers of the lines.
    let on_the_page = 30 + 1 + 1 + 18;
    let discreet = [Reveal::Count, Reveal::Region, Reveal::Cells].map(check);
    for case in discreet.iter().chain(&[Level::Where, Level::Technique].map(hint)) {
        assert_eq!(digits_drawn(case), on_the_page);
    }
    assert!(digits_drawn(&check(Reveal::Digits)) > on_the_page);
    assert!(digits_drawn(&hint(Level::Step)) > on_the_page);
}
