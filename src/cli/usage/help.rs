//! Puts clap's help and complaints into the user's language.
//!
//! The help of `gridlens solve --steps` is `help-solve--steps` in `help.ftl`, or else
//! `help--steps`. A command has `help-solve` and `help-solve-examples`.

use std::error::Error as _;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use crate::cli::commands::table::Cli;
use crate::cli::console::MAX_WIDTH;
use crate::render::terminal::Look;
use crate::wording::{self, Message};
use crate::{Error, Lang};

/// The command line with all its help. Wording it takes longer than solving a puzzle, so
/// this is built only when the help is to be shown.
pub(crate) fn command(lang: Lang) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let root = Cli::command()
        .disable_version_flag(true)
        .arg(version.help_heading("help-heading-general"))
        .max_term_width(MAX_WIDTH)
        .subcommand_help_heading(lasting("help-heading-commands", lang))
        .override_usage(Message::new("help-usage").text(lang))
        .mut_subcommands(|command| worded(command, lang));
    worded(root, lang)
}

/// The help of one command, or of the program.
pub(crate) fn of(name: Option<&str>, look: Look) -> String {
    let mut root = command(look.lang);
    root.build();
    let mut command = name.and_then(|name| root.find_subcommand(name)).unwrap_or(&root).clone();
    let help = command.render_help();
    if look.colour { help.ansi().to_string() } else { help.to_string() }
}

fn worded(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let text = |key: String| Message::new(key).text(lang);
    let heading = |key: &'static str| {
        let style = command.get_styles().get_header();
        format!("{style}{}:{style:#}", Message::new(key).text(lang))
    };
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        heading("help-heading-usage")
    );
    let examples = text(format!("help-{name}-examples"));
    let examples = examples.lines().fold(heading("help-heading-examples"), |all, line| {
        if line.is_empty() { all + "\n" } else { all + "\n  " + line }
    });
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    // Headings stand in the order of their first options, and changing one sends it to the back.
    let options = command.get_arguments().filter(|arg| !arg.is_positional());
    let options: Vec<_> = options.map(|arg| arg.get_id().clone()).collect();
    options
        .into_iter()
        .fold(command, |command, id| command.mut_arg(id, |arg| arg))
        .about(text(format!("help-{name}")))
        .long_about(None)
        .help_template(template)
        .after_help(StyledStr::from(examples))
        .disable_help_flag(true)
        .arg(help.help_heading("help-heading-general"))
        .mut_args(|arg| worded_arg(arg, &name, lang))
}

fn worded_arg(arg: Arg, command: &str, lang: Lang) -> Arg {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str()).to_owned();
    let own = Message::new(format!("help-{command}--{name}"));
    let help = if own.exists() { own } else { Message::new(format!("help--{name}")) };
    let heading = match arg.get_help_heading() {
        Some(key) => key,
        None if arg.is_positional() => "help-heading-arguments",
        None => "help-heading-options",
    };
    let heading = lasting(heading, lang);
    // The sentences name the choices and defaults, which clap would announce in English.
    let takes_value = arg.get_action().takes_values();
    arg.help(help.text(lang))
        .long_help(None)
        .help_heading(heading)
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}

/// A heading, which clap wants to last as long as the program.
fn lasting(key: &str, lang: Lang) -> &'static str {
    Message::new(key.to_owned()).text(lang).leak()
}

/// What is wrong with a call, as clap found it.
pub(crate) fn complaint(error: &clap::Error, command: Option<&str>) -> Error {
    let words = |kind| match error.get(kind) {
        Some(ContextValue::String(word)) => vec![word.as_str()],
        Some(ContextValue::Strings(words)) => words.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    };
    let names = |kind| wording::Arg::all(words(kind).into_iter().map(without_value));
    let about = |key| Message::new(key).with("option", names(ContextKind::InvalidArg));
    let value = words(ContextKind::InvalidValue).concat();

    let message = match error.kind() {
        ErrorKind::UnknownArgument => about("cli-call-unknown"),
        ErrorKind::MissingRequiredArgument => about("cli-call-missing"),
        ErrorKind::InvalidSubcommand => {
            Message::new("cli-call-no-command").with("word", names(ContextKind::InvalidSubcommand))
        }
        ErrorKind::ArgumentConflict => {
            about("cli-call-conflict").with("other", names(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => about("cli-call-no-value"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            about("cli-call-bad-value").with("value", value.as_str())
        }
        _ => Message::new("cli-call-wrong"),
    };
    let choices = words(ContextKind::ValidValue);
    let near = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(words).concat();
    let detail = match error.source() {
        Some(cause) => Some(cause.downcast_ref::<Error>().map_or_else(
            || Message::new("cli-call-not-a-number"),
            |cause| cause.sentence().clone(),
        )),
        None if !choices.is_empty() => {
            Some(Message::new("cli-call-choices").with("choices", wording::Arg::any(choices)))
        }
        None => near.last().map(|&near| Message::new("cli-call-near").with("near", near)),
    };

    let call = command.map_or("gridlens".to_owned(), |name| format!("gridlens {name}"));
    let complaint =
        Error::new("bad-call", message).with_help(Message::new("cli-call-help").with("call", call));
    detail.into_iter().fold(complaint, Error::with_detail)
}

/// `--step <N>` is `--step`, and `<INPUT>...` is `INPUT`.
fn without_value(usage: &str) -> &str {
    let name = usage.split(" <").next().unwrap_or(usage);
    name.strip_prefix('<').map_or(name, |name| name.trim_end_matches(['>', '.']))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wording a key that is in no file fails in a test, so building the help proves it whole.
    #[test]
    fn every_command_and_option_has_help_in_every_language() {
        for lang in Lang::ALL {
            let mut root = command(lang);
            root.clone().debug_assert();
            for command in root.get_subcommands_mut() {
                let help = command.render_help().to_string();
                assert!(help.contains("\n  gridlens "), "no example in:\n{help}");
            }
        }
    }
}
