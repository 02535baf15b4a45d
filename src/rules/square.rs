//! A playing square.

/// The distance in bits from a square to the next playing square in some direction. Negative is away from White.
pub(crate) type Direction = i32;

/// A playing square. Its name and place come from the [`Board`](super::Board) that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The next square along `direction`, which the caller knows to be on the board.
    #[inline(always)]
    pub(super) fn moved(self, direction: Direction) -> Self {
        Self(self.0.wrapping_add_signed(direction as i8))
    }
}
