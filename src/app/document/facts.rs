//! What follows from a game and the position on view, worked out once and not in every frame.

use crate::game::{Game, Outcome, Stall};
use crate::rules::{Refusal, Route};

#[derive(Debug)]
pub(crate) struct Facts {
    /// How the game stands in the position on view.
    pub(crate) outcome: Option<Outcome>,
    /// It is being played here and has no result yet.
    pub(crate) is_in_progress: bool,
    /// Play goes on from the position on view: it can be resigned, and its clock runs.
    pub(super) is_playing: bool,
    pub(crate) last_route: Option<Route>,
    /// Why a plain move would be refused.
    pub(crate) duty: Option<Refusal>,
    pub(crate) stall: Option<Stall>,
    /// How many nodes of the line on view, the root included, are also the main line.
    pub(crate) nodes_on_main_line: usize,
}

impl Facts {
    pub(super) fn of(game: &Game) -> Self {
        let tree = game.tree();
        let on_main_line = game.line().windows(2).take_while(|pair| tree.next(pair[0]) == Some(pair[1]));
        Self {
            outcome: game.outcome(),
            is_in_progress: game.is_in_progress(),
            is_playing: game.is_in_progress() && tree.main_line_end() == game.current(),
            last_route: tree.route(game.current()),
            duty: game.legal_moves().must_capture(),
            stall: game.stall(),
            nodes_on_main_line: 1 + on_main_line.count(),
        }
    }
}
