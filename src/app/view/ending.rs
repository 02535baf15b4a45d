//! The end of a game: who won and why, and where the match stands.

use crate::app::document::Document;
use crate::app::settings::Settings;
use crate::game::{self, Game, HeadStart, MatchScore};
use crate::rules::Side;
use crate::words::{self, Sentence, tr};

pub(crate) struct EndingCard {
    pub(crate) winner: Option<Side>,
    pub(crate) result: Sentence,
    pub(crate) score: String,
    /// Something to remember the game by.
    pub(crate) highlight: Option<String>,
    /// After a lopsided game, the words on the button that evens out the next.
    pub(crate) adjustment: Option<String>,
    /// After a run of wins or losses, the words on the button that changes the computer's level.
    pub(crate) next_level: Option<String>,
}

impl EndingCard {
    /// `None` unless the position on view ends a game that was played here.
    pub(in crate::app) fn of(document: &Document, settings: &Settings) -> Option<Self> {
        let game = document.game();
        let outcome =
            document.facts().outcome.filter(|_| !game.imported && game.tree().main_line_end() == game.current())?;
        let adjustment = HeadStart::after_lopsided(game).map(|head_start| match head_start {
            Some(HeadStart::FewerMen { stronger, men }) => {
                tr!("ending-adjust", player = words::player_name(game, stronger), count = men)
            }
            Some(HeadStart::NoHints { .. }) | None => tr!("ending-even"),
        });
        let next_level = settings.streak.next_level(game).map(|level| {
            let is_harder = game.players.iter().all(|player| player.computer < Some(level));
            tr!(if is_harder { "ending-harder" } else { "ending-easier" }, level = words::level_name(level))
        });
        Some(Self {
            winner: outcome.winner(),
            result: words::outcome(game, outcome),
            score: words::match_score(game, &MatchScore::of(game, Some(outcome))),
            highlight: biggest_jump(game),
            adjustment: adjustment.filter(|_| next_level.is_none()),
            next_level,
        })
    }
}

fn biggest_jump(game: &Game) -> Option<String> {
    let tree = game.tree();
    let victims = |node| tree[node].played.map_or(0, |played| played.victims().len());
    let node = game.line().iter().rev().copied().max_by_key(|&node| victims(node)).filter(|&node| victims(node) > 1)?;
    let player = words::player_name(game, !tree[node].position.turn());
    Some(tr!("ending-jump", count = victims(node), player = player))
}

/// The small print beside the name of the game: the round and the score, or the event of a game from a file.
pub(crate) fn match_line(document: &Document) -> String {
    let game = document.game();
    let score = MatchScore::of(game, None);
    let tag = |name| game.detail(name).map(|text| words::shortened(text, words::LONGEST_NAME));
    let parts = if game.imported {
        [tag("Event"), tag("Round").as_deref().and_then(round_text), tag("Date").as_deref().map(date_text)]
    } else {
        [
            game.is_strict.then(|| tr!("match-strict")),
            game::round_number(game).map(|number| tr!("match-round", number = number)),
            score.is_begun().then(|| words::match_score(game, &score)),
        ]
    };
    parts.into_iter().flatten().filter(|part| part.contains(char::is_alphanumeric)).collect::<Vec<_>>().join(" · ")
}

/// `None` for the `?` or `-` that files have for an unknown round.
pub(super) fn round_text(round: &str) -> Option<String> {
    round.contains(char::is_alphanumeric).then(|| tr!("games-round", round = round))
}

/// A PDN date without the parts that are unknown.
fn date_text(date: &str) -> String {
    date.trim_matches(['?', '.']).to_owned()
}
