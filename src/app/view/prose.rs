//! A game as a book has it: runs of moves, with comments and variations between them.

use super::hides_answer;
use super::move_list::numbered_text;
use crate::app::document::{Document, Stamp};
use crate::game::{Mark, NodeId, Tree};
use crate::library::result_text;
use crate::words;

/// In bytes. A longer comment is printed and saved whole, but only its beginning is laid out in a window.
const LONGEST_COMMENT: usize = 20_000;
const BEGINNING: usize = 2_000;
/// How much is laid out before the move on view, and as much after it. A move counts as [`MOVE_WEIGHT`] letters.
const REACH: usize = 24_000;
const MOVE_WEIGHT: usize = 40;

pub(crate) struct WrittenMove {
    pub(crate) node: NodeId,
    pub(crate) text: String,
    pub(crate) spoken: String,
    /// It has drawings, or a diagram in print.
    pub(crate) is_pictured: bool,
}

pub(crate) enum Passage {
    Moves(Vec<WrittenMove>),
    Comment(String),
    /// The result, or dots for what is out of reach.
    Note(&'static str),
}

pub(crate) struct Prose {
    /// Each with the number of variations that it is inside.
    pub(crate) passages: Vec<(usize, Passage)>,
    pub(crate) revision: Stamp,
}

/// A node in reading order.
#[derive(Clone, Copy)]
struct Item {
    node: NodeId,
    depth: usize,
    begins_line: bool,
}

impl Prose {
    pub(in crate::app) fn of(document: &Document) -> Self {
        let game = document.game();
        let tree = game.tree();
        let mut prose = Self { passages: Vec::new(), revision: document.stamps().revision };
        if hides_answer(document) {
            return prose;
        }
        let items = reading_order(tree);
        let here = items.iter().position(|item| item.node == game.current()).unwrap_or(0);
        let first = here - within_reach(tree, items[..here].iter().rev());
        let end = here + 1 + within_reach(tree, items[here + 1..].iter());
        prose.passages.extend((first > 0).then_some((0, Passage::Note("…"))));
        items[first..end].iter().for_each(|&item| prose.write(tree, item));
        let closing = if end < items.len() { "…" } else { result_text(game.rules(), game.result().into()) };
        prose.passages.extend((!closing.is_empty()).then_some((0, Passage::Note(closing))));
        prose
    }

    fn write(&mut self, tree: &Tree, Item { node, depth, begins_line }: Item) {
        let notes = tree[node].notes();
        let comment = |text: &str| {
            let paragraphs = if text.len() > LONGEST_COMMENT {
                words::paragraphs(&words::shortened(text, BEGINNING))
            } else {
                words::paragraphs(text)
            };
            let on_one_line = paragraphs.into_iter().map(|said| words::shortened(&said, LONGEST_COMMENT));
            on_one_line.map(move |said| (depth, Passage::Comment(said)))
        };
        self.passages.extend(comment(&notes.intro));
        if node != NodeId::ROOT {
            let is_pictured = notes.marks.contains(&Mark::DIAGRAM) || !notes.drawings(tree.rules().board()).is_empty();
            let written = |stands_alone| WrittenMove {
                node,
                text: numbered_text(tree, node, stands_alone),
                spoken: numbered_text(tree, node, true),
                is_pictured,
            };
            match self.passages.last_mut() {
                Some((last, Passage::Moves(run))) if *last == depth && !begins_line => run.push(written(false)),
                _ => self.passages.push((depth, Passage::Moves(vec![written(true)]))),
            }
        }
        self.passages.extend(comment(&notes.comment));
    }
}

fn within_reach<'a>(tree: &Tree, items: impl Iterator<Item = &'a Item>) -> usize {
    let mut weight = 0;
    let fits = |item: &&Item| {
        let notes = tree[item.node].notes();
        weight += MOVE_WEIGHT + (notes.intro.len() + notes.comment.len()).min(LONGEST_COMMENT);
        weight <= REACH
    };
    items.take_while(fits).count()
}

/// Each move, then the lines that could be played instead, then the rest of its own line.
fn reading_order(tree: &Tree) -> Vec<Item> {
    let mut items = Vec::new();
    // Each with whether it is in `items` already.
    let mut waiting = vec![(Item { node: NodeId::ROOT, depth: 0, begins_line: true }, false)];
    while let Some((item, is_written)) = waiting.pop() {
        items.extend((!is_written).then_some(item));
        if let Some(node) = tree.next(item.node) {
            let next = Item { node, begins_line: false, ..item };
            items.push(next);
            waiting.push((next, true));
        }
        let first = waiting.len();
        let heads = tree.variations(item.node).map(|node| Item { node, depth: item.depth + 1, begins_line: true });
        waiting.extend(heads.map(|head| (head, false)));
        waiting[first..].reverse();
    }
    items
}
