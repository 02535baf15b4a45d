//! Reading a game's variations and comments from outside the crate.

use super::{NodeId, Outcome, Tree};
use crate::rules::{Move, Position};

/// One position of a game, with the move that led to it and what people wrote about that.
///
/// ```
/// use draughts::formats::GameFile;
///
/// let pdn = "[GameType \"21\"] 1. 11-15 {Popular.} 22-18 (1... 23-19!) *";
/// let game = GameFile::read(pdn.into())?.games().next().ok_or("no game")?.into_game();
/// let first = game.root().next().ok_or("no move")?;
/// assert_eq!(first.comment(), "Popular.");
/// let other = first.variations().next().ok_or("no variation")?;
/// assert_eq!((other.move_text(), other.nags().collect()), ("23-19".to_owned(), vec![1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Cursor<'a> {
    pub(super) fn root_of(tree: &'a Tree) -> Self {
        Self { tree, id: NodeId::ROOT }
    }

    /// The position after the move.
    pub fn position(self) -> &'a Position {
        &self.tree[self.id].position
    }

    /// `None` at the root.
    pub fn played(self) -> Option<Move> {
        self.tree[self.id].played
    }

    /// The move as players write it; empty at the root.
    pub fn move_text(self) -> String {
        self.tree.text(self.id)
    }

    /// The comment after the move. That of the root is about the whole game.
    pub fn comment(self) -> &'a str {
        &self.tree[self.id].notes().comment
    }

    /// The comment before the first move of a variation.
    pub fn comment_before(self) -> &'a str {
        &self.tree[self.id].notes().intro
    }

    /// PDN's numeric annotation glyphs. 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub fn nags(self) -> impl Iterator<Item = u8> + 'a {
        self.tree[self.id].notes().marks.iter().map(|mark| mark.0)
    }

    /// How the game stands here; `None` while play goes on.
    pub fn outcome(self) -> Option<Outcome> {
        self.tree.outcome(self.id)
    }

    /// The move that continues this line.
    pub fn next(self) -> Option<Self> {
        self.tree.next(self.id).map(|id| Self { id, ..self })
    }

    /// The moves that are given instead of [`next`](Self::next), or as analysis after the end of the game.
    pub fn variations(self) -> impl Iterator<Item = Self> + 'a {
        self.tree.variations(self.id).map(move |id| Self { id, ..self })
    }
}
