//! Puts the page, the modules and the files of `site/` together.
//!
//! All that can change lies in one folder, named after its contents. So no cache, a browser's or a
//! host's, can ever give a page one file of another version.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use serde_json::{Map, json};

use crate::Outcome;
use crate::files::{self, Files, replace};

/// Stands for that folder's name in the files of `site/root`.
const APP: &str = "app-VERSION";
/// By this file, a folder is known for a site of ours.
const MARK: &str = "gridlens.d.ts";
/// It is fetched when a PDF or HEIC file is first met.
const ON_DEMAND: &str = "engine/full.wasm";
const LICENCES: [&str; 5] =
    ["LICENSE-MIT", "LICENSE-APACHE", "NOTICES.md", "assets/fonts/OFL.txt", "models/README.md"];

pub struct Site {
    app_name: String,
    app: Files,
    top: Files,
}

/// Refuses a folder that holds somebody's files, before minutes are spent on the build.
pub fn check_room(folder: &Path) -> Outcome<()> {
    if !folder.exists() || folder.join(MARK).exists() {
        return Ok(());
    }
    let mut names = files::at(folder, fs::read_dir(folder))?.flatten().map(|e| e.file_name());
    if names.all(|name| name.as_encoded_bytes().starts_with(b".")) {
        return Ok(());
    }
    let help = "name a new or empty folder, or one that an earlier run wrote";
    Err(format!("{} holds other files\n  help: {help}", folder.display()).into())
}

impl Site {
    pub fn assemble(root: &Path, version: &str, modules: Files) -> Outcome<Self> {
        let mut app = files::read_folder(&root.join("src/web/page"))?;
        app.extend(files::read_folder(&root.join("site/page"))?);
        app.retain(|name, _| !name.ends_with(".d.ts"));
        let sizes: Map<_, _> = modules.iter().map(|(n, b)| (n.clone(), b.len().into())).collect();
        app.insert("engine/sizes.js".into(), format!("export default {};\n", json!(sizes)).into());
        app.extend(files::under("engine", modules));

        let mut top = files::read_folder(&root.join("site/root"))?;
        let page = page(&mut app)?;
        top.insert("index.html".into(), page.into());
        // The page's scripts name it as a neighbour of the page.
        top.insert("icon.svg".into(), app["icon.svg"].clone());
        replace(&mut top, "package.json", "0.0.0", version)?;

        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((&app, &top));
        let app_name = format!("app-{hash:016x}");
        let in_app = app.keys().filter(|&name| name != ON_DEMAND).map(|n| format!("{APP}/{n}"));
        let kept = json!(in_app.collect::<Vec<_>>()).to_string();
        replace(&mut top, "service-worker.js", r#"["APP FILES"]"#, &kept)?;
        for name in ["index.html", "service-worker.js", "gridlens.js"] {
            replace(&mut top, name, APP, &app_name)?;
        }
        let licences: Outcome<Vec<_>> =
            LICENCES.iter().map(|n| files::read(&root.join(n))).collect();
        top.insert("notices.txt".into(), licences?.join(&b"\n\n"[..]));
        Ok(Self { app_name, app, top })
    }

    /// The folder may be in use, so nothing is named before it is there, or removed while named.
    pub fn write(&self, folder: &Path) -> Outcome<()> {
        files::write_folder(folder, &Files::from([(MARK.into(), self.top[MARK].clone())]))?;
        files::write_folder(&folder.join(&self.app_name), &self.app)?;
        files::write_folder(folder, &self.top)?;
        for entry in files::at(folder, fs::read_dir(folder))?.flatten() {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let is_ours = name.starts_with("app-") && path.join(ON_DEMAND).exists();
            if is_ours && name != self.app_name {
                files::at(&path, fs::remove_dir_all(&path))?;
            }
        }
        Ok(())
    }
}

/// The server's `index.html`, with its files in the app's folder and what the site adds to it.
fn page(app: &mut Files) -> Outcome<String> {
    replace(app, "index.html", r#"src="main.js""#, r#"src="site.js""#)?;
    let mut take = |name| String::from_utf8(app.remove(name).unwrap_or_default());
    let (mut page, head, body) = (take("index.html")?, take("head.html")?, take("body.html")?);
    // Imports would otherwise be found a level at a time, with a round trip for each.
    let scripts = app.keys().filter(|name| name.ends_with(".js"));
    let preloads: String =
        scripts.map(|name| format!("<link rel=\"modulepreload\" href=\"{name}\" />\n")).collect();
    page = page.replace("<title>", &format!("{head}<title>"));
    page = page.replace("</head>", &format!("{preloads}</head>"));
    page = page.replace("</main>", &format!("{body}</main>"));
    for name in app.keys() {
        page = page.replace(&format!("=\"{name}\""), &format!("=\"{APP}/{name}\""));
    }
    Ok(page)
}
