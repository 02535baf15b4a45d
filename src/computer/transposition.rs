//! The transposition table: what the search already knows about positions that it meets again.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Score;
use crate::rules::{Bitboard, RawPosition};

/// Stands for the best move's index when no move is known to be best.
pub(super) const NO_MOVE: u8 = u8::MAX;

/// A hash of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(pub(super) u64);

impl Key {
    /// A few multiplications cost less than keeping a Zobrist key up to date through captures.
    #[inline(always)]
    pub(super) fn of<B: Bitboard>(position: &RawPosition<B>) -> Self {
        let own = hash_squares(position.own, 0x9e37_79b9_7f4a_7c15);
        let enemy = hash_squares(position.enemy, 0xd6e8_feb8_6659_fd93);
        let kings = hash_squares(position.kings, 0xa076_1d64_78bd_642f);
        let [white, black] = position.streaks.map(|streak| u64::from(streak.king.0) << 2 | u64::from(streak.moves));
        let lapse = position.lapse.map_or(0, |lapse| 1 << 16 | u64::from(lapse.from.0) << 8 | u64::from(lapse.to.0));
        let rest = lapse << 24 | white << 12 | black << 1 | position.turn as u64;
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
#[derive(Clone, Copy)]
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
    #[inline(always)]
    fn packed(self) -> u64 {
        let small = u32::from(self.score as u16) << 16 | u32::from(self.depth_and_bound) << 8 | u32::from(self.best);
        u64::from(self.check) << 32 | u64::from(small)
    }

    #[inline(always)]
    fn in_slot(slot: &AtomicU64) -> Self {
        let bits = slot.load(Relaxed);
        Self {
            check: (bits >> 32) as u32,
            score: (bits >> 16) as i16,
            depth_and_bound: (bits >> 8) as u8,
            best: bits as u8,
        }
    }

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

/// Clones share their entries. Each is read and written whole, so threads need no lock.
#[derive(Clone)]
pub(super) struct TranspositionTable(Arc<[AtomicU64]>);

impl TranspositionTable {
    pub(super) fn with_bits(bits: u32) -> Self {
        Self((0..1usize << bits).map(|_| AtomicU64::new(0)).collect())
    }

    pub(super) fn clear(&self) {
        self.0.iter().for_each(|entry| entry.store(0, Relaxed));
    }

    /// The two places that `key` may have, side by side in one cache line.
    #[inline(always)]
    fn slots(&self, key: Key) -> [&AtomicU64; 2] {
        let index = key.0 as usize & (self.0.len() - 1);
        [&self.0[index], &self.0[index ^ 1]]
    }

    fn check(key: Key) -> u32 {
        (key.0 >> 32) as u32 | 1
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        self.slots(key).into_iter().map(Entry::in_slot).find(|entry| entry.check == Self::check(key))
    }

    /// A new position replaces the shallower of two others, so that a long search keeps what has cost it most.
    /// A deeper record of the same position gives way only to an exact one.
    #[inline(always)]
    pub(super) fn put(&self, key: Key, ply: i32, record: Record) {
        let Record { depth, score, bound, best } = record;
        let [first, second] = self.slots(key).map(|slot| (slot, Entry::in_slot(slot)));
        let worth = |entry: Entry| if entry.check == Self::check(key) { -1 } else { entry.depth() };
        let (slot, old) = if worth(first.1) <= worth(second.1) { first } else { second };
        let is_same_position = old.check == Self::check(key);
        if is_same_position && old.depth() > depth && bound != Bound::Exact {
            return;
        }
        let entry = Entry {
            check: Self::check(key),
            score: (if score.abs() > Score::CERTAIN { score + score.signum() * ply } else { score }) as i16,
            depth_and_bound: (depth.min(63) as u8) << 2 | bound as u8,
            best: if best == NO_MOVE && is_same_position { old.best } else { best },
        };
        slot.store(entry.packed(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_record_outlives_any_number_of_shallow_ones_and_the_latest_is_kept_too() {
        let table = TranspositionTable::with_bits(1);
        let key = |number: u64| Key(number << 33 | number);
        let record = |depth| Record { depth, score: 7, bound: Bound::AtLeast, best: 0 };
        table.put(key(1), 0, record(12));
        (2..100).for_each(|number| table.put(key(number), 0, record(2)));
        assert_eq!([1, 98, 99].map(|number| table.get(key(number)).map(Entry::depth)), [Some(12), None, Some(2)]);
    }
}
