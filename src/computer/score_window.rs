//! The window of an alpha-beta search.

use std::ops::Neg;

use super::Score;
use super::transposition::Bound;

/// Beyond any score.
pub(super) const INFINITY: i32 = Score::WIN + 1;

/// The scores that matter to the caller: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// A null window, which only asks whether a score exceeds `alpha`.
    pub(super) fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(super) fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }

    pub(super) fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }

    /// What `score` says about the true score, when a search in this window returned it.
    pub(super) fn bound(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
