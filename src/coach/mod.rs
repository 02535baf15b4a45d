//! Learning by doing: lessons, puzzles, problems from a file, the review of a game, and hints.
//!
//! All but the hints end in an [`Exercise`], which the user plays as an [`Attempt`]:
//!
//! | Source | Call |
//! |---|---|
//! | A lesson | [`Step::chapters`], then [`Lesson::exercises`] |
//! | A puzzle | [`PuzzleFinder::find`], [`Puzzle::all_in`] or [`Puzzle::from_game`] |
//! | A problem from a file | [`Exercise::from_problem`] |
//! | A moment of a game | [`GameReview::of`] |
//!
//! A function that takes a `Stop` may be slow, and gives `None` or nothing once it is stopped. All others are instant.
//! Every search is limited by nodes and never by time, so the same input gives the same result.

mod analyst;
mod attempt;
mod contrast;
mod exercise;
mod giveaway;
mod hint;
mod judge;
mod lessons;
mod line;
mod material;
mod problem;
mod prover;
mod puzzles;
mod review;
mod theme;

#[cfg(test)]
mod tests;

pub(crate) use attempt::{Answer, Attempt, Flaw, WrongTry};
pub(crate) use contrast::contrast;
pub(crate) use exercise::{Claim, Exercise, Task};
pub(crate) use giveaway::Giveaway;
pub(crate) use hint::{Hint, HintReason};
pub(crate) use lessons::{Lesson, Step, missed_jump};
pub(crate) use material::Trade;
pub(crate) use puzzles::{Grade, Puzzle, PuzzleFinder, PuzzleResult, Skill};
pub(crate) use review::{Cost, GameReview, Moment};
pub(crate) use theme::Theme;
