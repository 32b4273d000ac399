//! Typed puzzles, in and out: other programs' files, forum grids, links and saved games.
//!
//! ```
//! use gridlens::formats::{self, Format};
//!
//! let game = formats::parse(
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.. Monday",
//! )?;
//! assert_eq!(game.name.as_deref(), Some("Monday"));
//! assert!(Format::SimpleSudoku.write(&game).starts_with("..3|.2.|6..\n"));
//! # Ok::<(), gridlens::Error>(())
//! ```

mod coach_state;
mod decoded;
mod format;
mod game;
mod hodoku;
mod json;
mod kinds;
mod link;
mod opensudoku;
mod place;
mod text;
mod write;

use std::io::BufRead;

use self::decoded::DecodedText;
pub(crate) use self::decoded::allow_size;
pub use self::format::Format;
pub use self::game::{Game, Snapshot};
pub(crate) use self::json::is_meant_for_a_game;
pub use self::write::Writer;
use crate::Error;
use crate::wording::Message;

/// Reads the puzzles of a file one by one, in bounded memory. The content tells the format.
///
/// A bad puzzle is an error in its place, and the rest follow. There is always at least
/// one item: a file with no puzzle gives an error.
pub struct Reader<R> {
    source: DecodedText<R>,
    syntax: Option<Syntax>,
    started: bool,
    takes_any_kind: bool,
}

enum Syntax {
    Text(Box<text::Parser>),
    Json(json::Parser),
    Xml(opensudoku::Parser),
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, which is not touched until the first puzzle is asked for.
    pub fn new(input: R) -> Self {
        Self {
            source: DecodedText::new(input),
            syntax: None,
            started: false,
            takes_any_kind: false,
        }
    }

    /// This reader, taking killers, jigsaws and the other kinds as well. Without this they are
    /// errors, so that no caller takes their givens for those of a classic puzzle.
    #[must_use]
    pub fn any_kind(self) -> Self {
        Self { takes_any_kind: true, ..self }
    }
}

const JSON_SIGN: &[u8] = b"\"givens\":";

impl Syntax {
    fn of(start: &[u8]) -> Self {
        let mut marks = start.iter().filter(|byte| !byte.is_ascii_whitespace());
        match (marks.next(), marks.next()) {
            (Some(b'<'), Some(b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z')) => {
                Self::Xml(opensudoku::Parser::default())
            }
            (Some(b'{'), Some(b'"' | b'}')) | (Some(b'['), Some(b'{' | b'"')) => {
                Self::Json(json::Parser::default())
            }
            // A saved game under a title, or pasted from a post.
            _ if start.windows(JSON_SIGN.len()).any(|text| text == JSON_SIGN) => {
                Self::Json(json::Parser::default())
            }
            _ => Self::Text(Box::default()),
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let source = &mut self.source;
        let item = match self.syntax.get_or_insert_with(|| Syntax::of(source.start())) {
            Syntax::Text(parser) => parser.next(source),
            Syntax::Json(parser) => parser.next(source),
            Syntax::Xml(parser) => parser.next(source),
        };
        let item = match item {
            Some(Ok(game)) if !self.takes_any_kind && !game.sheet.rules.is_classic() => {
                let message =
                    Message::new("kinds-not-asked").with("kind", game.sheet.rules.title());
                Some(Err(Error::new("not-classic", message)))
            }
            item => item,
        };
        source.mark_puzzle();
        let first = !std::mem::replace(&mut self.started, true);
        item.or_else(|| source.take_failure().map(Err)).or_else(|| first.then(|| Err(no_puzzle())))
    }
}

/// The first puzzle in `text`, in any format. It must be a classic one.
pub fn parse(text: &str) -> Result<Game, Error> {
    Reader::new(text.as_bytes()).next().unwrap_or_else(|| Err(no_puzzle()))
}

/// Like [`parse`], for a puzzle of any kind. Its rules are in [`Sheet::rules`](crate::board::Sheet).
pub fn parse_any_kind(text: &str) -> Result<Game, Error> {
    Reader::new(text.as_bytes()).any_kind().next().unwrap_or_else(|| Err(no_puzzle()))
}

/// Whether `text` is meant as a puzzle in the notation of another kind, sound or not.
pub(crate) fn is_other_kind(text: &str) -> bool {
    kinds::read(text, 1).is_some()
}

fn no_puzzle() -> Error {
    Error::new("no-puzzle", Message::new("format-no-puzzle")).with_help(Message::new("format-help"))
}
