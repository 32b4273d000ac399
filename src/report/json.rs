//! The JSON of reports and failures, as `docs/json.md` describes it.
//!
//! Scripts rely on it: a field may be added, but none may change its name or meaning.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::{Answer, Failure, Location, Report, Shown, Solve, Source};
use crate::Lang;
use crate::board::{Cell, DigitSet, Rules, Sheet, SizedGrid, heads};
use crate::coach::Written;
use crate::logic::{Grade, Technique};
use crate::search::Outcome;
use crate::vision::{Point, clockwise};

/// The version of the JSON.
pub(crate) const SCHEMA: u32 = 1;

/// The version is 2 where there are `rules`, so that no older reader takes them for classic.
pub(crate) const fn schema_of(rules: &Rules) -> u32 {
    if rules.is_classic() { SCHEMA } else { 2 }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        source(&mut map, &self.source, schema_of(&self.sheet.rules))?;
        sheet(&mut map, &self.sheet)?;
        if let Some(found) = &self.location {
            location(&mut map, found)?;
        }
        optional(&mut map, "status", self.status())?;
        match &self.answer {
            Answer::Read => {}
            Answer::Solve(answer) => solve(&mut map, answer, self.lang)?,
            Answer::Check(check) => check.write_fields(&mut map, self.lang)?,
            Answer::Hint(hint) => hint.write_fields(&mut map, self.lang)?,
            Answer::Grade(answer) => grade(&mut map, answer)?,
            Answer::Design(design) => {
                design.write_fields(&mut map)?;
                design.grade().map_or(Ok(()), |answer| grade(&mut map, answer))?;
            }
            Answer::Count(count) => {
                map.serialize_entry("count", &count.count)?;
                map.serialize_entry("complete", &count.complete)?;
            }
        }
        map.end()
    }
}

impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Fields {
            code: &'static str,
            message: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            detail: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            help: Option<String>,
        }
        let Self { error, lang, .. } = self;
        let (code, message) = (error.code(), error.message(*lang));
        let fields = Fields { code, message, detail: error.detail(*lang), help: error.help(*lang) };
        let mut map = serializer.serialize_map(None)?;
        source(&mut map, &self.source, SCHEMA)?;
        optional(&mut map, "line", error.line().filter(|_| self.source.line.is_none()))?;
        map.serialize_entry("error", &fields)?;
        map.end()
    }
}

fn optional<M: SerializeMap>(map: &mut M, key: &str, value: Option<impl Serialize>) -> Written<M> {
    value.map_or(Ok(()), |value| map.serialize_entry(key, &value))
}

fn source<M: SerializeMap>(map: &mut M, source: &Source, schema: u32) -> Written<M> {
    map.serialize_entry("schema", &schema)?;
    map.serialize_entry("source", &source.name)?;
    optional(map, "page", source.page)?;
    optional(map, "line", source.line)?;
    optional(map, "title", source.title.as_ref())
}

fn sheet<M: SerializeMap>(map: &mut M, sheet: &Sheet) -> Written<M> {
    let rules = &sheet.rules;
    optional(map, "rules", Some(rules).filter(|rules| !rules.is_classic()))?;
    map.serialize_entry("givens", &SizedGrid::new(rules, sheet.givens))?;
    map.serialize_entry("entries", &SizedGrid::new(rules, sheet.entries))?;
    map.serialize_entry("notes", &Notes(&sheet.notes))?;
    if sheet.corner_marks != [DigitSet::EMPTY; 81] {
        map.serialize_entry("corner_marks", &Notes(&sheet.corner_marks))?;
    }
    let Some(doubts) = &sheet.doubts else { return Ok(()) };
    map.serialize_entry("sure", &sheet.is_sure())?;
    map.serialize_entry("uncertain", &sheet.uncertain())?;
    map.serialize_entry("corrections", &doubts.corrections)?;
    optional(map, "flaws", Some(&doubts.flaws).filter(|flaws| !flaws.is_empty()))?;
    optional(map, "uncertain_rules", Some(&doubts.rules).filter(|rules| !rules.is_empty()))?;
    optional(map, "uncertain_entries", doubts.entries.nonempty())?;
    optional(map, "uncertain_notes", doubts.notes.nonempty())?;
    optional(map, "roles_unknown", doubts.roles_unknown.then_some(true))
}

struct Notes<'a>(&'a [DigitSet; 81]);

impl Serialize for Notes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Cell::all().zip(self.0).filter(|(_, digits)| !digits.is_empty()))
    }
}

fn location<M: SerializeMap>(map: &mut M, location: &Location) -> Written<M> {
    map.serialize_entry("corners", &outline(location.map.corners()))?;
    optional(map, "printed_solution", location.is_printed_solution().then_some(true))?;
    if location.grids.len() == 1 {
        return Ok(());
    }
    let grids = location.grids.iter().map(|grid| {
        json!({ "corners": outline(grid.corners), "printed_solution": grid.is_printed_solution })
    });
    map.serialize_entry("grid", &(location.index + 1))?;
    map.serialize_entry("grids", &grids.collect::<Vec<_>>())
}

/// Clockwise even in a mirrored photo, and to a tenth of a pixel, which is finer than any
/// line is found.
fn outline(corners: [Point; 4]) -> [[f64; 2]; 4] {
    clockwise(corners)
        .map(|corner| [corner.x, corner.y].map(|value| (f64::from(value) * 10.0).round() / 10.0))
}

fn solve<M: SerializeMap>(map: &mut M, solve: &Solve, lang: Lang) -> Written<M> {
    let sized = |grid| SizedGrid::new(&solve.rules, grid);
    optional(map, "solution", solve.outcome.unique().map(sized))?;
    optional(map, "conflict", solve.conflict.as_ref().map(|conflict| conflict.cells))?;
    let cages = solve.conflict.iter().flat_map(|conflict| &conflict.cages);
    optional(map, "conflict_cages", heads(cages).nonempty())?;
    if let Outcome::Multiple(solutions) = &solve.outcome {
        map.serialize_entry("solutions", &solutions.map(sized))?;
        map.serialize_entry("differences", &solve.differences())?;
    }
    let Some(path) = &solve.path else { return Ok(()) };
    map.serialize_entry("guesses", &path.guesses())?;
    optional(map, "timed_out", path.was_stopped().then_some(true))?;
    if let Shown::Step(index) = solve.shown {
        map.serialize_entry("step", &(index + 1))?;
        map.serialize_entry("step_count", &path.steps().len())?;
    }
    let steps = solve.shown_steps().map(|steps| steps.iter().map(|step| step.worded(lang)));
    optional(map, "steps", steps.map(Vec::from_iter))
}

fn grade<M: SerializeMap>(map: &mut M, grade: &Grade) -> Written<M> {
    map.serialize_entry("rating", &grade.rating)?;
    map.serialize_entry("difficulty", &grade.difficulty)?;
    optional(map, "hardest", grade.hardest)?;
    map.serialize_entry("techniques", &Counts(&grade.techniques))?;
    map.serialize_entry("guesses", &grade.guesses)?;
    optional(map, "timed_out", grade.stopped.then_some(true))
}

/// An object that keeps the techniques in their order.
struct Counts<'a>(&'a [(Technique, usize)]);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(technique, count)| (technique.id(), count)))
    }
}
