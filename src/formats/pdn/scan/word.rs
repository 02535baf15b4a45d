//! Text that is no move, number or result, and how much it resembles a move all the same.

use super::setup::begins_fen;
use super::text::{END, HALF, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// A word of some language.
    Prose,
    /// `+-`, a date, a row of stars: it is kept, and says nothing about the moves around it.
    Neutral,
    /// A few digits, which may be what is left of a move.
    Figure,
    /// Nearly a move: `39-w3`.
    Misprint,
    /// A dash, which may stand for a move that nobody knows.
    Dash,
}

/// The word that begins at `start`, and where it ends.
pub(crate) fn scan_word(text: Text, start: usize) -> (Word, usize) {
    const LONGEST_OUTLINE: usize = 40;
    // Each sign as `9` for a digit, `a` for a letter, or itself.
    let mut outline = Vec::new();
    let mut end = start;
    loop {
        let sign = text.sign(end);
        if end > start && (b" \n{}()[]".contains(&sign.plain) || sign.plain == END) {
            break;
        }
        let previous = outline.last().copied();
        let next = text.sign(sign.end);
        let square_follows = || next.is_digit() || (next.is_letter() && text.sign(next.end).is_digit());
        let is_cross = sign.plain.eq_ignore_ascii_case(&b'x')
            && (previous == Some(b'9') || square_follows() || (previous.is_none() && next.is_blank()));
        outline.truncate(LONGEST_OUTLINE);
        outline.push(match sign.plain {
            _ if is_cross => b'-',
            _ if sign.is_digit() => b'9',
            _ if sign.is_letter() => b'a',
            other => other,
        });
        end = sign.end;
        // A move may follow without a space: "White:32-28", "good,19-23".
        let ends_label = matches!(sign.plain, b':' | b'.') && outline.ends_with(&[b'a', b'a', sign.plain]);
        if b",;|".contains(&sign.plain) || ends_label || (b":=/".contains(&sign.plain) && begins_fen(text, end)) {
            break;
        }
    }
    (classify(&outline), end)
}

fn classify(outline: &[u8]) -> Word {
    const LONGEST_MISPRINT: usize = 12;
    const LONGEST_FIGURE: usize = 8;
    let punctuation = outline.iter().rev().take_while(|sign| b".,;:|!?\"'".contains(sign)).count();
    let outline = &outline[..outline.len() - punctuation];
    let count = |wanted: u8| outline.iter().filter(|&&sign| sign == wanted).count();
    let has = |part: &[u8]| outline.windows(part.len()).any(|window| window == part);
    let letters = count(b'a');
    let has_year = outline.starts_with(b"9999") || (outline.ends_with(b"9999") && outline.len() - count(b'9') > 1);
    let is_date = letters == 0 && outline.len() > 6 && has_year;
    let is_time = letters == 0 && count(b'-') == 0 && (outline.starts_with(b"9:99") || outline.starts_with(b"99:99"));
    let has_separator = outline.iter().skip(1).any(|sign| b"-:*".contains(sign));
    let is_near_move = outline.len() <= LONGEST_MISPRINT && letters <= 3 && has_separator;
    if count(b'9') == 0 {
        match outline {
            _ if letters > 0 => Word::Prose,
            // These begin a title or a comment in other formats.
            [b'#', ..] | [b'/', b'/', ..] => Word::Prose,
            [b'-'] | [b'-', b'-'] | [b'-', b'-', b'-'] => Word::Dash,
            _ => Word::Neutral,
        }
    } else if is_date || is_time || count(HALF) > 0 {
        Word::Neutral
    } else if is_near_move || has(b"9-9") || has(b"9-a9") {
        Word::Misprint
    } else if letters > 3 {
        Word::Prose
    } else if outline.len() <= LONGEST_FIGURE {
        Word::Figure
    } else {
        Word::Neutral
    }
}
