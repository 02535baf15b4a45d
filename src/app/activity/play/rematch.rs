//! Play again: the next game of a match.

use crate::app::action::Action;
use crate::app::settings::open_by_lot;
use crate::app::shared::{Request, Shared};
use crate::formats::match_to_pdn;
use crate::game::{self, Ballot, HeadStart};

/// Starts the next game in the way that `action` names.
pub(super) fn start(action: Action, shared: &mut Shared) {
    let game = shared.game();
    let head_start =
        if action == Action::RematchAdjusted { HeadStart::after_lopsided(game).flatten() } else { HeadStart::of(game) };
    let mut next = game::next_game(game, head_start);
    if Ballot::of(game).is_some() && Ballot::of(&next).is_none() {
        open_by_lot(&mut next);
    }
    if !game.imported {
        next.earlier_games = match_to_pdn(game);
    }
    if let Some(level) = shared.settings.streak.next_level(game).filter(|_| action == Action::RematchAtLevel) {
        for player in &mut next.players {
            player.computer = player.computer.and(Some(level));
        }
    }
    shared.request(Request::Replace(Box::new(next)));
}
