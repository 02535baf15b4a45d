//! The machine words that hold a board, one bit a square.
//!
//! Rows are padded with unused bits, so that a step in any direction is one shift for all pieces at once, and a
//! step off the edge lands on padding. A square's bit is `(row * STRIDE + column) / 2` where only the dark squares
//! are played, and `row * STRIDE + column` where all are. Row 0 is the farthest from White.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::Square;

/// A direction, as the distance in bits to the next playing square that way. Negative is away from White.
pub(crate) type Heading = i32;

/// `u64` holds the dark squares of 8x8 and 10x10; `u128` holds 12x12 and the Turkish board.
pub(crate) trait Word:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const EMPTY: Self;
    /// The heading straight towards White.
    const STRIDE: Heading;
    /// The diagonal towards White's near left.
    const LEFT: Heading = Self::STRIDE / 2;
    /// The diagonal towards White's near right.
    const RIGHT: Heading = Self::LEFT + 1;

    fn narrow(bits: u128) -> Self;
    fn widen(self) -> u128;
    fn bit(square: Square) -> Self;
    fn count(self) -> u32;
    /// Every square moved one step along `heading`.
    fn shift(self, heading: Heading) -> Self;
    /// Removes the lowest square and returns it.
    fn pop(&mut self) -> Option<Square>;
    fn pop_highest(&mut self) -> Option<Square>;

    /// The unbroken run of `empty` squares beyond `from`, and the bit that ends it.
    fn slide(from: Square, heading: Heading, empty: Self) -> (Self, Self);

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn has(self, square: Square) -> bool {
        (self & Self::bit(square)).any()
    }

    #[inline(always)]
    fn squares(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.pop())
    }
}

macro_rules! impl_word {
    ($word:ty, $stride:expr) => {
        impl Word for $word {
            const EMPTY: Self = 0;
            const STRIDE: Heading = $stride;

            #[inline(always)]
            fn narrow(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self as u128
            }

            #[inline(always)]
            fn bit(square: Square) -> Self {
                (1 as Self).wrapping_shl(square.0.into())
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn shift(self, heading: Heading) -> Self {
                if heading > 0 { self << heading } else { self >> -heading }
            }

            #[inline(always)]
            fn pop(&mut self) -> Option<Square> {
                (*self != 0).then(|| {
                    let lowest = Square(self.trailing_zeros() as u8);
                    *self &= *self - 1;
                    lowest
                })
            }

            #[inline(always)]
            fn pop_highest(&mut self) -> Option<Square> {
                let highest = self.checked_ilog2()?;
                *self ^= 1 << highest;
                Some(Square(highest as u8))
            }

            #[inline(always)]
            fn slide(from: Square, heading: Heading, empty: Self) -> (Self, Self) {
                // Every `heading`th bit, counted from the top; a constant once `heading` is inlined.
                let comb = Self::MAX / ((1 << heading.abs()) - 1);
                if heading > 0 {
                    let ray = (comb.reverse_bits() << 1).wrapping_shl(from.0.into());
                    let blockers = ray & !empty;
                    let nearest = blockers & blockers.wrapping_neg();
                    (ray & nearest.wrapping_sub(1), nearest)
                } else {
                    let ray = (comb >> 1).wrapping_shr(!u32::from(from.0));
                    let blockers = ray & !empty;
                    let nearest: Self = 1 << (blockers | 1).ilog2();
                    (ray & empty & nearest.wrapping_neg(), nearest & blockers)
                }
            }
        }
    };
}

impl_word!(u64, 13);
impl_word!(u128, 15);
