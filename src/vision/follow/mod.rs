//! Follows a grid from one frame of a video to the next.
//!
//! A [`Track`] says where the grid went. A [`Look`] says whether it still holds the same puzzle,
//! and how well it can be seen.

mod look;
mod track;

pub(crate) use look::Look;
pub(crate) use track::Track;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use image::GrayImage;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::find::Pyramid;
use super::{GridMap, flatten};

/// The grid warped flat and small, with `cell` pixels to a cell and `margin` around it.
fn miniature(pyramid: &Pyramid<'_>, map: &GridMap, cell: usize, margin: usize) -> GrayImage {
    let level = pyramid.keeping(map.cell_size(), 2.0 * cell as f32);
    flatten(level.image, &map.mapped(|point| point * level.scale), cell as u32, margin as u32)
}

/// How much lighter or darker pixels are than those around them. In JSON it is base64, since a
/// list of numbers would be four times as long.
#[derive(Clone, Debug, Default)]
struct Relief(Vec<i8>);

impl Serialize for Relief {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<u8> = self.0.iter().map(|value| value.cast_unsigned()).collect();
        serializer.serialize_str(&URL_SAFE_NO_PAD.encode(bytes))
    }
}

impl<'de> Deserialize<'de> for Relief {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = URL_SAFE_NO_PAD.decode(String::deserialize(deserializer)?);
        Ok(Self(bytes.map_err(D::Error::custom)?.into_iter().map(u8::cast_signed).collect()))
    }
}

fn dot(a: &[i8], b: &[i8]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}
