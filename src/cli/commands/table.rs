//! Every command, and the options that they all take. Their help is in `help.ftl`.

use clap::{Parser, Subcommand};

use crate::Lang;
use crate::cli::args::{CheckArgs, GradeArgs, HintArgs, ReadArgs, SolveArgs, values};
use crate::cli::commands;

#[derive(Debug, Parser)]
#[command(name = "gridlens", bin_name = "gridlens", version, disable_help_subcommand = true)]
#[command(args_override_self = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, help_heading = "help-heading-general")]
    pub json: bool,
    #[arg(long, global = true, help_heading = "help-heading-general")]
    #[arg(value_name = "en|it", value_parser = values::lang)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, help_heading = "help-heading-general")]
    #[arg(value_name = "N", value_parser = values::threads)]
    pub threads: Option<usize>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Solve(SolveArgs),
    Check(CheckArgs),
    Hint(HintArgs),
    Read(ReadArgs),
    Grade(GradeArgs),
    Count(commands::count::CountArgs),
    Generate(commands::generate::GenerateArgs),
    Print(commands::print::PrintArgs),
    Design(GradeArgs),
    Explain(commands::explain::ExplainArgs),
    Practice(commands::practice::PracticeArgs),
    #[cfg(feature = "web")]
    Serve(commands::serve::ServeArgs),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
    Notices,
}

impl Command {
    /// Whether `--lines` was given.
    pub fn wants_lines(&self) -> bool {
        match self {
            Self::Solve(SolveArgs { puzzles, .. })
            | Self::Read(ReadArgs { puzzles, .. })
            | Self::Grade(GradeArgs { puzzles, .. })
            | Self::Design(GradeArgs { puzzles, .. }) => puzzles.lines,
            Self::Check(args) => args.puzzles.lines,
            Self::Hint(args) => args.puzzles.lines,
            Self::Count(args) => args.puzzles.lines,
            Self::Print(args) => args.puzzles.lines,
            _ => false,
        }
    }
}
