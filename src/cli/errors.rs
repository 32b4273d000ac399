//! What can go wrong with files: each error gives its cause, and what to do.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::Error;
use crate::wording::Message;

/// The error of an input that the system would not hand over.
pub(super) fn cannot_read(cause: &io::Error) -> Error {
    match cause.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            Error::new("not-found", Message::new("cli-not-found"))
                .with_help(Message::new("cli-not-found-help"))
        }
        _ => Error::new("unreadable", Message::new("cli-unreadable"))
            .with_detail(cause_of(cause))
            .with_help(Message::new("cli-unreadable-help")),
    }
}

pub(super) fn empty_folder() -> Error {
    Error::new("empty-folder", Message::new("cli-empty-folder"))
        .with_help(Message::new("cli-empty-folder-help"))
}

pub(super) fn empty_file() -> Error {
    Error::new("empty-file", Message::new("cli-empty-file"))
        .with_help(Message::new("cli-empty-file-help"))
}

pub(super) fn no_such_puzzle(index: usize) -> Error {
    Error::new("no-such-grid", Message::new("cli-no-such-puzzle").with("number", index + 1))
        .with_help(Message::new("cli-no-such-puzzle-help"))
}

pub(super) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let help = match cause.kind() {
        ErrorKind::NotFound => "cli-cannot-write-help-folder",
        _ if is_full(cause) => "cli-cannot-write-help-space",
        _ => "cli-cannot-write-help",
    };
    Error::new("cannot-write", about("cli-cannot-write", path))
        .with_detail(cause_of(cause))
        .with_help(Message::new(help))
}

pub(super) fn cannot_print(cause: &io::Error) -> Error {
    Error::new("cannot-write", Message::new("cli-cannot-print")).with_detail(cause_of(cause))
}

pub(super) fn output_exists(path: &Path) -> Error {
    Error::new("output-exists", about("cli-output-exists", path))
        .with_help(Message::new("cli-output-exists-help"))
}

pub(super) fn output_is_input(path: &Path) -> Error {
    Error::new("output-is-input", about("cli-output-is-input", path))
        .with_help(Message::new("cli-output-other-name"))
}

pub(super) fn output_is_no_file(path: &Path) -> Error {
    Error::new("cannot-write", about("cli-output-is-no-file", path))
        .with_help(Message::new("cli-output-other-name"))
}

pub(super) fn output_needs_folder(path: &Path) -> Error {
    Error::new("bad-output", about("cli-output-needs-folder", path))
        .with_help(Message::new("cli-output-needs-folder-help"))
}

pub(super) fn nothing_to_write(path: &Path) -> Error {
    Error::new("no-puzzle", about("cli-nothing-to-write", path))
}

pub(super) fn cut_short(path: &Path) -> Error {
    Error::new("cannot-write", about("cli-cut-short", path))
}

/// The one piece of good news here. What went to standard output needs none.
pub(super) fn saved(path: &Path) -> Option<Message> {
    (path != "-").then(|| about("cli-saved", path))
}

/// The error of a panic, which is a fault of ours.
pub(super) fn internal() -> Error {
    Error::new("internal", Message::new("cli-internal"))
        .with_help(Message::new("cli-internal-help"))
}

pub(super) fn about(key: &'static str, path: &Path) -> Message {
    Message::new(key).with("path", path.to_string_lossy().as_ref())
}

fn is_full(cause: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

/// The common causes in the user's language, and the rest in the system's words.
fn cause_of(cause: &io::Error) -> Message {
    match cause.kind() {
        ErrorKind::NotFound => Message::new("cli-cause-no-folder"),
        ErrorKind::PermissionDenied => Message::new("cli-cause-permission"),
        ErrorKind::ReadOnlyFilesystem => Message::new("cli-cause-read-only"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            Message::new("cli-cause-no-folder-but-file")
        }
        _ if is_full(cause) => Message::new("cli-cause-full"),
        _ => Message::new("cli-cause-other").with("cause", cause.to_string()),
    }
}
