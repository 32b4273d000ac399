//! Reading other kinds of sudoku from photos, and not taking classic ones for them.

use gridlens::board::{Cell, Grid, RuleDoubt, Rules, Sheet};
use gridlens::recognize::{ReadOptions, Reading};
use gridlens::search::Searcher;
use gridlens::vision::{GridMap, Point};
use gridlens::{Error, Lang, Report, Request, Task, formats, render};
use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_circle_mut;

use crate::common::in_repository;
use crate::reading::{open, read_picture, turned};

pub fn any_kind() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.other_kinds = true;
    options
}

fn read(picture: &RgbImage, options: &ReadOptions) -> Result<Reading, Error> {
    read_picture(picture, options).map(|mut page| page.grids.swap_remove(page.chosen))
}

/// The sample of a kind, and the puzzle that it shows.
fn sample(name: &str) -> (RgbImage, Sheet) {
    let games = std::fs::read_to_string(in_repository("samples/kinds/puzzles.jsonl")).unwrap();
    let game = games.lines().find(|line| line.contains(&format!(r#""name":"{name}""#))).unwrap();
    let picture = open(&in_repository(&format!("samples/kinds/{name}.jpg")));
    (picture, formats::parse_any_kind(game).unwrap().sheet)
}

fn dot(picture: &mut RgbImage, at: Point, radius: i32, grey: u8) {
    draw_filled_circle_mut(picture, (at.x as i32, at.y as i32), radius, Rgb([grey; 3]));
}

#[test]
fn each_kind_is_read_with_its_rules_however_it_is_turned() {
    let cases = [("killer", 90), ("jigsaw", 180), ("diagonal", 0), ("windoku", 0), ("mini", 270)];
    for (name, degrees) in cases {
        let (picture, truth) = sample(name);
        let sheet = read(&turned(&picture, degrees), &any_kind()).unwrap().sheet;
        assert_eq!((&sheet.rules, sheet.givens), (&truth.rules, truth.givens), "{name}");
        assert!(sheet.is_sure(), "{name}: {:?}", sheet.doubts);
    }
}

#[test]
fn shadows_with_hard_edges_hide_neither_cages_nor_windows() {
    for name in ["killer", "windoku"] {
        let (mut picture, truth) = sample(name);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if (x as f32 / 70.0).sin() + (y as f32 / 55.0).cos() > 0.4 {
                pixel.0 = pixel.0.map(|level| level / 5 * 3);
            }
        }
        let sheet = read(&picture, &any_kind()).unwrap().sheet;
        assert_eq!((&sheet.rules, sheet.givens), (&truth.rules, truth.givens), "{name}");
        assert_eq!(sheet.rule_doubts(), [], "{name}");
    }
}

#[test]
fn each_puzzle_of_a_page_is_read_as_what_it_is() {
    let [(left, jigsaw), (right, mini)] = ["jigsaw", "mini"].map(sample);
    let mut both = RgbImage::new(2 * left.width(), left.height());
    imageops::replace(&mut both, &left, 0, 0);
    imageops::replace(&mut both, &right, left.width().into(), 0);
    let page = read_picture(&both, &any_kind()).unwrap();
    let rules: Vec<Rules> = page.grids.into_iter().map(|grid| grid.sheet.rules).collect();
    assert_eq!(rules, [jigsaw.rules, mini.rules]);
}

#[test]
fn a_blotted_sum_is_asked_about_until_the_user_gives_it() {
    let (mut picture, truth) = sample("killer");
    let map = read(&picture, &any_kind()).unwrap().map;
    let cage = truth.rules.cages()[9];
    let cell = cage.cells().first().unwrap();
    let corner = Point::new(cell.column() as f32 + 0.24, cell.row() as f32 + 0.22);
    dot(&mut picture, map.to_photo(corner), 13, 60);
    let sheet = read(&picture, &any_kind()).unwrap().sheet;
    let is_about_it = |doubt: &_| matches!(doubt, RuleDoubt::Sum { cell: at, .. } if *at == cell);
    assert!(!sheet.is_sure() && sheet.rule_doubts().iter().any(is_about_it), "{:?}", sheet.doubts);

    let mut options = any_kind();
    options.rule_fixes.push(format!("{cell}=sum:{}", cage.total()).parse().unwrap());
    let sheet = read(&picture, &options).unwrap().sheet;
    assert_eq!(sheet.rules, truth.rules);
    assert!(!sheet.rule_doubts().iter().any(is_about_it));
}

#[test]
fn shading_alone_makes_no_other_kind_and_dots_rule_out_sure() {
    let mut picture = open(&in_repository("samples/curled.jpg"));
    let Reading { map, sheet: plain, .. } = read(&picture, &any_kind()).unwrap();
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let at = map.to_grid(Point::new(x as f32, y as f32));
        let (column, row) = (at.x.floor(), at.y.floor());
        if (0.0..9.0).contains(&row) && (column == row || column + row == 8.0) {
            pixel.0 = pixel.0.map(|level| level - level / 5);
        }
    }
    let shaded = read(&picture, &any_kind()).unwrap().sheet;
    assert!(shaded.rules.is_classic() && shaded.is_sure() && shaded.givens == plain.givens);

    for n in 1..9 {
        dot(&mut picture, map.to_photo(Point::new(n as f32, (n * 4 % 9) as f32 + 0.5)), 7, 20);
    }
    let dotted = read(&picture, &any_kind()).unwrap().sheet;
    assert!(matches!(dotted.rule_doubts(), [RuleDoubt::UnknownMarks { .. }]) && !dotted.is_sure());
}

#[test]
fn a_samurai_is_refused_by_name_even_as_a_thumbnail() {
    const CELL: u32 = 40;
    let is_in_a_grid = |x: u32, y: u32| {
        let within = |at: u32, start: u32| (start * CELL..(start + 9) * CELL + 4).contains(&at);
        let corners = [(0, 0), (12, 0), (6, 6), (0, 12), (12, 12)];
        corners.iter().any(|&(left, top)| within(x, left) && within(y, top))
    };
    let is_line = |at: u32| at % CELL < 2 || at % (3 * CELL) < 5;
    let picture = RgbImage::from_fn(21 * CELL + 4, 21 * CELL + 4, |x, y| {
        Rgb([if is_in_a_grid(x, y) && (is_line(x) || is_line(y)) { 0 } else { 255 }; 3])
    });
    for side in [800, 200, 160] {
        let small = imageops::resize(&picture, side, side, imageops::Triangle);
        let message = read(&small, &any_kind()).unwrap_err().message(Lang::default());
        assert!(message.contains("samurai"), "at {side} pixels: {message}");
    }
}

/// A clean picture of a puzzle.
fn drawn_plainly(rules: &Rules, givens: Grid) -> RgbImage {
    let report = Report::new(Sheet::under(rules, givens), &Request::new(Task::Read)).unwrap();
    let mut png = Vec::new();
    render::export(&[report], None, render::Format::Png, &render::Style::default(), &mut png)
        .unwrap();
    image::load_from_memory(&png).unwrap().into_rgb8()
}

#[test]
fn windows_that_were_not_seen_are_taken_in_doubt_if_the_puzzle_needs_them() {
    let (_, truth) = sample("windoku");
    let sheet = read(&drawn_plainly(&Rules::CLASSIC, truth.givens), &any_kind()).unwrap().sheet;
    assert_eq!((&sheet.rules, sheet.rule_doubts()), (&truth.rules, &[RuleDoubt::Windows][..]));
}

#[test]
fn every_small_grid_of_a_crowded_page_is_found() {
    let rules = Rules::of_size(4).unwrap();
    let one = drawn_plainly(&rules, rules.parse_grid("0034341200434300").unwrap());
    let one = imageops::thumbnail(&one, 300, 300 * one.height() / one.width());
    let mut page = RgbImage::from_pixel(4 * 360, 4 * (one.height() + 60), Rgb([255; 3]));
    for n in 0..16 {
        let at = [30 + n % 4 * 360, 30 + n / 4 * (one.height() + 60)].map(i64::from);
        imageops::replace(&mut page, &one, at[0], at[1]);
    }
    assert_eq!(read_picture(&page, &any_kind()).unwrap().grids.len(), 16);
}

/// Writes `digits` on a picture, in the hand of `samples/half-done.jpg`.
fn write_by_hand(picture: &mut RgbImage, map: &GridMap, digits: &Grid) {
    let source = open(&in_repository("samples/half-done.jpg"));
    let Reading { map: source_map, sheet, .. } = read(&source, &any_kind()).unwrap();
    let brightness = |cell: Cell, [x, y]: [f32; 2]| {
        let at = source_map.to_photo(Point::new(cell.column() as f32 + x, cell.row() as f32 + y));
        f32::from(source[(at.x as u32, at.y as u32)][1])
    };
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let at = map.to_grid(Point::new(x as f32, y as f32));
        // A little smaller, to keep clear of the dashes.
        let inside = [at.x, at.y].map(|along| 0.5 + 1.15 * (along.fract() - 0.5));
        let cell = Cell::new(at.y as usize, at.x as usize);
        let digit = cell
            .filter(|_| inside.iter().all(|it| (0.12..0.88).contains(it)))
            .and_then(|cell| digits.get(cell));
        if let Some((model, _)) =
            sheet.entries.digits().find(|&(_, written)| Some(written) == digit)
        {
            let paper = brightness(model, [0.15, 0.15]).max(brightness(model, [0.85, 0.85]));
            let light = (1.08 * brightness(model, inside) / paper).min(1.0);
            pixel.0 = pixel.0.map(|level| (f32::from(level) * light) as u8);
        }
    }
}

#[test]
fn a_killer_that_is_finished_by_hand_keeps_its_cages() {
    let Sheet { rules, .. } = sample("killer").1;
    let solution = Searcher::new(&rules).solve(&Grid::EMPTY).unique().unwrap();
    let mut picture = drawn_plainly(&rules, Grid::EMPTY);
    let Reading { map, .. } = read(&picture, &any_kind()).unwrap();
    write_by_hand(&mut picture, &map, &solution);
    let sheet = read(&picture, &any_kind()).unwrap().sheet;
    assert_eq!(sheet.rules, rules);
    assert!(sheet.entries.filled().len() > 70, "{}", sheet.entries);
}

#[test]
fn bars_and_circles_rule_out_sure_in_a_puzzle_that_lacks_a_rule() {
    let givens =
        read(&open(&in_repository("samples/newspaper.jpg")), &any_kind()).unwrap().sheet.givens;
    let plain =
        drawn_plainly(&Rules::CLASSIC, givens.only(givens.filled().iter().step_by(2).collect()));
    let Reading { map, sheet, .. } = read(&plain, &any_kind()).unwrap();
    assert_eq!(sheet.rule_doubts(), []);

    let cell = map.to_photo(Point::new(1.0, 0.0)).x - map.to_photo(Point::default()).x;
    let (mut barred, mut circled) = (plain.clone(), plain);
    for line in 1..9 {
        let at =
            |along: f32| map.to_photo(Point::new(line as f32, (1 + line * 3 % 8) as f32 + along));
        (0..=26)
            .for_each(|n| dot(&mut barred, at(0.24 + 0.02 * n as f32), (0.06 * cell) as i32, 110));
        dot(&mut circled, at(0.0), (0.25 * cell) as i32, 0);
        dot(&mut circled, at(0.0), (0.21 * cell) as i32, 255);
    }
    for picture in [barred, circled] {
        let sheet = read(&picture, &any_kind()).unwrap().sheet;
        assert!(sheet.rule_doubts().iter().any(|it| matches!(it, RuleDoubt::UnknownMarks { .. })));
    }
}
