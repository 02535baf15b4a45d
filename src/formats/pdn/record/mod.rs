//! One game's tokens, sorted and put in the order of play. No rules are used yet.

mod context;
pub(super) mod game_text;
pub(super) mod item;
mod layout;
