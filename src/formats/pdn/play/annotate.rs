//! Keeps all of a line's text that was not played: as comments and marks, with a notice for what looks like a move.

use std::ops::Range;

use super::line::Line;
use super::notices::Notices;
use crate::formats::pdn::record::game_text::Record;
use crate::formats::pdn::record::item::{Context, Item};
use crate::formats::pdn::scan::lexer::{Gap, Lexer, Token};
use crate::formats::pdn::scan::score::Score;
use crate::formats::pdn::scan::word::Word;
use crate::formats::report::Notice;
use crate::game::{NodeId, Tree};

/// A variation that is yet to be played.
pub(crate) struct Variation {
    pub(crate) first_item: usize,
    /// The move that it stands behind.
    pub(crate) anchor: NodeId,
}

struct Annotator<'a, 'r> {
    record: &'r Record<'r>,
    tree: &'a mut Tree,
    notices: &'a mut Notices<'r>,
    node: NodeId,
    /// The text before a variation's first move; `None` once that is played, and in the main line.
    intro: Option<String>,
    /// The stretch of loose words being gathered. It is kept as it stands, punctuation and all.
    words: Option<Range<usize>>,
    /// One notice does for all the moves of a stretch.
    has_told_of_words: bool,
}

/// Adds the comments and marks of `line` to `tree`, and returns its variations.
pub(crate) fn annotate<'r>(
    record: &'r Record<'r>,
    line: &Line,
    tree: &mut Tree,
    notices: &mut Notices<'r>,
) -> Vec<Variation> {
    // Most games are nothing but moves and a result.
    let after_moves = &record.items[line.played.len()..];
    if line.first_item == 0 && matches!(after_moves, [] | [Item { token: Token::Score(_), .. }]) {
        return Vec::new();
    }
    let intro = (line.first_item > 0).then(String::new);
    let mut annotator =
        Annotator { record, tree, notices, node: line.parent, intro, words: None, has_told_of_words: false };
    let mut variations = Vec::new();
    let mut moves = line.played.iter().peekable();
    let mut joined_before = 0;
    for (index, item) in record.line_from(line.first_item) {
        if Some(index) == line.broken_at {
            annotator.keep_rest(index);
            break;
        }
        if let Some(played) = moves.next_if(|played| played.item == index) {
            annotator.move_to(played.node);
            joined_before = played.last_item + 1;
        } else if item.token == Token::Open && item.holds_moves {
            annotator.end_words();
            variations.push(Variation { first_item: index + 1, anchor: annotator.node });
        } else if index >= joined_before || !item.is_candidate() {
            annotator.keep(index, line);
        }
    }
    annotator.end_words();
    // A variation without a move has nothing to introduce.
    if let Some(intro) = annotator.intro.take() {
        annotator.comment(&intro);
    }
    variations
}

impl Annotator<'_, '_> {
    fn move_to(&mut self, node: NodeId) {
        self.end_words();
        self.node = node;
        if let Some(intro) = self.intro.take().filter(|intro| !intro.is_empty()) {
            self.tree[node].notes_mut().intro = intro;
        }
    }

    fn keep(&mut self, index: usize, line: &Line) {
        let record = self.record;
        let item = &record.items[index];
        let continues_words = self.words.is_some() && item.gap == Gap::SameLine;
        let begins_words = || {
            let next = record.items.get(index + 1).filter(|next| next.gap == Gap::SameLine);
            let is_word = |next: &Item| matches!(next.token, Token::Word(Word::Prose | Word::Neutral));
            next.is_some_and(is_word)
        };
        match item.token {
            Token::Comment => {
                let inside = &record.text.bytes[item.start + 1..item.end - 1];
                self.braced(item.start + 1..item.end - 1);
                // If its closing brace was forgotten, it has swallowed the game's last moves.
                let due = || format!("{}.", self.tree.move_number(self.node).0 + 1);
                if let Some(brace) = memchr::memchr(b'{', inside).filter(|_| !inside.contains(&b'}'))
                    && line.played.last().is_none_or(|last| last.item < index)
                    && memchr::memmem::find(&inside[..brace], due().as_bytes()).is_some()
                    && Lexer::within_line(record.text.slice(item.start + 1..item.start + brace))
                        .filter_map(|it| it.token.as_move())
                        .count()
                        > 1
                {
                    self.notices.about(index, |line, text| Notice::NotPlayed { line, text });
                }
            }
            Token::LineComment => {
                self.braced(item.start + 1..item.end);
                // A per cent sign in a sentence would hide the rest of a game that is typed on one line.
                let mut inside = Lexer::within_line(record.text.slice(item.start + 1..item.end));
                let is_after_last_move = line.played.last().is_none_or(|last| last.item < index);
                if is_after_last_move && inside.any(|lexeme| matches!(lexeme.token, Token::Move(_))) {
                    self.notices.about(index, |line, text| Notice::NotPlayed { line, text });
                }
            }
            Token::Header => self.end_words(),
            Token::Mark(mark) if !continues_words && self.node != line.parent => {
                self.end_words();
                self.tree[self.node].notes_mut().marks.push(mark);
            }
            Token::Unclosed => {
                if index + 1 < record.items.len() {
                    self.notices.about(index, |line, _| Notice::Unclosed { line });
                }
            }
            Token::Score(_) if Some(index) == record.terminator && !continues_words => self.end_words(),
            Token::Score(score) if score == Score::Unknown || line.first_item > 0 => {}
            // On their own these are punctuation.
            Token::Number(_) | Token::Word(Word::Dash) if !continues_words && !begins_words() => {}
            Token::Open => self.add_words(item.start..record.items[index + item.stride as usize - 1].end),
            _ => {
                self.add_words(item.lead..item.end);
                if !self.has_told_of_words && may_be_lost_move(record, index, line) {
                    self.has_told_of_words = true;
                    self.notices.about(index, |line, text| Notice::NotPlayed { line, text });
                }
            }
        }
    }

    fn add_words(&mut self, range: Range<usize>) {
        if self.record.is_rearranged && self.words.as_ref().is_some_and(|words| range.start > words.end + 2) {
            self.end_words();
        }
        match &mut self.words {
            Some(words) if words.end <= range.start => words.end = range.end,
            _ => {
                self.end_words();
                self.words = Some(range);
            }
        }
    }

    #[inline]
    fn end_words(&mut self) {
        if let Some(words) = self.words.take() {
            let text = self.record.text;
            let end = text.skip(words.end, |plain| b".:\"'".contains(&plain));
            let written = text.written(words.start..end);
            self.comment(html_escape::decode_html_entities(&written).trim());
            self.has_told_of_words = false;
        }
    }

    fn braced(&mut self, inside: Range<usize>) {
        self.end_words();
        self.comment(&self.record.text.written(inside));
    }

    /// Keeps the line's text from item `first` on, since it cannot be played.
    fn keep_rest(&mut self, first: usize) {
        self.end_words();
        let record = self.record;
        let after_line = record.line_from(first).last().map_or(first, |(index, last)| index + last.stride as usize);
        let rest = &record.items[first..after_line];
        let text = if record.is_rearranged {
            rest.iter().map(|item| record.text.written(item.lead..item.end)).collect::<Vec<_>>().join(" ").into()
        } else {
            let end = record.items.get(after_line).map_or(record.text.bytes.len(), |closing| closing.start);
            record.text.written(record.items[first].start..end)
        };
        self.comment(text.trim_end_matches(['*', ' ', '\n']));
    }

    fn comment(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let comment = self.intro.as_mut().unwrap_or_else(|| &mut self.tree[self.node].notes_mut().comment);
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(text);
    }
}

/// Whether the user might miss item `index`, which was not played, among the moves of `line`.
fn may_be_lost_move(record: &Record, index: usize, line: &Line) -> bool {
    let items = &record.items;
    let item = &items[index];
    // It may be a piece that has come loose from a position.
    let follows_header = matches!(items[..index], [.., Item { token: Token::Header, .. }]);
    let is_among_moves = matches!(item.context, Context::Moves | Context::Unclear);
    // A figure between two moves is none, or the second could not have been played.
    let is_after_last_move = record.is_rearranged || line.played.last().is_none_or(|last| last.item < index);
    match item.token {
        Token::Move(_) if item.looks_like_move() => true,
        Token::SetUp(_) => item.context == Context::Outside,
        Token::Word(Word::Misprint | Word::Figure) if item.number.is_some() && item.context == Context::Outside => true,
        Token::Word(Word::Misprint) => is_among_moves,
        Token::Word(Word::Prose) => is_after_last_move && is_move_without_ranks(record, index),
        Token::Word(Word::Figure) if follows_header => true,
        Token::Move(_) | Token::Word(Word::Figure) => is_among_moves && (is_after_last_move || item.number.is_some()),
        _ => false,
    }
}

/// Whether item `index` is like `hg` or `c:e`, and ends a line of lettered moves.
fn is_move_without_ranks(record: &Record, index: usize) -> bool {
    let item = &record.items[index];
    let before = record.items[..index].last().and_then(Item::written_move);
    let word_follows = record.items.get(index + 1).is_some_and(|next| next.token == Token::Word(Word::Prose));
    if word_follows || !before.is_some_and(|written| written.from.is_lettered()) {
        return false;
    }
    let word = record.text.plain(item.start..item.end).replace([':', 'x', '-', '.'], "");
    matches!(word.as_bytes(), [b'a'..=b'h', b'a'..=b'h'])
}
