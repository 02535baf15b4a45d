//! The helper and the review, held against a deeper search over the games of a careless player.

use fastrand::Rng;

use super::games::play_on;
use crate::coach::{Answer, Attempt, GameReview, Giveaway, Task};
use crate::computer::{Engine, Limits, SearchPosition};
use crate::game::{Level, NodeId, Tree};
use crate::rules::{Move, Position, Rules};

const DEEP: Limits = Limits::nodes(250_000);
const REVIEW_NODES: u64 = 20_000;
const LONGEST_GAME: u32 = 120;
/// In men: a move that is this much worse than the best has cost a piece, and one within that is as good.
const A_PIECE: f32 = 0.9;
const AS_GOOD: f32 = 0.1;
/// This far behind, searches of different depths no longer agree on which move is better.
const HOPELESS: f32 = -8.0;

#[derive(Debug, Default)]
struct Tally {
    moves: u32,
    pieces_given_away: u32,
    missed_by_helper: u32,
    missed_by_review: u32,
    warnings: u32,
    warnings_of_good_moves: u32,
    good_tries: u32,
    good_tries_refused: u32,
}

/// By how many men `played` is worse than the best move; `None` where the game is hopeless either way.
fn shortfall(engine: &mut Engine, position: &Position, played: Move) -> Option<f32> {
    let rules = engine.rules;
    let mut search = |position| engine.search(&SearchPosition::starting(&rules, position), DEEP, &|| false, None);
    let best = search(*position)?.best;
    let [best, own] = [best, played].map(|it| search(rules.play(position, it)).map(|reply| -reply.score));
    let (best, own) = (best?, own?);
    // A slower win is no longer as good, however little the scores differ.
    let is_slower_win = own.plies_to_end().is_some() && own.men() > 0.0 && own < best;
    (best.men() > HOPELESS).then_some(if is_slower_win { A_PIECE } else { best.men() - own.men() })
}

/// Whether the other side can take at once, with no capture in return.
fn hangs_a_piece(rules: &Rules, after: &Position) -> bool {
    rules.legal_moves(after).iter().any(|reply| reply.is_capture() && !rules.can_capture(&rules.play(after, reply)))
}

/// Random moves against level 1.
fn careless_game(engine: &mut Engine, random: &mut Rng) -> Tree {
    let rules = engine.rules;
    play_on(Tree::new(rules, rules.start()), LONGEST_GAME, |root| {
        if root.position.turn() == rules.first {
            random.choice(rules.legal_moves(&root.position).as_slice()).copied()
        } else {
            engine.choose(root, Level::ONE, Limits::nodes(6_000), random, &|| false).map(|it| it.best)
        }
    })
}

pub(super) fn report(rules: &Rules, games: u64) {
    let mut engine = Engine::new(rules);
    let mut tally = Tally::default();
    for seed in 0..games {
        let mut random = Rng::with_seed(seed);
        let tree = careless_game(&mut engine, &mut random);
        let line: Vec<_> = tree.line_from(NodeId::ROOT).collect();
        let Some(review) = GameReview::of(&tree, &line, REVIEW_NODES, None, &|| false, &mut |_| {}) else { continue };
        for pair in line.chunks_exact(2) {
            let (position, node) = (&tree[pair[0]].position, &tree[pair[1]]);
            let Some(played) = node.played else { continue };
            let is_warned = Giveaway::of(rules, position, played, &|| false).is_some();
            let has_safe_move =
                rules.legal_moves(position).iter().any(|it| !rules.can_capture(&rules.play(position, it)));
            let hangs = has_safe_move && !played.is_capture() && hangs_a_piece(rules, &node.position);
            let shortfall = (is_warned || hangs).then(|| shortfall(&mut engine, position, played)).flatten();
            let is_given_away = hangs && shortfall.is_none_or(|men| men >= A_PIECE);
            if is_given_away != is_warned && (is_given_away || shortfall.is_some_and(|men| men <= AS_GOOD)) {
                println!("{} {}: {shortfall:?} men", rules.fen(position), tree.text(pair[1]));
            }
            tally.moves += 1;
            tally.pieces_given_away += u32::from(is_given_away);
            tally.missed_by_helper += u32::from(is_given_away && !is_warned);
            tally.missed_by_review += u32::from(is_given_away && review.moments.iter().all(|it| it.node != pair[1]));
            tally.warnings += u32::from(is_warned);
            tally.warnings_of_good_moves += u32::from(is_warned && shortfall.is_some_and(|men| men <= AS_GOOD));
        }
        // One random try at each moment of the careless player's.
        for moment in review
            .moments
            .iter()
            .filter(|it| it.player == rules.first && matches!(it.exercise.task(), Task::Improve(_)))
        {
            let start = moment.exercise.start();
            let tried = random.choice(rules.legal_moves(start).as_slice()).copied().filter(|&it| it != moment.played);
            if let Some(tried) = tried.filter(|&it| shortfall(&mut engine, start, it).is_some_and(|men| men <= AS_GOOD))
            {
                let answer = Attempt::new(moment.exercise.clone()).play(tried, &|| false);
                tally.good_tries += 1;
                tally.good_tries_refused += u32::from(matches!(answer, Some(Answer::Wrong(_))));
            }
        }
    }
    println!("{}: {tally:#?}", rules.variant());
}
