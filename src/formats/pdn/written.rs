//! Squares and moves as PDN files write them, before any board gives them a meaning.

const DASHES: &[&[u8]] = &[b"\xe2\x80\x93", b"\xe2\x80\x94", b"\xe2\x88\x92", b"\xe2\x80\x91", b"\x96", b"\x97"];
/// The multiplication sign and the Cyrillic letter that looks like it.
const CROSSES: &[&[u8]] = &[b"\xc3\x97", b"\xd1\x85", b"\xd7", b"\xf5"];

/// The length of whichever of `options` begins `bytes`.
pub(super) fn prefix(bytes: &[u8], options: &[&[u8]]) -> Option<usize> {
    options.iter().find(|option| bytes.starts_with(option)).map(|option| option.len())
}

/// A square as a file writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrittenSquare {
    Number(u8),
    /// Both from 0.
    Cell {
        file: u8,
        rank: u8,
    },
}

/// The square that begins `bytes`, and its length.
#[inline(always)]
fn square(bytes: &[u8]) -> Option<(WrittenSquare, usize)> {
    let number = |bytes: &[u8]| match *bytes {
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => None,
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', ..] => Some(((tens - b'0') * 10 + (ones - b'0'), 2)),
        [ones @ b'0'..=b'9', ..] => Some((ones - b'0', 1)),
        _ => None,
    };
    match bytes.first()?.to_ascii_lowercase() {
        letter @ b'a'..=b'l' => {
            let (rank, length) = number(&bytes[1..])?;
            Some((WrittenSquare::Cell { file: letter - b'a', rank: rank.checked_sub(1)? }, length + 1))
        }
        _ => number(bytes).map(|(number, length)| (WrittenSquare::Number(number), length)),
    }
}

/// The squares of a written move, or of four digits that stand for one.
pub(super) fn written_squares(mut text: &[u8]) -> impl Iterator<Item = WrittenSquare> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while !text.is_empty() {
                let undashed = matches!(text, [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9']);
                if let Some((found, length)) = square(if undashed { &text[..2] } else { text }) {
                    text = &text[length..];
                    return Some(found);
                }
                text = &text[1..];
            }
            None
        },
    )
}

/// The length of the move that begins `bytes`: two or more squares, with or without separators and spaces.
#[inline(always)]
pub(super) fn move_length(bytes: &[u8]) -> Option<usize> {
    // Most moves of most files look like this.
    if let [a, b, b'-' | b'x', c, d, b' ', next, ..] = bytes
        && [a, b, c, d, next].into_iter().all(u8::is_ascii_digit)
    {
        return Some(5);
    }
    let (first, first_length) = square(bytes)?;
    let mut length = first_length;
    while let Some(more) = next_square_length(&bytes[length..], first, length == first_length) {
        length += more;
    }
    (length > first_length).then_some(length)
}

#[inline(always)]
fn next_square_length(bytes: &[u8], first: WrittenSquare, is_second: bool) -> Option<usize> {
    let is_cell = |written| matches!(written, WrittenSquare::Cell { .. });
    let before = bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let (separator, is_dash) = match bytes.get(before)? {
        b'-' => (1, true),
        b'x' | b'X' | b':' => (1, false),
        0x80.. => prefix(&bytes[before..], DASHES)
            .map(|it| (it, true))
            .or(prefix(&bytes[before..], CROSSES).map(|it| (it, false)))?,
        b'A'..=b'z' if before == 0 && is_cell(first) => (0, false),
        _ => return None,
    };
    let rest = &bytes[before + separator..];
    let after = rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let (next, length) = square(&rest[after..])?;
    if before + after > 0 {
        // A dash that stands apart may be an unknown move or result, with a move number or a move behind it.
        let stands_apart = before > 0 && is_dash && (!is_second || rest[..after].contains(&b'\n'));
        if stands_apart || (!is_cell(next) && rest.get(after + length) == Some(&b'.') && !is_second) {
            return None;
        }
    }
    (is_cell(next) == is_cell(first)).then_some(before + separator + after + length)
}
