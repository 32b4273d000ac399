//! Why a request was not answered, as a status and in the client's language.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Json, Response};

use crate::Error;
use crate::app::{Asker, errors};

/// An error on its way out. It gets its words in [`Failure::worded`], once the response
/// has come back to where the language is known.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    status: StatusCode,
    error: Error,
}

impl Failure {
    /// A failure of the server's own, worded as [`errors::coded`] says.
    pub(super) fn new(status: StatusCode, code: &'static str) -> Self {
        Self { status, error: errors::coded(code) }
    }

    /// The command line's JSON for programs, and plain text for a browser's window.
    pub(super) fn worded(self, asker: Asker, as_json: bool) -> Response {
        let (status, told) = (self.status, asker.tell(self.error));
        let mut response = if as_json {
            Json(told).into_response()
        } else {
            let crate::Failure { error, lang, .. } = told;
            let lines = [Some(error.message(lang)), error.detail(lang), error.help(lang)];
            lines.into_iter().flatten().map(|line| line + "\n").collect::<String>().into_response()
        };
        *response.status_mut() = status;
        if status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.code() {
            "bad-request" => StatusCode::BAD_REQUEST,
            "not-found" => StatusCode::NOT_FOUND,
            "too-large" => StatusCode::PAYLOAD_TOO_LARGE,
            "internal" => StatusCode::INTERNAL_SERVER_ERROR,
            // The request was sound, and its input will not do.
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self { status, error }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = self.status.into_response();
        response.extensions_mut().insert(self);
        response
    }
}
