//! What the query of an address says. The server and the browser's worker both ask by one.

use std::borrow::Cow;

use super::errors;
use super::options::Options;
use crate::error::Shell;
use crate::{Error, Failure, Lang, Source};

/// These say who is asking, and not what.
const NOT_OPTIONS: [&str; 2] = ["lang", "token"];

/// Whom an answer is for. It is known even if the rest of the query makes no sense.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Asker {
    pub(crate) lang: Lang,
    shell: Shell,
}

impl Asker {
    /// `languages` are those that the browser prefers, as `Accept-Language` lists them.
    pub(crate) fn of(query: &str, languages: &str) -> Self {
        let named = parameter(query, "lang");
        let mut wishes = named.as_deref().into_iter().chain(languages.split([',', ';']));
        let lang = wishes.find_map(|tag| Lang::from_locale(tag.trim())).unwrap_or_default();
        let is_page = parameter(query, "display").is_some_and(|value| value == "true");
        Self { lang, shell: if is_page { Shell::Page } else { Shell::CommandLine } }
    }

    /// The error in their language, with the advice that suits them.
    pub(crate) fn tell(self, error: Error) -> Failure {
        Failure::new(Source::default(), error.in_shell(self.shell), self.lang)
    }
}

impl Options {
    pub(crate) fn from_query(query: &str) -> Result<Self, Error> {
        let is_option =
            |pair: &&str| pair.split('=').next().is_some_and(|n| !NOT_OPTIONS.contains(&n));
        let options = query.split('&').filter(is_option).collect::<Vec<_>>().join("&");
        let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(options.as_bytes()));
        serde_path_to_error::deserialize(pairs).map_err(errors::bad_request)
    }
}

/// The value of one name in a query.
pub(crate) fn parameter<'a>(query: &'a str, name: &str) -> Option<Cow<'a, str>> {
    form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_query_outranks_the_browsers_language() {
        let accepted = "de-CH, it;q=0.8, en;q=0.5";
        assert_eq!(Asker::of("", accepted).lang, Lang::Italian);
        assert_eq!(Asker::of("a=b&lang=en", accepted).lang, Lang::English);
    }

    #[test]
    fn a_bad_option_is_named() {
        assert!(Options::from_query("lang=it&token=abc&why=true").unwrap().why);
        let error = Options::from_query("lang=it&why=perhaps").unwrap_err();
        assert!(error.detail(Lang::English).unwrap().starts_with("why: "));
    }
}
