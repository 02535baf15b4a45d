//! Sets of playing squares.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Bitboard, Square};

/// A set of squares of one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u128);

impl SquareSet {
    /// The set with no squares.
    pub const EMPTY: Self = Self(0);

    /// Whether `square` is in the set.
    pub fn contains(self, square: Square) -> bool {
        self.0 & u128::bit(square) != 0
    }

    /// The number of squares.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no squares.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, from White's far left to White's near right.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        self.0.squares()
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(u128::bit(square))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
