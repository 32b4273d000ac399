//! Has cargo build the WebAssembly modules.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::files::{self, Files};
use crate::{Outcome, weights};

const TARGET: &str = "wasm32-unknown-unknown";
const MODULES: [&str; 3] = ["quick", "standard", "full"];

/// The repository, as `cargo metadata` tells of it.
pub struct Project {
    root: PathBuf,
    metadata: Value,
}

impl Project {
    pub fn at(root: &Path) -> Outcome<Self> {
        check_target(root)?;
        let options = ["--locked", "--format-version=1", "--filter-platform", TARGET];
        let json = output(tool("CARGO", "cargo", root).arg("metadata").args(options))?;
        Ok(Self { root: root.to_owned(), metadata: serde_json::from_str(&json)? })
    }

    pub fn version(&self, package: &str) -> Outcome<String> {
        self.fact(package, "version").map(str::to_owned)
    }

    /// Each module, by the name of its file.
    pub fn build(&self, options: &[OsString]) -> Outcome<Files> {
        let mut cargo = tool("CARGO", "cargo", &self.root);
        cargo.args(["build", "--locked", "--package=gridlens-site", "--examples"]);
        cargo.args(["--profile=site", "--target", TARGET]);
        cargo.arg("--config").arg(format!("paths={}", json!([self.heic_without_threads()?])));
        // Either would take the place of the flags in .cargo/config.toml.
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        output(cargo.args(options))?;

        let built = self.target_folder().join(TARGET).join("site/examples");
        let networks = files::read_each(&self.root.join("models"), "onnx")?;
        let mut modules = Files::new();
        for name in MODULES.map(|module| format!("{module}.wasm")) {
            let mut module = files::read(&built.join(&name))?;
            networks.iter().try_for_each(|onnx| weights::halve_within(&mut module, onnx))?;
            modules.insert(name, module);
        }
        Ok(modules)
    }

    /// A copy of the HEIC decoder that starts no thread, since there are none in WebAssembly.
    ///
    /// Its pool starts one even when told to work alone. But whoever waits for the pool also does
    /// its jobs, so it needs none, and gives the same pixels.
    fn heic_without_threads(&self) -> Outcome<PathBuf> {
        let original = Path::new(self.fact("hpvcd", "manifest_path")?).with_file_name("");
        let mut source = files::read_folder(&original)?;
        let mut edit = |old, new| files::replace(&mut source, "src/threadpool.rs", old, new);
        edit("for id in 0..threads {", "for id in 0..0 {")?;
        edit("self.workers.len()", "1")?;
        // Cargo would take the copy for our own code, and show its warnings.
        source.entry("Cargo.toml".into()).or_default().extend(b"[lints.rust]\nunused = 'allow'\n");
        let copy = self.target_folder().join(format!("hpvcd-{}", self.version("hpvcd")?));
        files::write_folder(&copy, &source)?;
        Ok(copy)
    }

    fn target_folder(&self) -> &Path {
        Path::new(self.metadata["target_directory"].as_str().unwrap_or("target"))
    }

    fn fact(&self, package: &str, field: &str) -> Outcome<&str> {
        let mut packages = self.metadata["packages"].as_array().into_iter().flatten();
        let found = packages.find(|found| found["name"] == package).and_then(|p| p[field].as_str());
        found.ok_or_else(|| format!("cargo gives no {field} for {package}").into())
    }
}

fn check_target(root: &Path) -> Outcome<()> {
    let options = ["--print=target-libdir", "--target", TARGET];
    if Path::new(output(tool("RUSTC", "rustc", root).args(options))?.trim()).is_dir() {
        return Ok(());
    }
    let help = format!(
        "run `rustup target add {TARGET}`; or, with conda-forge's Rust, install `rust-std-{TARGET}`"
    );
    Err(format!("this Rust cannot build for WebAssembly yet\n  help: {help}").into())
}

fn tool(variable: &str, default: &str, root: &Path) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or_else(|| default.into()));
    command.current_dir(root).stderr(Stdio::inherit());
    command
}

fn output(command: &mut Command) -> Outcome<String> {
    let program = PathBuf::from(command.get_program());
    let output = files::at(&program, command.output())?;
    if !output.status.success() {
        return Err(format!("{} failed, as it says above", program.display()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
