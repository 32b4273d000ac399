//! What can be wrong with a call itself, whatever its puzzle.

use super::INPUT_LIMIT;
use crate::Error;
use crate::wording::Message;

/// The error that `web.ftl` words as `web-error-CODE` and `web-error-CODE-help`.
pub(crate) fn coded(code: &'static str) -> Error {
    Error::new(code, Message::new(format!("web-error-{code}")))
        .with_help(Message::new(format!("web-error-{code}-help")))
}

pub(crate) fn bad_request(cause: impl ToString) -> Error {
    let detail = Message::new("web-serve-cause").with("cause", cause.to_string());
    coded("bad-request").with_detail(detail)
}

pub(crate) fn too_large() -> Error {
    let limit = Message::new("web-error-too-large-detail").with("limit", INPUT_LIMIT >> 20);
    coded("too-large").with_detail(limit)
}

pub(crate) fn not_found() -> Error {
    coded("not-found")
}

/// A fault of ours.
pub(crate) fn internal() -> Error {
    coded("internal")
}
