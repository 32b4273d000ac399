//! From inputs to a stream of jobs: one for each picture, page of a PDF and typed puzzle.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::iter;
use std::path::Path;
use std::sync::Arc;

use super::paths::{Input, Kind};
use crate::app::input::{self, Content, Part};
use crate::cli::errors;
use crate::report::Source;
use crate::vision::Photo;
use crate::wording::Message;
use crate::{Error, formats, recognize, threads};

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
    "adk",
    "opensudoku",
];

/// One thing to answer.
#[derive(Debug)]
pub(crate) struct Job {
    pub source: Source,
    /// Which input it comes from, counted from 1.
    pub input: u64,
    /// A name for its output files that no other job has. Empty unless one is needed.
    pub stem: String,
    pub payload: Payload,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "the largest is the one that comes in millions")]
pub(crate) enum Payload {
    Puzzle(Content),
    /// A file in a folder that has nothing to do with sudoku.
    Bystander,
    Faulty(Error),
}

impl Job {
    pub fn is_picture(&self) -> bool {
        matches!(self.payload, Payload::Puzzle(Content::Picture { .. }))
    }
}

pub type Jobs = Box<dyn Iterator<Item = Job> + Send>;

/// Which part of each input is wanted, counted from 0. By default all of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    /// Of a PDF.
    pub page: Option<usize>,
    /// Of a text.
    pub puzzle: Option<usize>,
}

/// The jobs of `inputs`, in order. A file is opened only when its turn comes. If it `warms_up`,
/// a second thread loads the network as soon as a file shows itself to be a picture.
pub(crate) fn of(
    inputs: Vec<Input>,
    pick: Pick,
    warms_up: bool,
) -> impl Iterator<Item = Job> + Send {
    (1..).zip(inputs).flat_map(move |(number, input)| {
        let origin = Origin { source: Source::named(&input.name), number, pick, warms_up };
        let jobs = match &input.kind {
            Kind::Typed => Ok(origin.puzzles(Cursor::new(input.name), false)),
            Kind::Stdin => origin.content(io::stdin(), 0, false),
            Kind::File(path) => origin.file(path, false),
            Kind::Found(path) => origin.file(path, !is_promising(path)),
            Kind::Faulty(error) => Err(error.clone()),
        };
        jobs.unwrap_or_else(|error| origin.only(Payload::Faulty(error)))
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
    warms_up: bool,
}

impl Origin {
    fn jobs(&self, parts: impl Iterator<Item = Part> + Send + 'static) -> Jobs {
        let input = self.number;
        Box::new(parts.map(move |Part { source, content }| {
            let payload = content.map_or_else(Payload::Faulty, Payload::Puzzle);
            Job { source, input, stem: String::new(), payload }
        }))
    }

    fn only(&self, payload: Payload) -> Jobs {
        let (source, input) = (self.source.clone(), self.number);
        Box::new(iter::once(Job { source, input, stem: String::new(), payload }))
    }

    fn file(&self, path: &Path, may_be_bystander: bool) -> Result<Jobs, Error> {
        let file = File::open(path).map_err(|cause| errors::cannot_read(&cause))?;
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
            (&mut reader).take(length).read_to_end(bytes).map_err(|e| errors::cannot_read(&e))
        };
        read_up_to(Photo::SIGNATURE_LENGTH as u64, &mut bytes)?;
        if bytes.is_empty() && !may_be_bystander {
            return Err(errors::empty_file());
        }
        if !Photo::recognises(&bytes) {
            let may_be_bystander = may_be_bystander && !formats::is_meant_for_a_game(&bytes);
            return Ok(self.puzzles(Cursor::new(bytes).chain(reader), may_be_bystander));
        }
        if self.warms_up {
            threads::in_background(recognize::warm_up);
        }
        // Room made at once spares copying; where there is none, reading says so.
        let _ = bytes.try_reserve_exact(size.min(MAX_PICTURE_GIB << 30) as usize);
        if read_up_to(MAX_PICTURE_GIB << 30, &mut bytes)? as u64 == MAX_PICTURE_GIB << 30 {
            let message = Message::new("cli-picture-too-large").with("limit", MAX_PICTURE_GIB);
            return Err(Error::new("image-too-large", message));
        }
        let (pages, _) = input::pages(&self.source.name, Arc::new(bytes), self.pick.page)?;
        Ok(self.jobs(pages))
    }

    fn puzzles(&self, text: impl Read + Send + 'static, may_be_bystander: bool) -> Jobs {
        let text = BufReader::with_capacity(READ_BUFFER, text);
        let mut parts = input::puzzles(&self.source.name, text);
        let opening: Vec<Part> = parts.by_ref().take(2).collect();
        if may_be_bystander && opening.iter().all(|part| part.content.is_err()) {
            return self.only(Payload::Bystander);
        }
        let mut parts = opening.into_iter().chain(parts);
        let Some(index) = self.pick.puzzle else { return self.jobs(parts) };
        match parts.nth(index) {
            Some(picked) => self.jobs(iter::once(picked)),
            None => self.only(Payload::Faulty(errors::no_such_puzzle(index))),
        }
    }
}
