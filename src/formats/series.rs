//! A whole match as PDN.

use super::{PdnLines, to_pdn};
use crate::game::Game;

/// The earlier games of the match that `game` belongs to, and then `game`.
pub(crate) fn match_to_pdn(game: &Game) -> String {
    let mut game = game.clone();
    if game.detail("Round").is_none() {
        game.set_detail("Round", "1".to_owned());
    }
    format!("{}{}\n\n", game.earlier_games, to_pdn(&game, PdnLines::All).trim_end())
}
