//! `-o`: which files are written, and which are left alone.

use std::fs;

use super::{MEDIUM, copy_sample, givens_of, names_in};
use crate::program::{EASY, gridlens_in};

#[test]
fn a_file_is_replaced_only_by_force_and_an_input_never() {
    let folder = tempfile::tempdir().unwrap();
    let (run, at) =
        (|args: &[&str]| gridlens_in(folder.path(), args), |name| folder.path().join(name));
    copy_sample("newspaper.jpg", &at("photo.jpg"));
    fs::write(at("solved.jpg"), "old").unwrap();

    run(&["photo.jpg", "-o", "solved.jpg"]).expect(2, &["solved.jpg already exists", "--force"]);
    assert_eq!(fs::read(at("solved.jpg")).unwrap(), b"old");
    run(&["photo.jpg", "-o", "solved.jpg", "--force"]).expect(0, &["Saved solved.jpg"]);
    let [photo, solved] = ["photo.jpg", "solved.jpg"].map(|name| image::open(at(name)).unwrap());
    assert!(solved.width() >= photo.width() && solved.height() >= photo.height());

    let refused = run(&["photo.jpg", "-o", "./photo.jpg", "--force", "--json"]);
    assert_eq!(refused.expect(2, &[]).report()["error"]["code"], "output-is-input");
    assert!(image::open(at("photo.jpg")).unwrap() == photo);
    assert_eq!(names_in(folder.path()), ["photo.jpg", "solved.jpg"]);
}

#[test]
fn an_output_that_cannot_be_made_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |args: &[&str]| gridlens_in(folder.path(), &[&["solve", EASY], args].concat());
    solve(&["-o", "out.doc"]).expect(2, &["out.doc", ".png", ".pdf"]);
    solve(&["-o", "nowhere/out.svg"]).expect(2, &["nowhere/out.svg", "folder does not exist"]);
    solve(&[MEDIUM, "-o", "out.svg"]).expect(2, &["out.svg", "folder"]);
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn inputs_of_one_name_get_a_file_each_the_same_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    copy_sample("newspaper.jpg", &at("in/a/page.jpg"));
    copy_sample("screenshot-dark.png", &at("in/b/page.png"));
    let solve = |threads| {
        let args = ["solve", "in", "-o", "in/out", "--as", "jpg", "--force", "--threads", threads];
        let run = gridlens_in(folder.path(), &args);
        run.expect(0, &[]);
        assert_eq!(names_in(&at("in/out")), ["page-2.jpg", "page.jpg"]);
        (run, ["in/out/page.jpg", "in/out/page-2.jpg"].map(|name| fs::read(at(name)).unwrap()))
    };
    // The second run also shows that its own outputs are not taken for inputs.
    let (first, second) = (solve("1"), solve("3"));
    assert!(first == second && first.1[0] != first.1[1]);
}

#[test]
fn a_folder_takes_a_picture_for_each_step_of_one_solve() {
    let folder = tempfile::tempdir().unwrap();
    let nearly_done = format!("000{}", &crate::program::SOLVED[3..]);
    gridlens_in(folder.path(), &["solve", &nearly_done, "-o", "steps"]).expect(0, &["steps"]);
    assert_eq!(
        names_in(&folder.path().join("steps")),
        ["step-001.png", "step-002.png", "step-003.png"]
    );
}

#[test]
fn a_reading_is_saved_in_the_format_of_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    copy_sample("newspaper.jpg", &folder.path().join("photo.jpg"));
    gridlens_in(folder.path(), &["read", "photo.jpg", "-o", "game.sdm"]).expect(0, &[]);
    let saved = fs::read_to_string(folder.path().join("game.sdm")).unwrap();
    assert_eq!(saved.trim(), givens_of("newspaper.jpg"));
    gridlens_in(folder.path(), &["read", "gone.jpg", "-o", "game.sdm", "--force"]).expect(2, &[]);
    assert_eq!(fs::read_to_string(folder.path().join("game.sdm")).unwrap(), saved);
}

#[test]
fn a_pdf_is_read_a_page_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str]| gridlens_in(folder.path(), args);
    run(&["solve", EASY, "-o", "booklet.pdf", "--paper", "letter"]).expect(0, &[]);
    let pages = run(&["read", "booklet.pdf", "--json"]).reports();
    assert!(pages.len() > 1 && pages.iter().zip(1..).all(|(report, page)| report["page"] == page));
    assert_eq!(pages[0]["givens"], EASY);
    assert_eq!(run(&["read", "booklet.pdf", "--page", "1", "--json"]).report(), pages[0]);
    run(&["read", "booklet.pdf", "--page", "99"]).expect(2, &["booklet.pdf, page 99"]);
}
