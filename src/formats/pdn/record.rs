//! One game's tokens, sorted into its header and its move text.

use std::borrow::Cow;
use std::cell::Cell;

use encoding_rs::Encoding;

use super::DEEPEST_VARIATION;
use super::lexer::{Lexer, Score, Token};
use super::written::{WrittenSquare, written_squares};
use crate::formats::encoding::decode;

/// A token of the move text.
pub(super) struct Item<'a> {
    pub(super) token: Token<'a>,
    pub(super) offset: usize,
    /// The index of the next item of the same line: for an opening parenthesis, the one after its partner.
    pub(super) next: usize,
}

pub(super) struct Record<'a> {
    pub(super) bytes: &'a [u8],
    legacy: &'static Encoding,
    first_line: usize,
    /// The last offset whose line was asked for, and the line ends before it.
    counted: Cell<(usize, usize)>,
    pub(super) tags: Vec<(String, String)>,
    pub(super) items: Vec<Item<'a>>,
    pub(super) terminator: Option<Score>,
    /// Where variations get nested too deep.
    pub(super) too_deep: Option<usize>,
}

/// Line ends of any of the three kinds.
pub(super) fn count_lines(bytes: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| bytes[at] == b'\n' || !matches!(bytes.get(at + 1), Some(b'\n' | b'\r')))
        .count()
}

impl<'a> Record<'a> {
    pub(super) fn new(bytes: &'a [u8], first_line: usize, legacy: &'static Encoding) -> Self {
        let (tags, items, counted) =
            (Vec::with_capacity(12), Vec::with_capacity(bytes.len().min(4096) / 6), Cell::default());
        let mut record = Self { bytes, legacy, first_line, counted, tags, items, terminator: None, too_deep: None };
        let mut open = Vec::new();
        for (offset, token) in Lexer::new(bytes) {
            let index = record.items.len();
            match token {
                Token::Tag { name, value } => record.add_tag(name, value),
                Token::End(score) if open.is_empty() => record.terminator = Some(score),
                Token::Number(_) | Token::End(_) => {}
                Token::Close if open.is_empty() => {}
                _ => record.items.push(Item { token, offset, next: index + 1 }),
            }
            if matches!(token, Token::Open) {
                record.items[index].next = usize::MAX;
                open.push(index);
                record.too_deep = record.too_deep.or((open.len() > DEEPEST_VARIATION).then_some(offset));
            } else if matches!(token, Token::Close)
                && let Some(partner) = open.pop()
            {
                record.items[partner].next = index + 1;
            }
        }
        // A score on some other scale, or a dash, may stand for the result.
        let is_result = |item: &Item| match item.token {
            Token::Move(text) | Token::Word(text) => record.tag("Result").is_some_and(|tag| tag.as_bytes() == text),
            token => token == Token::Dash,
        };
        if record.terminator.is_none() && record.items.last().is_some_and(is_result) {
            record.items.pop();
        }
        record
    }

    fn add_tag(&mut self, name: &[u8], value: &[u8]) {
        let value = decode(value, self.legacy);
        let value = if value.contains('\\') { value.replace("\\\"", "\"").replace("\\\\", "\\").into() } else { value };
        self.tags.push((decode(name, self.legacy).into_owned(), value.trim().to_owned()));
    }

    /// The first value of this tag that is not empty.
    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        let mut values = self.tags.iter().filter(|(known, _)| known.eq_ignore_ascii_case(name));
        values.find_map(|(_, value)| (!value.is_empty()).then_some(value.as_str()))
    }

    /// The line of the file that holds this tag.
    pub(super) fn line_of_tag(&self, wanted: &str) -> usize {
        let is_wanted =
            |token: &Token| matches!(token, Token::Tag { name, .. } if name.eq_ignore_ascii_case(wanted.as_bytes()));
        self.line_at(Lexer::new(self.bytes).find(|(_, token)| is_wanted(token)).map_or(0, |(offset, _)| offset))
    }

    pub(super) fn line_at(&self, offset: usize) -> usize {
        let (from, before) = Some(self.counted.get()).filter(|&(from, _)| from <= offset).unwrap_or_default();
        self.counted.set((offset, before + count_lines(&self.bytes[from..offset])));
        self.first_line + self.counted.get().1
    }

    pub(super) fn text(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        let text = decode(bytes.trim_ascii(), self.legacy);
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
    }

    /// The items of the line that begins at `index`, without the insides of its variations.
    pub(super) fn line_from(&self, index: usize) -> impl Iterator<Item = (usize, &Item<'a>)> {
        let at =
            |index: usize| Some((index, self.items.get(index).filter(|item| !matches!(item.token, Token::Close))?));
        std::iter::successors(at(index), move |(_, item)| at(item.next))
    }

    /// The moves of the line that begins at `index`.
    pub(super) fn moves_from(&self, index: usize) -> impl Iterator<Item = (usize, &'a [u8])> {
        self.line_from(index)
            .filter_map(|(index, item)| if let Token::Move(text) = item.token { Some((index, text)) } else { None })
    }

    pub(super) fn names_squares(&self) -> bool {
        self.moves_from(0).next().is_some() || self.tag("FEN").is_some()
    }

    /// Whether the moves, or failing those the FEN, name squares by letter.
    pub(super) fn is_algebraic(&self) -> bool {
        match self.moves_from(0).next() {
            Some((_, text)) => matches!(written_squares(text).next(), Some(WrittenSquare::Cell { .. })),
            None => self.tag("FEN").is_some_and(|fen| fen.bytes().any(|byte| matches!(byte, b'a' | b'c'..=b'h'))),
        }
    }

    /// Whether it has chess moves or a chess position, and no draughts move.
    pub(super) fn is_chess(&self) -> bool {
        let is_chess_move = |item: &Item| match item.token {
            Token::Word(word) => {
                matches!(word, [b'a'..=b'h', b'3'..=b'6'] | [b'N', b'a'..=b'h', b'1'..=b'8', ..] | b"O-O")
            }
            _ => false,
        };
        let chess_moves = self.line_from(0).take(8).filter(|(_, item)| is_chess_move(item)).count();
        let chess_position = || self.tag("FEN").is_some_and(|fen| fen.matches('/').count() == 7);
        chess_moves > self.moves_from(0).take(8).count() || chess_position() || self.tag("GameType") == Some("0")
    }
}
