//! Finds where a comment ends, in time linear in the file's length however its braces are mismatched.

use memchr::{memchr_iter, memchr2, memchr2_iter};

use super::tag::opening_quote;
use super::text::Text;
use super::written::scan_move;
use crate::formats::pdn::limits::LONGEST_GAME;

#[derive(Default)]
pub(crate) struct BraceScanner {
    /// The opening braces that have no partner, from a search that reached `searched_to`.
    lone: Vec<usize>,
    last_closing: usize,
    searched_to: usize,
}

impl BraceScanner {
    /// The offset of the brace that closes the one at `start`; `None` if it was forgotten.
    ///
    /// Braces nest if they balance before the next header. Otherwise the next `}` closes, unless that would swallow
    /// moves on the way to a later comment.
    pub(crate) fn closing(&mut self, text: Text, start: usize) -> Option<usize> {
        let inside = start + 1;
        let next = inside + memchr2(b'{', b'}', &text.bytes[inside..])?;
        if text.bytes[next] == b'}' {
            return Some(next);
        }
        self.search_from(text, start);
        let mut braces = memchr2_iter(b'{', b'}', &text.bytes[inside..]).map(|at| inside + at);
        if self.lone.binary_search(&start).is_err() {
            let mut depth = 1;
            return braces.find(|&at| {
                depth += if text.bytes[at] == b'{' { 1 } else { -1 };
                depth == 0
            });
        }
        let holds_a_move = || (inside..next).any(|at| scan_move(text, at).is_some());
        if self.last_closing < start || holds_a_move() {
            return None;
        }
        braces.find(|&at| text.bytes[at] == b'}')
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
        self.lone.clear();
        for at in memchr2_iter(b'{', b'}', &window.bytes[..length]) {
            if window.bytes[at] == b'{' {
                self.lone.push(start + at);
            } else {
                self.lone.pop();
                self.last_closing = start + at;
            }
        }
        self.searched_to = start + length;
    }
}
