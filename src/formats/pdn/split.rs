//! Finds where each game of a PDN file begins and ends.

use std::collections::HashSet;
use std::ops::Range;

use super::dialect::Dialect;
use super::lexer::{Lexer, Token};
use super::record::count_lines;
use super::written::written_squares;
use crate::formats::Watch;

/// The place of one game in its file.
#[derive(Debug)]
pub(super) struct Span {
    pub(super) bytes: Range<usize>,
    pub(super) line: usize,
}

/// What has been seen of the game being delimited.
#[derive(Default)]
struct Draft<'a> {
    start: usize,
    tags: HashSet<&'a [u8]>,
    has_known_tag: bool,
    first_move: Option<&'a [u8]>,
    numbered_from_one: bool,
    past_header: bool,
    depth: usize,
    ended: bool,
}

impl Draft<'_> {
    /// Text without tags is a game only if it starts like one; anything else is litter.
    fn is_game(&self) -> bool {
        let opens_a_game = |text| {
            Dialect::untagged(true).any(|dialect| {
                let squares: Option<Vec<_>> = written_squares(text).map(|written| dialect.square(written)).collect();
                squares.is_some_and(|squares| {
                    !dialect.rules.legal_moves(&dialect.rules.start()).fitting(&squares).is_empty()
                })
            })
        };
        match self.first_move {
            _ if self.has_known_tag => true,
            None => !self.tags.is_empty() && self.ended,
            Some(text) => !self.tags.is_empty() || self.numbered_from_one || opens_a_game(text),
        }
    }
}

pub(super) fn split(bytes: &[u8], watch: Watch) -> Vec<Span> {
    const KNOWN_TAGS: [&str; 7] = ["Event", "White", "Black", "Result", "FEN", "GameType", "Date"];
    let (mut spans, mut counted) = (Vec::new(), (0, 1));
    let mut close = |draft: &Draft, end: usize| {
        if draft.is_game() {
            counted = (draft.start, counted.1 + count_lines(&bytes[counted.0..draft.start]));
            spans.push(Span { bytes: draft.start..end, line: counted.1 });
        }
    };
    let (mut lexer, mut draft, mut previous_end, mut next_report) = (Lexer::new(bytes), Draft::default(), 0, 0);
    while let Some((offset, token)) = lexer.next() {
        let starts_another = match token {
            Token::Tag { name, .. } => {
                let repeats_header = || {
                    let next_repeats = || matches!(Lexer::new(line_after(bytes, lexer.offset())).next(), Some((_, Token::Tag { name, .. })) if draft.tags.contains(name));
                    draft.tags.contains(name) && (count_lines(&bytes[previous_end..offset]) > 1 || next_repeats())
                };
                draft.past_header || draft.ended || repeats_header()
            }
            Token::Move(_) | Token::Number(_) => draft.ended,
            _ => false,
        };
        if starts_another {
            close(&draft, offset);
            draft.tags.clear();
            draft = Draft { start: offset, tags: draft.tags, ..Draft::default() };
        }
        match token {
            Token::Tag { name, .. } => {
                draft.tags.insert(name);
                draft.has_known_tag =
                    draft.has_known_tag || KNOWN_TAGS.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name));
            }
            Token::Number(number) => {
                draft.numbered_from_one |= number == 1 && draft.first_move.is_none();
                draft.past_header = true;
            }
            Token::Move(text) => (draft.first_move, draft.past_header) = (draft.first_move.or(Some(text)), true),
            Token::Open => draft.depth += 1,
            Token::Close => draft.depth = draft.depth.saturating_sub(1),
            Token::End(_) => draft.ended |= draft.depth == 0,
            _ => {}
        }
        previous_end = lexer.offset();
        if offset >= next_report {
            next_report = offset + (1 << 20);
            if watch(offset as f32 / bytes.len() as f32).is_break() {
                break;
            }
        }
    }
    close(&draft, bytes.len());
    spans
}

/// Enough of what follows `offset` to hold the start of one more tag.
fn line_after(bytes: &[u8], offset: usize) -> &[u8] {
    &bytes[offset..bytes.len().min(offset + 100)]
}
