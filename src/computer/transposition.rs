//! The transposition table: what the search already knows about positions that it meets again.

use super::Score;
use crate::rules::{Bitboard, RawPosition};

/// Stands for the best move's index when no move is known to be best.
pub(super) const NO_MOVE: u8 = u8::MAX;

/// A hash of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    /// A few multiplications cost less than keeping a Zobrist key up to date through captures.
    #[inline(always)]
    pub(super) fn of<B: Bitboard>(position: &RawPosition<B>) -> Self {
        let own = hash_squares(position.own, 0x9e37_79b9_7f4a_7c15);
        let enemy = hash_squares(position.enemy, 0xd6e8_feb8_6659_fd93);
        let kings = hash_squares(position.kings, 0xa076_1d64_78bd_642f);
        let [white, black] = position.streaks.map(|streak| u64::from(streak.king.0) << 2 | u64::from(streak.moves));
        let rest = white << 12 | black << 1 | position.turn as u64;
        Self(scramble(own ^ enemy ^ kings ^ rest, 0xe703_7ed1_a0b4_28db))
    }
}

#[inline(always)]
fn hash_squares<B: Bitboard>(squares: B, multiplier: u64) -> u64 {
    let low = squares.widen() as u64;
    let high = (squares.widen() >> 64) as u64;
    scramble(low ^ high.wrapping_mul(multiplier), multiplier)
}

#[inline(always)]
fn scramble(bits: u64, multiplier: u64) -> u64 {
    let product = u128::from(bits ^ multiplier.rotate_left(29)) * u128::from(multiplier);
    product as u64 ^ (product >> 64) as u64
}

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What the search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) depth: i32,
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) best: u8,
}

/// A [`Record`] packed into eight bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The bits of the key that the entry's index does not give. Only an empty entry has 0.
    check: u32,
    score: i16,
    /// The depth, shifted over two bits for the bound.
    depth_and_bound: u8,
    /// The best move's index in the generator's list.
    pub(super) best: u8,
}

impl Entry {
    pub(super) fn depth(self) -> i32 {
        (self.depth_and_bound >> 2).into()
    }

    pub(super) fn bound(self) -> Bound {
        match self.depth_and_bound & 3 {
            0 => Bound::AtMost,
            1 => Bound::AtLeast,
            _ => Bound::Exact,
        }
    }

    /// Wins are stored as a distance from the position, and used as a distance from the root, `ply` plies above it.
    pub(super) fn score(self, ply: i32) -> i32 {
        let score = i32::from(self.score);
        if score.abs() > Score::CERTAIN { score - score.signum() * ply } else { score }
    }
}

pub(super) struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    pub(super) fn with_bits(bits: u32) -> Self {
        Self(vec![Entry::default(); 1 << bits])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    fn index(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }

    fn check(key: Key) -> u32 {
        (key.0 >> 32) as u32 | 1
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        Some(self.0[self.index(key)]).filter(|entry| entry.check == Self::check(key))
    }

    /// A record replaces anything but a deeper one of the same position, and an exact record replaces that too.
    #[inline(always)]
    pub(super) fn put(&mut self, key: Key, ply: i32, record: Record) {
        let Record { depth, score, bound, best } = record;
        let index = self.index(key);
        let old = self.0[index];
        let is_same_position = old.check == Self::check(key);
        if is_same_position && old.depth() > depth && bound != Bound::Exact {
            return;
        }
        self.0[index] = Entry {
            check: Self::check(key),
            score: (if score.abs() > Score::CERTAIN { score + score.signum() * ply } else { score }) as i16,
            depth_and_bound: (depth.min(63) as u8) << 2 | bound as u8,
            best: if best == NO_MOVE && is_same_position { old.best } else { best },
        };
    }
}
