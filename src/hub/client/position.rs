//! A position of a game as an outside engine is told it.

use crate::game::{NodeId, Tree};
use crate::hub::message::Message;
use crate::hub::notation::{MoveNumbering, write_move, write_position};
use crate::rules::{Board, Move, Position, Rules};

/// A position, and the moves before it that still matter. It holds nothing else of the game.
#[derive(Clone, Debug)]
pub(crate) struct HubPosition {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    start: Position,
    moves: Vec<Move>,
}

impl HubPosition {
    pub(crate) fn at(tree: &Tree, node: NodeId) -> Self {
        let rules = *tree.rules();
        // Only from the moves can an engine tell what would be a repetition, and which Frisian king has to rest.
        let counted_king_plies = 2 * usize::from(rules.king_move_limit.unwrap_or(0));
        let plies = usize::from(tree[node].counts.quiet_plies)
            .max(counted_king_plies)
            .min(usize::from(Tree::LONGEST_REPETITION));
        let mut line: Vec<_> = tree.ancestry(node).take(plies + 1).collect();
        let start = tree[line.pop().unwrap_or(node)].position;
        let moves = line.into_iter().rev().filter_map(|node| tree[node].played).collect();
        Self { rules, position: tree[node].position, start, moves }
    }

    /// The `pos` command, with the squares numbered as on `board`.
    pub(super) fn command(&self, board: &Board) -> Message {
        let command = Message::new("pos").with("pos", write_position(board, &self.start));
        let moves: Vec<_> = self.moves.iter().map(|&it| write_move(board, MoveNumbering::Standard, it)).collect();
        if moves.is_empty() { command } else { command.with("moves", moves.join(" ")) }
    }
}
