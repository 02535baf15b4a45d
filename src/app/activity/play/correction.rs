//! Changing the main line of a game, and saying what became of the rest.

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
    shared.edit(Edit::Replace(wrong, right, route));
    shared.notices.forget(Subject::Correction);
    let game = shared.game();
    let tree = game.tree();
    let old_line: Vec<_> = tree.line_from(wrong).skip(1).collect();
    let ends = |node: NodeId| tree[node].played.map(|played| [played.from(), played.to()]);
    let mut kept = game.current();
    let mut is_kept =
        |old: NodeId| tree.children(kept).find(|&new| ends(new) == ends(old)).inspect(|&new| kept = new).is_some();
    match old_line.iter().find(|&&old| !is_kept(old)) {
        Some(&broken) => {
            shared.notices.add(Subject::Correction, tr!("replace-broken", broken = numbered(game, broken)))
        }
        None => shared.notices.confirm(sentence!("replace-done", count = old_line.len())),
    }
}

/// Makes the variation on view the main line.
pub(super) fn promote(shared: &mut Shared) {
    let result = shared.game().result();
    shared.edit(Edit::Promote);
    if result.is_some() && shared.game().result() != result {
        shared.notices.confirm(sentence!("result-withdrawn"));
    }
}

fn numbered(game: &Game, node: NodeId) -> String {
    words::typeset(&game.tree().numbered_text(node, true))
}
