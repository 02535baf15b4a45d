//! What sides, pieces, players and games are called.

use super::language::{Wording, tr};
use crate::game::{Game, Level};
use crate::rules::{Capturing, Crowning, Goal, King, Lines, Piece, Priority, Rank, Rules, Side, Variant};

/// How many characters of a name are ever shown. A file may hold megabytes of one.
pub(crate) const LONGEST_NAME: usize = 60;

/// Text that can neither break a line of tab-separated fields nor give orders to a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The start of a user's text, on one line, with an ellipsis if there is more.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

pub(crate) fn side_name(side: Side) -> String {
    tr!(match side {
        Side::White if Wording::current().calls_white_red => "red",
        Side::White => "white",
        Side::Black => "black",
    })
}

/// The player's name, or what to call a player without one.
pub(crate) fn player_name(game: &Game, side: Side) -> String {
    let player = game.player(side);
    let is_machine_match = game.players.iter().all(|player| player.computer.is_some());
    match player.name.trim() {
        "" if player.computer.is_some() && !is_machine_match => tr!("computer"),
        "" => side_name(side),
        name => shortened(name, LONGEST_NAME),
    }
}

pub(crate) fn piece_name(piece: Piece) -> String {
    match (piece.side, piece.rank) {
        (Side::White, Rank::Man) if Wording::current().calls_white_red => tr!("red-man"),
        (Side::White, Rank::King) if Wording::current().calls_white_red => tr!("red-king"),
        (Side::White, Rank::Man) => tr!("white-man"),
        (Side::White, Rank::King) => tr!("white-king"),
        (Side::Black, Rank::Man) => tr!("black-man"),
        (Side::Black, Rank::King) => tr!("black-king"),
    }
}

pub(crate) fn level_name(level: Level) -> String {
    tr!("level-name", level = level.number())
}

pub(crate) fn variant_name(variant: Variant) -> String {
    tr!(&format!("variant-{variant}"))
}

/// The variant's name, or the name that the players gave to their house rules.
pub(crate) fn rules_name(rules: &Rules, given: &str) -> String {
    match given.trim() {
        "" if rules.house_rules().is_some() => tr!("house-rules-of", variant = variant_name(rules.variant())),
        "" => variant_name(rules.variant()),
        name => shortened(name, LONGEST_NAME),
    }
}

/// The few rules by which players tell games apart, in one line.
pub(crate) fn rules_summary(rules: &Rules) -> String {
    let goal = match rules.goal {
        Goal::LeaveOpponentNoMove => None,
        Goal::HaveNoMove => Some("brief-lose-all"),
        Goal::FirstKing => Some("brief-first-king"),
    };
    let men = match (rules.lines, rules.men_capture_backwards) {
        (Lines::Straight, _) => "brief-straight",
        (Lines::EightWayCaptures, true) => "brief-eight-ways",
        _ if !rules.men_capture_kings => "brief-kings-immune",
        (_, true) => "brief-backwards",
        (_, false) => "brief-forwards",
    };
    let king = match rules.king {
        King::OneStep => "brief-short-kings",
        King::Flying if rules.crowning == Crowning::GoesOnAsKing => "brief-instant-kings",
        King::Flying => "brief-flying-kings",
        King::FlyingLandsNext => "brief-kings-land-next",
    };
    let choice = match (rules.capturing, rules.priority) {
        (Capturing::OrHuff, _) => "brief-huff",
        _ if rules.may_stop_capturing => "brief-may-stop",
        (Capturing::Optional, _) => "brief-optional",
        (Capturing::OrForfeit, _) => "brief-forfeit",
        (_, Priority::Free) => "brief-free",
        (_, Priority::KingCaptures) => "brief-king-first",
        (_, Priority::Value) => "brief-value",
        (_, Priority::MostPieces | Priority::MostPiecesThenKings | Priority::Italian) => "brief-most",
    };
    let parts = [goal, Some(men), (rules.goal != Goal::FirstKing).then_some(king), Some(choice)];
    let line = parts.into_iter().flatten().map(|id| tr!(id)).collect::<Vec<_>>().join(" · ");
    line.chars().take(1).flat_map(char::to_uppercase).chain(line.chars().skip(1)).collect()
}

/// The board and the summary, for choosing among variants.
pub(crate) fn variant_line(rules: &Rules) -> String {
    format!("{0}×{0} · {1}", rules.board().size(), rules_summary(rules))
}

/// The name that people know a game by, for a card or a heading.
pub(crate) fn short_rules_name(rules: &Rules, given: &str) -> String {
    match given.trim() {
        "" if rules.house_rules().is_some() => tr!("house-title"),
        "" => tr!(&format!("variant-{}.short", rules.variant())),
        name => shortened(name, LONGEST_NAME),
    }
}

/// What a game is like, or how it differs from its nearest twin.
pub(crate) fn variant_pitch(rules: &Rules) -> String {
    if rules.house_rules().is_some() {
        rules_summary(rules)
    } else {
        tr!(&format!("variant-{}.pitch", rules.variant()))
    }
}

/// What else a game is known as.
fn other_names(rules: &Rules) -> String {
    if rules.house_rules().is_some() { tr!("house-title") } else { tr!(&format!("variant-{}.also", rules.variant())) }
}

/// The board, and the game's other names.
pub(crate) fn small_print(rules: &Rules) -> String {
    format!("{0} × {0} · {1}", rules.board().size(), other_names(rules))
}

/// A count with its thousands set apart, as the language does it.
pub(crate) fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{}{}{:03}", grouped(count / 1000), tr!("thousands-separator"), count % 1000),
    }
}
