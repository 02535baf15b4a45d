//! The history heuristic: a quiet move that was lately the best elsewhere is tried early.

use crate::rules::{RawMove, Side};

/// A running average of success for each side, start square and end square.
pub(super) struct History(Vec<i16>);

impl History {
    /// Ratings lie between minus and plus this.
    pub(super) const RANGE: i32 = 4096;

    pub(super) fn new() -> Self {
        Self(vec![0; 2 * 128 * 128])
    }

    fn index<B>(side: Side, played: &RawMove<B>) -> usize {
        side.index() << 14 | usize::from(played.from.0) << 7 | usize::from(played.to.0)
    }

    pub(super) fn rating<B>(&self, side: Side, played: &RawMove<B>) -> i32 {
        self.0[Self::index(side, played)].into()
    }

    pub(super) fn update<B>(&mut self, side: Side, played: &RawMove<B>, was_best: bool) {
        let rating = &mut self.0[Self::index(side, played)];
        let target = if was_best { Self::RANGE } else { -Self::RANGE };
        *rating += ((target - i32::from(*rating)) / 32) as i16;
    }
}
