//! The command line: arguments, files, threads, progress and exit statuses.

mod answer;
mod args;
mod batch;
mod call;
mod console;
mod convert;
mod count;
mod exit;
mod explain;
mod export;
mod frame;
mod generate;
mod help;
mod inputs;
mod jobs;
mod manual;
mod names;
mod outputs;
mod printout;
mod save;
#[cfg(feature = "web")]
mod serve;
mod stages;
mod subject;
mod trouble;
mod values;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use self::args::{Cli, Command};
use self::call::Call;
use self::console::Console;
pub use self::exit::Exit;
use self::frame::Frame;
use crate::{Error, Lang, Task};

/// Does what the program's arguments ask. The first is the program's name.
pub fn run(words: impl IntoIterator<Item = OsString>) -> Exit {
    crate::vision::hush_decoders();
    let root = Cli::command();
    let call = Call::new(words, &root);
    let lang = call.lang().unwrap_or_else(lang_of_locale);
    let parsed = root.try_get_matches_from(&call.words).and_then(|m| Cli::from_arg_matches(&m));
    match parsed {
        Ok(Cli { command: Some(command), json, threads, .. }) => {
            let frame = Frame { console: Console::new(lang, json), threads };
            dispatch(&frame, command, call.is_bare)
                .unwrap_or_else(|error| frame.console.fail(&error))
        }
        Ok(_) => {
            let console = Console::new(lang, false);
            console.print_aside(&help::of(None, console.err));
            Exit::Failed
        }
        Err(refusal) => refuse(&refusal, &call, &Console::new(lang, false)),
    }
}

fn dispatch(frame: &Frame, command: Command, is_bare: bool) -> Result<Exit, Error> {
    match command {
        Command::Solve(args) if is_bare => answer::solve(frame, &args, Task::SolveOrCheck),
        Command::Solve(args) => answer::solve(frame, &args, Task::Solve),
        Command::Check(args) => answer::check(frame, &args),
        Command::Hint(args) => answer::hint(frame, &args),
        Command::Read(args) => answer::read(frame, &args),
        Command::Grade(args) => answer::grade(frame, &args),
        Command::Count(args) => count::run(frame, &args),
        Command::Generate(args) => generate::run(frame, &args),
        Command::Design(args) => answer::design(frame, &args),
        #[cfg(feature = "web")]
        Command::Serve(args) => serve::serve(frame, &args),
        Command::Explain { technique } => explain::run(&frame.console, &technique.join(" ")),
        Command::Completions { shell } => Ok(manual::completions(&frame.console, shell)),
        Command::Man => manual::man(&frame.console),
        Command::Notices => Ok(manual::notices(&frame.console)),
    }
}

/// To clap, a call for the help or the version is an error too.
fn refuse(refusal: &clap::Error, call: &Call, console: &Console) -> Exit {
    match refusal.kind() {
        ErrorKind::DisplayVersion => console.print_all(refusal.to_string().as_bytes()),
        ErrorKind::DisplayHelp => {
            let help = help::of(call.command.as_deref(), console.out);
            console.print_all(help.as_bytes())
        }
        _ => console.fail(&help::complaint(refusal, call.command.as_deref())),
    }
}

fn lang_of_locale() -> Lang {
    sys_locale::get_locale().and_then(|locale| Lang::from_locale(&locale)).unwrap_or_default()
}
