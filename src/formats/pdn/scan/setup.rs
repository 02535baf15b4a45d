//! Positions outside a tag: a bare FEN, the `/FEN "…"/` command, and lists of each side's pieces.

use std::ops::Range;

use super::numbering::{MoveNumber, Surroundings};
use super::text::{LETTER, Text};
use super::written::scan_move;
use crate::formats::encoding::decode;
use crate::rules::Rules;

/// Longer than any position on the largest board.
const LONGEST: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetUp {
    Fen,
    Command,
    PieceLists,
}

impl SetUp {
    /// The position that begins at `start`, and where it ends.
    pub(crate) fn scan(text: Text, start: usize) -> Option<(Self, usize)> {
        let text = text.slice(start..start + LONGEST);
        let (kind, length) = match text.sign(0).plain {
            b'/' => (Self::Command, command_length(text)?),
            _ if begins_fen(text, 0) => (Self::Fen, fen_length(text)),
            _ if begins_with_side(text) => (Self::PieceLists, piece_lists_length(text)?),
            _ => return None,
        };
        Some((kind, start + length))
    }

    /// The position in `range` as FEN. Lists of pieces leave the side to move open.
    pub(crate) fn fen(self, text: Text, range: Range<usize>) -> String {
        match self {
            Self::Fen => text.plain(range).replace('"', ""),
            Self::Command => text.plain(range).trim_start_matches("/FEN").trim_end_matches('/').to_owned(),
            // What follows the lists may be what shows that they are a position.
            Self::PieceLists => {
                let ends = [range.end, text.bytes.len().min(range.start + LONGEST)];
                let lists = ends.into_iter().find_map(|end| Rules::piece_lists(&text.written(range.start..end)));
                lists.map(|lists| lists.fen).unwrap_or_default()
            }
        }
    }
}

fn command_length(text: Text) -> Option<usize> {
    let inside = text.after(0, b"/FEN")?;
    Some(text.after(text.skip(inside, |plain| plain != b'/'), b"/").unwrap_or(inside))
}

/// Whether the text at `at` begins like `W:W31` or `b : bK5`.
pub(super) fn begins_fen(text: Text, at: usize) -> bool {
    let turn = text.sign(at);
    let Some(after_colon) = text.after(text.skip_spaces(turn.end), b":") else { return false };
    let side = text.sign(text.skip_spaces(after_colon));
    let first = text.sign(text.skip_spaces(side.end));
    let second = text.sign(first.end);
    let is_square = first.is_digit()
        || (first.is_letter() && second.is_digit())
        || (first.plain.eq_ignore_ascii_case(&b'K') && text.sign(second.end).is_digit());
    // "B: b6, d6" is a list of Black's pieces.
    let is_list = side.plain == b'b' && turn.plain.is_ascii_uppercase() && first.is_digit();
    b"WBwb?".contains(&turn.plain) && b"WBwb".contains(&side.plain) && (is_square || first.plain == b':') && !is_list
}

/// A FEN goes on over spaces and line ends for as long as its commas and colons join the parts.
fn fen_length(text: Text) -> usize {
    let is_part = |plain: u8| plain.is_ascii_alphanumeric() || b",:-?".contains(&plain);
    let mut end = text.skip(0, is_part);
    loop {
        // A spreadsheet may have cut it into quoted cells.
        let is_cut = text.sign(end).plain == b'"' && text.plain(0..end).matches(':').count() < 2;
        if is_cut {
            end = text.skip(end, |plain| is_part(plain) || b"\";".contains(&plain));
        }
        let next = text.skip(end, |plain| b" \n;".contains(&plain));
        let part_end = text.skip(next, is_part);
        let so_far = text.plain(end.saturating_sub(1)..end);
        let part = text.plain(next..part_end);
        let is_joined =
            so_far.ends_with([',', ':', 'W', 'B', 'w', 'b', 'K']) || part.contains([',', ':']) || part == "K";
        let is_other_side = part.starts_with(['W', 'B']) && part[1..].starts_with(|it: char| it.is_ascii_digit());
        let is_word = part.as_bytes().windows(4).any(|letters| letters.iter().all(u8::is_ascii_alphabetic));
        // In a list, the next FEN may have a number before it.
        let after_label = text.skip(next, |plain| plain.is_ascii_digit());
        let is_labelled = text.plain(end..next).contains('\n') && after_label > next;
        let next_fen = if is_labelled { text.skip(after_label, |plain| b" ,:".contains(&plain)) } else { next };
        if part.is_empty() || !(is_joined || is_other_side) || is_word || begins_fen(text, next_fen) {
            return end;
        }
        let around = Surroundings { starts_line: true, ..Surroundings::default() };
        let may_be_number = text.sign(next).is_digit() && !part.contains(',');
        let after_number = may_be_number.then(|| MoveNumber::scan(text, next, around)).flatten();
        let move_at = after_number.map_or(next, |(_, end)| text.skip(end, |plain| b" ,;".contains(&plain)));
        let is_entry =
            after_number.is_none() && (so_far.ends_with([',', ':', 'W', 'B']) || part.contains([',', 'W', 'B']));
        if scan_move(text, move_at).is_some() && !is_entry {
            return end;
        }
        end = part_end;
    }
}

/// Every word of a text is asked, so this looks at nothing more.
fn begins_with_side(text: Text) -> bool {
    const LONGEST_NAME: usize = 20;
    let end = text.slice(0..LONGEST_NAME).skip(0, |plain| plain.is_ascii_alphabetic() || plain == LETTER);
    Rules::side_named(&text.written(0..end).to_lowercase(), "").is_some()
}

fn piece_lists_length(text: Text) -> Option<usize> {
    let valid = text.bytes.utf8_chunks().next()?.valid();
    // The window may end in the middle of a character.
    if valid.len() + 4 > text.bytes.len() {
        return Some(Rules::piece_lists(valid)?.length);
    }
    let decoded = decode(text.bytes, text.legacy);
    let length = Rules::piece_lists(&decoded)?.length;
    // In the old encodings each character is one byte.
    Some(decoded[..length].chars().count())
}
