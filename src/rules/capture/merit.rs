//! What a capture takes, and how it ranks against others.

use crate::rules::Priority;

/// How a capture ranks under the variant's priority. Only those of the greatest merit are legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit(u64);

/// The victims so far, in order: a leading 1, then a bit for each, set for a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Haul(u64);

impl Haul {
    pub(super) const NOTHING: Self = Self(1);
    pub(crate) const ONE_MAN: Self = Self(0b10);

    #[inline(always)]
    pub(super) fn and_one(self, is_king: bool) -> Self {
        Self(self.0 << 1 | u64::from(is_king))
    }

    /// This haul and more pieces, in the order that ranks highest: the kings first.
    pub(super) fn and_many(self, kings: u32, men: u32) -> Self {
        Self((((self.0 + 1) << kings) - 1) << men)
    }

    pub(crate) fn pieces(self) -> u32 {
        (self.0 | 1).ilog2()
    }

    #[inline(always)]
    pub(super) fn has_at_least(self, pieces: u32) -> bool {
        self.0 >= 1 << pieces
    }

    pub(crate) fn kings(self) -> u32 {
        self.0.count_ones().saturating_sub(1)
    }

    /// The Frisian value, which makes n kings worth more than 2n - 1 men and less than 2n.
    pub(crate) fn value(self) -> u32 {
        100 * self.pieces() + 99 * self.kings()
    }

    /// The tests of `priority` packed into one number, the first test in the highest bits.
    #[inline(always)]
    pub(crate) fn merit(self, priority: Priority, by_king: bool) -> Merit {
        let pieces = u64::from(self.pieces());
        let by_king = u64::from(by_king);
        Merit(match priority {
            Priority::Free => 0,
            Priority::MostPieces => pieces,
            Priority::MostPiecesThenKings => pieces << 8 | u64::from(self.kings()),
            Priority::KingCaptures => by_king,
            // Among hauls of one length, the greater number meets its kings earlier.
            Priority::Italian => pieces << 58 | by_king << 57 | u64::from(self.kings()) << 51 | self.0,
            Priority::Value => u64::from(self.value()) << 1 | by_king,
        })
    }
}
