//! The decoders of PDF and HEIC, which are large and seldom needed.
//!
//! They are reached only through this table. So a WebAssembly module of the site that never calls
//! [`link`] is built without them, and a browser fetches them when it first meets such a file.

use std::sync::OnceLock;

use image::RgbImage;

use super::fault::Fault;
use super::{heic, pdf};

type Decoded<T> = Result<T, Fault>;

pub(super) struct Decoders {
    pub(super) pdf_page_count: fn(&[u8]) -> Decoded<usize>,
    pub(super) pdf: fn(&[u8], usize) -> Decoded<RgbImage>,
    pub(super) heic_size: fn(&[u8]) -> Decoded<(u32, u32)>,
    pub(super) heic: fn(&[u8]) -> Decoded<RgbImage>,
}

static LINKED: OnceLock<Decoders> = OnceLock::new();

pub(crate) fn link() {
    LINKED.get_or_init(|| Decoders {
        pdf_page_count: pdf::page_count,
        pdf: pdf::render,
        heic_size: heic::size,
        heic: heic::decode,
    });
}

pub(super) fn decoders() -> Decoded<&'static Decoders> {
    if cfg!(not(all(target_arch = "wasm32", feature = "site"))) {
        link();
    }
    LINKED.get().ok_or(Fault::Unsupported)
}

#[cfg(any(feature = "site", test))]
pub(crate) fn are_needed_for(file: &[u8]) -> bool {
    use super::kind::Kind;
    matches!(Kind::of(file), Some(Kind::Pdf | Kind::Heic))
}
