//! What the tests share.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A path in the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The newspaper on a table, in a photo just large enough to be treated as a phone's is.
pub fn large_jpeg() -> Vec<u8> {
    let page = image::open(in_repository("samples/newspaper.jpg")).unwrap().into_rgb8();
    let mut table = image::RgbImage::from_pixel(2650, 1531, image::Rgb([150, 110, 70]));
    image::imageops::replace(&mut table, &page, 700, 300);
    let mut file = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut file, 98);
    encoder.encode(&table, 2650, 1531, jpeg_encoder::ColorType::Rgb).unwrap();
    file
}

/// What `program` prints for a PDF, or `None`, said aloud, where it is not installed.
pub fn inspect(pdf: &[u8], program: &str, options: &[&str], after: &[&str]) -> Option<String> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(pdf).unwrap();
    let Ok(output) = Command::new(program).args(options).arg(file.path()).args(after).output()
    else {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{program} is not installed");
        let _ = writeln!(std::io::stderr(), "SKIPPED: this test needs {program}");
        return None;
    };
    assert!(output.status.success() && output.stderr.is_empty(), "{program}: {output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
}
