//! A game's moves, marks, comments and variations as PDN.

use super::notation::Notation;
use super::tags::header;
use crate::formats::pdn::limits::DEEPEST_VARIATION;
use crate::formats::pdn::play::clock::clock_command;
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
    let notation = Notation::new(game.rules());
    let pdn = header(game, &notation) + "\n";
    let mut writer = Writer { tree: game.tree(), notation, line_start: pdn.len(), pdn, needs_number: true };
    writer.moves(lines);
    writer.word("*");
    writer.pdn + "\n\n"
}

/// Whether a game that [`to_pdn`] wrote has more variations inside one another than can be read.
pub(crate) fn is_nested_too_deep(pdn: &str) -> bool {
    let (_, moves) = pdn.split_once("\n\n").unwrap_or_default();
    let outside_comments = moves.split(['{', '}']).step_by(2).flat_map(str::bytes);
    let mut depths = outside_comments.scan(0, |depth: &mut usize, byte| {
        *depth = (*depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
        Some(*depth)
    });
    depths.any(|depth| depth > DEEPEST_VARIATION)
}

fn comment_text(comment: &str) -> String {
    let look_alike = |letter: char| match letter {
        '{' => '(',
        '}' => ')',
        control if control.is_control() && !matches!(control, '\n' | '\t') => ' ',
        other => other,
    };
    comment.replace("\r\n", "\n").chars().map(look_alike).collect::<String>().trim().to_owned()
}

enum Step {
    /// The move that continues the line after this node, then its alternatives, then the rest of the line.
    After(NodeId),
    /// A variation that starts with this move.
    Variation(NodeId),
    /// Analysis that follows this ending. PDN can only show it behind a copy of the last move.
    PastEnding(NodeId),
    Close,
}

struct Writer<'a> {
    tree: &'a Tree,
    notation: Notation,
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
        let text = comment_text(comment);
        if !text.is_empty() {
            self.aside(&format!("{{{text}}}"));
        }
    }

    /// The clock times and the comment after a move.
    fn comment_on(&mut self, node: NodeId) {
        let node = &self.tree[node];
        let comment = &node.notes().comment;
        match node.clocks {
            Some(times) => {
                self.comment(&format!("{} {}", clock_command(times, node.position.turn()), comment_text(comment)))
            }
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
        let mut steps = vec![Step::After(NodeId::ROOT)];
        while let Some(step) = steps.pop() {
            match step {
                Step::After(node) => {
                    let next = tree.next(node);
                    if let Some(next) = next {
                        self.annotated(next);
                        steps.push(Step::After(next));
                    }
                    let variations: Vec<_> = tree.variations(node).filter(|_| lines == PdnLines::All).collect();
                    let step = if next.is_some() { Step::Variation } else { Step::PastEnding };
                    steps.extend(variations.into_iter().rev().map(step));
                }
                Step::Variation(head) | Step::PastEnding(head) => {
                    self.aside("(");
                    let ended = tree[head]
                        .parent
                        .filter(|&parent| matches!(step, Step::PastEnding(_)) && parent != NodeId::ROOT);
                    if let Some(ended) = ended {
                        self.numbered(ended, "");
                    }
                    self.annotated(head);
                    steps.extend([Step::Close, Step::After(head)]);
                }
                Step::Close => self.aside(")"),
            }
        }
    }
}
