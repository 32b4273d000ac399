//! Pages as they come after a mishap: something lies on them, their lines or greys are gone, or
//! their writing is faint.

use gridlens::board::{Cell, Sheet};
use gridlens::recognize::ReadOptions;
use gridlens::vision::{GridMap, Point};
use image::{DynamicImage, Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_circle_mut;

use crate::common::in_repository;
use crate::reading::{main_sheet, open, read_picture};

/// A sample, with its reading and its mesh.
fn sample(name: &str) -> (RgbImage, Sheet, GridMap) {
    let picture = open(&in_repository("samples").join(name));
    let page = read_picture(&picture, &ReadOptions::default()).unwrap();
    let map = page.grids[page.chosen].map.clone();
    (picture, main_sheet(page), map)
}

fn read(picture: &RgbImage) -> Sheet {
    main_sheet(read_picture(picture, &ReadOptions::default()).unwrap())
}

fn middle(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// Repaints the grid. `paint` is given a place on it, the pixel there, and the paper nearby.
fn repainted(
    picture: &RgbImage,
    map: &GridMap,
    paint: impl Fn(Point, Rgb<u8>, Rgb<u8>) -> Rgb<u8>,
) -> RgbImage {
    let pixel_of = |place: Point| {
        let at = map.to_photo(place);
        (at.x as u32, at.y as u32)
    };
    let paper = |cell: Cell| {
        let around = [[0.3, 0.3], [-0.3, 0.3], [0.3, -0.3], [-0.3, -0.3]].map(Point::from);
        let pixels = around.map(|step| picture[pixel_of(middle(cell) + step)]);
        pixels.into_iter().max_by_key(|pixel| pixel[1]).unwrap()
    };
    // Finer than the photo's pixels, so that none is passed over.
    const STEPS: usize = 160;
    let mut painted = picture.clone();
    for cell in Cell::all() {
        let paper = paper(cell);
        for n in 0..STEPS * STEPS {
            let step = Point::new((n % STEPS) as f32, (n / STEPS) as f32) * (1.0 / STEPS as f32);
            let place = middle(cell) - Point::new(0.5, 0.5) + step;
            painted[pixel_of(place)] = paint(place, picture[pixel_of(place)], paper);
        }
    }
    painted
}

#[test]
fn a_given_under_a_coin_of_any_metal_is_asked_about() {
    let (picture, sheet, map) = sample("newspaper.jpg");
    let metals = [[175, 110, 60], [140, 140, 145], [200, 170, 80]];
    for (cell, metal) in sheet.givens.filled().iter().step_by(7).zip(metals) {
        let (at, mut covered) = (map.to_photo(middle(cell)), picture.clone());
        let reach = map.to_photo(middle(cell) + Point::new(0.6, 0.0)) - at;
        let radius = reach.x.hypot(reach.y);
        draw_filled_circle_mut(&mut covered, (at.x as i32, at.y as i32), radius as i32, Rgb(metal));
        let found = read(&covered);
        assert!(!found.is_sure() && found.uncertain().contains(cell), "{cell}");
    }
}

#[test]
fn a_grid_is_read_with_only_its_box_lines_or_with_none() {
    let (picture, sheet, map) = sample("newspaper.jpg");
    let is_near = |at: f32, lines: &[f32]| lines.iter().any(|line| (at - line).abs() < 0.13);
    for kept in [&[3.0, 6.0][..], &[]] {
        let bleached = repainted(&picture, &map, |Point { x, y }, pixel, paper| {
            let is_kept = [x, y].iter().any(|&at| is_near(at, kept));
            let is_line = [x, y].iter().any(|&at| is_near(at, &[at.round()]));
            if is_line && !is_kept { paper } else { pixel }
        });
        assert_eq!(read(&bleached).givens, sheet.givens, "{kept:?}");
    }
}

#[test]
fn faint_writing_is_read_or_asked_about() {
    let (picture, sheet, map) = sample("half-done.jpg");
    let faded = repainted(&picture, &map, |place, pixel, paper| {
        let cell = Cell::new(place.y as usize, place.x as usize).unwrap();
        let off = place - middle(cell);
        let is_writing = sheet.givens.get(cell).is_none() && off.x.abs().max(off.y.abs()) < 0.42;
        let fade = |n: usize| (0.22 * f32::from(pixel[n]) + 0.78 * f32::from(paper[n])) as u8;
        if is_writing { Rgb([0, 1, 2].map(fade)) } else { pixel }
    });
    let found = read(&faded);
    assert_eq!(found.givens, sheet.givens);
    let missed = found.entries.differences(&sheet.entries);
    assert!(missed.is_subset(found.uncertain()), "{missed:?}");
    assert!(4 * missed.len() < sheet.entries.filled().len(), "{missed:?}");
}

#[test]
fn a_black_and_white_scan_is_read() {
    let (picture, sheet, map) = sample("newspaper.jpg");
    let mut scan = repainted(&picture, &map, |_, pixel, paper| {
        Rgb([if f32::from(pixel[1]) < 0.6 * f32::from(paper[1]) { 0 } else { 255 }; 3])
    });
    scan.pixels_mut().filter(|pixel| pixel.0 != [0; 3]).for_each(|pixel| pixel.0 = [255; 3]);
    let found = read(&scan);
    assert_eq!((found.givens, found.entries), (sheet.givens, sheet.entries));
}

#[test]
fn a_dithered_scan_is_read() {
    let (picture, sheet, _) = sample("half-done.jpg");
    let mut scan = imageops::grayscale(&picture);
    imageops::dither(&mut scan, &imageops::BiLevel);
    let found = read(&DynamicImage::from(scan).into_rgb8());
    assert_eq!((found.givens, found.entries), (sheet.givens, sheet.entries));
}
