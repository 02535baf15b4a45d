//! What a search found.

use super::Score;
use crate::rules::Move;

#[derive(Clone, Debug)]
pub(crate) struct SearchResult {
    pub(crate) best: Move,
    /// The moves expected after it.
    pub(crate) sequel: Vec<Move>,
    /// For the side to move.
    pub(crate) score: Score,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

impl SearchResult {
    /// The end of the game lies well within the depth, so a deeper search would find the same.
    pub(super) fn is_decided(&self) -> bool {
        is_decided(self.score, self.depth)
    }
}

pub(super) fn is_decided(score: Score, depth: u8) -> bool {
    score.plies_to_end().is_some_and(|plies| plies + 4 <= depth.into())
}
