//! A game: the move tree, players, clocks, draw counts and the result.

mod ballot;
mod clock;
mod counts;
mod cursor;
mod drawing;
mod head_start;
mod notes;
mod outcome;
mod player;
mod replace;
mod series;
mod stall;
mod state;
mod tree;

#[cfg(test)]
pub(crate) mod tests;

pub use cursor::Cursor;
pub use outcome::{Outcome, Termination};
pub use state::Game;

pub(crate) use ballot::Ballot;
pub(crate) use clock::{Clock, Period, TimeControl};
pub(crate) use counts::{Countdown, DrawCounts, DrawRule};
pub(crate) use drawing::{Drawing, Pen};
pub(crate) use head_start::HeadStart;
pub(crate) use notes::{Mark, Notes};
pub(crate) use outcome::{Cause, Ending, Standing};
pub(crate) use player::{Level, PersonId, Player};
pub(crate) use replace::Correction;
pub(crate) use series::{MATCH_TAG, MatchScore, Scoring, carry_score, next_game, round_number};
pub(crate) use stall::Stall;
pub(crate) use tree::{Node, NodeId, Tree};
