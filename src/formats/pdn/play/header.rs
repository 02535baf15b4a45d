//! What a game's tags say: its players, its result and the rest.

use std::borrow::Cow;

use super::notices::Notices;
use super::verdict::verdict;
use crate::formats::pdn::dialect::Dialect;
use crate::formats::pdn::our_tag;
use crate::formats::pdn::record::game_text::{Record, TagPair};
use crate::formats::pdn::scan::lexer::Token;
use crate::formats::pdn::scan::score::Score;
use crate::formats::report::{Fault, Notice, ReadGame};
use crate::formats::save::{SavedEnding, ron_options};
use crate::game::{Ending, Game, NodeId, Outcome, Standing, Tree};
use crate::rules::{Side, excerpt};

/// The tags that are worked out afresh when a game is written.
const DERIVED_TAGS: [&str; 6] = ["GameType", "FEN", "SetUp", our_tag::VARIANT, our_tag::HOUSE_RULES, our_tag::ENDING];

/// A game of which only the tags can be kept.
pub(crate) fn without_moves(record: &Record, dialect: Dialect, fault: Fault) -> ReadGame {
    let mut tree = Tree::new(dialect.rules, dialect.rules.start());
    let result = read_result(&mut tree, NodeId::ROOT, None, record, dialect, &mut Notices::new(record));
    let game = with_tags(tree, NodeId::ROOT, record, dialect, result);
    ReadGame { game, fault: Some(fault), notices: Vec::new(), taken: Vec::new() }
}

/// Ends the main line at `end` as the file says. The tag goes before the result after the moves, and that before any
/// words after the item of the `last_move`.
pub(crate) fn read_result(
    tree: &mut Tree,
    end: NodeId,
    last_move: Option<usize>,
    record: &Record,
    dialect: Dialect,
    notices: &mut Notices,
) -> Standing {
    let tagged = record.tag("Result").and_then(|text| Some((Score::of_tag(text)?, Cow::from(text))));
    let closing = record.terminator.map(|index| &record.items[index]).and_then(|item| match item.token {
        Token::Score(score) => Some((score, record.written(item))),
        _ => None,
    });
    if let (Some((score, tag)), Some((other, closing))) = (&tagged, &closing)
        && score != other
    {
        notices.add(Notice::ResultsDiffer { tag: excerpt(tag), closing: excerpt(closing) });
    }
    let (result, text) = match tagged.or(closing) {
        Some((Score::FirstWins, text)) => (Standing::WonBy(dialect.first_player()), text),
        Some((Score::SecondWins, text)) => (Standing::WonBy(!dialect.first_player()), text),
        Some((Score::Draw, text)) => (Standing::Drawn, text),
        _ => last_move
            .and_then(|item| verdict(record, item, dialect.side_called_white()))
            .map_or((Standing::Unfinished, "".into()), |(result, words)| (result, words.into())),
    };
    let ending = record.tag(our_tag::ENDING).and_then(|tag| ron_options().from_str::<SavedEnding>(tag).ok());
    tree[end].ending = ending.map(Ending::from).filter(|&ending| Standing::from(Some(Outcome::from(ending))) == result);
    tree.record_result(end, result);
    // The file's result had to be recorded, so the board gives none or another.
    if tree[end].ending.is_some()
        && let Some(winner) = dialect.rules.winner(&tree[end].position)
        && Standing::WonBy(winner) != result
    {
        notices.add(Notice::ResultContradictsBoard { result: excerpt(&text), winner });
    }
    result
}

/// The game with its players and other tags.
pub(crate) fn with_tags(tree: Tree, end: NodeId, record: &Record, dialect: Dialect, result: Standing) -> Game {
    let mut game = Game::from_tree(tree, end);
    game.imported = true;
    let first = dialect.first_player();
    let white = dialect.side_called_white();
    let player_tags = [("White", white), ("Black", !white), ("Red", Side::Black), ("P1", first), ("P2", !first)];
    for TagPair { name, value, .. } in &record.tags {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        let player = player_tags.iter().find(|(tag, _)| is(tag)).map(|(_, side)| &mut game.players[side.index()].name);
        match player {
            Some(player) if player.is_empty() => player.push_str(if value == "?" { "" } else { value }),
            _ if is(our_tag::RULES_NAME) => game.rules_name.clone_from(value),
            _ if DERIVED_TAGS.into_iter().any(is) => {}
            // A score that is no win or draw, such as 7-3 or 0-0, is kept as it stands.
            _ if is("Result") && (result != Standing::Unfinished || value.is_empty() || value == "*") => {}
            _ => game.details.push((name.clone(), value.clone())),
        }
    }
    game
}
