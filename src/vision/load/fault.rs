//! Why a file gives no picture, and what the user can do about it.

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::{MAX_PIXELS, MAX_SIDE};
use crate::Error;
use crate::wording::Message;

/// What a decoder ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fault {
    CutOff,
    Damaged,
    /// A format, or a variety of one, that we have no decoder for.
    Unsupported,
    Video,
    Locked,
    /// Decoding it took more time or memory than is allowed.
    TooHeavy,
    /// The process that decodes it could not be started.
    NoDecoder,
    TooLarge {
        width: u32,
        height: u32,
    },
    NoSuchPage {
        page: usize,
        count: usize,
    },
}

impl Fault {
    pub(super) fn into_error(self, kind: Kind) -> Error {
        let about = |key| Message::new(key).with("format", kind.name());
        let (code, message, help) = match self {
            Self::CutOff => ("cut-off", about("load-cut-off"), "load-cut-off-help"),
            Self::Damaged => ("bad-image", about("load-damaged"), "load-damaged-help"),
            Self::Unsupported if matches!(kind, Kind::Foreign(_)) => {
                ("unsupported-image", about("load-foreign"), "load-convert-help")
            }
            Self::Unsupported => ("unsupported-image", about("load-variety"), "load-convert-help"),
            Self::Video => ("unsupported-image", Message::new("load-video"), "load-video-help"),
            Self::Locked => ("locked-pdf", Message::new("load-locked"), "load-locked-help"),
            Self::TooHeavy => ("too-heavy", about("load-too-heavy"), "load-too-heavy-help"),
            Self::NoDecoder => ("no-decoder", about("load-no-decoder"), "load-no-decoder-help"),
            Self::TooLarge { width, height } => {
                let message = Message::new("load-too-large")
                    .with("width", width)
                    .with("height", height)
                    .with("megapixels", MAX_PIXELS / 1_000_000)
                    .with("side", MAX_SIDE);
                ("image-too-large", message, "load-too-large-help")
            }
            Self::NoSuchPage { page, count } => {
                let message = Message::new("load-no-such-page")
                    .with("page", page.saturating_add(1))
                    .with("count", count);
                ("no-such-page", message, "load-no-such-page-help")
            }
        };
        Error::new(code, message).with_help(Message::new(help))
    }
}

/// The error for bytes that start like no picture.
pub(super) fn not_a_picture(bytes: &[u8]) -> Error {
    if bytes.is_empty() {
        Error::new("empty-file", Message::new("load-empty"))
            .with_help(Message::new("load-cut-off-help"))
    } else {
        Error::new("not-an-image", Message::new("load-not-a-picture"))
            .with_help(Message::new("load-not-a-picture-help"))
    }
}
