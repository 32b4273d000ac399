//! PDF pages of marks, with real text in a subset of the embedded font.

use std::collections::BTreeMap;
use std::io::Write;

use image::RgbImage;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{
    BlendMode, CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;
use tiny_skia::{Path, PathSegment};

use super::bitmap::embedded_jpeg;
use super::unwritten;
use crate::render::drawing::{Figure, Mark};
use crate::render::font::DIGIT_HEIGHT;
use crate::render::palette::Blend;
use crate::render::scene::Face;
use crate::vision::Point;
use crate::{Error, Lang};

const PAGE_TREE: Ref = Ref::new(1);
const RESOURCES: Ref = Ref::new(2);
const GLYPH_IDS: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A document being written. Lengths are in points, from the top left corner of the page.
pub(in crate::render) struct Document {
    pdf: Pdf,
    next: Ref,
    size: Point,
    pages: Vec<Ref>,
    page: Content,
    photos: Vec<Ref>,
    blends: Vec<Blend>,
    fonts: [Subset; 3],
}

/// A photo in a [`Document`].
#[derive(Clone, Copy)]
pub(in crate::render) struct Embedded {
    id: Ref,
    size: Point,
}

/// The glyphs of one face that have been used.
#[derive(Default)]
struct Subset {
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Document {
    pub(in crate::render) fn new(size: Point) -> Self {
        let (pages, photos, blends, fonts) = Default::default();
        let (pdf, page) = (Pdf::new(), blank_page(size));
        Self { pdf, next: Ref::new(3), size, pages, page, photos, blends, fonts }
    }

    /// Stores a photo once, for any number of pages to show.
    pub(in crate::render) fn embed(&mut self, photo: &RgbImage) -> Result<Embedded, Error> {
        let (id, jpeg) = (self.next.bump(), embedded_jpeg(photo)?);
        let mut image = self.pdf.image_xobject(id, &jpeg);
        image.filter(Filter::DctDecode);
        image.width(photo.width() as i32).height(photo.height() as i32).bits_per_component(8);
        image.color_space().device_rgb();
        self.photos.push(id);
        Ok(Embedded { id, size: Point::new(photo.width() as f32, photo.height() as f32) })
    }

    /// Draws a photo with `scale` points to a pixel.
    pub(in crate::render) fn draw_photo(&mut self, photo: Embedded, corner: Point, scale: f32) {
        let (size, name) = (photo.size * scale, photo_name(photo.id));
        let place = [size.x, 0.0, 0.0, -size.y, corner.x, corner.y + size.y];
        self.page.save_state().transform(place).x_object(Name(name.as_bytes())).restore_state();
    }

    pub(in crate::render) fn draw(&mut self, marks: &[Mark], corner: Point, scale: f32) {
        self.page.save_state().transform([scale, 0.0, 0.0, scale, corner.x, corner.y]);
        for mark in marks {
            self.page.save_state();
            self.blend(mark.blend);
            self.mark(mark);
            self.page.restore_state();
        }
        self.page.restore_state();
    }

    fn blend(&mut self, blend: Blend) {
        if blend != Blend::Over(1.0) {
            let index = self.blends.iter().position(|&known| known == blend).unwrap_or_else(|| {
                self.blends.push(blend);
                self.blends.len() - 1
            });
            self.page.set_parameters(Name(blend_name(index).as_bytes()));
        }
    }

    fn mark(&mut self, mark: &Mark) {
        let [red, green, blue] = mark.colour.0.map(|value| round(f32::from(value) / 255.0));
        match &mark.figure {
            Figure::Area(path) => {
                trace(self.page.set_fill_rgb(red, green, blue), path).fill_nonzero();
            }
            Figure::Line { path, width, dash } => {
                self.page.set_stroke_rgb(red, green, blue).set_line_width(round(*width));
                if let Some(dash) = dash {
                    self.page.set_dash_pattern(dash.map(round), 0.0);
                }
                trace(&mut self.page, path).stroke();
            }
            Figure::Text { text, face, place } => {
                let codes = self.fonts[*face as usize].encode(text, *face);
                // A font's y grows upwards, and the page's was turned to grow downwards.
                let matrix = [place.sx, place.ky, -place.kx, -place.sy, place.tx, place.ty];
                self.page
                    .set_fill_rgb(red, green, blue)
                    .begin_text()
                    .set_font(font_name(*face), 1.0);
                self.page.set_text_matrix(matrix.map(round)).show(Str(&codes)).end_text();
            }
        }
    }

    /// The number of the page being drawn, from 1.
    pub(in crate::render) fn page_number(&self) -> usize {
        self.pages.len() + 1
    }

    pub(in crate::render) fn end_page(&mut self) {
        let content = std::mem::replace(&mut self.page, blank_page(self.size)).finish();
        let (id, contents) = (self.next.bump(), self.next.bump());
        self.pdf.stream(contents, &compress_to_vec_zlib(&content, 6)).filter(Filter::FlateDecode);
        let mut page = self.pdf.page(id);
        page.parent(PAGE_TREE).media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y));
        page.contents(contents).pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
    }

    /// Writes the pages that have been ended.
    pub(in crate::render) fn finish(
        mut self,
        title: &str,
        lang: Lang,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut fonts = Vec::new();
        for (face, subset) in Face::ALL.into_iter().zip(&self.fonts) {
            if !subset.characters.is_empty() {
                fonts.push((font_name(face), subset.embed(face, &mut self.pdf, &mut self.next)?));
            }
        }
        let mut resources = self.pdf.indirect(RESOURCES).start::<pdf_writer::writers::Resources>();
        resources.fonts().pairs(fonts);
        let mut photos = resources.x_objects();
        for &id in &self.photos {
            photos.pair(Name(photo_name(id).as_bytes()), id);
        }
        photos.finish();
        let mut states = resources.ext_g_states();
        for (index, blend) in self.blends.iter().enumerate() {
            let (mode, opacity) = match *blend {
                Blend::Over(opacity) => (BlendMode::Normal, opacity),
                Blend::Multiply(opacity) => (BlendMode::Multiply, opacity),
            };
            let name = blend_name(index);
            let mut state = states
                .insert(Name(name.as_bytes()))
                .start::<pdf_writer::writers::ExtGraphicsState>();
            state.blend_mode(mode).non_stroking_alpha(opacity).stroking_alpha(opacity);
        }
        states.finish();
        resources.finish();

        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next.bump()).pages(PAGE_TREE).lang(TextStr(lang.tag()));
        self.pdf
            .document_info(self.next.bump())
            .title(TextStr(title))
            .producer(TextStr("gridlens"));
        out.write_all(&self.pdf.finish()).map_err(unwritten)
    }
}

impl Subset {
    /// The two-byte codes that show `text`.
    fn encode(&mut self, text: &str, face: Face) -> Vec<u8> {
        let code = |character| {
            let code = self.glyphs.remap(face.font().glyph(character).id);
            self.characters.entry(code).or_insert(character);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    fn embed(&self, face: Face, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, Error> {
        let [font, glyphs, descriptor, file, to_unicode] = std::array::from_fn(|_| next.bump());
        let (name, whole) = face.file();
        // Six capitals and a plus sign mark a font as a subset.
        let name = format!("GRIDLE+{name}");
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut cid_font = pdf.cid_font(glyphs);
        cid_font.subtype(CidFontType::Type0).base_font(name).system_info(GLYPH_IDS);
        let mut widths = cid_font.font_descriptor(descriptor).widths();
        let mut characters = UnicodeCmap::new(Name(b"Custom"), GLYPH_IDS);
        for (&code, &character) in &self.characters {
            widths.consecutive(code, [1000.0 * face.font().glyph(character).advance]);
            characters.pair(code, character);
        }
        widths.finish();
        cid_font.finish();
        pdf.cmap(to_unicode, &characters.finish());

        // Inter's own measures, in thousandths of the font size.
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-200.0, -241.0, 1200.0, 969.0))
            .italic_angle(if face == Face::Italic { -9.4 } else { 0.0 })
            .ascent(969.0)
            .descent(-241.0)
            .cap_height(1000.0 * DIGIT_HEIGHT)
            .stem_v(110.0)
            .font_file3(file);
        let subset = subsetter::subset(whole, 0, &self.glyphs).map_err(unwritten)?;
        pdf.stream(file, &compress_to_vec_zlib(&subset, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"OpenType"));
        Ok(font)
    }
}

fn blank_page(size: Point) -> Content {
    let mut page = Content::new();
    page.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
    page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    page
}

fn trace<'a>(page: &'a mut Content, path: &Path) -> &'a mut Content {
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => page.move_to(round(to.x), round(to.y)),
            // Only glyphs have quadratic curves, and they are shown as text.
            PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) => {
                page.line_to(round(to.x), round(to.y))
            }
            PathSegment::CubicTo(a, b, to) => {
                let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(round);
                page.cubic_to(x1, y1, x2, y2, x, y)
            }
            PathSegment::Close => page.close_path(),
        };
    }
    page
}

fn font_name(face: Face) -> Name<'static> {
    Name(face.file().0.as_bytes())
}

fn photo_name(id: Ref) -> String {
    format!("Photo{}", id.get())
}

fn blend_name(index: usize) -> String {
    format!("Blend{index}")
}

fn round(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
