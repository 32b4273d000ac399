//! What never changes: words, tables, lessons and the sample.

use axum::extract::{Path, State};
use serde_json::json as object;

use super::display::{Frame, named};
use super::options::Options;
use super::{Answered, Named, Room, file, json};
use crate::Lang;
use crate::board::Cell;
use crate::formats::Format;
use crate::logic::{self, Difficulty, Technique};
use crate::web::admission::Need;
use crate::web::failure::Failure;
use crate::web::upload::UPLOAD_LIMIT;
use crate::web::words::page_words;
use crate::wording::Message;

const SAMPLE: &[u8] = include_bytes!("../../../samples/half-done.jpg");

pub(super) async fn setup(Options { language: lang, .. }: Options) -> Answered {
    let peers = |cell: Cell| cell.peers().iter().map(Cell::index).collect::<Vec<_>>();
    let format = |format: Format| {
        let extension = (!format.is_link()).then_some(format.extension());
        object!({ "id": format.name(), "name": format_name(format, lang), "extension": extension })
    };
    json(object!({
        "lang": lang,
        "words": page_words(lang),
        "upload_limit": UPLOAD_LIMIT,
        "peers": Cell::all().map(peers).collect::<Vec<_>>(),
        "difficulties": Difficulty::ALL.map(|level| Named { id: level.id(), name: level.name(lang) }),
        "formats": Format::all().map(format).collect::<Vec<_>>(),
    }))
}

fn format_name(format: Format, lang: Lang) -> String {
    Message::new(format!("web-format-{}", format.name())).text(lang)
}

pub(super) async fn sample() -> Answered {
    Ok(file("image/jpeg", SAMPLE))
}

/// The techniques, by family.
pub(super) async fn lessons(Options { language: lang, .. }: Options) -> Answered {
    let mut families = Vec::new();
    for family in Technique::all().map(Technique::family) {
        if !families.contains(&family) {
            families.push(family);
        }
    }
    let groups = families.into_iter().map(|family| {
        let members = Technique::all().filter(|technique| technique.family() == family);
        let techniques: Vec<_> = members.map(|technique| named(technique, lang)).collect();
        object!({ "name": family.name(lang), "techniques": techniques })
    });
    json(groups.collect::<Vec<_>>())
}

pub(super) async fn lesson(
    State(room): Room,
    Path(id): Path<String>,
    options: Options,
) -> Answered {
    let (technique, lang) = (id.parse().map_err(|_| Failure::not_found())?, options.language);
    room.run(Need::Search, move |_| {
        let lesson = logic::lesson(technique);
        let example = Frame::of(&lesson.example, false, lang);
        json(object!({ "name": lesson.title(lang), "text": lesson.paragraphs(lang), "example": example }))
    })
    .await
}
