//! Where the generator puts its moves. It finds most of them a whole set at a time.

use super::capture::Merit;
use super::square::Direction;
use super::{Bitboard, RawMove, Square};

/// A receiver of moves.
pub(crate) trait MoveList<B> {
    /// A man steps along `direction` to each of `targets`.
    fn man_steps(&mut self, targets: B, direction: Direction, crowning_row: B);
    fn king_steps(&mut self, from: Square, targets: B);
    /// A man jumps along `direction` over each of `victims`, and that is its whole move.
    fn jumps(&mut self, victims: B, direction: Direction, crowning_row: B);
    /// The captures that `search` appends.
    fn captures(&mut self, search: impl FnOnce(&mut Vec<RawMove<B>>) -> Merit) -> Merit;
}

impl<B: Bitboard> MoveList<B> for Vec<RawMove<B>> {
    #[inline(always)]
    fn man_steps(&mut self, targets: B, direction: Direction, crowning_row: B) {
        for to in targets.squares() {
            self.push(RawMove {
                from: to.moved(-direction),
                to,
                crowns: crowning_row.has(to),
                victims: B::EMPTY,
                huffed: None,
            });
        }
    }

    #[inline(always)]
    fn king_steps(&mut self, from: Square, targets: B) {
        for to in targets.squares() {
            self.push(RawMove { from, to, crowns: false, victims: B::EMPTY, huffed: None });
        }
    }

    #[inline(always)]
    fn jumps(&mut self, victims: B, direction: Direction, crowning_row: B) {
        for victim in victims.squares() {
            let from = victim.moved(-direction);
            let to = victim.moved(direction);
            self.push(RawMove { from, to, crowns: crowning_row.has(to), victims: B::bit(victim), huffed: None });
        }
    }

    #[inline(always)]
    fn captures(&mut self, search: impl FnOnce(&mut Self) -> Merit) -> Merit {
        search(self)
    }
}

/// A list of which only the length is wanted.
pub(super) struct MoveCounter<'a, B> {
    pub(super) count: u64,
    /// Searched captures go here for a moment, since their routes have to be merged.
    pub(super) scratch: &'a mut Vec<RawMove<B>>,
}

impl<B: Bitboard> MoveList<B> for MoveCounter<'_, B> {
    #[inline(always)]
    fn man_steps(&mut self, targets: B, _: Direction, _: B) {
        self.count += u64::from(targets.count());
    }

    #[inline(always)]
    fn king_steps(&mut self, _: Square, targets: B) {
        self.count += u64::from(targets.count());
    }

    #[inline(always)]
    fn jumps(&mut self, victims: B, _: Direction, _: B) {
        self.count += u64::from(victims.count());
    }

    #[inline(always)]
    fn captures(&mut self, search: impl FnOnce(&mut Vec<RawMove<B>>) -> Merit) -> Merit {
        let first = self.scratch.len();
        let merit = search(self.scratch);
        self.count += (self.scratch.len() - first) as u64;
        self.scratch.truncate(first);
        merit
    }
}
