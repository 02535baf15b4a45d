//! What an exercise of a lesson has to show, and the test of whether a position shows it.

use fastrand::Rng;

use super::jump::Jump;
use super::point::Point;
use crate::coach::exercise::Judge;
use crate::coach::line::Line;
use crate::coach::material::Lead;
use crate::coach::prover::{Aim, Allowance, Prover};
use crate::coach::{Exercise, Task, Trade};
use crate::rules::{Position, Reason, Rules};

/// A position that takes more to prove is too rich for a lesson.
const NODES: u64 = 150_000;
/// The moves beyond the shortest way that a gain may take, so that no good move is called wrong.
const SPARE_MOVES: u8 = 2;

/// The point of one exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Idea {
    Point(Point),
    Take {
        pieces: usize,
        way: Jump,
    },
    /// Jump on to the far row.
    Crown,
    /// Get past the defenders to a king, giving this many men on the way.
    BreakThrough {
        moves: u8,
        given: usize,
    },
    TakeLastPiece,
    Block,
    /// Win in `moves` against the best defence. The task allows `spare` more.
    Win {
        moves: u8,
        spare: u8,
    },
    Gain {
        moves: u8,
        trade: Trade,
    },
}

/// A task in the prover's terms.
struct Challenge {
    task: Task,
    aim: Aim,
    /// The moves of the shortest solution.
    shortest: u8,
    allowed: u8,
}

impl Challenge {
    fn exactly(moves: u8, task: Task, aim: Aim) -> Self {
        Self { task, aim, shortest: moves, allowed: moves }
    }
}

impl Idea {
    /// The exercise in `position`, if that shows this idea clearly.
    pub(super) fn exercise(self, rules: &Rules, position: &Position, random: &mut Rng) -> Option<Exercise> {
        if let Self::Point(point) = self {
            return point.exercise(rules, position, random);
        }
        if !self.suits_start(rules, position) {
            return None;
        }
        let Challenge { task, aim, shortest, allowed } = self.challenge(rules, position)?;
        let mut prover = Prover::new(rules, position.turn(), aim, NODES);
        if let Self::Gain { moves, trade } = self {
            // Most positions fail here, where only forcing moves have to be tried.
            let quiet_moves = u8::from(trade.given == 0);
            prover.proves(position, Allowance { moves, quiet_moves }).then_some(())?;
        }
        let solution = prover.solution(position, Allowance::moves(shortest))?;
        if solution.steps_by(position.turn()).count() != shortest.into() || !self.suits_solution(&solution) {
            return None;
        }
        let legal = rules.legal_moves(position);
        let right = legal.iter().filter(|&it| prover.proves_move(position, it, Allowance::moves(allowed))).count();
        let is_clear = match self {
            // Under most rules the wrong tries are illegal here, and the board refuses them.
            Self::Take { .. } | Self::TakeLastPiece | Self::Crown => true,
            Self::Gain { .. } | Self::BreakThrough { .. } => right == 1 && legal.len() > 1,
            _ => right < legal.len(),
        };
        let judge = Judge::Proof { aim, moves: allowed };
        (is_clear && !prover.gave_up()).then_some(Exercise { task, solution, judge })
    }

    /// Unless the idea is a capture, nothing may hang at the start.
    fn suits_start(self, rules: &Rules, position: &Position) -> bool {
        match self {
            Self::Take { .. } | Self::TakeLastPiece | Self::Crown => rules.can_capture(position),
            _ => !rules.can_capture(position) && !rules.can_capture(&position.with_turn(!position.turn())),
        }
    }

    fn challenge(self, rules: &Rules, position: &Position) -> Option<Challenge> {
        let opponents = position.pieces(!position.turn()).len();
        Some(match self {
            Self::Take { pieces, way } => {
                let legal = rules.legal_moves(position);
                let capture = legal.iter().max_by_key(|it| it.victims().len())?;
                let mut as_large = legal.iter().filter(|it| it.victims().len() == pieces);
                let is_only_one = as_large.all(|it| it.from() == capture.from() && it.victims() == capture.victims());
                (capture.victims().len() == pieces && is_only_one && way.is_shown_by(&legal, capture)).then_some(())?;
                Challenge::exactly(1, capture_task(pieces, way), Aim::Leave(opponents - pieces))
            }
            Self::Point(_) => return None,
            Self::Crown => Challenge::exactly(1, Task::Crown { moves: 1 }, Aim::Crown),
            Self::BreakThrough { moves, .. } => Challenge::exactly(moves, Task::Crown { moves }, Aim::Crown),
            Self::TakeLastPiece => Challenge::exactly(1, Task::WinIn { moves: 1 }, Aim::Leave(0)),
            Self::Block => Challenge::exactly(1, Task::Block, Aim::Win),
            Self::Win { moves, spare } => {
                let allowed = moves + spare;
                Challenge { task: Task::WinIn { moves: allowed }, aim: Aim::Win, shortest: moves, allowed }
            }
            Self::Gain { moves, trade } => Challenge {
                task: if trade.given == 0 { Task::Trap } else { Task::GiveAndTake(trade) },
                aim: Aim::Lead(Lead::a_man_more(rules, position)),
                shortest: moves,
                allowed: moves + SPARE_MOVES,
            },
        })
    }

    fn suits_solution(self, solution: &Line) -> bool {
        let rules = solution.rules();
        let pupil = solution.start().turn();
        let trade = solution.trade(pupil);
        let opponent_crowns = solution.steps_by(!pupil).any(|step| step.played.crowns());
        let crowns = solution.moves().last().is_some_and(|last| last.crowns());
        let ends_calmly = solution.winner().is_some() || !rules.can_capture(solution.end());
        let suits = match self {
            Self::Crown => crowns && trade.taken == 1,
            Self::BreakThrough { given, .. } => crowns && trade.given == given && meets_resistance(solution, given),
            Self::Block => is_blocking_move(solution),
            Self::Point(_) | Self::Take { .. } | Self::TakeLastPiece | Self::Win { .. } => true,
            Self::Gain { trade: wanted, .. } => trade == wanted && solution.end().turn() != pupil && lasts(solution),
        };
        suits && ends_calmly && !opponent_crowns && !solution.runs_into_a_draw()
    }
}

fn capture_task(pieces: usize, way: Jump) -> Task {
    match way {
        Jump::Compulsory => Task::FindJump,
        Jump::Largest | Jump::Outranking(Reason::TakeMostPieces) => Task::TakeMost,
        Jump::Outranking(Reason::KingMustCapture) => Task::TakeWithKing,
        Jump::Outranking(_) | Jump::OfKing => Task::TakeKing,
        _ => Task::Take(pieces),
    }
}

/// Whether the opponent could move before the pupil did, and no crowning distracts from the block.
fn is_blocking_move(solution: &Line) -> bool {
    let rules = solution.rules();
    let start = solution.start();
    let was_free = !rules.legal_moves(&start.with_turn(!start.turn())).is_empty();
    was_free && solution.plies() == 1 && rules.legal_moves(start).iter().all(|it| !it.crowns())
}

/// Whether the defenders matter: the first move is a gift to them, or they would take a man that went astray.
fn meets_resistance(solution: &Line, given: usize) -> bool {
    let rules = solution.rules();
    let start = solution.start();
    if given > 0 {
        return solution.moves().get(1).is_some_and(|reply| reply.is_capture());
    }
    rules.legal_moves(start).iter().any(|it| rules.can_capture(&rules.play(start, it)))
}

/// Whether the opponent can neither win the pieces back nor get a king soon after.
fn lasts(solution: &Line) -> bool {
    let rules = solution.rules();
    let opponent = !solution.start().turn();
    let as_before = Aim::Lead(Lead::of(rules, &solution.start().0, opponent));
    let can_force = |aim| Prover::new(rules, opponent, aim, NODES).proves(solution.end(), Allowance::moves(2));
    !can_force(as_before) && !can_force(Aim::Crown)
}
