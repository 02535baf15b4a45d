//! A game in the list of a file.

use super::ending::round_text;
use crate::library::{GameId, Row};
use crate::words::{Sentence, tr};

/// The players, and under them as much as tells the game from its neighbours.
pub(crate) fn game_entry(id: GameId, row: &Row) -> Sentence {
    let said = |text: &String| Some(text.clone()).filter(|text| text.contains(char::is_alphanumeric));
    let players: Vec<_> = row.players.iter().filter(|name| !is_a_colour(name)).filter_map(said).collect();
    let mut event = said(&row.event);
    let lead = match players.join(" – ") {
        names if names.is_empty() => event.take().unwrap_or_else(|| tr!("games-number", number = id.index() + 1)),
        names => names,
    };
    let length = if row.is_set_up { tr!("games-set-up") } else { tr!("games-moves", count = row.moves) };
    let when = round_text(&row.round).or_else(|| said(&row.date));
    let parts = [row.has_fault.then(|| tr!("games-fault")), when, Some(length), event];
    Sentence::new(lead, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// Files of problems often have these for the players' names.
pub(super) fn is_a_colour(name: &str) -> bool {
    ["White", "Black"].contains(&name)
}
