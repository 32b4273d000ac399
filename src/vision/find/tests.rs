//! The search, on rulings drawn from a formula, so that every crossing is known.

use image::GrayImage;

use super::*;

const SIDE: u32 = 520;
const CELL: f32 = 38.0;
const PAPER: f32 = 215.0;

/// How dark a ruling is at a place in grid coordinates, from 0 to 1.
type Ruling = fn(Point) -> f32;
/// Where a place in the picture, counted in cells from its middle, is on the page.
type View = fn(Point) -> Point;

fn lines(at: Point, cells: f32, half_width: impl Fn(i32, f32) -> f32) -> f32 {
    let on_line = |across: f32, along: f32| {
        let line = across.round();
        (0.0..=cells).contains(&line)
            && (0.0..=cells).contains(&along)
            && (across - line).abs() < half_width(line as i32, along)
    };
    f32::from(on_line(at.x, at.y) || on_line(at.y, at.x))
}

fn classic(at: Point) -> f32 {
    lines(at, 9.0, |line, _| if line % 3 == 0 { 0.05 } else { 0.018 })
}

fn straight(at: Point) -> Point {
    at
}

fn draw(ruling: Ruling, view: View) -> GrayImage {
    let mut random = fastrand::Rng::with_seed(3);
    GrayImage::from_fn(SIDE, SIDE, |x, y| {
        let within =
            (0..9).map(|n| Point::new((n % 3) as f32 + 0.5, (n / 3) as f32 + 0.5) * (1.0 / 3.0));
        let pixel = Point::new(x as f32, y as f32);
        let ink: f32 = within.map(|part| ruling(on_page(view, pixel + part))).sum();
        [(PAPER * (1.0 - 0.8 * ink / 9.0) + 6.0 * random.f32()) as u8].into()
    })
}

fn on_page(view: View, pixel: Point) -> Point {
    let middle = Point::new(SIDE as f32, SIDE as f32) * 0.5;
    view((pixel - middle) * (1.0 / CELL)) + Point::new(4.5, 4.5)
}

fn first_found(picture: &GrayImage) -> (Option<Candidate>, Vec<Reject>) {
    let pyramid = Pyramid::new(picture);
    let mut search = Search::new(&pyramid);
    (Pass::ALL.into_iter().find_map(|pass| search.run(pass).pop()), search.rejects)
}

/// Asserts that the middles of the mesh's cells are those of the page's 81 cells.
fn assert_fits(name: &str, picture: &GrayImage, view: View) -> Candidate {
    let found = first_found(picture).0.unwrap_or_else(|| panic!("{name}: not found"));
    for n in 0..81 {
        let middle = Point::new((n % 9) as f32 + 0.5, (n / 9) as f32 + 0.5);
        let at = on_page(view, found.map.to_photo(middle));
        let is_middle =
            |along: f32| (0.0..9.0).contains(&along) && (along.fract() - 0.5).abs() < 0.1;
        assert!(is_middle(at.x) && is_middle(at.y), "{name}: a cell's middle is at {at:?}");
    }
    found
}

#[test]
fn a_corner_that_was_lured_off_its_lines_is_brought_back() {
    let picture = draw(classic, straight);
    let right = assert_fits("straight", &picture, straight).map;
    let lured = GridMap::from_fn(|x, y| {
        let lift = 0.8 * (1.0 - x as f32 / 5.0).max(0.0) * (1.0 - y as f32 / 4.0).max(0.0);
        right.to_photo(Point::new(x as f32, y as f32 - lift))
    });
    let pyramid = Pyramid::new(&picture);
    let settled = candidate::settle(Probe::new(&pyramid, CELL, Polarity::Dark), &lured).unwrap();
    assert!(settled.map.crossing(0, 0).distance(right.crossing(0, 0)) < 0.1 * CELL);
}

#[test]
fn the_mesh_follows_the_page() {
    let views: [(&str, View); 5] = [
        ("turned", |p| Point::new(0.8 * p.x - 0.6 * p.y, 0.6 * p.x + 0.8 * p.y)),
        ("steep", |p| Point::new(p.x, 1.5 * p.y) * (1.0 / (1.0 + 0.05 * p.y))),
        ("curled", |p| Point::new(p.x + 0.004 * p.x.powi(3), p.y + 0.035 * p.x * p.x)),
        ("folded", |p| Point::new(p.x, p.y + 0.16 * (p.x - 1.3).abs())),
        ("cut off", |p| Point::new(p.x + 2.6, p.y)),
    ];
    for (name, view) in views {
        assert_fits(name, &draw(classic, view), view);
    }
}

#[test]
fn unusual_rulings_are_found() {
    let rulings: [(&str, Ruling); 6] = [
        ("faint", |at| 0.15 * classic(at)),
        ("no outer lines", |at| lines(at, 9.0, |line, _| if line % 9 == 0 { 0.0 } else { 0.025 })),
        ("dotted", |at| {
            lines(at, 9.0, |line, along| {
                f32::from(line % 3 == 0 || (along * 8.0).fract() < 0.5) * 0.03
            })
        }),
        ("hard shadow", |at| {
            if at.x + 0.4 * at.y > 7.0 { 0.7 + 0.3 * classic(at) } else { classic(at) }
        }),
        ("thumb", |at| if at.length() < 1.4 { 0.5 } else { classic(at) }),
        ("squared paper", |at| {
            classic(at).max(0.3 * lines(at + Point::new(5.0, 5.0), 19.0, |_, _| 0.018))
        }),
    ];
    for (name, ruling) in rulings {
        assert_fits(name, &draw(ruling, straight), straight);
    }
}

#[test]
fn light_lines_on_a_dark_ground_are_found() {
    let mut picture = draw(classic, straight);
    image::imageops::invert(&mut picture);
    assert_fits("dark theme", &picture, straight);
}

#[test]
fn a_covered_cell_is_known_to_be_unlined() {
    let covered: Ruling = |at| if at.length() < 1.5 { 0.5 } else { classic(at) };
    assert_eq!(assert_fits("thumb", &draw(covered, straight), straight).structure.unlined.len(), 1);
}

#[test]
fn other_sizes_are_rejected_with_their_size() {
    let rulings: [(usize, Ruling); 3] = [
        (6, |at| lines(at, 6.0, |_, _| 0.03)),
        (8, |at| lines(at, 8.0, |_, _| 0.03)),
        (16, |at| {
            lines(at * (16.0 / 9.0), 16.0, |line, _| if line % 4 == 0 { 0.08 } else { 0.03 })
        }),
    ];
    for (size, ruling) in rulings {
        let (found, rejects) = first_found(&draw(ruling, straight));
        assert!(found.is_none(), "{size}");
        assert!(rejects.iter().any(|reject| reject.extent == [size; 2]), "{size}");
    }
}

fn searched(ruling: Ruling, check: impl Fn(Vec<Candidate>, &Search<'_>)) {
    let picture = draw(ruling, straight);
    let pyramid = Pyramid::new(&picture);
    let mut search = Search::new(&pyramid);
    check(search.run(Pass::ALL[0]), &search);
}

#[test]
fn a_small_grid_gets_a_mesh_of_its_size_with_or_without_a_border() {
    let rulings: [(usize, Ruling); 3] = [
        (4, |at| lines(at, 4.0, |_, _| 0.03)),
        (6, |at| lines(at, 6.0, |line, _| if line % 6 == 0 { 0.0 } else { 0.03 })),
        (7, |at| lines(at, 7.0, |_, _| 0.03)),
    ];
    for (size, ruling) in rulings {
        searched(ruling, |_, search| {
            let far_corner = on_page(straight, search.small[0].map.corners()[2]);
            assert!(far_corner.distance(Point::new(size as f32, size as f32)) < 0.1, "{size}");
        });
    }
}

#[test]
fn grids_that_share_a_corner_box_are_no_candidates() {
    let twins: Ruling = |at| {
        let at = (at + Point::new(1.5, 1.5)) * 1.25;
        classic(at).max(classic(at - Point::new(6.0, 6.0)))
    };
    searched(twins, |found, search| assert!(found.is_empty() && !search.overlapping.is_empty()));
}

#[test]
fn a_jigsaw_has_stray_borders_and_a_classic_grid_none() {
    let jigsaw: Ruling = |at| {
        lines(at, 9.0, |line, along| {
            if (line + along as i32 / 2) % 3 == 0 || line % 9 == 0 { 0.06 } else { 0.018 }
        })
    };
    let stray =
        |ruling| assert_fits("borders", &draw(ruling, straight), straight).structure.stray_borders;
    assert!(stray(jigsaw) >= 12);
    assert_eq!(stray(classic), 0);
}

#[test]
fn boxes_set_well_apart_are_joined() {
    let apart: Ruling = |at| {
        let within = |along: f32| (along + 0.75).rem_euclid(3.5) - 0.25;
        let is_inside = [at.x, at.y].iter().all(|along| (-0.7..9.7).contains(along));
        f32::from(is_inside) * lines(Point::new(within(at.x), within(at.y)), 3.0, |_, _| 0.03)
    };
    let picture = draw(apart, straight);
    let pyramid = Pyramid::new(&picture);
    let mut search = Search::new(&pyramid);
    search.run(Pass::ALL[0]);
    let width = search.guesses()[0].cell_size() * 9.0 / CELL;
    assert!((width - 10.0).abs() < 0.1, "{width}");
}

#[test]
fn box_lines_alone_place_a_mesh_though_digits_stand_where_the_border_is_missing() {
    let open_sided: Ruling = |at| {
        let boxes = lines(at, 9.0, |line, _| if line % 3 == 0 { 0.05 } else { 0.0 });
        let is_digit = (at.x - 8.75).abs() < 0.05 && (0.0..9.0).contains(&at.y) && at.y % 3.0 < 0.9;
        if at.x > 8.9 { 0.0 } else { boxes.max(f32::from(is_digit)) }
    };
    let (picture, middle) = (draw(open_sided, straight), Point::new(4.5, 4.5));
    let guesses = Search::new(&Pyramid::new(&picture)).guesses();
    assert!(guesses.iter().all(|map| on_page(straight, map.centre()).distance(middle) < 0.2));
    for (place, seen) in guesses.last().unwrap().crossings() {
        assert!(on_page(straight, seen).distance(place) < 0.12, "{place:?}");
    }
}

#[test]
fn a_crossword_is_told_by_its_black_squares_and_a_dark_theme_is_not() {
    let crossword: Ruling = |at| {
        let at = (at + Point::new(1.0, 1.0)) * (15.0 / 11.0);
        let is_black = [at.x, at.y].iter().all(|along| *along < 15.0 && along % 2.0 > 1.0);
        lines(at, 15.0, |_, _| 0.03).max(f32::from(is_black))
    };
    let size = |ruling| Search::new(&Pyramid::new(&draw(ruling, straight))).crossword();
    assert!(size(crossword).is_some_and(|size| size > 10.0 * CELL));
    assert_eq!(size(|at| 1.0 - classic(at)), None);
    assert_eq!(size(classic), None);
}

#[test]
fn only_a_picture_with_no_greys_is_two_tone() {
    let mut picture = draw(classic, straight);
    assert!(!Pyramid::new(&picture).is_two_tone());
    picture.iter_mut().for_each(|pixel| *pixel = if *pixel < 128 { 0 } else { 255 });
    assert!(Pyramid::new(&picture).is_two_tone());
}

/// A stroke in the middle of about three cells in seven, of a square of so many `cells`.
fn digits(at: Point, cells: f32) -> f32 {
    let [x, y] = [at.x, at.y].map(|along| along + (cells - 9.0) / 2.0);
    let (column, row) = (x as usize, y as usize);
    let is_filled = (column * (column + row) + 3 * row) % 7 < 3;
    let is_stroke = (x.fract() - 0.5).abs() < 0.08 && (y.fract() - 0.5).abs() < 0.25;
    f32::from((0.0..cells).contains(&x) && (0.0..cells).contains(&y) && is_filled && is_stroke)
}

#[test]
fn digits_alone_place_a_mesh_but_not_those_of_a_larger_table() {
    let askew: View = |at| Point::new(at.x + 0.2 * at.y, at.y - 0.2 * at.x) * (1.0 + 0.01 * at.y);
    let guesses = |picture| Search::new(&Pyramid::new(&picture)).guesses_by_digits();
    let (dark, light): (Ruling, Ruling) = (|at| digits(at, 9.0), |at| 1.0 - digits(at, 9.0));
    for (ruling, view) in [(dark, straight as View), (dark, askew), (light, straight)] {
        for (place, seen) in guesses(draw(ruling, view))[0].crossings() {
            assert!(on_page(view, seen).distance(place) < 0.15, "{place:?}");
        }
    }
    assert_eq!(guesses(draw(|at| digits(at, 13.0), straight)), []);
    let cut_off: View = |at| Point::new(at.x + 4.0, at.y);
    let lefts = Vec::from_iter(guesses(draw(dark, cut_off)).iter().map(|map| map.corners()[0].x));
    assert!(!lefts.is_empty() && lefts.iter().all(|&left| left > -CELL / 2.0), "{lefts:?}");
}
