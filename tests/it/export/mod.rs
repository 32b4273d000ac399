//! Pictures and documents, made by the library and opened again as a user's programs would.

mod documents;
mod pictures;

use gridlens::board::Sheet;
use gridlens::render::{Format, Style, export};
use gridlens::vision::Photo;
use gridlens::{Report, Request, Task};

use crate::common::in_repository;

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A report, and the photo that it is about.
struct Case {
    report: Report,
    photo: Option<Photo>,
}

impl Case {
    fn typed(puzzle: &str, task: Task) -> Self {
        let report = Report::new(Sheet::new(puzzle.parse().unwrap()), &Request::new(task));
        Self { report: report.unwrap(), photo: None }
    }

    fn photo(file: &[u8], task: Task) -> Self {
        let photo = Photo::decode(file).unwrap();
        Self { report: gridlens::answer(&photo, &Request::new(task)).unwrap(), photo: Some(photo) }
    }

    fn export(&self, format: Format) -> Vec<u8> {
        self.export_in(format, &Style::default())
    }

    fn export_in(&self, format: Format, style: &Style) -> Vec<u8> {
        let mut file = Vec::new();
        export(std::slice::from_ref(&self.report), self.photo.as_ref(), format, style, &mut file)
            .unwrap();
        file
    }

    fn text(&self, format: Format) -> String {
        String::from_utf8(self.export(format)).unwrap()
    }

    /// The sentence of each step.
    fn sentences(&self) -> Vec<String> {
        let json = serde_json::to_value(&self.report).unwrap();
        let steps = json["steps"].as_array().unwrap();
        steps.iter().map(|step| step["text"].as_str().unwrap().to_owned()).collect()
    }
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(in_repository("samples").join(name)).unwrap()
}
