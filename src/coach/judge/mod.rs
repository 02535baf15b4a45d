//! Ruling on a move that is not the expected one.

mod by_engine;
mod by_proof;
mod by_record;

use std::sync::Arc;

use super::prover::Aim;
use super::{Attempt, WrongTry};
use crate::computer::Stop;
use crate::game::Tree;
use crate::rules::Move;

/// How an exercise tells a right move from a wrong one.
#[derive(Clone, Debug)]
pub(super) enum Judge {
    /// A move is right if it still forces `aim` within `moves` moves of the start.
    Proof { aim: Aim, moves: u8 },
    /// A move is right if the computer finds it as good as the expected one.
    Engine,
    /// The author's lines and marks come first, and the computer rules on the rest.
    Record(Arc<Tree>),
}

pub(super) enum Ruling {
    /// The move, and the rest of a solution after it.
    Right(Vec<Move>),
    Wrong(WrongTry),
}

/// Rules on `played`, a legal move in the position of `attempt`.
pub(super) fn rule_on(attempt: &Attempt, played: Move, stop: Stop) -> Ruling {
    match &attempt.exercise().judge {
        &Judge::Proof { aim, moves } => by_proof::rule_on(attempt, played, aim, moves),
        Judge::Engine => by_engine::rule_on(attempt, played, stop),
        Judge::Record(tree) => by_record::rule_on(attempt, played, tree, stop),
    }
}
