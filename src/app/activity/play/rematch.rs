//! Play again: the next game of a match.

use crate::app::action::PlayAction;
use crate::app::keeping::FileRequest;
use crate::app::settings::{dated, open_by_lot};
use crate::app::shared::Shared;
use crate::app::view::EndingCard;
use crate::game::{self, Ballot, HeadStart, MATCH_TAG, Player};

/// Starts the next game in the way that `action` names.
pub(super) fn start(action: PlayAction, shared: &mut Shared) {
    let game = shared.game();
    let next_level = EndingCard::of(shared).and_then(|card| card.next_level).map(|(level, _)| level);
    let head_start = if action == PlayAction::RematchAdjusted {
        HeadStart::after_lopsided(game).flatten()
    } else {
        HeadStart::of(game)
    };
    let mut next = game::next_game(game, head_start);
    if Ballot::of(game).is_some() && Ballot::of(&next).is_none() {
        open_by_lot(&mut next);
    }
    if let Some(level) = next_level.filter(|_| action == PlayAction::RematchAtLevel) {
        // Another opponent begins another match.
        for player in &mut next.players {
            *player =
                Player { computer: player.computer.and(Some(level)), half_points: 0, games_won: 0, ..player.clone() };
        }
        next.details.retain(|(tag, _)| tag != "Round");
    } else if !game.imported {
        next.set_detail(MATCH_TAG, shared.workspace.match_mark());
    }
    next.players.iter_mut().for_each(|player| shared.people.update(&mut player.person, &mut player.name));
    shared.people.note_head_start(&next);
    shared.next_bottom = Some(!shared.bottom);
    shared.request_file(FileRequest::NewGame(dated(next).into()));
}
