//! Reading photos: the samples in every pose, and what is refused.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use gridlens::board::{Cell, Flaw, Grid, Sheet};
use gridlens::recognize::{Page, ReadOptions, read};
use gridlens::vision::{Photo, Point};
use gridlens::{Error, Lang, Report, Request};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_circle_mut;
use imageproc::geometric_transformations::{Border, Interpolation, rotate_about_center_no_crop};

use crate::common::in_repository;
use crate::shared_data::shared;

/// One row of a manifest of photos.
pub struct Labelled {
    pub file: PathBuf,
    /// Any of these is right. Empty if the picture holds no classic sudoku.
    pub givens: Vec<Grid>,
    pub entries: Option<Grid>,
    corners: Vec<f32>,
    /// The label holds printed and written digits together.
    pub is_unsplit: bool,
}

pub fn manifest(path: &Path) -> Vec<Labelled> {
    let text = std::fs::read_to_string(path).unwrap();
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        Labelled {
            file: path.with_file_name(fields[0]),
            givens: fields[1].split('|').filter_map(|grid| grid.parse().ok()).collect(),
            entries: fields[2].parse().ok(),
            corners: fields[4].split(',').filter_map(|number| number.parse().ok()).collect(),
            is_unsplit: fields[5].contains("unsplit"),
        }
    };
    text.lines().skip(1).map(row).collect()
}

fn sudoku_samples() -> impl Iterator<Item = Labelled> {
    manifest(&in_repository("samples/truth.tsv")).into_iter().filter(|row| !row.givens.is_empty())
}

fn sample(name: &str) -> (Labelled, RgbImage) {
    let row = sudoku_samples().find(|row| row.file.ends_with(name)).unwrap();
    let picture = open(&row.file);
    (row, picture)
}

pub fn open(path: &Path) -> RgbImage {
    let mut decoder = ImageReader::open(path).unwrap().into_decoder().unwrap();
    let orientation = decoder.orientation().unwrap();
    let mut picture = DynamicImage::from_decoder(decoder).unwrap();
    picture.apply_orientation(orientation);
    picture.into_rgb8()
}

pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Page, Error> {
    read(&Photo::decode(bytes)?, options)
}

pub fn read_file(path: &Path) -> Result<Page, Error> {
    read_bytes(&std::fs::read(path).unwrap(), &ReadOptions::default())
}

pub fn read_picture(picture: &RgbImage, options: &ReadOptions) -> Result<Page, Error> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Bmp).unwrap();
    read_bytes(bytes.get_ref(), options)
}

pub fn main_sheet(mut page: Page) -> Sheet {
    page.grids.swap_remove(page.chosen).sheet
}

fn sheet_of(picture: &RgbImage) -> Sheet {
    main_sheet(read_picture(picture, &ReadOptions::default()).unwrap())
}

pub fn turned(picture: &RgbImage, degrees: u32) -> RgbImage {
    match degrees {
        0 => picture.clone(),
        90 => imageops::rotate90(picture),
        180 => imageops::rotate180(picture),
        270 => imageops::rotate270(picture),
        _ => {
            let (angle, table) = ((degrees as f32).to_radians(), Border::Constant(Rgb([90; 3])));
            rotate_about_center_no_crop(picture, angle, Interpolation::Bilinear, table)
        }
    }
}

#[test]
fn samples_are_read_exactly_and_where_they_are() {
    for row in sudoku_samples() {
        let page = read_file(&row.file).unwrap();
        let reading = &page.grids[page.chosen];
        assert_eq!(reading.sheet.givens, row.givens[0], "{:?}", row.file);
        assert_eq!(reading.sheet.entries, row.entries.unwrap_or_default(), "{:?}", row.file);
        assert!(reading.sheet.is_sure(), "{:?}", row.file);
        for (corner, truth) in reading.map.corners().iter().zip(row.corners.chunks(2)) {
            let miss = (corner.x - truth[0]).hypot(corner.y - truth[1]);
            assert!(miss < 8.0, "{:?}: a corner is {miss} pixels off", row.file);
        }
    }
}

#[test]
fn turning_scaling_and_recompressing_do_not_change_a_reading() {
    let mut random = fastrand::Rng::with_seed(1);
    for row in sudoku_samples() {
        let original = open(&row.file);
        for _ in 0..4 {
            let (degrees, percent, quality) =
                (random.u32(0..360), random.u32(50..130), random.u8(45..95));
            let is_mirrored = random.u8(0..4) == 0;
            let [width, height] =
                [original.width(), original.height()].map(|side| side * percent / 100);
            let mut picture = imageops::resize(&original, width, height, imageops::Triangle);
            if is_mirrored {
                imageops::flip_horizontal_in_place(&mut picture);
            }
            let mut jpeg = Vec::new();
            let encoder = JpegEncoder::new_with_quality(&mut jpeg, quality);
            turned(&picture, degrees).write_with_encoder(encoder).unwrap();

            let case =
                format!("{:?} {degrees}° {percent}% q{quality} mirrored: {is_mirrored}", row.file);
            let sheet = main_sheet(read_bytes(&jpeg, &ReadOptions::default()).expect(&case));
            assert_eq!(sheet.givens, row.givens[0], "{case}");
            assert_eq!(sheet.entries, row.entries.unwrap_or_default(), "{case}");
        }
    }
}

#[test]
fn other_puzzles_are_refused_by_name_unless_they_are_asked_for() {
    let cases = [
        ("killer.png", "not-classic", "killer"),
        ("six-by-six.png", "not-classic", "6×6"),
        ("kinds/jigsaw.jpg", "not-classic", "jigsaw"),
        ("kinds/diagonal.jpg", "not-classic", "diagonal"),
        ("kinds/windoku.jpg", "not-classic", "windoku"),
        ("crossword.jpg", "no-grid", "no sudoku"),
        ("no-grid.jpg", "no-grid", "no sudoku"),
    ];
    for (name, code, words) in cases {
        let error = read_file(&in_repository("samples").join(name)).unwrap_err();
        assert_eq!(error.code(), code, "{name}");
        assert!(error.to_string().contains(words), "{name}: {error}");
    }
}

#[test]
fn real_crosswords_are_called_crosswords() {
    for name in ["book-dim", "book-outdoors", "part-filled"] {
        let Some(file) = shared(&format!("photos/wild/crossword-{name}.jpg")) else { return };
        let detail = read_file(&file).unwrap_err().detail(Lang::default());
        assert!(detail.is_some_and(|text| text.contains("crossword")), "{name}");
    }
}

#[test]
fn the_puzzle_is_chosen_over_yesterdays_solution() {
    let (row, picture) = sample("two-grids.jpg");
    let page = read_picture(&turned(&picture, 180), &ReadOptions::default()).unwrap();
    let solutions: Vec<bool> = page.grids.iter().map(|grid| grid.is_printed_solution).collect();
    assert_eq!((page.chosen, solutions), (0, vec![false, true]));
    assert_eq!(page.grids[0].sheet.givens, row.givens[0]);

    let mut options = ReadOptions::default();
    options.grid = Some(2);
    assert_eq!(read_picture(&picture, &options).unwrap_err().code(), "no-such-grid");
}

#[test]
fn each_grid_of_a_page_can_be_answered() {
    let page = read_file(&in_repository("samples/two-grids.jpg")).unwrap();
    let answer = |index| Report::of_grid(&page, index, &Request::default());
    assert_eq!(answer(1).unwrap().solution(), Some(page.grids[1].sheet.givens));
    assert_eq!(answer(2).unwrap_err().code(), "no-such-grid");
}

#[test]
fn a_lone_faint_entry_is_not_skipped_as_an_empty_cell() {
    let (row, mut picture) = sample("newspaper.jpg");
    let map = read_picture(&picture, &ReadOptions::default()).unwrap().grids.remove(0).map;
    let cell: Cell = "r6c2".parse().unwrap();
    assert!(row.givens[0].get(cell).is_none());
    // A 7 in pencil.
    let corners = [[1.32, 5.27], [1.7, 5.24], [1.45, 5.8]];
    let paper = picture.clone();
    for (stroke, n) in corners.windows(2).flat_map(|stroke| (0..50).map(move |n| (stroke, n))) {
        let along = |i: usize| stroke[0][i] + (stroke[1][i] - stroke[0][i]) * n as f32 / 50.0;
        let at = map.to_photo(Point::new(along(0), along(1)));
        let grey = paper[(at.x as u32, at.y as u32)].0.map(|value| value / 10 * 7);
        draw_filled_circle_mut(&mut picture, (at.x as i32, at.y as i32), 1, Rgb(grey));
    }
    let sheet = sheet_of(&picture);
    assert_eq!(sheet.entries.get(cell).map(|digit| digit.get()), Some(7));
}

#[test]
fn a_given_under_a_thumb_is_asked_about() {
    let (row, picture) = sample("newspaper.jpg");
    let map = read_picture(&picture, &ReadOptions::default()).unwrap().grids.remove(0).map;
    for (cell, _) in row.givens[0].digits().step_by(5) {
        let at = map.to_photo(Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5));
        let mut covered = picture.clone();
        draw_filled_circle_mut(&mut covered, (at.x as i32, at.y as i32), 55, Rgb([205, 150, 125]));
        let sheet = sheet_of(&covered);
        assert!(!sheet.is_sure() && sheet.uncertain().contains(cell), "{cell}");
    }
}

#[test]
fn a_given_under_a_pen_is_asked_about() {
    let (row, mut picture) = sample("newspaper.jpg");
    let map = read_picture(&picture, &ReadOptions::default()).unwrap().grids.remove(0).map;
    for along in 0..900 {
        let at = map.to_photo(Point::new(4.5, along as f32 / 100.0));
        draw_filled_circle_mut(&mut picture, (at.x as i32, at.y as i32), 16, Rgb([15; 3]));
    }
    let uncertain = sheet_of(&picture).uncertain();
    assert!(row.givens[0].digits().all(|(cell, _)| cell.column() != 4 || uncertain.contains(cell)));
}

#[test]
fn cells_that_the_frame_cuts_are_asked_about() {
    let (row, picture) = sample("screenshot-dark.png");
    let left = (row.corners[0] + (row.corners[2] - row.corners[0]) / 9.0 * 0.45) as u32;
    let cut = imageops::crop_imm(&picture, left, 0, picture.width(), picture.height());
    let sheet = sheet_of(&cut.to_image());
    assert!((0..9).all(|row| sheet.uncertain().contains(Cell::new(row, 0).unwrap())));
    assert!(sheet.doubts.unwrap().flaws.contains(&Flaw::CutOff));
}

#[test]
fn rough_corners_are_enough_and_impossible_ones_are_refused() {
    let (row, picture) = sample("curled.jpg");
    let rough = [0, 2, 4, 6].map(|i| Point::new(row.corners[i] + 7.0, row.corners[i + 1] - 6.0));
    let with = |corners| {
        let mut options = ReadOptions::default();
        options.corners = Some(corners);
        read_picture(&picture, &options)
    };
    assert_eq!(main_sheet(with(rough).unwrap()).givens, row.givens[0]);

    let [a, b, c, d] = rough;
    for bad in [[a, c, b, d], [a, b, Point::new(9e3, 9e3), d], [a, b, Point::new(f32::NAN, 0.0), d]]
    {
        assert_eq!(with(bad).unwrap_err().code(), "bad-corners");
    }
}
