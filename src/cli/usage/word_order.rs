//! Puts the words of a call in the order that clap expects.
//!
//! People put options before the command, leave the command out, and type puzzles that
//! start with a hyphen.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{Arg, Command};

use crate::Lang;
use crate::board::Grid;

/// The arguments of the program.
#[derive(Debug)]
pub(crate) struct Invocation {
    /// The program's name, then the command if there is one, then the rest.
    pub words: Vec<OsString>,
    pub command: Option<String>,
    /// Whether the user gave inputs and no command, so that one stands in.
    pub is_bare: bool,
}

impl Invocation {
    pub fn new(words: impl IntoIterator<Item = OsString>, root: &Command) -> Self {
        let mut words: Vec<OsString> = words.into_iter().map(shield_puzzle).collect();
        let Some(first) = first_positional(&words, root) else {
            return Self { words, command: None, is_bare: false };
        };
        let is_after_options = words[..first].iter().any(|word| word == "--");
        let name = words[first].to_str().filter(|word| !is_after_options && is_command(word, root));
        let is_bare = name.is_none();
        let command = name.unwrap_or_else(|| stand_in(&words)).to_owned();
        if !is_bare {
            words.remove(first);
        }
        if command == "help" {
            words.push("--help".into());
            return Self::new(words, root);
        }
        words.insert(1, (&command).into());
        Self { words, command: root.find_subcommand(&command).map(|_| command), is_bare }
    }

    /// The language that `--lang` asks for. The help needs it before clap has succeeded.
    pub fn lang(&self) -> Option<Lang> {
        let place = self.words.iter().rposition(|word| is_option(word, "--lang"))?;
        let mut words = self.words[place..].iter().filter_map(|word| word.to_str());
        Lang::from_locale(words.next()?.strip_prefix("--lang=").or_else(|| words.next())?)
    }
}

/// A plain word that is no file was meant as a command. To take `hnit photo.jpg` for two
/// inputs would be to solve the puzzle of someone who wanted a hint.
fn is_command(word: &str, root: &Command) -> bool {
    /// Longer than any command, and shorter than a puzzle whose blanks are `x`.
    const MAX_LETTERS: usize = 20;
    let is_plain = (1..=MAX_LETTERS).contains(&word.len()) && word.chars().all(char::is_alphabetic);
    word == "help" || root.find_subcommand(word).is_some() || is_plain && !Path::new(word).exists()
}

/// The command that is meant where none is named.
fn stand_in(words: &[OsString]) -> &'static str {
    let has = |option| words.iter().any(|word| is_option(word, option));
    if has("--reveal") || has("--why") { "check" } else { "solve" }
}

fn is_option(word: &OsStr, option: &str) -> bool {
    word.to_str().and_then(|word| word.split('=').next()) == Some(option)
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

    use super::*;
    use crate::cli::commands::table::Cli;

    fn arranged(call: &str) -> String {
        let call = Invocation::new(call.split(' ').map(OsString::from), &Cli::command());
        call.words.join(OsStr::new(" ")).into_string().unwrap()
    }

    #[test]
    fn the_command_comes_first() {
        assert_eq!(arranged("g --lang it --json read a"), "g read --lang it --json a");
        assert_eq!(arranged("g -o read a.jpg"), "g solve -o read a.jpg");
        assert_eq!(arranged("g -- read"), "g solve -- read");
        assert_eq!(arranged("g a.jpg --reveal=count"), "g check a.jpg --reveal=count");
        assert_eq!(arranged("g help read"), "g read --help");
        assert_eq!(arranged("g --version"), "g --version");
    }
}
