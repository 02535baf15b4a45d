//! Who plays a side.

use std::path::PathBuf;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const WEAKEST: Self = Self(1);
    pub(crate) const STRONGEST: Self = Self(8);

    pub(crate) fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

/// A person, or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// Empty when nobody gave one.
    pub(crate) name: String,
    pub(crate) computer: Option<Level>,
    /// The program of an outside engine that moves for the computer. No file stores it, so that none can start one.
    pub(crate) engine: Option<PathBuf>,
    /// From the earlier games of the match: two for a win and one for a draw.
    pub(crate) half_points: u32,
    /// Also from the earlier games of the match.
    pub(crate) games_won: u32,
    /// The other player has a head start, and alone gets hints.
    pub(crate) is_denied_hints: bool,
}
