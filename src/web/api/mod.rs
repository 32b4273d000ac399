//! The routes under `/api`, as `docs/web.md` describes them.

mod commands;
mod display;
mod earlier;
mod making;
mod options;
mod play;
mod setup;
mod sheet;
mod subject;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Serialize;

use self::options::Options;
use super::admission::Admission;
use super::failure::Failure;
use crate::coach::{CheckOptions, HintOptions};
use crate::{Task, search};

type Room = State<Arc<Admission>>;
type Answered = Result<Response, Failure>;

pub(super) fn routes(admission: Arc<Admission>) -> Router {
    let command = |task: fn(&Options) -> Task| {
        post(move |room, options: Options, upload| {
            commands::answer(room, task(&options), options, upload)
        })
    };
    Router::new()
        .route("/read", command(|_| Task::Read))
        .route("/solve", command(|options| Task::Solve(options.shown())))
        .route("/check", command(|o| Task::Check(CheckOptions::new(o.reveal, o.why))))
        .route("/hint", command(|o| Task::Hint(HintOptions::new(o.level, o.all))))
        .route("/grade", command(|_| Task::Grade))
        .route("/count", command(|o| Task::Count(o.limit.unwrap_or(search::DEFAULT_LIMIT))))
        .route("/design", command(|_| Task::Design))
        .route("/solutions", post(making::solutions))
        .route("/generate", post(making::generate))
        .route("/preview", post(commands::preview))
        .route("/board", post(play::board))
        .route("/singles", post(play::singles))
        .route("/rewind", post(play::rewind))
        .route("/convert", post(play::convert))
        .route("/setup", get(setup::setup))
        .route("/sample", get(setup::sample))
        .route("/lessons", get(setup::lessons))
        .route("/lessons/{technique}", get(setup::lesson))
        .with_state(admission)
}

/// Serialises at once, so that a large answer is written on the thread that worked it out.
fn json(value: impl Serialize) -> Answered {
    Ok(axum::Json(value).into_response())
}

fn file(media_type: &'static str, bytes: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, HeaderValue::from_static(media_type))], bytes).into_response()
}

/// Something that has one name for programs and another for people.
#[derive(Serialize)]
struct Named {
    id: &'static str,
    name: String,
}
