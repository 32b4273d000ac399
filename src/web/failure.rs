//! Why a request was not answered, as a status and in the client's language.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Json, Response};

use crate::wording::Message;
use crate::{Error, Lang, Source};

/// An error on its way out. It gets its words in [`Failure::worded`], once the response
/// has come back to where the language is known.
#[derive(Clone, Debug)]
pub(super) struct Failure {
    status: StatusCode,
    error: Error,
}

impl Failure {
    /// A failure that web.ftl words as `web-error-CODE` and `web-error-CODE-help`.
    pub(super) fn new(status: StatusCode, code: &'static str) -> Self {
        let error = Error::new(code, Message::new(format!("web-error-{code}")))
            .with_help(Message::new(format!("web-error-{code}-help")));
        Self { status, error }
    }

    pub(super) fn with_detail(self, detail: Message) -> Self {
        Self { error: self.error.with_detail(detail), ..self }
    }

    pub(super) fn bad_request(cause: impl ToString) -> Self {
        let detail = Message::new("web-serve-cause").with("cause", cause.to_string());
        Self::new(StatusCode::BAD_REQUEST, "bad-request").with_detail(detail)
    }

    pub(super) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found")
    }

    /// The command line's JSON for programs, and plain text for a browser's window.
    pub(super) fn worded(&self, lang: Lang, as_json: bool) -> Response {
        let error = &self.error;
        let mut response = if as_json {
            Json(crate::Failure::new(Source::default(), error.clone(), lang)).into_response()
        } else {
            let lines = [Some(error.message(lang)), error.detail(lang), error.help(lang)];
            lines.into_iter().flatten().map(|line| line + "\n").collect::<String>().into_response()
        };
        *response.status_mut() = self.status;
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

/// What the engine refuses was a sound request about an input that will not do.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, error }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = self.status.into_response();
        response.extensions_mut().insert(self);
        response
    }
}
