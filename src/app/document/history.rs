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
pub(super) struct UndoStep {
    pub(super) kind: Kind,
    pub(super) changes: Vec<Change>,
    /// The move on view before it and after it.
    pub(super) before: NodeId,
    pub(super) after: NodeId,
    /// It was made in the course of play, and not in study.
    pub(super) is_play: bool,
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// The latest last.
    pub(super) done: Vec<UndoStep>,
    /// The next to redo last.
    pub(super) undone: Vec<UndoStep>,
}

impl History {
    pub(super) fn record(&mut self, step: UndoStep) {
        let is_typing = matches!(step.kind, Kind::Comment(_) | Kind::Name(_)) && self.undone.is_empty();
        self.undone.clear();
        match self.done.last_mut() {
            Some(last) if is_typing && last.kind == step.kind => last.after = step.after,
            _ => self.done.push(step),
        }
    }
}
