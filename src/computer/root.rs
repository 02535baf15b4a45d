//! The top of the search: iterative deepening with aspiration windows.

use std::collections::VecDeque;
use std::time::Instant;

use super::score_window::{INFINITY, Window};
use super::search::{Node, Search};
use super::search_result::is_decided;
use super::{Limits, Score, SearchResult};
use crate::rules::{Bitboard, MoveRules, RawMove};

/// From this depth on, the score is expected to stay within this margin of the last one.
const ASPIRATION_DEPTH: u8 = 5;
const ASPIRATION_MARGIN: i32 = 12;
/// A score that falls this much from one depth to the next is worth more thought.
const WORRYING_DROP: i32 = 20;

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
        let mut steady_depths = 0;
        for depth in 1..=limits.depth.min(Limits::NONE.depth) {
            let (best, score) = (self.moves[0], self.score);
            self.search_to(depth, 0);
            if self.search.is_aborted {
                break;
            }
            self.finished_depth = depth;
            if let Some(report) = &mut report {
                report(&self.result());
            }
            let is_steady = self.moves[0] == best && self.score > score - WORRYING_DROP;
            steady_depths = if is_steady { steady_depths + 1 } else { 0 };
            if is_decided(Score(self.score), depth) || limits.is_late(began, steady_depths) {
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
        // Each move with its place before this search, and whether it has been put off for another thread.
        let mut waiting: VecDeque<_> =
            (first..self.moves.len()).map(|index| (self.moves[index], index, false)).collect();
        while let Some((played, index, was_put_off)) = waiting.pop_front() {
            let child = self.search.child(&self.root, played);
            let Ok(_claim) = (if index > first && !was_put_off { self.search.claim(&child, depth) } else { Ok(None) })
            else {
                waiting.push_back((played, index, true));
                continue;
            };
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
                let place = self.moves.iter().position(|&other| other == played).unwrap_or(first);
                self.moves[first..=place].rotate_right(1);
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
