//! Prints what `models/train/fit_weights.py` fits its weights to: a line of JSON for each photo,
//! which is `null` if it shows no grid.
//!
//!     cargo run --release --example evidence -- PHOTO...

use std::error::Error;

use gridlens::recognize::evidence;
use gridlens::vision::Photo;

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args_os().skip(1) {
        let photo = Photo::decode(&std::fs::read(path)?)?;
        println!("{}", evidence(&photo).as_deref().unwrap_or("null"));
    }
    Ok(())
}
