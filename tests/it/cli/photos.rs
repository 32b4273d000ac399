//! The sample pictures, alone and in folders.

use std::fs;

use imageproc::drawing::draw_filled_circle_mut;
use serde_json::json;

use super::{copy_sample, givens_of, names_in};
use crate::common::{in_repository, large_jpeg};
use crate::program::{EASY, gridlens, gridlens_fed, gridlens_in};

const NEWSPAPER: &str = "samples/newspaper.jpg";

#[test]
fn a_photo_is_told_by_its_content_even_on_standard_input() {
    let photo = fs::read(in_repository(NEWSPAPER)).unwrap();
    let report = gridlens_fed(&photo, &["solve", "-", "--json"]).expect(0, &[]).report();
    assert_eq!(report["givens"], givens_of("newspaper.jpg"));
    for (field, value) in [("source", json!("-")), ("sure", json!(true)), ("uncertain", json!([]))]
    {
        assert_eq!(report[field], value);
    }
    assert!((report["corners"][0][0].as_f64().unwrap() - 162.0).abs() < 5.0);
}

#[test]
fn a_large_photo_is_drawn_on_alike_by_one_thread_and_by_two() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("large.jpg"), large_jpeg()).unwrap();
    let [one, two] = ["1", "2"].map(|threads| {
        let args = ["solve", "large.jpg", "--threads", threads, "-o", "solved.jpg", "--force"];
        gridlens_in(folder.path(), &args).expect(0, &[]);
        fs::read(folder.path().join("solved.jpg")).unwrap()
    });
    assert!(one == two);
    let read_back = gridlens_fed(&two, &["read", "-", "--json"]).report();
    let filled = |field: &str| read_back[field].as_str().unwrap().matches(|c| c != '0').count();
    assert_eq!(filled("givens") + filled("entries"), 81);
}

#[test]
fn a_doubtful_reading_comes_with_the_options_that_confirm_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut photo = image::open(in_repository(NEWSPAPER)).unwrap().into_rgb8();
    // A thumb over r1c1.
    draw_filled_circle_mut(&mut photo, (198, 336), 45, image::Rgb([205, 150, 125]));
    photo.save(folder.path().join("thumb.bmp")).unwrap();
    let solve =
        |options: &[&str]| gridlens_in(folder.path(), &[&["solve", "thumb.bmp"], options].concat());

    let doubtful = solve(&[]);
    assert!(!doubtful.out.contains("This is the puzzle's only solution"), "{}", doubtful.out);
    let offered = doubtful.out.lines().find(|line| line.contains("--set r1c1=")).unwrap();
    let options: Vec<_> =
        offered.split_whitespace().chain(["--set", "r1c1=given:5", "--json"]).collect();
    let confirmed = solve(&options).report();
    assert!(confirmed["sure"] == true && confirmed["givens"] == givens_of("newspaper.jpg"));
}

#[test]
fn a_half_done_page_is_checked() {
    let givens = givens_of("half-done.jpg");
    let run = gridlens(&["samples/half-done.jpg", "--givens", &givens, "--json"]);
    let report = run.expect(1, &[]).report();
    assert_eq!(report["mistakes"][0]["cell"], "r1c4");
    assert!(report["notes"].get("r5c5").is_some() && report.get("solution").is_none());
}

#[test]
fn the_other_grids_of_a_page_are_told_of_and_can_be_picked() {
    let page = "samples/two-grids.jpg";
    gridlens(&["solve", page])
        .expect(0, &["grid 1 of the 2", "Grid 2, below, is a printed solution"]);
    let all = gridlens(&["read", page, "--grid", "all", "--json"]).reports();
    assert_eq!(all[0]["givens"], givens_of("two-grids.jpg"));
    assert_eq!((&all[1]["grid"], &all[1]["printed_solution"]), (&json!(2), &json!(true)));
    assert_eq!(gridlens(&["read", page, "--grid", "2", "--json"]).report(), all[1]);
    gridlens(&["read", page, "--grid", "3"]).expect(2, &[page]);
}

#[test]
fn bad_files_are_named_with_their_cause_and_stop_no_folder() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let photo = fs::read(in_repository(NEWSPAPER)).unwrap();
    fs::write(at("a-cut.jpg"), &photo[..300]).unwrap();
    fs::write(at("b-empty.jpg"), "").unwrap();
    fs::write(at("c-words.jpg"), "Dear diary").unwrap();
    copy_sample("no-grid.jpg", &at("d-beach.jpg"));
    fs::write(at("e-photo.txt"), &photo).unwrap();
    fs::write(at("f-typed"), EASY).unwrap();
    fs::write(at("README.md"), "My puzzles").unwrap();
    fs::write(at(".hidden.jpg"), "").unwrap();

    let run = gridlens_in(folder.path(), &["solve", ".", "missing.jpg", "--json"]);
    let reports = run.expect(2, &["README.md was passed over", "5 of 7"]).reports();
    let codes: Vec<_> =
        reports.iter().map(|r| r["error"]["code"].as_str().unwrap_or("-")).collect();
    assert_eq!(codes, ["cut-off", "empty-file", "no-puzzle", "no-grid", "-", "-", "not-found"]);
    for failure in reports.iter().filter(|report| report.get("error").is_some()) {
        let [source, help] =
            [&failure["source"], &failure["error"]["help"]].map(|text| text.as_str());
        run.expect(2, &[&format!("error: {}: ", source.unwrap()), help.unwrap()]);
    }
}

#[test]
fn the_stages_are_written_even_where_no_grid_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let debug = folder.path().to_str().unwrap();
    gridlens(&["read", NEWSPAPER, "samples/no-grid.jpg", "--debug", debug]).expect(2, &[]);
    let names = names_in(folder.path());
    let count = |stem| names.iter().filter(|name| name.starts_with(stem)).count();
    assert!(count("newspaper-") > count("no-grid-") && count("no-grid-") > 0, "{names:?}");
    assert!(names.iter().all(|name| image::open(folder.path().join(name)).is_ok()));
}

#[test]
fn only_a_used_page_gets_a_close_look() {
    let folder = tempfile::tempdir().unwrap();
    let debug = folder.path().to_str().unwrap();
    gridlens(&["read", NEWSPAPER, "samples/half-done.jpg", "--debug", debug]).expect(0, &[]);
    let mut names = names_in(folder.path());
    names.retain(|name| name.contains("close"));
    assert_eq!(names, ["half-done-7-close-input.png"]);
}
