//! Cuts training material with the product's own code: the largest grid of each photo,
//! warped flat, is written to `OUT_DIR/<photo's name>.png`.
//!
//!     cargo run --release --example flatten -- OUT_DIR PHOTO...

use std::error::Error;
use std::path::PathBuf;

use gridlens::vision::{Photo, flatten_largest};

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("usage: flatten OUT_DIR PHOTO...")?;
    std::fs::create_dir_all(&folder)?;
    for path in paths {
        let photo = Photo::decode(&std::fs::read(&path)?)?;
        match (flatten_largest(&photo), path.file_name()) {
            (Some(flat), Some(name)) => flat.save(folder.join(name).with_extension("png"))?,
            _ => eprintln!("no grid found in {}", path.display()),
        }
    }
    Ok(())
}
