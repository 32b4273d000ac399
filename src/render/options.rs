//! What the user can choose about an export.

use serde::Deserialize;

/// A kind of file that [`export`](super::export) writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A picture that keeps the photo's pixels exactly.
    Png,
    /// A smaller picture.
    Jpeg,
    /// A lossless picture, like PNG.
    WebP,
    /// A picture whose marks and text stay sharp at any size.
    Svg,
    /// A booklet to print.
    Pdf,
    /// An animation of the solve.
    Gif,
    /// One page that steps through the solve, offline.
    Html,
    /// The steps in words.
    Markdown,
    /// The steps in words, with no markup.
    Text,
}

/// Each format with its media type and its extensions, the usual one first.
const FORMATS: [(Format, &str, &[&str]); 9] = [
    (Format::Png, "image/png", &["png"]),
    (Format::Jpeg, "image/jpeg", &["jpg", "jpeg"]),
    (Format::WebP, "image/webp", &["webp"]),
    (Format::Svg, "image/svg+xml", &["svg"]),
    (Format::Pdf, "application/pdf", &["pdf"]),
    (Format::Gif, "image/gif", &["gif"]),
    (Format::Html, "text/html; charset=utf-8", &["html", "htm"]),
    (Format::Markdown, "text/markdown; charset=utf-8", &["md", "markdown"]),
    (Format::Text, "text/plain; charset=utf-8", &["txt"]),
];

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().map(|row| row.0)
    }

    /// The format of files that end in `extension`, which has no dot and may be in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let matches = |known: &&str| known.eq_ignore_ascii_case(extension);
        FORMATS.iter().find(|row| row.2.iter().any(matches)).map(|row| row.0)
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        FORMATS[self as usize].2[0]
    }

    /// The media type, for a `Content-Type` header.
    pub fn mime(self) -> &'static str {
        FORMATS[self as usize].1
    }
}

/// What the marks are drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum View {
    /// The whole photo.
    Photo,
    /// The photo, close around the grid.
    Crop,
    /// The page warped flat, with its light evened out.
    Flat,
    /// A redrawn grid.
    Clean,
}

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// How an export looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// By default the photo. A typed puzzle is always [`View::Clean`].
    pub view: Option<View>,
    /// Whether to show the candidates of every empty cell.
    pub candidates: bool,
    /// The size of a PDF's pages.
    pub paper: Paper,
    /// Whether it stands for the web page's screen, which is always upright and names no option.
    pub(crate) for_page: bool,
    /// Whether the work may be shared with a second thread. The file is the same.
    pub(crate) parallel: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_is_found_by_its_extension_in_any_case() {
        for format in Format::all() {
            assert_eq!(Format::from_extension(&format.extension().to_uppercase()), Some(format));
        }
        assert_eq!(Format::from_extension("bmp"), None);
    }
}
