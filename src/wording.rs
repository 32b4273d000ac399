//! Sentences as data, put into words by the Fluent files in `locales/`.
//!
//! A key's first word names its file: `board-not-a-cell` is in `board.ftl`. A file is
//! parsed when it is first needed, so a short run pays only for the words that it uses.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, CellSet, Digit, DigitSet, House};

/// A language that gridlens speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Italian.
    #[serde(rename = "it")]
    Italian,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Italian];

    /// The language of a tag or locale name such as `it`, `it-CH` or `it_IT.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(tag))
    }

    /// The two-letter tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Italian => "it",
        }
    }
}

/// One Fluent file, in every language.
struct Catalogue {
    name: &'static str,
    sources: [&'static str; Lang::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()],
}

macro_rules! catalogues {
    ($($name:literal)*) => {
        static CATALOGUES: [Catalogue; [$($name),*].len()] = [$(Catalogue {
            name: $name,
            sources: [
                include_str!(concat!("../locales/en/", $name, ".ftl")),
                include_str!(concat!("../locales/it/", $name, ".ftl")),
            ],
            bundles: [const { OnceLock::new() }; Lang::ALL.len()],
        }),*];
    };
}

catalogues! {
    "board" "cli" "coach" "design" "format" "help" "kinds" "lesson" "load" "photo" "render" "report"
    "step" "technique" "web"
}

impl Catalogue {
    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = lang.tag().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals show the marks that isolate right-to-left text as boxes.
            bundle.set_use_isolating(false);
            let source = self.sources[lang as usize].to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

/// A sentence that has not been given a language yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    key: std::borrow::Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

/// A value in a sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Number(f64),
    Text(String),
    Cell(Cell),
    House(House),
    Message(Message),
    /// "a, b and c"
    All(Vec<Arg>),
    /// "a, b or c"
    Any(Vec<Arg>),
}

impl Message {
    pub(crate) fn new(key: impl Into<std::borrow::Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The sentence in `lang`; or its key, if that is in no file.
    pub(crate) fn text(&self, lang: Lang) -> String {
        let text = self.format(lang);
        debug_assert!(text.is_some(), "{self:?} cannot be worded in {lang:?}");
        text.unwrap_or_else(|| self.key.to_string())
    }

    /// Whether the key is in its file.
    pub(crate) fn exists(&self) -> bool {
        self.bundle(Lang::default()).is_some_and(|bundle| bundle.has_message(&self.key))
    }

    fn bundle(&self, lang: Lang) -> Option<&'static FluentBundle<FluentResource>> {
        let file = self.key.split('-').next()?;
        Some(CATALOGUES.iter().find(|catalogue| catalogue.name == file)?.bundle(lang))
    }

    fn format(&self, lang: Lang) -> Option<String> {
        let bundle = self.bundle(lang)?;
        let pattern = bundle.get_message(&self.key)?.value()?;
        let args: FluentArgs =
            self.args.iter().map(|(name, arg)| (*name, arg.value(lang))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        // A user is better served by a sentence with a gap than by none.
        debug_assert!(errors.is_empty(), "{self:?} in {lang:?}: {errors:?}");
        Some(text)
    }
}

impl Arg {
    pub(crate) fn all<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn any<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }

    fn value(&self, lang: Lang) -> FluentValue<'static> {
        match self {
            Self::Number(number) => (*number).into(),
            other => other.text(lang).into(),
        }
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Cell(cell) => cell.to_string(),
            Self::House(house) => {
                naming(format!("board-{}", house.shape().id()), *house).text(lang)
            }
            Self::Message(message) => message.text(lang),
            Self::All(items) => list("board-all-of", items, lang),
            Self::Any(items) => list("board-any-of", items, lang),
        }
    }
}

/// A message with all that a house can be named by: its number, or its sum and first cell.
pub(crate) fn naming(key: impl Into<std::borrow::Cow<'static, str>>, house: House) -> Message {
    let message = Message::new(key).with("number", house.number());
    match house.cells().first().filter(|_| house.is_cage()) {
        Some(cell) => message.with("sum", house.total()).with("cell", cell),
        None => message,
    }
}

fn list(key: &'static str, items: &[Arg], lang: Lang) -> String {
    let mut words: Vec<String> = items.iter().map(|item| item.text(lang)).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() {
        return last;
    }
    Message::new(key).with("first", words.join(", ")).with("last", last).text(lang)
}

macro_rules! arg_from {
    ($($type:ty => |$value:ident| $arg:expr;)*) => {
        $(impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                $arg
            }
        })*
    };
}

arg_from! {
    u8 => |number| Self::Number(number.into());
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(number as f64);
    usize => |number| Self::Number(number as f64);
    &str => |text| Self::Text(text.to_owned());
    String => |text| Self::Text(text);
    Digit => |digit| digit.get().into();
    DigitSet => |digits| Self::all(digits);
    Cell => |cell| Self::Cell(cell);
    CellSet => |cells| Self::all(cells);
    House => |house| Self::House(house);
    Message => |message| Self::Message(message);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_houses_follow_the_language() {
        let houses = Arg::any([House::row(0), House::column(1), House::block(2)]);
        assert_eq!(houses.text(Lang::English), "row 1, column 2 or box 3");
        assert_eq!(houses.text(Lang::Italian), "riga 1, colonna 2 o riquadro 3");
    }

    #[test]
    fn locale_names_are_understood() {
        assert_eq!(Lang::from_locale("it_CH.UTF-8"), Some(Lang::Italian));
        assert_eq!(Lang::from_locale("C"), None);
    }
}
