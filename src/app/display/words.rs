//! The page's words, sent to it ready-made so that it needs no Fluent of its own.
//!
//! A message's arguments are left as `{name}` for the page to fill in. A message with a
//! `$count` comes in two forms, for one and for more.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use serde::Serialize;

use crate::Lang;
use crate::wording::Message;

/// Every language has the keys and arguments of this one.
const ENGLISH: &str = include_str!("../../../locales/en/web.ftl");

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(in crate::app) enum Wording {
    Plain(String),
    Counted { one: String, other: String },
}

/// The page's messages, by their keys without `web-`.
pub(in crate::app) fn page_words(lang: Lang) -> BTreeMap<&'static str, Wording> {
    let resource = fluent_syntax::parser::parse(ENGLISH).unwrap_or_else(|(partial, _)| partial);
    let worded = |entry: &Entry<&'static str>| {
        let Entry::Message(message) = entry else { return None };
        let key = message.id.name.strip_prefix("web-").filter(|key| !key.starts_with("serve-"))?;
        Some((key, wording(key, &arguments(message.value.as_ref()?), lang)))
    };
    resource.body.iter().filter_map(worded).collect()
}

fn arguments(pattern: &Pattern<&'static str>) -> Vec<&'static str> {
    let mut names = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (value, variants) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = value {
            names.push(id.name);
        }
        names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
    }
    names
}

fn wording(key: &str, names: &[&'static str], lang: Lang) -> Wording {
    let left_open = |message: Message, name| message.with(name, format!("{{{name}}}"));
    let others = names.iter().copied().filter(|&name| name != "count");
    let message = others.fold(Message::new(format!("web-{key}")), left_open);
    if names.contains(&"count") {
        let one = message.clone().with("count", 1_u8).text(lang);
        Wording::Counted { one, other: left_open(message, "count").text(lang) }
    } else {
        Wording::Plain(message.text(lang))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_left_for_the_page() {
        let words = page_words(Lang::Italian);
        assert_eq!(words["cell"], Wording::Plain("Riga {row}, colonna {column}".into()));
        let (one, other) = ("1 cella da confermare".into(), "{count} celle da confermare".into());
        assert_eq!(words["review-doubts"], Wording::Counted { one, other });
    }
}
