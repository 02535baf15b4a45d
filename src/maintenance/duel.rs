//! Matches between two players, limited by nodes so that they repeat exactly.

use std::io;
use std::sync::Arc;

use fastrand::Rng;

use super::games::{LONGEST_GAME, play_match, play_on, shuffled_moves};
use super::train::read_weights;
use crate::computer::{Engine, Knowledge, Limits, Network, SearchPosition};
use crate::game::Level;
use crate::rules::{Move, Position, Rules, Variant};

const USUAL_NODES: u64 = 10_000;

#[derive(clap::Args)]
pub(super) struct Duel {
    variant: Variant,
    /// `random`, `greedy`, `general`, `learned`, a level from 0 to 8, a file of weights, or LEVEL:FILE.
    first: String,
    second: String,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A game still going after this many moves by each side is a draw.
    #[arg(long, default_value_t = LONGEST_GAME / 2)]
    moves: u32,
    /// Nodes a move for `general`, `learned` and a file of weights; 10,000 unless given. It also caps a level.
    #[arg(long)]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Duel {
    pub(super) fn report(&self) -> io::Result<()> {
        let rules = self.variant.rules();
        let mut first = Player::named(&self.first, rules, self.nodes)?;
        let mut second = Player::named(&self.second, rules, self.nodes)?;
        let mut random = Rng::with_seed(self.seed);
        let [won, drawn, lost] = play_match(rules, self.games, &mut random, |opening, side, random| {
            play_on(opening, self.moves.saturating_mul(2), |root| {
                let player = if root.position.turn() == side { &mut first } else { &mut second };
                player.choose(root, random)
            })
        });
        let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        println!("{}: {} against {}: {score:.1}% (+{won} ={drawn} -{lost})", self.variant, self.first, self.second);
        Ok(())
    }
}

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
            let engine = Engine::with_knowledge(rules, knowledge, Engine::TABLE_BITS);
            return Ok(Self::Level(engine, level, nodes.map_or(Limits::NONE, Limits::nodes)));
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
        let mut moves = shuffled_moves(root, random);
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
