//! The edits that can be undone and redone.

use std::sync::atomic::{AtomicU64, Ordering};

use super::change::Change;
use crate::game::NodeId;
use crate::rules::Side;

/// Names one state of something. No two are equal, even in different documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub(in crate::app) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// How a document stands on one side of a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) node: NodeId,
    pub(super) is_live: bool,
    /// The game's content, whatever is on view.
    pub(super) content: Stamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Move,
    /// Typing on in the same comment is still the same step.
    Comment(NodeId),
    /// So is typing on in a name.
    Name(Side),
    Other,
}

/// One edit, as the changes that lead across it from the side on which the document now is.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) kind: Kind,
    pub(super) changes: Vec<Change>,
    pub(super) before: Place,
    pub(super) after: Place,
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// The latest last.
    pub(super) done: Vec<Step>,
    /// The next to redo last.
    pub(super) undone: Vec<Step>,
}

impl History {
    pub(super) fn record(&mut self, step: Step) {
        match self.done.last_mut() {
            Some(last) if matches!(step.kind, Kind::Comment(_) | Kind::Name(_)) && last.kind == step.kind => {
                last.after = step.after
            }
            _ => self.done.push(step),
        }
    }

    /// The moves that Redo would play one after another.
    pub(super) fn undone_moves(&self) -> impl Iterator<Item = NodeId> {
        let mut node = self.undone.last().map_or(NodeId::ROOT, |step| step.before.node);
        self.undone.iter().rev().map_while(move |step| {
            let follows = step.kind == Kind::Move && step.before.node == node;
            node = step.after.node;
            follows.then_some(node)
        })
    }
}
