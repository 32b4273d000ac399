//! Dependencies run one way, as `docs/architecture.md` draws them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::common::in_repository;

/// The modules of `src/`, from the ground up. Each may use only those on a lower floor.
const FLOORS: &[&[&str]] = &[
    FOUNDATION,
    &["stop", "threads"],
    &["formats", "search", "vision"],
    &["logic", "recognize"],
    &["coach", "generate"],
    &["report"],
    &["render"],
    &["app"],
    &["web", "worker"],
    &["cli"],
];

/// These use each other: a sentence can name a cell, and a bad cell is an error with a sentence.
const FOUNDATION: &[&str] = &["board", "error", "wording"];

/// Nothing before `Sheet` knows a technique, and nothing after it knows a pixel until `Report`.
const STRANGERS: [&[&str]; 2] = [&["recognize", "vision"], &["coach", "generate", "logic"]];

/// Folders whose parts are free to use each other, but never in a circle.
const WITHOUT_CIRCLES: &[&str] = &["cli", "logic", "recognize"];

/// Only these may touch the world outside.
const SHELLS: &[&str] = &["cli", "main", "threads", "web"];
const OUTSIDE: &[&str] = &["env", "fs", "net", "process", "thread", "time"];

type ModulePath = Vec<String>;

/// A source file without its comments and tests.
struct Module {
    path: ModulePath,
    code: String,
}

fn modules(folder: &Path, parent: &[String], found: &mut Vec<Module>) {
    let own_file = ["mod.rs", "lib.rs"].map(|name| fs::read_to_string(folder.join(name)));
    let declarations = own_file.into_iter().flatten().next().unwrap_or_default();
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        if declarations.contains(&format!("#[cfg(test)]\nmod {name};")) {
            continue;
        }
        let mut path = parent.to_vec();
        path.extend((!["mod", "lib"].contains(&name)).then(|| name.to_owned()));
        if file.is_dir() {
            modules(&file, &path, found);
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&file).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = lines.map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>();
            found.push(Module { path, code: code.join("\n") });
        }
    }
}

fn sources() -> Vec<Module> {
    let mut found = Vec::new();
    modules(&in_repository("src"), &[], &mut found);
    found
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Reads one path from the start of `text`, or several if it has braces. Gives back the rest.
fn read_tree<'a>(text: &'a str, stem: &[String], paths: &mut Vec<ModulePath>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_tree(rest.trim_start(), stem, paths);
            let end = rest.find([',', '}']).unwrap();
            let is_closed = rest[end..].starts_with('}');
            rest = &rest[end + 1..];
            if is_closed {
                return rest;
            }
        }
    }
    let (name, rest) = text.split_at(text.find(|letter| !is_name(letter)).unwrap_or(text.len()));
    let path = [stem, &[name.to_owned()]].concat();
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, &path, paths);
    }
    paths.push(path);
    rest
}

impl Module {
    /// Every path of several names in the code, as it is written.
    fn written_paths(&self) -> Vec<ModulePath> {
        let (mut rest, mut paths) = (self.code.as_str(), Vec::new());
        while let Some(start) = rest.find(is_name) {
            rest = read_tree(&rest[start..], &[], &mut paths);
        }
        paths.retain(|path| path.len() > 1);
        paths
    }

    /// A path as seen from the crate's root.
    fn absolute(&self, written: &[String]) -> ModulePath {
        let mut path = self.path.clone();
        for name in written {
            match name.as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(name.clone()),
            }
        }
        path
    }
}

/// Which parts of `folder` use which others. A name that the folder exports counts as its part's.
fn uses(sources: &[Module], folder: &[&str]) -> BTreeSet<(String, String)> {
    let part_of = |path: &[String]| {
        (path.len() > folder.len() && path[..folder.len()] == *folder)
            .then(|| path[folder.len()].clone())
    };
    let parts: BTreeSet<String> = sources.iter().filter_map(|file| part_of(&file.path)).collect();
    let root = sources.iter().find(|file| file.path == folder).unwrap();
    let exports: Vec<_> = root.written_paths().iter().map(|path| root.absolute(path)).collect();
    let owner = |name: String| {
        let export = exports.iter().find(|path| path.last() == Some(&name));
        let part = Some(name).filter(|name| parts.contains(name)).or_else(|| part_of(export?));
        part.filter(|part| parts.contains(part))
    };
    let mut found = BTreeSet::new();
    for file in sources {
        let Some(user) = part_of(&file.path) else { continue };
        let paths = file.written_paths();
        let used = paths.iter().filter_map(|path| owner(part_of(&file.absolute(path))?));
        found.extend(used.filter(|used| *used != user).map(|used| (user.clone(), used)));
    }
    assert!(!found.is_empty(), "nothing was found in {folder:?}");
    found
}

#[test]
fn a_module_uses_only_the_floors_below_it() {
    let floor = |name: &str| {
        let floor = FLOORS.iter().position(|floor| floor.contains(&name));
        floor.unwrap_or_else(|| panic!("give `{name}` a floor, here and in docs/architecture.md"))
    };
    for (user, used) in uses(&sources(), &[]) {
        let [user, used] = [user.as_str(), used.as_str()];
        let both = |group: &[&str]| group.contains(&user) && group.contains(&used);
        assert!(floor(used) < floor(user) || both(FOUNDATION), "`{user}` uses `{used}`");
        let touches = |group: &&[&str]| group.contains(&user) || group.contains(&used);
        assert!(!STRANGERS.iter().all(touches), "`{user}` uses `{used}`");
    }
}

#[test]
fn the_parts_of_a_folder_form_no_circle() {
    let sources = sources();
    for folder in WITHOUT_CIRCLES {
        let mut left = uses(&sources, &[folder]);
        // A part that uses nothing is in no circle. Dropping these in turn leaves only circles.
        while let Some(end) =
            left.iter().find(|(_, used)| left.iter().all(|(user, _)| user != used)).cloned()
        {
            left.remove(&end);
        }
        assert!(left.is_empty(), "a circle in `{folder}`, among {left:?}");
    }
}

#[test]
fn only_the_shells_know_files_threads_and_clocks() {
    for file in sources() {
        if file.path.first().is_some_and(|name| SHELLS.contains(&name.as_str())) {
            continue;
        }
        for path in file.written_paths() {
            let is_outside = path[0] == "std" && OUTSIDE.contains(&path[1].as_str());
            assert!(!is_outside, "{} uses {}", file.path.join("::"), path.join("::"));
        }
    }
}
