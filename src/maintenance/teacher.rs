//! The search that plays the training games.
//!
//! It is kept apart from the real search so that tuning that one leaves the weights reproducible. With a few hundred
//! nodes a move, it also gains more from being light than from being clever.

use crate::computer::Evaluation;
use crate::rules::{Bitboard, Generator, Goal, MoveRules, RawMove, RawPosition};

/// A win now. It is small, since the games are broken off long before such scores matter.
const WIN: i32 = 5000;
const DEEPEST: i32 = 12;
const HINT_BITS: u32 = 12;

/// A move with its score.
#[derive(Clone, Copy)]
pub(super) struct Choice<B> {
    pub(super) played: RawMove<B>,
    pub(super) score: i32,
}

pub(super) struct Teacher<R, B> {
    pub(super) generator: Generator<R, B>,
    pub(super) evaluation: Evaluation,
    score_without_a_move: i32,
    nodes: u32,
    /// The move lists of every ply on the way here, end to end.
    moves: Vec<RawMove<B>>,
    /// For each hash of a position, the [`slot`] of the move that was last best there.
    hints: Vec<u16>,
    /// For each [`slot`], a running average of how often its move was best.
    history: Vec<i16>,
}

impl<R: MoveRules, B: Bitboard> Teacher<R, B> {
    pub(super) fn new(generator: Generator<R, B>, evaluation: Evaluation, goal: Goal) -> Self {
        Self {
            generator,
            evaluation,
            score_without_a_move: if goal == Goal::HaveNoMove { WIN } else { -WIN },
            nodes: 0,
            moves: Vec::new(),
            hints: vec![0; 1 << HINT_BITS],
            history: vec![0; 1 << 14],
        }
    }

    /// The best of `moves`, searched ever deeper until `nodes` are spent. A move back to one of `past` is a draw.
    pub(super) fn choose(
        &mut self,
        position: &RawPosition<B>,
        moves: &mut [RawMove<B>],
        past: &[RawPosition<B>],
        nodes: u32,
    ) -> Choice<B> {
        self.nodes = 0;
        let mut best = 0;
        for depth in 1..=DEEPEST {
            best = -2 * WIN;
            for index in 0..moves.len() {
                let child = self.generator.play(position, moves[index]);
                let reduction = i32::from(index >= 3 && depth >= 3);
                let score = if past.contains(&child) {
                    0
                } else if index > 0 && -self.search(&child, depth - 1 - reduction, -best - 1, -best) <= best {
                    best
                } else {
                    -self.search(&child, depth - 1, -2 * WIN, -best)
                };
                if score > best {
                    best = score;
                    moves[..=index].rotate_right(1);
                }
            }
            // The next depth would cost more than all before it.
            if 2 * self.nodes >= nodes || best.abs() > WIN / 2 {
                break;
            }
        }
        Choice { played: moves[0], score: best }
    }

    /// At depth 0 a threat is still answered; below that, only captures are played out.
    fn search(&mut self, position: &RawPosition<B>, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let can_capture = self.generator.can_capture(position);
        if !can_capture {
            let is_leaf = depth < 0 || (depth == 0 && !self.generator.can_capture(&position.passed()));
            if is_leaf && self.generator.can_step_forward(position) {
                return self.evaluation.score(position);
            }
            // A shallow search that exceeds `beta` by a margin stands for the deep one.
            let margin = 30 + 15 * depth;
            if depth >= 2 && beta - alpha == 1 {
                let score = self.search(position, depth / 3, alpha + margin, beta + margin);
                if score >= beta + margin {
                    return score - margin;
                }
            }
        }
        let first = self.moves.len();
        self.generator.moves(position, &mut self.moves);
        let score = match self.moves[first..] {
            // Sooner is better, and more depth is left then.
            [] => self.score_without_a_move + self.score_without_a_move.signum() * depth,
            _ if !can_capture && depth <= 0 && !self.generator.can_step_forward(position) => {
                self.evaluation.score(position)
            }
            [only] if can_capture => -self.search(&self.generator.play(position, only), depth, -beta, -alpha),
            _ => {
                let next_depth = if can_capture && depth <= 0 { depth } else { depth - 1 };
                self.search_moves(position, first, next_depth, alpha, beta)
            }
        };
        self.moves.truncate(first);
        score
    }

    /// Searches the moves from `first` on to `depth`, the most promising first.
    #[inline(always)]
    fn search_moves(&mut self, position: &RawPosition<B>, first: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let hash = hash(position);
        let hint = usize::from(self.hints[hash]);
        let end = self.moves.len();
        let mut best = -2 * WIN;
        for at in first..end {
            let promise = |played| if slot(played) == hint { i16::MAX } else { self.history[slot(played)] };
            let next = (at..end).max_by_key(|&later| promise(self.moves[later])).unwrap_or(at);
            self.moves.swap(at, next);
            let played = self.moves[at];
            let child = self.generator.play(position, played);
            let reduction = i32::from(at >= first + 2 && depth >= 1 && !played.victims.any());
            let mut score = alpha + 1;
            if reduction > 0 || (at > first && depth > 0 && beta - alpha > 1) {
                score = -self.search(&child, depth - reduction, -alpha - 1, -alpha);
            }
            if score > alpha {
                score = -self.search(&child, depth, -beta, -alpha);
            }
            best = best.max(score);
            alpha = alpha.max(score);
            if score == alpha {
                self.hints[hash] = slot(played) as u16;
            }
            if alpha >= beta {
                for tried in first..=at {
                    let rating = &mut self.history[slot(self.moves[tried])];
                    *rating += (if tried == at { 4096 } else { -4096 } - *rating) / 16;
                }
                break;
            }
        }
        best
    }
}

fn slot<B>(played: RawMove<B>) -> usize {
    usize::from(played.from.0) << 7 | usize::from(played.to.0)
}

fn hash<B: Bitboard>(position: &RawPosition<B>) -> usize {
    let fold = |squares: B| squares.widen() as u64 ^ (squares.widen() >> 64) as u64;
    let mixed = fold(position.own).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ fold(position.enemy);
    (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - HINT_BITS)) as usize
}
