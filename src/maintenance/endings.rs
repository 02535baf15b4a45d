//! How often the weakest level wins the endings of kings that theory calls won.

use std::io;

use fastrand::Rng;

use crate::computer::{Engine, Limits, SearchPosition, TableSize, Tables};
use crate::game::{Level, NodeId, Tree};
use crate::rules::{Piece, Position, Rules, Side, Variant};

/// White's kings against Black's.
struct Ending {
    variant: Variant,
    white: usize,
    black: usize,
}

const ENDINGS: [Ending; 3] = [
    Ending { variant: Variant::English, white: 2, black: 1 },
    Ending { variant: Variant::English, white: 3, black: 2 },
    Ending { variant: Variant::International, white: 4, black: 1 },
];
const DEFENCE: Limits = Limits::nodes(200_000);

/// A game from kings on random squares, in which White is to move, nothing hangs and no trick loses White a king.
fn quiet_start(rules: &Rules, white: usize, black: usize, random: &mut Rng) -> Tree {
    loop {
        let mut squares: Vec<_> = rules.board().squares().iter().collect();
        random.shuffle(&mut squares);
        let sides = [vec![Side::White; white], vec![Side::Black; black]].concat();
        let mut position = Position::empty(Side::White);
        for (square, side) in squares.into_iter().zip(sides) {
            position = position.with_piece(square, Some(Piece::king(side)));
        }
        if Side::BOTH.into_iter().any(|side| rules.can_capture(&position.with_turn(side))) {
            continue;
        }
        let tree = Tree::new(*rules, position);
        let result = Engine::new(rules).search(&SearchPosition::at(&tree, NodeId::ROOT), DEFENCE, &|| false, None);
        if result.is_some_and(|result| result.score.men() > 0.7) {
            return tree;
        }
    }
}

pub(super) fn report(count: usize, seed: u64) -> io::Result<()> {
    let mut random = Rng::with_seed(seed);
    for Ending { variant, white, black } in ENDINGS {
        let rules = variant.rules();
        let tables = Tables::new(rules);
        let small = Tables::new(rules);
        let mut won = 0;
        let mut longest = 0;
        for _ in 0..count {
            let mut tree = quiet_start(rules, white, black, &mut random);
            let mut node = NodeId::ROOT;
            let mut attacker = Engine::new(rules);
            let mut defender = Engine::new(rules);
            tables.prepare(&tree[node].position, None, &|| false, &mut |_| {});
            small.prepare_size(&tree[node].position, TableSize::Small, None, &|| false, &mut |_| {});
            attacker.use_tables(small.clone());
            defender.use_tables(tables.clone());
            while tree.outcome(node).is_none() {
                let root = SearchPosition::at(&tree, node);
                let result = match root.position.turn() {
                    Side::White => attacker.choose(&root, Level::ONE, Limits::NONE, &mut random, &|| false),
                    Side::Black => defender.search(&root, DEFENCE, &|| false, None),
                };
                node = tree.add_move(node, result.ok_or(io::ErrorKind::InvalidData)?.best);
            }
            if tree.outcome(node).and_then(|outcome| outcome.winner()) == Some(Side::White) {
                won += 1;
                longest = longest.max(tree[node].ply.div_ceil(2));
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
