//! Results as people write them: `2-0`, `0 : 1`, `½–½`.

use encoding_rs::WINDOWS_1252;

use super::text::{HALF, Text};
use super::written::is_move_number;

/// A result, from the side of the player who starts a normal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    FirstWins,
    SecondWins,
    Draw,
    Unknown,
}

impl Score {
    /// The result that the value of a `Result` tag gives, if it gives one.
    pub(crate) fn of_tag(value: &str) -> Option<Self> {
        let bare = value.replace(|letter: char| letter.is_whitespace() || letter.is_control(), "");
        let (score, end) = Self::scan(Text { bytes: bare.as_bytes(), legacy: WINDOWS_1252 }, 0)?;
        (end == bare.len() && score != Self::Unknown).then_some(score)
    }

    /// The result that begins at `start`, and where it ends.
    pub(crate) fn scan(text: Text, start: usize) -> Option<(Self, usize)> {
        let (first, first_end) = half_points(text, start)?;
        let separator = text.sign(text.skip_spaces(first_end));
        if !matches!(separator.plain, b'-' | b':') {
            let is_lone_half = first == 1 && text.sign(start).plain != b'0' && text.sign(first_end).is_blank();
            return is_lone_half.then_some((Self::Draw, first_end));
        }
        let (second, end) = half_points(text, text.skip_spaces(separator.end))?;
        let score = match (first, second) {
            (2 | 4, 0) => Self::FirstWins,
            (0, 2 | 4) => Self::SecondWins,
            (1, 1) | (2, 2) => Self::Draw,
            (0, 0) => Self::Unknown,
            _ => return None,
        };
        // Moves and dates begin like results: 1-18, 1-1-2024.
        let next = text.sign(end);
        let runs_on = next.is_digit() || (b"-:x/".contains(&next.plain) && text.sign(next.end).is_digit());
        let ends_title = separator.plain == b':' && is_move_number(text, end);
        (!runs_on && !ends_title).then_some((score, end))
    }
}

/// One player's score, doubled, and where it ends.
#[inline(always)]
fn half_points(text: Text, at: usize) -> Option<(u8, usize)> {
    let sign = text.sign(at);
    let half = match sign.plain {
        HALF => Some(sign.end),
        b'0' => text.after(sign.end, b".5").or_else(|| text.after(sign.end, b",5")),
        b'1' => text.after(sign.end, b"/2"),
        b'2' => None,
        _ => return None,
    };
    Some(half.map_or_else(|| ((sign.plain - b'0') * 2, sign.end), |end| (1, end)))
}
