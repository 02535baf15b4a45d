//! Counting pieces.

use std::ops::{Add, Sub};

use crate::rules::{Bitboard, King, RawPosition, Rules, Side};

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
    pub(super) const ONE_MAN: Self = Self { pieces: 1, worth: 1 };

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

    pub(super) fn reaches(self, wanted: Self) -> bool {
        self.pieces >= wanted.pieces && self.worth >= wanted.worth
    }

    /// Two leads that each ask for one of this one's counts, and for nothing of the other.
    pub(super) fn by_either_count(self) -> [Self; 2] {
        [Self { worth: i32::MIN, ..self }, Self { pieces: i32::MIN, ..self }]
    }
}

impl Add for Lead {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { pieces: self.pieces + other.pieces, worth: self.worth + other.worth }
    }
}

impl Sub for Lead {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { pieces: self.pieces - other.pieces, worth: self.worth - other.worth }
    }
}
