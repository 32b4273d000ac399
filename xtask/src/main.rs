//! `cargo xtask site DIR` writes the whole app as static files. See `docs/site.md`.

mod files;
mod modules;
mod site;
mod weights;

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask site DIR [CARGO OPTION]...

Writes gridlens into DIR as static files, for any host. Options go to `cargo build`.";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let outcome = match &arguments[..] {
        all if all.iter().any(|word| word == "--help" || word == "-h") => {
            println!("{USAGE}");
            Ok(())
        }
        [task, folder, options @ ..] if task == "site" && !is_option(folder) => {
            write_site(Path::new(folder), options)
        }
        _ => Err(format!("name the task and a folder\n\n{USAGE}").into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn write_site(folder: &Path, cargo_options: &[OsString]) -> Outcome<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    site::check_room(folder)?;
    let project = modules::Project::at(&root)?;
    let built = project.build(cargo_options)?;
    site::Site::assemble(&root, &project.version("gridlens")?, built)?.write(folder)?;
    println!("The site is in {}.", folder.display());
    Ok(())
}
