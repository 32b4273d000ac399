//! Turns reports into a picture or a document.

use std::io::Write;
use std::ops::Range;

use super::backdrop::{Backdrop, Purpose, READABLE_CELL, is_upright};
use super::booklet::{Booklet, PRINT_CELL};
use super::caption::Block;
use super::picture::{Picture, Plate};
use super::plates::{Author, Telling};
use super::scene::Scene;
use super::write::gif::Animation;
use super::write::{bitmap, html, jpeg_strips, prose, svg};
use super::{Format, Style, View};
use crate::vision::{GridMap, Photo};
use crate::wording::Message;
use crate::{Error, Report};

/// The pixels to a cell in an animation, where every pixel is paid for in each frame.
const ANIMATION_CELL: f32 = 72.0;

/// Writes `reports` as one file. Several reports are the grids of one photo, or several typed
/// puzzles; `photo` is the one that they were read from, if any.
///
/// ```
/// use gridlens::render::{Format, Style, export};
/// use gridlens::{Report, Request, board::Sheet};
///
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let report = Report::new(Sheet::new(puzzle.parse()?), &Request::default())?;
/// let mut png = Vec::new();
/// export(&[report], None, Format::Png, &Style::default(), &mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), gridlens::Error>(())
/// ```
pub fn export(
    reports: &[Report],
    photo: Option<&Photo>,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let job = Job::new(reports, photo, style)?;
    match format {
        Format::Png => bitmap::png(&job.bitmap()?, out),
        Format::Jpeg => job.jpeg(out),
        Format::WebP => bitmap::webp(&job.bitmap()?, out),
        Format::Svg => {
            let (backdrop, picture) = job.picture()?;
            svg::svg(&picture, backdrop.image.as_ref(), &job.authors[0].title(), out)
        }
        Format::Pdf => job.booklet(out),
        Format::Gif => job.animation(out),
        Format::Html => {
            let backdrop = job.backdrop(Purpose::Document(READABLE_CELL))?;
            let title = job.authors[0].title();
            html::html(&mut job.plates(Telling::Page), &backdrop, &title, reports[0].lang, out)
        }
        Format::Markdown => prose::markdown(&job.captions(), out),
        Format::Text => prose::text(&job.captions(), out),
    }
}

/// Hands `save` the name and the bytes of a PNG for each step of `report`, one at a time.
///
/// It fails in whatever way `save` does, such as with a `Box<dyn std::error::Error>`.
pub fn export_steps<E: From<Error>>(
    report: &Report,
    photo: Option<&Photo>,
    style: &Style,
    mut save: impl FnMut(&str, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let job = Job::new(std::slice::from_ref(report), photo, style)?;
    let backdrop = job.backdrop(Purpose::Document(READABLE_CELL))?;
    for (index, plate) in job.plates(Telling::Pictures).enumerate() {
        let mut png = Vec::new();
        bitmap::png(&plate.lay_out(&backdrop).paint(backdrop.image.clone()), &mut png)?;
        let number = plate.step.unwrap_or(index + 1);
        save(&format!("step-{number:03}.png"), &png)?;
    }
    Ok(())
}

pub(super) struct Job<'a> {
    /// One for each report; never empty.
    pub(super) authors: Vec<Author<'a>>,
    /// The photo and each report's place in it, unless the grids are to be redrawn.
    photo: Option<(&'a Photo, Vec<&'a GridMap>)>,
    style: Style,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        reports: &'a [Report],
        photo: Option<&'a Photo>,
        style: &Style,
    ) -> Result<Self, Error> {
        if reports.is_empty() {
            return Err(Error::new("nothing-to-export", Message::new("render-nothing")));
        }
        let maps = reports.iter().map(|report| Some(&report.location.as_ref()?.map));
        let photo = photo.filter(|_| style.view != Some(View::Clean)).zip(maps.collect());
        let author = |report| Author::new(report, photo.is_some(), style);
        Ok(Self { authors: reports.iter().map(author).collect(), photo, style: *style })
    }

    pub(super) fn backdrop(&self, purpose: Purpose) -> Result<Backdrop, Error> {
        let view = self.style.view.unwrap_or(View::Photo);
        match &self.photo {
            Some((photo, maps)) => Backdrop::new(photo, maps, view, purpose),
            None => {
                let sizes = self.authors.iter().map(|author| author.report.sheet.rules.size());
                Ok(Backdrop::clean(&Vec::from_iter(sizes), purpose))
            }
        }
    }

    /// What the one picture of everything is for.
    fn purpose(&self) -> Purpose {
        let has_small_marks = self.authors.iter().any(Author::has_small_marks);
        let is_turned = self.photo.as_ref().is_some_and(|(_, maps)| !is_upright(maps[0]));
        let must_turn = has_small_marks || (self.style.for_page && is_turned);
        if must_turn { Purpose::Study } else { Purpose::Answer }
    }

    /// Everything in one picture.
    fn picture(&self) -> Result<(Backdrop, Picture), Error> {
        let backdrop = self.backdrop(self.purpose())?;
        let picture = Author::together(&self.authors).lay_out(&backdrop);
        Ok((backdrop, picture))
    }

    fn bitmap(&self) -> Result<image::RgbImage, Error> {
        let (backdrop, picture) = self.picture()?;
        Ok(picture.paint(backdrop.image))
    }

    /// An answer on a large JPEG, which is what most people ask for, goes from the photo's planes
    /// to the file a strip at a time.
    fn jpeg(&self, out: &mut dyn Write) -> Result<(), Error> {
        let Style { view, parallel, .. } = self.style;
        if let Some((photo, maps)) = &self.photo
            && matches!((view, self.purpose()), (None | Some(View::Photo), Purpose::Answer))
            && !bitmap::is_small([photo.width(), photo.height()])
            && let Some(planes) = photo.to_planes(parallel)?
        {
            let backdrop = Backdrop::without_pixels(&planes, maps);
            let picture = Author::together(&self.authors).lay_out(&backdrop).outlined();
            let [width, height] = backdrop.size;
            let strip = |rows: Range<u32>| {
                let under = planes.part(0..width, rows.start.min(height)..rows.end.min(height));
                picture.strip(rows).paint(Some(under))
            };
            return jpeg_strips::write(picture.size, &strip, parallel, out);
        }
        bitmap::jpeg(&self.bitmap()?, parallel, out)
    }

    /// The plates of each report in turn, made as they are needed.
    fn plates(&self, telling: Telling) -> impl Iterator<Item = Plate> {
        self.authors.iter().enumerate().flat_map(move |(index, author)| {
            author.plates(telling).map(move |mut plate| {
                let mut scenes: Vec<Scene> =
                    self.authors.iter().map(Author::unmarked_page).collect();
                scenes[index] = plate.scenes.remove(0);
                Plate { scenes, ..plate }
            })
        })
    }

    fn captions(&self) -> Vec<Block> {
        let title = Block::title(self.authors[0].title());
        let plates = self.authors.iter().flat_map(|author| author.plates(Telling::Words));
        [title].into_iter().chain(plates.flat_map(|plate| plate.caption)).collect()
    }

    fn booklet(&self, out: &mut dyn Write) -> Result<(), Error> {
        let first = &self.authors[0];
        let mut booklet = Booklet::new(self.style.paper, first.footer(), first.report.lang);
        for author in &self.authors {
            let photo = self.photo.as_ref().map(|&(photo, _)| photo);
            let alone = Job::new(std::slice::from_ref(author.report), photo, &self.style)?;
            let backdrop = alone.backdrop(Purpose::Document(PRINT_CELL))?;
            booklet.add(author.leaves(), &backdrop)?;
        }
        booklet.finish(&first.title(), out)
    }

    fn animation(&self, out: &mut dyn Write) -> Result<(), Error> {
        let backdrop = self.backdrop(Purpose::Document(ANIMATION_CELL))?;
        // A first pass finds the longest caption and the inks, and keeps no frame.
        let (mut size, mut inks, mut busiest) = (backdrop.size, Vec::new(), None::<Picture>);
        for plate in self.plates(Telling::Animation) {
            let picture = plate.lay_out(&backdrop);
            size = [0, 1].map(|axis| size[axis].max(picture.size[axis]));
            inks.extend(picture.inks());
            inks.sort_unstable();
            inks.dedup();
            busiest =
                busiest.filter(|other| other.marks.len() > picture.marks.len()).or(Some(picture));
        }
        let paint = |picture| Picture { size, ..picture }.paint(backdrop.image.clone());
        let typical = busiest.map(paint).unwrap_or_default();
        let mut animation = Animation::new(&typical, &inks, out)?;
        for plate in self.plates(Telling::Animation) {
            animation.add(&paint(plate.lay_out(&backdrop)), plate.seconds_to_read())?;
        }
        animation.finish()
    }
}
