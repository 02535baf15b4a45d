//! Cuts text into tokens, in time linear in its length. Only blanks, punctuation and `%` lines belong to none.

use std::ops::Range;

use memchr::memchr2;

use super::braces::BraceScanner;
use super::numbering::{MoveNumber, Surroundings};
use super::plain::{PlainMove, after_spaces, scan_plain_move};
use super::score::Score;
use super::setup::SetUp;
use super::tag::{Tag, TagScanner};
use super::text::{ELLIPSIS, END, HALF, Sign, Text};
use super::word::{Word, scan_word};
use super::written::{WrittenMove, is_note_letter, scan_move, scan_undashed};
use crate::game::Mark;

/// A score after one of these is the game's result, and not some standing.
const RESULT_WORDS: &str = "result wins won resigns resigned draw drawn uitslag wint remise résultat gagne gagnent \
                            nulle ergebnis risultato resultado результат ничья";
/// PDN's glyph for a forced move.
const FORCED: Mark = Mark(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Tag(Tag),
    SetUp(SetUp),
    /// The place of a tag or start position that has been taken out of the move text.
    Header,
    Number(MoveNumber),
    Move(WrittenMove),
    Mark(Mark),
    /// Text in braces.
    Comment,
    /// From a `%` to the end of the line.
    LineComment,
    Word(Word),
    Open,
    Close,
    /// A brace or bracket that nothing closes.
    Unclosed,
    Score(Score),
}

impl Token {
    pub(crate) fn as_move(self) -> Option<WrittenMove> {
        if let Self::Move(written) = self { Some(written) } else { None }
    }
}

/// What parts a token from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    SameLine,
    NewLine,
    /// A blank line.
    Paragraph,
}

/// A token and its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub(crate) token: Token,
    pub(crate) gap: Gap,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Lexeme {
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.end
    }
}

pub(crate) struct Lexer<'a> {
    text: Text<'a>,
    at: usize,
    gap: Gap,
    previous: Option<Lexeme>,
    /// Where the line's first word starts, if it comes before any move.
    sentence_start: Option<usize>,
    line_has_move: bool,
    open_brackets: usize,
    /// The latest move number of a game that has tags.
    last_number: Option<u32>,
    /// It has passed a `}` that closes nothing.
    pub(crate) has_stray_brace: bool,
    tags: TagScanner,
    braces: BraceScanner,
}

/// A token and where it ends; no token for what is passed over.
type Scanned = (Option<Token>, usize);

impl Iterator for Lexer<'_> {
    type Item = Lexeme;

    #[inline(always)]
    fn next(&mut self) -> Option<Lexeme> {
        loop {
            let start = self.at;
            let sign = self.text.sign(start);
            let (token, end) = match sign.plain {
                END => return None,
                b' ' => (None, sign.end),
                b'\n' => self.line_end(sign),
                b'0'..=b'9' => self.numeric(start),
                _ => self.other(start, sign),
            };
            self.at = end;
            if let Some(token) = token {
                let lexeme = Lexeme { token, gap: std::mem::replace(&mut self.gap, Gap::SameLine), start, end };
                self.previous = Some(lexeme);
                return Some(lexeme);
            }
        }
    }
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: Text<'a>) -> Self {
        Self {
            text,
            at: 0,
            gap: Gap::Paragraph,
            previous: None,
            sentence_start: None,
            line_has_move: false,
            open_brackets: 0,
            last_number: None,
            has_stray_brace: false,
            tags: TagScanner::default(),
            braces: BraceScanner::default(),
        }
    }

    /// For text that carries on a line.
    pub(crate) fn within_line(text: Text<'a>) -> Self {
        Self { gap: Gap::SameLine, ..Self::new(text) }
    }

    /// The next move with its number and the gap before them, if it is written in the plainest way. Taking these
    /// first changes nothing but the speed.
    #[inline(always)]
    pub(crate) fn next_plain_move(&mut self) -> Option<(PlainMove, Gap)> {
        let (rest, gap) = match after_spaces(&self.text.bytes[self.at..]) {
            [b'\r', b'\n', rest @ ..] | [b'\n', rest @ ..] => (after_spaces(rest), Gap::NewLine),
            rest if self.at + rest.len() < self.text.bytes.len() => (rest, Gap::SameLine),
            _ => return None,
        };
        if !matches!(self.previous?.token, Token::Move(_) | Token::Comment) {
            return None;
        }
        let plain = scan_plain_move(self.text.bytes, self.text.bytes.len() - rest.len())?;
        if gap == Gap::NewLine {
            self.sentence_start = None;
        }
        self.note_number(plain.number);
        self.line_has_move = true;
        self.at = plain.end;
        self.previous = Some(Lexeme { token: Token::Move(plain.written), gap, start: plain.start, end: plain.end });
        Some((plain, gap))
    }

    /// The token last given.
    pub(crate) fn previous(&self) -> Option<Lexeme> {
        self.previous
    }

    #[inline(always)]
    fn note_number(&mut self, number: Option<MoveNumber>) {
        self.last_number = self.last_number.map(|last| number.map_or(last, |number| number.value));
    }

    fn starts_line(&self) -> bool {
        self.gap != Gap::SameLine
    }

    fn previous_on_line(&self) -> Option<Token> {
        self.previous.filter(|_| !self.starts_line()).map(|previous| previous.token)
    }

    fn line_end(&mut self, sign: Sign) -> Scanned {
        self.gap = if self.starts_line() { Gap::Paragraph } else { Gap::NewLine };
        self.sentence_start = None;
        self.line_has_move = false;
        (None, sign.end)
    }

    #[inline(always)]
    fn numeric(&mut self, start: usize) -> Scanned {
        let text = self.text;
        // Two digits and a sign are a move far more often than anything else, so that is tried first.
        if let [_, b'0'..=b'9', b'-' | b'x', b'0'..=b'9', ..] = text.bytes[start..]
            && let Some((written, end)) = scan_move(text, start)
        {
            return self.found_move(written, end);
        }
        if !text.bytes.get(start + 1).is_some_and(u8::is_ascii_digit)
            && let Some((score, end)) = Score::scan(text, start)
        {
            return self.found_score(score, end);
        }
        let around = Surroundings {
            starts_line: self.starts_line(),
            is_in_brackets: self.open_brackets > 0,
            follows_number: matches!(self.previous_on_line(), Some(Token::Number(_))),
        };
        match MoveNumber::scan(text, start, around) {
            // A sentence may end in a year.
            Some((number, _)) if number.value >= 1000 && self.previous_on_line() == Some(Token::Word(Word::Prose)) => {}
            Some((number, end)) => {
                self.note_number(Some(number));
                return (Some(Token::Number(number)), end);
            }
            None => {}
        }
        match scan_move(text, start).or_else(|| scan_undashed(text, start)) {
            Some((written, end)) => self.found_move(written, end),
            None => self.word(start),
        }
    }

    #[inline(always)]
    fn found_move(&mut self, written: WrittenMove, end: usize) -> Scanned {
        self.line_has_move = true;
        (Some(Token::Move(written)), end)
    }

    /// In a sentence, a score is the result only if it comes last, and after moves or a word that announces it.
    fn found_score(&mut self, score: Score, end: usize) -> Scanned {
        let text = self.text;
        let ends_line = || text.sign(text.skip(end, |plain| b" .!*".contains(&plain))).is_blank();
        let is_result = match self.sentence_start {
            None if self.previous_on_line() != Some(Token::Word(Word::Prose)) => true,
            _ if self.line_has_move => ends_line(),
            None => false,
            Some(start) => ends_line() && announces_result(&text.written(start..end)),
        };
        (Some(if is_result { Token::Score(score) } else { Token::Word(Word::Neutral) }), end)
    }

    fn word(&mut self, start: usize) -> Scanned {
        let (mut word, end) = scan_word(self.text, start);
        // Books refer to a note by one letter after the move.
        let is_one_letter = matches!(self.text.bytes[start..end], [_] | [_, b',' | b';']);
        let refers_to_note =
            word == Word::Prose && is_one_letter && matches!(self.previous_on_line(), Some(Token::Move(_)));
        if refers_to_note && !self.text.sign(self.text.skip_spaces(end)).is_letter() {
            word = Word::Neutral;
        }
        if word == Word::Prose && !self.line_has_move && self.open_brackets == 0 {
            self.sentence_start = self.sentence_start.or(Some(start));
        }
        (Some(Token::Word(word)), end)
    }

    fn other(&mut self, start: usize, sign: Sign) -> Scanned {
        let text = self.text;
        let next = text.sign(sign.end);
        match sign.plain {
            b'[' => self.square_bracket(start),
            b'{' => match self.braces.closing(text, start, self.last_number.map(|last| last.saturating_add(1))) {
                Some(closing) => (Some(Token::Comment), closing + 1),
                None => (Some(Token::Unclosed), sign.end),
            },
            b'(' => self.parenthesis(sign),
            b')' | b']' => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                (Some(Token::Close), sign.end)
            }
            b'%' => self.line_comment(start),
            b'#' if next.plain == b'!' && start == 0 => self.line_comment(start),
            b'*' | b'-' if self.starts_line() && self.is_bullet(sign) => (None, sign.end),
            b'*' => self.star(start, sign),
            b'!' | b'?' if next.plain != b':' => self.judgement(start),
            b'$' => self.glyph(sign).unwrap_or_else(|| self.word(start)),
            b';' if self.starts_line() => (Some(Token::Word(Word::Prose)), sign.end),
            b'"' | b'\'' if next.is_letter() => match (scan_move(text, sign.end), SetUp::scan(text, sign.end)) {
                (None, None) => self.word(start),
                _ => (None, sign.end),
            },
            b'/' if next.plain != b'/' => self.set_up(start).unwrap_or((None, sign.end)),
            b'.' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'`' | b'_' | b'>' | ELLIPSIS => (None, sign.end),
            b'}' => {
                self.has_stray_brace = true;
                (None, sign.end)
            }
            HALF => match Score::scan(text, start) {
                Some((score, end)) => self.found_score(score, end),
                None => self.word(start),
            },
            // A dash stuck to a whole move is a bullet.
            b'-' if scan_move(text, sign.end).is_some() => (None, sign.end),
            b'-' if is_note_letter(text, sign.end) => (None, sign.end),
            _ => match scan_move(text, start) {
                Some((written, end)) => self.found_move(written, end),
                None => self.set_up(start).unwrap_or_else(|| self.word(start)),
            },
        }
    }

    fn is_bullet(&self, sign: Sign) -> bool {
        let is_in_place_of_move = matches!(self.previous, Some(Lexeme { token: Token::Number(_), .. }));
        !is_in_place_of_move && scan_move(self.text, self.text.skip_spaces(sign.end)).is_some()
    }

    fn set_up(&self, start: usize) -> Option<Scanned> {
        SetUp::scan(self.text, start).map(|(kind, end)| (Some(Token::SetUp(kind)), end))
    }

    /// PDN makes a whole line of this kind a blank. After a move, or with the game's next moves, it is a remark.
    fn line_comment(&mut self, start: usize) -> Scanned {
        let rest = &self.text.bytes[start..];
        let end = start + memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let follows_move = self.previous.is_some_and(|previous| previous.token.as_move().is_some());
        let mut inside = Lexer::within_line(self.text.slice(start + 1..end)).take(2);
        let is_kept = !self.starts_line() || (follows_move && inside.any(|first| first.token.as_move().is_some()));
        if is_kept { (Some(Token::LineComment), end) } else { (None, self.text.sign(end).end) }
    }

    fn square_bracket(&mut self, start: usize) -> Scanned {
        if let Some((tag, end)) = self.tags.scan(self.text, start) {
            if tag.is_quoted {
                self.open_brackets = 0;
                self.last_number = Some(0);
            }
            return (Some(Token::Tag(tag)), end);
        }
        // A command such as `[%clk 0:05:00]` that has lost its braces.
        let near = self.text.slice(0..start + 200);
        let command_end = near.after(start, b"[%").and_then(|at| near.after(near.skip(at, |it| it != b']'), b"]"));
        if let Some(end) = command_end {
            return (Some(Token::Word(Word::Neutral)), end);
        }
        self.open_brackets += 1;
        (Some(Token::Open), start + 1)
    }

    /// Parentheses round a mark, a result, or a move number at the start of a line open no variation.
    fn parenthesis(&mut self, sign: Sign) -> Scanned {
        let text = self.text;
        let marks_end = text.skip(sign.end, |plain| matches!(plain, b'!' | b'?'));
        if marks_end > sign.end
            && let Some(end) = text.after(marks_end, b")")
        {
            return (self.judgement(sign.end).0, end);
        }
        if let Some((score, score_end)) = Score::scan(text, sign.end)
            && let Some(end) = text.after(score_end, b")")
        {
            return self.found_score(score, end);
        }
        let around = Surroundings { starts_line: true, ..Surroundings::default() };
        if self.starts_line()
            && text.sign(sign.end).is_digit()
            && let Some((number, end)) = MoveNumber::scan(text, sign.end, around)
            && text.bytes[end - 1] == b')'
        {
            return (Some(Token::Number(number)), end);
        }
        self.open_brackets += 1;
        (Some(Token::Open), sign.end)
    }

    fn judgement(&self, start: usize) -> Scanned {
        let end = self.text.skip(start, |plain| matches!(plain, b'!' | b'?'));
        let written = &self.text.bytes[start..end.min(start + 2)];
        let known = Mark::JUDGEMENTS.iter().find(|(_, symbol)| symbol.as_bytes() == written);
        (Some(known.map_or(Token::Word(Word::Neutral), |&(mark, _)| Token::Mark(mark))), end)
    }

    fn glyph(&self, dollar: Sign) -> Option<Scanned> {
        let end = self.text.skip(dollar.end, |plain| plain.is_ascii_digit());
        let number = std::str::from_utf8(&self.text.bytes[dollar.end..end]).ok()?.parse().ok()?;
        Some((Some(Token::Mark(Mark(number))), end))
    }

    /// A star ends a game, marks a forced move if it is stuck to one, or is decoration.
    fn star(&mut self, start: usize, sign: Sign) -> Scanned {
        let text = self.text;
        let next = text.sign(sign.end);
        if next.plain == b'*' {
            return (None, text.skip(start, |plain| plain == b'*'));
        }
        let following = text.skip_spaces_and_lines(sign.end);
        let game_follows = matches!(text.sign(following).plain, END | b'[')
            || text.after(following, b"1.").is_some_and(|at| text.sign(at).plain != b'.');
        let is_stuck_to_move = self
            .previous
            .is_some_and(|previous| previous.end == start && matches!(previous.token, Token::Move(_) | Token::Mark(_)));
        let token = if game_follows {
            Some(Token::Score(Score::Unknown))
        } else if is_stuck_to_move {
            Some(Token::Mark(FORCED))
        } else if matches!(self.previous_on_line(), Some(Token::Number(_)))
            && scan_move(text, text.skip_spaces(sign.end)).is_some()
        {
            None
        } else {
            (!next.is_letter() && !next.is_digit()).then_some(Token::Score(Score::Unknown))
        };
        (token, sign.end)
    }
}

fn announces_result(sentence: &str) -> bool {
    let sentence = sentence.to_lowercase();
    let last_word = sentence.split(|letter: char| !letter.is_alphabetic()).rfind(|word| !word.is_empty());
    RESULT_WORDS.split(' ').any(|word| Some(word) == last_word)
}
