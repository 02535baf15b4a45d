//! The second of confetti when a person has won.

use std::time::Instant;

use crate::app::board::Confetti;
use crate::app::document::{Document, Stamp};
use crate::app::shared::Shared;

pub(super) struct Celebration {
    /// The game that was last seen in progress. One that arrives finished is not celebrated again.
    watched: Option<Stamp>,
    pub(super) confetti: Confetti,
}

fn in_progress(document: &Document) -> Option<Stamp> {
    document.facts().is_in_progress.then(|| document.stamps().document)
}

impl Celebration {
    pub(super) fn new(document: &Document) -> Self {
        Self { watched: in_progress(document), confetti: Confetti::default() }
    }

    /// `at_rest` is when the board is.
    pub(super) fn follow(&mut self, at_rest: Instant, shared: &mut Shared) {
        let document = shared.document();
        let was_in_progress =
            std::mem::replace(&mut self.watched, in_progress(document)) == Some(document.stamps().document);
        let winner = document.facts().outcome.and_then(|outcome| outcome.winner());
        if winner.is_none_or(|side| document.game().player(side).computer.is_some()) {
            self.confetti = Confetti::default();
        } else if was_in_progress && self.watched.is_none() {
            self.confetti = Confetti::from(at_rest, shared.settings.animation);
            shared.workspace.secure();
        }
    }
}
