//! An edited game, written as its file had it wherever it has not changed.

use super::move_text::{Braces, PdnLines, move_text};
use super::tags::tags;
use crate::game::Game;

/// How a file wrote a game.
pub(in crate::formats::pdn) struct Spelling {
    pub(in crate::formats::pdn) tags: Vec<SpeltTag>,
    pub(in crate::formats::pdn) names_variant: bool,
    /// The result after the moves.
    pub(in crate::formats::pdn) result: Option<String>,
}

pub(in crate::formats::pdn) struct SpeltTag {
    /// In the standard's language.
    pub(in crate::formats::pdn) name: String,
    /// Its text up to the value, and the whole of it.
    pub(in crate::formats::pdn) opening: String,
    pub(in crate::formats::pdn) whole: String,
}

/// `new` as PDN, in the `spelling` of the game `old` from which it was made.
pub(in crate::formats::pdn) fn to_pdn_spelt(new: &Game, old: &Game, spelling: &Spelling) -> String {
    let [new_tags, old_tags] = [new, old].map(tags);
    let value_in = |tags: &[(String, String)], name: &str| {
        tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.clone())
    };
    let is_unchanged = |name: &str| value_in(&new_tags, name) == value_in(&old_tags, name);
    let mut header = String::new();
    for SpeltTag { name, opening, whole } in &spelling.tags {
        match value_in(&new_tags, name) {
            _ if is_unchanged(name) => header += &format!("{whole}\n"),
            Some(value) if opening.ends_with('"') => header += &format!("{opening}{value}\"]\n"),
            Some(value) => header += &format!("[{name} \"{value}\"]\n"),
            None => {}
        }
    }
    for (name, value) in &new_tags {
        // The text of an edit has to say by itself which game it is.
        let is_needed = !is_unchanged(name) || name == "FEN" || (name == "GameType" && !spelling.names_variant);
        if is_needed && !spelling.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name)) {
            header += &format!("[{name} \"{value}\"]\n");
        }
    }
    let result = spelling.result.as_deref().filter(|_| is_unchanged("Result")).unwrap_or("*");
    format!("{header}\n{}", move_text(new, PdnLines::All, Braces::Nested, result))
}
