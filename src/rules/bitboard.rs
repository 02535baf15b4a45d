//! Bitboards: integers that hold a set of squares, one bit a square.
//!
//! Rows are padded with unused bits, so that a step in any direction is one shift for all pieces at once, and a
//! step off the edge lands on padding. A square's bit is `(row * STRIDE + column) / 2` where only the dark squares
//! are played, and `row * STRIDE + column` where all are. Row 0 is the farthest from White.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::Square;
use super::square::Direction;

/// What a piece meets when it slides in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Slide<B> {
    /// The unbroken run of empty squares.
    pub(crate) run: B,
    /// The bit that ends it: a piece, or padding.
    pub(crate) blocker: B,
}

/// `u64` holds the dark squares of 8x8 and 10x10; `u128` holds 12x12 and the Turkish board.
pub(crate) trait Bitboard:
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
    const BITS: usize = 8 * size_of::<Self>();
    /// The direction straight towards White.
    const STRIDE: Direction;
    /// The diagonal towards White's near left.
    const LEFT: Direction = Self::STRIDE / 2;
    /// The diagonal towards White's near right.
    const RIGHT: Direction = Self::LEFT + 1;

    /// From the form in which every board is stored outside the generator.
    fn narrow(bits: u128) -> Self;
    fn widen(self) -> u128;
    fn bit(square: Square) -> Self;
    fn count(self) -> u32;
    /// Whether there are two squares or more. Quicker than counting.
    fn has_several(self) -> bool;
    /// Every square moved one step along `direction`.
    fn shift(self, direction: Direction) -> Self;
    /// Removes the lowest square and returns it.
    fn pop(&mut self) -> Option<Square>;
    fn pop_highest(&mut self) -> Option<Square>;

    fn slide(from: Square, direction: Direction, empty: Self) -> Slide<Self>;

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

    /// These squares, which lie along one ray from `origin`, in the order of their distance from it.
    #[inline(always)]
    fn nearest_first(mut self, origin: Square) -> impl Iterator<Item = Square> {
        let is_rising = self > Self::bit(origin);
        std::iter::from_fn(move || if is_rising { self.pop() } else { self.pop_highest() })
    }
}

macro_rules! impl_bitboard {
    ($integer:ty, $stride:expr) => {
        impl Bitboard for $integer {
            const EMPTY: Self = 0;
            const STRIDE: Direction = $stride;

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
            fn has_several(self) -> bool {
                self & self.wrapping_sub(1) != 0
            }

            #[inline(always)]
            fn shift(self, direction: Direction) -> Self {
                if direction > 0 { self << direction } else { self >> -direction }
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
            fn slide(from: Square, direction: Direction, empty: Self) -> Slide<Self> {
                // Every `direction`th bit, counted from the top; a constant once `direction` is inlined.
                let comb = Self::MAX / ((1 << direction.abs()) - 1);
                if direction > 0 {
                    let ray = (comb.reverse_bits() << 1).wrapping_shl(from.0.into());
                    let blockers = ray & !empty;
                    let nearest = blockers & blockers.wrapping_neg();
                    Slide { run: ray & nearest.wrapping_sub(1), blocker: nearest }
                } else {
                    let ray = (comb >> 1).wrapping_shr(!u32::from(from.0));
                    let blockers = ray & !empty;
                    let nearest: Self = 1 << (blockers | 1).ilog2();
                    Slide { run: ray & empty & nearest.wrapping_neg(), blocker: nearest & blockers }
                }
            }
        }
    };
}

impl_bitboard!(u64, 13);
impl_bitboard!(u128, 15);
