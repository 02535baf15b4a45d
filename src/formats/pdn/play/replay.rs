//! Turns a record into a game under one dialect: the main line first, then each variation.

use std::collections::VecDeque;
use std::ops::Range;

use super::annotate::{Variation, annotate};
use super::clock::read_clocks;
use super::header::{read_result, with_tags, without_moves};
use super::line::{Line, LinePlayer, Played};
use super::lookahead::Lookahead;
use super::matcher::Matcher;
use super::notices::Notices;
use crate::formats::pdn::dialect::Dialect;
use crate::formats::pdn::record::game_text::Record;
use crate::formats::pdn::scan::lexer::Token;
use crate::formats::pdn::scan::word::Word;
use crate::formats::report::{Fault, Notice, Problem, ReadGame, TakenAs};
use crate::game::{NodeId, Tree};
use crate::rules::Position;

/// The game in `record`, viewed at the end of its main line.
pub(crate) fn replay(record: &Record, dialect: Dialect) -> ReadGame {
    let start = match dialect.start(record.start.as_ref().map(|start| start.fen.as_str())) {
        Ok(start) => start,
        Err(error) => {
            let line = record.line_at(record.start.as_ref().map_or(0, |start| start.place.start));
            return without_moves(record, dialect, Fault { line, problem: Problem::BadFen(error) });
        }
    };
    let mut matcher = Matcher::new(record, dialect, &start.position);
    let mut notices = Notices::new(record);
    if !start.crowned.is_empty() {
        notices.add(Notice::Crowned(start.crowned));
    }
    let position =
        if start.is_turn_given { start.position } else { settle_turn(&mut matcher, start.position, &mut notices) };
    let mut tree = Tree::new(dialect.rules, position);
    tree.reserve(record.items.len().min(1024));
    let mut player = LinePlayer { matcher, tree, notices, lookahead: Lookahead::new() };

    let main_line = player.play(0, NodeId::ROOT);
    let mut played = Vec::new();
    let mut note_played = |line: &Line| played.extend(line.played.iter().filter(|_| record.is_import).copied());
    note_played(&main_line);
    let mut fault = fault_of(&mut player, &main_line);
    let mut variations = VecDeque::from(annotate(record, &main_line, &mut player.tree, &mut player.notices));
    if let Some(offset) = record.too_deep {
        fault = fault.or(Some(Fault { line: record.line_at(offset), problem: Problem::TooDeep }));
        variations.clear();
    }
    // A line is finished before its variations, so that none of them can take its place.
    while let Some(variation) = variations.pop_front() {
        let line = play_variation(&mut player, &variation);
        note_played(&line);
        if !player.notices.is_full()
            && let Some(fault) = fault_of(&mut player, &line)
        {
            player.notices.add(Notice::BadVariation(fault));
        }
        variations.extend(annotate(record, &line, &mut player.tree, &mut player.notices));
    }

    let LinePlayer { mut tree, mut notices, .. } = player;
    let clock = read_clocks(&mut tree, record, dialect);
    let last_move = main_line.played.last().filter(|_| main_line.broken_at.is_none()).map(|last| last.last_item);
    let result = read_result(&mut tree, main_line.end(), last_move, record, dialect, &mut notices);
    let mut game = with_tags(tree, main_line.end(), record, dialect, result);
    if clock.is_some() {
        game.clock = clock;
        game.view(main_line.end());
    }
    let taken = if record.is_import { what_was_taken(record, &played) } else { Vec::new() };
    ReadGame { game, fault, notices: notices.into_vec(), taken }
}

fn what_was_taken(record: &Record, played: &[Played]) -> Vec<(Range<usize>, TakenAs)> {
    let mut uses: Vec<_> = record.items.iter().map(|item| item.looks_like_move().then_some(TakenAs::LeftOut)).collect();
    let moves = played.iter().flat_map(|played| played.item..=played.last_item);
    for index in moves.filter(|&index| record.items[index].is_candidate()).chain(record.terminator) {
        uses[index] = Some(TakenAs::Move);
    }
    let items = record.items.iter().zip(uses).filter_map(|(item, taken)| Some((item.start..item.end, taken?)));
    let mut taken: Vec<_> = items.chain(record.start.iter().map(|it| (it.place.clone(), TakenAs::Position))).collect();
    taken.sort_by_key(|(place, _)| place.start);
    taken
}

/// Where a position does not say whose turn it is, the first move does.
fn settle_turn(matcher: &mut Matcher, usual: Position, notices: &mut Notices) -> Position {
    let Some((first_move, _)) = matcher.record.first_move(0) else {
        notices.add(Notice::TurnGuessed(usual.turn()));
        return usual;
    };
    let both = [usual, usual.with_turn(!usual.turn())];
    both.into_iter().find(|position| matcher.find(first_move, position).is_some()).unwrap_or(usual)
}

/// A variation replaces the move before it. Some files mean it to follow that move, or to replace the one before.
fn play_variation(player: &mut LinePlayer, &Variation { first_item, anchor }: &Variation) -> Line {
    let record = player.matcher.record;
    let unplayed = |broken_at| Line { first_item, parent: anchor, played: Vec::new(), broken_at };
    let Some((first_move, _)) = record.first_move(first_item) else { return unplayed(None) };
    if let Some((set_up, _)) = record.line_from(first_item).next().filter(|(_, it)| matches!(it.token, Token::SetUp(_)))
    {
        return unplayed(Some(set_up));
    }
    let tree = &player.tree;
    let parent = tree[anchor].parent;
    let places = [parent, Some(anchor), parent.and_then(|parent| tree[parent].parent)];
    let fits = |place: &NodeId| player.matcher.find(first_move, &tree[*place].position).is_some();
    let Some(mut start) = places.into_iter().flatten().find(fits) else { return unplayed(Some(first_move)) };
    if tree[start].is_leaf() {
        // It would lengthen the line that it stands in, so it gets its own copy of the last move.
        let Some((parent, played)) = tree[start].parent.zip(tree[start].played) else {
            return unplayed(Some(first_move));
        };
        player.matcher.move_to(&tree[parent].position);
        start = player.tree.add(parent, &player.matcher.legal, played, None);
    }
    player.play(first_item, start)
}

/// What broke `line`, if that is a fault. Moves that nobody knows are only worth a notice.
fn fault_of(player: &mut LinePlayer, line: &Line) -> Option<Fault> {
    let record = player.matcher.record;
    let index = line.broken_at?;
    let item = &record.items[index];
    let problem = match item.token {
        Token::SetUp(_) => Problem::SetUpInGame,
        Token::Word(Word::Dash) => {
            player.notices.about(index, |line, _| Notice::MovesUnknown { line });
            return None;
        }
        _ => {
            let text = player.notices.quote(index);
            let error = player.matcher.explain(item, &text, &player.tree[line.end()].position);
            Problem::bad_move(&player.tree, line.end(), &text, error)
        }
    };
    Some(Fault { line: record.line_at(item.start), problem })
}
