//! The computer player: one search and one evaluation design for every variant, its levels, and game review.

mod endgame;
mod engine;
mod evaluation;
mod levels;
mod patterns;
mod review;
mod score;
mod search;
mod search_position;
mod table;

#[cfg(test)]
mod tests;

pub(crate) use engine::{Engine, Limits, SearchResult, Stop};
pub(crate) use evaluation::Knowledge;
pub(crate) use review::Review;
pub(crate) use score::Score;
pub(crate) use search_position::SearchPosition;

#[cfg(feature = "maintenance")]
pub(crate) use {
    evaluation::Evaluation,
    patterns::{Patterns, Weights},
};
