//! A move: its start, end, victims and crowning.

use super::{Bitboard, Square, SquareSet};

/// A move in the bitboards that the generator works in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RawMove<B> {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) crowns: bool,
    pub(crate) victims: B,
    /// The piece that is lifted first, for not having captured.
    pub(crate) huffed: Option<Square>,
}

impl<B: Bitboard> RawMove<B> {
    #[inline(always)]
    pub(crate) fn cast<C: Bitboard>(self) -> RawMove<C> {
        let Self { from, to, crowns, victims, huffed } = self;
        RawMove { from, to, crowns, victims: C::narrow(victims.widen()), huffed }
    }

    /// The victims and any piece that is huffed.
    #[inline(always)]
    pub(crate) fn taken(self) -> B {
        self.huffed.map_or(self.victims, |huffed| self.victims | B::bit(huffed))
    }
}

/// One whole turn. Routes that share their start, end, victims and crowning are the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) RawMove<u128>);

impl Move {
    /// Where the piece starts.
    pub fn from(self) -> Square {
        self.0.from
    }

    /// Where it ends. A capture may end where it began.
    pub fn to(self) -> Square {
        self.0.to
    }

    /// The pieces that it jumps.
    pub fn victims(self) -> SquareSet {
        SquareSet(self.0.victims)
    }

    /// The piece that is lifted before the move, under [huffing](super::Capturing::OrHuff).
    pub fn huffed(self) -> Option<Square> {
        self.0.huffed
    }

    /// Where a player's hand goes first.
    pub(crate) fn first_square(self) -> Square {
        self.huffed().unwrap_or(self.from())
    }

    /// The victims and any piece that is huffed.
    pub(crate) fn taken(self) -> SquareSet {
        SquareSet(self.0.taken())
    }

    /// Whether it jumps any piece.
    pub fn is_capture(self) -> bool {
        self.0.victims != 0
    }

    /// Whether a man becomes a king.
    pub fn crowns(self) -> bool {
        self.0.crowns
    }
}

impl<B: Bitboard> From<RawMove<B>> for Move {
    fn from(raw: RawMove<B>) -> Self {
        Self(raw.cast())
    }
}
