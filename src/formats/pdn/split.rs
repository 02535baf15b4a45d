//! Finds where each game of a file begins and ends, by its tags, results and move numbers.

use std::ops::Range;

use super::play::dialect::Dialect;
use super::record::game_text::Span;
use super::scan::lexer::{Gap, Lexeme, Lexer, Token};
use super::scan::numbering::MoveNumber;
use super::scan::setup::SetUp;
use super::scan::tag::{self, Tag};
use super::scan::text::{Text, count_lines};
use super::scan::word::Word;
use super::scan::written::{Shape, WrittenMove};
use crate::formats::watch::Watch;

/// This many moves in a row are a game's, even after words.
const CONVINCING_RUN: usize = 4;
const MOST_TAGS_COMPARED: usize = 64;
/// How many bytes ahead a decision may look.
const PEEK: usize = 1024;

/// The games of `text`. Their spans leave no byte out: what is no game goes with a neighbour.
pub(super) fn split(text: Text, watch: Watch) -> Vec<Span> {
    const REPORT_EVERY: usize = 1 << 20;
    let mut splitter = Splitter {
        text,
        spans: Vec::new(),
        draft: Draft::default(),
        tag_names: Vec::new(),
        line: Line::default(),
        previous: None,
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
    splitter.spans
}

/// What has been seen of the game being delimited.
#[derive(Default)]
struct Draft {
    /// No move before this offset is played.
    body_start: usize,
    /// The offset of the result.
    body_end: Option<usize>,
    has_known_tag: bool,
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
}

impl<'a> Splitter<'a> {
    #[inline(always)]
    fn take(&mut self, lexeme: Lexeme) {
        if lexeme.gap != Gap::SameLine {
            self.begin_line(lexeme);
        }
        if self.begins_game(lexeme) {
            self.close(self.heading_start(lexeme));
            self.draft = Draft { body_start: lexeme.start, ..Draft::default() };
            self.tag_names.clear();
        }
        match lexeme.token {
            Token::Move(written) if self.draft.depth == 0 => self.take_move(Some(written)),
            Token::Word(Word::Misprint) if self.draft.depth == 0 && self.number_before().is_some() => {
                self.take_move(None)
            }
            Token::Number(_) => self.draft.is_past_header |= !self.line.has_words,
            Token::Tag(tag) => self.take_tag(tag, lexeme),
            Token::SetUp(_) => {
                self.draft.has_position = true;
                self.draft.keep_text_so_far();
            }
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
        let line = if draft.moves == 0 { draft.next_line.map(|_| self.line.start) } else { draft.next_line };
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
        let draft = &mut self.draft;
        draft.has_known_tag = draft.has_known_tag || tag::is_known(name);
        draft.has_position |= name.eq_ignore_ascii_case(b"FEN");
        draft.keep_text_so_far();
        if self.tag_names.len() < MOST_TAGS_COMPARED {
            self.tag_names.push(name);
        }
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

    #[inline(always)]
    fn begins_game(&self, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        match lexeme.token {
            Token::Tag(tag) => self.tag_begins_game(tag, lexeme),
            Token::SetUp(kind) => self.position_begins_game(kind, lexeme),
            Token::Number(MoveNumber::FIRST) => self.first_number_begins_game(lexeme),
            Token::Move(_) if draft.body_end.is_none() => self.opening_begins_game(lexeme),
            _ if draft.body_end.is_none() || draft.depth > 0 => false,
            Token::Number(number) => {
                let is_next_row = lexeme.gap != Gap::SameLine && number.value.checked_sub(1) == Some(draft.row_number);
                !self.line.has_words && !draft.is_next_number(number) && !is_next_row
            }
            Token::Move(written) if written.shape == Shape::Clear && self.number_before().is_none() => {
                let follows_word = matches!(self.previous, Some(Lexeme { token: Token::Word(_), .. }));
                let follows_numbered_game = lexeme.gap == Gap::SameLine && draft.last_number > 0;
                let is_long_opening = || self.run_after(lexeme).moves + 1 >= CONVINCING_RUN && opens_a_game(written);
                if self.line.has_words {
                    follows_word && is_long_opening()
                } else {
                    !follows_numbered_game || is_long_opening()
                }
            }
            _ => false,
        }
    }

    fn tag_begins_game(&self, tag: Tag, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        let name = tag.name(self.text, lexeme.start);
        let next = || self.peek(lexeme).next();
        if !draft.is_past_header && draft.body_end.is_none() {
            let next_repeats = || match next() {
                Some(Lexeme { token: Token::Tag(next), start, .. }) => {
                    self.tag_names.contains(&next.name(self.text, lexeme.end + start))
                }
                _ => false,
            };
            let repeats_header = self.tag_names.contains(&name) && (lexeme.gap == Gap::Paragraph || next_repeats());
            return repeats_header || (draft.has_position && name.eq_ignore_ascii_case(b"FEN"));
        }
        if tag.is_quoted && (draft.body_end.is_some() || tag::is_known(name)) {
            return true;
        }
        // It may be a remark between two moves.
        match next().map(|next| next.token) {
            Some(Token::Tag(_)) => tag.is_quoted || lexeme.gap == Gap::Paragraph || draft.body_end.is_some(),
            Some(Token::Number(number)) => number == MoveNumber::FIRST,
            Some(Token::Move(_)) => draft.body_end.is_some(),
            _ => name.eq_ignore_ascii_case(b"FEN"),
        }
    }

    fn position_begins_game(&self, kind: SetUp, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        if draft.body_end.is_some() || kind == SetUp::Command {
            return draft.body_end.is_some();
        }
        if draft.moves == 0 {
            return draft.has_position;
        }
        // A diagram between two moves begins nothing.
        let next_number = self.peek(lexeme).find_map(|next| match next.token {
            Token::Number(number) => Some(Some(number)),
            Token::Tag(_) | Token::SetUp(_) => Some(None),
            _ => None,
        });
        let is_title = !draft.is_past_header && !draft.has_position;
        !is_title && !next_number.flatten().is_some_and(|number| draft.is_next_number(number))
    }

    fn first_number_begins_game(&self, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        let follows_score = matches!(self.previous, Some(Lexeme { token: Token::Score(_), .. }));
        // A variation may start at move 1. If a bracket was left open, the layout still shows the next game.
        if draft.depth > 0 && lexeme.gap != Gap::Paragraph && !follows_score {
            return false;
        }
        if draft.body_end.is_some() && !self.line.has_words {
            return true;
        }
        if draft.body_end.is_none() && !draft.has_begun() {
            return false;
        }
        let run = self.run_after(lexeme);
        let is_quoted = self.line.has_words && run.is_followed_by_words && run.moves < CONVINCING_RUN;
        // A slip of the finger makes 1 of 11, but then 12 follows.
        let counts_on = match run.next_number {
            Some(number) if number.value != 1 => number.value == 2 || run.has_columns,
            _ => run.first.is_some_and(opens_a_game),
        };
        run.moves > 0 && !is_quoted && counts_on
    }

    /// Where no number or result parts two games, the rules do: the moves fit the start better than the game so far.
    fn opening_begins_game(&self, lexeme: Lexeme) -> bool {
        const MOST_REPLAYED: usize = 4 * PEEK;
        let draft = &self.draft;
        let is_mid_game = draft.moves < CONVINCING_RUN || draft.depth > 0 || self.line.moves > 0;
        if is_mid_game || draft.has_known_tag || draft.has_position || lexeme.start - draft.body_start > MOST_REPLAYED {
            return false;
        }
        let ahead = Lexer::within_line(self.text.slice(lexeme.start..lexeme.start + PEEK));
        let run: Vec<_> = ahead.map_while(|next| next.token.as_move()).take(4 * CONVINCING_RUN).collect();
        let from_start = if run.len() < CONVINCING_RUN { 0 } else { Dialect::longest_opening(&run) };
        let is_quoted = self.line.has_words && draft.bare_moves > 0 && from_start < 2 * CONVINCING_RUN;
        if from_start < CONVINCING_RUN || is_quoted {
            return false;
        }
        let behind = Lexer::new(self.text.slice(draft.body_start..lexeme.start));
        let played = behind.filter_map(|earlier| earlier.token.as_move()).filter(|it| it.shape == Shape::Clear);
        let so_far: Vec<_> = played.collect();
        let carried_on = Dialect::longest_opening(&[&so_far[..], &run].concat());
        match carried_on.checked_sub(so_far.len()) {
            Some(fitting) => fitting < from_start,
            // The game so far has a slip or a quotation, so the opening has to speak for itself.
            None => carried_on > 0 && from_start > CONVINCING_RUN + 1,
        }
    }

    /// The tokens just after `lexeme`, with offsets counted from its end.
    fn peek(&self, lexeme: Lexeme) -> Lexer<'a> {
        Lexer::within_line(self.text.slice(lexeme.end..lexeme.end + PEEK))
    }

    fn run_after(&self, lexeme: Lexeme) -> Run {
        const MOST_TOKENS: usize = 60;
        let mut run = Run::default();
        let mut is_unbroken = true;
        let mut is_first_line = true;
        for next in self.peek(lexeme).take(MOST_TOKENS) {
            let starts_second_line = is_first_line && next.gap != Gap::SameLine && run.moves > 0;
            is_first_line &= !starts_second_line;
            match next.token {
                Token::Move(written) if is_unbroken => {
                    run.first = run.first.or(Some(written));
                    run.moves += 1;
                }
                Token::Word(Word::Misprint) if is_unbroken => run.moves += 1,
                Token::Word(Word::Prose) if is_unbroken => {
                    is_unbroken = false;
                    run.is_followed_by_words = is_first_line;
                }
                Token::Number(number) if !number.is_second_half => {
                    run.has_columns |= starts_second_line && number.value == 2;
                    run.next_number = run.next_number.or(Some(number));
                }
                Token::Tag(_) | Token::Score(_) if !is_first_line => break,
                _ => {}
            }
            if !is_first_line && run.next_number.is_some() && (run.moves >= CONVINCING_RUN || !is_unbroken) {
                break;
            }
        }
        run
    }

    /// Text without tags is a game only if it starts like one.
    fn is_game(&self, is_whole_file: bool) -> bool {
        let draft = &self.draft;
        let has_tags = !self.tag_names.is_empty();
        if draft.has_known_tag || draft.has_position || draft.is_numbered_from_one {
            return true;
        }
        let is_quoted = draft.has_words && draft.moves < CONVINCING_RUN && draft.bare_moves < 2 && !is_whole_file;
        match draft.moves {
            0 => has_tags && draft.body_end.is_some(),
            _ => {
                has_tags
                    || (!is_quoted && [draft.first_move, draft.first_bare_move].into_iter().flatten().any(opens_a_game))
            }
        }
    }

    /// Ends the draft at `end`.
    fn close(&mut self, end: usize) {
        let is_game = self.is_game(self.spans.is_empty() && end == self.text.bytes.len());
        let body: Range<usize> = self.draft.body_start..self.draft.body_end.unwrap_or(end).min(end);
        match self.spans.last_mut() {
            Some(last) if !is_game => last.bytes.end = end,
            Some(last) => {
                let line = last.line + count_lines(&self.text.bytes[last.bytes.clone()]);
                let bytes = last.bytes.end..end;
                self.spans.push(Span { bytes, body, line });
            }
            None if is_game => self.spans.push(Span { bytes: 0..end, body, line: 1 }),
            None => {}
        }
    }
}

/// The moves that follow one another after some token.
#[derive(Default)]
struct Run {
    first: Option<WrittenMove>,
    moves: usize,
    is_followed_by_words: bool,
    next_number: Option<MoveNumber>,
    /// The second line begins with move 2, whatever else is on the first.
    has_columns: bool,
}

fn opens_a_game(written: WrittenMove) -> bool {
    Dialect::untagged(true).any(|dialect| dialect.opens_with(written))
}
