//! Cuts PDN into tokens, in time linear in its length. It works on bytes, since the encoding is not known yet.

use memchr::{memchr, memchr2, memchr2_iter, memchr3_iter};

use super::LONGEST_GAME;
use super::written::{move_length, prefix};
use crate::game::Mark;

const BLANKS: &[&[u8]] = &[b"\\r", b"\\n", b"\xc2\xa0", b"\xa0", b"\xef\xbb\xbf", b"\xe2\x80\x8b", b"\xe2\x80\xa6"];
const QUOTES: &[&[u8]] = &[b"\"", b"\xe2\x80\x9c", b"\xe2\x80\x9d", b"\x93", b"\x94"];
const DRAWS: &[&[u8]] = &[b"1/2-1/2", b"\xc2\xbd-\xc2\xbd", b"\xbd-\xbd", b"0.5-0.5", b"0,5-0,5"];

/// A result, from the side of the player who starts a normal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Score {
    FirstWins,
    SecondWins,
    Draw,
    Unknown,
}

impl Score {
    /// The result that the value of a `Result` tag gives, if it gives one.
    pub(super) fn of_tag(value: &str) -> Option<Self> {
        let bare = value.replace(|letter: char| letter.is_whitespace() || letter.is_control(), "");
        Self::parse(bare.replace(['–', ':'], "-").as_bytes()).filter(|&score| score != Self::Unknown)
    }

    fn parse(text: &[u8]) -> Option<Self> {
        match text {
            b"1-0" | b"2-0" => Some(Self::FirstWins),
            b"0-1" | b"0-2" => Some(Self::SecondWins),
            b"1-1" | b"1/2" => Some(Self::Draw),
            b"0-0" | b"*" => Some(Self::Unknown),
            _ => DRAWS.contains(&text).then_some(Self::Draw),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a [u8],
        value: &'a [u8],
    },
    Number(u32),
    Move(&'a [u8]),
    /// Four digits, which may be a move without its dash, or a year.
    Digits(&'a [u8]),
    /// A dash for a move that nobody knows.
    Dash,
    Mark(Mark),
    Comment(&'a [u8]),
    /// Text that is none of the others.
    Word(&'a [u8]),
    Open,
    Close,
    SetUp,
    End(Score),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
    /// No tag closes before this offset, so that a line of unclosed tags is searched once.
    no_tag_end_before: usize,
    /// The opening braces that have no partner, from a search that reached `braces_known_to`.
    lone_braces: Vec<u32>,
    braces_known_to: usize,
}

impl<'a> Iterator for Lexer<'a> {
    /// A token and the offset at which it starts.
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.at;
            let token = match *self.bytes.get(start)? {
                0..=b' ' | b'.' | b',' | b'}' | b']' => self.take(1, None),
                b'0'..=b'9' => Some(self.numeric()),
                b'[' => self.tag(),
                b'{' => Some(self.comment()),
                b'(' => Some(self.parenthesis()),
                b')' => self.take(1, Some(Token::Close)),
                b'!' | b'?' => Some(self.judgement()),
                b'*' => self.star(),
                b'%' | b'#' if self.starts_line() => self.rest_of_line().and(None),
                b';' if !self.follows_move() => self.rest_of_line().map(|line| Token::Comment(&line[1..])),
                b';' => self.take(1, None),
                _ => self.other(),
            };
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, no_tag_end_before: 0, lone_braces: Vec::new(), braces_known_to: 0 }
    }

    /// The offset just past the last token.
    pub(super) fn offset(&self) -> usize {
        self.at
    }

    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    fn take<T>(&mut self, length: usize, token: T) -> T {
        self.at += length;
        token
    }

    fn starts_line(&self) -> bool {
        let before = self.bytes[..self.at].iter().rev().find(|byte| !matches!(byte, b' ' | b'\t'));
        matches!(before, None | Some(b'\n' | b'\r'))
    }

    fn follows_move(&self) -> bool {
        matches!(self.bytes[..self.at].last(), Some(b'0'..=b'9' | b'!' | b'?'))
    }

    fn line_length(&self) -> usize {
        memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len())
    }

    fn rest_of_line(&mut self) -> Option<&'a [u8]> {
        let line = &self.rest()[..self.line_length()];
        self.take(line.len(), Some(line))
    }

    fn numeric(&mut self) -> Token<'a> {
        let rest = self.rest();
        if matches!(rest.get(1), Some(b'/' | b'.' | b','))
            && let Some(length) = prefix(rest, DRAWS).or(prefix(rest, &[b"1/2"]))
        {
            return self.take(length, Token::End(Score::Draw));
        }
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let number = || {
            rest[..digits].iter().fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
        };
        if rest.get(digits) == Some(&b'.') {
            return self.take(digits + 1, Token::Number(number()));
        }
        if let Some(length) = move_length(rest) {
            let text = &rest[..length];
            let score = if length == 3 { Score::parse(text) } else { None };
            return self.take(length, score.map_or(Token::Move(text), Token::End));
        }
        match rest.get(digits) {
            None | Some(0..=b' ' | b')') if digits == 4 => self.take(4, Token::Digits(&rest[..4])),
            // A move number without its dot, or with an ellipsis for one.
            Some(0..=b' ' | 0xe2)
                if move_length(rest[digits..].trim_ascii_start()).is_some() || rest[digits] > b' ' =>
            {
                self.take(digits, Token::Number(number()))
            }
            _ => self.word(),
        }
    }

    fn other(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        if let Some(length) = move_length(rest) {
            return self.take(length, Some(Token::Move(&rest[..length])));
        }
        if let Some(length) = prefix(rest, BLANKS) {
            return self.take(length, None);
        }
        if let Some(length) = prefix(rest, DRAWS) {
            return self.take(length, Some(Token::End(Score::Draw)));
        }
        if rest.starts_with(b"/FEN") {
            return self.take(4, Some(Token::SetUp));
        }
        let digits = rest[1..].iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
        let glyph = std::str::from_utf8(&rest[1..=digits]).ok().and_then(|number| number.parse().ok());
        if let (b'$', Some(glyph)) = (rest[0], glyph) {
            return self.take(1 + digits, Some(Token::Mark(Mark(glyph))));
        }
        Some(match self.word() {
            Token::Word(word) if word.iter().all(|&byte| byte == b'-') => Token::Dash,
            word => word,
        })
    }

    fn word(&mut self) -> Token<'a> {
        let rest = self.rest();
        let ends_word = |byte: &u8| matches!(byte, 0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b'\\');
        let length = 1 + rest[1..].iter().position(ends_word).unwrap_or(rest.len() - 1);
        self.take(length, Token::Word(&rest[..length]))
    }

    fn judgement(&mut self) -> Token<'a> {
        let rest = self.rest();
        let length = rest.iter().take_while(|byte| matches!(byte, b'!' | b'?')).count();
        let known = Mark::JUDGEMENTS.iter().find(|(_, symbol)| symbol.as_bytes() == &rest[..length.min(2)]);
        self.take(length, known.map_or(Token::Word(&rest[..length]), |&(mark, _)| Token::Mark(mark)))
    }

    fn parenthesis(&mut self) -> Token<'a> {
        let marks = self.rest()[1..].iter().take(3).take_while(|byte| matches!(byte, b'!' | b'?')).count();
        self.at += 1;
        if marks == 0 || self.rest().get(marks) != Some(&b')') {
            return Token::Open;
        }
        let mark = self.judgement();
        self.take(1, mark)
    }

    /// A star stuck to a move says that it was forced, unless a new game follows.
    fn star(&mut self) -> Option<Token<'a>> {
        let after = self.rest()[1..].trim_ascii_start();
        let game_follows =
            after.is_empty() || after.starts_with(b"[") || (after.starts_with(b"1.") && !after.starts_with(b"1.."));
        let token =
            if self.follows_move() && !game_follows { Token::Mark(Mark(7)) } else { Token::End(Score::Unknown) };
        self.take(1, Some(token))
    }

    /// A tag, or nothing for litter such as `[Empty]`. The value may hold quotes and brackets, escaped or not.
    fn tag(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let Some((name_end, value_start)) = tag_opening(rest) else {
            let closed = rest.iter().take(80).take_while(|&&byte| byte >= b' ').position(|&byte| byte == b']');
            let inside = closed.map(|end| &rest[..=end]).filter(|inside| inside.contains(&b' '));
            return self.take(closed.map_or(1, |end| end + 1), inside.map(Token::Word));
        };
        let (name, after) = (rest[1..name_end].trim_ascii(), &rest[value_start..]);
        if self.at >= self.no_tag_end_before {
            let mut marks = memchr3_iter(b']', b'\n', b'\r', after).take_while(|&at| after[at] == b']');
            let closing = marks.find_map(|at| {
                let inside = after[..at].trim_ascii_end();
                QUOTES.iter().find_map(|quote| inside.strip_suffix(*quote)).map(|value| (value, at))
            });
            if let Some((value, at)) = closing {
                return self.take(value_start + at + 1, Some(Token::Tag { name, value }));
            }
            self.no_tag_end_before = self.at + self.line_length();
        }
        let length = after.iter().position(|byte| matches!(byte, b'"' | b']' | b'\n' | b'\r')).unwrap_or(after.len());
        self.take((value_start + length + 1).min(rest.len()), Some(Token::Tag { name, value: &after[..length] }))
    }

    /// Braces nest if they balance before the next header. Otherwise the first `}`, or that header, ends the comment.
    fn comment(&mut self) -> Token<'a> {
        let inside = &self.rest()[1..];
        let length = match memchr2(b'{', b'}', inside) {
            Some(end) if inside[end] == b'}' => end,
            _ if self.has_partner() => {
                let mut depth = 1;
                let closes = |&at: &usize| {
                    depth += if inside[at] == b'{' { 1 } else { -1 };
                    depth == 0
                };
                memchr2_iter(b'{', b'}', inside).find(closes).unwrap_or(inside.len())
            }
            _ => {
                let reach = self.braces_known_to - self.at - 1;
                let Some(end) = memchr(b'}', &inside[..reach]) else {
                    return self.take(1 + reach, Token::Comment(&inside[..reach]));
                };
                end
            }
        };
        self.take((length + 2).min(inside.len() + 1), Token::Comment(&inside[..length]))
    }

    fn has_partner(&mut self) -> bool {
        if self.at >= self.braces_known_to {
            let window = &self.rest()[..self.rest().len().min(LONGEST_GAME + 1)];
            let is_header = |&at: &usize| {
                let before = window[..at].iter().rev().find(|byte| !matches!(byte, b' ' | b'\t'));
                matches!(before, Some(b'\n' | b'\r')) && tag_opening(&window[at..]).is_some()
            };
            let window = &window[..memchr::memchr_iter(b'[', window).find(is_header).unwrap_or(window.len())];
            self.lone_braces.clear();
            for at in memchr2_iter(b'{', b'}', window) {
                if window[at] == b'{' {
                    self.lone_braces.push((self.at + at) as u32);
                } else {
                    self.lone_braces.pop();
                }
            }
            self.braces_known_to = self.at + window.len();
        }
        self.lone_braces.binary_search(&(self.at as u32)).is_err()
    }
}

/// Where the name ends and the value starts, if `bytes` begin like `[Name "`.
fn tag_opening(bytes: &[u8]) -> Option<(usize, usize)> {
    let mut name = (1..bytes.len().min(80)).take_while(|&at| !matches!(bytes[at], b'[' | b']' | b'%' | b'\n' | b'\r'));
    name.find_map(|at| {
        // A curly quote's bytes also occur inside letters, so it counts only after a space.
        let may_be_quote = bytes[at] == b'"' || bytes[at - 1] == b' ';
        Some((at, at + may_be_quote.then(|| prefix(&bytes[at..], QUOTES))??)).filter(|_| at > 1)
    })
}
