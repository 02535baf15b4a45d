//! How often the weakest level wins the endings of kings that theory calls won.

use std::io;

use fastrand::Rng;

use super::duel::advance;
use crate::computer::{Engine, Limits, SearchPosition};
use crate::game::{Level, NodeId, Tree};
use crate::rules::{Piece, Position, Rules, Side, Variant};

/// Each variant, with White's and Black's kings.
const ENDINGS: [(Variant, usize, usize); 3] =
    [(Variant::English, 2, 1), (Variant::English, 3, 2), (Variant::International, 4, 1)];
const DEFENCE: Limits = Limits::nodes(200_000);

/// A game from kings on random squares, in which White is to move, nothing hangs and no trick loses White a king.
fn quiet_start(rules: &Rules, white: usize, black: usize, random: &mut Rng) -> Tree {
    loop {
        let mut squares: Vec<_> = rules.board().squares().iter().collect();
        random.shuffle(&mut squares);
        let sides = [vec![Side::White; white], vec![Side::Black; black]].concat();
        let place = |position: Position, (square, side)| position.with_piece(square, Some(Piece::king(side)));
        let position = squares.into_iter().zip(sides).fold(Position::empty(Side::White), place);
        if Side::BOTH.into_iter().any(|side| rules.can_capture(&position.with_turn(side))) {
            continue;
        }
        let tree = Tree::new(*rules, position);
        let finding = Engine::new(rules).search(&SearchPosition::at(&tree, NodeId::ROOT), DEFENCE, &|| false, None);
        if finding.is_some_and(|finding| finding.score.men() > 0.7) {
            return tree;
        }
    }
}

pub(super) fn report(count: usize, seed: u64) -> io::Result<()> {
    let mut random = Rng::with_seed(seed);
    for (variant, white, black) in ENDINGS {
        let (rules, mut won, mut longest) = (variant.rules(), 0, 0);
        for _ in 0..count {
            let (mut tree, mut node) = (quiet_start(rules, white, black, &mut random), NodeId::ROOT);
            let (mut attacker, mut defender) = (Engine::new(rules), Engine::new(rules));
            while tree.outcome(node).is_none() {
                let situation = SearchPosition::at(&tree, node);
                let finding = match situation.position.turn() {
                    Side::White => attacker.choose(&situation, Level::WEAKEST, Limits::NONE, &mut random, &|| false),
                    Side::Black => defender.search(&situation, DEFENCE, &|| false, None),
                };
                node = advance(&mut tree, node, finding.ok_or(io::ErrorKind::InvalidData)?.best);
            }
            if tree.outcome(node).and_then(|outcome| outcome.winner()) == Some(Side::White) {
                (won, longest) = (won + 1, longest.max(tree[node].ply.div_ceil(2)));
            } else {
                println!(
                    "not won: {} ended as {}",
                    rules.fen(&tree[NodeId::ROOT].position),
                    rules.fen(&tree[node].position)
                );
            }
        }
        println!("{variant}, {white} kings against {black}: won {won} of {count}, in at most {longest} moves");
    }
    Ok(())
}
