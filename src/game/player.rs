//! Who plays a side.

use std::path::PathBuf;

/// How well the computer plays, from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const FIRST_FRIEND: Self = Self(0);
    /// The weakest that plays to win.
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const STRONGEST: Self = Self(8);

    pub(crate) fn new(number: u8) -> Option<Self> {
        (number <= Self::STRONGEST.0).then_some(Self(number))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST_FRIEND.0..=Self::STRONGEST.0).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

/// Somebody who plays on this computer: the microsecond in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(crate) struct PersonId(pub(crate) u64);

/// A person, a guest, or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// Empty when nobody gave one.
    pub(crate) name: String,
    pub(crate) person: Option<PersonId>,
    pub(crate) computer: Option<Level>,
    /// The program of an outside engine that moves for the computer. No file stores it, so that none can choose what is
    /// run: in a game that has been read it is empty.
    pub(crate) engine: Option<PathBuf>,
    /// From the earlier games of the match: two for a win and one for a draw.
    pub(crate) half_points: u32,
    /// Also from the earlier games of the match.
    pub(crate) games_won: u32,
    /// The other player has a head start, and alone gets hints.
    pub(crate) is_denied_hints: bool,
}
