//! The kinds of sudoku by name, as `--rules` takes them.

use std::fmt;
use std::str::FromStr;

use super::{Rules, serde_as_text};
use crate::Error;
use crate::wording::{Arg, Message};

/// Which rules a puzzle has beside the classic ones, whatever its size. By default, none.
///
/// As text it is `classic`, or any of `killer`, `jigsaw`, `diagonal` and `windoku` between commas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// It has cages.
    pub killer: bool,
    /// Its regions are not rectangles.
    pub jigsaw: bool,
    /// Its diagonals are houses.
    pub diagonal: bool,
    /// It has the four windows.
    pub windoku: bool,
}

/// Each rule's name, and then what else it is called.
const NAMES: [&[&str]; 4] = [
    &["killer", "cages"],
    &["jigsaw", "irregular", "squiggly"],
    &["diagonal", "diagonals", "x"],
    &["windoku", "windows", "hyper"],
];

impl Kind {
    /// The kind of a puzzle under `rules`.
    pub fn of(rules: &Rules) -> Self {
        Self {
            killer: !rules.cages().is_empty(),
            jigsaw: rules.is_jigsaw(),
            diagonal: rules.has_diagonals(),
            windoku: rules.has_windows(),
        }
    }

    /// The rules of this kind and no others, with the size, regions and cages that were `read`.
    pub(crate) fn imposed_on(self, read: &Rules) -> Result<Rules, Error> {
        let has = Self::of(read);
        let lacks = |key| Error::new("bad-rules", Message::new(key));
        let mut rules = match (self.jigsaw, has.jigsaw) {
            (true, false) => return Err(lacks("kinds-no-regions")),
            (false, true) => Rules::of_size(read.size())?,
            _ => Rules::of_regions(read.region_letters().chars())?,
        };
        rules = self.add_houses(rules)?;
        if self.killer && !has.killer {
            return Err(lacks("kinds-no-cages"));
        }
        let cages = read.cages().iter().filter(|_| self.killer);
        rules.with_cages(cages.map(|cage| (cage.total().into(), cage.cells())))
    }

    /// `rules`, with this kind's diagonals and windows.
    pub(crate) fn add_houses(self, rules: Rules) -> Result<Rules, Error> {
        let rules = if self.diagonal { rules.with_diagonals() } else { rules };
        if self.windoku { rules.with_windows() } else { Ok(rules) }
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        let has = [self.killer, self.jigsaw, self.diagonal, self.windoku];
        NAMES.into_iter().zip(has).filter(|&(_, has)| has).map(|(names, _)| names[0])
    }
}

impl Rules {
    /// What the puzzle is called, such as "Killer sudoku 6×6, with diagonals".
    pub(crate) fn title(&self) -> Message {
        let mut names = Kind::of(self).names();
        let mut title = Message::new(format!("kinds-name-{}", names.next().unwrap_or("classic")));
        if self.size() != 9 {
            title = Message::new("kinds-name-sized").with("name", title).with("size", self.size());
        }
        let more: Vec<Message> = names.map(|it| Message::new(format!("kinds-with-{it}"))).collect();
        if more.is_empty() {
            return title;
        }
        Message::new("kinds-name-with").with("name", title).with("more", Arg::all(more))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names().collect::<Vec<_>>().join(",");
        f.pad(if names.is_empty() { "classic" } else { &names })
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut has = [false; 4];
        for word in text.to_lowercase().split([',', '+']).map(str::trim) {
            match NAMES.iter().position(|names| names.contains(&word)) {
                Some(index) => has[index] = true,
                None if word == "classic" => {}
                None => {
                    let known = ["classic"].into_iter().chain(NAMES.map(|names| names[0]));
                    let message = Message::new("kinds-unknown").with("names", Arg::any(known));
                    let name = word.escape_debug().to_string();
                    return Err(Error::new("unknown-rule", message.with("name", name)));
                }
            }
        }
        let [killer, jigsaw, diagonal, windoku] = has;
        Ok(Self { killer, jigsaw, diagonal, windoku })
    }
}

serde_as_text!(Kind);
