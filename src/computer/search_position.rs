//! A position with as much of its past as the draw rules need.

use std::collections::VecDeque;

use crate::game::{DrawCounts, NodeId, Tree};
use crate::rules::{Move, Position, Rules};

/// What the computer is asked about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SearchPosition {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    pub(super) counts: DrawCounts,
    /// The positions that could come back, the oldest first.
    pub(super) past: VecDeque<Position>,
    pub(super) ply: u32,
}

impl SearchPosition {
    /// A position with no past.
    pub(crate) fn starting(rules: &Rules, position: Position) -> Self {
        let counts = DrawCounts::starting(rules, &position);
        Self { rules: *rules, position, counts, past: VecDeque::new(), ply: 0 }
    }

    /// A position of a game.
    pub(crate) fn at(tree: &Tree, id: NodeId) -> Self {
        let node = &tree[id];
        let mut past = VecDeque::new();
        for earlier in tree.ancestry(id).skip(1).take(repeatable_plies(node.counts)) {
            past.push_front(tree[earlier].position);
        }
        Self { rules: *tree.rules(), position: node.position, counts: node.counts, past, ply: node.ply }
    }

    /// Goes on to the position after `legal_move`.
    pub(crate) fn play(&mut self, legal_move: Move) {
        let next = self.rules.play(&self.position, legal_move);
        self.counts = self.counts.after(&self.rules, &self.position, legal_move, &next);
        self.past.push_back(self.position);
        while self.past.len() > repeatable_plies(self.counts) {
            self.past.pop_front();
        }
        self.position = next;
        self.ply = self.ply.saturating_add(1);
    }
}

/// No position from before a capture or a man's move forward can come back.
fn repeatable_plies(counts: DrawCounts) -> usize {
    usize::from(Tree::LONGEST_REPETITION).min(counts.quiet_plies.into())
}
