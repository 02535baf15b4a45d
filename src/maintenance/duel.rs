//! Matches between two players, limited by nodes so that they repeat exactly.

use std::io;
use std::sync::Arc;

use fastrand::Rng;

use super::train::read_weights;
use crate::computer::{Engine, Knowledge, Limits, Network, SearchPosition};
use crate::game::{Level, NodeId, Tree};
use crate::rules::{Move, Position, Rules, Side};

/// A game still going after this many plies is a draw.
pub(super) const LONGEST_GAME: u32 = 300;
const OPENING_PLIES: usize = 4;
const USUAL_NODES: u64 = 10_000;

enum Player {
    Random,
    /// Counts material one move and its captures ahead.
    Greedy,
    Level(Engine, Level, Limits),
    Searching(Engine, Limits),
}

impl Player {
    fn named(name: &str, rules: &Rules, nodes: Option<u64>) -> io::Result<Self> {
        let searching = |knowledge| {
            Self::Searching(Engine::with_knowledge(rules, knowledge, 18), Limits::nodes(nodes.unwrap_or(USUAL_NODES)))
        };
        let from_file = |path: &str| {
            io::Result::Ok(Knowledge::Learned(Arc::new(Network::new(&read_weights(rules, path.as_ref())?))))
        };
        let (level, path) = name.split_once(':').map_or((name, None), |(level, path)| (level, Some(path)));
        if let Some(level) = level.parse().ok().and_then(Level::new) {
            let knowledge = path.map_or_else(|| Ok(Knowledge::best_for(rules)), from_file)?;
            return Ok(Self::Level(
                Engine::with_knowledge(rules, knowledge, Engine::TABLE_BITS),
                level,
                nodes.map_or(Limits::NONE, Limits::nodes),
            ));
        }
        Ok(match name {
            "random" => Self::Random,
            "greedy" => Self::Greedy,
            "general" => searching(Knowledge::General),
            "learned" => searching(Knowledge::best_for(rules)),
            path => searching(from_file(path)?),
        })
    }

    fn choose(&mut self, root: &SearchPosition, random: &mut Rng) -> Option<Move> {
        let SearchPosition { rules, position, .. } = root;
        let mut moves = rules.legal_moves(position).as_slice().to_vec();
        random.shuffle(&mut moves);
        match self {
            Self::Random => moves.pop(),
            Self::Greedy => {
                moves.into_iter().max_by_key(|&played| -material_after_captures(rules, &rules.play(position, played)))
            }
            Self::Level(engine, level, limits) => Some(engine.choose(root, *level, *limits, random, &|| false)?.best),
            Self::Searching(engine, limits) => Some(engine.search(root, *limits, &|| false, None)?.best),
        }
    }
}

/// The lead in pieces of the side to move, a king counting double, once all forced captures are made.
fn material_after_captures(rules: &Rules, position: &Position) -> i32 {
    let legal = rules.legal_moves(position);
    let worth = |side| (position.pieces(side).len() + (position.pieces(side) & position.kings()).len()) as i32;
    let captures = legal.iter().filter(|played| played.is_capture());
    let captures = captures.map(|played| -material_after_captures(rules, &rules.play(position, played)));
    captures.max().unwrap_or(worth(position.turn()) - worth(!position.turn()))
}

/// A game of `plies` random moves, or fewer if it ends.
pub(super) fn random_opening(rules: &Rules, plies: usize, random: &mut Rng) -> Tree {
    let mut tree = Tree::new(*rules, rules.start());
    let mut node = NodeId::ROOT;
    for _ in 0..plies {
        let Some(played) = Player::Random.choose(&SearchPosition::at(&tree, node), random) else { break };
        node = tree.add_move(node, played);
    }
    tree
}

pub(super) fn duel(
    rules: &Rules,
    names: [&str; 2],
    games: usize,
    moves: u32,
    nodes: Option<u64>,
    seed: u64,
) -> io::Result<()> {
    let mut players = [Player::named(names[0], rules, nodes)?, Player::named(names[1], rules, nodes)?];
    let mut random = Rng::with_seed(seed);
    // Losses, draws and wins of the first player.
    let mut tally = [0; 3];
    for _ in 0..games / 2 {
        let opening = random_opening(rules, OPENING_PLIES, &mut random);
        for first_side in Side::BOTH {
            let mut tree = opening.clone();
            let mut node = tree.main_line_end();
            while tree.outcome(node).is_none() && tree[node].ply / 2 < moves {
                let player = &mut players[usize::from(tree[node].position.turn() != first_side)];
                let Some(played) = player.choose(&SearchPosition::at(&tree, node), &mut random) else { break };
                node = tree.add_move(node, played);
            }
            tally[tree.outcome(node).map_or(1, |outcome| outcome.half_points(first_side)) as usize] += 1;
        }
    }
    let [lost, drawn, won] = tally;
    let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
    println!("{}: {} against {}: {score:.1}% (+{won} ={drawn} -{lost})", rules.variant(), names[0], names[1]);
    Ok(())
}
