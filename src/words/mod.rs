//! Refusals, results, errors and rules as sentences in the user's language. The text is in `assets/i18n`.

#[allow(dead_code, unused_imports)]
mod coach;
mod errors;
mod language;
mod licences;
mod play;
mod rulebook;

#[cfg(test)]
mod tests;

use std::fmt;

#[allow(dead_code, unused_imports)]
pub(crate) use coach::{flaw, grade_name, hint_reason, lesson_text, lesson_title, moment, task};
pub(crate) use errors::{
    cannot_open, cannot_save, crowned, fault, fen_error, house_rules_error, io_error, notice, open_error,
    parse_variant, read_error, save_error,
};
pub(crate) use language::{Language, message, tr};
#[allow(unused_imports)]
pub(crate) use licences::LICENCES;
pub(crate) use play::{
    call_white_red, countdown, describe_move, move_error, outcome, piece_name, player_name, refusal, side_name,
    square_list, typeset, without_commands,
};
pub(crate) use rulebook::{rulebook, rules_name, rules_summary, variant_line, variant_name};

/// A short statement, and what more there is to say about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub(crate) lead: String,
    pub(crate) detail: String,
}

impl Sentence {
    pub(crate) fn new(lead: String, detail: String) -> Self {
        Self { lead, detail }
    }
}

impl From<String> for Sentence {
    fn from(lead: String) -> Self {
        Self { lead, detail: String::new() }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}{}", self.lead, if self.detail.is_empty() { "" } else { " " }, self.detail)
    }
}
