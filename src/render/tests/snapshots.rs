//! Scenes as they were last looked at. After a deliberate change, look at the gallery and run
//! the tests with `UPDATE_SNAPSHOTS=1`.

use serde_json::Value;

use crate::board::{Position, Sheet};
use crate::coach::{CheckOptions, Reveal};
use crate::logic::{Ladder, Technique};
use crate::render::marks;
use crate::render::scene::Scene;
use crate::report::Answer;
use crate::{Report, Request, Task};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Grids in which a technique applies after a few easy eliminations at most.
const STEPS: [(Technique, &str); 6] = [
    (Technique::HiddenSingle, EASY),
    (Technique::NakedSingle, EASY),
    (Technique::Pointing, MIDGAME),
    (Technique::XyWing, MIDGAME),
    (Technique::Skyscraper, ONE_DIGIT),
    (Technique::SimpleColouring, COLOURED),
];
const MIDGAME: &str =
    "9.326...14..8.3..6..694.3...645.2.3..9.3...6..3769481...81365..6497..123351429678";
const ONE_DIGIT: &str =
    "...4168...4297.615.165.27...6.8.5.3..8.1.9...1.4...9.842....3..57329148669.3.4.7.";
const COLOURED: &str =
    "27.65..3115.9.2.74..8.1.2.5.9.12..57.25...1..6175...2...2.7.51.7.12.5.8958.3.1742";

#[test]
fn steps_are_drawn_as_before() {
    for (technique, grid) in STEPS {
        let mut position = Position::new(&grid.parse().unwrap());
        let first = |technique, position: &Position| {
            Ladder::default().only([technique]).next_step(position)
        };
        while first(technique, &position).is_none() {
            let clearing = [Technique::Pointing, Technique::Claiming, Technique::NakedPair];
            let step = clearing.into_iter().find_map(|easy| first(easy, &position));
            step.unwrap_or_else(|| panic!("no {technique}")).apply(&mut position);
        }
        let step = first(technique, &position).unwrap();
        compare(technique.id(), &marks::step(&step, false));
    }
}

#[test]
fn a_check_is_drawn_as_before_and_shows_no_more_than_was_asked() {
    let scene = |reveal| {
        let mut sheet = Sheet::new(EASY.parse().unwrap());
        for fix in ["r1c3=entry:4", "r1c4=entry:5", "r9c1=entry:2"] {
            sheet.apply(fix.parse().unwrap());
        }
        let request = Request::new(Task::Check(CheckOptions::new(reveal, false)));
        let report = Report::new(sheet, &request).unwrap();
        let Answer::Check(check) = &report.answer else { panic!("not a check") };
        marks::check(check, &report.sheet)
    };
    assert_eq!(scene(Reveal::Count), Scene::default());
    compare("check-region", &scene(Reveal::Region));
    compare("check-cells", &scene(Reveal::Cells));
    compare("check-digits", &scene(Reveal::Digits));
}

fn compare(name: &str, scene: &Scene) {
    let path = format!("{}/tests/snapshots/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let line = |item| format!("{}\n", rounded(serde_json::to_value(item).unwrap()));
    let text: String = scene.items.iter().map(line).collect();
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(saved.lines().eq(text.lines()), "{name} has changed; it is now:\n{text}");
}

/// To a thousandth of a cell.
fn rounded(value: Value) -> Value {
    match value {
        Value::Number(number) => ((number.as_f64().unwrap() * 1e3).round() / 1e3).into(),
        Value::Array(values) => values.into_iter().map(rounded).collect(),
        Value::Object(fields) => fields.into_iter().map(|(key, v)| (key, rounded(v))).collect(),
        other => other,
    }
}
