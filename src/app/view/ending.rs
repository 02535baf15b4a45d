//! The end of a game: who won and why, and where the match stands.

use super::course::{course_step, stars_for};
use super::remark;
use crate::app::people::Face;
use crate::app::shared::Shared;
use crate::game::{self, Game, HeadStart, Level, MatchScore};
use crate::rules::Side;
use crate::words::{self, Sentence, tr};

pub(crate) struct EndingCard {
    pub(crate) winner: Option<Side>,
    /// White's and Black's.
    pub(crate) faces: [Face; 2],
    pub(crate) result: Sentence,
    pub(crate) score: String,
    /// A kind word, from the robot or for the loser, who has that side.
    pub(crate) word: Option<(Side, String)>,
    /// Against a robot, the stars that have been won from it.
    pub(crate) stars: Option<usize>,
    /// After a lopsided game, the words on the button that evens out the next.
    pub(crate) adjustment: Option<String>,
    /// After enough wins or losses, the robot to try instead, and the words on its button.
    pub(crate) next_level: Option<(Level, String)>,
}

impl EndingCard {
    /// All of it, for the voice and a screen reader.
    pub(crate) fn spoken(&self) -> String {
        format!("{} {}", self.result, self.word.as_ref().map_or("", |(_, word)| word)).trim().to_owned()
    }

    /// `None` unless the position on view ends a game that was played here.
    pub(in crate::app) fn of(shared: &Shared) -> Option<Self> {
        let document = shared.document();
        let game = document.game();
        let is_at_end = !document.is_looking() && game.tree().main_line_end() == game.current();
        let outcome = document.facts().outcome.filter(|_| is_at_end && !game.imported)?;
        let adjustment = HeadStart::after_lopsided(game).map(|head_start| match head_start {
            Some(HeadStart::FewerMen { stronger, men }) => {
                tr!("ending-adjust", player = words::player_name(game, stronger), count = men)
            }
            Some(HeadStart::NoHints { .. }) | None => tr!("ending-even"),
        });
        let mut card = Self {
            winner: outcome.winner(),
            faces: game.players.each_ref().map(|player| shared.people.face(player)),
            result: words::outcome(game, outcome),
            score: words::match_score(game, &MatchScore::of(game, Some(outcome))),
            word: None,
            stars: None,
            adjustment,
            next_level: None,
        };
        let people: Vec<_> = Side::BOTH.into_iter().filter(|&side| game.player(side).computer.is_none()).collect();
        match (&people[..], outcome.winner()) {
            (&[person], _) => card.add_robot(person, shared),
            ([_, _], Some(winner)) => {
                let well_played = tr!("praise-named", player = words::player_name(game, !winner));
                card.word = Some((!winner, format!("{well_played} {}", remark::praise(game, !winner))));
            }
            _ => {}
        }
        Some(card)
    }

    /// For a game of the computer against the person on `side`.
    fn add_robot(&mut self, side: Side, shared: &Shared) {
        let game = shared.game();
        let (player, robot) = (game.player(side), game.player(!side));
        let has_won = self.winner == Some(side);
        if has_won {
            let name = words::player_name(game, side);
            self.result.lead = if player.name.trim().is_empty() {
                tr!("ending-you-win")
            } else {
                tr!("ending-you-win.named", player = name)
            };
        }
        let Some(level) = robot.computer.filter(|_| robot.engine.is_none()) else { return };
        let opening = tr!(if has_won { "praise-winner" } else { "praise-loser" });
        self.word = Some((!side, format!("{opening} {}", remark::praise(game, side))));
        self.faces[(!side).index()] = Face::HappyRobot(level);
        let record = shared.record(shared.people.of(player).map(|person| person.id));
        self.stars = Some(record.stars(level)).filter(|_| has_won && !game.is_problem());
        self.next_level = record.instead_of(level).filter(|_| !game.is_problem()).map(|next| {
            (next, tr!(if next > level { "ending-harder" } else { "ending-easier" }, level = words::level_name(next)))
        });
        if let Some((_, pupil)) = course_step(game) {
            self.stars = stars_for(game, pupil).map(usize::from);
            self.next_level = None;
        }
        // The first friend loses by a wide margin on purpose.
        self.adjustment.take_if(|_| self.next_level.is_some() || level == Level::FIRST_FRIEND);
    }
}

/// The small print beside the name of the game: the round and the score, or the event of a game from a file.
pub(crate) fn match_line(game: &Game) -> String {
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
