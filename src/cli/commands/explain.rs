//! `explain`: a lesson on one technique, or a list of several.

use std::path::PathBuf;

use clap::Args;

use crate::Error;
use crate::app::operations::lessons::Entry;
use crate::cli::args::values;
use crate::cli::console::{Console, json_line};
use crate::cli::files::save::Saver;
use crate::cli::files::targets::require_pdf;
use crate::cli::{Exit, locale};
use crate::logic::{self, Technique};
use crate::render::{self, Paper, terminal};

#[derive(Debug, Args)]
pub(crate) struct ExplainArgs {
    technique: Vec<String>,
    #[arg(short, long, value_name = "FILE.pdf", conflicts_with = "json")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
    #[arg(long, value_name = "a4|letter", ignore_case = true, value_parser = values::paper())]
    #[arg(requires = "output")]
    paper: Option<Paper>,
}

/// Teaches a technique; or lists those of a family, or with no name all of them. On paper it
/// teaches each.
pub(crate) fn run(console: &Console, args: &ExplainArgs) -> Result<Exit, Error> {
    let name = args.technique.join(" ");
    let techniques = if name.is_empty() {
        Technique::of_all_kinds().collect()
    } else {
        Technique::named(&name)?
    };
    if let Some(path) = &args.output {
        require_pdf(path, console)?;
        let (paper, lang) = (args.paper.unwrap_or_else(locale::paper), console.lang());
        Saver::new(args.force, [])
            .save(path, |file| render::lessons(&techniques, paper, lang, file))?;
        console.tell_saved(path);
        return Ok(Exit::Fine);
    }
    let lesson =
        if let [technique] = techniques[..] { Some(logic::lesson(technique)) } else { None };
    let mut text = Vec::new();
    match &lesson {
        _ if console.json => techniques.iter().for_each(|&technique| {
            json_line(&mut text, &Entry::new(technique, lesson.as_ref(), console.lang()));
        }),
        Some(lesson) => text = terminal::lesson(lesson, console.out).into(),
        None => text = terminal::techniques(&techniques, console.out).into(),
    }
    Ok(console.print_all(&text))
}
