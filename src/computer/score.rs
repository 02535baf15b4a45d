//! How good a position is for one side.

use std::ops::Neg;

/// Hundredths of a man, or the distance to a certain end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) i32);

impl Score {
    /// A win now. One that is n plies off scores n less.
    pub(super) const WIN: i32 = 30_000;
    /// No evaluation reaches this; every certain win exceeds it.
    pub(super) const CERTAIN: i32 = 29_000;
    /// The advantage that multiplies the odds by e.
    pub(crate) const SCALE: f32 = 100.0;

    pub(crate) fn men(self) -> f32 {
        self.0 as f32 / 100.0
    }

    /// The share of the points to expect, from 0 to 1.
    pub(crate) fn expectation(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::SCALE).exp())
    }

    /// The plies to the end of the game, if the search has seen it.
    pub(crate) fn plies_to_end(self) -> Option<u32> {
        (self.0.abs() > Self::CERTAIN).then(|| self.0.abs().abs_diff(Self::WIN))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
