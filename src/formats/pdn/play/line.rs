//! Plays one line of a game, and finds what is to blame if it cannot be played to its end.

use std::cmp::Ordering;

use super::lookahead::Lookahead;
use super::matcher::{Match, Matcher};
use super::notices::Notices;
use crate::formats::pdn::record::item::{Context, Item};
use crate::formats::pdn::scan::lexer::Token;
use crate::formats::pdn::scan::numbering::Count;
use crate::formats::pdn::scan::word::Word;
use crate::formats::pdn::scan::written::Shape;
use crate::formats::report::Notice;
use crate::game::{NodeId, Tree};
use crate::rules::{Move, Position};

/// A move of the text that was played.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub(crate) item: usize,
    /// The same, unless a capture is written as several moves.
    pub(crate) last_item: usize,
    pub(crate) node: NodeId,
}

/// What became of the items of one line.
pub(crate) struct Line {
    pub(crate) first_item: usize,
    pub(crate) parent: NodeId,
    pub(crate) played: Vec<Played>,
    /// The item from which the line cannot be read.
    pub(crate) broken_at: Option<usize>,
}

impl Line {
    pub(crate) fn end(&self) -> NodeId {
        self.played.last().map_or(self.parent, |played| played.node)
    }

    fn next_item(&self) -> usize {
        self.played.last().map_or(self.first_item, |played| played.last_item + 1)
    }
}

/// Plays the lines of one game into its tree.
pub(crate) struct LinePlayer<'a> {
    pub(crate) matcher: Matcher<'a>,
    pub(crate) tree: Tree,
    pub(crate) notices: Notices<'a>,
    pub(crate) lookahead: Lookahead,
}

/// A line being played.
struct Progress {
    line: Line,
    count: Count,
    /// Programs that write a capture as several moves number them wrongly from there on.
    trusts_numbers: bool,
}

impl LinePlayer<'_> {
    /// Plays the line that begins at item `first_item` after `parent`.
    pub(crate) fn play(&mut self, first_item: usize, parent: NodeId) -> Line {
        let record = self.matcher.record;
        let played = Vec::with_capacity(if first_item == 0 { record.items.len().min(1024) } else { 0 });
        let line = Line { first_item, parent, played, broken_at: None };
        let mut progress = Progress { line, count: Count::default(), trusts_numbers: first_item == 0 };
        let mut settled_before = first_item;
        let mut stop = None;
        for (index, item) in record.line_from(first_item) {
            if index < settled_before || !item.is_candidate() {
                continue;
            }
            let position = self.tree[progress.line.end()].position;
            let is_in_play = !item.follows_words && !item.may_be_stray;
            if is_in_play && let Some(&only) = self.matcher.find_plain(index, &position) {
                self.add(&mut progress, index, &Match::only(only, index), only);
                continue;
            }
            if is_in_play
                && let Some(found) = self.matcher.find_in_line(index, &position)
                && found.others.is_empty()
            {
                self.add(&mut progress, index, &found, found.first);
                settled_before = found.last_item + 1;
                continue;
            }
            let plan = self.lookahead.settle(&mut self.matcher, index, position, progress.count);
            for step in plan.steps {
                let position = self.tree[progress.line.end()].position;
                let Some((played, found)) = step.played.zip(self.matcher.find_in_line(step.item, &position)) else {
                    stop = Some(step.item);
                    break;
                };
                if step.is_guess {
                    let chosen = self.matcher.legal.full_text(played);
                    self.notices.about(step.item, |line, text| Notice::CaptureGuessed { line, text, chosen });
                }
                self.add(&mut progress, step.item, &found, played);
            }
            if stop.is_some() {
                break;
            }
            settled_before = progress.line.next_item().max(plan.last_item + 1);
        }
        progress.line.broken_at = self.blame(&progress, stop);
        if let Some(last) = progress.line.played.last()
            && record.items[last.item].context != Context::Moves
        {
            self.notices.about(last.item, |line, text| Notice::PlayedFromSentence { line, text });
        }
        progress.line
    }

    /// Adds `played`, which the matcher has just `found` for item `index`.
    #[inline(always)]
    fn add(&mut self, progress: &mut Progress, index: usize, found: &Match, played: Move) {
        let number = self.matcher.record.items[index].number;
        if progress.trusts_numbers && progress.count.compare(number) == Ordering::Greater {
            self.notices.about(index, |line, text| Notice::NumbersJump { line, text });
        }
        progress.count = progress.count.after(number);
        progress.trusts_numbers &= found.last_item == index;
        let route = self.matcher.spelled_route(played);
        let end = progress.line.end();
        let parent = found.after_reply.map_or(end, |reply| self.add_reply(end, index, reply));
        let node = self.tree.add(parent, &self.matcher.legal, played, route);
        progress.line.played.push(Played { item: index, last_item: found.last_item, node });
    }

    #[cold]
    fn add_reply(&mut self, parent: NodeId, index: usize, reply: Move) -> NodeId {
        let legal = self.tree.rules().legal_moves(&self.tree[parent].position);
        self.notices.about(index, |line, text| Notice::ReplyAdded { line, text, reply: legal.short_text(reply) });
        self.tree.add(parent, &legal, reply, None)
    }

    /// The item that broke the line, given the one at which it had to `stop`, if any.
    ///
    /// A misprint is left out at first, since the game may go on without it. If the game does not, it is the cause.
    fn blame(&self, progress: &Progress, stop: Option<usize>) -> Option<usize> {
        let record = self.matcher.record;
        let position = &self.tree[progress.line.end()].position;
        let left_out = || {
            let rest = record.line_from(progress.line.next_item()).take_while(|&(index, _)| Some(index) != stop);
            rest.filter(|(_, item)| matches!(item.context, Context::Moves | Context::Unclear))
        };
        let is_due = |place: usize, item: &Item| match (item.number, item.token) {
            (_, Token::SetUp(_)) => false,
            (Some(_), _) => progress.count.compare(item.number).is_eq() && (place == 0 || item.follows_words),
            (None, _) if place > 0 || !item.looks_like_move() => false,
            (None, Token::Move(written)) if written.shape != Shape::Clear => stop.is_some(),
            (None, _) if progress.line.played.is_empty() => true,
            (None, _) => item.context == Context::Moves,
        };
        let mut candidates = left_out().filter(|(_, item)| item.is_candidate()).enumerate();
        if let Some((_, (index, _))) = candidates.find(|&(place, (_, item))| is_due(place, item)) {
            return Some(index);
        }
        let stop = stop?;
        if !self.follows_missing_move(&record.items[stop], progress.count, position) {
            return Some(stop);
        }
        let is_remnant =
            |item: &Item| matches!(item.token, Token::Move(_) | Token::Word(Word::Misprint | Word::Figure));
        let remnant = left_out().find(|(_, item)| is_remnant(item));
        let dash = || left_out().find(|(_, item)| item.token == Token::Word(Word::Dash));
        Some(remnant.or_else(dash).map_or(stop, |(index, _)| index))
    }

    fn follows_missing_move(&self, item: &Item, count: Count, position: &Position) -> bool {
        count.compare(item.number) == Ordering::Greater || self.matcher.is_out_of_turn(item, position)
    }
}
