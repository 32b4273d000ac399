//! Makes a damaged file or an odd call from a seed.

use std::fs;
use std::io::Cursor;

use fastrand::Rng;
use gridlens::board::{Grid, Sheet};
use gridlens::render::{self, Format, Style};
use gridlens::vision::Point;
use gridlens::{Report, Request, Task};
use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageFormat, Luma};

use crate::common::in_repository;

/// The grid's width in the reduced samples: enough to be read with confidence, and cheap.
const GRID_PIXELS: f32 = 270.0;

const FORMATS: [ImageFormat; 6] = {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    [Jpeg, Png, WebP, Tiff, Bmp, Gif]
};

/// A file to be damaged, and the only givens that it may be read as with confidence.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub bytes: Vec<u8>,
    pub givens: Option<Grid>,
    pub corners: Option<[Point; 4]>,
}

/// The sound files that cases are made from.
pub struct Originals {
    /// Our samples, cut down to their grids, in each format.
    pub samples: Vec<Case>,
    /// Files with no sudoku, in the formats that we cannot write.
    fixtures: Vec<Case>,
    /// The first sample's puzzle, as we print it.
    pdf: Case,
}

impl Originals {
    pub fn load() -> Self {
        let mut fixtures: Vec<Case> = fs::read_dir(in_repository("tests/fixtures/formats"))
            .unwrap()
            .map(|entry| entry.unwrap())
            .filter(|file| file.file_name() != "README.md")
            .map(|file| Case::new(file.file_name().display(), fs::read(file.path()).unwrap(), None))
            .collect();
        fixtures.sort_by(|a, b| a.name.cmp(&b.name));
        let truth = fs::read_to_string(in_repository("samples/truth.tsv")).unwrap();
        let samples: Vec<Case> =
            truth.lines().skip(1).filter_map(reduced_sample).flatten().collect();
        Self { pdf: printed(samples[0].givens.unwrap()), samples, fixtures }
    }

    /// Files that get as far as being read cost the most time, so their kinds are the rarer.
    pub fn case(&self, seed: u64) -> Case {
        let random = &mut Rng::with_seed(seed);
        let pool = match random.u8(..100) {
            0..2 => std::slice::from_ref(&self.pdf),
            2..35 => &self.fixtures,
            _ => &self.samples,
        };
        let mut case = pool[random.usize(..pool.len())].clone();
        let damage = match random.u8(..100) {
            0..30 => cut_short,
            30..55 => flip_bytes,
            55..80 => falsify_header,
            80..88 => splice,
            88..94 => replace_by_odd_picture,
            _ => give_odd_corners,
        };
        let how = damage(&mut case, random);
        case.name = format!("seed {seed}: {}, {how}", case.name);
        case
    }
}

impl Case {
    fn new(name: impl ToString, bytes: Vec<u8>, givens: Option<Grid>) -> Self {
        Self { name: name.to_string(), bytes, givens, corners: None }
    }
}

/// One row of the samples' truth in each format, unless it is not of one classic grid.
fn reduced_sample(row: &str) -> Option<[Case; FORMATS.len()]> {
    let fields: Vec<&str> = row.split('\t').collect();
    let givens = fields[1].parse().ok()?;
    let corners: Vec<f32> = fields[4].split(',').map(|n| n.parse().ok()).collect::<Option<_>>()?;
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let values = corners.iter().skip(axis).step_by(2).copied();
        let (low, high) = (values.clone().fold(f32::MAX, f32::min), values.fold(0.0, f32::max));
        let margin = (high - low) / 12.0;
        ((low - margin) as u32, (high - low + 2.0 * margin) as u32)
    });
    let photo = image::open(in_repository("samples").join(fields[0])).unwrap().into_rgb8();
    let crop = imageops::crop_imm(&photo, left, top, width, height).to_image();
    let side = (GRID_PIXELS * 7.0 / 6.0) as u32;
    let small = DynamicImage::from(crop).resize(side, side, FilterType::Triangle);
    Some(FORMATS.map(|format| {
        Case::new(format!("{} as {format:?}", fields[0]), encoded(&small, format), Some(givens))
    }))
}

fn printed(givens: Grid) -> Case {
    let report = Report::new(Sheet::new(givens), &Request::new(Task::Read)).unwrap();
    let mut bytes = Vec::new();
    render::export(&[report], None, Format::Pdf, &Style::default(), &mut bytes).unwrap();
    Case::new("a PDF", bytes, Some(givens))
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn cut_short(case: &mut Case, random: &mut Rng) -> &'static str {
    let length = case.bytes.len();
    let kept = [random.usize(..length), random.usize(..64), length - random.usize(1..16)];
    case.bytes.truncate(kept[random.usize(..kept.len())]);
    "cut short"
}

fn flip_bytes(case: &mut Case, random: &mut Rng) -> &'static str {
    for _ in 0..1 << random.u8(..7) {
        let at = random.usize(..case.bytes.len());
        case.bytes[at] ^= random.u8(1..);
    }
    "bytes flipped"
}

/// Sizes, counts and offsets stand near the start of a file, or in a TIFF near its end.
fn falsify_header(case: &mut Case, random: &mut Rng) -> &'static str {
    const ABSURD: [&[u8]; 7] = [
        &[0; 4],
        &[0xff; 4],
        &[0x7f, 0xff, 0xff, 0xff],
        &[0; 2],
        &[0xff; 2],
        &[0, 1],
        &[0x75, 0x30],
    ];
    let is_png = case.bytes.starts_with(b"\x89PNG");
    let reach = [32, 32, 200, 400][random.usize(..4)].min(case.bytes.len() - 8);
    for _ in 0..random.u8(1..=2) {
        let value = ABSURD[random.usize(..ABSURD.len())];
        let offset = random.usize(4..reach);
        let at = if random.u8(..6) == 0 { case.bytes.len() - offset } else { offset };
        case.bytes[at..at + value.len()].copy_from_slice(value);
    }
    if is_png {
        // Or the checksum would catch the lie before the size is looked at.
        let checksum = crc32(&case.bytes[12..29]);
        case.bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    }
    "header falsified"
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// What a failing disk or transfer does: a run is lost, repeated or zeroed.
fn splice(case: &mut Case, random: &mut Rng) -> &'static str {
    let start = random.usize(..case.bytes.len());
    let end = (start + (1 << random.u8(..13))).min(case.bytes.len());
    let run = &case.bytes[start..end];
    let (how, replacement) = match random.u8(..3) {
        0 => ("a run lost", Vec::new()),
        1 => ("a run repeated", run.repeat(2)),
        _ => ("a run zeroed", vec![0; run.len()]),
    };
    case.bytes.splice(start..end, replacement);
    how
}

fn replace_by_odd_picture(case: &mut Case, random: &mut Rng) -> &'static str {
    let mut any = |most: u32| random.u32(1..=most);
    let sizes = [(1, 1), (1, 30_000), (30_000, 1), (any(9), any(9)), (any(4), any(3000))];
    let usual = (any(200), any(200));
    let (width, height) = sizes.get(random.usize(..2 * sizes.len())).copied().unwrap_or(usual);
    let (pattern, pitch) = (random.u8(..5), random.u32(2..24));
    let how = ["all black", "all white", "pure noise", "a chessboard", "graph paper"];
    let picture = GrayImage::from_fn(width, height, |x, y| {
        Luma([match pattern {
            0 => 0,
            1 => 255,
            2 => random.u8(..),
            3 => 255 * ((x / pitch + y / pitch) % 2) as u8,
            _ => 255 * u8::from(x % pitch > 0 && y % pitch > 0),
        }])
    });
    let format = [ImageFormat::Png, ImageFormat::Jpeg][random.usize(..2)];
    *case = Case::new(format!("{width}×{height}"), encoded(&picture.into(), format), None);
    if random.u8(..4) == 0 {
        give_odd_corners(case, random);
    }
    how[usize::from(pattern)]
}

fn give_odd_corners(case: &mut Case, random: &mut Rng) -> &'static str {
    const ODD: [f32; 7] = [f32::NAN, f32::INFINITY, f32::MIN, 1e30, -1.0, 0.0, 1e-30];
    let (near, far) = (GRID_PIXELS / 12.0, GRID_PIXELS * 13.0 / 12.0);
    let mut corners = [[near, near], [far, near], [far, far], [near, far]];
    match random.u8(..6) {
        0 => random.shuffle(&mut corners),
        1 => corners.as_flattened_mut()[random.usize(..8)] = ODD[random.usize(..ODD.len())],
        2 => corners[random.usize(..4)] = corners[random.usize(..4)],
        3 => corners = corners.map(|corner| corner.map(|at| at / GRID_PIXELS)),
        4 => {
            let shift = [(); 2].map(|()| (random.f32() - 0.5) * GRID_PIXELS / 2.0);
            corners = corners.map(|[x, y]| [x + shift[0], y + shift[1]]);
        }
        _ => corners.as_flattened_mut().fill_with(|| (random.f32() * 1.6 - 0.2) * GRID_PIXELS),
    }
    case.corners = Some(corners.map(|[x, y]| Point::new(x, y)));
    "odd corners"
}
