//! Counting pieces.

use crate::rules::{Bitboard, King, Position, RawPosition, Rules, Side};

/// The pieces that one side gives and takes along a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trade {
    pub(crate) given: usize,
    pub(crate) taken: usize,
}

impl Trade {
    /// How many more it takes than it gives; 0 if it takes no more.
    pub(crate) fn gain(self) -> usize {
        self.taken.saturating_sub(self.given)
    }
}

/// How far one side is ahead. Players disagree on what a king is worth, so a gain has to show in both counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lead {
    pub(super) pieces: i32,
    /// In men, with a short king as two and a flying king as three.
    pub(super) worth: i32,
}

impl Lead {
    pub(super) fn of<W: Bitboard>(rules: &Rules, position: &RawPosition<W>, side: Side) -> Self {
        let difference = |among: W| {
            let own = (position.pieces(side) & among).count() as i32;
            let enemy = (position.pieces(!side) & among).count() as i32;
            own - enemy
        };
        let crown = if rules.king == King::OneStep { 1 } else { 2 };
        let pieces = difference(position.own | position.enemy);
        Self { pieces, worth: pieces + crown * difference(position.kings) }
    }

    /// What the side to move would have after winning a man.
    pub(super) fn a_man_more(rules: &Rules, position: &Position) -> Self {
        let now = Self::of(rules, &position.0, position.turn());
        Self { pieces: now.pieces + 1, worth: now.worth + 1 }
    }

    pub(super) fn reaches(self, wanted: Self) -> bool {
        self.pieces >= wanted.pieces && self.worth >= wanted.worth
    }

    /// Two leads that each ask for one of this one's counts, and for nothing of the other.
    pub(super) fn by_either_count(self) -> [Self; 2] {
        [Self { worth: i32::MIN, ..self }, Self { pieces: i32::MIN, ..self }]
    }
}
