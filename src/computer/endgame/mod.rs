//! Exact endings: for every position of a few pieces, who wins and in how many plies, under any rules.
//!
//! | To | Call |
//! |---|---|
//! | Have them made in the background | [`TableMaker::work_for`] |
//! | Load them or work them out now | [`Tables::new`], then [`Tables::prepare`] |
//! | Play by them | [`Engine::use_tables`](super::Engine::use_tables) |
//! | Ask them | [`Tables::verdict`] and [`Tables::move_verdicts`] |
//!
//! A table knows no draw limit. `draw_limits` applies those to what the tables say.

mod best_play;
#[cfg(any(test, feature = "maintenance"))]
mod census;
mod draw_limits;
mod layout;
mod maker;
mod material;
mod probe;
mod solver;
mod store;
mod table;
mod tables;

#[cfg(test)]
pub(crate) mod tests;

use super::Verdict;
pub(super) use best_play::BestPlay;
pub(crate) use best_play::MoveVerdict;
pub(crate) use maker::{TableMaker, TableSize};
pub(crate) use store::TableStore;
pub(crate) use tables::Tables;
