//! The verdicts on all positions of one material, in a byte each.

use super::Verdict;
use super::layout::Layout;
use crate::rules::{Bitboard, Goal, RawPosition, Rules};

/// The entry of a drawn position. Any other is the plies to the end, plus one.
pub(super) const DRAW: u8 = 0;

/// Reads entries. The side that cannot move always loses, or always wins, so the plies also tell who wins.
#[derive(Clone, Copy)]
pub(super) struct Coding {
    stuck_side_wins: bool,
}

impl Coding {
    pub(super) fn of(rules: &Rules) -> Self {
        Self { stuck_side_wins: rules.goal == Goal::HaveNoMove }
    }

    /// `None` if that many plies do not fit.
    #[inline(always)]
    pub(super) fn entry(plies: u16) -> Option<u8> {
        u8::try_from(plies + 1).ok()
    }

    #[inline(always)]
    pub(super) fn is_win(self, entry: u8) -> bool {
        entry != DRAW && entry.is_multiple_of(2) != self.stuck_side_wins
    }

    #[inline(always)]
    pub(super) fn verdict(self, entry: u8) -> Verdict {
        match u16::from(entry).checked_sub(1) {
            None => Verdict::Draw,
            Some(plies) if self.is_win(entry) => Verdict::Win(plies),
            Some(plies) => Verdict::Loss(plies),
        }
    }
}

pub(super) struct Table {
    pub(super) layout: Layout,
    pub(super) entries: Vec<u8>,
    /// The most plies that any of its positions takes to win or lose.
    pub(super) longest: u16,
    /// The same for all that captures and crownings can make of this material.
    pub(super) longest_after_change: u16,
}

impl Table {
    pub(super) fn new(layout: Layout, entries: Vec<u8>, longest_after_change: u16) -> Self {
        let longest = entries.iter().copied().fold(DRAW, u8::max).saturating_sub(1).into();
        Self { layout, entries, longest, longest_after_change }
    }

    #[inline(always)]
    pub(super) fn entry<B: Bitboard>(&self, position: &RawPosition<B>) -> Option<u8> {
        self.entries.get(self.layout.index(position)).copied()
    }
}
