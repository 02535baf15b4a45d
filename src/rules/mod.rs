//! The rules engine: squares, positions, variants, legal moves, why a move is refused, FEN and move text.
//!
//! Start from a [`Variant`], take its [`Rules`], and ask them for the [`LegalMoves`] of a [`Position`].
//!
//! Squares, moves and positions belong to the rules that made them. Passed to other rules they give nonsense.

mod board;
mod capture;
mod draws;
mod fen;
mod generator;
mod house;
mod legal;
mod list;
mod moves;
mod notation;
mod perft;
mod piece;
mod position;
mod referee;
mod refusal;
mod route;
mod ruleset;
pub(crate) mod specialise;
mod square;
mod variant;
mod word;

#[cfg(test)]
pub(crate) mod tests;

pub use board::Board;
pub use fen::FenError;
pub use house::{HouseRules, HouseRulesError};
pub use legal::LegalMoves;
pub use moves::Move;
pub use notation::MoveError;
pub use piece::{Piece, Rank, Side};
pub use position::Position;
pub use refusal::{Reason, Refusal};
pub use ruleset::{Capturing, Corner, Crowning, Rules};
pub use square::{Square, SquareSet};
pub use variant::{UnknownVariant, Variant};

pub(crate) use board::{Cell, Numbering};
pub(crate) use draws::{EndgameLimit, MOST_ENDGAME_LIMITS, Material};
pub(crate) use generator::Generator;
pub(crate) use moves::RawMove;
pub(crate) use position::Bitboards;
pub(crate) use refusal::Surprise;
pub(crate) use route::{Hop, Route};
pub(crate) use ruleset::{Goal, King, Lines, Priority, Removal};
pub(crate) use specialise::{MoveRules, with_fastest_generator, with_generator};
pub(crate) use word::Word;

/// The start of `text`, on one line and short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = text.chars().take(LONGEST).map(|letter| if letter.is_control() { ' ' } else { letter });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
