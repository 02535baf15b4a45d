//! How a game ended, and where a match stands.

use super::language::tr;
use super::names::player_name;
use super::rulebook::draw_rule;
use super::sentence::Sentence;
use crate::game::{Cause, Ending, Game, HeadStart, MatchScore, Outcome, Scoring};
use crate::rules::{Goal, Side};

/// Who won, and why.
pub(crate) fn outcome(game: &Game, outcome: Outcome) -> Sentence {
    let name = |side| player_name(game, side);
    let lead = match outcome.winner() {
        None => tr!("result-draw"),
        Some(winner) => tr!("result-win", player = name(winner), who = who(game, winner)),
    };
    let of_loser = |id, side| tr!(id, player = name(side), who = who(game, side));
    let reversed = game.rules().goal == Goal::HaveNoMove;
    let detail = match outcome.cause {
        Cause::NoPieces(_) | Cause::Blocked(_) if reversed => tr!("cause-stuck-wins"),
        Cause::NoPieces(side) => of_loser("cause-no-pieces", side),
        Cause::Blocked(side) => of_loser("cause-blocked", side),
        Cause::FirstKing => tr!("cause-first-king"),
        Cause::Draw(rule) => draw_rule(game.rules(), rule),
        Cause::Declared(Ending::Resigned(side)) => of_loser("cause-resigned", side),
        Cause::Declared(Ending::Forfeited(side)) => of_loser("cause-forfeited", side),
        Cause::Declared(Ending::OutOfTime(side)) => of_loser("cause-out-of-time", side),
        Cause::Declared(Ending::DrawAgreed) => tr!("cause-agreed"),
        Cause::Declared(Ending::Recorded(_)) => tr!("cause-recorded"),
    };
    Sentence::new(lead, detail)
}

/// Whether a player goes by a name, a colour or "the computer". A sentence needs other words for each.
fn who(game: &Game, side: Side) -> &'static str {
    let player = game.player(side);
    if !player.name.trim().is_empty() {
        "named"
    } else if player.computer.is_some() && game.player(!side).computer.is_none() {
        "computer"
    } else {
        "colour"
    }
}

fn amount(halves: u32) -> String {
    match (halves / 2, halves % 2 == 1) {
        (0, true) => "½".to_owned(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}

/// One player's share of a match.
pub(crate) fn tally(score: &MatchScore, side: Side) -> String {
    let id = if score.scoring == Scoring::GamesWon { "match-won" } else { "match-points" };
    tr!(id, amount = amount(score.halves(side)))
}

pub(crate) fn match_score(game: &Game, score: &MatchScore) -> String {
    let first = score.leader().unwrap_or(Side::White);
    let figures = format!("{}–{}", amount(score.halves(first)), amount(score.halves(!first)));
    match score.leader() {
        Some(leader) => tr!("match-lead", player = player_name(game, leader), who = who(game, leader), score = figures),
        None => tr!("match-level", score = figures),
    }
}

/// What the stronger player gives up.
pub(crate) fn head_start(head_start: HeadStart) -> String {
    match head_start {
        HeadStart::FewerMen { men, .. } => tr!("head-start-men", count = men),
        HeadStart::NoHints { .. } => tr!("head-start-hints"),
    }
}
