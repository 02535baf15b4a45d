//! Learning by doing: lessons, puzzles, problems from a file, the review of a game, and hints.
//!
//! All but the hints end in an [`Exercise`], which the user plays as an [`Attempt`]:
//!
//! | Source | Call |
//! |---|---|
//! | A lesson | [`Lesson::course`], then [`Lesson::exercises`] |
//! | A puzzle | [`PuzzleFinder::find`], [`Puzzle::all_in`] or [`Puzzle::from_game`] |
//! | A problem from a file | [`Exercise::from_problem`] |
//! | A moment of a game | [`GameReview::of`] |
//!
//! A function that takes a `Stop` may be slow, and gives `None` or nothing once it is stopped. All others are instant.

mod analyst;
mod attempt;
mod exercise;
mod hint;
mod judge;
mod lessons;
mod line;
mod material;
mod problem;
mod prover;
mod puzzles;
mod review;

#[cfg(test)]
mod tests;

pub(crate) use attempt::{Answer, Attempt, Flaw, WrongTry};
pub(crate) use exercise::{Claim, Exercise, Task};
pub(crate) use hint::{Hint, HintReason};
pub(crate) use lessons::Lesson;
pub(crate) use material::Trade;
pub(crate) use puzzles::{Grade, Puzzle, PuzzleFinder, PuzzleResult, Skill};
pub(crate) use review::{Cost, GameReview, Moment};
