//! The pictures to time: public photos, and others made from them in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};

use image::imageops::{self, FilterType};
use image::{GenericImageView, RgbImage};
use tempfile::TempDir;

/// About what phones save at.
const QUALITY: u8 = 92;

pub struct Inputs {
    photos: PathBuf,
    folder: TempDir,
    large: RgbImage,
}

impl Inputs {
    /// `None` without the public photos.
    pub fn new() -> Option<Self> {
        let photos = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/photos");
        let large = image::open(photos.join("full-size/phone-12mp.jpg")).ok()?.into_rgb8();
        Some(Self { photos, folder: TempDir::new().unwrap(), large })
    }

    /// The 12 MP photo.
    pub fn large(&self) -> PathBuf {
        self.photos.join("full-size/phone-12mp.jpg")
    }

    /// The 640×480 photos of the newspaper test set.
    pub fn small(&self) -> Vec<PathBuf> {
        let is_small = |path: &PathBuf| image::image_dimensions(path).unwrap() == (640, 480);
        self.listed_in("newspaper-test.tsv").into_iter().filter(is_small).collect()
    }

    pub fn listed_in(&self, manifest: &str) -> Vec<PathBuf> {
        let table = fs::read_to_string(self.photos.join(manifest)).unwrap();
        let names = table.lines().skip(1).filter_map(|row| row.split('\t').next());
        names.map(|name| self.photos.join(name)).collect()
    }

    /// A path that is free to write to.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The 12 MP photo, with its pixels multiplied by `times`.
    pub fn rescaled(&self, times: f64) -> PathBuf {
        let [width, height] = [self.large.width(), self.large.height()]
            .map(|side| (f64::from(side) * times.sqrt()) as u32);
        self.save(&format!("times-{times}"), &self.large, (width, height))
    }

    /// The 12 MP photo's cartoon and headline, repeated down the page in place of its grid.
    pub fn page_without_grid(&self, size: (u32, u32)) -> PathBuf {
        let (width, height) = self.large.dimensions();
        let top = self.large.view(0, 0, width, height / 5).to_image();
        let mut page = RgbImage::new(width, height);
        imageops::tile(&mut page, &top);
        self.save("page", &page, size)
    }

    /// The costliest kind of picture with no sudoku: one that has a grid.
    pub fn crossword(&self, size: (u32, u32)) -> PathBuf {
        let photo = image::open(self.photos.join("wild/crossword-book-outdoors.jpg")).unwrap();
        self.save("crossword", &photo.into_rgb8(), size)
    }

    /// A folder of `count` photos of 640×480.
    pub fn folder_of(&self, count: usize) -> PathBuf {
        let folder = self.scratch(&format!("folder-{count}"));
        fs::create_dir_all(&folder).unwrap();
        for (number, photo) in self.small().iter().cycle().take(count).enumerate() {
            fs::write(folder.join(format!("{number}.jpg")), fs::read(photo).unwrap()).unwrap();
        }
        folder
    }

    fn save(&self, name: &str, picture: &RgbImage, (width, height): (u32, u32)) -> PathBuf {
        let path = self.scratch(&format!("{name}-{width}.jpg"));
        let resized = imageops::resize(picture, width, height, FilterType::Triangle);
        let mut encoder = jpeg_encoder::Encoder::new_file(&path, QUALITY).unwrap();
        encoder.set_sampling_factor(jpeg_encoder::SamplingFactor::R_4_2_0);
        let [width, height] = [width, height].map(|side| side as u16);
        encoder.encode(&resized, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
        path
    }
}
