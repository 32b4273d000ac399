//! `--debug`: a picture of each stage of reading a photo.

use std::io::{self, Cursor};
use std::path::PathBuf;
use std::sync::Arc;

use image::{DynamicImage, ImageFormat};

use super::save::{self, Saver};
use crate::Error;
use crate::cli::errors;

/// Where the stages go.
#[derive(Debug)]
pub(crate) struct StageFolder {
    pub folder: PathBuf,
    pub saver: Arc<Saver>,
}

impl StageFolder {
    pub fn write(&self, stem: &str, stages: &[(String, DynamicImage)]) -> Result<(), Error> {
        for (stage, picture) in stages {
            let path = save::in_folder(&self.folder, &format!("{stem}-{stage}.png"))?;
            let mut png = Cursor::new(Vec::new());
            let encoded = picture.write_to(&mut png, ImageFormat::Png);
            encoded.map_err(|cause| errors::cannot_write(&path, &io::Error::other(cause)))?;
            self.saver.save_bytes(&path, png.get_ref())?;
        }
        Ok(())
    }
}
