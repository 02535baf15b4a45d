//! The shortcut for text as programs write it: `12. 32-28 19-23`, or in columns as `12. 32-28  1- 6`. It accepts only
//! what can mean nothing else, and leaves all the rest to the lexer's general rules.

use super::numbering::MoveNumber;
use super::written::{Shape, WrittenMove, WrittenSquare};

/// A move of two squares, with its number if it has one.
pub(crate) struct PlainMove {
    pub(crate) number: Option<MoveNumber>,
    pub(crate) written: WrittenMove,
    /// Where the number starts, or else the move.
    pub(crate) lead: usize,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

/// The move at `lead`. Move 1 is never plain, since it may begin another game.
#[inline(always)]
pub(super) fn scan_plain_move(bytes: &[u8], lead: usize) -> Option<PlainMove> {
    let (value, rest) = match bytes[lead..] {
        [ones @ b'2'..=b'9', b'.', ref rest @ ..] => (Some(ones - b'0'), rest),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', b'.', ref rest @ ..] => (Some(two_digits(tens, ones)), rest),
        ref rest => (None, rest),
    };
    let rest = after_spaces(rest);
    let start = bytes.len() - rest.len();
    let (from, rest) = square(rest)?;
    let (&separator, rest) = rest.split_first()?;
    let (to, rest) = match *rest {
        [b' ', ones @ b'1'..=b'9', ref rest @ ..] => (WrittenSquare::Number(ones - b'0'), rest),
        _ => square(rest)?,
    };
    let is_move = match (from, to) {
        (WrittenSquare::Number(1), WrittenSquare::Number(1)) => false,
        (WrittenSquare::Number(_), WrittenSquare::Number(_)) => matches!(separator, b'-' | b'x'),
        (WrittenSquare::Cell { .. }, WrittenSquare::Cell { .. }) => matches!(separator, b'-' | b'x' | b':'),
        _ => false,
    };
    let is_over = match rest {
        [b' ', rest @ ..] => matches!(after_spaces(rest), [b'0'..=b'9' | b'a'..=b'h' | b'{' | b'\n' | b'\r', ..]),
        _ => matches!(rest, [b'\n' | b'\r', ..]),
    };
    (is_move && is_over).then(|| PlainMove {
        number: value.map(|value| MoveNumber { value: value.into(), is_second_half: false }),
        written: WrittenMove { from, to, is_long: false, shape: Shape::Clear },
        lead,
        start,
        end: bytes.len() - rest.len(),
    })
}

#[inline(always)]
pub(super) fn after_spaces(mut bytes: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}

#[inline(always)]
fn two_digits(tens: u8, ones: u8) -> u8 {
    (tens - b'0') * 10 + (ones - b'0')
}

#[inline(always)]
fn square(bytes: &[u8]) -> Option<(WrittenSquare, &[u8])> {
    match *bytes {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] => {
            Some((WrittenSquare::Number(two_digits(tens, ones)), rest))
        }
        [ones @ b'1'..=b'9', ref rest @ ..] => Some((WrittenSquare::Number(ones - b'0'), rest)),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8', ref rest @ ..] => {
            Some((WrittenSquare::Cell { file: file - b'a', rank: rank - b'1' }, rest))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::lexer::{Gap, Lexer, Token};
    use super::super::text::Text;

    #[test]
    fn the_shortcut_gives_the_same_tokens_as_the_general_rules() {
        let pieces = [
            "32-28", "1- 6", "1- 1", "2- 1", "47x 9", "12- 34", "1-7", "2x9", "1-1", "2-0", "c3:e5", "a3-b4", "2.",
            "12.", "1.", "{a}", "x", "-", "7", "ab",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let mut next = || {
                [
                    *random.choice(&pieces).unwrap(),
                    *random.choice(&[" ", " ", "   ", "", "\n", " \r\n", "\n  ", "\n\n"]).unwrap(),
                ]
            };
            let written: String = (0..6).flat_map(|_| next()).collect();
            let text = Text { bytes: written.as_bytes(), legacy: encoding_rs::WINDOWS_1252 };
            let mut lexer = Lexer::new(text);
            let mut tokens = Vec::new();
            while let Some(lexeme) = lexer.next() {
                tokens.push((lexeme.token, lexeme.gap, lexeme.start));
                while let Some((plain, gap)) = lexer.next_plain_move() {
                    tokens.extend(plain.number.map(|number| (Token::Number(number), gap, plain.lead)));
                    let gap = if plain.number.is_some() { Gap::SameLine } else { gap };
                    tokens.push((Token::Move(plain.written), gap, plain.start));
                }
            }
            assert!(Lexer::new(text).map(|lexeme| (lexeme.token, lexeme.gap, lexeme.start)).eq(tokens), "{written:?}");
        }
    }
}
