//! A match of several games: its score, and the next game.

use super::{Ballot, Clock, Game, HeadStart, Outcome, Player};
use crate::rules::{Rules, Side};

/// The tag whose value the games of one match share.
pub(crate) const MATCH_TAG: &str = "Match";

/// How a match is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// As families count, in the box games and under house rules.
    GamesWon,
    /// 2–0 and 1–1, as on the large boards.
    TwoForAWin,
    /// 1–0 and ½–½.
    OneForAWin,
}

impl Scoring {
    pub(crate) fn under(rules: &Rules) -> Self {
        if rules.variant().standard() != rules.variant() || rules.house_rules().is_some() {
            Self::GamesWon
        } else if rules.board().size() >= 10 {
            Self::TwoForAWin
        } else {
            Self::OneForAWin
        }
    }
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MatchScore {
    pub(crate) scoring: Scoring,
    /// White's and Black's, in halves of what is counted.
    halves: [u32; 2],
}

impl MatchScore {
    /// The score of the earlier games, and of this one if it has the result `outcome`.
    pub(crate) fn of(game: &Game, outcome: Option<Outcome>) -> Self {
        let scoring = Scoring::under(game.rules());
        let halves = Side::BOTH.map(|side| {
            let player = credited(game, side, outcome);
            match scoring {
                Scoring::GamesWon => player.games_won.saturating_mul(2),
                Scoring::TwoForAWin => player.half_points.saturating_mul(2),
                Scoring::OneForAWin => player.half_points,
            }
        });
        Self { scoring, halves }
    }

    pub(crate) fn halves(&self, side: Side) -> u32 {
        self.halves[side.index()]
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.halves != [0, 0]
    }

    pub(crate) fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.halves(side) > self.halves(!side))
    }
}

fn credited(game: &Game, side: Side, outcome: Option<Outcome>) -> Player {
    let mut player = game.player(side).clone();
    if let Some(outcome) = outcome {
        player.half_points = player.half_points.saturating_add(outcome.half_points(side));
        player.games_won = player.games_won.saturating_add(u32::from(outcome.winner() == Some(side)));
    }
    player
}

/// Gives the players of `next` the score that they had after `game`, in which each had the other colour.
pub(crate) fn carry_score(game: &Game, next: &mut Game) {
    for side in Side::BOTH {
        let Player { half_points, games_won, .. } = credited(game, !side, game.result().or_else(|| game.outcome()));
        next.players[side.index()] = Player { half_points, games_won, ..next.player(side).clone() };
    }
}

/// The game's round, if its tag gives one as a plain number.
pub(crate) fn round_number(game: &Game) -> Option<u32> {
    game.detail("Round")?.trim().parse().ok()
}

/// The round after `round`: `2` after none, and `3.5` after `3.4`.
fn next_round(round: &str) -> String {
    let stem = round.trim().trim_end_matches(|letter: char| letter.is_ascii_digit());
    match round.trim()[stem.len()..].parse::<u32>() {
        Ok(number) => format!("{stem}{}", number.saturating_add(1)),
        Err(_) => "2".to_owned(),
    }
}

/// The game after `game` in a match: colours swapped, its result counted, and all else kept.
///
/// `head_start` names the sides as they were in `game`. A drawn opening is played twice, so that each player has had
/// both sides of it, and then it is for the caller to draw another.
pub(crate) fn next_game(game: &Game, head_start: Option<HeadStart>) -> Game {
    let repeats_set_up = head_start.is_none() && HeadStart::of(game).is_none() && !game.imported;
    let mut next = if repeats_set_up {
        Game::from_position(game.rules(), *game.start())
    } else {
        HeadStart::game(head_start.map(HeadStart::swapped), game.rules())
    };
    for side in Side::BOTH {
        let is_denied_hints = next.player(side).is_denied_hints;
        next.players[side.index()] = Player { is_denied_hints, ..game.player(!side).clone() };
    }
    carry_score(game, &mut next);
    next.clock = game.clock.map(|Clock { controls: [white, black], .. }| Clock::new([black, white]));
    next.rules_name.clone_from(&game.rules_name);
    for tag in ["Event", "Site"] {
        if let Some(value) = game.detail(tag) {
            next.set_detail(tag, value.to_owned());
        }
    }
    next.set_detail("Round", next_round(game.detail("Round").unwrap_or_default()));
    next.is_strict = game.is_strict;
    if let Some(ballot) = Ballot::of(game).filter(|_| round_number(game).is_none_or(|round| round % 2 == 1)) {
        ballot.play_in(&mut next);
    }
    next
}
