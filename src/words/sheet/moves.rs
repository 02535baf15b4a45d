//! A game's moves as a book has them: the main line in bold, with comments and variations between.

use crate::formats::sheet::{Paragraph, Style};
use crate::game::{Game, NodeId, Tree};
use crate::words::names::shortened;
use crate::words::play::{typeset, without_commands};

/// About five pages. All of a paragraph's glyphs are held at once.
const LONGEST_COMMENT: usize = 30_000;

/// The number before the move of `node`, if that is the first of two or `needs_number`.
fn number(tree: &Tree, node: NodeId, needs_number: bool) -> String {
    match tree.move_number(node) {
        (number, false) => format!("{number}.\u{a0}"),
        (number, true) if needs_number => format!("{number}…\u{a0}"),
        (_, true) => String::new(),
    }
}

fn marked(tree: &Tree, node: NodeId) -> String {
    typeset(&tree.text(node)) + tree[node].notes().judgement().and_then(|mark| mark.symbol()).unwrap_or_default()
}

pub(super) fn numbered(tree: &Tree, node: NodeId, needs_number: bool) -> String {
    number(tree, node, needs_number) + &marked(tree, node)
}

fn readable(comment: &str) -> String {
    shortened(&without_commands(comment), LONGEST_COMMENT)
}

/// The whole game, closed by `result`. The comment before the first move is there only `with_opening_comment`.
pub(super) fn paragraphs(game: &Game, with_opening_comment: bool, result: &str) -> Vec<Paragraph> {
    let tree = game.tree();
    let mut paragraphs = Vec::new();
    let mut moves = Paragraph::default();
    let mut aside = |moves: &mut Paragraph, paragraph: Paragraph| {
        if !paragraph.is_empty() {
            paragraphs.extend([std::mem::take(moves), paragraph]);
        }
    };
    let comment = |text: &str| Paragraph::of(Style::Plain, &readable(text));
    if with_opening_comment {
        aside(&mut moves, comment(&tree[NodeId::ROOT].notes().comment));
    }
    for parent in tree.line_from(NodeId::ROOT) {
        match tree.next(parent) {
            Some(node) => {
                aside(&mut moves, comment(&tree[node].notes().intro));
                moves.push_words(Style::Plain, &number(tree, node, moves.is_empty()));
                moves.push(Style::Strong, &marked(tree, node));
                aside(&mut moves, comment(&tree[node].notes().comment));
            }
            None if result.is_empty() => {}
            None if moves.is_empty() => moves.push(Style::Strong, result),
            None => moves.push(Style::Strong, &format!("\u{a0}\u{a0}\u{a0}{result}")),
        }
        for head in tree.variations(parent) {
            aside(&mut moves, variation(tree, head));
        }
    }
    paragraphs.push(moves);
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}

enum Step {
    /// The move that continues the line after this node, then its alternatives, then the rest of the line.
    After(NodeId),
    Open(NodeId),
    Close,
}

/// The line that begins with `head`, with the variations inside it in brackets.
fn variation(tree: &Tree, head: NodeId) -> Paragraph {
    let mut paragraph = Paragraph::of(Style::Plain, "\u{200e}");
    paragraph.is_indented = true;
    // Says whether the next move needs its number.
    let write = |paragraph: &mut Paragraph, node: NodeId, needs_number: bool| {
        let [intro, comment] = [&tree[node].notes().intro, &tree[node].notes().comment].map(|text| readable(text));
        let played = numbered(tree, node, needs_number || !intro.is_empty());
        for text in [&intro, &played, &comment].into_iter().filter(|text| !text.is_empty()) {
            paragraph.push_words(Style::Plain, &format!("{text}\u{200e}"));
        }
        !comment.is_empty()
    };
    let mut needs_number = write(&mut paragraph, head, true);
    let mut steps = vec![Step::After(head)];
    while let Some(step) = steps.pop() {
        match step {
            Step::After(node) => {
                if let Some(next) = tree.next(node) {
                    needs_number = write(&mut paragraph, next, needs_number);
                    steps.push(Step::After(next));
                }
                steps.extend(tree.variations(node).map(Step::Open).collect::<Vec<_>>().into_iter().rev());
            }
            Step::Open(head) => {
                paragraph.push_words(Style::Plain, "(");
                needs_number = write(&mut paragraph, head, true);
                steps.extend([Step::Close, Step::After(head)]);
            }
            Step::Close => {
                paragraph.push(Style::Plain, ")");
                needs_number = true;
            }
        }
    }
    paragraph
}
