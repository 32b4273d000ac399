//! Names for the outputs of a folder, no two alike.

use std::collections::HashSet;
use std::path::Path;

use crate::cli::input::paths::looks_typed;
use crate::report::Source;

/// File systems allow 255 bytes; this leaves room for numbers and the extension.
const MAX_STEM_BYTES: usize = 150;

/// The names given so far.
#[derive(Debug, Default)]
pub(crate) struct Names {
    /// In lower case, since many file systems do not tell the cases apart.
    taken: HashSet<String>,
}

impl Names {
    /// A new name without an extension: `page`, and for another of that name `page-2`.
    pub fn next(&mut self, source: &Source) -> String {
        let mut stem = stem_of(&source.name);
        if let Some(number) = source.page.or(source.line) {
            stem = format!("{stem}-{number:03}");
        }
        let mut name = stem.clone();
        for number in 2.. {
            if self.taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem}-{number}");
        }
        name
    }
}

fn stem_of(input: &str) -> String {
    let path = Path::new(input);
    let is_file = input != "-" && !looks_typed(input);
    let stem = path.file_stem().and_then(|stem| stem.to_str()).filter(|_| is_file);
    let stem = stem.map(|stem| stem.trim_start_matches('.')).filter(|stem| !stem.is_empty());
    let is_odd = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
    let stem = stem.unwrap_or("puzzle").replace(is_odd, "_");
    stem[..stem.floor_char_boundary(MAX_STEM_BYTES)].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_given_twice() {
        let mut names = Names::default();
        let given = ["a/page.jpg", "b/Page.png", "page-2.jpg", "-", "bell\x07.v2.jpg"]
            .map(|input| names.next(&Source::named(input)));
        assert_eq!(given, ["page", "Page-2", "page-2-2", "puzzle", "bell_.v2"]);
    }
}
