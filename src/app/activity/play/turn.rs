//! Whose turn it is, and how far Undo and Redo go.

use std::time::Instant;

use crate::app::document::Document;
use crate::game::{Game, Level, NodeId};

/// The level of the computer, if it is to move in a game that is not over.
pub(super) fn computer_to_move(document: &Document) -> Option<Level> {
    let game = document.game();
    game.player(game.position().turn()).computer.filter(|_| document.facts().outcome.is_none())
}

pub(super) fn has_person(game: &Game) -> bool {
    game.players.iter().any(|player| player.computer.is_none())
}

/// With the computer playing a person, Undo and Redo stop only on the person's turn.
fn is_resting_place(game: &Game, node: NodeId) -> bool {
    !has_person(game) || game.player(game.tree()[node].position.turn()).computer.is_none()
}

/// How many edits one Undo reverses; `None` if it cannot get to a resting place.
pub(super) fn undo_length(document: &Document) -> Option<usize> {
    let stops = |target: Option<NodeId>| target.is_none_or(|node| is_resting_place(document.game(), node));
    document.undo_targets().position(stops).map(|place| place + 1)
}

pub(super) fn undo(document: &mut Document, now: Instant) {
    for _ in 0..undo_length(document).unwrap_or(0) {
        document.undo(now);
    }
}

pub(super) fn redo(document: &mut Document, now: Instant) {
    let is_move = document.redoes_a_move();
    document.redo(now);
    while is_move && document.redoes_a_move() && !is_resting_place(document.game(), document.game().current()) {
        document.redo(now);
    }
}

pub(super) fn is_paused(document: &Document) -> bool {
    document.is_playing() && document.game().can_run_clock() && !document.game().is_clock_running()
}

/// Whether a game in progress is waiting at a later position than the one on view.
pub(super) fn is_looking_back(document: &Document) -> bool {
    !document.is_playing() && document.facts().is_in_progress && document.game().next_on_line().is_some()
}

pub(super) fn is_off_main_line(document: &Document) -> bool {
    document.game().node().ply as usize >= document.facts().nodes_on_main_line
}

/// The next of the moves that could stand in place of the one on view, round and round.
pub(super) fn next_variation(game: &Game) -> Option<NodeId> {
    let tree = game.tree();
    let current = game.current();
    let parent = tree[current].parent?;
    let later = tree.children(parent).skip_while(|&sibling| sibling != current);
    later.chain(tree.children(parent)).find(|&sibling| sibling != current)
}
