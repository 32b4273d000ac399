//! The page's own files, which are part of the binary.

use axum::http::{Method, Uri, header};
use axum::response::IntoResponse;

use super::failure::Failure;

macro_rules! files {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files! {
    "core/analysis.js" "core/dom.js" "core/engine.js" "core/game.js" "core/picture.js"
    "core/shown.js" "core/state.js" "core/storage.js" "core/tasks.js" "core/words.js"
    "draw/board.js" "draw/geometry.js" "draw/icons.js" "draw/scene.js" "draw/surface.js" "icon.svg"
    "index.html" "main.js" "panels/controls.js" "panels/corners.js" "panels/design.js"
    "panels/editing.js" "panels/keeping.js" "panels/keyboard.js" "panels/keypad.js"
    "panels/lessons.js" "panels/menu.js" "panels/opening.js" "panels/page.js" "panels/review.js"
    "panels/solving.js" "panels/stage.js" "panels/start.js" "panels/teacher.js" "styles/base.css"
    "styles/overlays.css" "styles/panels.css" "styles/stage.css" "styles/start.css"
};

pub(super) async fn serve(method: Method, uri: Uri) -> Result<impl IntoResponse, Failure> {
    let wanted = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let found = FILES.iter().find(|(name, _)| *name == wanted.unwrap_or("index.html"));
    let &(name, text) = found.filter(|_| method.is_safe()).ok_or_else(Failure::not_found)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], text))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_file_of_the_page_is_served() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/page");
        let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            let listed = FILES.iter().any(|(name, _)| folder.join(name) == entry.path());
            assert!(listed, "{:?} is not in FILES", entry.path());
        }
    }

    #[test]
    fn the_page_is_under_200_kb_compressed() {
        let compressed =
            |text: &str| miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6).len();
        let size: usize = FILES.iter().map(|(_, text)| compressed(text)).sum();
        println!("{size} bytes, compressed file by file");
        assert!(size < 200_000, "{size}");
    }
}
