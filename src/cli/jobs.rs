//! From inputs to a stream of jobs: one for each picture, page of a PDF and typed puzzle.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::iter;
use std::path::Path;
use std::sync::Arc;

use super::inputs::{Input, Kind};
use super::{batch, trouble};
use crate::Error;
use crate::formats::{self, Game};
use crate::report::Source;
use crate::vision::Photo;
use crate::wording::Message;

/// Room for the largest picture that is accepted, with 16 bits and no compression.
const MAX_PICTURE_GIB: u64 = 2;
const READ_BUFFER: usize = 64 << 10;

/// In a folder, a file that has one of these extensions and holds no puzzle is a failure.
/// Any other is taken for a bystander, such as a README.
const PROMISING_EXTENSIONS: &[&str] = &[
    "jpg",
    "jpeg",
    "png",
    "webp",
    "tif",
    "tiff",
    "bmp",
    "gif",
    "heic",
    "heif",
    "avif",
    "pdf",
    "txt",
    "csv",
    "sdk",
    "sdm",
    "sdx",
    "ss",
    "opensudoku",
];

/// One thing to answer.
#[derive(Debug)]
pub(super) struct Job {
    pub(super) source: Source,
    /// Which input it comes from, counted from 1.
    pub(super) input: u64,
    /// A name for its output files that no other job has. Empty unless one is needed.
    pub(super) stem: String,
    pub(super) content: Content,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "the largest is the one that comes in millions")]
pub(super) enum Content {
    Typed(Game),
    Picture { file: Arc<Vec<u8>>, page: usize },
    Bystander,
    Faulty(Error),
}

impl batch::Job for Job {
    fn is_heavy(&self) -> bool {
        matches!(self.content, Content::Picture { .. })
    }
}

pub(super) type Jobs = Box<dyn Iterator<Item = Job> + Send>;

/// Which part of each input is wanted, counted from 0. By default all of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    /// Of a PDF.
    pub(super) page: Option<usize>,
    /// Of a text.
    pub(super) puzzle: Option<usize>,
}

/// The jobs of `inputs`, in order. A file is opened only when its turn comes.
pub(super) fn of(inputs: Vec<Input>, pick: Pick) -> impl Iterator<Item = Job> + Send {
    (1..).zip(inputs).flat_map(move |(number, input)| {
        let origin = Origin { source: Source::named(&input.name), number, pick };
        let jobs = match &input.kind {
            Kind::Typed => Ok(origin.puzzles(Cursor::new(input.name), false)),
            Kind::Stdin => origin.content(io::stdin(), 0, false),
            Kind::File(path) => origin.file(path, false),
            Kind::Found(path) => origin.file(path, !is_promising(path)),
            Kind::Faulty(error) => Err(error.clone()),
        };
        jobs.unwrap_or_else(|error| origin.only(Content::Faulty(error)))
    })
}

fn is_promising(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    PROMISING_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// An input whose turn has come.
#[derive(Clone)]
struct Origin {
    source: Source,
    number: u64,
    pick: Pick,
}

impl Origin {
    fn job(&self, content: Content) -> Job {
        Job { source: self.source.clone(), input: self.number, stem: String::new(), content }
    }

    fn only(&self, content: Content) -> Jobs {
        Box::new(iter::once(self.job(content)))
    }

    fn file(&self, path: &Path, may_be_bystander: bool) -> Result<Jobs, Error> {
        let file = File::open(path).map_err(|cause| trouble::cannot_read(&cause))?;
        let size = file.metadata().map_or(0, |found| found.len());
        if !may_be_bystander {
            formats::allow_size(size)?;
        }
        self.content(file, size, may_be_bystander)
    }

    /// Tells pictures from text by the first bytes. `size` is 0 where it is not known.
    fn content(
        &self,
        mut reader: impl Read + Send + 'static,
        size: u64,
        may_be_bystander: bool,
    ) -> Result<Jobs, Error> {
        let mut bytes = Vec::new();
        let mut read_up_to = |length: u64, bytes: &mut Vec<u8>| {
            (&mut reader).take(length).read_to_end(bytes).map_err(|e| trouble::cannot_read(&e))
        };
        read_up_to(Photo::SIGNATURE_LENGTH as u64, &mut bytes)?;
        if bytes.is_empty() && !may_be_bystander {
            return Err(trouble::empty_file());
        }
        if !Photo::recognises(&bytes) {
            return Ok(self.puzzles(Cursor::new(bytes).chain(reader), may_be_bystander));
        }
        // Room made at once spares copying; where there is none, reading says so.
        let _ = bytes.try_reserve_exact(size.min(MAX_PICTURE_GIB << 30) as usize);
        if read_up_to(MAX_PICTURE_GIB << 30, &mut bytes)? as u64 == MAX_PICTURE_GIB << 30 {
            let message = Message::new("cli-picture-too-large").with("limit", MAX_PICTURE_GIB);
            return Err(Error::new("image-too-large", message));
        }
        self.pages(Arc::new(bytes))
    }

    fn pages(&self, file: Arc<Vec<u8>>) -> Result<Jobs, Error> {
        let count = Photo::page_count(&file)?;
        let origin = self.clone();
        let pages = self.pick.page.map_or(0..count.max(1), |page| page..page + 1);
        Ok(Box::new(pages.map(move |page| {
            let mut job = origin.job(Content::Picture { file: Arc::clone(&file), page });
            job.source.page = (count > 1).then_some(page + 1);
            job
        })))
    }

    fn puzzles(&self, text: impl Read + Send + 'static, may_be_bystander: bool) -> Jobs {
        let mut games = formats::Reader::new(BufReader::with_capacity(READ_BUFFER, text));
        let opening: Vec<_> = games.by_ref().take(2).collect();
        if may_be_bystander && opening.iter().all(Result::is_err) {
            return self.only(Content::Bystander);
        }
        let (origin, is_collection) = (self.clone(), opening.len() > 1);
        let mut games = opening.into_iter().chain(games);
        let Some(index) = self.pick.puzzle else {
            return Box::new(games.map(move |game| origin.puzzle(game, is_collection)));
        };
        let picked = games.nth(index).unwrap_or_else(|| Err(trouble::no_such_puzzle(index)));
        Box::new(iter::once(self.puzzle(picked, is_collection)))
    }

    fn puzzle(&self, game: Result<Game, Error>, is_in_collection: bool) -> Job {
        match game {
            Ok(mut game) => {
                let (title, line) = (game.name.take(), game.line as usize);
                let mut job = self.job(Content::Typed(game));
                (job.source.title, job.source.line) = (title, is_in_collection.then_some(line));
                job
            }
            Err(error) => self.job(Content::Faulty(error)),
        }
    }
}
