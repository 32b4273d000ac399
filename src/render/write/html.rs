//! One page that steps through a solve. It holds its photo, font, style and script, and its
//! content security policy lets it load nothing else.

use std::collections::HashMap;
use std::io::Write;

use super::svg::{INHERITED, element, font_faces, photo};
use super::{escape, typeable, unwritten};
use crate::render::backdrop::Backdrop;
use crate::render::caption::{Block, Key};
use crate::render::drawing::{Mark, Surface};
use crate::render::palette::Palette;
use crate::render::picture::Plate;
use crate::vision::Point;
use crate::wording::Message;
use crate::{Error, Lang};

const STYLE: &str = include_str!("walkthrough.css");
const SCRIPT: &str = include_str!("walkthrough.js");
const POLICY: &str = "default-src 'none'; img-src data:; font-src data:; \
    style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// Every mark of every plate, once. Most digits are on many plates, and this keeps a long
/// solve small enough to mail.
#[derive(Default)]
struct Stock {
    elements: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Stock {
    /// The marks' numbers in the stock, with spaces between.
    fn take(&mut self, marks: &[Mark]) -> String {
        let number = |mark| {
            let number = self.numbers.entry(element(mark)).or_insert_with_key(|element| {
                self.elements.push(element.clone());
                self.elements.len() - 1
            });
            number.to_string()
        };
        marks.iter().map(number).collect::<Vec<_>>().join(" ")
    }
}

pub(in crate::render) fn html(
    plates: &mut dyn Iterator<Item = Plate>,
    backdrop: &Backdrop,
    title: &str,
    lang: Lang,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let palette = backdrop.surfaces[0].palette.for_panel();
    let (mut stock, mut sections, mut marks) = (Stock::default(), Vec::new(), Vec::new());
    for plate in plates {
        marks = plate.marks(backdrop);
        let blocks = plate.caption.iter().chain(&plate.sidebar);
        let words: String = blocks.map(|block| markup(block, &palette, &mut stock)).collect();
        sections.push(format!(r#"<section data-marks="{}">{words}</section>"#, stock.take(&marks)));
    }
    // Where scripts do not run, as in a mail preview, the page is the last picture and every
    // caption.
    let last: String = marks.iter().map(element).collect();
    let photo = backdrop.image.as_ref().map(photo).transpose()?.unwrap_or_default();
    let ([width, height], paper) = (backdrop.size, palette.paper());
    let (tag, title, fonts) = (lang.tag(), escape(title), font_faces());
    let (stock, sections) = (stock.elements.concat(), sections.join("\n"));
    let [picture, back, next, position] = ["picture", "back", "next", "position"]
        .map(|name| escape(&Message::new(format!("render-page-{name}")).text(lang)));
    write!(
        out,
        r##"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{fonts}
:root {{ --paper: {paper}; }}
{STYLE}</style>
</head>
<body>
<main>
<h1>{title}</h1>
<svg id="board" viewBox="0 0 {width} {height}" role="img" aria-label="{picture}" {INHERITED}>
<defs id="stock">{stock}</defs>
<rect width="{width}" height="{height}" fill="{paper}"/>{photo}
<g id="marks">{last}</g>
</svg>
<nav hidden>
<button id="back" type="button">← {back}</button>
<input id="position" type="range" min="0" value="0" aria-label="{position}">
<button id="next" type="button">{next} →</button>
</nav>
<div id="captions" aria-live="polite">
{sections}
</div>
</main>
<script type="module">
{SCRIPT}</script>
</body>
</html>
"##
    )
    .map_err(unwritten)
}

fn markup(block: &Block, palette: &Palette, stock: &mut Stock) -> String {
    match block {
        Block::Heading { number, title, aside } => {
            let number = number.map(|number| format!("<b>{number}</b> ")).unwrap_or_default();
            let aside = aside.as_deref().map(|aside| format!(" <small>{}</small>", escape(aside)));
            format!("<h2>{number}{}{}</h2>", escape(title), aside.unwrap_or_default())
        }
        Block::Text(text) => format!("<p>{}</p>", escape(text)),
        Block::Note(text) => format!(r#"<p class="note">{}</p>"#, escape(text)),
        Block::Lines(lines) => {
            let line = |(depth, text): &(usize, String)| "  ".repeat(*depth) + &escape(text);
            format!("<pre>{}</pre>", lines.iter().map(line).collect::<Vec<_>>().join("\n"))
        }
        Block::Command(text) => format!("<p><code>{}</code></p>", escape(&typeable(text))),
        Block::Legend(keys) => {
            let cell = Surface::square(Point::default(), 100.0, palette.clone());
            let item = |Key { sample, meaning }: &Key| {
                let marks = stock.take(&cell.draw(sample));
                format!(
                    r#"<li><svg viewBox="0 0 100 100" data-marks="{marks}"/>{}</li>"#,
                    escape(meaning)
                )
            };
            format!("<ul>{}</ul>", keys.iter().map(item).collect::<String>())
        }
    }
}
