//! When a search has to end.

use std::time::{Duration, Instant};

/// Asked now and then during a search, which ends once it says so.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;

/// How far a search may go. It ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
}

impl Limits {
    pub(crate) const NONE: Self = Self { depth: 60, nodes: u64::MAX, time: None };

    pub(crate) const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    /// The tighter of each pair of limits.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            depth: self.depth.min(other.depth),
            nodes: self.nodes.min(other.nodes),
            time: self.time.into_iter().chain(other.time).min(),
        }
    }

    /// Another depth would hardly be finished in the last third of the time.
    pub(super) fn is_late(self, began: Instant) -> bool {
        self.time.is_some_and(|time| began.elapsed() > time / 3 * 2)
    }

    /// A fair share of a clock, over `moves_to_go` moves or else the rest of the game.
    pub(crate) fn share_of_clock(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Duration {
        let even_share = left / moves_to_go.unwrap_or(30).clamp(1, 60);
        even_share.saturating_add(increment / 4 * 3).min(left / 2)
    }
}
