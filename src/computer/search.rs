//! A principal-variation search with a transposition table, reductions and capture quiescence.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::time::Instant;

use super::evaluation::Evaluation;
use super::history::History;
use super::score_window::{INFINITY, Window};
use super::team::{Claim, Team};
use super::transposition::{Bound, Key, NO_MOVE, Record, TranspositionTable};
use super::{Limits, Score, SearchPosition, Stop, Tables};
use crate::game::DrawCounts;
use crate::rules::{Bitboard, Capturing, Generator, Goal, Lines, MoveRules, Position, RawMove, RawPosition, Rules};

const DEEPEST_PLY: i32 = 120;
/// The depth of the searches that carry a line on where the main search left no move.
const COMPLETING_DEPTH: i32 = 4;
/// This close to a draw limit, a lead is worth little unless the search sees it bear fruit.
const NEARLY_DRAWN_PLIES: u16 = 10;
const NEARLY_DRAWN_DIVISOR: i32 = 16;
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// Listing captures of this many pieces, which only set-up positions have, can cost as much as thousands of nodes.
const COSTLY_CAPTURE: u32 = 14;

/// A position in the search, with its draw counts and its distance from the root.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    position: RawPosition<B>,
    counts: DrawCounts,
    ply: i32,
}

/// Another thread is searching that move.
pub(super) struct Taken;

/// What outlasts one search.
pub(super) struct Memory {
    pub(super) evaluation: Evaluation,
    pub(super) table: TranspositionTable,
    pub(super) history: History,
}

/// A node's score, and the index of the move that earned it or else [`NO_MOVE`].
struct Best {
    score: i32,
    index: u8,
}

/// A move's index in its list, packed below how promising it is so that one comparison orders two moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedMove(i32);

impl RankedMove {
    const INDEX_BITS: u32 = 16;
    const MOST_MOVES: usize = 1 << Self::INDEX_BITS;

    fn new(promise: i32, index: usize) -> Self {
        Self(promise << Self::INDEX_BITS | index as i32)
    }

    fn index(self) -> usize {
        self.0 as usize % Self::MOST_MOVES
    }
}

pub(super) struct Search<'a, R, B> {
    generator: Generator<R, B>,
    start: &'a SearchPosition,
    rules: &'a Rules,
    memory: &'a mut Memory,
    tables: Option<&'a Tables>,
    team: Option<&'a Team>,
    most_nodes: u64,
    deadline: Option<Instant>,
    stop: Stop<'a>,
    pub(super) nodes: u64,
    next_check: u64,
    /// A limit was reached. From then on every score is meaningless.
    pub(super) is_aborted: bool,
    /// The move lists of every ply on the way here, end to end, so that no node allocates.
    moves: Vec<RawMove<B>>,
    /// Likewise, the order in which each ply tries its moves.
    order: Vec<RankedMove>,
    /// The positions on the way here, those of the game included.
    path: Vec<Key>,
    /// The best move's index wherever a score was exact. The table would lose these few among the millions of others.
    proven_moves: HashMap<Key, u8>,
}

impl<'a, R: MoveRules, B: Bitboard> Search<'a, R, B> {
    pub(super) fn new(
        generator: Generator<R, B>,
        memory: &'a mut Memory,
        start: &'a SearchPosition,
        limits: Limits,
        stop: Stop<'a>,
    ) -> Self {
        let game = start.past.iter().chain([&start.position]);
        Self {
            generator,
            start,
            rules: &start.rules,
            memory,
            tables: None,
            team: None,
            most_nodes: limits.nodes,
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            stop,
            nodes: 0,
            next_check: 0,
            is_aborted: false,
            moves: Vec::with_capacity(512),
            order: Vec::with_capacity(512),
            path: game.map(|position| Key::of(&position.0.cast::<B>())).collect(),
            proven_moves: HashMap::new(),
        }
    }

    /// Has the search take the score of each position that is in `tables` from there.
    pub(super) fn probing(self, tables: Option<&'a Tables>) -> Self {
        Self { tables, ..self }
    }

    pub(super) fn in_team(self, team: Option<&'a Team>) -> Self {
        Self { team, ..self }
    }

    /// Takes on the search of `child`, unless another thread has.
    #[inline(always)]
    pub(super) fn claim(&self, child: &Node<B>, depth: i32) -> Result<Option<Claim<'a>>, Taken> {
        let team = self.team.filter(|_| depth >= Team::LEAST_DEPTH);
        team.map(|team| team.claim(Key::of(&child.position), depth).ok_or(Taken)).transpose()
    }

    pub(super) fn root(&self) -> Node<B> {
        Node { position: self.start.position.0.cast(), counts: self.start.counts, ply: 0 }
    }

    pub(super) fn legal_moves(&self, node: &Node<B>) -> Vec<RawMove<B>> {
        let mut moves = Vec::new();
        self.generator.moves(&node.position, &mut moves);
        moves
    }

    #[inline(always)]
    pub(super) fn child(&self, node: &Node<B>, played: RawMove<B>) -> Node<B> {
        let position = self.generator.play(&node.position, played);
        // Draw counts run only with kings on the board, or where men can step sideways.
        let counts = if position.kings.any() || self.rules.lines == Lines::Straight {
            node.counts.after(self.rules, &Position(node.position.cast()), played.into(), &Position(position.cast()))
        } else {
            DrawCounts::default()
        };
        Node { position, counts, ply: node.ply + 1 }
    }

    /// The score for the side to move, without looking at any move.
    pub(super) fn evaluate(&mut self, node: &Node<B>) -> i32 {
        let score = self.memory.evaluation.score(&node.position);
        let is_nearly_drawn = node.counts != DrawCounts::default()
            && node.counts.countdown(self.rules).is_some_and(|countdown| countdown.plies_left <= NEARLY_DRAWN_PLIES);
        if is_nearly_drawn { score / NEARLY_DRAWN_DIVISOR } else { score }
    }

    /// The move that earlier searches found best at `node`.
    fn known_move(&self, node: &Node<B>) -> Option<RawMove<B>> {
        let key = Key::of(&node.position);
        let moves = self.legal_moves(node);
        let from_table = || self.memory.table.get(key).map(|entry| entry.best);
        let best = if moves.len() == 1 { 0 } else { self.proven_moves.get(&key).copied().or_else(from_table)? };
        moves.get(usize::from(best)).copied()
    }

    /// The best moves that are known from `node` on.
    pub(super) fn principal_variation(&self, mut node: Node<B>, plies: usize) -> Vec<RawMove<B>> {
        let next = || {
            let played = self.known_move(&node)?;
            node = self.child(&node, played);
            Some(played)
        };
        std::iter::from_fn(next).take(plies).collect()
    }

    /// The same, with a short search wherever no move is known. Only a win, a draw or a limit cuts it short.
    pub(super) fn completed_variation(&mut self, mut node: Node<B>, plies: usize) -> Vec<RawMove<B>> {
        let game_length = self.path.len();
        let next = || {
            let key = Key::of(&node.position);
            if self.is_drawn(&node, key) {
                return None;
            }
            let played = self.known_move(&node).or_else(|| {
                self.alpha_beta(&node, COMPLETING_DEPTH, Window::FULL);
                self.known_move(&node)
            })?;
            self.path.push(key);
            node = self.child(&node, played);
            Some(played)
        };
        let line = std::iter::from_fn(next).take(plies).collect();
        self.path.truncate(game_length);
        line
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(self.most_nodes);
        self.is_aborted |= self.nodes >= self.most_nodes
            || (self.stop)()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }

    /// Counts the listing of a costly capture as many nodes, so that the limits still hold where such captures abound.
    #[inline(always)]
    fn charge_for(&mut self, listed: RawMove<B>) {
        if listed.victims.has_several() && listed.victims.count() >= COSTLY_CAPTURE {
            self.nodes += NODES_BETWEEN_CHECKS;
        }
    }

    #[inline(always)]
    fn probe(&self, node: &Node<B>, counts: Option<DrawCounts>) -> Option<i32> {
        self.tables?.probe(self.rules, &node.position, counts, node.ply)
    }

    fn score_without_a_move(&self, node: &Node<B>) -> i32 {
        if self.rules.goal == Goal::HaveNoMove { Score::WIN - node.ply } else { node.ply - Score::WIN }
    }

    /// One repetition is enough: what was worth repeating once will be again.
    #[inline(always)]
    fn is_drawn(&self, node: &Node<B>, key: Key) -> bool {
        if node.counts == DrawCounts::default() {
            return false;
        }
        let position = Position(node.position.cast());
        self.path.iter().rev().take(node.counts.quiet_plies.into()).any(|&earlier| earlier == key)
            || (node.counts.reached(self.rules, &position).is_some() && self.rules.winner(&position).is_none())
    }

    /// The score of `node` for its side to move. It is exact if it lies inside `window`, and otherwise a bound.
    #[inline(always)]
    pub(super) fn alpha_beta(&mut self, node: &Node<B>, depth: i32, window: Window) -> i32 {
        // Most nodes are leaves where no draw can be near, and they are spared one costly call.
        if depth <= 0 && node.counts == DrawCounts::default() {
            self.quiescence(node, window, true)
        } else {
            self.search_node(node, depth, window)
        }
    }

    fn search_node(&mut self, node: &Node<B>, depth: i32, window: Window) -> i32 {
        let key = Key::of(&node.position);
        if self.is_drawn(node, key) {
            return 0;
        }
        if depth <= 0 || node.ply >= DEEPEST_PLY {
            return self.quiescence(node, window, true);
        }
        self.count_node();
        if self.is_aborted {
            return 0;
        }
        if let Some(score) = self.probe(node, Some(node.counts)) {
            return score;
        }
        let entry = self.memory.table.get(key);
        if let Some(entry) = entry.filter(|entry| window.is_null() && entry.depth() >= depth) {
            let score = entry.score(node.ply);
            if entry.bound() == Bound::Exact || (entry.bound() == Bound::AtLeast) == (score >= window.beta) {
                return score;
            }
        }
        if let Some(score) = self.probcut(node, depth, window) {
            return score;
        }
        // The shallow search may have left a best move in the table.
        let table_move = entry.or_else(|| self.memory.table.get(key)).map_or(NO_MOVE, |entry| entry.best);
        let first = self.moves.len();
        self.generator.moves(&node.position, &mut self.moves);
        self.path.push(key);
        let best = match self.moves[first..] {
            [] => Best { score: self.score_without_a_move(node), index: NO_MOVE },
            [only] => {
                self.charge_for(only);
                // A forced move costs no depth, so that combinations are seen to their end.
                Best { score: -self.alpha_beta(&self.child(node, only), depth, -window), index: 0 }
            }
            [listed, ..] => {
                self.charge_for(listed);
                self.search_moves(node, first, table_move, depth, window)
            }
        };
        self.path.pop();
        self.moves.truncate(first);
        if !self.is_aborted {
            let record = Record { depth, score: best.score, bound: window.bound(best.score), best: best.index };
            self.memory.table.put(key, node.ply, record);
            if record.bound == Bound::Exact {
                self.proven_moves.insert(key, best.index);
            }
        }
        best.score
    }

    /// A shallow search that exceeds `beta` by a margin is trusted to stand for the deep one.
    #[inline(always)]
    fn probcut(&mut self, node: &Node<B>, depth: i32, window: Window) -> Option<i32> {
        if !window.is_null() || depth < 3 || window.beta.abs() >= Score::CERTAIN - 1000 {
            return None;
        }
        let margin = 10 + 7 * depth;
        let score = self.alpha_beta(node, depth * 2 / 5, Window::just_above(window.alpha + margin));
        (score >= window.beta + margin).then_some(if score > Score::CERTAIN { score } else { score - margin })
    }

    /// Searches the moves that are listed from `first` on, the most promising first.
    #[inline(always)]
    fn search_moves(&mut self, node: &Node<B>, first: usize, table_move: u8, depth: i32, mut window: Window) -> Best {
        let is_null_window = window.is_null();
        let first_rank = self.order.len();
        let count = self.rank_moves(node, first, table_move);
        let mut best_score = -INFINITY;
        let mut best_index = None;
        let mut tried = 0;
        // The ranks of the moves that other threads were searching.
        let mut put_off = VecDeque::new();
        while !window.is_closed() {
            let is_first_pass = tried < count;
            let rank = if is_first_pass {
                tried
            } else if let Some(rank) = put_off.pop_front() {
                rank
            } else {
                break;
            };
            // Most nodes end with their first move, so the rest are sorted only when needed.
            let waiting = &mut self.order[first_rank + rank..];
            match tried {
                0 => waiting.swap(0, (0..count).max_by_key(|&at| waiting[at]).unwrap_or(0)),
                1 => waiting.sort_unstable_by_key(|&ranked| Reverse(ranked)),
                _ => {}
            }
            tried += usize::from(is_first_pass);
            let index = waiting[0].index();
            let played = self.moves[first + index];
            let child = self.child(node, played);
            let Ok(_claim) = (if is_first_pass && rank > 0 { self.claim(&child, depth) } else { Ok(None) }) else {
                put_off.push_back(rank);
                continue;
            };
            let is_quiet = !played.taken().any() && !played.crowns;
            let reduction = if is_quiet && depth >= 2 { late_move_reduction(depth, rank, is_null_window) } else { 0 };
            // Each cheaper search has to beat alpha before the next one is worth making.
            let mut score = window.alpha + 1;
            if reduction > 0 {
                score = -self.alpha_beta(&child, depth - 1 - reduction, -Window::just_above(window.alpha));
            }
            if score > window.alpha && rank > 0 && !is_null_window {
                score = -self.alpha_beta(&child, depth - 1, -Window::just_above(window.alpha));
            }
            if score > window.alpha {
                score = -self.alpha_beta(&child, depth - 1, -window);
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best_index = Some(index);
            }
        }
        if let Some(best_index) = best_index.filter(|_| !self.is_aborted) {
            for index in self.order[first_rank..first_rank + tried].iter().map(|ranked| ranked.index()) {
                self.memory.history.update(node.position.turn, &self.moves[first + index], index == best_index);
            }
        }
        self.order.truncate(first_rank);
        Best { score: best_score, index: best_index.and_then(|index| index.try_into().ok()).unwrap_or(NO_MOVE) }
    }

    /// Adds the moves from `first` on to `order`, and returns their number. The table's move ranks highest, then
    /// captures and crownings, then quiet moves by their history.
    #[inline(always)]
    fn rank_moves(&mut self, node: &Node<B>, first: usize, table_move: u8) -> usize {
        let count = (self.moves.len() - first).min(RankedMove::MOST_MOVES);
        let history = &self.memory.history;
        self.order.extend(self.moves[first..first + count].iter().enumerate().map(|(index, candidate)| {
            let promise = if index == table_move.into() {
                4 * History::RANGE
            } else if candidate.taken().any() || candidate.crowns {
                History::RANGE + 1 + candidate.taken().count() as i32
            } else {
                history.rating(node.position.turn, candidate)
            };
            RankedMove::new(promise, index)
        }));
        count
    }

    /// Plays out the captures, and one answer to a threat, before trusting the evaluation.
    fn quiescence(&mut self, node: &Node<B>, mut window: Window, may_answer_threat: bool) -> i32 {
        self.count_node();
        if let Some(score) = self.probe(node, None) {
            return score;
        }
        if node.position.lapse.is_some() {
            return self.best_huff(node, window);
        }
        let position = &node.position;
        let can_capture = self.generator.can_capture(position);
        let is_threatened = !can_capture && may_answer_threat && self.generator.can_capture(&position.passed());
        if node.ply >= DEEPEST_PLY
            || self.is_aborted
            || (!can_capture && !is_threatened && self.generator.can_step_forward(position))
        {
            return self.evaluate(node);
        }
        let first = self.moves.len();
        self.generator.moves(position, &mut self.moves);
        let end = self.moves.len();
        if first == end {
            return self.score_without_a_move(node);
        }
        self.charge_for(self.moves[first]);
        let must_move = is_threatened || (can_capture && self.rules.capturing != Capturing::Optional);
        let mut best = if must_move { -INFINITY } else { self.evaluate(node) };
        for index in first..end {
            let played = self.moves[index];
            window.alpha = window.alpha.max(best);
            // Passing up a capture under huffing would only lose the piece.
            if window.is_closed() || !(must_move && !can_capture || played.victims.any()) {
                break;
            }
            // The draw limits are not followed this far.
            let counts = DrawCounts::default();
            let child = Node { position: self.generator.play(position, played), counts, ply: node.ply + 1 };
            best = best.max(-self.quiescence(&child, -window, may_answer_threat && can_capture));
        }
        self.moves.truncate(first);
        best
    }

    /// The same where a piece may be huffed first, or be left.
    #[cold]
    fn best_huff(&mut self, node: &Node<B>, mut window: Window) -> i32 {
        let huffed = self.generator.huffable(&node.position).squares().map(|square| node.position.after_huff(square));
        let mut best = -INFINITY;
        for position in huffed.chain([RawPosition { lapse: None, ..node.position }]) {
            best = best.max(self.quiescence(&Node { position, ..*node }, window, false));
            window.alpha = window.alpha.max(best);
            if window.is_closed() {
                break;
            }
        }
        best
    }
}

/// How many plies less a quiet move is searched at first, when `tried` moves came before it.
fn late_move_reduction(depth: i32, tried: usize, is_null_window: bool) -> i32 {
    match (tried, is_null_window) {
        (0, _) | (1..=2, false) => 0,
        (_, false) | (1..=3, true) => 1,
        (_, true) => 2 + i32::from(depth >= 8 && tried >= 6),
    }
}
