//! A game: the move tree, players, clocks, draw counts and the result.

mod clock;
mod counts;
mod notes;
mod outcome;
mod pile;
mod play;
mod player;
mod tree;

#[cfg(test)]
pub(crate) mod tests;

pub use outcome::Outcome;
pub use play::Game;

pub(crate) use clock::{Clock, TimeControl};
pub(crate) use counts::{Countdown, DrawCounts, DrawRule};
pub(crate) use notes::{Mark, Notes};
pub(crate) use outcome::{Cause, Ending, Standing};
pub(crate) use player::{Level, Player};
pub(crate) use tree::{Node, NodeId, Tree};
