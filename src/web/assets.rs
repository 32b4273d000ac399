//! The page's own files, which are part of the binary.

use axum::http::{Method, Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::failure::Failure;
use crate::app::errors;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

pub(super) async fn serve(method: Method, uri: Uri) -> Result<impl IntoResponse, Failure> {
    let wanted = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let name = wanted.unwrap_or("index.html");
    let file = PAGE.get_file(name).filter(|_| method.is_safe()).ok_or_else(errors::not_found)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], file.contents()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compressed_size(folder: &Dir<'_>) -> usize {
        let compressed = |bytes| miniz_oxide::deflate::compress_to_vec(bytes, 6).len();
        let files = folder.files().map(|file| compressed(file.contents()));
        files.chain(folder.dirs().map(compressed_size)).sum()
    }

    #[test]
    fn the_page_is_under_200_kb_compressed() {
        let size = compressed_size(&PAGE);
        println!("{size} bytes, compressed file by file");
        assert!((10_000..200_000).contains(&size), "{size}");
    }
}
