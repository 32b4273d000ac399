//! The embedded faces of Inter: their glyphs, their measures, and the breaking of lines.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::scene::Face;

/// The height of digits and capitals, as a share of the font size.
pub(super) const DIGIT_HEIGHT: f32 = 0.727;

/// How wide some digits are in the bold face. It opens no font, and so keeps the reader of fonts
/// out of the module that a browser fetches before its first screen.
pub(super) fn bold_number_width(digits: &str) -> f32 {
    const ADVANCES: [u16; 10] = [1938, 1378, 1774, 1857, 1909, 1815, 1859, 1675, 1861, 1859];
    const PER_UNIT: f32 = 1.0 / 2816.0;
    let advances = digits.chars().filter_map(|c| c.to_digit(10)).map(|d| ADVANCES[d as usize]);
    advances.map(|advance| f32::from(advance) * PER_UNIT).sum()
}

/// One face, measured at font size 1.
pub(super) struct Font {
    glyphs: BTreeMap<char, Glyph>,
    missing: Glyph,
}

#[derive(Default)]
pub(super) struct Glyph {
    pub(super) id: u16,
    pub(super) advance: f32,
    /// From the start of the baseline, with y downwards. A space has none.
    pub(super) outline: Option<Path>,
}

impl Face {
    pub(super) const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Italic];

    /// The face's PostScript name, and its OpenType file.
    pub(super) fn file(self) -> (&'static str, &'static [u8]) {
        macro_rules! embedded {
            ($name:literal) => {
                ($name, include_bytes!(concat!("../../assets/fonts/", $name, ".otf")))
            };
        }
        match self {
            Self::Regular => embedded!("Inter-Medium"),
            Self::Bold => embedded!("Inter-Bold"),
            Self::Italic => embedded!("Inter-MediumItalic"),
        }
    }

    pub(super) fn font(self) -> &'static Font {
        static FONTS: [OnceLock<Font>; 3] = [const { OnceLock::new() }; 3];
        FONTS[self as usize].get_or_init(|| Font::load(self.file().1))
    }
}

impl Font {
    fn load(file: &[u8]) -> Self {
        let font = FontRef::new(file).expect("the embedded font is valid");
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let scale = 1.0 / f32::from(font.metrics(size, location).units_per_em);
        let (outlines, metrics) = (font.outline_glyphs(), font.glyph_metrics(size, location));
        let glyph = |id: GlyphId| {
            let mut pen = Pen { path: PathBuilder::new(), scale };
            let settings = DrawSettings::unhinted(size, location);
            let drawn = outlines.get(id).and_then(|outline| outline.draw(settings, &mut pen).ok());
            Glyph {
                id: id.to_u32() as u16,
                advance: metrics.advance_width(id).unwrap_or(0.0) * scale,
                outline: drawn.and_then(|_| pen.path.finish()),
            }
        };
        let mappings = font.charmap().mappings();
        let glyphs = mappings.filter_map(|(code, id)| Some((char::from_u32(code)?, glyph(id))));
        Self { glyphs: glyphs.collect(), missing: glyph(GlyphId::NOTDEF) }
    }

    pub(super) fn glyph(&self, character: char) -> &Glyph {
        self.glyphs.get(&character).unwrap_or(&self.missing)
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    /// The user's `text` on one line of at most `width`, with `?` for each letter that we lack.
    pub(super) fn fit(&self, text: &str, width: f32) -> String {
        let shown = text.chars().map(|character| if self.has(character) { character } else { '?' });
        let whole: String = shown.collect();
        if self.width(&whole) <= width {
            return whole;
        }
        let mut room = width - self.width("…");
        let fits = |character: &char| {
            room -= self.glyph(*character).advance;
            room >= 0.0
        };
        whole.chars().take_while(fits).chain(['…']).collect()
    }

    pub(super) fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.glyph(character).advance).sum()
    }

    /// Breaks `text` into lines no longer than `width`: at spaces, or within a word that is
    /// longer than a line.
    pub(super) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
                if !line.is_empty()
                    && self.width(&line) + self.width(" ") + self.width(word) > width
                {
                    lines.push(std::mem::take(&mut line));
                } else if !line.is_empty() {
                    line.push(' ');
                }
                let too_long = self.width(word) > width;
                for character in word.chars() {
                    if too_long && self.width(&line) + self.glyph(character).advance > width {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(character);
                }
            }
            lines.push(line);
        }
        lines
    }
}

struct Pen {
    path: PathBuilder,
    scale: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x * self.scale, -y * self.scale);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x * self.scale, -y * self.scale);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let s = self.scale;
        self.path.quad_to(x1 * s, -y1 * s, x * s, -y * s);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let s = self.scale;
        self.path.cubic_to(x1 * s, -y1 * s, x2 * s, -y2 * s, x * s, -y * s);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_never_overruns() {
        let font = Face::Regular.font();
        let text = format!("Perché la riga 3 ha un solo posto {} per il 7.", "r1c1→".repeat(20));
        let lines = font.wrap(&text, 12.0);
        assert!(lines.iter().all(|line| font.width(line) <= 12.0), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }

    #[test]
    fn bold_digits_are_as_wide_as_we_say() {
        for number in (0..=45).map(|number| number.to_string()) {
            assert!((bold_number_width(&number) - Face::Bold.font().width(&number)).abs() < 1e-6);
        }
    }

    #[test]
    fn digits_are_as_tall_as_we_say() {
        for face in Face::ALL {
            let bounds = face.font().glyph('7').outline.as_ref().unwrap().bounds();
            assert!((bounds.height() - DIGIT_HEIGHT).abs() < 0.005, "{face:?}");
        }
    }
}
