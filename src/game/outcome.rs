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

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// The side to move has no piece.
    NoPieces,
    /// The side to move has pieces, and none can move.
    Blocked,
    /// A man was crowned in a game that the first king wins.
    FirstKing,
    /// A position came back too often.
    Repetition,
    /// Too many moves went by without a capture or a man's move forward.
    QuietMoves,
    /// The moves ran out that the variant allows for an ending.
    EndgameLimit,
    /// The loser gave up.
    Resignation,
    /// The loser chose not to make a compulsory jump.
    Forfeit,
    /// The loser's flag fell.
    OutOfTime,
    /// The players agreed to a draw.
    Agreement,
    /// A file gave the result without saying why.
    NotGiven,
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

    /// The cause of the result.
    ///
    /// ```
    /// use draughts::game::{Game, Termination};
    /// use draughts::rules::Variant;
    ///
    /// let rules = Variant::English.rules();
    /// let mut game = Game::from_position(rules, rules.parse_fen("W:W22:B18")?);
    /// game.play("22x15")?;
    /// assert_eq!(game.result().map(|result| result.termination()), Some(Termination::NoPieces));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn termination(&self) -> Termination {
        match self.cause {
            Cause::NoPieces(_) => Termination::NoPieces,
            Cause::Blocked(_) => Termination::Blocked,
            Cause::FirstKing => Termination::FirstKing,
            Cause::Draw(DrawRule::Repetition(_)) => Termination::Repetition,
            Cause::Draw(DrawRule::QuietMoves(_)) => Termination::QuietMoves,
            Cause::Draw(DrawRule::Endgame(_)) => Termination::EndgameLimit,
            Cause::Declared(Ending::Resigned(_)) => Termination::Resignation,
            Cause::Declared(Ending::Forfeited(_)) => Termination::Forfeit,
            Cause::Declared(Ending::OutOfTime(_)) => Termination::OutOfTime,
            Cause::Declared(Ending::DrawAgreed) => Termination::Agreement,
            Cause::Declared(Ending::Recorded(_)) => Termination::NotGiven,
        }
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
