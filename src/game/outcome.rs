//! How a game ends.

use super::DrawRule;
use crate::rules::Side;

/// An end that the moves do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Resigned(Side),
    /// This side chose not to make a compulsory jump.
    Forfeited(Side),
    OutOfTime(Side),
    DrawAgreed,
    /// A file gave the winner, or a draw, without saying why.
    Recorded(Option<Side>),
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// This side is to move and has no piece.
    NoPieces(Side),
    /// This side is to move and cannot.
    Blocked(Side),
    FirstKing,
    Draw(DrawRule),
    Declared(Ending),
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winner: Option<Side>,
    pub(crate) cause: Cause,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Two for a win and one for a draw.
    pub(crate) fn half_points(&self, side: Side) -> u32 {
        self.winner.map_or(1, |winner| if winner == side { 2 } else { 0 })
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        let winner = match ending {
            Ending::Resigned(loser) | Ending::Forfeited(loser) | Ending::OutOfTime(loser) => Some(!loser),
            Ending::DrawAgreed => None,
            Ending::Recorded(winner) => winner,
        };
        Self { winner, cause: Cause::Declared(ending) }
    }
}

/// A result without its cause, as a file records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Unfinished,
    Drawn,
    WonBy(Side),
}

impl From<Option<Outcome>> for Standing {
    fn from(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| outcome.winner.map_or(Self::Drawn, Self::WonBy))
    }
}
