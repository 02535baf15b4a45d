//! How good a position is for one side.

use std::ops::Neg;

use super::Verdict;

/// Hundredths of a man, or the distance to a certain end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) i32);

impl Score {
    /// A win now. One that is n plies off scores n less.
    pub(super) const WIN: i32 = 30_000;
    /// No evaluation reaches this; every win that the search or the tables have seen exceeds it.
    pub(super) const CERTAIN: i32 = 29_000;
    /// Like [`Self::WIN`], for a win by the tables that a draw limit might still prevent.
    const LIKELY_WIN: i32 = 29_400;
    /// Such a win counts as a lead of this many men.
    const LIKELY_WIN_MEN: f32 = 20.0;
    /// A win of unknown length, such as another engine has from its databases.
    pub(crate) const UNCOUNTED_WIN: Self = Self(Self::LIKELY_WIN);
    /// The advantage that multiplies the odds by e.
    pub(crate) const SCALE: f32 = 100.0;

    pub(super) fn certain(verdict: Verdict) -> Self {
        Self::counting_down_from(Self::WIN, verdict)
    }

    /// For a verdict that takes no account of the draw limits.
    pub(super) fn likely(verdict: Verdict) -> Self {
        Self::counting_down_from(Self::LIKELY_WIN, verdict)
    }

    fn counting_down_from(win: i32, verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(plies) => Self(win - i32::from(plies)),
            Verdict::Loss(plies) => Self(i32::from(plies) - win),
            Verdict::Draw | Verdict::Unknown => Self(0),
        }
    }

    /// An estimate of this many men, such as another engine gives.
    pub(crate) fn from_men(men: f32) -> Self {
        Self(((men * 100.0).round() as i32).clamp(-Self::CERTAIN, Self::CERTAIN))
    }

    /// A win in `plies` plies; `None` if that is further off than a score can say.
    pub(crate) fn win_in(plies: u16) -> Option<Self> {
        Some(Self::certain(Verdict::Win(plies))).filter(|score| score.0 > Self::LIKELY_WIN)
    }

    /// For either side.
    pub(crate) fn is_likely_win(self) -> bool {
        (Self::CERTAIN + 1..=Self::LIKELY_WIN).contains(&self.0.abs())
    }

    pub(crate) fn men(self) -> f32 {
        if self.is_likely_win() { Self::LIKELY_WIN_MEN.copysign(self.0 as f32) } else { self.0 as f32 / 100.0 }
    }

    /// The share of the points to expect, from 0 to 1.
    pub(crate) fn expectation(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::SCALE).exp())
    }

    /// The plies to the end of the game, if the search has seen it.
    pub(crate) fn plies_to_end(self) -> Option<u32> {
        (self.0.abs() > Self::LIKELY_WIN).then(|| self.0.abs().abs_diff(Self::WIN))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
