//! Move numbers: how they are written, and which one is due.

use std::cmp::Ordering;

use super::score::Score;
use super::text::{ELLIPSIS, Text};
use super::written::{scan_move, scan_undashed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub(crate) value: u32,
    /// Dots after it say that the second player's move follows.
    pub(crate) is_second_half: bool,
}

/// What stands before a number, as far as that changes what it can be.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    pub(crate) starts_line: bool,
    pub(crate) is_in_brackets: bool,
    pub(crate) follows_number: bool,
}

impl MoveNumber {
    pub(crate) const FIRST: Self = Self { value: 1, is_second_half: false };

    fn half_moves(self) -> u64 {
        u64::from(self.value) * 2 + u64::from(self.is_second_half)
    }

    /// The move number that begins at `start`, and where it ends. Without a dot, it is one only before a move.
    #[inline(always)]
    pub(crate) fn scan(text: Text, start: usize, around: Surroundings) -> Option<(Self, usize)> {
        let mut value = 0u32;
        let mut at = start;
        let mut sign = text.sign(at);
        while sign.is_digit() {
            value = value.saturating_mul(10).saturating_add((sign.plain - b'0').into());
            at = sign.end;
            sign = text.sign(at);
        }
        // Most numbers of most files look like this.
        if let [b'.', b' ', b'0'..=b'9' | b'a'..=b'l', ..] = text.bytes[at..] {
            return Some((Self { value, is_second_half: false }, at + 1));
        }
        let (dots, after_dots) = dots(text, at);
        let end = if let Some(end) = text.after(at, b".-") {
            Some(end)
        } else if dots > 0 {
            // 19.30 and 12.10.2024 are no move numbers.
            (dots > 1 || !text.sign(after_dots).is_digit() || begins_like_move(text, after_dots)).then_some(after_dots)
        } else {
            undotted_end(text, at, around).filter(|_| value < 1000 && !around.follows_number)
        };
        Some((Self { value, is_second_half: dots > 1 }, end?))
    }
}

/// How many dots follow on the line, and where the last one ends.
fn dots(text: Text, mut end: usize) -> (usize, usize) {
    let mut count = 0;
    loop {
        let sign = text.sign(text.skip_spaces(end));
        count += match sign.plain {
            b'.' => 1,
            ELLIPSIS => 3,
            _ => return (count, end),
        };
        end = sign.end;
    }
}

/// A misprinted move counts too.
fn begins_like_move(text: Text, at: usize) -> bool {
    let after_digits = text.skip(at, |plain| plain.is_ascii_digit());
    matches!(text.sign(after_digits).plain, b'-' | b'x' | b':' | b'*')
        || scan_move(text, at).or_else(|| scan_undashed(text, at)).is_some()
        || Score::scan(text, at).is_some()
}

/// Where a number such as `1)`, `1:`, `1 -` or a table's cell ends, if a move follows it.
fn undotted_end(text: Text, digits_end: usize, around: Surroundings) -> Option<usize> {
    let sign_at = text.skip_spaces(digits_end);
    let sign = text.sign(sign_at);
    let end = match sign.plain {
        b')' if around.is_in_brackets => return None,
        // Without a space, 9-18-27 is one capture.
        b'-' if text.sign(sign.end).plain != b' ' => return None,
        b')' | b':' | b'-' | b'/' => sign.end,
        _ => digits_end,
    };
    let is_filler = |plain| b" ,;|\"*".contains(&plain) || (plain == b'\n' && around.starts_line);
    let move_at = text.skip(end, is_filler);
    // In 28*17*8 the star is no filler.
    if move_at == digits_end || (sign.plain == b'*' && text.sign(sign.end).plain != b'*') {
        return None;
    }
    let (written, move_end) = scan_move(text, move_at)?;
    let move_text = &text.bytes[move_at..move_end];
    let is_one_capture = match sign.plain {
        _ if written.from.is_lettered() => false,
        b':' => move_text.contains(&b':') && (move_at == end || sign_at > digits_end),
        b'-' => move_text.windows(2).any(|pair| pair == b" -"),
        _ => false,
    };
    (!is_one_capture).then_some(end)
}

/// Where a line stands in its own numbering, in half moves. It follows the numbers as written, so one slip is one
/// mismatch, and numbering each half move fits too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count(Option<u64>);

impl Count {
    /// Whether `number` is behind the move that is due, fits it or is ahead of it.
    #[inline]
    pub(crate) fn compare(self, number: Option<MoveNumber>) -> Ordering {
        match (self.0, number.map(|number| u64::from(number.value))) {
            (Some(due), Some(written)) if written < due / 2 => Ordering::Less,
            (Some(due), Some(written)) if written > due.div_ceil(2) => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }

    /// If no number has been seen yet, the count at which `number` is due.
    pub(crate) fn or_starting_at(self, number: Option<MoveNumber>) -> Self {
        Self(self.0.or(number.map(MoveNumber::half_moves)))
    }

    /// The count after a move with this number.
    #[inline]
    pub(crate) fn after(self, number: Option<MoveNumber>) -> Self {
        let written = number.map(MoveNumber::half_moves);
        let played = if self.compare(number) == Ordering::Equal { self.0.max(written) } else { written };
        Self(played.map(|half_move| half_move + 1))
    }
}
