//! Splits an input into its parts: the pages of a PDF, or the puzzles of a text.

use std::io::BufRead;
use std::sync::Arc;

use crate::formats::{Game, Reader};
use crate::vision::Photo;
use crate::{Error, Source};

/// One picture, page or typed puzzle, not yet read.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "the largest is the one that comes in millions")]
pub(crate) enum Content {
    Typed(Game),
    /// The page is counted from 0.
    Picture {
        file: Arc<Vec<u8>>,
        page: usize,
    },
}

/// A part of an input, and its place there. A fault in one part leaves the others sound.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) source: Source,
    pub(crate) content: Result<Content, Error>,
}

/// The page of a picture file that is `wanted`, or else all of them; and how many it has.
pub(crate) fn pages(
    name: &str,
    file: Arc<Vec<u8>>,
    wanted: Option<usize>,
) -> Result<(impl Iterator<Item = Part> + use<>, usize), Error> {
    let (whole, count) = (Source::named(name), Photo::page_count(&file)?);
    let parts = wanted.map_or(0..count.max(1), |page| page..page + 1).map(move |page| Part {
        source: Source { page: (count > 1).then_some(page + 1), ..whole.clone() },
        content: Ok(Content::Picture { file: Arc::clone(&file), page }),
    });
    Ok((parts, count))
}

/// The puzzles of a text, as they are read. They have line numbers only if there are several.
pub(crate) fn puzzles<R: BufRead>(name: &str, text: R) -> impl Iterator<Item = Part> + use<R> {
    let mut games = Reader::new(text).any_kind();
    let opening: Vec<_> = games.by_ref().take(2).collect();
    let (whole, is_collection) = (Source::named(name), opening.len() > 1);
    opening.into_iter().chain(games).map(move |game| {
        let mut source = whole.clone();
        let content = game.map(|mut game| {
            source.title = game.name.take();
            source.line = is_collection.then_some(game.line as usize);
            Content::Typed(game)
        });
        Part { source, content }
    })
}
