//! Which techniques may be used.

use super::{Rating, Technique};

/// The techniques that the solver may use. By default, all of them.
///
/// Its methods [`solve`](Self::solve), [`next_step`](Self::next_step) and so on do the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    allowed: u128,
    max_rating: Rating,
}

impl Default for Ladder {
    fn default() -> Self {
        Self { allowed: u128::MAX, max_rating: Rating::MAX }
    }
}

impl Ladder {
    /// Only these techniques. If no single is among them, the singles are added, since
    /// little else writes a digit in.
    #[must_use]
    pub fn only(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let mut named = bits(techniques);
        let singles = bits(Technique::all().filter(|technique| technique.is_single()));
        if named & singles == 0 {
            named |= singles;
        }
        Self { allowed: self.allowed & named, ..self }
    }

    /// Without these techniques.
    #[must_use]
    pub fn without(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        Self { allowed: self.allowed & !bits(techniques), ..self }
    }

    /// Without the techniques that assume that there is only one solution. They are never
    /// used where that is false; this is for those who dislike them.
    #[must_use]
    pub fn without_uniqueness(self) -> Self {
        self.without(Technique::all().filter(|technique| technique.assumes_uniqueness()))
    }

    /// With no step rated above `rating`.
    #[must_use]
    pub fn up_to(self, rating: Rating) -> Self {
        Self { max_rating: self.max_rating.min(rating), ..self }
    }

    /// The ladder that a user's options describe. No techniques means all.
    pub(crate) fn limited(named: Vec<Technique>, max: Option<Rating>, no_uniqueness: bool) -> Self {
        let mut ladder = Self::default().up_to(max.unwrap_or(Rating::MAX));
        if !named.is_empty() {
            ladder = ladder.only(named);
        }
        if no_uniqueness { ladder.without_uniqueness() } else { ladder }
    }

    /// The singles, and these techniques: what a player who names them knows.
    pub(crate) fn known(named: impl IntoIterator<Item = Technique>) -> Self {
        Self::default()
            .only(Technique::all().filter(|technique| technique.is_single()).chain(named))
    }

    /// Whether a step of this technique and rating may be used.
    #[inline]
    pub(crate) fn allows(&self, technique: Technique, rating: Rating) -> bool {
        self.allowed >> technique as u32 & 1 == 1 && rating <= self.max_rating
    }
}

fn bits(techniques: impl IntoIterator<Item = Technique>) -> u128 {
    techniques.into_iter().fold(0, |bits, technique| bits | 1 << technique as u32)
}
