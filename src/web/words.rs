//! The page's words, sent to it ready-made so that it needs no Fluent of its own.
//!
//! A message's arguments are left as `{name}` for the page to fill in. A message with a
//! `$count` comes in two forms, for one and for more.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Lang;
use crate::wording::Message;

/// Every language has the keys and arguments of this one.
const ENGLISH: &str = include_str!("../../locales/en/web.ftl");

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Wording {
    Plain(String),
    Counted { one: String, other: String },
}

/// The page's messages, by their keys without `web-`.
pub(super) fn page_words(lang: Lang) -> BTreeMap<&'static str, Wording> {
    let entries = ENGLISH.split("\nweb-").skip(1).filter_map(|entry| entry.split_once(" ="));
    entries
        .filter(|(key, _)| !key.starts_with("serve-"))
        .map(|(key, pattern)| (key, wording(key, pattern, lang)))
        .collect()
}

fn wording(key: &str, pattern: &'static str, lang: Lang) -> Wording {
    let names = || {
        let after_dollars = pattern.split('$').skip(1);
        after_dollars.filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next())
    };
    let left_open = |message: Message, name| message.with(name, format!("{{{name}}}"));
    let others = names().filter(|&name| name != "count");
    let message = others.fold(Message::new(format!("web-{key}")), left_open);
    if names().any(|name| name == "count") {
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
