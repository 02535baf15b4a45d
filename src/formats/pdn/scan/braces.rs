//! Finds where a comment ends, in time linear in the file's length however its braces are mismatched.

use memchr::{memchr_iter, memchr2, memchr2_iter, memrchr};

use super::numbering::{MoveNumber, Surroundings};
use super::tag::opening_quote;
use super::text::Text;
use super::written::scan_move;
use crate::formats::pdn::limits::{LONGEST_GAME, count_steps};

#[derive(Default)]
pub(crate) struct BraceScanner {
    /// The opening braces before `last_closing` that have no partner, from a search that reached `searched_to`.
    lone: Vec<usize>,
    last_closing: usize,
    searched_to: usize,
}

impl BraceScanner {
    /// The offset of the brace that closes the one at `start`; `None` if it was forgotten. `next_number` is the move
    /// number that is due, in a game with tags.
    ///
    /// Braces nest if they balance before the next header. Otherwise the next `}` closes, as the standard has it,
    /// unless that would swallow moves on the way to a later comment.
    pub(crate) fn closing(&mut self, text: Text, start: usize, next_number: Option<u32>) -> Option<usize> {
        let inside = start + 1;
        let next = inside + memchr2(b'{', b'}', &text.bytes[inside..])?;
        count_steps(next - start);
        if text.bytes[next] == b'}' {
            return Some(next);
        }
        self.search_from(text, start);
        if self.last_closing < start {
            return None;
        }
        let mut braces =
            memchr2_iter(b'{', b'}', &text.bytes[inside..]).map(|at| inside + at).inspect(|_| count_steps(1));
        if self.lone.binary_search(&start).is_err() {
            let mut depth = 1;
            return braces.find(|&at| {
                depth += if text.bytes[at] == b'{' { 1 } else { -1 };
                depth == 0
            });
        }
        let holds_a_move = (inside..next).any(|at| scan_move(text, at).is_some());
        let due = match next_number {
            _ if !holds_a_move => u32::MAX,
            Some(due) if self.lone.len() <= MOST_LONE_BRACES => due,
            _ => return None,
        };
        let closing = braces.find(|&at| text.bytes[at] == b'}')?;
        (number_after(text, closing + 1) <= due).then_some(closing)
    }

    fn search_from(&mut self, text: Text, start: usize) {
        if start < self.searched_to {
            return;
        }
        let window = text.slice(start..start + LONGEST_GAME + 1);
        let is_header = |&at: &usize| {
            let before = window.bytes[..at].iter().rev().find(|byte| !matches!(byte, b' ' | b'\t'));
            matches!(before, Some(b'\n' | b'\r')) && opening_quote(window.slice(at..usize::MAX)).is_some()
        };
        let length = memchr_iter(b'[', window.bytes).find(is_header).unwrap_or(window.bytes.len());
        count_steps(length);
        self.lone.clear();
        self.searched_to = start + length;
        let Some(last_closing) = memrchr(b'}', &window.bytes[..length]) else { return };
        self.last_closing = start + last_closing;
        for at in memchr2_iter(b'{', b'}', &window.bytes[..=last_closing]) {
            if window.bytes[at] == b'{' {
                self.lone.push(start + at);
            } else {
                self.lone.pop();
            }
        }
    }
}

/// In one game. Each may cost a search to the next `}`.
const MOST_LONE_BRACES: usize = 100;

/// The move number that stands at `at`, or else 0.
fn number_after(text: Text, at: usize) -> u32 {
    let at = text.skip_spaces_and_lines(at);
    let number = text.sign(at).is_digit().then(|| MoveNumber::scan(text, at, Surroundings::default())).flatten();
    number.map_or(0, |(number, _)| number.value)
}
