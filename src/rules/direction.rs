//! Going through the directions of a board.

use super::square::Direction;
use super::{Bitboard, Side};

/// Calls `visit` with each direction of the diagonals, of the rows and columns, or of both.
///
/// It is written out and always inlined, so that each direction is a constant in its copy of `visit`.
#[inline(always)]
pub(super) fn each_direction<B: Bitboard>(diagonal: bool, straight: bool, mut visit: impl FnMut(Direction)) {
    if diagonal {
        visit(-B::RIGHT);
        visit(-B::LEFT);
        visit(B::LEFT);
        visit(B::RIGHT);
    }
    if straight {
        visit(-B::STRIDE);
        visit(-1);
        visit(1);
        visit(B::STRIDE);
    }
}

/// Whether `direction` leads back towards the home row of `side`. Sideways does not.
#[inline(always)]
pub(super) fn is_backward(direction: Direction, side: Side) -> bool {
    if side == Side::White { direction > 1 } else { direction < -1 }
}
