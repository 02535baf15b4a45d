//! A position with as much of its past as the draw rules need.

use crate::game::{DrawCounts, NodeId, Tree};
use crate::rules::{Position, Rules};

/// What the computer is asked about.
#[derive(Clone, Debug)]
pub(crate) struct SearchPosition {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    pub(super) counts: DrawCounts,
    /// The positions that could come back, the oldest first.
    pub(super) past: Vec<Position>,
    pub(super) ply: u32,
}

impl SearchPosition {
    pub(crate) fn at(tree: &Tree, id: NodeId) -> Self {
        const LONGEST_PAST: usize = 200;
        let node = &tree[id];
        let earlier = tree.ancestry(id).skip(1).take(LONGEST_PAST.min(node.counts.quiet_plies.into()));
        let mut past: Vec<_> = earlier.map(|earlier| tree[earlier].position).collect();
        past.reverse();
        Self { rules: *tree.rules(), position: node.position, counts: node.counts, past, ply: node.ply }
    }
}
