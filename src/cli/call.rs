//! Puts the words of a call in the order that clap expects.
//!
//! People put options before the command, leave the command out, and type puzzles that
//! start with a hyphen.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

use crate::Lang;
use crate::board::Grid;

/// The arguments of the program.
#[derive(Debug)]
pub(super) struct Call {
    /// The program's name, then the command if there is one, then the rest.
    pub(super) words: Vec<OsString>,
    pub(super) command: Option<String>,
    /// Whether the user gave inputs and no command, so that `solve` stands in.
    pub(super) is_bare: bool,
}

impl Call {
    pub(super) fn new(words: impl IntoIterator<Item = OsString>, root: &Command) -> Self {
        let mut words: Vec<OsString> = words.into_iter().map(shield_puzzle).collect();
        let Some(first) = first_positional(&words, root) else {
            return Self { words, command: None, is_bare: false };
        };
        let is_command = |name: &&str| {
            !words[..first].iter().any(|word| word == "--")
                && (*name == "help" || root.find_subcommand(name).is_some())
        };
        let command = words[first].to_str().filter(is_command).map(str::to_owned);
        match command.as_deref() {
            Some("help") => {
                words.remove(first);
                words.push("--help".into());
                return Self::new(words, root);
            }
            Some(_) => words[1..=first].rotate_right(1),
            None => words.insert(1, "solve".into()),
        }
        let is_bare = command.is_none();
        Self { words, command: command.or_else(|| Some("solve".to_owned())), is_bare }
    }

    /// The language that `--lang` asks for. The help needs it before clap has succeeded.
    pub(super) fn lang(&self) -> Option<Lang> {
        let mut words = self.words.iter().filter_map(|word| word.to_str());
        let option = words.find(|word| word.starts_with("--lang"))?;
        Lang::from_locale(option.strip_prefix("--lang=").or_else(|| words.next())?)
    }
}

/// A space before a puzzle such as `--3-2-6--…` keeps clap from taking it for an option.
fn shield_puzzle(word: OsString) -> OsString {
    match word.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 81 && text.parse::<Grid>().is_ok() => {
            format!(" {text}").into()
        }
        _ => word,
    }
}

/// The place of the first word that is neither an option nor an option's value.
fn first_positional(words: &[OsString], root: &Command) -> Option<usize> {
    let mut place = 1;
    loop {
        let word = words.get(place)?;
        if word == "--" {
            return words.get(place + 1).map(|_| place + 1);
        }
        if word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
            return Some(place);
        }
        place += if takes_value(word, root) { 2 } else { 1 };
    }
}

fn takes_value(word: &OsStr, root: &Command) -> bool {
    let is_named = |arg: &&Arg| {
        arg.get_long().is_some_and(|long| *word == *format!("--{long}"))
            || arg.get_short().is_some_and(|short| *word == *format!("-{short}"))
    };
    let commands = std::iter::once(root).chain(root.get_subcommands());
    let mut options = commands.flat_map(Command::get_arguments);
    options.find(is_named).is_some_and(|option| option.get_action().takes_values())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::super::args::Cli;
    use super::*;

    fn arranged(call: &str) -> String {
        let call = Call::new(call.split(' ').map(OsString::from), &Cli::command());
        call.words.join(OsStr::new(" ")).into_string().unwrap()
    }

    #[test]
    fn the_command_comes_first() {
        assert_eq!(arranged("g --lang it --json read a"), "g read --lang it --json a");
        assert_eq!(arranged("g -o read a"), "g solve -o read a");
        assert_eq!(arranged("g -- read"), "g solve -- read");
        assert_eq!(arranged("g help read"), "g read --help");
        assert_eq!(arranged("g --version"), "g --version");
    }
}
