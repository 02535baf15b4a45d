//! A principal-variation search with a transposition table, reductions and capture quiescence.

use std::time::Instant;

use super::evaluation::Evaluation;
use super::table::{Bound, Entry, Key, Table};
use super::{Score, SearchPosition, Stop};
use crate::game::DrawCounts;
use crate::rules::{Bitboards, Capturing, Generator, Goal, Lines, MoveRules, Position, RawMove, Rules, Word};

/// Beyond any score.
pub(super) const INFINITY: i32 = Score::WIN + 1;
const DEEPEST_PLY: i32 = 120;
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// How often each quiet move, by its two squares, was the best lately.
pub(super) struct History(Vec<i16>);

impl History {
    const RANGE: i32 = 4096;

    pub(super) fn new() -> Self {
        Self(vec![0; 2 * 128 * 128])
    }

    fn slot<W>(&mut self, position: &Bitboards<W>, played: &RawMove<W>) -> &mut i16 {
        &mut self.0[position.turn.index() << 14 | usize::from(played.from.0) << 7 | usize::from(played.to.0)]
    }

    fn learn<W>(&mut self, position: &Bitboards<W>, played: &RawMove<W>, was_best: bool) {
        let slot = self.slot(position, played);
        let target = if was_best { Self::RANGE } else { -Self::RANGE };
        *slot += ((target - i32::from(*slot)) / 32) as i16;
    }
}

/// A position in the search, with its draw counts and its distance from the root.
#[derive(Clone, Copy)]
pub(super) struct Place<W> {
    pub(super) position: Bitboards<W>,
    counts: DrawCounts,
    ply: i32,
}

/// When a search must give up.
pub(super) struct Budget<'a> {
    pub(super) nodes: u64,
    pub(super) deadline: Option<Instant>,
    pub(super) stop: Stop<'a>,
}

pub(super) struct Search<'a, R, W> {
    generator: Generator<R, W>,
    rules: &'a Rules,
    evaluation: &'a Evaluation,
    table: &'a mut Table,
    history: &'a mut History,
    budget: Budget<'a>,
    pub(super) nodes: u64,
    next_check: u64,
    /// Once set, every score is meaningless.
    pub(super) gave_up: bool,
    /// The move lists of every ply on the way here.
    moves: Vec<RawMove<W>>,
    /// Beside each move, its promise in the high bits and its place in its list in the low ones.
    order: Vec<i32>,
    /// The positions on the way here, those of the game included.
    path: Vec<Key>,
}

impl<'a, R: MoveRules, W: Word> Search<'a, R, W> {
    pub(super) fn new(
        generator: Generator<R, W>,
        (evaluation, table, history): (&'a Evaluation, &'a mut Table, &'a mut History),
        situation: &'a SearchPosition,
        budget: Budget<'a>,
    ) -> (Self, Place<W>) {
        let path = situation.past.iter().chain([&situation.position]).map(|it| Key::of(&it.0.cast::<W>())).collect();
        let (moves, order) = (Vec::with_capacity(512), Vec::with_capacity(512));
        let search = Self {
            generator,
            rules: &situation.rules,
            evaluation,
            table,
            history,
            budget,
            nodes: 0,
            next_check: 0,
            gave_up: false,
            moves,
            order,
            path,
        };
        (search, Place { position: situation.position.0.cast(), counts: situation.counts, ply: 0 })
    }

    pub(super) fn legal_moves(&self, place: &Place<W>) -> Vec<RawMove<W>> {
        let mut moves = Vec::new();
        self.generator.moves(&place.position, &mut moves);
        moves
    }

    #[inline(always)]
    pub(super) fn after(&self, place: &Place<W>, played: RawMove<W>) -> Place<W> {
        let (rules, position) = (self.rules, self.generator.play(&place.position, played));
        let counts = if position.kings.any() || rules.lines == Lines::Straight {
            place.counts.after(rules, &Position(place.position.cast()), played.into(), &Position(position.cast()))
        } else {
            DrawCounts::default()
        };
        Place { position, counts, ply: place.ply + 1 }
    }

    /// The position's score without looking at any move, for the side to move.
    pub(super) fn at_a_glance(&self, place: &Place<W>) -> i32 {
        self.evaluation.score(&place.position)
    }

    /// The best moves that the table holds from `place` on.
    pub(super) fn best_line(&self, mut place: Place<W>, plies: usize) -> Vec<RawMove<W>> {
        let next = || {
            let moves = self.legal_moves(&place);
            let best = if moves.len() == 1 { 0 } else { self.table.get(Key::of(&place.position))?.best };
            let played = *moves.get(usize::from(best))?;
            place = self.after(&place, played);
            Some(played)
        };
        std::iter::from_fn(next).take(plies).collect()
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            let Budget { nodes, deadline, stop } = self.budget;
            self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(nodes);
            self.gave_up |=
                self.nodes >= nodes || stop() || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
    }

    /// The score of a side that has no move.
    fn stuck(&self, place: &Place<W>) -> i32 {
        if self.rules.goal == Goal::HaveNoMove { Score::WIN - place.ply } else { place.ply - Score::WIN }
    }

    /// One repetition is enough: what was worth repeating once will be again.
    #[inline(always)]
    fn is_drawn(&self, place: &Place<W>, key: Key) -> bool {
        if place.counts == DrawCounts::default() {
            return false;
        }
        let (rules, position) = (self.rules, Position(place.position.cast()));
        self.path.iter().rev().take(place.counts.quiet_plies.into()).any(|&earlier| earlier == key)
            || (place.counts.reached(rules, &position).is_some() && rules.winner(&position).is_none())
    }

    /// The score of `place` for its side to move, exact if it lies between `alpha` and `beta`.
    pub(super) fn score(&mut self, place: &Place<W>, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 && place.counts == DrawCounts::default() {
            return self.settle(place, alpha, beta, true);
        }
        let key = Key::of(&place.position);
        if self.is_drawn(place, key) {
            return 0;
        }
        if depth <= 0 || place.ply >= DEEPEST_PLY {
            return self.settle(place, alpha, beta, true);
        }
        self.count_node();
        if self.gave_up {
            return 0;
        }
        let is_scouting = beta - alpha == 1;
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| is_scouting && entry.depth() >= depth) {
            let score = entry.score(place.ply);
            if entry.bound() == Bound::Exact || (entry.bound() == Bound::AtLeast) == (score >= beta) {
                return score;
            }
        }
        // A shallow search that clears the bar by a margin is trusted to stand for the deep one.
        if is_scouting && depth >= 3 && beta.abs() < Score::CERTAIN - 1000 {
            let raised = beta + 10 + 7 * depth;
            let score = self.score(place, depth * 2 / 5, raised - 1, raised);
            if score >= raised {
                return if score > Score::CERTAIN { score } else { score - (raised - beta) };
            }
        }
        let hint = entry.or_else(|| self.table.get(key)).map_or(Entry::NO_MOVE, |entry| entry.best);
        let first = self.moves.len();
        self.generator.moves(&place.position, &mut self.moves);
        self.path.push(key);
        let (score, best) = match self.moves.len() - first {
            0 => (self.stuck(place), Entry::NO_MOVE),
            // A forced move costs no depth, so that combinations are seen to their end.
            1 => (-self.score(&self.after(place, self.moves[first]), depth, -beta, -alpha), 0),
            _ => self.try_moves(place, first, hint, depth, (alpha, beta)),
        };
        self.path.pop();
        self.moves.truncate(first);
        if !self.gave_up {
            let bound = if score >= beta {
                Bound::AtLeast
            } else if score > alpha {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            self.table.put(key, (depth, place.ply), score, bound, best);
        }
        score
    }

    /// Searches the moves from `first` on, and returns the best score and that move's place among them.
    #[inline(always)]
    fn try_moves(
        &mut self,
        place: &Place<W>,
        first: usize,
        hint: u8,
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> (i32, u8) {
        const PLACE_BITS: u32 = 16;
        let (count, ranks, is_scouting) =
            ((self.moves.len() - first).min(1 << PLACE_BITS), self.order.len(), beta - alpha == 1);
        for (index, candidate) in self.moves[first..first + count].iter().enumerate() {
            let promise = match candidate {
                _ if index == hint.into() => 4 * History::RANGE,
                _ if candidate.victims.any() || candidate.crowns => {
                    History::RANGE + 1 + candidate.victims.count() as i32
                }
                _ => (*self.history.slot(&place.position, candidate)).into(),
            };
            self.order.push(promise << PLACE_BITS | index as i32);
        }
        let index_of = |rank: i32| (rank & ((1 << PLACE_BITS) - 1)) as usize;
        let (mut best_score, mut best, mut tried) = (-INFINITY, None, 0);
        while tried < count && alpha < beta {
            // Most nodes end with their first move, so the rest are sorted only when needed.
            let waiting = &mut self.order[ranks + tried..];
            match tried {
                0 => waiting.swap(0, (0..count).max_by_key(|&at| waiting[at]).unwrap_or(0)),
                1 => waiting.sort_unstable_by_key(|&rank| std::cmp::Reverse(rank)),
                _ => {}
            }
            let index = index_of(waiting[0]);
            let played = self.moves[first + index];
            let next = self.after(place, played);
            let is_quiet = !played.victims.any() && !played.crowns;
            let reduction = if is_quiet && depth >= 2 { reduction(depth, tried, is_scouting) } else { 0 };
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.score(&next, depth - 1 - reduction, -alpha - 1, -alpha);
            }
            if score > alpha && tried > 0 && !is_scouting {
                score = -self.score(&next, depth - 1, -alpha - 1, -alpha);
            }
            if score > alpha {
                score = -self.score(&next, depth - 1, -beta, -alpha);
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(index));
            }
            tried += 1;
        }
        if let Some(best) = best.filter(|_| !self.gave_up) {
            for index in self.order[ranks..ranks + tried].iter().map(|&rank| index_of(rank)) {
                self.history.learn(&place.position, &self.moves[first + index], index == best);
            }
        }
        self.order.truncate(ranks);
        (best_score, best.and_then(|best| best.try_into().ok()).unwrap_or(Entry::NO_MOVE))
    }

    /// Plays out the captures, and one answer to a threat, before trusting the evaluation.
    fn settle(&mut self, place: &Place<W>, mut alpha: i32, beta: i32, may_answer: bool) -> i32 {
        self.count_node();
        let position = &place.position;
        let can_capture = self.generator.can_capture(position);
        let is_threatened = !can_capture && may_answer && self.generator.can_capture(&position.passed());
        if place.ply >= DEEPEST_PLY
            || self.gave_up
            || (!can_capture && !is_threatened && self.generator.surely_moves(position))
        {
            return self.evaluation.score(position);
        }
        let first = self.moves.len();
        self.generator.moves(position, &mut self.moves);
        let end = self.moves.len();
        let must_move = is_threatened || (can_capture && self.rules.capturing != Capturing::Optional);
        let mut best = match () {
            () if first == end => self.stuck(place),
            () if must_move => -INFINITY,
            () => self.evaluation.score(position),
        };
        for index in first..end {
            let played = self.moves[index];
            alpha = alpha.max(best);
            if alpha >= beta || !(must_move || played.victims.any()) {
                break;
            }
            let next =
                Place { position: self.generator.play(position, played), counts: place.counts, ply: place.ply + 1 };
            best = best.max(-self.settle(&next, -beta, -alpha, may_answer && can_capture));
        }
        self.moves.truncate(first);
        best
    }
}

/// How many plies less a late quiet move is searched at first.
fn reduction(depth: i32, tried: usize, is_scouting: bool) -> i32 {
    match (tried, is_scouting) {
        (0, _) | (1..=2, false) => 0,
        (_, false) | (1..=3, true) => 1,
        (_, true) => 2 + i32::from(depth >= 8 && tried >= 6),
    }
}
