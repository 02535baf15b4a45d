//! Replacing one move of a game, and saying what became of the later ones.

use crate::app::board::{Prompt, Tone};
use crate::app::document::Edit;
use crate::app::notices::Subject;
use crate::app::shared::Shared;
use crate::game::{Game, NodeId};
use crate::rules::{Move, Route};
use crate::words::{self, sentence, tr};

pub(super) fn prompt(game: &Game, wrong: NodeId) -> Prompt {
    Prompt::new(Tone::Duty, sentence!("replace-prompt", wrong = numbered(game, wrong)))
}

pub(super) fn replace(wrong: NodeId, right: Move, route: Route, shared: &mut Shared) {
    let old_line: Vec<_> = shared.game().tree().line_from(wrong).collect();
    shared.document.apply(Edit::Replace(wrong, right, route), shared.now);
    let game = shared.game();
    let new_length = game.tree().line_from(game.current()).count();
    match old_line.get(new_length) {
        Some(&broken) => shared.notices.add(Subject::Game, tr!("replace-broken", broken = numbered(game, broken))),
        None => shared.notices.flash = Some(sentence!("replace-done", count = old_line.len() - 1)),
    }
}

fn numbered(game: &Game, node: NodeId) -> String {
    words::typeset(&game.tree().numbered_text(node, true))
}
