//! The port and token of last time, kept so that a bookmark goes on working.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

/// 144 bits: beyond guessing, and short enough for a QR code that fits a terminal.
const TOKEN_BYTES: usize = 18;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub(super) port: Option<u16>,
    pub(super) token: Option<String>,
}

impl Settings {
    /// What was saved. A missing or damaged file is a first run.
    pub(super) fn load() -> Self {
        let bytes = folder().and_then(|folder| std::fs::read(folder.join("serve.json")));
        let saved = bytes.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let Self { port, token } = saved.unwrap_or_default();
        Self { port, token: token.filter(|token| is_token(token)) }
    }

    pub(super) fn save(&self) -> io::Result<()> {
        let folder = folder()?;
        std::fs::create_dir_all(&folder)?;
        // A temporary file is readable by its owner alone, and stays so when renamed.
        let mut file = tempfile::NamedTempFile::new_in(&folder)?;
        file.write_all(&serde_json::to_vec_pretty(self)?)?;
        file.persist(folder.join("serve.json"))?;
        Ok(())
    }
}

fn folder() -> io::Result<PathBuf> {
    let named = |variable| env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
    let systems = named(if cfg!(windows) { "APPDATA" } else { "XDG_CONFIG_HOME" });
    let usual = systems.or_else(|| Some(env::home_dir()?.join(".config")));
    let folder = named("GRIDLENS_CONFIG_DIR").or(usual.map(|folder| folder.join("gridlens")));
    folder.ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub(super) fn random_token() -> io::Result<String> {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

fn is_token(text: &str) -> bool {
    URL_SAFE_NO_PAD.decode(text).is_ok_and(|bytes| bytes.len() >= TOKEN_BYTES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emptied_or_shortened_token_is_not_trusted() {
        let token = random_token().unwrap();
        assert!(is_token(&token));
        assert_ne!(token, random_token().unwrap());
        assert!(!is_token("") && !is_token(&token[..8]));
    }
}
