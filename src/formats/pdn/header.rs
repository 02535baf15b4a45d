//! What a game's tags say: its players, its result and the rest.

use super::dialect::{Dialect, Seating};
use super::lexer::Score;
use super::our_tag;
use super::record::Record;
use crate::formats::save::SavedEnding;
use crate::formats::{Fault, Problem, ReadGame, ron_options};
use crate::game::{Ending, Game, NodeId, Outcome, Standing, Tree};
use crate::rules::Side;

/// A game of which only the header can be kept.
pub(super) fn unreadable(record: &Record, line: usize, problem: Problem) -> ReadGame {
    let dialect = Dialect::DEFAULT;
    let game = with_header(Tree::new(dialect.rules, dialect.rules.start()), NodeId::ROOT, record, dialect);
    ReadGame { game, fault: Some(Fault { line, problem }), notices: Vec::new() }
}

/// Adds the players, the result and the other tags.
pub(super) fn with_header(mut tree: Tree, end: NodeId, record: &Record, dialect: Dialect) -> Game {
    let first = dialect.first_player();
    let result = match record.tag("Result").and_then(Score::of_tag).or(record.terminator) {
        Some(Score::FirstWins) => Standing::WonBy(first),
        Some(Score::SecondWins) => Standing::WonBy(!first),
        Some(Score::Draw) => Standing::Drawn,
        Some(Score::Unknown) | None => Standing::Unfinished,
    };
    let ending = record.tag(our_tag::ENDING).and_then(|tag| ron_options().from_str::<SavedEnding>(tag).ok());
    tree[end].ending = ending.map(Ending::from).filter(|&ending| Standing::from(Some(Outcome::from(ending))) == result);
    tree.record_result(end, result);

    let mut game = Game::from_tree(tree, end);
    game.imported = true;
    let white = if dialect.seating == Seating::Turned { Side::Black } else { Side::White };
    let player_tags = [("White", white), ("Black", !white), ("Red", Side::Black), ("P1", first), ("P2", !first)];
    for (name, value) in &record.tags {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        let player = player_tags.iter().find(|(tag, _)| is(tag)).map(|(_, side)| &mut game.players[side.index()].name);
        match player {
            Some(player) if player.is_empty() => player.push_str(if value == "?" { "" } else { value }),
            _ if is(our_tag::RULES_NAME) => game.rules_name.clone_from(value),
            _ if ["GameType", "FEN", "SetUp", our_tag::VARIANT, our_tag::HOUSE_RULES, our_tag::ENDING]
                .into_iter()
                .any(is) => {}
            // A score that is no win or draw, such as 7-3 or 0-0, is kept as it stands.
            _ if is("Result") && (result != Standing::Unfinished || value.is_empty() || value == "*") => {}
            _ => game.details.push((name.clone(), value.clone())),
        }
    }
    game
}
