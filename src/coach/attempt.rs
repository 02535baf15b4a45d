//! One go at an exercise, a move at a time.

use super::line::Line;
use super::{Exercise, Trade};
use crate::computer::Tables;
use crate::rules::{Move, Position};

/// What a move meets with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The move and this reply are played, and it is the user's turn again.
    Right { reply: Move },
    /// The move is played, and the reply if there is one. The exercise is done.
    Solved { reply: Option<Move> },
    /// Nothing is played: the user tries again from the same position.
    Wrong(WrongTry),
}

/// A legal move that does not do the task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongTry {
    /// The move itself, then what would follow, from the attempt's position.
    pub(crate) line: Vec<Move>,
    pub(crate) flaw: Flaw,
}

/// What is wrong with a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    MissesSquare,
    /// A piece can be jumped after it.
    GetsJumped,
    /// The piece runs away, which is safe too.
    NotGuarded,
    NoSwap,
    NoHuff,
    AttacksTooFew,
    /// It takes only this many, which may be none.
    TakesTooFew(usize),
    /// No man gets through to a king in the moves that are left.
    NoKing,
    /// The other side can still move.
    DoesNotBlock,
    /// The win takes more moves than are left, or is gone.
    TooSlow,
    /// The other side makes this trade.
    LosesPieces(Trade),
    LosesGame,
    GainsNothing,
    /// It gains this many pieces, and another move gains more.
    GainsLess(usize),
    MissesWin,
    /// It is the move that was played in the game.
    SameAsGame,
    /// Another move is clearly better, though no short line shows why.
    Weaker,
    /// The file has another move, and the computer cannot show that this one works too.
    NotRecorded,
}

/// The user's progress through an exercise.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    exercise: Exercise,
    played: Line,
    /// The rest of a solution from here. It changes when the user finds another way.
    plan: Vec<Move>,
    pub(super) tables: Option<Tables>,
}

impl Attempt {
    pub(crate) fn new(exercise: Exercise) -> Self {
        Self { played: exercise.solution.cut(0), plan: exercise.solution().to_vec(), exercise, tables: None }
    }

    /// Has the computer judge and answer the user's own ways by whatever `tables` hold by then. A lesson needs none:
    /// it is searched to its end, and so always meets the longest defence.
    pub(crate) fn use_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The position after the right moves so far and their replies.
    pub(crate) fn position(&self) -> &Position {
        self.played.end()
    }

    /// The moves of both sides so far.
    pub(crate) fn moves(&self) -> &[Move] {
        self.played.moves()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.plan.is_empty()
    }

    /// A right move in this position; `None` once the exercise is solved.
    pub(crate) fn next_move(&self) -> Option<Move> {
        self.plan.first().copied()
    }

    /// The moves of both sides from this position to the end.
    pub(crate) fn rest_of_solution(&self) -> &[Move] {
        &self.plan
    }

    /// Plays the next move and its reply, of another solution if the user has found one.
    pub(super) fn go_on(&mut self, other_plan: Option<Vec<Move>>) -> Answer {
        self.plan = other_plan.unwrap_or_else(|| std::mem::take(&mut self.plan));
        let reply = self.plan.get(1).copied();
        for made in self.plan.drain(..self.plan.len().min(2)) {
            self.played.push(made);
        }
        match reply {
            Some(reply) if !self.is_solved() => Answer::Right { reply },
            _ => Answer::Solved { reply },
        }
    }
}
