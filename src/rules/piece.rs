//! The two sides and their pieces.

use std::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The light pieces.
    White,
    /// The dark pieces.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// This side's place in a `[White, Black]` pair.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// Whether a piece has been crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rank {
    /// An uncrowned piece.
    Man,
    /// A crowned piece.
    King,
}

/// A man or a king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose piece it is.
    pub side: Side,
    /// Man or king.
    pub rank: Rank,
}

impl Piece {
    pub(crate) const fn man(side: Side) -> Self {
        Self { side, rank: Rank::Man }
    }

    pub(crate) const fn king(side: Side) -> Self {
        Self { side, rank: Rank::King }
    }

    /// `w` or `b` for a man, in capitals for a king.
    pub(crate) fn letter(self) -> char {
        let letter = if self.side == Side::White { 'w' } else { 'b' };
        if self.is_king() { letter.to_ascii_uppercase() } else { letter }
    }

    pub(crate) fn is_king(self) -> bool {
        self.rank == Rank::King
    }
}
