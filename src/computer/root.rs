//! The top of the search: iterative deepening with aspiration windows.

use std::time::Instant;

use super::search::{INFINITY, Node, Search, Window};
use super::{Limits, Score};
use crate::rules::{Bitboard, Move, MoveRules, RawMove};

/// From this depth on, the score is expected to stay within this margin of the last one.
const ASPIRATION_DEPTH: u8 = 5;
const ASPIRATION_MARGIN: i32 = 12;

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

impl SearchResult {
    /// The end of the game lies well within the depth, so a deeper search would find the same.
    pub(super) fn is_decided(&self) -> bool {
        is_decided(self.score, self.depth)
    }
}

fn is_decided(score: Score, depth: u8) -> bool {
    score.plies_to_end().is_some_and(|plies| plies + 4 <= depth.into())
}

/// Searches the root one ply deeper each time, so that there is always a move to give.
pub(super) struct IterativeDeepening<'a, R, B> {
    search: Search<'a, R, B>,
    root: Node<B>,
    /// Never empty. The best so far comes first.
    moves: Vec<RawMove<B>>,
    score: i32,
    finished_depth: u8,
}

impl<'a, R: MoveRules, B: Bitboard> IterativeDeepening<'a, R, B> {
    /// `None` if there are no `moves` to choose from.
    pub(super) fn new(mut search: Search<'a, R, B>, moves: Vec<RawMove<B>>) -> Option<Self> {
        let root = search.root();
        let score = -search.evaluate(&search.child(&root, *moves.first()?));
        Some(Self { search, root, moves, score, finished_depth: 0 })
    }

    pub(super) fn run(mut self, limits: Limits, mut report: Option<&mut dyn FnMut(&SearchResult)>) -> SearchResult {
        let began = Instant::now();
        for depth in 1..=limits.depth.min(Limits::NONE.depth) {
            self.search_to(depth, 0);
            if self.search.is_aborted {
                break;
            }
            self.finished_depth = depth;
            if let Some(report) = &mut report {
                report(&self.result());
            }
            if is_decided(Score(self.score), depth) || limits.is_late(began) {
                break;
            }
        }
        self.result()
    }

    pub(super) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The best line but for the `rank` better ones, which have to be searched first; `None` if a limit was reached.
    pub(super) fn line_of_rank(
        &mut self,
        rank: usize,
        depth: u8,
        expected: Option<Score>,
        least_plies: usize,
    ) -> Option<SearchResult> {
        self.score = expected.map_or(self.score, |score| score.0);
        self.search_to(depth, rank);
        self.finished_depth = depth;
        let child = self.search.child(&self.root, self.moves[rank]);
        let sequel = self.search.completed_variation(child, usize::from(depth).max(least_plies) - 1);
        (!self.search.is_aborted).then(|| self.result_with(self.moves[rank], sequel))
    }

    /// Finds the best of the moves from `first` on. A narrow window around the last score is quicker, and is widened
    /// whenever the score leaves it.
    fn search_to(&mut self, depth: u8, first: usize) {
        let is_steady = depth >= ASPIRATION_DEPTH && self.score.abs() < Score::CERTAIN;
        let mut margin = if is_steady { ASPIRATION_MARGIN } else { 2 * INFINITY };
        loop {
            let window =
                Window { alpha: (self.score - margin).max(-INFINITY), beta: (self.score + margin).min(INFINITY) };
            let found = self.search_moves(depth.into(), first, window);
            // An aborted search counts only if it has already proved a move good.
            if !self.search.is_aborted || found > window.alpha {
                self.score = found;
            }
            if self.search.is_aborted || (window.alpha < found && found < window.beta) {
                return;
            }
            margin *= 3;
        }
    }

    /// Searches every move from `first` on, and brings each new best one to that place.
    fn search_moves(&mut self, depth: i32, first: usize, mut window: Window) -> i32 {
        let mut best = -INFINITY;
        for index in first..self.moves.len() {
            let child = self.search.child(&self.root, self.moves[index]);
            let mut score = window.alpha + 1;
            if index > first {
                let reduction = i32::from(index >= first + 3 && depth >= 4);
                score = -self.search.alpha_beta(&child, depth - 1 - reduction, -Window::just_above(window.alpha));
            }
            if score > window.alpha {
                score = -self.search.alpha_beta(&child, depth - 1, -window);
            }
            if self.search.is_aborted {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.moves[first..=index].rotate_right(1);
            }
            if window.is_closed() {
                break;
            }
        }
        best
    }

    fn result(&self) -> SearchResult {
        let best = self.moves[0];
        let plies = usize::from(self.finished_depth).saturating_sub(1);
        let sequel = self.search.principal_variation(self.search.child(&self.root, best), plies);
        self.result_with(best, sequel)
    }

    fn result_with(&self, best: RawMove<B>, sequel: Vec<RawMove<B>>) -> SearchResult {
        SearchResult {
            best: best.into(),
            sequel: sequel.into_iter().map(Into::into).collect(),
            score: Score(self.score),
            depth: self.finished_depth,
            nodes: self.search.nodes,
        }
    }
}
