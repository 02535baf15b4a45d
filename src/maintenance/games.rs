//! Games and matches, played out for the other tools.

use fastrand::Rng;

use crate::computer::SearchPosition;
use crate::game::Tree;
use crate::rules::{Move, Rules, Side};

/// A game still going after this many plies is a draw.
pub(super) const LONGEST_GAME: u32 = 300;
const OPENING_PLIES: u32 = 4;

/// Plays what `choose` gives until the game ends or has this many `plies`.
pub(super) fn play_on(mut tree: Tree, plies: u32, mut choose: impl FnMut(&SearchPosition) -> Option<Move>) -> Tree {
    let mut node = tree.main_line_end();
    while tree.outcome(node).is_none() && tree[node].ply < plies {
        let Some(played) = choose(&SearchPosition::at(&tree, node)) else { break };
        node = tree.add_move(node, played);
    }
    tree
}

pub(super) fn winner(tree: &Tree) -> Option<Side> {
    tree.outcome(tree.main_line_end())?.winner()
}

pub(super) fn shuffled_moves(root: &SearchPosition, random: &mut Rng) -> Vec<Move> {
    let mut moves = root.rules.legal_moves(&root.position).as_slice().to_vec();
    random.shuffle(&mut moves);
    moves
}

pub(super) fn random_opening(rules: &Rules, random: &mut Rng) -> Tree {
    play_on(Tree::new(*rules, rules.start()), OPENING_PLIES, |root| shuffled_moves(root, random).pop())
}

/// The first player's wins, draws and losses. `play` finishes each opening twice, and is told that player's side.
pub(super) fn play_match(
    rules: &Rules,
    games: usize,
    random: &mut Rng,
    mut play: impl FnMut(Tree, Side, &mut Rng) -> Tree,
) -> [u32; 3] {
    let [mut won, mut drawn, mut lost] = [0; 3];
    for _ in 0..games / 2 {
        let opening = random_opening(rules, random);
        for side in Side::BOTH {
            match winner(&play(opening.clone(), side, random)) {
                Some(winner) if winner == side => won += 1,
                Some(_) => lost += 1,
                None => drawn += 1,
            }
        }
    }
    [won, drawn, lost]
}
