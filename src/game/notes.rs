//! Comments and marks.

/// A numeric annotation glyph, as in PDN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u8);

impl Mark {
    pub(crate) const MISTAKE: Self = Self(2);
    pub(crate) const BLUNDER: Self = Self(4);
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
    /// Replaces the move's `!` or `?`, and keeps its other marks.
    pub(crate) fn judge(&mut self, judgement: Option<Mark>) {
        self.marks.retain(|mark| mark.symbol().is_none());
        self.marks.splice(..0, judgement);
    }

    pub(crate) fn judgement(&self) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.symbol().is_some())
    }
}
