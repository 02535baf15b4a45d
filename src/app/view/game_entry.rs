//! A game in the list of a file.

use super::ending::round_text;
use crate::game::Level;
use crate::library::{GameId, Row};
use crate::words::{self, Sentence, tr};

/// The players, and under them as much as tells the game from its neighbours.
pub(crate) fn game_entry(id: GameId, row: &Row) -> Sentence {
    let said = |text: &String| Some(text.clone()).filter(|text| text.contains(char::is_alphanumeric));
    let players: Vec<_> = row.players.iter().filter(|name| !is_a_colour(name)).filter_map(said).collect();
    let mut event = said(&row.event);
    let lead = match players.join(" – ") {
        names if names.is_empty() => event.take().unwrap_or_else(|| {
            tr!(if row.is_problem { "games-problem" } else { "games-number" }, number = id.index() + 1)
        }),
        names => names,
    };
    let length = if row.is_problem { tr!("games-set-up") } else { tr!("games-moves", count = row.moves) };
    let when = round_text(&row.round).or_else(|| said(&row.date));
    let parts = [row.has_fault.then(|| tr!("games-fault")), when, Some(length), event];
    Sentence::new(lead, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// The same for Our games, where many have no names and the day tells them apart.
pub(crate) fn kept_entry(row: &Row) -> Sentence {
    let name = |(name, robot): (&String, Option<Level>)| {
        Some(name.clone()).filter(|name| !name.trim().is_empty()).or(robot.map(words::level_name))
    };
    let names: Vec<_> = row.players.iter().zip(row.robots).filter_map(name).collect();
    let game = row.rules.map(|rules| words::short_rules_name(&rules, "")).unwrap_or_default();
    let length = tr!("games-moves", count = row.moves);
    let lead = if names.is_empty() { game } else { names.join(" – ") };
    let parts = [Some(row.date.clone()), Some(length), round_text(&row.round), Some(row.event.clone())];
    Sentence::new(lead, parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
}

/// Files of problems often have these for the players' names.
pub(super) fn is_a_colour(name: &str) -> bool {
    ["White", "Black"].contains(&name)
}
