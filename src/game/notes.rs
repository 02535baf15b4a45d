//! Comments and marks.

use super::drawing::{self, Drawing};
use crate::rules::Board;

/// A numeric annotation glyph, as in PDN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u8);

impl Mark {
    pub(crate) const MISTAKE: Self = Self(2);
    pub(crate) const BLUNDER: Self = Self(4);
    /// A diagram is printed here. Scid uses the same number.
    pub(crate) const DIAGRAM: Self = Self(201);
    /// The marks that judge a move, and how they are written.
    pub(crate) const JUDGEMENTS: [(Self, &str); 6] =
        [(Self(1), "!"), (Self(2), "?"), (Self(3), "!!"), (Self(4), "??"), (Self(5), "!?"), (Self(6), "?!")];

    pub(crate) fn symbol(self) -> Option<&'static str> {
        Self::JUDGEMENTS.iter().find(|(mark, _)| *mark == self).map(|&(_, symbol)| symbol)
    }
}

/// What people wrote about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// A comment that stands before the move, at the head of a variation.
    pub(crate) intro: String,
    pub(crate) comment: String,
    pub(crate) marks: Vec<Mark>,
}

impl Notes {
    /// The comment without its drawings.
    pub(crate) fn words(&self) -> String {
        drawing::parted(&self.comment).0
    }

    pub(crate) fn set_words(&mut self, words: &str) {
        self.comment = drawing::joined(words, &drawing::parted(&self.comment).1);
    }

    pub(crate) fn drawings(&self, board: &Board) -> Vec<Drawing> {
        drawing::read(&self.comment, board)
    }

    /// The same drawing again rubs it out, and one in another colour takes its place.
    pub(crate) fn draw(&mut self, new: Drawing, board: &Board) {
        let mut drawings = self.drawings(board);
        let is_there = drawings.contains(&new);
        drawings.retain(|old| (old.from, old.to) != (new.from, new.to));
        drawings.extend((!is_there).then_some(new));
        self.comment = drawing::joined(&self.words(), &drawing::write(&drawings, board));
    }

    pub(crate) fn switch(&mut self, mark: Mark) {
        if self.marks.extract_if(.., |it| *it == mark).count() == 0 {
            self.marks.push(mark);
        }
    }

    /// Replaces the move's `!` or `?`, and keeps its other marks.
    pub(crate) fn judge(&mut self, judgement: Option<Mark>) {
        self.marks.retain(|mark| mark.symbol().is_none());
        self.marks.splice(..0, judgement);
    }

    pub(crate) fn judgement(&self) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.symbol().is_some())
    }
}
