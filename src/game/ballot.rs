//! An opening that is drawn by lot, and not chosen by the players.

use std::fmt;

use super::Game;
use crate::rules::Move;

/// The tag that says which of a game's first moves were drawn.
const TAG: &str = "Ballot";

/// The drawn moves, as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ballot(String);

impl Ballot {
    /// `moves` are a line from the start of `game`.
    pub(crate) fn new(game: &Game, moves: &[Move]) -> Self {
        Self(game.rules().line_text(game.start(), moves).join(" "))
    }

    pub(crate) fn of(game: &Game) -> Option<Self> {
        game.detail(TAG).map(|moves| Self(moves.to_owned()))
    }

    pub(crate) fn plies(&self) -> usize {
        self.0.split_whitespace().count()
    }

    /// Plays it in a game that has no moves yet. One that does not fit that game's start is left out.
    pub(crate) fn play_in(&self, game: &mut Game) {
        let mut opened = game.clone();
        if !self.0.is_empty() && self.0.split_whitespace().all(|text| opened.play(text).is_ok()) {
            opened.set_detail(TAG, self.0.clone());
            *game = opened;
        }
    }
}

impl fmt::Display for Ballot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
