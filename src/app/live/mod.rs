//! The live camera: one frame in, and what to show on it out.
//!
//! All that is remembered between frames is a small [`Session`], which each answer hands to the
//! caller for the next call. So no shell keeps any state, and an engine that is started anew goes
//! on where the last one stopped.

mod advice;
mod session;
mod tally;

use serde::{Deserialize, Serialize};

use self::advice::Advice;
use self::session::Session;
use super::call::{Call, Reply};
use super::errors;
use super::input::PageSheet;
use crate::board::Grid;
use crate::vision::{GridMap, Photo};
use crate::{Error, Shown, Task};

/// The most pixels of a frame: 4K, in a photo's shape.
const MAX_PIXELS: u64 = 4096 * 3072;

/// What the caller says about a frame.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Frame {
    width: u32,
    height: u32,
    /// In milliseconds, since any moment before the first frame.
    time: u32,
    /// Whether the user has asked for the solution.
    #[serde(default)]
    solve: bool,
    /// As the last answer gave it.
    #[serde(default)]
    session: Session,
}

/// What there is to show on a frame.
#[derive(Default, Serialize)]
struct Sight {
    advice: Advice,
    /// Why the puzzle in view is not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<String>,
    /// Where the grid is.
    #[serde(skip_serializing_if = "Option::is_none")]
    mesh: Option<GridMap>,
    /// If this is the frame to go on with, unless a later one says so too.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Best>,
    /// The vote on the grid in view, once it is sure or has had its time.
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<PageSheet>,
    /// Whether the givens are sure, and more frames would add nothing.
    is_read: bool,
    /// Only if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Grid>,
}

/// How to read a frame again as a photo.
#[derive(Serialize)]
struct Best {
    /// Which of its grids was followed, from 1, if that is not the main one.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<usize>,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    sight: Sight,
    session: Session,
}

/// The operation. Its input is the frame's pixels.
pub(super) fn frame(call: &Call) -> Result<Reply, Error> {
    let frame = call.options.live.clone().ok_or_else(|| errors::bad_request("expected live"))?;
    Reply::json(answer(frame, &call.input, call)?)
}

/// What the operation `live` answers, given its option and its input. It is there for the tests
/// and the benchmark, and is no part of the stable interface.
#[doc(hidden)]
pub fn live_frame(option: &str, pixels: &[u8]) -> Result<Vec<u8>, Error> {
    let frame = serde_json::from_str(option).map_err(errors::bad_request)?;
    Ok(Reply::json(answer(frame, pixels, &Call::default())?)?.bytes)
}

fn answer(frame: Frame, pixels: &[u8], call: &Call) -> Result<Answer, Error> {
    let Frame { width, height, time, solve, mut session } = frame;
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(errors::bad_request(format!("a frame has at most {MAX_PIXELS} pixels")));
    }
    let photo = Photo::from_pixels(width, height, pixels.to_vec())?;
    let request = call.request(Task::Solve(Shown::Digits));
    Ok(Answer { sight: session.see(&photo, time, solve, &request), session })
}
