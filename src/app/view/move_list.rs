//! The rows of the list of moves. Their text is made only for the rows in sight.

use super::hides_answer;
use crate::app::document::{Document, Stamp};
use crate::game::{Mark, NodeId, Tree};
use crate::words;

/// How much of a comment is ever looked at for a remark.
const LONGEST_REMARK: usize = 1000;

/// The first and the second player's halves of one numbered move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) number: u32,
    pub(crate) halves: [Option<NodeId>; 2],
}

pub(crate) struct MoveList {
    pub(crate) rows: Vec<Row>,
    /// The row of the move on view.
    pub(crate) current: usize,
    pub(crate) revision: Stamp,
}

/// One move of the list.
pub(crate) struct MoveEntry {
    pub(crate) text: String,
    pub(crate) spoken: String,
    pub(crate) is_current: bool,
    pub(crate) is_variation: bool,
    /// It has a comment or a variation that the list does not show.
    pub(crate) hides_notes: bool,
}

impl MoveList {
    pub(in crate::app) fn of(document: &Document) -> Self {
        let game = document.game();
        let mut rows = Vec::new();
        let mut current = 0;
        for &node in game.line().iter().skip(1).filter(|_| !hides_answer(document)) {
            let (number, is_second) = game.tree().move_number(node);
            match rows.last_mut() {
                Some(Row { halves: [_, second @ None], .. }) if is_second => *second = Some(node),
                _ => rows.push(Row { number, halves: if is_second { [None, Some(node)] } else { [Some(node), None] } }),
            }
            if node == game.current() {
                current = rows.len() - 1;
            }
        }
        Self { rows, current, revision: document.stamps().revision }
    }
}

impl MoveEntry {
    pub(in crate::app) fn of(document: &Document, node: NodeId) -> Self {
        let tree = document.game().tree();
        Self {
            text: marked_text(tree, node),
            spoken: numbered_text(tree, node, true),
            is_current: node == document.game().current(),
            is_variation: tree[node].ply as usize >= document.facts().nodes_on_main_line,
            hides_notes: alternatives(tree, node).next().is_some() || !remarks(tree, node).is_empty(),
        }
    }
}

/// The move of `node` with its `!` or `?`.
fn marked_text(tree: &Tree, node: NodeId) -> String {
    words::typeset(&tree.text(node)) + judgement(tree, node)
}

fn judgement(tree: &Tree, node: NodeId) -> &'static str {
    tree[node].notes().judgement().and_then(Mark::symbol).unwrap_or_default()
}

pub(super) fn numbered_text(tree: &Tree, node: NodeId, is_first_shown: bool) -> String {
    words::typeset(&tree.numbered_text(node, is_first_shown)) + judgement(tree, node)
}

/// The beginning of what people wrote about a move.
pub(in crate::app) fn remarks(tree: &Tree, node: NodeId) -> String {
    let notes = tree[node].notes();
    let parts = [&notes.intro, &notes.comment].map(|text| words::shortened(text, LONGEST_REMARK));
    words::without_commands(&parts.join(" "))
}

fn alternatives(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
    tree[node].parent.into_iter().flat_map(|parent| tree.children(parent)).filter(move |&sibling| sibling != node)
}
