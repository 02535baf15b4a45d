//! The rows of the list of moves. Their text is made only for the rows in sight.

use crate::app::document::{Document, Stamp};
use crate::game::{Mark, NodeId, Tree};
use crate::words;

/// How many moves of a variation its row shows.
const PREVIEW_PLIES: usize = 8;
/// How much of a comment is ever looked at for a row.
const LONGEST_REMARK: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Row {
    /// The first and the second player's halves of one numbered move.
    Moves {
        number: u32,
        halves: [Option<NodeId>; 2],
    },
    Comment(NodeId),
    /// Another move that could be played instead of the one above, and what follows it.
    Variation(NodeId),
    /// The comment on the first move of the variation above.
    VariationComment(NodeId),
}

pub(crate) struct MoveList {
    pub(crate) rows: Vec<Row>,
    /// The row of the move on view.
    pub(crate) current: usize,
    pub(crate) revision: Stamp,
    is_studied: bool,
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
    pub(in crate::app) fn of(document: &Document, is_studied: bool) -> Self {
        let game = document.game();
        let tree = game.tree();
        // Moves that were taken back are no part of the game being played.
        let length =
            if document.is_playing() && !is_studied { game.node().ply as usize + 1 } else { game.line().len() };
        let mut rows = Vec::new();
        let mut current = 0;
        for &node in &game.line()[..length] {
            let (number, is_second) = tree.move_number(node);
            match rows.last_mut() {
                _ if node == NodeId::ROOT => {}
                Some(Row::Moves { halves: [_, second @ None], .. }) if is_second => *second = Some(node),
                _ => rows.push(Row::Moves {
                    number,
                    halves: if is_second { [None, Some(node)] } else { [Some(node), None] },
                }),
            }
            if node == game.current() {
                current = rows.len().saturating_sub(1);
            }
            if is_studied {
                rows.extend((!remarks(tree, node).is_empty()).then_some(Row::Comment(node)));
                rows.extend(alternatives(tree, node).flat_map(|head| variation_rows(tree, head)));
            }
        }
        if is_studied {
            // Analysis that goes on past the end of the game.
            let sequels = game.line().last().into_iter().flat_map(|&end| tree.children(end));
            rows.extend(sequels.flat_map(|head| variation_rows(tree, head)));
        }
        Self { rows, current, revision: document.stamps().revision, is_studied }
    }

    pub(crate) fn entry(&self, document: &Document, node: NodeId) -> MoveEntry {
        let tree = document.game().tree();
        let has_notes = alternatives(tree, node).next().is_some() || !remarks(tree, node).is_empty();
        MoveEntry {
            text: marked_text(tree, node),
            spoken: numbered_text(tree, node, true),
            is_current: node == document.game().current(),
            is_variation: tree[node].ply as usize >= document.facts().nodes_on_main_line,
            hides_notes: has_notes && !self.is_studied,
        }
    }

    pub(crate) fn comment(document: &Document, node: NodeId) -> String {
        remarks(document.game().tree(), node)
    }

    pub(crate) fn variation(document: &Document, head: NodeId) -> String {
        let tree = document.game().tree();
        let moves = tree.line_from(head).take(PREVIEW_PLIES).map(|node| numbered_text(tree, node, node == head));
        moves.collect::<Vec<_>>().join(" ")
    }
}

/// The move of `node` with its `!` or `?`.
fn marked_text(tree: &Tree, node: NodeId) -> String {
    words::typeset(&tree.text(node)) + judgement(tree, node)
}

fn judgement(tree: &Tree, node: NodeId) -> &'static str {
    tree[node].notes().judgement().and_then(Mark::symbol).unwrap_or_default()
}

fn numbered_text(tree: &Tree, node: NodeId, is_first_shown: bool) -> String {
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

fn variation_rows(tree: &Tree, head: NodeId) -> impl Iterator<Item = Row> {
    let comment = (!remarks(tree, head).is_empty()).then_some(Row::VariationComment(head));
    [Row::Variation(head)].into_iter().chain(comment)
}
