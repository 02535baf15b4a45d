//! The computer player: one search and one evaluation design for every variant, its levels, and game review.

mod endgame;
mod engine;
mod evaluation;
mod history;
mod levels;
mod limits;
mod lines;
mod network;
mod openings;
mod review;
mod root;
mod score;
mod search;
mod search_position;
mod transposition;
mod weights;

#[cfg(test)]
mod tests;

pub(crate) use endgame::{MoveVerdict, TableStore, Tables, Verdict};
pub(crate) use engine::Engine;
pub(crate) use evaluation::Knowledge;
pub(crate) use limits::{Limits, Stop};
pub(crate) use openings::draw_opening;
pub(crate) use review::Review;
pub(crate) use root::SearchResult;
pub(crate) use score::Score;
pub(crate) use search_position::SearchPosition;

#[cfg(test)]
pub(crate) use endgame::tests::tables_for;
#[cfg(feature = "maintenance")]
pub(crate) use {
    evaluation::Evaluation,
    network::{HIDDEN, Inputs, Network, PRODUCTS, WIDTH},
    weights::{UNIT, Weights},
};
