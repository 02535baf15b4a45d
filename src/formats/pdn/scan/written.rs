//! Squares and moves as people write them, before any board gives them a meaning.

use super::text::Text;

/// No capture has more hops than this.
pub(crate) const MOST_HOPS: usize = 72;

/// A square as a file writes it. Files and ranks count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenSquare {
    Number(u8),
    Cell {
        file: u8,
        rank: u8,
    },
    /// The start of a short move such as `cd4`.
    File(u8),
}

impl WrittenSquare {
    pub(crate) fn is_lettered(self) -> bool {
        !matches!(self, Self::Number(_))
    }
}

/// How much a text looks like a move and like nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Clear,
    /// `19:30` or `12-10-24`.
    TimeOrDate,
    /// `1923`.
    Year,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenMove {
    pub(crate) from: WrittenSquare,
    pub(crate) to: WrittenSquare,
    /// It names squares in between too, which [`scan_route`] gives.
    pub(crate) is_long: bool,
    pub(crate) shape: Shape,
}

/// The move that begins at `start`, and where it ends.
#[inline(always)]
pub(crate) fn scan_move(text: Text, start: usize) -> Option<(WrittenMove, usize)> {
    scan_route(text, start, |_| {})
}

/// Like [`scan_move`], and hands each square after the first to `landing`.
pub(crate) fn scan_route(
    text: Text,
    start: usize,
    mut landing: impl FnMut(WrittenSquare),
) -> Option<(WrittenMove, usize)> {
    let start = after_king_sign(text, start);
    let (from, mut end) = square(text, start).or_else(|| lone_file(text, start))?;
    let first = hop(text, end, from, None)?;
    let mut to = first.to;
    let mut hops = 1;
    end = first.end;
    landing(to);
    while let Some(next) = hop(text, end, to, Some(first.separator)).filter(|_| hops < MOST_HOPS) {
        to = next.to;
        end = next.end;
        hops += 1;
        landing(to);
    }
    let next = text.sign(end);
    let runs_on = match next.plain {
        b'-' if is_note_letter(text, next.end) => false,
        b'-' | b':' | b'x' => text.sign(next.end).is_digit() || (next.plain == b'-' && text.sign(next.end).is_letter()),
        _ => matches!(from, WrittenSquare::File(_)) && next.is_letter(),
    };
    let is_time_or_date = !from.is_lettered() && matches!((first.separator, hops), (b':', 1 | 2) | (b'-', 2));
    let shape = if is_time_or_date { Shape::TimeOrDate } else { Shape::Clear };
    (!runs_on).then_some((WrittenMove { from, to, is_long: hops > 1, shape }, end))
}

/// Whether a capital stands alone at `at`, like the one in `22-17-A` that refers to a note.
pub(crate) fn is_note_letter(text: Text, at: usize) -> bool {
    let letter = text.sign(at);
    let next = text.sign(letter.end);
    letter.plain.is_ascii_uppercase() && (next.is_blank() || b",;.".contains(&next.plain))
}

/// Four digits, read as a move without its dash.
pub(crate) fn scan_undashed(text: Text, start: usize) -> Option<(WrittenMove, usize)> {
    let digits = text.bytes.get(start..start + 4).filter(|digits| digits.iter().all(u8::is_ascii_digit))?;
    let square = |at: usize| WrittenSquare::Number((digits[at] - b'0') * 10 + (digits[at + 1] - b'0'));
    let next = text.sign(start + 4);
    let stands_alone = next.is_blank() || b"),;!?{".contains(&next.plain);
    let written = WrittenMove { from: square(0), to: square(2), is_long: false, shape: Shape::Year };
    stands_alone.then_some((written, start + 4))
}

/// Passes the `K` of `K32-28` and `Kc3-d4`, but not that of `K3-J4` on a 12x12 board.
#[inline(always)]
fn after_king_sign(text: Text, start: usize) -> usize {
    let sign = text.sign(start);
    let is_move_after = || square(text, sign.end).is_some_and(|(from, end)| hop(text, end, from, None).is_some());
    if sign.plain == b'K' && is_move_after() { sign.end } else { start }
}

#[inline(always)]
fn file_of(plain: u8) -> Option<u8> {
    Some(plain.to_ascii_lowercase().wrapping_sub(b'a')).filter(|&file| file < 12)
}

fn lone_file(text: Text, at: usize) -> Option<(WrittenSquare, usize)> {
    let sign = text.sign(at);
    Some((WrittenSquare::File(file_of(sign.plain)?), sign.end))
}

#[inline(always)]
fn square(text: Text, at: usize) -> Option<(WrittenSquare, usize)> {
    let sign = text.sign(at);
    match file_of(sign.plain) {
        Some(file) => number(text, sign.end).map(|(rank, end)| (WrittenSquare::Cell { file, rank: rank - 1 }, end)),
        None => number(text, at).map(|(number, end)| (WrittenSquare::Number(number), end)),
    }
}

/// A number from 1 to 99.
#[inline(always)]
fn number(text: Text, at: usize) -> Option<(u8, usize)> {
    let first = Some(text.sign(at)).filter(|sign| sign.is_digit())?;
    let second = text.sign(first.end);
    let found = if !second.is_digit() {
        (first.plain - b'0', first.end)
    } else if !text.sign(second.end).is_digit() {
        ((first.plain - b'0') * 10 + (second.plain - b'0'), second.end)
    } else {
        return None;
    };
    (found.0 > 0).then_some(found)
}

/// Whether the digits that end at `end` have a dot and then the start of a move after them, as in "Game 2: 1. 32-28".
pub(crate) fn is_move_number(text: Text, end: usize) -> bool {
    let Some(at) = text.after(end, b".").map(|at| text.skip_spaces(at)) else { return false };
    let first = square(text, at).or_else(|| square(text, lone_file(text, at)?.1));
    first.is_some_and(|(square, end)| square.is_lettered() || b"-x:".contains(&text.sign(text.skip_spaces(end)).plain))
}

struct Hop {
    separator: u8,
    to: WrittenSquare,
    end: usize,
}

/// The separator and square that follow `from` at `at`. `earlier` is the separator of the move's first hop.
#[inline(always)]
fn hop(text: Text, at: usize, from: WrittenSquare, earlier: Option<u8>) -> Option<Hop> {
    let sign_at = text.skip_spaces(at);
    let sign = text.sign(sign_at);
    let separator = sign.plain.to_ascii_lowercase();
    let after_sign = match separator {
        b'-' => text.after(sign.end, b"-").or_else(|| text.after(sign.end, b">")).unwrap_or(sign.end),
        b'x' | b':' => sign.end,
        // After a whole move, a star says that it was forced, or ends the game.
        b'*' if earlier.is_none_or(|earlier| earlier == b'*') => sign.end,
        b'a'..=b'l' if sign_at == at && from.is_lettered() => at,
        _ => return None,
    };
    let square_at = text.skip_spaces_and_lines(after_sign);
    let (to, end) = square(text, square_at)?;
    if sign_at > at || square_at > after_sign {
        // What stands apart may be a dash or a star between two moves, or before a move number.
        let belongs = match earlier {
            _ if matches!(from, WrittenSquare::File(_)) => separator != b'-' && sign_at > at && square_at > after_sign,
            None if separator != b'x' && (text.sign(end).plain == b'-' || is_move_number(text, end)) => false,
            None => sign_at == at || text.skip_spaces(after_sign) == square_at,
            Some(earlier) => {
                let stands_apart = sign_at > at && matches!(separator, b'-' | b'*');
                earlier == separator && !stands_apart && (to.is_lettered() || text.sign(end).plain != b'.')
            }
        };
        if !belongs {
            return None;
        }
    }
    (to.is_lettered() == from.is_lettered()).then_some(Hop { separator, to, end })
}
