//! The latest wins or losses in a row against the computer, after which another level is offered.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Level};
use crate::rules::Side;

/// This many in a row are a run.
const RUN: i8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Streak {
    level: u8,
    /// Losses count down from zero.
    wins: i8,
}

impl Streak {
    pub(super) fn is_empty(&self) -> bool {
        self.wins == 0
    }

    /// With `game` counted; `None` unless it is a finished game of a person against the computer.
    pub(in crate::app) fn after(self, game: &Game) -> Option<Self> {
        let person = Side::BOTH.into_iter().find(|&side| game.player(side).computer.is_none())?;
        let level = game.player(!person).computer.filter(|_| game.player(!person).engine.is_none())?.number();
        let before = if level == self.level { self.wins } else { 0 };
        let wins = match game.result()?.winner() {
            Some(winner) if winner == person => before.max(0).saturating_add(1),
            Some(_) => before.min(0).saturating_sub(1),
            None => 0,
        };
        Some(Self { level, wins })
    }

    /// The level to offer, if `game` completes a run.
    pub(in crate::app) fn next_level(self, game: &Game) -> Option<Level> {
        let Self { level, wins } = self.after(game).filter(|streak| streak.wins >= RUN || streak.wins <= -RUN)?;
        Level::new(level.checked_add_signed(wins.signum())?)
    }
}
