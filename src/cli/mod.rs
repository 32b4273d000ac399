//! The command line: arguments, files, threads, progress and exit statuses.
//!
//! Each part uses only those above it in this list:
//!
//! - `exit` and `errors`: how a run ends, and what can go wrong with files.
//! - `locale` and `decoder_process`: the user's language, and a wall round two decoders.
//! - `console`: standard output, standard error and progress.
//! - `args`: the options that commands share.
//! - `input`: from names to a stream of jobs.
//! - `files`: what a run writes.
//! - `batch`: takes a command through its jobs, on every core and in order.
//! - `commands`: the table of commands, and a file for each or for a group of them.
//! - `usage`: their help and manual, and the order of the words.

mod args;
mod batch;
mod commands;
mod console;
mod decoder_process;
mod errors;
mod exit;
mod files;
mod input;
mod locale;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use self::batch::Runner;
use self::commands::table::{Cli, Command};
use self::commands::{answer, count, explain, generate, print};
use self::console::Console;
pub use self::exit::Exit;
use self::usage::word_order::Invocation;
use self::usage::{help, manual};
use crate::{Error, Task};

/// The whole program, which also serves as its own decoder of PDF and HEIC.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    if let [_, flag, order] = &words[..]
        && flag == decoder_process::FLAG
    {
        return decoder_process::obey(&order.to_string_lossy());
    }
    crate::vision::large::delegate_to(decoder_process::ask);
    keep_freed_memory();
    run(words).into()
}

/// At first glibc gives every block of over 128 KB back to the system when it is freed, and each
/// page of the next one costs a fault: a fifth of all the faults of a small photo. It raises that
/// limit to the largest block that it has seen freed, so it is shown one now.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
}

/// Does what the program's arguments ask. The first is the program's name.
pub fn run(words: impl IntoIterator<Item = OsString>) -> Exit {
    crate::vision::hush_decoders();
    let root = Cli::command();
    let call = Invocation::new(words, &root);
    let lang = call.lang().unwrap_or_else(locale::lang);
    let parsed = root.try_get_matches_from(&call.words).and_then(|m| Cli::from_arg_matches(&m));
    match parsed {
        Ok(Cli { command: Some(command), json, threads, .. }) => {
            let mut runner = Runner { console: Console::new(lang, json), threads };
            runner.console.lines = command.wants_lines();
            dispatch(&runner, command, call.is_bare)
                .unwrap_or_else(|error| runner.console.fail(&error))
        }
        Ok(_) => {
            let console = Console::new(lang, false);
            console.print_aside(&help::of(None, console.err));
            Exit::Failed
        }
        Err(refusal) => refuse(&refusal, &call, &Console::new(lang, false)),
    }
}

fn dispatch(runner: &Runner, command: Command, is_bare: bool) -> Result<Exit, Error> {
    match command {
        Command::Solve(args) if is_bare => answer::solve(runner, &args, Task::SolveOrCheck),
        Command::Solve(args) => answer::solve(runner, &args, Task::Solve),
        Command::Check(args) => answer::check(runner, &args),
        Command::Hint(args) => answer::hint(runner, &args),
        Command::Read(args) => answer::read(runner, &args),
        Command::Grade(args) => answer::grade(runner, &args),
        Command::Count(args) => count::run(runner, &args),
        Command::Generate(args) => generate::run(runner, &args),
        Command::Print(args) => print::run(runner, &args),
        Command::Design(args) => answer::design(runner, &args),
        #[cfg(feature = "web")]
        Command::Serve(args) => commands::serve::serve(runner, &args),
        Command::Explain(args) => explain::run(&runner.console, &args),
        Command::Practice(args) => commands::practice::run(&runner.console, &args),
        Command::Completions { shell } => Ok(manual::completions(&runner.console, shell)),
        Command::Man => manual::man(&runner.console),
        Command::Notices => Ok(manual::notices(&runner.console)),
    }
}

/// To clap, a call for the help or the version is an error too.
fn refuse(refusal: &clap::Error, call: &Invocation, console: &Console) -> Exit {
    match refusal.kind() {
        ErrorKind::DisplayVersion => console.print_all(refusal.to_string().as_bytes()),
        ErrorKind::DisplayHelp => {
            let help = help::of(call.command.as_deref(), console.out);
            console.print_all(help.as_bytes())
        }
        _ => console.fail(&help::complaint(refusal, call.command.as_deref())),
    }
}
