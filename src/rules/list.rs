//! Where the generator puts its moves. It finds most of them a whole set at a time.

use super::capture::Merit;
use super::word::Heading;
use super::{RawMove, Square, Word};

/// A receiver of moves.
pub(crate) trait MoveList<W> {
    /// A man steps along `heading` to each of `targets`.
    fn man_steps(&mut self, targets: W, heading: Heading, crowning_row: W);
    fn king_steps(&mut self, from: Square, targets: W);
    /// A man jumps along `heading` over each of `victims`, and that is its whole move.
    fn jumps(&mut self, victims: W, heading: Heading, crowning_row: W);
    /// The captures that `search` appends.
    fn captures(&mut self, search: impl FnOnce(&mut Vec<RawMove<W>>) -> Merit) -> Merit;
}

impl<W: Word> MoveList<W> for Vec<RawMove<W>> {
    #[inline(always)]
    fn man_steps(&mut self, targets: W, heading: Heading, crowning_row: W) {
        for to in targets.squares() {
            self.push(RawMove { from: to.moved(-heading), to, crowns: crowning_row.has(to), victims: W::EMPTY });
        }
    }

    #[inline(always)]
    fn king_steps(&mut self, from: Square, targets: W) {
        for to in targets.squares() {
            self.push(RawMove { from, to, crowns: false, victims: W::EMPTY });
        }
    }

    #[inline(always)]
    fn jumps(&mut self, victims: W, heading: Heading, crowning_row: W) {
        for victim in victims.squares() {
            let (from, to) = (victim.moved(-heading), victim.moved(heading));
            self.push(RawMove { from, to, crowns: crowning_row.has(to), victims: W::bit(victim) });
        }
    }

    #[inline(always)]
    fn captures(&mut self, search: impl FnOnce(&mut Self) -> Merit) -> Merit {
        search(self)
    }
}

/// A list of which only the length is wanted.
pub(super) struct Tally<'a, W> {
    pub(super) count: u64,
    /// Searched captures go here for a moment, since their routes have to be merged.
    pub(super) scratch: &'a mut Vec<RawMove<W>>,
}

impl<W: Word> MoveList<W> for Tally<'_, W> {
    #[inline(always)]
    fn man_steps(&mut self, targets: W, _: Heading, _: W) {
        self.count += u64::from(targets.count());
    }

    #[inline(always)]
    fn king_steps(&mut self, _: Square, targets: W) {
        self.count += u64::from(targets.count());
    }

    #[inline(always)]
    fn jumps(&mut self, victims: W, _: Heading, _: W) {
        self.count += u64::from(victims.count());
    }

    #[inline(always)]
    fn captures(&mut self, search: impl FnOnce(&mut Vec<RawMove<W>>) -> Merit) -> Merit {
        let first = self.scratch.len();
        let merit = search(self.scratch);
        self.count += (self.scratch.len() - first) as u64;
        self.scratch.truncate(first);
        merit
    }
}
