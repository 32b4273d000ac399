//! `practice`: a position in which to find a technique, and on request the answer.

use std::num::NonZeroU32;

use clap::Args;

use crate::Error;
use crate::app::operations::practice::Exercise;
use crate::cli::Exit;
use crate::cli::console::Console;
use crate::render::terminal;

#[derive(Debug, Args)]
pub(crate) struct PracticeArgs {
    #[arg(required = true)]
    technique: Vec<String>,
    #[arg(long, value_name = "N")]
    number: Option<NonZeroU32>,
    #[arg(long)]
    answer: bool,
}

pub(crate) fn run(console: &Console, args: &PracticeArgs) -> Result<Exit, Error> {
    let exercise = Exercise::on(&args.technique.join(" "), args.number)?;
    if console.json {
        let fields = exercise.fields(args.answer, console.lang());
        return Ok(console.print_json(&fields).break_value().unwrap_or_default());
    }
    let text =
        terminal::exercise(&exercise.answer, exercise.number.get(), args.answer, console.out);
    Ok(console.print_all(text.as_bytes()))
}
