//! The live camera on videos made from still photos, against the goals in `docs/camera.md`.
//!
//! `cargo bench --bench camera` runs every part on the evaluation sets. Name parts after `--` to
//! run only those. `train` takes every fourth photo of the training sets instead, for tuning.

#[path = "common/clock.rs"]
mod clock;
#[path = "../tests/it/film.rs"]
mod film;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use image::DynamicImage;
use serde_json::Value;

use self::film::{Camera, FRAME_TIME, Film, sure_givens};

const SIZE: [u32; 2] = [1280, 720];
/// In milliseconds.
const LENGTH: u32 = 3000;

type Part = fn(&Bench);

const PARTS: [(&str, Part); 6] = [
    ("follow", Bench::follow),
    ("newspaper", |bench| bench.videos("newspaper")),
    ("pencil", |bench| bench.videos("pencil")),
    ("kinds", Bench::kinds),
    ("no-sudoku", Bench::no_sudoku),
    ("swap", Bench::swap),
];

fn main() {
    let photos = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/photos");
    if !photos.exists() {
        return println!("SKIPPED: this benchmark needs ../shared/photos");
    }
    let is_named = |name: &str| std::env::args().any(|argument| argument == name);
    let bench = Bench { photos, is_tuning: is_named("train") };
    let any_named = PARTS.iter().any(|(name, _)| is_named(name));
    for (_, part) in PARTS.iter().filter(|(name, _)| is_named(name) || !any_named) {
        part(&bench);
    }
}

struct Bench {
    photos: PathBuf,
    is_tuning: bool,
}

/// A row of a manifest.
struct Labelled {
    path: PathBuf,
    givens: String,
    entries: String,
}

impl Labelled {
    fn film(&self, seed: usize) -> Film {
        Film::new(&self.path, SIZE, seed as u64)
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap().display().to_string()
    }
}

fn times(length: u32) -> impl Iterator<Item = u32> {
    (0..=length).step_by(FRAME_TIME as usize)
}

impl Bench {
    fn listed_in(&self, manifest: &str) -> Vec<Labelled> {
        let table = std::fs::read_to_string(self.photos.join(manifest)).unwrap();
        let row = |row: &str| {
            let columns: Vec<&str> = row.split('\t').collect();
            let (givens, entries) = (columns[1].to_owned(), columns[2].to_owned());
            Labelled { path: self.photos.join(columns[0]), givens, entries }
        };
        table.lines().skip(1).map(row).collect()
    }

    fn set(&self, name: &str) -> Vec<Labelled> {
        let (kind, step) = if self.is_tuning { ("train", 4) } else { ("test", 1) };
        self.listed_in(&format!("{name}-{kind}.tsv")).into_iter().step_by(step).collect()
    }

    /// Whole calls on RGBA frames, session and JSON included, each beside a decode of its own.
    fn follow(&self) {
        let (film, mut camera) = (self.set("newspaper")[0].film(0), Camera::solving());
        let (mut following, mut reading, mut decodes) = (Vec::new(), Vec::new(), Vec::new());
        for time in times(LENGTH) {
            let frame = DynamicImage::from(film.frame(time)).into_rgba8();
            let cost = timed(|| drop(camera.see(frame.dimensions(), &frame, time)));
            let was_read = camera.session.as_ref().unwrap()["read_at"] == time;
            if was_read { &mut reading } else { &mut following }.push(cost);
            if time % 500 == 0 {
                let large = self.photos.join("full-size/phone-12mp.jpg");
                decodes.push(timed(|| drop(image::open(large).unwrap())));
            }
        }
        let decode = quantile(&mut decodes, 0.5);
        println!("follow: one decode takes {:.1} ms of CPU", 1e3 * decode);
        let [usual, worst] = [0.5, 1.0].map(|share| quantile(&mut following, share) / decode);
        println!("  a frame that is followed: {usual:.3} decodes, at worst {worst:.3} (goal 0.25)");
        println!(
            "  a frame that is also read: {:.3} decodes",
            quantile(&mut reading, 0.5) / decode
        );
    }

    fn videos(&self, name: &str) {
        let (set, score) = (self.set(name), Mutex::new(Score::default()));
        let queue = Mutex::new(set.iter().enumerate());
        let next = || queue.lock().unwrap().next();
        let work = || {
            while let Some((seed, photo)) = next() {
                let (film, mut camera) = (photo.film(seed), Camera::solving());
                let sights: Vec<_> = times(LENGTH).map(|t| (t, camera.watch(&film, t))).collect();
                score.lock().unwrap().add(photo, &film, &sights);
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
        });
        score.into_inner().unwrap().print(name, set.len());
    }

    /// A video is read once its solution is drawn. The frames are grey, so colours are only shades.
    /// They have no glare: a sum or a wall that it hides is not filled in from other frames.
    fn kinds(&self) {
        let table = std::fs::read_to_string(self.photos.join("variants.tsv")).unwrap();
        let rows = table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
        let rows = Vec::from_iter(
            rows.filter(|row| !["large", "samurai"].iter().any(|kind| row[1].contains(kind))),
        );
        let (mut read, mut wrong) = (0, 0);
        for (seed, row) in rows.iter().enumerate() {
            let (name, givens, solution) = (row[0], row[3], row[6]);
            let mut film = Film::new(&self.photos.join(name), SIZE, seed as u64);
            film.glare = 0.0;
            let (mut camera, mut advice) = (Camera::solving(), Value::Null);
            let is_right = times(LENGTH).find_map(|time| {
                let sight = camera.watch(&film, time);
                advice = sight["advice"].clone();
                let drawn = sight["solution"].as_str().unwrap_or_default();
                Some(
                    unpadded(sure_givens(&sight)?, givens) == givens
                        && unpadded(drawn, solution) == solution,
                )
            });
            match is_right {
                Some(true) => read += 1,
                Some(false) => println!("  {name}: WRONG AND SURE; {advice}"),
                None => println!("  {name}: not read; {advice}"),
            }
            wrong += usize::from(is_right == Some(false));
        }
        println!("kinds: {read} of {} read in 3 s; wrong and sure: {wrong} (goal 0)", rows.len());
    }

    fn no_sudoku(&self) {
        let mut pictures = self.listed_in("wild.tsv");
        pictures.retain(|picture| picture.givens == "-");
        let (mut read, mut outlined) = (0, 0);
        for (seed, picture) in pictures.iter().enumerate() {
            let (film, mut camera) = (picture.film(seed), Camera::solving());
            let sights: Vec<_> = times(LENGTH).map(|time| camera.watch(&film, time)).collect();
            outlined += sights.iter().filter(|sight| !sight["mesh"].is_null()).count();
            if sights.iter().any(|sight| !sight["sheet"].is_null()) {
                println!("  {}: READ", picture.name());
                read += 1;
            }
        }
        println!(
            "no-sudoku: {read} of {} read (goal 0); {outlined} frames outlined",
            pictures.len()
        );
    }

    /// The hardest swap: a cut, with the new grid just where the old one was.
    fn swap(&self) {
        let (mut swaps, mut ready, mut read, mut mixed) = (0, 0, 0, 0);
        for set in ["newspaper", "pencil"].map(|name| self.set(name)) {
            let pairs = set.windows(2).filter(|pair| pair[0].givens != pair[1].givens);
            for (seed, pair) in pairs.take(10).enumerate() {
                let (mut camera, mut clock) = (Camera::solving(), times(u32::MAX));
                let [first, second] = [&pair[0], &pair[1]].map(|photo| {
                    let film = photo.film(seed);
                    let sure =
                        clock.by_ref().take((LENGTH / FRAME_TIME) as usize).find_map(|time| {
                            Some(sure_givens(&camera.watch(&film, time))? == photo.givens)
                        });
                    mixed += usize::from(sure == Some(false));
                    usize::from(sure == Some(true))
                });
                (swaps, ready, read) = (swaps + 1, ready + first, read + second);
            }
        }
        println!("swap: of {swaps}, the first puzzle was read in {ready} and the second in {read}");
        println!("  one puzzle's digits on the other: {mixed} (goal 0)");
    }
}

#[derive(Default)]
struct Score {
    /// When each video that was read was, in seconds.
    waits: Vec<f64>,
    wrong_and_sure: usize,
    /// Of the player's digits when the page would go on.
    entries: usize,
    flagged_entries: usize,
    wrong_entries: usize,
    /// One for each frame with digits drawn on it.
    overlay_errors: Vec<f64>,
    /// Frames after the first with digits that have none.
    dropouts: usize,
}

impl Score {
    fn add(&mut self, photo: &Labelled, film: &Film, sights: &[(u32, Value)]) {
        let is_right = |sight| sure_givens(sight).map(|givens| givens == photo.givens);
        if sights.iter().any(|(_, sight)| is_right(sight) == Some(false)) {
            println!("  {}: WRONG AND SURE", photo.name());
            self.wrong_and_sure += 1;
        }
        let is_drawn = |sight: &Value| !sight["solution"].is_null();
        for (time, sight) in sights.iter().skip_while(|(_, sight)| !is_drawn(sight)) {
            if is_drawn(sight) {
                self.overlay_errors.push(film.overlay_error(*time, sight).into());
            } else {
                self.dropouts += 1;
            }
        }
        match sights.iter().find(|(_, sight)| is_right(sight) == Some(true)) {
            Some((time, _)) => self.waits.push(f64::from(*time) / 1000.0),
            None => {
                println!("  {}: not read; {}", photo.name(), sights[sights.len() - 1].1["advice"])
            }
        }
        if let Some((_, sight)) = sights.iter().find(|(_, sight)| sight["is_read"] == true) {
            self.add_entries(&photo.entries, &sight["sheet"]);
        }
    }

    fn add_entries(&mut self, labels: &str, sheet: &Value) {
        let (read, flagged) = (sheet["entries"].as_str().unwrap(), &sheet["doubts"]["entries"]);
        let labels = labels.replace('-', &"0".repeat(81));
        for (cell, (label, read)) in labels.chars().zip(read.chars()).enumerate() {
            let name = format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
            let is_flagged = flagged.as_array().unwrap().contains(&name.into());
            self.entries += usize::from(label != '0');
            self.flagged_entries += usize::from(is_flagged);
            self.wrong_entries += usize::from(!is_flagged && label != read && label != '?');
        }
    }

    fn print(mut self, name: &str, videos: usize) {
        let (read, wait) = (self.waits.len(), quantile(&mut self.waits, 0.5));
        println!("videos, {name}: {read} of {videos} read in 3 s (goal 97%), half in {wait:.1} s");
        println!("  wrong and sure: {} (goal 0)", self.wrong_and_sure);
        let Self { entries, flagged_entries, wrong_entries, dropouts, .. } = self;
        println!(
            "  {entries} entries: {flagged_entries} cells flagged, {wrong_entries} wrong and not"
        );
        let errors = &mut self.overlay_errors;
        let [usual, rare, worst] = [0.5, 0.99, 1.0].map(|share| quantile(errors, share));
        let (frames, over) = (errors.len(), errors.iter().filter(|&&error| error > 0.1).count());
        println!(
            "  overlay, worst cell: median {usual:.3}, 99% {rare:.3}, most {worst:.3} (goal 0.1)"
        );
        println!("  {frames} frames with digits, {over} of them over the goal; {dropouts} without");
    }
}

/// A grid of 81 places, cut to the size of its `label`.
fn unpadded(grid: &str, label: &str) -> String {
    let size = label.len().isqrt();
    let places = grid.chars().enumerate().filter(|(place, _)| place / 9 < size && place % 9 < size);
    places.map(|(_, digit)| digit).collect()
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = clock::now();
    work();
    clock::now() - start
}

fn quantile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    let index = (values.len().saturating_sub(1) as f64 * share).round() as usize;
    values.get(index).copied().unwrap_or(f64::NAN)
}
