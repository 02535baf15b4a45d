//! Refusals, results, errors and rules as sentences in the user's language. The text is in `assets/i18n`.

mod coach;
mod errors;
mod language;
mod licences;
mod names;
mod play;
mod results;
mod rulebook;
mod sentence;
mod sheet;

#[cfg(test)]
mod tests;

pub(crate) use coach::{
    as_problem, flaw, giveaway, grade_name, hint_reason, lesson_text, lesson_title, moment, step_title, task,
    theme_name,
};
pub(crate) use errors::{
    crowned, engine_error, fault, fen_error, house_rules_error, io_error, notice, open_error, parse_variant, save_error,
};
pub(crate) use language::{Language, Wording, message, tr};
pub(crate) use licences::LICENCES;
pub(crate) use names::{
    LONGEST_NAME, grouped, level_name, piece_name, player_name, printable, rules_name, rules_summary, short_rules_name,
    shortened, side_name, small_print, variant_line, variant_name, variant_pitch,
};
pub(crate) use play::{
    SquareNames, countdown, describe_move, line_text, move_error, paragraphs, refusal, square_list, typeset,
    without_commands,
};
pub(crate) use results::{head_start, match_score, outcome, tally};
pub(crate) use rulebook::{Article, rulebook};
pub(crate) use sentence::{Sentence, sentence};
pub(crate) use sheet::{
    LONGEST_TASK, MOST_PRINTED_GAMES, missing_letters, paper_name, sheet, sheet_error, usual_paper,
};

#[cfg(all(test, feature = "gui"))]
pub(crate) use sheet::tests::printed_pages;
