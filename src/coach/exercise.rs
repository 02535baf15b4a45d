//! A position with something to do in it.

use super::Trade;
use super::judge::Judge;
use super::line::Line;
use crate::rules::{Move, Position, Rules, Side, Square};

/// What the user is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Bring a piece to a square, which the board has to mark, in at most this many moves.
    Reach { square: Square, moves: u8 },
    /// Take this many pieces in one move.
    Take(usize),
    /// Find the one piece that can jump, and so has to.
    FindJump,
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

    /// The square that the task speaks of as marked.
    pub(crate) fn marked_square(&self) -> Option<Square> {
        match self.task {
            Task::Reach { square, .. } => Some(square),
            _ => None,
        }
    }

    /// The moves of both sides, from the start.
    pub(crate) fn solution(&self) -> &[Move] {
        self.solution.moves()
    }
}
