//! The exit statuses.

use std::process::ExitCode;

use crate::report::Standing;

/// How a run ended. With several inputs the greatest counts, so the worst comes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Done, and all is well.
    #[default]
    Fine,
    /// No mistake was found, but some cells must be confirmed first.
    Unsure,
    /// Done, and the verdict is bad: mistakes, no solution, or several.
    Bad,
    /// Not done: a wrong call, an unreadable input, no grid.
    Failed,
}

/// What shells report for a program that Ctrl-C ended: 128 and the number of SIGINT.
pub(super) const INTERRUPTED: i32 = 130;

impl From<Standing> for Exit {
    fn from(standing: Standing) -> Self {
        match standing {
            Standing::Fine => Self::Fine,
            Standing::Unsure => Self::Unsure,
            Standing::Bad => Self::Bad,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Fine => 0,
            Exit::Bad => 1,
            Exit::Failed => 2,
            Exit::Unsure => 3,
        })
    }
}
