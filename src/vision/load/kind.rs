//! Tells the kind of a file from its first bytes. Its name may lie.

use image::ImageFormat;

use super::Photo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Jpeg,
    /// A format that the `image` crate decodes for us.
    Raster(ImageFormat),
    Heic,
    Pdf,
    /// A picture that we can only name.
    Foreign(&'static str),
    Video,
}

/// The first that matches counts: some cameras' raw files start like a TIFF.
const SIGNATURES: &[(&[u8], Kind)] = &[
    (b"\xff\xd8\xff", Kind::Jpeg),
    (b"\x89PNG", Kind::Raster(ImageFormat::Png)),
    (b"GIF87a", Kind::Raster(ImageFormat::Gif)),
    (b"GIF89a", Kind::Raster(ImageFormat::Gif)),
    (b"II*\0\x10\0\0\0CR", Kind::Foreign("RAW")),
    (b"IIRO\x08\0", Kind::Foreign("RAW")),
    (b"IIU\0", Kind::Foreign("RAW")),
    (b"FUJIFILMCCD-RAW", Kind::Foreign("RAW")),
    (b"II*\0", Kind::Raster(ImageFormat::Tiff)),
    (b"MM\0*", Kind::Raster(ImageFormat::Tiff)),
    (b"II+\0", Kind::Raster(ImageFormat::Tiff)),
    (b"MM\0+", Kind::Raster(ImageFormat::Tiff)),
    (b"\xff\x0a", Kind::Foreign("JPEG XL")),
    (b"\0\0\0\x0cJXL ", Kind::Foreign("JPEG XL")),
    (b"\0\0\0\x0cjP  ", Kind::Foreign("JPEG 2000")),
    (b"\xff\x4f\xff\x51", Kind::Foreign("JPEG 2000")),
    (b"II\xbc\x01", Kind::Foreign("JPEG XR")),
    (b"8BPS\0", Kind::Foreign("Photoshop")),
    (b"gimp xcf ", Kind::Foreign("GIMP")),
    (b"qoif\0", Kind::Foreign("QOI")),
    (b"AT&TFORM", Kind::Foreign("DjVu")),
    (b"%!PS", Kind::Foreign("PostScript")),
    (b"P4\n", Kind::Foreign("PNM")),
    (b"P5\n", Kind::Foreign("PNM")),
    (b"P6\n", Kind::Foreign("PNM")),
    (b"\x1a\x45\xdf\xa3", Kind::Video),
];

/// Viewers allow stray bytes before it, such as a web server leaves.
fn has_pdf_header(start: &[u8]) -> bool {
    let is_header = |text: &[u8]| matches!(text, [b'%', b'P', b'D', b'F', b'-', b'1' | b'2', b'.']);
    start.starts_with(b"%PDF-") || start.windows(7).any(is_header)
}

impl Kind {
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let start = &bytes[..bytes.len().min(Photo::SIGNATURE_LENGTH)];
        let at = |offset: usize, text: &[u8]| start.get(offset..offset + text.len()) == Some(text);
        if let Some(&(_, kind)) = SIGNATURES.iter().find(|(signature, _)| at(0, signature)) {
            return Some(kind);
        }
        let text = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start();
        if at(0, b"RIFF") && at(8, b"WEBP") {
            Some(Self::Raster(ImageFormat::WebP))
        } else if at(0, b"BM") && at(15, b"\0\0\0") {
            // A title may start with BM too, but no text has the zeros of the header's length.
            Some(Self::Raster(ImageFormat::Bmp))
        } else if at(0, b"\0\0") && at(4, b"ftyp") {
            Some(Self::of_brands(start))
        } else if has_pdf_header(start) {
            Some(Self::Pdf)
        } else if text.starts_with(b"<") && text.windows(4).any(|tag| tag == b"<svg") {
            Some(Self::Foreign("SVG"))
        } else {
            None
        }
    }

    /// HEIC, AVIF and most videos share a container, whose first box lists what is inside.
    fn of_brands(start: &[u8]) -> Self {
        let length = usize::from(u16::from_be_bytes([start[2], start[3]]));
        let brands = start.get(8..length.min(start.len())).unwrap_or_default().as_chunks::<4>().0;
        let has = |names: &[&[u8; 4]]| brands.iter().any(|brand| names.contains(&brand));
        if has(&[b"avif", b"avis"]) {
            Self::Foreign("AVIF")
        } else if has(&[b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1"]) {
            Self::Heic
        } else if has(&[b"crx "]) {
            Self::Foreign("RAW")
        } else {
            Self::Video
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "JPEG",
            Self::Raster(ImageFormat::Png) => "PNG",
            Self::Raster(ImageFormat::Gif) => "GIF",
            Self::Raster(ImageFormat::Tiff) => "TIFF",
            Self::Raster(ImageFormat::WebP) => "WebP",
            Self::Raster(_) => "BMP",
            Self::Heic => "HEIC",
            Self::Pdf => "PDF",
            Self::Foreign(name) => name,
            Self::Video => "video",
        }
    }
}
