//! A position with something to do in it.

use std::sync::Arc;

use super::line::Line;
use super::prover::Aim;
use super::{Flaw, Trade};
use crate::game::Tree;
use crate::rules::{Move, Position, Rules, Side, Square, SquareSet};

/// What the user is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Step to this square.
    Reach(Square),
    /// Make a move after which nothing can be jumped.
    StaySafe,
    /// The same, with the piece that is in danger.
    RunAway,
    /// The same, by putting a friend behind that piece.
    Guard,
    /// Let a piece be jumped, and jump back.
    Swap,
    /// Attack two pieces at once, and take one.
    AttackTwo,
    /// Take this many pieces in one move.
    Take(usize),
    /// Find the one piece that can jump, and so has to.
    FindJump,
    /// Lift the piece that should have jumped, and move.
    Huff,
    /// Of several captures, make the one that takes most.
    TakeMost,
    /// Of several captures, make the one that takes a king.
    TakeKing,
    /// Of several captures, make the king's.
    TakeWithKing,
    /// Get a king in at most this many moves.
    Crown { moves: u8 },
    /// Leave the other side no move, with this one.
    Block,
    /// Win the game in at most this many moves.
    WinIn { moves: u8 },
    /// A lesson's combination: make this trade.
    GiveAndTake(Trade),
    /// A lesson's quiet move that wins a piece.
    Trap,
    /// Come out this many pieces ahead.
    Gain(usize),
    /// Win the game, in any number of moves.
    Win,
    /// Find a better move than this one, which was played in the game.
    Improve(Move),
    /// Find the solution that a file records.
    Problem(Claim),
    /// Play a problem whose file has no solution, with the computer as the judge.
    Study(Claim),
}

/// What a problem's file says that the solver can achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Win,
    Draw,
    Unstated,
}

/// How an exercise tells a right move from a wrong one.
#[derive(Clone, Debug)]
pub(super) enum Judge {
    /// A move is right if it still forces `aim` within `moves` moves of the start.
    Proof { aim: Aim, moves: u8 },
    /// Every right way is listed, and any other move has this flaw.
    Plans { plans: Vec<Vec<Move>>, flaw: Flaw },
    /// A move is right if the computer finds it as good as the expected one.
    Engine,
    /// The author's lines and marks come first, and the computer rules on the rest.
    Record(Arc<Tree>),
}

/// A position, a task for the side to move, and one way to do it. Play it with an [`Attempt`](super::Attempt).
#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(super) task: Task,
    /// It has at least one move.
    pub(super) solution: Line,
    pub(super) judge: Judge,
}

impl Exercise {
    #[cfg(test)]
    pub(crate) fn with_task(self, task: Task) -> Self {
        Self { task, ..self }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.solution.rules()
    }

    pub(crate) fn start(&self) -> &Position {
        self.solution.start()
    }

    /// The side that the user plays.
    pub(crate) fn solver(&self) -> Side {
        self.start().turn()
    }

    pub(crate) fn task(&self) -> Task {
        self.task
    }

    /// Where the pupil is to land, if the exercise is about how to move and not about which move to choose.
    pub(crate) fn stars(&self) -> SquareSet {
        let first = self.solution.moves()[0];
        match self.task {
            Task::Reach(_) | Task::Take(_) | Task::Crown { moves: 1 } => {
                self.rules().legal_moves(self.start()).route(first).landings()
            }
            _ => SquareSet::EMPTY,
        }
    }

    /// Whether the usual rings on the pieces that have to capture would give the answer away.
    pub(crate) fn is_answered_by_rings(&self) -> bool {
        matches!(self.task, Task::FindJump | Task::TakeMost | Task::TakeKing | Task::TakeWithKing)
    }

    /// The moves of both sides, from the start.
    pub(crate) fn solution(&self) -> &[Move] {
        self.solution.moves()
    }
}
