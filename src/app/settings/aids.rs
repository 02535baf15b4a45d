//! The help that a player has asked for in games. Each person has their own, and the guests have theirs.

use serde::{Deserialize, Serialize};

use crate::game::Level;

/// Whoever plays a stronger robot than this is no beginner.
const BEGINNERS_LEVEL: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Aids {
    /// Refusals, hints and endings are read aloud. Lessons always are.
    pub(crate) voice: bool,
    /// Whether the helper asks before a piece is given away to the computer. `None` leaves it to the robot's level.
    pub(crate) helper: Option<bool>,
}

impl Aids {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn helps_against(self, level: Level) -> bool {
        self.helper.unwrap_or(level.number() <= BEGINNERS_LEVEL)
    }
}
