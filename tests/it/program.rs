//! Runs the real binary, as a user would.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use crate::common::in_repository;

/// A puzzle that singles solve, and its solution.
pub const EASY: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// What a run left behind.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program with these arguments, in the repository, whatever the tester's own settings.
pub fn command(args: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlens"));
    for name in [
        "COLUMNS",
        "LANGUAGE",
        "LC_PAPER",
        "LC_ALL",
        "LC_MESSAGES",
        "NO_COLOR",
        "CLICOLOR",
        "CLICOLOR_FORCE",
    ] {
        command.env_remove(name);
    }
    command.env("LANG", "C").current_dir(in_repository("")).stdin(Stdio::null()).args(args);
    command
}

pub fn gridlens(args: &[&str]) -> Run {
    Run::of(&mut command(args))
}

/// Like [`gridlens`], in another folder.
pub fn gridlens_in(folder: &Path, args: &[&str]) -> Run {
    Run::of(command(args).current_dir(folder))
}

/// Like [`gridlens`], with `input` on its standard input.
pub fn gridlens_fed(input: &[u8], args: &[&str]) -> Run {
    let mut command = command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Each line of standard output, which must be JSON.
    pub fn reports(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The one line of JSON.
    #[track_caller]
    pub fn report(&self) -> Value {
        let [report] = self.reports().try_into().unwrap_or_else(|_| panic!("{self:#?}"));
        report
    }

    /// Checks the status, and that each phrase stands in one stream or the other.
    #[track_caller]
    pub fn expect(&self, status: i32, phrases: &[&str]) -> &Self {
        let missing = |phrase: &&&str| !self.out.contains(**phrase) && !self.err.contains(**phrase);
        let missing: Vec<_> = phrases.iter().filter(missing).collect();
        let Self { out, err, .. } = self;
        assert!(self.status == status, "status {}, not {status}:\n{out}\n{err}", self.status);
        assert!(missing.is_empty(), "{missing:?} not in:\n{out}\n{err}");
        self
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status.code().unwrap_or(-1), out, err }
    }
}
