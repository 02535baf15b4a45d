//! The computer player: one search and one evaluation design for every variant, its levels.

mod built_in;
mod endgame;
mod engine;
mod evaluation;
mod friend;
mod history;
mod levels;
mod limits;
mod lines;
mod network;
mod openings;
mod root;
mod score;
mod score_window;
mod search;
mod search_position;
mod search_result;
mod solved_lines;
mod team;
mod transposition;
mod verdict;
mod weights;

#[cfg(test)]
mod tests;

pub(crate) use endgame::{MoveVerdict, TableMaker, TableSize, TableStore, Tables};
pub(crate) use engine::Engine;
pub(crate) use evaluation::Knowledge;
pub(crate) use limits::{Limits, Stop, TimeLeft};
pub(crate) use openings::draw_opening;
pub(crate) use score::Score;
pub(crate) use search_position::SearchPosition;
pub(crate) use search_result::SearchResult;
pub(crate) use team::{most_threads, usual_threads};
pub(crate) use verdict::Verdict;

#[cfg(test)]
pub(crate) use endgame::tests::tables_for;
#[cfg(feature = "maintenance")]
pub(crate) use {
    evaluation::Evaluation,
    network::{Inputs, Network},
    weights::{HIDDEN, PRODUCTS, UNIT, WIDTH, Weights},
};
