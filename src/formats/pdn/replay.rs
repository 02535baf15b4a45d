//! Turns one game's tokens into a tree, by playing its moves.

use std::collections::VecDeque;

use super::dialect::Dialect;
use super::header::with_header;
use super::lexer::Token;
use super::record::Record;
use super::written::written_squares;
use crate::formats::{Fault, Notice, Problem, ReadGame};
use crate::game::{NodeId, Tree};
use crate::rules::{LegalMoves, Move, MoveError, Position, RawMove, Square, excerpt};

/// How far ahead, and along how many positions at once, later moves may settle an ambiguous capture.
const LOOKAHEAD_PLIES: usize = 300;
const LOOKAHEAD_WIDTH: usize = 32;
/// The plies of lookahead that a game may use for each of its tokens. It keeps the work linear.
const LOOKAHEAD_BUDGET: usize = 64;
const MOST_NOTICES: usize = 8;
/// No capture has more hops than this.
const MOST_HOPS: usize = 64;

/// The game in `record`, viewed at the end of its main line.
pub(super) fn replay(record: &Record, dialect: Dialect) -> ReadGame {
    let (start, crowned) = match dialect.start(record.tag("FEN")) {
        Ok(start) => start,
        Err(error) => {
            let game = with_header(Tree::new(dialect.rules, dialect.rules.start()), NodeId::ROOT, record, dialect);
            let fault = Fault { line: record.line_of_tag("FEN"), problem: Problem::BadFen(error) };
            return ReadGame { game, fault: Some(fault), notices: Vec::new() };
        }
    };
    let mut replay = Replay {
        record,
        dialect,
        tree: Tree::new(dialect.rules, start),
        legal: dialect.rules.legal_moves(&start),
        scratch: Vec::with_capacity(32),
        squares: Vec::new(),
        variations: VecDeque::new(),
        notices: (!crowned.is_empty()).then_some(Notice::Crowned(crowned)).into_iter().collect(),
        lookahead_left: LOOKAHEAD_BUDGET * record.items.len(),
    };
    replay.tree.reserve(record.items.len().min(1024));
    let (end, mut fault) = replay.line(0, NodeId::ROOT, true);
    if let Some(offset) = record.too_deep {
        fault = fault.or(Some(Fault { line: record.line_at(offset), problem: Problem::TooDeep }));
        replay.variations.clear();
    }
    while let Some((index, anchor)) = replay.variations.pop_front() {
        replay.variation(index, anchor);
    }
    let Replay { tree, notices, .. } = replay;
    ReadGame { game: with_header(tree, end, record, dialect), fault, notices }
}

struct Replay<'r, 'a> {
    record: &'r Record<'a>,
    dialect: Dialect,
    tree: Tree,
    legal: LegalMoves,
    scratch: Vec<RawMove<u64>>,
    /// The squares of the move being read.
    squares: Vec<Square>,
    /// Where each waiting variation starts, and the move that it stands behind. A line is finished first, so that
    /// no variation can take its place.
    variations: VecDeque<(usize, NodeId)>,
    notices: Vec<Notice>,
    lookahead_left: usize,
}

/// What a written move can mean.
enum Fit {
    One(Move),
    Several(Vec<Move>),
}

fn append(comment: &mut String, text: &str) {
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    comment.push_str(text);
}

impl Replay<'_, '_> {
    fn notice(&mut self, notice: impl FnOnce(&Self) -> Notice) {
        if self.notices.len() < MOST_NOTICES {
            self.notices.push(notice(self));
        }
    }

    /// Plays the line that begins at item `first` after `parent`, and returns its last node.
    fn line(&mut self, first: usize, parent: NodeId, is_main: bool) -> (NodeId, Option<Fault>) {
        let record = self.record;
        let (mut node, mut intro, mut joined_until) = (parent, String::new(), 0);
        for (index, item) in record.line_from(first) {
            let at_head = node == parent && !is_main;
            let remark = match item.token {
                Token::Move(_) if index < joined_until => continue,
                Token::Move(text) | Token::Digits(text) => match self.play(index, text, node) {
                    Some((played, last_index)) => {
                        (node, joined_until) = (played, last_index + 1);
                        if !intro.is_empty() {
                            self.tree[node].notes_mut().intro = std::mem::take(&mut intro);
                        }
                        continue;
                    }
                    None if matches!(item.token, Token::Digits(_)) => text,
                    None => return (node, self.stop(index, node, intro, is_main)),
                },
                Token::Dash
                    if record.moves_from(index).next().is_none() && record.line_from(index + 1).next().is_none() =>
                {
                    continue;
                }
                Token::Dash | Token::SetUp => return (node, self.stop(index, node, intro, is_main)),
                Token::Comment(text) | Token::Word(text) => text,
                Token::Mark(mark) if node != parent => {
                    self.tree[node].notes_mut().marks.push(mark);
                    continue;
                }
                Token::Open => {
                    self.variations.push_back((index + 1, node));
                    continue;
                }
                _ => continue,
            };
            append(if at_head { &mut intro } else { &mut self.tree[node].notes_mut().comment }, &record.text(remark));
        }
        if !intro.is_empty() {
            append(&mut self.tree[node].notes_mut().comment, &intro);
        }
        (node, None)
    }

    /// Ends a line at item `index`, keeping the rest of its text as a comment on `node`.
    fn stop(&mut self, index: usize, node: NodeId, intro: String, is_main: bool) -> Option<Fault> {
        let record = self.record;
        let item = &record.items[index];
        let after_line = record.line_from(index).last().map_or(index, |(_, last)| last.next);
        let end = record.items.get(after_line).map_or(record.bytes.len(), |item| item.offset);
        let rest = record.text(&record.bytes[item.offset..end]);
        append(&mut self.tree[node].notes_mut().comment, &intro);
        append(&mut self.tree[node].notes_mut().comment, rest.trim_end_matches(['*', ' ', '\n']));
        if !is_main && self.notices.len() >= MOST_NOTICES {
            return None;
        }
        let line = record.line_at(item.offset);
        let problem = match item.token {
            Token::Move(text) => {
                let error = self.explain(text, node);
                Problem::bad_move(&self.tree, node, &record.text(text), error)
            }
            Token::SetUp => Problem::SetUpInGame,
            _ => {
                self.notice(|_| Notice::MovesUnknown { line });
                return None;
            }
        };
        Some(Fault { line, problem })
    }

    fn explain(&mut self, text: &[u8], parent: NodeId) -> MoveError {
        let legal = self.dialect.rules.legal_moves(&self.tree[parent].position);
        let written = self.record.text(text);
        let error =
            if self.read_squares(text, 0) { legal.matching(&self.squares).err() } else { legal.parse(&written).err() };
        error.unwrap_or_else(|| MoveError::Unreadable(excerpt(&written)))
    }

    /// A variation replaces the move before it. Some files mean it to follow that move, or to replace the one before.
    fn variation(&mut self, first: usize, anchor: NodeId) {
        let parent = self.tree[anchor].parent;
        let places = [parent, Some(anchor), parent.and_then(|parent| self.tree[parent].parent)];
        let start = self.record.moves_from(first).next().and_then(|(index, text)| {
            places.into_iter().flatten().find(|&place| self.fit(index, text, &{ self.tree[place].position }).is_some())
        });
        let mut start = start.unwrap_or(anchor);
        let continues = self
            .record
            .moves_from(first)
            .next()
            .is_some_and(|(index, text)| self.fit(index, text, &{ self.tree[start].position }).is_some());
        if continues && self.tree[start].is_leaf() {
            // It would lengthen the line that it stands in, so it gets its own copy of the last move.
            let (Some(parent), Some(played)) = (self.tree[start].parent, self.tree[start].played) else {
                self.stop(first, start, String::new(), false);
                return;
            };
            self.legal.move_to(&self.tree[parent].position, &mut self.scratch);
            start = self.tree.add(parent, &self.legal, played, None);
        }
        if let (_, Some(fault)) = self.line(first, start, false) {
            self.notice(|_| Notice::BadVariation(fault));
        }
    }

    /// Puts the squares of `text` after the first `keep` of `self.squares`, and says whether all are on the board.
    #[inline]
    fn read_squares(&mut self, text: &[u8], keep: usize) -> bool {
        self.squares.truncate(keep);
        written_squares(text)
            .all(|written| self.dialect.square(written).map(|square| self.squares.push(square)).is_some())
    }

    /// The moves that item `index` can be in `position`, and the last item that they use.
    fn fit(&mut self, index: usize, text: &[u8], position: &Position) -> Option<(Fit, usize)> {
        self.legal.move_to(position, &mut self.scratch);
        if !self.read_squares(text, 0) {
            return None;
        }
        if let [from, to] = self.squares[..]
            && let Some(only) = self
                .legal
                .only_move_between(from, to)
                .filter(|only| only.victims().len() < 2 || !self.is_continued(index))
        {
            return Some((Fit::One(only), index));
        }
        // One capture may be written as several moves, each starting where the last one landed.
        let mut lengths = vec![(self.squares.len(), index)];
        for (next, text) in self.record.moves_from(index + 1).take(MOST_HOPS) {
            let known = self.squares.len();
            if !self.read_squares(text, known) || self.squares[known] != self.squares[known - 1] {
                break;
            }
            self.squares.remove(known);
            lengths.push((self.squares.len(), next));
        }
        lengths.into_iter().rev().find_map(|(length, last)| {
            self.squares.truncate(length);
            match self.legal.fitting(&self.squares)[..] {
                [] => None,
                [only] => Some((Fit::One(only), last)),
                ref several => Some((Fit::Several(several.to_vec()), last)),
            }
        })
    }

    /// Whether the next move starts on the square on which the one just read ends.
    fn is_continued(&self, index: usize) -> bool {
        let next = self.record.moves_from(index + 1).next().and_then(|(_, text)| written_squares(text).next());
        next.and_then(|written| self.dialect.square(written)) == self.squares.last().copied()
    }

    fn play(&mut self, index: usize, text: &[u8], parent: NodeId) -> Option<(NodeId, usize)> {
        let position = self.tree[parent].position;
        let (played, last) = match self.fit(index, text, &position)? {
            (Fit::One(only), last) => (only, last),
            (Fit::Several(several), last) => {
                let survivors = self.survivors(&position, &several, last + 1);
                self.fit(index, text, &position);
                let chosen = *survivors.first()?;
                if survivors.iter().any(|&other| other != chosen) {
                    self.notice(|replay| Notice::CaptureGuessed {
                        line: replay.record.line_at(replay.record.items[index].offset),
                        text: excerpt(&replay.record.text(text)),
                        chosen: replay.legal.full_text(chosen),
                    });
                }
                (chosen, last)
            }
        };
        let route = self.legal.spelled_route(&self.squares, played);
        Some((self.tree.add(parent, &self.legal, played, route), last))
    }

    /// Those of `candidates` under which the moves from item `next` on stay legal the longest.
    fn survivors(&mut self, position: &Position, candidates: &[Move], mut next: usize) -> Vec<Move> {
        let rules = self.dialect.rules;
        let mut futures: Vec<_> =
            candidates.iter().map(|&candidate| (candidate, rules.play(position, candidate))).collect();
        for _ in 0..LOOKAHEAD_PLIES {
            let Some((index, text)) = self.record.moves_from(next).next() else { break };
            if futures.len() > self.lookahead_left || futures.iter().all(|(candidate, _)| *candidate == futures[0].0) {
                break;
            }
            self.lookahead_left -= futures.len();
            let mut later = Vec::new();
            for (candidate, position) in &futures {
                let Some((fit, last)) = self.fit(index, text, position) else { continue };
                let moves = match fit {
                    Fit::One(only) => vec![only],
                    Fit::Several(several) => several,
                };
                later.extend(moves.into_iter().map(|played| (*candidate, rules.play(position, played))));
                next = last + 1;
            }
            if later.is_empty() {
                break;
            }
            later.truncate(LOOKAHEAD_WIDTH.max(candidates.len()));
            futures = later;
        }
        futures.into_iter().map(|(candidate, _)| candidate).collect()
    }
}
