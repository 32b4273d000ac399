//! What the page needs before it starts: words, tables and the sample.

use serde_json::json;

use crate::Error;
use crate::app::INPUT_LIMIT;
use crate::app::call::{Call, Reply};
use crate::app::display::{Named, page_words};
use crate::board::Cell;
use crate::formats::Format;
use crate::logic::Difficulty;
use crate::wording::Message;

/// `samples/half-done.jpg` at JPEG quality 50, since every phone downloads it with the app.
const SAMPLE: &[u8] = include_bytes!("../../../assets/sample.jpg");

pub(super) fn setup(&Call { lang, .. }: &Call) -> Result<Reply, Error> {
    let peers = |cell: Cell| cell.peers().iter().map(Cell::index).collect::<Vec<_>>();
    let format = |format: Format| {
        let name = Message::new(format!("web-format-{}", format.name())).text(lang);
        let extension = (!format.is_link()).then_some(format.extension());
        json!({ "id": format.name(), "name": name, "extension": extension, "keeps_progress": format.keeps_progress() })
    };
    Reply::json(json!({
        "lang": lang,
        "words": page_words(lang),
        "upload_limit": INPUT_LIMIT,
        "peers": Cell::all().map(peers).collect::<Vec<_>>(),
        "difficulties": Difficulty::ALL.map(|level| Named { id: level.id(), name: level.name(lang) }),
        "formats": Format::all().map(format).collect::<Vec<_>>(),
    }))
}

pub(super) fn sample(_: &Call) -> Result<Reply, Error> {
    Ok(Reply::file("image/jpeg", SAMPLE))
}
