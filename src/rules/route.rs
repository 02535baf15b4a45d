//! Routes: the squares on which a move lands, for input, drawing and notation.

use super::{Board, Square, SquareSet};

/// One step or one jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hop {
    pub(crate) to: Square,
    pub(crate) victim: Option<Square>,
}

/// A move, or the beginning of one, as a start and its hops.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    /// The piece that is lifted first.
    pub(crate) huffed: Option<Square>,
    pub(crate) from: Square,
    pub(crate) hops: Vec<Hop>,
}

impl Route {
    pub(crate) fn starting(from: Square) -> Self {
        Self { huffed: None, from, hops: Vec::new() }
    }

    pub(crate) fn then(&self, hop: Hop) -> Self {
        Self { hops: self.hops.iter().copied().chain([hop]).collect(), ..*self }
    }

    pub(crate) fn end(&self) -> Square {
        self.hops.last().map_or(self.from, |hop| hop.to)
    }

    /// The start, then every landing.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        std::iter::once(self.from).chain(self.hops.iter().map(|hop| hop.to))
    }

    /// The squares as they are written and clicked, with any that is huffed first.
    pub(crate) fn named_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.huffed.into_iter().chain(self.squares())
    }

    /// Every square that the piece stands on or passes over.
    pub(crate) fn path(&self, board: &Board) -> impl Iterator<Item = Square> {
        let passed = self.squares().zip(&self.hops).flat_map(|(left, hop)| board.between(left, hop.to)).flatten();
        self.squares().chain(passed)
    }

    pub(crate) fn landings(&self) -> SquareSet {
        self.hops.iter().map(|hop| hop.to).collect()
    }

    pub(crate) fn victims(&self) -> SquareSet {
        self.hops.iter().filter_map(|hop| hop.victim).collect()
    }
}
