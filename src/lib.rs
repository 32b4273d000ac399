//! Solve, check and explain a sudoku from a photo of the page.
//!
//! From a photo's bytes to the same photo with the solution drawn in:
//!
//! ```
//! use gridlens::render::{self, Format, Style};
//! use gridlens::{Request, vision::Photo};
//!
//! let photo = Photo::decode(&std::fs::read("samples/newspaper.jpg")?)?;
//! let report = gridlens::answer(&photo, &Request::default())?;
//! assert!(report.sheet.is_sure() && report.solution().is_some());
//!
//! let mut jpeg = Vec::new();
//! render::export(&[report], Some(&photo), Format::Jpeg, &Style::default(), &mut jpeg)?;
//! # assert!(image::load_from_memory(&jpeg)?.width() >= photo.width());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Request`] can also ask for a check, a hint or a grade, and a typed puzzle needs no
//! photo. A [`Report`] serialises to the JSON of the command line:
//!
//! ```
//! use gridlens::coach::CheckOptions;
//! use gridlens::{Lang, Report, Request, Task, formats};
//!
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let mut request = Request::new(Task::Check(CheckOptions::default()));
//! request.lang = Lang::Italian;
//! request.fixes.push("r1c3=entry:2".parse()?);
//!
//! let report = Report::new(formats::parse(puzzle)?.sheet, &request)?;
//! assert_eq!(report.check().map(|check| check.mistake_count), Some(1));
//! assert_eq!(serde_json::to_value(&report)?["mistakes"][0]["cell"], "r1c3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each stage can also be used alone:
//!
//! | Module | From | To |
//! |---|---|---|
//! | [`vision`] | a file's bytes | a photo |
//! | [`recognize`] | a photo | each grid's place and [`Sheet`](board::Sheet), for [`Report::of_grid`] |
//! | [`formats`] | typed puzzles and other programs' files | sheets, and back |
//! | [`search`] | a puzzle | its solutions, by brute force |
//! | [`logic`] | a puzzle | steps that a person can follow, and a grade |
//! | [`coach`] | a sheet | mistakes and hints |
//! | [`render`] | reports | pictures and documents |
//!
//! Long work ends early through [`Request::stop`].
//!
//! The library takes bytes and returns values: it opens no file and no connection. The default
//! features, `cli` and `web`, are for the program; a library's user can turn them off.

// Some private items serve only the program. The default build is the one that finds dead code.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod app;

pub mod board;

pub mod coach;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

mod error;

pub mod formats;

pub mod generate;

pub mod logic;

pub mod recognize;

pub mod render;

mod report;

pub mod search;

#[cfg(test)]
#[path = "../tests/it/shared_data.rs"]
mod shared_data;

mod stop;

mod threads;

pub mod vision;

#[cfg(feature = "web")]
mod web;

mod wording;

#[cfg(any(feature = "site", test))]
#[doc(hidden)]
pub mod worker;

#[doc(hidden)]
pub use app::live::live_frame;
pub use error::Error;
pub use report::{Failure, Report, Request, Shown, Source, Task, answer};
pub use stop::Stop;
pub use wording::Lang;
