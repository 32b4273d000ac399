//! Reading a technique's name as people type it.

use std::str::FromStr;

use super::Technique;
use crate::wording::{Arg, Message};
use crate::{Error, Lang};

impl Technique {
    /// The techniques that `name` stands for: one technique, a family (`fish`), or
    /// numbered types (`unique-rectangle`).
    pub fn named(name: &str) -> Result<Vec<Self>, Error> {
        let wanted = letters(name);
        let named: Vec<Self> = Self::of_all_kinds()
            .filter(|technique| {
                let stem = technique.id().trim_end_matches(char::is_numeric);
                letters(stem) == wanted || letters(technique.family().id()) == wanted
            })
            .collect();
        if named.is_empty() { Ok(vec![name.parse()?]) } else { Ok(named) }
    }
}

/// A name without what people vary: case, hyphens, spaces, and the spelling of colour.
fn letters(name: &str) -> String {
    let name = name.to_lowercase().replace("color", "colour");
    name.chars().filter(|c| c.is_alphanumeric()).collect()
}

impl FromStr for Technique {
    type Err = Error;

    /// Reads an id, or a name in any language, whatever its case and hyphens.
    fn from_str(text: &str) -> Result<Self, Error> {
        let wanted = letters(text);
        let is_named = |t: &Self| Lang::ALL.iter().any(|&lang| letters(&t.name(lang)) == wanted);
        let by_id = Self::of_all_kinds().find(|technique| letters(technique.id()) == wanted);
        by_id.or_else(|| Self::of_all_kinds().find(is_named)).ok_or_else(|| unknown(text))
    }
}

fn unknown(text: &str) -> Error {
    let wanted = letters(text);
    let ids = || Technique::of_all_kinds().map(Technique::id);
    let is_alike = |id: String| id.contains(&wanted) || strsim::osa_distance(&id, &wanted) <= 2;
    let alike: Vec<&str> = ids().filter(|id| is_alike(letters(id))).collect();
    let names = if alike.is_empty() { ids().collect() } else { alike };
    Error::new("bad-technique", Message::new("technique-unknown").with("text", text))
        .with_help(Message::new("technique-unknown-help").with("names", Arg::any(names)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_names_read_back() {
        for technique in Technique::of_all_kinds() {
            assert_eq!(technique.id().parse(), Ok(technique));
            assert_eq!(technique.name(Lang::Italian).parse(), Ok(technique));
        }
        assert_eq!(Technique::named("rule-of-45").unwrap().len(), 6);
        assert_eq!("Simple Coloring".parse(), Ok(Technique::SimpleColouring));
    }

    #[test]
    fn a_name_may_stand_for_several_techniques() {
        assert_eq!(Technique::named("unique-rectangle").unwrap().len(), 6);
        assert_eq!(Technique::named("wings").unwrap().len(), 4);
        assert_eq!(Technique::named("unique-rectangle-2"), Ok(vec![Technique::UniqueRectangle2]));
    }

    #[test]
    fn part_of_a_name_gets_suggestions() {
        let help = "kite".parse::<Technique>().unwrap_err().help(Lang::English).unwrap();
        assert_eq!(help, "try two-string-kite");
    }
}
