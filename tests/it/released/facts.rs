//! What a script may rely on in an answer, written as one fact to a line.

use std::collections::BTreeSet;

use serde_json::Value;

pub type Facts = BTreeSet<String>;

/// Fields whose value the input settles. Of any other, only the type is promised: a later
/// release may find shorter steps, rate them otherwise, or reword a sentence.
const SETTLED: &str = "schema source page line title name format version code status givens \
    entries solution count complete seed number verdict basis checked finished mistake_count \
    mistake_regions clashes open redundant step level grid printed_solution candidates solved \
    right more mistakes[].cell mistakes[].entry mistakes[].digit mistakes[].clashes_with";

/// Fields that a saved game settles, but that a better reader may change or drop for a photo.
const READ_FROM_PIXELS: &str =
    "notes sure uncertain uncertain_entries uncertain_notes roles_unknown history flaws";

/// Objects whose keys are data, and those that the page's server may change with the page.
const OPAQUE: &str = "notes open candidates techniques words display example";

fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "list",
        Value::Object(_) => "object",
    }
}

/// The facts of one answer: its fields, and those that all the objects of a list share.
/// With `is_settled` false it has only types.
pub fn of_answer(answer: &Value, is_settled: bool) -> Facts {
    let Some(fields) = answer.as_object() else { return of_list("", answer, is_settled) };
    let is_photo = fields.contains_key("corners");
    let mut facts = Facts::new();
    for (name, value) in fields {
        let is_from_pixels = is_among(READ_FROM_PIXELS, name);
        if is_photo && is_from_pixels && !is_among("sure uncertain", name) {
            continue;
        }
        if is_settled && (is_among(SETTLED, name) || is_from_pixels && !is_photo) {
            facts.insert(format!("{name} = {value}"));
        } else if name == "error" {
            facts.extend(of_answer(value, true).iter().map(|fact| format!("error.{fact}")));
        } else {
            facts.insert(format!("{name}: {}", type_of(value)));
            facts.extend(of_list(name, value, is_settled));
        }
    }
    facts
}

fn of_list(list: &str, value: &Value, is_settled: bool) -> Facts {
    let items = value.as_array().map_or(&[][..], Vec::as_slice);
    let fields = items.first().and_then(Value::as_object).into_iter().flatten();
    let shared_by_all = fields.filter_map(|(name, first)| {
        let path = format!("{list}[].{name}");
        let values: Vec<Value> = items.iter().map(|item| item[name].clone()).collect();
        if is_settled && is_among(SETTLED, &path) {
            return Some(format!("{path} = {}", Value::Array(values)));
        }
        let is_alike = values.iter().all(|value| type_of(value) == type_of(first));
        is_alike.then(|| format!("{path}: {}", type_of(first)))
    });
    shared_by_all.collect()
}

/// Adds every field at any depth, named by its parent alone: which proofs and guesses hold
/// which may change, but each kind of field must still turn up somewhere.
pub fn add_fields(parent: &str, value: &Value, facts: &mut Facts) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| add_fields(parent, item, facts)),
        Value::Object(fields) if !is_among(OPAQUE, parent) => {
            for (name, value) in fields {
                if !parent.is_empty() {
                    facts.insert(format!("{parent}.{name}: {}", type_of(value)));
                }
                add_fields(name, value, facts);
            }
        }
        _ => {}
    }
}

/// The long options that a command's help lists.
pub fn of_help(help: &str) -> Facts {
    let entries = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
    let options = entries.filter_map(|line| {
        let name = line.split_whitespace().take(2).find(|word| word.starts_with("--"))?;
        Some(format!("option {}", name.trim_end_matches(['.', ','])))
    });
    options.collect()
}
