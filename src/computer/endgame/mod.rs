//! Exact endings: for every position of a few pieces, who wins and in how many plies, under any rules.
//!
//! | To | Call |
//! |---|---|
//! | Have somewhere to keep them | [`Tables::new`], once for each set of rules |
//! | Know whether to start work | [`Tables::are_wanted_for`] |
//! | Load them or work them out | [`Tables::prepare`], on a thread that nothing waits for |
//! | Play by them | [`Engine::use_tables`](super::Engine::use_tables) |
//! | Ask them | [`Tables::verdict`] and [`Tables::move_verdicts`] |
//!
//! A table knows no draw limit. `draw_limits` applies those to what the tables say.

mod best_play;
#[cfg(any(test, feature = "maintenance"))]
mod census;
mod draw_limits;
mod layout;
mod material;
mod probe;
mod solved_lines;
mod solver;
mod store;
mod table;
mod tables;
mod verdict;

#[cfg(test)]
pub(crate) mod tests;

pub(super) use best_play::BestPlay;
pub(crate) use best_play::MoveVerdict;
pub(crate) use store::TableStore;
pub(crate) use tables::Tables;
pub(crate) use verdict::Verdict;
