//! Draughts and checkers: exact rules for two boxed sets and sixteen variants, games with variations, and the
//! files that hold them. The `draughts` window and `draughts-cli` are built on it.
//!
//! List the legal moves of a position:
//!
//! ```
//! use draughts::rules::Variant;
//!
//! let rules = Variant::International.rules();
//! let position = rules.parse_fen("W:W32,35:B17,27,30")?;
//! let legal = rules.legal_moves(&position);
//! let moves: Vec<_> = legal.iter().map(|it| legal.full_text(it)).collect();
//! assert_eq!(moves, ["32x21x12"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Ask why a move is refused:
//!
//! ```
//! use draughts::rules::{MoveError, Reason, Variant};
//!
//! let rules = Variant::International.rules();
//! let legal = rules.legal_moves(&rules.parse_fen("W:W32,35:B17,27,30")?);
//! let Err(MoveError::Illegal(refusal)) = legal.parse("35x24") else { unreachable!() };
//! assert_eq!(refusal.reason(), Reason::TakeMostPieces);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read a game from PDN, play on, and save it:
//!
//! ```
//! use draughts::formats::{GameFile, to_save};
//!
//! let file = GameFile::read(b"[GameType \"21\"] 1. 11-15 22-18 *".to_vec())?;
//! let mut game = file.games().next().ok_or("no game")?.into_game();
//! game.play("15x22")?;
//! assert_eq!(game.moves().count(), 3);
//! assert!(to_save(&game).contains("15x22"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the lower floors exists for the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, unused_macros))]

pub mod formats;
pub mod game;
pub mod rules;

#[cfg(feature = "maintenance")]
#[doc(hidden)]
pub mod maintenance;

#[cfg(feature = "gui")]
mod app;
mod cli;
mod coach;
mod computer;
mod hub;
mod library;
mod storage;
#[cfg(feature = "gui")]
mod ui;
mod words;

pub use cli::run_command_line;
#[cfg(feature = "gui")]
pub use ui::run_window;
