//! A game's moves, marks, comments and variations as PDN.

use super::notation::Notation;
use super::tags::tags;
use crate::formats::pdn::limits::{DEEPEST_VARIATION, MOST_TOKENS};
use crate::formats::pdn::play::clock::clock_command;
use crate::formats::pdn::scan::lexer::{Lexer, Token};
use crate::formats::pdn::scan::text::Text;
use crate::formats::report::Problem;
use crate::game::{Game, NodeId, Tree};

const LINE_WIDTH: usize = 79;

/// Which lines of a game to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PdnLines {
    /// The main line and every variation.
    All,
    /// No variations, for programs that mistake them for the game.
    MainOnly,
}

/// The game as PDN, ending in a blank line so that games can be joined into one file.
pub fn to_pdn(game: &Game, lines: PdnLines) -> String {
    let header: String = tags(game).iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    format!("{header}\n{}\n\n", move_text(game, lines, Braces::Standard, "*"))
}

/// What becomes of a `{ }` inside a comment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Braces {
    /// The standard ends a comment at the first `}`, so they become parentheses.
    Standard,
    /// They stay, as they do in a file that was written so.
    Nested,
}

pub(super) fn move_text(game: &Game, lines: PdnLines, braces: Braces, result: &str) -> String {
    let notation = Notation::new(game.rules());
    let mut writer =
        Writer { tree: game.tree(), notation, braces, line_start: 0, pdn: String::new(), needs_number: true };
    writer.moves(lines);
    writer.word(result);
    writer.pdn
}

/// Why a game that [`to_pdn`] wrote could not be read, if it is past a limit.
pub(crate) fn passed_limit(pdn: &str) -> Option<Problem> {
    if pdn.len() <= MOST_TOKENS && pdn.matches('(').count() <= DEEPEST_VARIATION {
        return None;
    }
    let mut depth = 0usize;
    Lexer::new(Text { bytes: pdn.as_bytes(), legacy: encoding_rs::UTF_8 }).enumerate().find_map(|(count, lexeme)| {
        depth = (depth + usize::from(lexeme.token == Token::Open))
            .saturating_sub(usize::from(lexeme.token == Token::Close));
        (depth > DEEPEST_VARIATION).then_some(Problem::TooDeep).or((count >= MOST_TOKENS).then_some(Problem::TooLong))
    })
}

/// In one comment. A reader cannot tell many more from comments that were never closed.
const MOST_LONE_BRACES: usize = 10;

fn comment_text(comment: &str, braces: Braces) -> String {
    let is_blank = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    let mut text = comment.replace("\r\n", "\n").replace(is_blank, " ").trim().to_owned();
    // A second brace before a line like a tag reads as a comment that was never closed, and then the next game.
    if text.lines().skip(1).any(|line| line.trim_start().starts_with('[') && !line.trim_start().starts_with("[%")) {
        text = text.replace('{', "(");
    }
    let mut text = text.into_bytes();
    let mut open = Vec::new();
    for at in 0..text.len() {
        match (text[at], open.last()) {
            (b'{', _) => open.push(at),
            (b'}', None) => text[at] = b')',
            (b'}', Some(&partner)) => {
                if braces == Braces::Standard {
                    text[partner] = b'(';
                    text[at] = b')';
                }
                open.pop();
            }
            _ => {}
        }
    }
    if open.len() > MOST_LONE_BRACES {
        open.into_iter().for_each(|at| text[at] = b'(');
    }
    String::from_utf8_lossy(&text).into_owned()
}

enum ToWrite {
    /// The move that continues the line after this node, then its alternatives, then the rest of the line.
    After(NodeId),
    /// A variation that starts with this move.
    Variation(NodeId),
    Close,
}

struct Writer<'a> {
    tree: &'a Tree,
    notation: Notation,
    braces: Braces,
    pdn: String,
    line_start: usize,
    /// The second player's move needs its number after anything that came between.
    needs_number: bool,
}

impl Writer<'_> {
    fn word(&mut self, word: &str) {
        let width = self.pdn.len() - self.line_start;
        if width > 0 && width + word.len() >= LINE_WIDTH {
            self.pdn.push('\n');
            self.line_start = self.pdn.len();
        } else if width > 0 && !self.pdn.ends_with('(') && word != ")" {
            self.pdn.push(' ');
        }
        self.pdn += word;
    }

    fn aside(&mut self, word: &str) {
        self.word(word);
        self.needs_number = true;
    }

    fn comment(&mut self, comment: &str) {
        let text = comment_text(comment, self.braces);
        if !text.is_empty() {
            self.aside(&format!("{{{text}}}"));
        }
    }

    /// The clock times and the comment after a move.
    fn comment_on(&mut self, node: NodeId) {
        let node = &self.tree[node];
        let comment = &node.notes().comment;
        match node.clocks {
            Some(times) => self.comment(&format!("{} {}", clock_command(times, node.position.turn()), comment.trim())),
            None => self.comment(comment),
        }
    }

    fn numbered(&mut self, node: NodeId, suffix: &str) {
        let number = match self.tree.move_number(node) {
            (number, false) => format!("{number}. "),
            (number, true) if self.needs_number => format!("{number}... "),
            (_, true) => String::new(),
        };
        self.word(&format!("{number}{}{suffix}", self.notation.move_text(self.tree, node)));
        self.needs_number = false;
    }

    fn annotated(&mut self, node: NodeId) {
        let notes = self.tree[node].notes();
        let symbol = notes.marks.first().and_then(|mark| mark.symbol());
        self.comment(&notes.intro);
        self.numbered(node, symbol.unwrap_or_default());
        for mark in notes.marks.iter().skip(usize::from(symbol.is_some())) {
            self.word(&format!("${}", mark.0));
        }
        self.comment_on(node);
    }

    fn moves(&mut self, lines: PdnLines) {
        let tree = self.tree;
        self.comment_on(NodeId::ROOT);
        let mut steps = vec![ToWrite::After(NodeId::ROOT)];
        while let Some(step) = steps.pop() {
            match step {
                ToWrite::After(node) => {
                    if let Some(next) = tree.next(node) {
                        self.annotated(next);
                        steps.push(ToWrite::After(next));
                    }
                    let variations: Vec<_> = tree.variations(node).filter(|_| lines == PdnLines::All).collect();
                    steps.extend(variations.into_iter().rev().map(ToWrite::Variation));
                }
                ToWrite::Variation(head) => {
                    self.aside("(");
                    // PDN can only show analysis that follows an ending behind a copy of the last move.
                    let ended = tree[head].parent.filter(|&last| last != NodeId::ROOT && tree.next(last).is_none());
                    if let Some(ended) = ended {
                        self.numbered(ended, "");
                    }
                    self.annotated(head);
                    steps.extend([ToWrite::Close, ToWrite::After(head)]);
                }
                ToWrite::Close => self.aside(")"),
            }
        }
    }
}
