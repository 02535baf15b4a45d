//! The transposition table: what the search already knows about positions that it meets again.

use super::Score;
use crate::rules::{Bitboards, Word};

/// A hash of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Key {
    #[inline(always)]
    pub(super) fn of<W: Word>(position: &Bitboards<W>) -> Self {
        let fold = |word: u64, odd: u64| {
            let product = u128::from(word ^ odd.rotate_left(29)) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        let hash = |bits: W, odd: u64| fold(bits.widen() as u64 ^ ((bits.widen() >> 64) as u64).wrapping_mul(odd), odd);
        let [white, black] = position.streaks.map(|streak| u64::from(streak.king.0) << 2 | u64::from(streak.moves));
        let pieces = hash(position.own, 0x9e37_79b9_7f4a_7c15) ^ hash(position.enemy, 0xd6e8_feb8_6659_fd93);
        let rest = hash(position.kings, 0xa076_1d64_78bd_642f) ^ (white << 12 | black << 1 | position.turn as u64);
        Self(fold(pieces ^ rest, 0xe703_7ed1_a0b4_28db))
    }
}

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    check: u32,
    score: i16,
    /// The depth, shifted over two bits for the bound.
    depth_and_bound: u8,
    /// The best move's place in the generator's list.
    pub(super) best: u8,
}

impl Entry {
    pub(super) const NO_MOVE: u8 = u8::MAX;

    pub(super) fn depth(self) -> i32 {
        (self.depth_and_bound >> 2).into()
    }

    pub(super) fn bound(self) -> Bound {
        [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from(self.depth_and_bound & 3).min(2)]
    }

    /// Wins are stored as a distance from the position, and used as a distance from the root.
    pub(super) fn score(self, ply: i32) -> i32 {
        let score = i32::from(self.score);
        if score.abs() > Score::CERTAIN { score - score.signum() * ply } else { score }
    }
}

pub(super) struct Table(Vec<Entry>);

impl Table {
    pub(super) fn with_bits(bits: u32) -> Self {
        Self(vec![Entry::default(); 1 << bits])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    fn slot(&self, key: Key) -> (usize, u32) {
        (key.0 as usize & (self.0.len() - 1), (key.0 >> 32) as u32 | 1)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        let (index, check) = self.slot(key);
        Some(self.0[index]).filter(|entry| entry.check == check)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: Key, (depth, ply): (i32, i32), score: i32, bound: Bound, best: u8) {
        let (index, check) = self.slot(key);
        let old = self.0[index];
        if old.check == check && old.depth() > depth && bound != Bound::Exact {
            return;
        }
        let score = if score.abs() > Score::CERTAIN { score + score.signum() * ply } else { score };
        let best = if best == Entry::NO_MOVE && old.check == check { old.best } else { best };
        self.0[index] =
            Entry { check, score: score as i16, depth_and_bound: (depth.min(63) as u8) << 2 | bound as u8, best };
    }
}
