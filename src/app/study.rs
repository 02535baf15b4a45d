//! Studying: looking through a game, annotating it and reshaping its variations.

use std::time::Duration;

use super::App;
use super::mode::Mode;
use crate::game::{Mark, NodeId};
use crate::words::tr;

const AUTOPLAY_PAUSE: Duration = Duration::from_millis(1000);

/// The first move of a deleted line, and the sibling that stood before it.
pub(super) struct Deletion {
    head: NodeId,
    elder: Option<NodeId>,
}

impl App {
    /// Puts `node` on view. Looking through a game pauses its clock.
    pub(super) fn browse(&mut self, node: NodeId) {
        let (game, piles) = (&mut self.document.game, self.view.piles);
        if node == game.current() || !game.tree().contains(node) {
            return;
        }
        let is_next = game.tree()[node].parent == Some(game.current());
        game.go_to(node, self.now);
        self.arrive();
        self.autoplay = None;
        self.view_changed();
        if is_next {
            self.show_last_move(0, piles);
        }
        self.keep_copy();
    }

    /// The next of the moves that could stand in place of the one on view, round and round.
    pub(super) fn next_variation(&self) -> Option<NodeId> {
        let (tree, current) = (self.game().tree(), self.game().current());
        let parent = tree[current].parent?;
        let later = tree.children(parent).skip_while(|&sibling| sibling != current);
        later.chain(tree.children(parent)).find(|&sibling| sibling != current)
    }

    pub(super) fn toggle_autoplay(&mut self) {
        if self.autoplay.take().is_none() {
            if self.game().next_on_line().is_none() {
                self.browse(NodeId::ROOT);
            }
            self.autoplay = Some(self.now + AUTOPLAY_PAUSE / 2);
        }
    }

    pub(super) fn step_autoplay(&mut self) {
        if self.autoplay.take_if(|due| *due <= self.now).is_none() || self.dialog.is_some() || self.editor.is_some() {
            return;
        }
        if let Some(next) = self.game().next_on_line() {
            self.browse(next);
            let rests_at = self.motion.as_ref().map_or(self.now, super::Motion::ends);
            self.autoplay = self.game().next_on_line().map(|_| rests_at + AUTOPLAY_PAUSE);
        }
    }

    pub(super) fn comment(&mut self, node: NodeId, text: String) {
        if self.game().tree().contains(node) {
            self.document.game.notes_mut(node).comment = text;
            self.notes_changed();
        }
    }

    pub(super) fn judge(&mut self, mark: Option<Mark>) {
        let current = self.game().current();
        if current != NodeId::ROOT {
            self.document.game.notes_mut(current).judge(mark);
            self.notes_changed();
        }
    }

    pub(super) fn notes_changed(&mut self) {
        self.refresh_view();
        self.game_changed();
    }

    pub(super) fn promote(&mut self) {
        let current = self.game().current();
        self.document.game.edit_tree(|tree| tree.promote(current));
        self.arrive();
        self.notes_changed();
    }

    /// Deletes the move on view and all that follows it.
    pub(super) fn delete_moves(&mut self) {
        let (head, game) = (self.game().current(), &mut self.document.game);
        game.go_to(game.node().parent.unwrap_or(head), self.now);
        game.edit_tree(|tree| self.deletions.push(Deletion { head, elder: tree.detach(head) }));
        self.arrive();
        self.coach.close_review();
        self.view_changed();
        // An answer at once would put the deletion out of Undo's reach.
        if self.is_computers_turn() {
            self.mode = Mode::Looking;
        }
        self.game_changed();
        self.flash = Some(tr!("deleted-moves").into());
    }

    pub(super) fn restore(&mut self, Deletion { head, elder }: Deletion) {
        self.document.game.edit_tree(|tree| tree.attach(head, elder));
        self.browse(head);
        self.game_changed();
    }
}
