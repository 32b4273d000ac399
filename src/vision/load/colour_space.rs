//! Brings a photo's colours into sRGB, which every export is in. Phones take theirs in Display P3.

use image::RgbImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions, Xyzd};

/// Profiles of sRGB itself differ by less than this in each primary, by rounding.
const SAME_PRIMARY: f64 = 0.003;

/// The colour space of a photo that is not in sRGB.
pub(super) struct ColourSpace(Box<ColorProfile>);

impl ColourSpace {
    /// `None` for sRGB, and for a profile that cannot be used.
    pub(super) fn of_profile(icc: &[u8]) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(icc).ok()?;
        let primaries = |profile: &ColorProfile| {
            [profile.red_colorant, profile.green_colorant, profile.blue_colorant]
                .map(|Xyzd { x, y, z }| [x, y, z])
        };
        let (own, usual) = (primaries(&profile), primaries(&ColorProfile::new_srgb()));
        let mut pairs = own.as_flattened().iter().zip(usual.as_flattened());
        let differs = pairs.any(|(own, usual)| (own - usual).abs() > SAME_PRIMARY);
        (profile.color_space == DataColorSpace::Rgb && differs).then(|| Self(Box::new(profile)))
    }

    pub(super) fn display_p3() -> Self {
        Self(Box::new(ColorProfile::new_display_p3()))
    }

    /// Leaves the picture as it is, if the profile gives no way to convert it.
    pub(super) fn to_srgb(&self, image: &mut RgbImage) {
        let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
        let Ok(transform) = self.0.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, options)
        else {
            return;
        };
        let mut old = vec![0; 3 * image.width() as usize];
        for row in image.chunks_exact_mut(old.len()) {
            old.copy_from_slice(row);
            // It fails only on rows of different lengths.
            let _ = transform.transform(&old, row);
        }
    }
}
