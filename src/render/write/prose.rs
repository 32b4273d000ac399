//! Captions without their pictures, as Markdown or plain text.

use std::io::Write;

use super::{typeable, unwritten};
use crate::Error;
use crate::render::caption::Block;

pub(in crate::render) fn text(blocks: &[Block], out: &mut dyn Write) -> Result<(), Error> {
    let paragraph = |block: &Block| match block {
        Block::Heading { number, title, aside } => {
            Some(format!("\n{}", heading(*number, title, aside.as_deref())))
        }
        Block::Text(text) | Block::Note(text) => Some(text.clone()),
        Block::Lines(lines) => Some(indented(lines, |text| format!("  {text}"))),
        Block::Command(text) => Some(format!("  {}", typeable(text))),
        Block::Legend(_) => None,
    };
    let lines: Vec<String> = blocks.iter().filter_map(paragraph).collect();
    let printable = |character: char| character == '\n' || !character.is_control();
    let text: String = lines.join("\n").chars().filter(|&c| printable(c)).collect();
    writeln!(out, "{}", text.trim()).map_err(unwritten)
}

pub(in crate::render) fn markdown(blocks: &[Block], out: &mut dyn Write) -> Result<(), Error> {
    let paragraph = |(index, block): (usize, &Block)| match block {
        Block::Heading { number, title, aside } => {
            let level = if index == 0 { "#" } else { "##" };
            let text = heading(*number, title, aside.as_deref()).replace('\n', " ");
            Some(format!("{level} {}", escape(&text)))
        }
        Block::Text(text) | Block::Note(text) => Some(escape(text).replace('\n', "\\\n")),
        Block::Lines(lines) => Some(indented(lines, |text| format!("- {}", escape(text)))),
        Block::Command(text) => Some(format!("    {}", typeable(text))),
        Block::Legend(_) => None,
    };
    let paragraphs: Vec<String> = blocks.iter().enumerate().filter_map(paragraph).collect();
    writeln!(out, "{}", paragraphs.join("\n\n")).map_err(unwritten)
}

fn indented(lines: &[(usize, String)], item: fn(&str) -> String) -> String {
    let lines = lines.iter().map(|(depth, text)| "  ".repeat(*depth) + &item(text));
    lines.collect::<Vec<_>>().join("\n")
}

fn heading(number: Option<usize>, title: &str, aside: Option<&str>) -> String {
    match (number, aside) {
        (Some(number), _) => format!("{number}. {title}"),
        (None, Some(aside)) => format!("{title} ({aside})"),
        (None, None) => title.to_owned(),
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars().filter(|&c| c == '\n' || !c.is_control()) {
        if "\\`*_[]<>#&|~".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
