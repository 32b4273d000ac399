//! What may be misread in the rules of a photographed puzzle, and the user's word on it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Fix, House, Kind, Sheet};
use crate::Error;
use crate::wording::Message;

/// Something in the rules that the user should compare with the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "about", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleDoubt {
    /// The sum of a cage.
    Sum {
        /// The cage's first cell.
        cell: Cell,
        /// What it was taken to be.
        sum: u8,
        /// What the pixels alone suggested, if the rules changed that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<u8>,
    },
    /// Whether two neighbours are in different cages; or, without cages, in different regions.
    Wall {
        /// The neighbours, in reading order.
        cells: [Cell; 2],
        /// Whether they were taken to be.
        wall: bool,
    },
    /// The borders of the regions could not be made out, and the usual boxes were assumed.
    Regions,
    /// Whether the diagonals are houses.
    Diagonals,
    /// Whether the windows of a windoku are houses.
    Windows,
    /// There are marks of some rule that gridlens does not know, such as dots or arrows.
    UnknownMarks {
        /// The cells beside them.
        cells: CellSet,
    },
    /// Under the rules as read there is no single solution, so some rule may have been missed.
    Incomplete,
}

/// The user's word on a sum or a wall: `r1c1=sum:12`, `r1c1-r1c2=wall` or `r1c1-r1c2=open`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleFix {
    /// The sum of a cage.
    Sum {
        /// Any cell of the cage.
        cell: Cell,
        /// What it adds up to.
        sum: u8,
    },
    /// Whether two neighbours are in different cages; or, without cages, in different regions.
    Wall {
        /// The neighbours, in reading order.
        cells: [Cell; 2],
        /// Whether they are.
        wall: bool,
    },
}

impl RuleDoubt {
    /// The fix that confirms it as it was read. The others are settled by naming the rules.
    pub fn confirmation(self) -> Option<RuleFix> {
        match self {
            Self::Sum { cell, sum, .. } => Some(RuleFix::Sum { cell, sum }),
            Self::Wall { cells, wall } => Some(RuleFix::Wall { cells, wall }),
            _ => None,
        }
    }
}

impl Sheet {
    /// What the user should confirm in the rules.
    pub fn rule_doubts(&self) -> &[RuleDoubt] {
        self.doubts.as_ref().map_or(&[], |doubts| &doubts.rules)
    }

    /// Takes the user's word on which kind of puzzle it is. Only its sums and walls stay in doubt.
    pub(crate) fn set_kind(&mut self, kind: Kind) -> Result<(), Error> {
        let read = Kind::of(&self.rules);
        self.rules = kind.imposed_on(&self.rules)?;
        let keeps_walls = if read.killer { kind.killer } else { kind.jigsaw == read.jigsaw };
        if let Some(doubts) = &mut self.doubts {
            doubts.rules.retain(|doubt| keeps_walls && doubt.confirmation().is_some());
        }
        Ok(())
    }

    /// Takes the user's word on a sum or a wall, which ends the doubt about it.
    ///
    /// A wall can only be confirmed here. Moving one makes other cages or regions, so that is done
    /// while the photo is read.
    pub(crate) fn apply_to_rules(&mut self, fix: RuleFix) -> Result<(), Error> {
        let bad = |message| Error::new("bad-fix", message);
        let confirmed = match fix {
            RuleFix::Sum { cell, sum } => {
                let no_cage = || bad(Message::new("photo-fix-no-cage").with("cell", cell));
                let fixed = self.rules.cage_of(cell).ok_or_else(no_cage)?;
                let total = |cage: House| u32::from(if cage == fixed { sum } else { cage.total() });
                let cages = self.rules.cages().iter().map(|&cage| (total(cage), cage.cells()));
                self.rules = self.rules.with_cages(cages)?;
                fixed.cells()
            }
            RuleFix::Wall { cells: [one, other], wall } => {
                let rules = &self.rules;
                let parts = if rules.cages().is_empty() { rules.regions() } else { rules.cages() };
                let both = CellSet::from(one).with(other);
                if parts.iter().any(|part| both.is_subset(part.cells())) == wall {
                    let message = Message::new("photo-fix-bad-wall").with("one", one);
                    return Err(bad(message.with("other", other)));
                }
                CellSet::EMPTY
            }
        };
        if let Some(doubts) = &mut self.doubts {
            doubts.rules.retain(|doubt| match (doubt, fix) {
                (RuleDoubt::Sum { cell, .. }, _) => !confirmed.contains(*cell),
                (_, fix) => doubt.confirmation() != Some(fix),
            });
        }
        Ok(())
    }
}

impl fmt::Display for RuleFix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Sum { cell, sum } => write!(f, "{cell}=sum:{sum}"),
            Self::Wall { cells: [one, other], wall } => {
                write!(f, "{one}-{other}={}", if wall { "wall" } else { "open" })
            }
        }
    }
}

impl FromStr for RuleFix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = || Error::new("bad-fix", Message::new("photo-not-a-rule-fix").with("text", text));
        let (place, value) = text.split_once('=').ok_or_else(bad)?;
        match (place.split_once('-'), value.trim()) {
            (Some((one, other)), word @ ("wall" | "open")) => {
                let (one, other): (Cell, Cell) = (one.parse()?, other.parse()?);
                let apart = one.row().abs_diff(other.row()) + one.column().abs_diff(other.column());
                let cells = [one.min(other), one.max(other)];
                (apart == 1).then_some(Self::Wall { cells, wall: word == "wall" }).ok_or_else(bad)
            }
            (None, value) => {
                let sum = value.strip_prefix("sum:").and_then(|sum| sum.trim().parse().ok());
                Ok(Self::Sum { cell: place.parse()?, sum: sum.ok_or_else(bad)? })
            }
            _ => Err(bad()),
        }
    }
}

/// What follows `--set`: the user's word on a cell, or on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnyFix {
    Cell(Fix),
    Rule(RuleFix),
}

impl AnyFix {
    pub(crate) fn cells(all: &[Self]) -> Vec<Fix> {
        all.iter()
            .filter_map(|fix| if let Self::Cell(fix) = fix { Some(*fix) } else { None })
            .collect()
    }

    pub(crate) fn rules(all: &[Self]) -> Vec<RuleFix> {
        all.iter()
            .filter_map(|fix| if let Self::Rule(fix) = fix { Some(*fix) } else { None })
            .collect()
    }
}

impl FromStr for AnyFix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if ["sum", "wall", "open"].iter().any(|word| text.contains(word)) {
            text.parse().map(Self::Rule)
        } else {
            text.parse().map(Self::Cell)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Doubts, Grid, Rules};

    fn killer() -> Sheet {
        let (first, second) = (Cell::at(0, 0), Cell::at(0, 1));
        let rules = Rules::CLASSIC.with_cages([(9, CellSet::from(first).with(second))]).unwrap();
        let doubts = vec![
            RuleDoubt::Sum { cell: first, sum: 9, from: None },
            RuleDoubt::Wall { cells: [first, second], wall: false },
        ];
        let doubts = Some(Doubts { rules: doubts, ..Doubts::default() });
        Sheet { doubts, ..Sheet::under(&rules, Grid::EMPTY) }
    }

    #[test]
    fn each_fix_ends_its_own_doubt() {
        let mut sheet = killer();
        sheet.apply_to_rules("r1c2=sum:8".parse().unwrap()).unwrap();
        assert_eq!((sheet.rules.cages()[0].total(), sheet.is_sure()), (8, false));
        sheet.apply_to_rules("r1c2-r1c1=open".parse().unwrap()).unwrap();
        assert!(sheet.is_sure());
    }

    #[test]
    fn impossible_fixes_change_nothing() {
        for text in ["r1c1=sum:18", "r5c5=sum:3", "r1c1-r1c2=wall"] {
            let mut sheet = killer();
            assert!(sheet.apply_to_rules(text.parse().unwrap()).is_err(), "{text}");
            assert_eq!(sheet, killer());
        }
        for text in ["r1c1=sum:", "r1c1=sum:999", "r1c1-r2c2=wall", "r1c1=wall", "r1c1-r1c2=sum:3"]
        {
            assert!(text.parse::<AnyFix>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_confirmation_is_written_as_it_is_read() {
        for fix in killer().rule_doubts().iter().filter_map(|doubt| doubt.confirmation()) {
            assert_eq!(fix.to_string().parse::<RuleFix>().unwrap(), fix);
        }
    }
}
