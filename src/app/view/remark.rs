//! What a robot says, and the kind word at the end. Each is true of the game.

use crate::game::{Game, Level, NodeId};
use crate::rules::{Goal, Move, Side};
use crate::words::tr;

/// The moves of `side` up to the position on view, the latest first.
fn moves_of(game: &Game, side: Side) -> impl Iterator<Item = Move> {
    let tree = game.tree();
    let own = tree.ancestry(game.current()).filter(move |&node: &NodeId| tree[node].position.turn() != side);
    own.filter_map(|node| tree[node].played)
}

/// What the robot on `side` says about the last two moves, and whether it is pleased for the other player.
pub(super) fn during_play(game: &Game, side: Side, level: Level) -> Option<(String, bool)> {
    let wants_pieces = game.rules().goal == Goal::LeaveOpponentNoMove;
    let theirs = moves_of(game, !side).next();
    let own = moves_of(game, side).next().filter(|_| game.position().turn() != side);
    let can_be_jumped = own.is_some() && game.legal_moves().iter().any(Move::is_capture);
    Some(match (theirs, own) {
        (None, _) => (tr!("remark-hello"), true),
        _ if !wants_pieces => return None,
        _ if can_be_jumped && level == Level::FIRST_FRIEND => (tr!("remark-find-jump"), false),
        (_, Some(own)) if own.crowns() => (tr!("remark-my-king"), false),
        (Some(theirs), _) if theirs.crowns() => (tr!("remark-your-king"), true),
        (_, Some(own)) if !own.taken().is_empty() => (tr!("remark-i-took", count = own.taken().len()), false),
        (Some(theirs), _) if !theirs.taken().is_empty() => (tr!("remark-you-took", count = theirs.taken().len()), true),
        _ => return None,
    })
}

/// The best that can be said of how `side` played; empty if nothing stands out.
pub(super) fn praise(game: &Game, side: Side) -> String {
    let taken = || moves_of(game, side).map(|played| played.victims().len());
    match taken().max().unwrap_or(0) {
        _ if game.rules().goal == Goal::HaveNoMove => String::new(),
        most @ 2.. => tr!("praise-jump", count = most),
        _ if moves_of(game, side).any(Move::crowns) => tr!("praise-king"),
        1 => tr!("praise-pieces", count = taken().sum::<usize>()),
        0 => String::new(),
    }
}
