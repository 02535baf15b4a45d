//! Finds where each game of a file begins and ends, by its tags, results and move numbers.

mod borders;

use super::limits::{LONGEST_GAME, MOST_TOKENS};
use super::record::game_text::Span;
use super::scan::lexer::{Gap, Lexeme, Lexer, Token};
use super::scan::numbering::MoveNumber;
use super::scan::setup::SetUp;
use super::scan::tag::{self, Tag};
use super::scan::text::{Text, count_lines};
use super::scan::word::Word;
use super::scan::written::{Shape, WrittenMove};
use crate::formats::watch::Watch;
use crate::rules::Rules;

/// This many moves in a row are a game's, even after words.
const CONVINCING_RUN: usize = 4;
const MOST_TAGS_COMPARED: usize = 64;

/// The games of a text.
pub(super) struct Games {
    /// They leave no byte out: what is no game goes with a neighbour.
    pub(super) spans: Vec<Span>,
    /// Syntax alone has given the borders: each game begins with tags, or is nothing but moves, after a result
    /// and before another or the next tags.
    pub(super) has_certain_borders: bool,
}

pub(super) fn split(text: Text, watch: Watch) -> Games {
    const REPORT_EVERY: usize = 1 << 20;
    let mut splitter = Splitter {
        text,
        spans: Vec::new(),
        draft: Draft::default(),
        tag_names: Vec::new(),
        line: Line::default(),
        previous: None,
        has_certain_borders: true,
        has_open_brace: false,
    };
    let mut next_report = 0;
    let mut lexer = Lexer::new(text);
    while let Some(lexeme) = lexer.next() {
        splitter.take(lexeme);
        splitter.take_plain_moves(&mut lexer);
        if lexeme.start >= next_report {
            next_report = lexeme.start + REPORT_EVERY;
            if watch(lexeme.start as f32 / text.bytes.len() as f32).is_break() {
                break;
            }
        }
    }
    splitter.close(text.bytes.len());
    // The two would make one comment of all between them, once the games that keep them apart were deleted.
    let has_loose_braces = splitter.has_open_brace && lexer.has_stray_brace;
    Games { spans: splitter.spans, has_certain_borders: splitter.has_certain_borders && !has_loose_braces }
}

/// What has been seen of the game being delimited.
#[derive(Default)]
struct Draft {
    /// No move before this offset is played.
    body_start: usize,
    /// The offset of the result.
    body_end: Option<usize>,
    tokens: usize,
    has_tags: bool,
    has_known_tag: bool,
    is_continuation: bool,
    /// The words above its position say who is to move, so those under it belong to the next.
    has_heading: bool,
    has_position: bool,
    has_words: bool,
    is_past_header: bool,
    moves: usize,
    /// The moves with no word before them on their line.
    bare_moves: usize,
    first_move: Option<WrittenMove>,
    first_bare_move: Option<WrittenMove>,
    is_numbered_from_one: bool,
    last_number: u32,
    /// The last number that began a line. In a table of several columns, the next row carries on from it.
    row_number: u32,
    depth: usize,
    /// Where the next game's heading would begin: at the first new line since the last move, or better at the first
    /// new paragraph.
    next_line: Option<usize>,
    next_paragraph: Option<usize>,
}

impl Draft {
    fn has_begun(&self) -> bool {
        self.bare_moves >= 2 || (self.is_numbered_from_one && self.moves >= CONVINCING_RUN)
    }

    fn keep_text_so_far(&mut self) {
        self.next_line = None;
        self.next_paragraph = None;
    }

    fn is_next_number(&self, number: MoveNumber) -> bool {
        self.moves > 0 && number.value.checked_sub(self.last_number) == Some(u32::from(!number.is_second_half))
    }
}

#[derive(Default)]
struct Line {
    start: usize,
    has_words: bool,
    moves: usize,
}

struct Splitter<'a> {
    text: Text<'a>,
    spans: Vec<Span>,
    draft: Draft,
    tag_names: Vec<&'a [u8]>,
    line: Line,
    previous: Option<Lexeme>,
    has_certain_borders: bool,
    has_open_brace: bool,
}

impl<'a> Splitter<'a> {
    #[inline(always)]
    fn take(&mut self, lexeme: Lexeme) {
        if lexeme.gap != Gap::SameLine {
            self.begin_line(lexeme);
        }
        if self.begins_game(lexeme) {
            let is_continuation = lexeme.token == Token::SetUp(SetUp::Command) && self.draft.body_end.is_none();
            self.close(if is_continuation { lexeme.start } else { self.heading_start(lexeme) });
            self.draft = Draft { body_start: lexeme.start, is_continuation, ..Draft::default() };
            self.tag_names.clear();
        }
        self.draft.tokens += 1;
        match lexeme.token {
            Token::Move(written) if self.draft.depth == 0 => self.take_move(Some(written)),
            Token::Word(Word::Misprint) if self.draft.depth == 0 && self.number_before().is_some() => {
                self.take_move(None)
            }
            Token::Number(_) => self.draft.is_past_header |= !self.line.has_words,
            Token::Tag(tag) => self.take_tag(tag, lexeme),
            Token::SetUp(_) => self.take_position(lexeme),
            Token::Unclosed => self.has_open_brace = true,
            Token::Word(Word::Prose) if self.draft.depth == 0 => {
                self.line.has_words = true;
                self.draft.has_words = true;
            }
            Token::Open => self.draft.depth += 1,
            Token::Close => self.draft.depth = self.draft.depth.saturating_sub(1),
            Token::Score(_) if self.draft.depth == 0 => self.take_score(lexeme),
            _ => {}
        }
        self.previous = Some(lexeme);
    }

    /// In the middle of a game, plain moves decide nothing and only have to be counted.
    #[inline(always)]
    fn take_plain_moves(&mut self, lexer: &mut Lexer) {
        let draft = &mut self.draft;
        if draft.bare_moves == 0 || draft.body_end.is_some() || draft.depth > 0 || self.line.has_words {
            return;
        }
        // Without tags or numbers, any line may begin the next game.
        if draft.last_number < 2 && !draft.has_known_tag {
            return;
        }
        let moves_before = draft.moves;
        while let Some((plain, gap)) = lexer.next_plain_move() {
            draft.moves += 1;
            draft.last_number = plain.number.map_or(draft.last_number, |number| number.value);
            if gap != Gap::SameLine {
                self.line.start = plain.lead;
                draft.row_number = plain.number.map_or(draft.row_number, |number| number.value);
            }
        }
        if draft.moves > moves_before {
            draft.bare_moves += draft.moves - moves_before;
            draft.tokens += draft.moves - moves_before;
            self.line.moves += 1;
            draft.keep_text_so_far();
            self.previous = lexer.previous();
        }
    }

    fn begin_line(&mut self, lexeme: Lexeme) {
        self.line = Line { start: lexeme.start, ..Line::default() };
        let draft = &mut self.draft;
        // Annotations in PDN's own syntax belong to the move before them.
        let is_annotation = match lexeme.token {
            Token::Comment | Token::Open | Token::Mark(_) => draft.body_end.is_none(),
            _ => false,
        };
        if draft.depth == 0 && !is_annotation {
            draft.next_line = draft.next_line.or(Some(lexeme.start));
            draft.next_paragraph = draft.next_paragraph.or((lexeme.gap == Gap::Paragraph).then_some(lexeme.start));
        }
    }

    /// Where the game that `lexeme` begins starts, together with its title.
    fn heading_start(&self, lexeme: Lexeme) -> usize {
        let draft = &self.draft;
        // The lines under a position say who is to move.
        let line = if draft.moves == 0 && !draft.has_heading {
            draft.next_line.map(|_| self.line.start)
        } else {
            draft.next_line
        };
        draft.next_paragraph.or(line).unwrap_or(lexeme.start)
    }

    fn number_before(&self) -> Option<(MoveNumber, Lexeme)> {
        let previous = self.previous?;
        if let Token::Number(number) = previous.token { Some((number, previous)) } else { None }
    }

    /// `written` is `None` for a misprint.
    #[inline(always)]
    fn take_move(&mut self, written: Option<WrittenMove>) {
        let number = self.number_before();
        let follows_move = matches!(self.previous, Some(Lexeme { token: Token::Move(_), .. }));
        let is_bare = !self.line.has_words;
        let draft = &mut self.draft;
        let mut carries_on = is_bare;
        if let Some((number, lexeme)) = number {
            let is_next_row = lexeme.gap != Gap::SameLine && number.value.checked_sub(1) == Some(draft.row_number);
            if draft.body_end.is_some() && !(is_bare && (draft.is_next_number(number) || is_next_row)) {
                return;
            }
            // What looked like the result was not, or stood at the foot of an earlier column.
            draft.body_end = None;
            if number == MoveNumber::FIRST {
                if is_bare && !draft.has_begun() && !(draft.is_numbered_from_one && draft.bare_moves > 0) {
                    draft.body_start = lexeme.start;
                }
                draft.is_numbered_from_one = true;
            }
            carries_on |= draft.is_next_number(number) || draft.moves == 0;
            if carries_on {
                draft.last_number = number.value;
            }
            if lexeme.gap != Gap::SameLine {
                draft.row_number = number.value;
            }
        } else if draft.body_end.is_some() || (!follows_move && written.is_some_and(|it| it.shape != Shape::Clear)) {
            return;
        }
        if draft.moves == 0 {
            draft.first_move = written;
        }
        if is_bare && draft.bare_moves == 0 {
            draft.first_bare_move = written;
        }
        draft.moves += 1;
        draft.bare_moves += usize::from(is_bare);
        self.line.moves += 1;
        if draft.bare_moves == 0 && self.line.moves >= CONVINCING_RUN {
            draft.keep_text_so_far();
        }
        if carries_on {
            draft.is_past_header = true;
            draft.keep_text_so_far();
        }
    }

    fn take_tag(&mut self, tag: Tag, lexeme: Lexeme) {
        let name = tag.name(self.text, lexeme.start);
        if name.eq_ignore_ascii_case(b"FEN") {
            self.take_position(lexeme);
        }
        let draft = &mut self.draft;
        draft.has_tags |= tag.is_quoted && !draft.is_past_header;
        draft.has_known_tag = draft.has_known_tag || tag::is_known(name);
        draft.keep_text_so_far();
        if self.tag_names.len() < MOST_TAGS_COMPARED {
            self.tag_names.push(name);
        }
    }

    fn take_position(&mut self, lexeme: Lexeme) {
        const LONGEST_HEADING: usize = 300;
        let draft = &mut self.draft;
        if !draft.has_position && !draft.is_past_header {
            let start = self.spans.last().map_or(0, |last| last.bytes.end);
            let heading = start.max(lexeme.start.saturating_sub(LONGEST_HEADING))..lexeme.start;
            draft.has_heading = Rules::side_to_move_in(&self.text.written(heading)).is_some();
            // Whatever moves there were are part of its title.
            if std::mem::take(&mut draft.moves) > 0 {
                draft.body_start = lexeme.start;
            }
        }
        draft.has_position = true;
        draft.keep_text_so_far();
    }

    fn take_score(&mut self, lexeme: Lexeme) {
        let draft = &mut self.draft;
        let has_game = draft.moves > 0 || draft.has_position || !self.tag_names.is_empty();
        let is_in_heading = self.line.has_words
            && (draft.moves == 0 || draft.next_paragraph.or(draft.next_line).is_some_and(|at| at < self.line.start));
        if has_game && !is_in_heading && draft.body_end.is_none() {
            draft.body_end = Some(lexeme.start);
            draft.keep_text_so_far();
        }
    }

    /// Ends the draft at `end`.
    fn close(&mut self, end: usize) {
        let is_game = self.is_game(self.spans.is_empty() && end == self.text.bytes.len());
        let draft = &self.draft;
        let last = self.spans.last_mut();
        let start = last.as_ref().map_or(0, |last| last.bytes.end);
        if !is_game {
            if let Some(last) = last {
                last.bytes.end = end;
                last.is_too_long |= last.bytes.len() > LONGEST_GAME || draft.tokens > MOST_TOKENS;
            }
            return;
        }
        let has_sure_end = draft.body_end.is_some() || end < self.text.bytes.len();
        let is_bare_game = has_sure_end && !draft.has_words && !draft.has_position;
        self.has_certain_borders &= draft.has_tags || (is_bare_game && last.as_deref().is_none_or(Span::is_closed));
        let line = last.as_ref().map_or(1, |last| last.line + count_lines(&self.text.bytes[last.bytes.clone()]));
        let span = Span {
            bytes: start..end,
            body: draft.body_start..draft.body_end.unwrap_or(end).min(end),
            line,
            has_tags: draft.has_tags,
            is_too_long: end - start > LONGEST_GAME || draft.tokens > MOST_TOKENS,
            is_continuation: draft.is_continuation && last.is_some(),
        };
        self.spans.push(span);
    }
}
