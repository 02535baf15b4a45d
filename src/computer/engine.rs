//! Iterative deepening within limits, and the memory that lasts from one move to the next.

use std::time::{Duration, Instant};

use super::endgame::perfect_play;
use super::evaluation::Evaluation;
use super::search::{Budget, History, INFINITY, Place, Search};
use super::table::Table;
use super::{Knowledge, Score, SearchPosition};
use crate::rules::{Generator, Move, MoveRules, RawMove, Rules, Word, with_fastest_generator};

/// Asked now and then during a search, which ends once it says so.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;

/// How far a search may go. It ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
}

impl Limits {
    pub(crate) const NONE: Self = Self { depth: 60, nodes: u64::MAX, time: None };

    pub(crate) const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    /// The tighter of each pair of limits.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            depth: self.depth.min(other.depth),
            nodes: self.nodes.min(other.nodes),
            time: self.time.into_iter().chain(other.time).min(),
        }
    }

    /// A fair share of a clock, over `moves_to_go` moves or else the rest of the game.
    pub(crate) fn share_of_clock(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Duration {
        (left / moves_to_go.unwrap_or(30).clamp(1, 60)).saturating_add(increment / 4 * 3).min(left / 2)
    }
}

/// What a search found.
#[derive(Clone, Debug)]
pub(crate) struct SearchResult {
    pub(crate) best: Move,
    /// The moves expected after it.
    pub(crate) sequel: Vec<Move>,
    /// For the side to move.
    pub(crate) score: Score,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

/// The computer's mind for one set of rules.
pub(crate) struct Engine {
    pub(crate) rules: Rules,
    evaluation: Evaluation,
    table: Table,
    history: History,
}

impl Engine {
    /// 8 MiB: enough for a few seconds' search, and small enough to stay in the processor's cache.
    pub(crate) const TABLE_BITS: u32 = 20;

    pub(crate) fn new(rules: &Rules) -> Self {
        Self::with_knowledge(rules, Knowledge::best_for(rules), Self::TABLE_BITS)
    }

    pub(crate) fn with_knowledge(rules: &Rules, knowledge: Knowledge, table_bits: u32) -> Self {
        let (evaluation, table) = (Evaluation::new(rules, knowledge), Table::with_bits(table_bits));
        Self { rules: *rules, evaluation, table, history: History::new() }
    }

    pub(crate) fn forget(&mut self) {
        self.table.clear();
        self.history = History::new();
    }

    pub(super) fn begin<'a, R: MoveRules, W: Word>(
        &'a mut self,
        generator: Generator<R, W>,
        situation: &'a SearchPosition,
        limits: Limits,
        stop: Stop<'a>,
    ) -> (Search<'a, R, W>, Place<W>) {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let mind = (&self.evaluation, &mut self.table, &mut self.history);
        Search::new(generator, mind, situation, Budget { nodes: limits.nodes, deadline, stop })
    }

    /// The best move, or `None` if there is no move. `report` hears of each finished depth.
    pub(crate) fn search(
        &mut self,
        situation: &SearchPosition,
        limits: Limits,
        stop: Stop,
        report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> Option<SearchResult> {
        with_fastest_generator!(&situation.rules, |generator| {
            let (search, root) = self.begin(generator, situation, limits, stop);
            let moves = match perfect_play(&situation.rules, &situation.position, limits.time, stop) {
                Some((_, perfect)) => perfect.into_iter().map(|it| it.0.cast()).collect(),
                None => search.legal_moves(&root),
            };
            deepen(search, &root, moves, limits, report)
        })
    }
}

fn deepen<R: MoveRules, W: Word>(
    mut search: Search<R, W>,
    root: &Place<W>,
    mut moves: Vec<RawMove<W>>,
    limits: Limits,
    mut report: Option<&mut dyn FnMut(&SearchResult)>,
) -> Option<SearchResult> {
    let began = limits.time.map(|time| (Instant::now(), time));

    let describe = |search: &Search<R, W>, best: RawMove<W>, score: i32, depth: u8| {
        let sequel = search.best_line(search.after(root, best), usize::from(depth).saturating_sub(1));
        let sequel = sequel.into_iter().map(Into::into).collect();
        SearchResult { best: best.into(), sequel, score: Score(score), depth, nodes: search.nodes }
    };
    let (mut score, mut reached) = (-search.at_a_glance(&search.after(root, *moves.first()?)), 0);
    for depth in 1..=limits.depth.min(Limits::NONE.depth) {
        let mut margin = if depth >= 5 && score.abs() < Score::CERTAIN { 12 } else { 2 * INFINITY };
        // A narrow window around the last score is quicker, and is widened whenever the score leaves it.
        loop {
            let (alpha, beta) = ((score - margin).max(-INFINITY), (score + margin).min(INFINITY));
            let found = search_root(&mut search, root, &mut moves, depth.into(), (alpha, beta));
            if search.gave_up {
                return Some(describe(&search, moves[0], if found > alpha { found } else { score }, reached));
            }
            (score, margin) = (found, margin * 3);
            if alpha < found && found < beta {
                break;
            }
        }
        reached = depth;
        if let Some(report) = &mut report {
            report(&describe(&search, moves[0], score, depth));
        }
        let is_decided = Score(score).plies_to_end().is_some_and(|plies| plies + 4 <= depth.into());
        if is_decided || began.is_some_and(|(began, time)| began.elapsed() > time / 3 * 2) {
            break;
        }
    }
    Some(describe(&search, moves[0], score, reached))
}

/// Searches every move, and brings each new best one to the front.
fn search_root<R: MoveRules, W: Word>(
    search: &mut Search<R, W>,
    root: &Place<W>,
    moves: &mut [RawMove<W>],
    depth: i32,
    (mut alpha, beta): (i32, i32),
) -> i32 {
    let mut best = -INFINITY;
    for index in 0..moves.len() {
        let next = search.after(root, moves[index]);
        let reduction = i32::from(index >= 3 && depth >= 4);
        let mut score =
            if index == 0 { alpha + 1 } else { -search.score(&next, depth - 1 - reduction, -alpha - 1, -alpha) };
        if score > alpha {
            score = -search.score(&next, depth - 1, -beta, -alpha);
        }
        if search.gave_up {
            break;
        }
        best = best.max(score);
        if score > alpha {
            alpha = score;
            moves[..=index].rotate_right(1);
        }
        if alpha >= beta {
            break;
        }
    }
    best
}
