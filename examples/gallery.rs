//! Remakes `docs/gallery.md` and the pictures in `docs/img`, by running the commands that the
//! page shows: `cargo run --release --example gallery`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::process::{Command, ExitCode};

use gridlens::Lang;
use gridlens::logic::Technique;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use serde_json::Value;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Sharp enough on a phone, and light enough to keep in the repository.
const WIDTH: u32 = 560;

/// A picture's name, its title, and the command that draws it, less its `-o`.
const PHOTOS: &[(&str, &str, &str)] = &[
    ("photo", "The solution", "solve samples/curled.jpg"),
    ("crop", "The crop view", "solve samples/curled.jpg --view crop"),
    ("flat", "The flat view", "solve samples/curled.jpg --view flat"),
    (
        "clean",
        "The clean view, with candidates",
        "read samples/half-done.jpg --view clean --candidates",
    ),
    ("overview", "The overview", "solve samples/newspaper.jpg --steps --view crop"),
    ("check", "A check", "check samples/half-done.jpg --view crop"),
    ("why", "A check, with its reasons", "check samples/half-done.jpg --why --view crop"),
    ("hint", "A hint, on a dark screen", "hint samples/screenshot-dark.png --level 3 --view crop"),
];

/// A technique of each family, and where to find it.
const STEPS: &[(Technique, Puzzle)] = &[
    (Technique::HiddenSingle, Puzzle::Sample("samples/newspaper.jpg --view crop")),
    (Technique::Pointing, Puzzle::Needing),
    (Technique::NakedTriple, Puzzle::Needing),
    (Technique::XWing, Puzzle::Needing),
    (Technique::Skyscraper, Puzzle::Needing),
    (Technique::XyWing, Puzzle::Needing),
    (Technique::SimpleColouring, Puzzle::Needing),
    (Technique::UniqueRectangle1, Puzzle::Needing),
    (Technique::XyChain, Puzzle::Needing),
    (Technique::AlsXz, Puzzle::Needing),
    (Technique::CellForcingChain, Puzzle::Needing),
    (Technique::Guess, Puzzle::TooHard),
];

enum Puzzle {
    Sample(&'static str),
    /// One that `generate` makes for the technique.
    Needing,
    /// A hard one, solved with easier techniques than it needs.
    TooHard,
}

fn main() -> Outcome<ExitCode> {
    // With arguments, this program is gridlens itself.
    if std::env::args().len() > 1 {
        return Ok(gridlens::cli::run(std::env::args_os()).into());
    }
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    std::fs::create_dir_all("docs/img/gallery")?;
    let mut page = String::from(
        "# Gallery\n\n`cargo run --release --example gallery` makes this page, from our rendered \
         [samples](../samples/README.md) and from puzzles by `gridlens generate`. The pictures \
         are reduced. [exports.md](exports.md) explains the marks and the formats.\n\n\
         ## Views, checks and hints\n",
    );
    for (name, title, command) in PHOTOS {
        add(&mut page, name, title, command)?;
    }
    let hard = format!("solve {} --steps", needing(Technique::XWing)?);
    add(&mut page, "overview-hard", "The overview of a harder puzzle", &hard)?;
    page += "\n## A step from each family of techniques\n";
    for (technique, puzzle) in STEPS {
        let family = technique.family();
        add(
            &mut page,
            family.id(),
            &family.name(Lang::English),
            &step_command(*technique, puzzle)?,
        )?;
    }
    std::fs::write("docs/gallery.md", page)?;
    before_and_after("samples/newspaper.jpg")?;
    Ok(ExitCode::SUCCESS)
}

/// Draws a picture, and gives it a section of the page.
fn add(page: &mut String, name: &str, title: &str, command: &str) -> Outcome<()> {
    let picture = draw(command)?;
    let width = if picture.width() > picture.height() * 5 / 4 { 2 * WIDTH } else { WIDTH };
    save(&reduced(&picture, width), &Path::new("docs/img/gallery").join(format!("{name}.jpg")))?;
    let mut title = title.to_owned();
    title[..1].make_ascii_uppercase();
    let image = format!("![{title}](img/gallery/{name}.jpg)");
    Ok(write!(page, "\n### {title}\n\n```sh\ngridlens {command} -o {name}.png\n```\n\n{image}\n")?)
}

/// The command that draws the first step by `technique`.
fn step_command(technique: Technique, puzzle: &Puzzle) -> Outcome<String> {
    let input = match puzzle {
        Puzzle::Sample(input) => (*input).to_owned(),
        Puzzle::Needing => needing(technique)?,
        Puzzle::TooHard => needing(Technique::XyWing)? + " --max-difficulty medium",
    };
    let solve = format!("solve {input}");
    let untouched = solve.replace(" --view crop", "");
    let report: Value = serde_json::from_str(&run(&format!("{untouched} --steps --json"), None)?)?;
    let mut steps = report["steps"].as_array().into_iter().flatten();
    let index = steps.position(|step| step["technique"] == technique.id());
    Ok(format!("{solve} --step {}", index.ok_or(format!("no {technique} in {input}"))? + 1))
}

fn needing(technique: Technique) -> Outcome<String> {
    Ok(run(&format!("generate --needs {technique} --seed 1"), None)?.trim().to_owned())
}

fn before_and_after(sample: &str) -> Outcome<()> {
    const SIDE: u32 = 700;
    const GAP: u32 = 16;
    let before = reduced(&image::open(sample)?.into_rgb8(), SIDE);
    let after = reduced(&draw(&format!("solve {sample}"))?, SIDE);
    let mut both = RgbImage::from_pixel(2 * SIDE + GAP, after.height(), Rgb([255; 3]));
    imageops::replace(&mut both, &before, 0, 0);
    imageops::replace(&mut both, &after, (SIDE + GAP).into(), 0);
    save(&both, Path::new("docs/img/before-after.jpg"))
}

fn draw(command: &str) -> Outcome<RgbImage> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("picture.png");
    run(command, Some(&path))?;
    Ok(image::open(path)?.into_rgb8())
}

/// Runs gridlens, and returns what it prints.
fn run(command: &str, output: Option<&Path>) -> Outcome<String> {
    let mut gridlens = Command::new(std::env::current_exe()?);
    gridlens.args(command.split(' ')).args(["--lang", "en"]);
    if let Some(path) = output {
        gridlens.arg("-o").arg(path);
    }
    let done = gridlens.output()?;
    // Status 1 and 3 are verdicts on the puzzle, such as a check that finds a mistake.
    if !matches!(done.status.code(), Some(0 | 1 | 3)) {
        return Err(format!("{command}: {}", String::from_utf8_lossy(&done.stderr)).into());
    }
    Ok(String::from_utf8(done.stdout)?)
}

fn reduced(picture: &RgbImage, width: u32) -> RgbImage {
    imageops::resize(
        picture,
        width,
        picture.height() * width / picture.width(),
        FilterType::CatmullRom,
    )
}

fn save(picture: &RgbImage, path: &Path) -> Outcome<()> {
    let mut encoder = Encoder::new_file(path, 76)?;
    encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
    encoder.set_progressive(true);
    let (width, height) = (picture.width().try_into()?, picture.height().try_into()?);
    Ok(encoder.encode(picture, width, height, ColorType::Rgb)?)
}
