//! How a position ends with best play.

use std::fmt;

use crate::rules::Side;

/// The result for the side to move. A number is the plies to the end of the game, against the longest defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win(u16),
    Loss(u16),
    Draw,
    /// There is no table for it, or it is not clear whether a win comes before a draw limit.
    Unknown,
}

impl Verdict {
    /// The winner, when `turn` is to move.
    pub(crate) fn winner(self, turn: Side) -> Option<Side> {
        match self {
            Self::Win(_) => Some(turn),
            Self::Loss(_) => Some(!turn),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// The moves that the winner still has to make: the 14 of "White wins in 14".
    pub(crate) fn moves(self) -> Option<u16> {
        match self {
            Self::Win(plies) => Some(plies.div_ceil(2)),
            Self::Loss(plies) => Some(plies / 2),
            Self::Draw | Self::Unknown => None,
        }
    }

    pub(super) fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// The verdict on the move that led here, for the side that made it.
    pub(super) fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw | Self::Unknown => self,
        }
    }

    /// Greater for a verdict that the side to move likes better.
    pub(super) fn merit(self) -> i32 {
        const LONGEST: i32 = u16::MAX as i32 + 2;
        match self {
            Self::Win(plies) => LONGEST - i32::from(plies),
            Self::Draw => 0,
            Self::Unknown => -1,
            Self::Loss(plies) => i32::from(plies) - LONGEST,
        }
    }
}

/// As `draughts-cli endgame` writes it.
impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(formatter, "win {plies}"),
            Self::Loss(plies) => write!(formatter, "loss {plies}"),
            Self::Draw => formatter.write_str("draw"),
            Self::Unknown => formatter.write_str("unknown"),
        }
    }
}
