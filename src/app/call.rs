//! What an operation is given, and what it gives back.

use std::sync::Arc;

use serde::Serialize;

use super::errors;
use super::options::Options;
use crate::{Error, Lang, Request, Stop, Task};

/// All that an operation knows of the world.
#[derive(Debug, Default)]
pub(crate) struct Call {
    pub(crate) options: Options,
    /// A photo, a file, typed text or JSON. The content tells which.
    pub(crate) input: Arc<Vec<u8>>,
    /// What follows the operation's name, such as `x-wing` in `lessons/x-wing`.
    pub(crate) topic: Option<String>,
    pub(crate) lang: Lang,
    pub(crate) stop: Stop,
    /// Whether a photo may be shared with a second thread.
    pub(crate) parallel: bool,
}

/// An operation's answer.
#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) media_type: &'static str,
    pub(crate) bytes: Vec<u8>,
    /// The width and height of the photo, where the bytes are a reduced copy of it.
    pub(crate) photo_size: Option<[u32; 2]>,
}

impl Call {
    pub(super) fn request(&self, task: Task) -> Request {
        let Self { lang, parallel, .. } = *self;
        Request { lang, parallel, stop: self.stop.clone(), ..self.options.request(task) }
    }
}

impl Reply {
    pub(super) fn file(media_type: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { media_type, bytes: bytes.into(), photo_size: None }
    }

    pub(super) fn json(value: impl Serialize) -> Result<Self, Error> {
        let bytes = serde_json::to_vec(&value).map_err(|_| errors::internal())?;
        Ok(Self::file("application/json", bytes))
    }
}
