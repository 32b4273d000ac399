//! Brings a photo's colours into sRGB, which every export is in. Phones take theirs in Display P3.

use std::sync::Arc;

use image::RgbImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions, Xyzd};

/// Profiles of sRGB itself differ by less than this in each primary, by rounding.
const SAME_PRIMARY: f64 = 0.003;

/// The colour space of a photo that is not in sRGB.
pub(super) struct ColourSpace(Arc<Transform8BitExecutor>);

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
        (profile.color_space == DataColorSpace::Rgb && differs).then(|| Self::new(&profile))?
    }

    pub(super) fn display_p3() -> Option<Self> {
        Self::new(&ColorProfile::new_display_p3())
    }

    fn new(profile: &ColorProfile) -> Option<Self> {
        let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
        profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, options).ok().map(Self)
    }

    pub(super) fn to_srgb(&self, image: &mut RgbImage) {
        let mut old = vec![0; 3 * image.width() as usize];
        for row in image.chunks_exact_mut(old.len().max(1)) {
            old.copy_from_slice(row);
            // It fails only on rows of different lengths.
            let _ = self.0.transform(&old, row);
        }
    }
}
