//! How many men and kings each side has. There is one table for each such material.

use crate::rules::{Bitboard, Goal, RawPosition, Rules};

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Force {
    pub(super) men: u8,
    pub(super) kings: u8,
}

impl Force {
    #[inline(always)]
    fn of<B: Bitboard>(pieces: B, kings: B) -> Self {
        Self { men: (pieces & !kings).count() as u8, kings: (pieces & kings).count() as u8 }
    }

    fn pieces(self) -> u8 {
        self.men + self.kings
    }

    /// What captures and crownings can leave of it, from one piece to `most`.
    fn remnants(self, most: u8) -> impl Iterator<Item = Self> {
        let splits = |pieces| (0..=pieces).map(move |men| Self { men, kings: pieces - men });
        (1..=self.pieces().min(most)).flat_map(splits).filter(move |remnant| remnant.men <= self.men)
    }
}

/// The pieces of the side to move, and those of the other. Colour does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material {
    pub(super) own: Force,
    pub(super) enemy: Force,
}

impl Material {
    /// No table has more pieces than this.
    pub(super) const MOST_PIECES: u8 = 5;
    /// Each side has a piece, so each of the four counts is below [`Self::MOST_PIECES`].
    pub(super) const SLOTS: usize = (Self::MOST_PIECES as usize).pow(4);

    #[inline(always)]
    pub(super) fn of<B: Bitboard>(position: &RawPosition<B>) -> Self {
        Self { own: Force::of(position.own, position.kings), enemy: Force::of(position.enemy, position.kings) }
    }

    pub(super) fn pieces(self) -> u8 {
        self.own.pieces() + self.enemy.pieces()
    }

    /// The same pieces with the other side to move.
    pub(super) fn swapped(self) -> Self {
        Self { own: self.enemy, enemy: self.own }
    }

    /// Itself, and the same with the other side to move if that differs.
    pub(super) fn with_either_turn(self) -> Vec<Self> {
        if self.own == self.enemy { vec![self] } else { vec![self, self.swapped()] }
    }

    pub(super) fn counts(self) -> [u8; 4] {
        [self.own.men, self.own.kings, self.enemy.men, self.enemy.kings]
    }

    /// A number of its own below [`Self::SLOTS`], if it is small enough for a table.
    #[inline(always)]
    pub(super) fn slot(self) -> usize {
        self.counts().into_iter().fold(0, |slot, count| slot * usize::from(Self::MOST_PIECES) + usize::from(count))
    }

    /// Every material of up to `most` pieces that play can lead to, this one included, and of each two that are
    /// swapped only one. A capture or a crowning always leads to one that is earlier in the list.
    pub(super) fn within_reach(self, rules: &Rules, most: u8) -> Vec<Self> {
        let mut found = Vec::new();
        for own in self.own.remnants(most) {
            for enemy in self.enemy.remnants(most - own.pieces()) {
                let is_over = rules.goal == Goal::FirstKing && own.kings + enemy.kings > 0;
                if !is_over {
                    found.push(Self { own: own.max(enemy), enemy: own.min(enemy) });
                }
            }
        }
        // Even fights come before lopsided ones, which a search can win unaided.
        found.sort_by_key(|it| {
            (it.pieces(), it.own.pieces().abs_diff(it.enemy.pieces()), it.own.men + it.enemy.men, *it)
        });
        found.dedup();
        found
    }
}
