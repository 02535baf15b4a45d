//! The rules engine: squares, positions, variants, legal moves, why a move is refused, FEN and move text.
//!
//! Start from a [`Variant`], take its [`Rules`], and ask them for the [`LegalMoves`] of a [`Position`].
//!
//! Squares, moves and positions belong to the rules that made them. Passed to other rules they give nonsense.

mod abbreviation;
mod bitboard;
mod board;
mod capture;
mod direction;
mod draws;
mod excerpt;
mod fen;
mod generator;
mod house;
mod huff;
mod legal;
mod move_list;
mod move_rules;
mod moves;
mod notation;
mod obstacles;
mod perft;
mod piece;
mod position;
mod referee;
mod refusal;
mod route;
mod routing;
mod ruleset;
mod specialise;
mod square;
mod square_set;
mod variant;
mod variant_rules;

#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Corner};
pub use fen::FenError;
pub use house::{HouseRules, HouseRulesError};
pub use legal::LegalMoves;
pub use moves::Move;
pub use notation::MoveError;
pub use piece::{Piece, Rank, Side};
pub use position::Position;
pub use refusal::{Reason, Refusal};
pub use ruleset::{Capturing, Crowning, Rules};
pub use square::Square;
pub use square_set::SquareSet;
pub use variant::{UnknownVariant, Variant};

pub(crate) use bitboard::Bitboard;
pub(crate) use board::{Cell, Numbering};
pub(crate) use draws::{EndgameLimit, MOST_ENDGAME_LIMITS, Material};
pub(crate) use excerpt::excerpt;
pub(crate) use generator::Generator;
pub(crate) use move_rules::{EnglishMoves, InternationalMoves, MoveRules};
pub(crate) use moves::RawMove;
pub(crate) use position::{RawPosition, Streak};
pub(crate) use refusal::Surprise;
pub(crate) use route::{Hop, Route};
pub(crate) use ruleset::{Goal, King, Lines, Priority, Removal};
pub(crate) use specialise::{with_fastest_generator, with_generator};
