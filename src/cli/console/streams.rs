//! Standard output, standard error, and the progress bar that must keep out of their way.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::cli::Exit;
use crate::cli::errors;
use crate::render::terminal::{self, Look};
use crate::report::{Failure, Source};
use crate::wording::Message;
use crate::{Error, Lang};

/// Longer lines are hard to read, however wide the terminal.
pub(crate) const MAX_WIDTH: usize = 100;
/// Work of unknown length that ends sooner than this seems instant, and needs no spinner.
const PATIENCE: Duration = Duration::from_millis(400);

/// The user's side of the program.
pub(crate) struct Console {
    /// What standard output can show.
    pub out: Look,
    /// What standard error can show.
    pub err: Look,
    /// Whether standard output is for JSON alone.
    pub json: bool,
    /// Whether standard output has one line for each puzzle, and nothing else.
    pub lines: bool,
    started: Instant,
    shows_progress: bool,
    bar: OnceLock<ProgressBar>,
}

impl Console {
    pub fn new(lang: Lang, json: bool) -> Self {
        let look = |choice, size: Option<(terminal_size::Width, _)>| Look {
            lang,
            colour: choice != ColorChoice::Never,
            width: size.map(|(width, _)| usize::from(width.0).min(MAX_WIDTH)),
        };
        let (stdout, stderr) = (io::stdout(), io::stderr());
        let out = look(AutoStream::choice(&stdout), terminal_size::terminal_size_of(&stdout));
        // A script may look for a whole sentence, so a pipe is wrapped only on request.
        let columns = || std::env::var("COLUMNS").ok()?.parse().ok().filter(|&width| width > 0);
        Self {
            out: Look { width: out.width.or_else(columns), ..out },
            err: look(AutoStream::choice(&stderr), terminal_size::terminal_size_of(&stderr)),
            json,
            lines: false,
            started: Instant::now(),
            shows_progress: stderr.is_terminal(),
            bar: OnceLock::new(),
        }
    }

    pub fn lang(&self) -> Lang {
        self.out.lang
    }

    /// Whether standard output is promised to `--json` or `--lines`.
    pub fn is_for_scripts(&self) -> bool {
        self.json || self.lines
    }

    /// Writes to standard output. It breaks if nothing more can be written: quietly
    /// where the reader has simply had enough, as `head` does.
    pub fn print(&self, text: &[u8]) -> ControlFlow<Exit> {
        let write = || {
            let mut out = stream(io::stdout().lock(), self.out);
            out.write_all(text).and_then(|()| out.flush())
        };
        let shares_screen = self.bar.get().is_some() && io::stdout().is_terminal();
        match if shares_screen { self.clear_of_bar(write) } else { write() } {
            Ok(()) => ControlFlow::Continue(()),
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => ControlFlow::Break(Exit::Fine),
            Err(cause) => ControlFlow::Break(self.fail(&errors::cannot_print(&cause))),
        }
    }

    pub fn print_json(&self, value: &impl Serialize) -> ControlFlow<Exit> {
        let mut line = Vec::new();
        json_line(&mut line, value);
        self.print(&line)
    }

    /// Prints all that a command has to say.
    pub fn print_all(&self, text: &[u8]) -> Exit {
        self.print(text).break_value().unwrap_or_default()
    }

    /// Writes to standard error, whose failure there is nobody to tell of.
    pub fn print_aside(&self, text: &str) {
        let write = || stream(io::stderr().lock(), self.err).write_all(text.as_bytes());
        let _ = self.clear_of_bar(write);
    }

    /// Says something that is no part of the answer, on standard error.
    pub fn remark(&self, message: &Message) {
        self.print_aside(&terminal::remark(message, self.err));
    }

    /// Says that a file has been written.
    pub fn tell_saved(&self, path: &Path) {
        errors::saved(path).iter().for_each(|remark| self.remark(remark));
    }

    /// Tells of an input that got no answer: to people, and to a script in its place.
    pub fn tell(&self, failure: &Failure) -> ControlFlow<Exit> {
        self.print_aside(&terminal::error(&failure.source, &failure.error, self.err));
        if self.lines {
            return self.print(terminal::failed_line(failure).as_bytes());
        }
        if self.json { self.print_json(failure) } else { ControlFlow::Continue(()) }
    }

    /// Tells of an error that is no single input's.
    pub fn fail(&self, error: &Error) -> Exit {
        self.print_aside(&terminal::error(&Source::default(), error, self.err));
        Exit::Failed
    }

    /// Shows how far the work is, on a terminal: a bar if `total` is known, else a spinner.
    pub fn progress(&self, done: u64, total: Option<u64>, doing: impl FnOnce() -> Message) {
        if !self.shows_progress || total.is_none() && self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_init(|| new_bar(total));
        bar.set_position(done);
        bar.set_message(doing().text(self.lang()));
    }

    pub fn end_progress(&self) {
        self.bar.get().into_iter().for_each(ProgressBar::finish_and_clear);
    }

    fn clear_of_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// Text without colour holds no codes to strip, and old Windows consoles need theirs translated.
fn stream<S: anstream::stream::RawStream>(raw: S, look: Look) -> AutoStream<S> {
    if look.colour { AutoStream::always(raw) } else { AutoStream::always_ansi(raw) }
}

fn new_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{bar:30} {pos}/{len} {wide_msg}"),
        None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// Adds one JSON object, on a line of its own.
pub(crate) fn json_line(bytes: &mut Vec<u8>, value: &impl Serialize) {
    // Writing to a `Vec` cannot fail, and every key of ours is text, as JSON needs.
    let _ = serde_json::to_writer(&mut *bytes, value);
    bytes.push(b'\n');
}
