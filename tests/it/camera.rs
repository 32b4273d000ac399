//! The live camera, on videos made from the samples.

use image::{GrayImage, imageops};
use serde_json::{Value, json};

use crate::common::in_repository;
use crate::film::{Camera, FRAME_TIME, Film, sure_givens};

const SIZE: [u32; 2] = [640, 540];
const NEWSPAPER: &str =
    "570800429064007005090020007450002000002614500000900046800060050600700910127009038";
const HALF_DONE: &str =
    "020071960040050003007809100780020009051000320900060078004902600200010040018530090";

fn film(sample: &str) -> Film {
    Film::new(&in_repository("samples").join(sample), SIZE, 1)
}

fn sample(name: &str) -> GrayImage {
    image::open(in_repository("samples").join(name)).unwrap().into_luma8()
}

/// The times of three seconds of frames.
fn from(start: u32) -> impl Iterator<Item = u32> {
    (start..start + 3000).step_by(FRAME_TIME as usize)
}

/// The first sight that is sure, and its time.
fn until_sure(camera: &mut Camera, film: &Film, start: u32) -> (u32, Value) {
    let mut sights = from(start).map(|time| (time, camera.watch(film, time)));
    sights.find(|(_, sight)| sure_givens(sight).is_some()).expect("it should be read")
}

/// What is said of a picture that is held quite still, frame after frame.
fn held_still(picture: &GrayImage, frames: u32) -> Vec<Value> {
    let mut camera = Camera::solving();
    (0..frames).map(|n| camera.see(picture.dimensions(), picture, 200 * n)).collect()
}

#[test]
fn a_shaking_page_is_read_and_solved_only_when_that_is_asked_for() {
    let (film, mut camera) = (film("newspaper.jpg"), Camera::default());
    let (time, sight) = until_sure(&mut camera, &film, 0);
    assert_eq!(sure_givens(&sight), Some(NEWSPAPER));
    let unasked = format!("{sight}{:?}", camera.session);

    camera.solve = true;
    for time in from(time + FRAME_TIME).take(5) {
        let sight = camera.watch(&film, time);
        assert!(!unasked.contains(sight["solution"].as_str().unwrap()));
        assert!(film.overlay_error(time, &sight) < 0.1, "at {time} ms");
    }
}

#[test]
fn a_new_puzzle_in_the_same_place_drops_the_old_one_at_once() {
    let mut camera = Camera::solving();
    let (time, _) = until_sure(&mut camera, &film("newspaper.jpg"), 0);
    let (_, sight) = until_sure(&mut camera, &film("half-done.jpg"), time + FRAME_TIME);
    assert_eq!(sure_givens(&sight), Some(HALF_DONE));
}

#[test]
fn what_is_no_sudoku_is_neither_outlined_nor_read() {
    for name in ["crossword.jpg", "no-grid.jpg"] {
        let (film, mut camera) = (film(name), Camera::solving());
        for time in from(1000).take(6) {
            let sight = camera.watch(&film, time);
            assert_eq!(sight, json!({"advice": "aim", "is_read": false}));
        }
    }
}

#[test]
fn the_first_frame_is_outlined_and_has_no_vote() {
    let sights = held_still(&sample("newspaper.jpg"), 3);
    assert!(sights.iter().all(|sight| sight["mesh"].is_array()));
    let advice: Vec<&Value> = sights.iter().map(|sight| &sight["advice"]).collect();
    assert_eq!(advice, ["hold-still", "reading", "sure"]);
    assert!(sights[0]["best"].is_null() && sights[1]["best"].is_object());
}

#[test]
fn a_device_that_takes_seconds_over_each_frame_still_reads() {
    let (page, mut camera) = (sample("newspaper.jpg"), Camera::default());
    let sights = [0, 4000, 8000, 12000].map(|time| camera.see(page.dimensions(), &page, time));
    assert_eq!(sure_givens(&sights[3]), Some(NEWSPAPER));
}

#[test]
fn other_kinds_are_read_by_a_shaking_camera() {
    let on_paper =
        ["jigsaw", "diagonal", "windoku", "mini"].map(|kind| format!("kinds/{kind}.jpg"));
    // The frames are grey, so this killer is one with dashes.
    for name in on_paper.into_iter().chain(["killer.png".to_owned()]) {
        let mut film = Film::new(&in_repository("samples").join(&name), [900, 720], 1);
        film.glare = 0.0;
        let mut camera = Camera::solving();
        let mut sights = from(0).map(|time| camera.watch(&film, time));
        assert!(
            sights
                .any(|sight| sight["solution"].is_string() && sight["sheet"]["rules"].is_object()),
            "{name}"
        );
    }
}

#[test]
fn the_advice_names_what_is_wrong() {
    let page = sample("newspaper.jpg");
    let small = imageops::thumbnail(&page, page.width() / 8, page.height() / 8);
    let cut = imageops::crop_imm(&page, 0, 0, page.width(), 950).to_image();
    let mut glaring = page.clone();
    for (x, y, pixel) in glaring.enumerate_pixels_mut() {
        let away = (x as f32 - 500.0).hypot(y as f32 - 620.0) / 90.0;
        pixel[0] = (f32::from(pixel[0]) * 0.85 + 400.0 * (-0.5 * away * away).exp()) as u8;
    }
    let dark = GrayImage::from_pixel(320, 240, [12].into());
    for (picture, advice) in
        [(small, "closer"), (cut, "further"), (glaring, "tilt"), (dark, "more-light")]
    {
        assert_eq!(held_still(&picture, 2)[1]["advice"], advice);
    }
}

#[test]
fn a_frame_of_the_wrong_size_is_an_error() {
    let code =
        |option: Value| gridlens::live_frame(&option.to_string(), &[0; 7]).unwrap_err().code();
    assert_eq!(code(json!({"width": 3, "height": 2, "time": 0})), "bad-pixels");
    assert_eq!(code(json!({"width": 60000, "height": 4000, "time": 0})), "bad-request");
    assert_eq!(code(json!({"width": 7, "height": 1})), "bad-request");
}

#[test]
fn a_damaged_session_does_no_harm() {
    let (page, mut camera) = (sample("newspaper.jpg"), Camera::solving());
    for time in [0, 200] {
        camera.see(page.dimensions(), &page, time);
    }
    let damage = [
        ("/last_seen/track/thumbnail", json!("AAAA")),
        ("/last_seen/track/map", json!(vec![vec![[0, 0]; 10]; 10])),
        ("/last_seen/track/map/9/9", json!([1e30, -1e30])),
        ("/tally/look/insides", json!("")),
    ];
    for (place, value) in damage {
        let mut camera = camera.clone();
        *camera.session.as_mut().unwrap().pointer_mut(place).unwrap() = value;
        let sight = camera.see(page.dimensions(), &page, 400);
        assert!(sight["mesh"].is_array(), "{place}");
        assert!(sure_givens(&sight).is_none_or(|givens| givens == NEWSPAPER), "{place}");
    }
}
