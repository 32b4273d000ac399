use std::io::{Cursor, Write};

use gridlens::board::{Cell, CellSet, Doubts};
use gridlens::render::{Format, Style, View, export, export_steps};
use gridlens::vision::{GridMap, Photo, Point};
use gridlens::{Request, Shown, Task};
use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::{Case, EASY, sample};
use crate::common::large_jpeg;
use crate::shared_data::shared;

fn pixels(file: &[u8]) -> RgbImage {
    image::load_from_memory(file).unwrap().into_rgb8()
}

fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The middles of the pixels of `before` that `after` has changed.
fn changes<'a>(before: &'a RgbImage, after: &'a RgbImage) -> impl Iterator<Item = Point> + 'a {
    let changed = before.enumerate_pixels().filter(|&(x, y, pixel)| after[(x, y)] != *pixel);
    changed.map(|(x, y, _)| Point::new(x as f32 + 0.5, y as f32 + 0.5))
}

/// The corners that the generator gave a sample, which owe nothing to our own reading.
fn true_corners(name: &str) -> [Point; 4] {
    let truth = String::from_utf8(sample("truth.tsv")).unwrap();
    let row = truth.lines().find(|row| row.starts_with(name)).unwrap();
    let numbers = row.split('\t').nth(4).unwrap().split(',').map(|number| number.parse().unwrap());
    let numbers: Vec<f32> = numbers.collect();
    std::array::from_fn(|n| Point::new(numbers[2 * n], numbers[2 * n + 1]))
}

#[test]
fn digits_land_in_the_empty_cells_and_nowhere_else_however_the_photo_is_turned() {
    let (upright, corners) = (pixels(&sample("newspaper.jpg")), true_corners("newspaper.jpg"));
    let (width, height) = (upright.width() as f32, upright.height() as f32);
    let photos = [
        (imageops::rotate90(&upright), corners.map(|at| Point::new(height - at.y, at.x))),
        (imageops::flip_horizontal(&upright), corners.map(|at| Point::new(width - at.x, at.y))),
        (upright, corners),
    ];
    for (before, corners) in photos {
        let case = Case::photo(&png(&before), Task::default());
        let file = case.export(Format::Png);
        let (after, map) = (pixels(&file), GridMap::from_corners(corners).unwrap());
        assert_eq!(after.dimensions(), before.dimensions());

        let mut inked = CellSet::EMPTY;
        for at in changes(&before, &after).map(|pixel| map.to_grid(pixel)) {
            let is_inside = |along: f32| (0.08..0.92).contains(&along.fract());
            assert!(is_inside(at.x) && is_inside(at.y), "ink on a line, at {at:?}");
            inked.insert(Cell::new(at.y as usize, at.x as usize).expect("ink outside the grid"));
        }
        assert_eq!(inked, !case.report.sheet.givens.filled());
        let read_back = Case::photo(&file, Task::Read).report.sheet.digits();
        assert_eq!(Some(read_back), case.report.solution());
    }
}

#[test]
fn digits_that_the_photo_lacks_are_drawn() {
    let photo = Photo::decode(&sample("newspaper.jpg")).unwrap();
    let solution = gridlens::answer(&photo, &Request::default()).unwrap().solution().unwrap();
    let mut request = Request::default();
    request.entries = Some(solution.only(Cell::all().skip(9).collect()));
    let digit = solution.get(Cell::new(0, 2).unwrap()).unwrap();
    request.fixes = vec![format!("r1c3=given:{digit}").parse().unwrap()];
    let case = Case { report: gridlens::answer(&photo, &request).unwrap(), photo: Some(photo) };
    assert_eq!(Case::photo(&case.export(Format::Png), Task::Read).report.sheet.digits(), solution);
}

#[test]
fn every_view_of_a_curled_page_reads_back_as_its_solution() {
    let case = Case::photo(&sample("curled.jpg"), Task::default());
    for view in [View::Photo, View::Crop, View::Flat, View::Clean] {
        let mut style = Style::default();
        style.view = Some(view);
        let read_back = Case::photo(&case.export_in(Format::Jpeg, &style), Task::Read);
        assert_eq!(Some(read_back.report.sheet.digits()), case.report.solution(), "{view:?}");
    }
}

#[test]
fn the_solutions_drawn_on_real_photos_read_back() {
    let Some(manifest) = shared("photos/newspaper-test.tsv") else { return };
    let rows = std::fs::read_to_string(&manifest).unwrap();
    let files: Vec<&str> = rows.lines().skip(1).filter_map(|row| row.split('\t').next()).collect();
    let survives = |name: &str| {
        let photo = Photo::decode(&std::fs::read(manifest.with_file_name(name)).unwrap()).unwrap();
        let report = gridlens::answer(&photo, &Request::default()).ok()?;
        let case = Case { report, photo: Some(photo) };
        let drawn = Photo::decode(&case.export(Format::Jpeg)).unwrap();
        let read_back = gridlens::answer(&drawn, &Request::new(Task::Read)).ok()?;
        (read_back.sheet.digits() == case.report.solution()?).then_some(())
    };
    let failed: Vec<&&str> = files.iter().filter(|name| survives(name).is_none()).collect();
    let _ = writeln!(
        std::io::stderr(),
        "round trip: {} of {}",
        files.len() - failed.len(),
        files.len()
    );
    assert!(files.len() == 40 && failed.len() <= 2, "{failed:?}");
}

#[test]
fn a_doubt_adds_a_panel_below_and_leaves_the_rest_of_the_photo_alone() {
    let before = pixels(&sample("newspaper.jpg"));
    let mut case = Case::photo(&png(&before), Task::default());
    let mut doubts = Doubts::default();
    doubts.givens.insert("r5c5".parse().unwrap());
    case.report.sheet.doubts = Some(doubts);

    let after = pixels(&case.export(Format::Png));
    assert!(after.width() == before.width() && after.height() > before.height());
    let map = GridMap::from_corners(true_corners("newspaper.jpg")).unwrap();
    let cells = changes(&before, &after).map(|pixel| map.to_grid(pixel));
    let cells: CellSet = cells.map(|at| Cell::new(at.y as usize, at.x as usize).unwrap()).collect();
    assert!(cells.contains("r5c5".parse().unwrap()));
    assert!(case.text(Format::Text).contains("--set r5c5=1"));
}

#[test]
fn a_panel_says_when_it_offers_only_some_of_the_corrections() {
    let mut case = Case::photo(&sample("newspaper.jpg"), Task::default());
    let mut doubts = Doubts::default();
    doubts.givens = Cell::all().take(14).collect();
    case.report.sheet.doubts = Some(doubts);
    assert!(case.text(Format::Text).contains("first 12 of 14 cells"));
}

#[test]
fn a_large_jpeg_shows_what_the_png_does() {
    let mut case = Case::photo(&large_jpeg(), Task::default());
    // A doubt adds a panel, so the picture is taller than the photo.
    let mut doubts = Doubts::default();
    doubts.givens.insert("r5c5".parse().unwrap());
    case.report.sheet.doubts = Some(doubts);

    let [lossy, exact] = [Format::Jpeg, Format::Png].map(|format| pixels(&case.export(format)));
    assert_eq!(lossy.dimensions(), exact.dimensions());
    assert!(exact.height() > case.photo.unwrap().height());
    // Colour has half the resolution, so it is brightness that must agree at every pixel.
    let brightness = |&Rgb([red, green, blue]): &Rgb<u8>| {
        (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) / 256
    };
    let pairs = lossy.pixels().zip(exact.pixels());
    let errors = pairs.map(|(a, b)| brightness(a).abs_diff(brightness(b)));
    // A curve that a strip cuts is smoothed anew, which moves a few edges by a quarter of a pixel.
    let large: Vec<u32> = errors.filter(|&error| error > 32).collect();
    assert!(large.len() < 200 && large.iter().all(|&error| error < 90), "{large:?}");
}

#[test]
fn a_step_on_a_small_sideways_photo_is_upright_and_enlarged() {
    let upright = imageops::thumbnail(&pixels(&sample("newspaper.jpg")), 560, 560);
    let case = Case::photo(&png(&imageops::rotate270(&upright)), Task::Solve(Shown::Step(0)));
    let drawn = Case::photo(&case.export(Format::Jpeg), Task::Read);
    let json = serde_json::to_value(&drawn.report).unwrap();
    let [first, _, last, _]: [Point; 4] = serde_json::from_value(json["corners"].clone()).unwrap();
    assert!(last.x - first.x > 750.0 && last.y - first.y > 700.0, "{first:?} {last:?}");
}

#[test]
fn several_grids_go_on_one_picture() {
    let file = sample("newspaper.jpg");
    let one = pixels(&file);
    let mut page = RgbImage::new(2 * one.width(), one.height());
    for x in [0, one.width()] {
        imageops::replace(&mut page, &one, x.into(), 0);
    }
    let photo = Photo::decode(&png(&page)).unwrap();
    let reports = [0, 1].map(|grid| {
        let mut request = Request::default();
        request.grid = Some(grid);
        gridlens::answer(&photo, &request).unwrap()
    });
    let mut file = Vec::new();
    export(&reports, Some(&photo), Format::Png, &Style::default(), &mut file).unwrap();
    let after = pixels(&file);
    let (left, right): (Vec<_>, Vec<_>) =
        changes(&page, &after).partition(|at| at.x < one.width() as f32);
    assert!(left.len() > 10_000 && left.len().abs_diff(right.len()) < left.len() / 10);
}

#[test]
fn the_photos_metadata_stays_out_of_every_export() {
    const SECRET: &[u8] = b"47.3769N 8.5417E";
    let plain = sample("newspaper.jpg");
    // The smallest EXIF block, with text after its empty table; and a comment.
    let exif = [b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0", SECRET].concat();
    let segment = |kind: u8, body: &[u8]| [&[0xff, kind, 0, body.len() as u8 + 2], body].concat();
    let file = [&plain[..2], &segment(0xe1, &exif), &segment(0xfe, SECRET), &plain[2..]].concat();
    let [tagged, plain] = [file, plain].map(|file| Case::photo(&file, Task::Solve(Shown::Step(0))));
    for format in Format::all() {
        assert!(tagged.export(format) == plain.export(format), "{format:?}");
    }
}

#[test]
fn lossless_formats_hold_the_same_pixels() {
    let case = Case::typed(EASY, Task::Solve(Shown::Steps));
    assert!(pixels(&case.export(Format::WebP)) == pixels(&case.export(Format::Png)));
}

#[test]
fn an_animation_has_a_frame_for_each_step_and_a_folder_a_picture() {
    let nearly_done =
        "534678912672195348198342567859761423426853791713924856961537284287419635.........";
    let case = Case::typed(nearly_done, Task::Solve(Shown::Steps));
    let file = case.export(Format::Gif);
    let mut decoder = gif::DecodeOptions::new().read_info(file.as_slice()).unwrap();
    let frames = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop));
    assert_eq!(frames.count(), 1 + 9 + 1, "the puzzle, the steps and the solution");

    let mut pictures = Vec::new();
    export_steps(&case.report, None, &Style::default(), |name, file| {
        pictures.push((name.to_owned(), pixels(file)));
        Ok::<(), Box<dyn std::error::Error>>(())
    })
    .unwrap();
    assert_eq!((pictures.len(), pictures[8].0.as_str()), (9, "step-009.png"));
    assert!(pictures.windows(2).all(|pair| pair[0].1 != pair[1].1));
}

#[test]
fn a_stream_that_fails_is_an_error_in_every_format() {
    let case = Case::typed(EASY, Task::Solve(Shown::Step(0)));
    for format in Format::all() {
        let mut full = &mut [0_u8; 20][..];
        let reports = std::slice::from_ref(&case.report);
        let error = export(reports, None, format, &Style::default(), &mut full).unwrap_err();
        assert_eq!(error.code(), "cannot-write", "{format:?}");
    }
}
