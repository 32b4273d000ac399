//! What would help the camera to read the page.

use serde::{Deserialize, Serialize};

use crate::board::{Flaw, Sheet};
use crate::vision::find::Pyramid;

/// Below this mean brightness, a camera has run out of exposure and its frames are mostly noise.
const DARK: u64 = 45;

/// What to tell the user. The page words it as `web-camera-NAME`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Advice {
    /// There is no sudoku in view.
    #[default]
    Aim,
    MoreLight,
    Closer,
    /// The frame cuts the grid.
    Further,
    /// Glare hides some cells.
    Tilt,
    HoldStill,
    /// All is well so far.
    Reading,
    /// Some cells stay in doubt, for no reason that can be named.
    Unclear,
    Sure,
    /// The solution was asked for, and there is not exactly one.
    Improper,
}

impl Advice {
    /// For a frame with no grid.
    pub fn to_find(frame: &Pyramid<'_>) -> Self {
        if is_dark(frame) { Self::MoreLight } else { Self::Aim }
    }

    /// For a frame that was read as `ballot`. What the user can best mend comes first.
    pub fn to_read(ballot: &Sheet, is_veiled: bool, frame: &Pyramid<'_>) -> Self {
        let has = |flaw| ballot.doubts.as_ref().is_some_and(|doubts| doubts.flaws.contains(&flaw));
        let causes = [
            (ballot.uncertain().is_empty(), Self::Reading),
            (has(Flaw::CutOff), Self::Further),
            (has(Flaw::TooSmall), Self::Closer),
            (has(Flaw::Glare) || is_veiled, Self::Tilt),
            (is_dark(frame), Self::MoreLight),
            (has(Flaw::Blur), Self::HoldStill),
        ];
        causes.into_iter().find(|cause| cause.0).map_or(Self::Reading, |cause| cause.1)
    }
}

fn is_dark(frame: &Pyramid<'_>) -> bool {
    let smallest = frame.level(usize::MAX).image;
    smallest.iter().copied().map(u64::from).sum::<u64>() < DARK * smallest.len() as u64
}
