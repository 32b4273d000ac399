//! Writes `docs/techniques.md` from the lessons, and tests that it is current.

use std::fmt::{self, Write};
use std::path::Path;

use super::lesson;
use crate::Lang;
use crate::board::{Candidate, Cell, House};
use crate::logic::{Step, Technique};

const LANG: Lang = Lang::English;

const OPENING: &str = "\
# Techniques

Every technique that gridlens uses, each with an example that its solver found.
`gridlens explain TECHNIQUE` shows the same lesson, in English or Italian.
[logic.md](logic.md) describes the solver itself.

A cell is written `r3c4`, for row 3 and column 4, and boxes are numbered in reading order.
In the diagrams `[5]` is a digit on the page, `237` are a cell's candidates, `*` marks the
cells of the pattern, and `!` the cells that the step changes. For a jigsaw or a killer, a
second diagram has a letter for each region or cage.

This page is made from `locales/en/lesson.ftl` by
`UPDATE_DOCS=1 cargo test --release --lib techniques_page`.

| Family | Techniques, with their lowest usual rating |
|---|---|
";

fn page() -> Result<String, fmt::Error> {
    let techniques: Vec<Technique> = Technique::of_all_kinds().collect();
    let families = || techniques.chunk_by(|a, b| a.family() == b.family());
    let mut page = OPENING.to_owned();
    for family in families() {
        let link = |&technique: &Technique| match technique {
            Technique::Guess => format!("[`{technique}`](#{})", anchor(technique)),
            _ => format!("[`{technique}`](#{}) {}", anchor(technique), technique.rating()),
        };
        let links: Vec<String> = family.iter().map(link).collect();
        writeln!(page, "| {} | {} |", family[0].family().name(LANG), links.join(", "))?;
    }
    for family in families() {
        for (index, &technique) in family.iter().enumerate() {
            let lesson = lesson(technique);
            let paragraphs = lesson.paragraphs(LANG);
            if index == 0 {
                writeln!(page, "\n## {}\n\n{}", technique.family().name(LANG), paragraphs[0])?;
            }
            writeln!(page, "\n### {}\n\n{}\n", lesson.title(LANG), paragraphs[1])?;
            writeln!(page, "```text\n{}```\n", diagram(&lesson.example) + &map(&lesson.example))?;
            writeln!(page, "> {}", lesson.example.text(LANG))?;
            for (index, line) in lesson.example.details().into_iter().enumerate() {
                let gap = if index == 0 { ">\n" } else { "" };
                writeln!(page, "{gap}> {}- {}", "  ".repeat(line.depth), line.message.text(LANG))?;
            }
        }
    }
    Ok(page)
}

/// The name that Markdown viewers give to a technique's heading.
fn anchor(technique: Technique) -> String {
    technique.name(LANG).to_lowercase().replace(' ', "-").replace([',', '+'], "")
}

fn diagram(step: &Step) -> String {
    let (position, marks) = (step.position(), step.marks());
    let effects: Vec<&Candidate> = step.placements().iter().chain(step.eliminations()).collect();
    let text = |cell: Cell| {
        let digits = match position.grid().get(cell) {
            Some(digit) => format!("[{digit}]"),
            None => position.candidates(cell).to_string(),
        };
        let is_cause = marks.cells.contains(cell) || marks.blockers.iter().any(|b| b.cell == cell);
        let is_changed = effects.iter().any(|effect| effect.cell == cell);
        digits + if is_cause { "*" } else { "" } + if is_changed { "!" } else { "" }
    };
    let width = |column| (0..9).map(|row| text(Cell::at(row, column)).len()).max().unwrap_or(0);
    let mut diagram = String::new();
    for row in 0..9 {
        let cells: Vec<String> =
            (0..9).map(|c| format!("{:1$}", text(Cell::at(row, c)), width(c))).collect();
        let has_boxes = !position.rules().is_jigsaw();
        let threes: Vec<String> = cells.chunks(3).map(|three| three.join(" ")).collect();
        let line = threes.join(if has_boxes { " | " } else { " " });
        if has_boxes && (row == 3 || row == 6) {
            diagram.extend(line.chars().map(|c| if c == '|' { '+' } else { '-' }).chain(['\n']));
        }
        diagram.extend([line.trim_end(), "\n"]);
    }
    diagram
}

/// The regions of a jigsaw; or the cages of a killer, each with its sum in its first cell.
fn map(step: &Step) -> String {
    let rules = step.position().rules();
    if !rules.is_jigsaw() && rules.cages().is_empty() {
        return String::new();
    }
    let label = |cell: Cell| {
        let house = rules.cage_of(cell).unwrap_or(rules.houses_of(cell)[0]);
        let letter = ('a'..='z').chain('A'..='Z').nth(usize::from(house.number()) - 1).unwrap();
        let has_sum = house.is_cage() && house.cells().first() == Some(cell);
        format!("{letter}{:<3}", if has_sum { house.total().to_string() } else { String::new() })
    };
    let row = |row: &House| row.cells().iter().map(label).collect::<String>().trim_end().to_owned();
    format!("\n{}\n", rules.rows().iter().map(row).collect::<Vec<_>>().join("\n"))
}

#[test]
fn techniques_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/techniques.md");
    let page = page().unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let written = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(written == page, "run UPDATE_DOCS=1 cargo test --release --lib techniques_page");
}
