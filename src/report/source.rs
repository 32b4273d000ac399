//! Where a puzzle came from.

/// The input that a report is about, and the puzzle's place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The input as it was given. It is the user's text, and may hold any character.
    pub name: String,
    /// The page of a PDF, counted from 1.
    pub page: Option<usize>,
    /// The line of a text file on which the puzzle starts, counted from 1.
    pub line: Option<usize>,
    /// What the file calls the puzzle.
    pub title: Option<String>,
}

impl Source {
    /// The whole of the input called `name`.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
