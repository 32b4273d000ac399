//! Holds the languages to the same sentences, and the source to the sentences that exist.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::common::in_repository;

/// Each key of one language, with the names of its arguments.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn keys_of(language: &Path) -> Keys {
    let mut keys = Keys::new();
    for file in files_under(language) {
        let source = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        let prefix = format!("{}-", file.file_stem().unwrap().display());
        let mut found = BTreeMap::new();
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            assert!(key.starts_with(&prefix), "{key} would not be looked for in {file:?}");
            let old = found.insert(key, message.value.as_ref().unwrap());
            assert!(old.is_none(), "{key} stands twice in {file:?}");
        }
        for (key, pattern) in &found {
            let mut arguments = Arguments { messages: &found, names: BTreeSet::new() };
            arguments.in_pattern(pattern);
            keys.insert((*key).to_owned(), arguments.names);
        }
    }
    keys
}

/// Collects the arguments of a message, and of those that it quotes.
struct Arguments<'a> {
    messages: &'a BTreeMap<&'a str, &'a Pattern<&'a str>>,
    names: BTreeSet<String>,
}

impl Arguments<'_> {
    fn in_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.in_expression(expression);
            }
        }
    }

    fn in_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.in_inline(inline),
            Expression::Select { selector, variants } => {
                self.in_inline(selector);
                variants.iter().for_each(|variant| self.in_pattern(&variant.value));
            }
        }
    }

    fn in_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.names.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                let quoted = self.messages.get(id.name);
                self.in_pattern(quoted.unwrap_or_else(|| panic!("{} is missing", id.name)));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.in_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.in_expression(expression),
            _ => {}
        }
    }
}

#[test]
fn every_language_has_the_same_keys_and_arguments() {
    let english = keys_of(&in_repository("locales/en"));
    let mut faults = Vec::new();
    for language in fs::read_dir(in_repository("locales")).unwrap() {
        let language = language.unwrap();
        let (name, theirs) = (language.file_name(), keys_of(&language.path()));
        for key in english.keys().chain(theirs.keys()).collect::<BTreeSet<_>>() {
            let (ours, theirs) = (english.get(key), theirs.get(key));
            if ours != theirs {
                faults.push(format!("{key}: {ours:?} in English, {theirs:?} in {name:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A key is any string in the source that starts with the name of a Fluent file and a
/// hyphen, unless it is the code of an error or the name of an HTTP header.
#[test]
fn every_key_in_the_source_exists() {
    let english = keys_of(&in_repository("locales/en"));
    let files: BTreeSet<&str> = english.keys().filter_map(|key| key.split('-').next()).collect();
    let is_key = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
            && text
                .split_once('-')
                .is_some_and(|(file, rest)| files.contains(file) && !rest.is_empty())
    };
    let (mut used, mut missing) = (0, Vec::new());
    for path in files_under(&in_repository("src")) {
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let pieces: Vec<&str> = product.split('"').collect();
        for pair in pieces.windows(2) {
            let (before, text) = (pair[0].trim_end(), pair[1]);
            let is_code = before.ends_with("Error::new(") || before.ends_with("from_static(");
            if before.ends_with("Message::new(") || is_key(text) && !is_code {
                used += 1;
                if !english.contains_key(text) {
                    missing.push(format!("{text} in {}", path.display()));
                }
            }
        }
    }
    assert!(used > 100, "the search found only {used} keys");
    assert!(missing.is_empty(), "{missing:#?}");
}
