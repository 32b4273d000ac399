//! The one error type: a code for programs, and sentences for people.

use std::fmt;

use crate::wording::{Lang, Message};

/// Why something could not be done, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq)]
struct Parts {
    code: &'static str,
    message: Message,
    detail: Option<Message>,
    /// The line of a text that is at fault, counted from 1.
    line: Option<u64>,
    /// Each piece of advice, with the shell that it is for if it does not suit them all.
    help: Vec<(Message, Option<Shell>)>,
}

/// Where an error is shown. Advice that names an option means nothing on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shell {
    /// Also programs, which pass the same options by the same names.
    CommandLine,
    Page,
}

impl Error {
    pub(crate) fn new(code: &'static str, message: Message) -> Self {
        Self(Box::new(Parts { code, message, detail: None, line: None, help: Vec::new() }))
    }

    pub(crate) fn reworded(mut self, message: Message) -> Self {
        self.0.message = message;
        self
    }

    pub(crate) fn with_detail(mut self, detail: Message) -> Self {
        self.0.detail = Some(detail);
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn line(&self) -> Option<u64> {
        self.0.line
    }

    pub(crate) fn with_help(mut self, help: Message) -> Self {
        self.0.help = vec![(help, None)];
        self
    }

    /// Gives one shell advice of its own.
    pub(crate) fn with_help_for(mut self, shell: Shell, help: Message) -> Self {
        self.0.help.insert(0, (help, Some(shell)));
        self
    }

    /// The error with only the advice that suits `shell`.
    pub(crate) fn in_shell(mut self, shell: Shell) -> Self {
        self.0.help = self.advice(shell).map(|help| (help.clone(), None)).into_iter().collect();
        self
    }

    fn advice(&self, shell: Shell) -> Option<&Message> {
        let suits = |(_, only): &&(_, Option<Shell>)| only.is_none_or(|only| only == shell);
        self.0.help.iter().find(suits).map(|(help, _)| help)
    }

    /// A stable name for the kind of error, such as `no-grid`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// What went wrong. It does not name the input; the caller knows that.
    pub fn message(&self, lang: Lang) -> String {
        self.0.message.text(lang)
    }

    /// What went wrong, to be quoted in another error.
    pub(crate) fn sentence(&self) -> &Message {
        &self.0.message
    }

    /// More about the cause, where more is known.
    pub fn detail(&self, lang: Lang) -> Option<String> {
        self.0.detail.as_ref().map(|detail| detail.text(lang))
    }

    /// What the user can do.
    pub fn help(&self, lang: Lang) -> Option<String> {
        self.advice(Shell::CommandLine).map(|help| help.text(lang))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::English))
    }
}

impl std::error::Error for Error {}
