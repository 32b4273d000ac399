//! What the program says of itself: completions, the man page, and notices.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::help;
use crate::cli::Exit;
use crate::cli::console::Console;
use crate::cli::errors;
use crate::wording::Message;
use crate::{Error, Lang};

/// Everything in the binary that is under a licence, ours included.
const NOTICES: &[&str] = &[
    include_str!("../../../LICENSE-MIT"),
    include_str!("../../../assets/fonts/OFL.txt"),
    include_str!("../../../models/README.md"),
    include_str!("../../../NOTICES.md"),
    include_str!("../../../LICENSE-APACHE"),
];

pub fn completions(console: &Console, shell: Shell) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(console.lang()), "gridlens", &mut script);
    console.print_all(&script)
}

pub fn notices(console: &Console) -> Exit {
    console.print_all(NOTICES.join("\n").as_bytes())
}

pub fn man(console: &Console) -> Result<Exit, Error> {
    let page = man_page(console.lang()).map_err(|cause| errors::cannot_print(&cause))?;
    Ok(console.print_all(&page))
}

/// One page for all the commands, so that one file installs it.
fn man_page(lang: Lang) -> io::Result<Vec<u8>> {
    let mut root = help::command(lang);
    root.build();
    let mut page = Vec::new();
    let summary = root.get_about().map(ToString::to_string).unwrap_or_default();
    let summary = summary.lines().next().unwrap_or_default().to_owned();
    let man = Man::new(root.clone().about(summary));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;

    let mut roff = Roff::new();
    verbatim(&mut roff, "gridlens", &root);
    for command in root.get_subcommands() {
        verbatim(&mut roff, &format!("gridlens {}", command.get_name()), command);
    }
    let words = |key| Message::new(key).text(lang);
    roff.control("SH", [words("help-heading-exit").to_uppercase().as_str()]);
    for line in words("help-exit").lines() {
        roff.control("PP", []).text([roman(line)]);
    }
    roff.to_writer(&mut page)?;
    Ok(page)
}

/// A section that holds a command's help. The sections that clap would make of it have
/// English headings, and lose the examples' layout.
fn verbatim(roff: &mut Roff, title: &str, command: &Command) {
    /// What fits a terminal of 80 columns, after man's margins.
    const WIDTH: usize = 72;
    roff.control("SH", [title.to_uppercase().as_str()]).control("nf", []);
    let help = command.clone().term_width(WIDTH).render_help().to_string();
    for line in help.lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []);
}
