//! Putting the right move in the place of a wrong one, and keeping what followed it.

use std::collections::VecDeque;

use super::{Ending, NodeId, Notes, Tree};
use crate::rules::{Move, Position, Route};

/// A move and all that could be carried over behind it. It is not yet part of the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Correction {
    pub(crate) head: NodeId,
    /// The move whose place among its siblings it takes.
    pub(crate) elder: NodeId,
    /// A line that already began with the right move, and is merged in.
    pub(crate) twin: Option<NodeId>,
}

/// A node of the source, and its copy.
struct Pair {
    old: NodeId,
    new: NodeId,
    /// The copy was made for this node, and not for another line that it merges with.
    is_fresh: bool,
}

impl Tree {
    /// Copies the lines after `wrong` behind `right`, for as long as they stay legal. The rest of each becomes a
    /// comment. Nothing in the game changes: the new nodes are detached.
    pub(crate) fn correct(&mut self, wrong: NodeId, right: Move, route: Option<Route>) -> Option<Correction> {
        let parent = self[wrong].parent?;
        let twin = self.children(parent).find(|&other| other != wrong && self[other].played == Some(right));
        let legal = self.rules().legal_moves(&self[parent].position);
        let head = self.add(parent, &legal, right, route);
        self.detach(head);
        // The elder comes first, so that the game stays the game whichever of the two was wrong.
        let merged: Vec<_> = self.children(parent).filter(|&child| child == wrong || Some(child) == twin).collect();
        let source = self.clone();
        for (place, &old) in merged.iter().enumerate() {
            self.carry_over(&source, Pair { old, new: head, is_fresh: place == 0 });
        }
        Some(Correction { head, elder: *merged.first()?, twin })
    }

    /// The same lines from another first position, on the same terms.
    pub(crate) fn started_from(&self, start: Position) -> Self {
        let mut tree = Self::new(*self.rules(), start);
        tree.carry_over(self, Pair { old: NodeId::ROOT, new: NodeId::ROOT, is_fresh: true });
        tree
    }

    fn carry_over(&mut self, source: &Self, heads: Pair) {
        let mut pairs = vec![heads];
        while let Some(Pair { old, new, is_fresh }) = pairs.pop() {
            self.take_over_notes(source[old].notes(), new);
            if is_fresh {
                self[new].ending = source[old].ending;
                self[new].played_on = source[old].played_on;
                self[new].clocks = source[old].clocks;
            }
            let legal = self.rules().legal_moves(&self[new].position);
            for child in source.children(old) {
                let squares: Vec<_> = source.route(child).iter().flat_map(Route::named_squares).collect();
                let ends = source[child]
                    .played
                    .filter(|it| it.huffed().is_none())
                    .map(|played| legal.only_move_between(played.from(), played.to()).copied());
                if let Some(played) = ends.flatten().or_else(|| legal.matching(&squares).ok()) {
                    let is_fresh = self.children(new).all(|known| self[known].played != Some(played));
                    let copy = self.find_or_add(new, &legal, played, legal.spelled_route(&squares, played));
                    pairs.push(Pair { old: child, new: copy, is_fresh });
                    continue;
                }
                let rest = source.as_text(child);
                append(&mut self[new].notes_mut().comment, &rest);
                if is_fresh && source.next(old) == Some(child) {
                    // The result stands. With it, no variation takes the place of the moves that were played.
                    let end = source.line_from(child).last().unwrap_or(child);
                    let result = source.outcome(end).map(|outcome| Ending::Recorded(outcome.winner()));
                    self[new].ending = source[end].ending.or(result);
                }
            }
        }
    }

    fn take_over_notes(&mut self, old: &Notes, new: NodeId) {
        let Notes { intro, comment, marks } = old.clone();
        let notes = self[new].notes_mut();
        append(&mut notes.intro, &intro);
        append(&mut notes.comment, &comment);
        if notes.marks.is_empty() {
            notes.marks = marks;
        }
    }

    /// The moves from `head` on, with their marks and comments. Variations follow their line, in brackets.
    fn as_text(&self, head: NodeId) -> String {
        let mut text = String::new();
        let mut heads = VecDeque::from([head]);
        while let Some(first) = heads.pop_front() {
            let mut line = String::new();
            for node in self.line_from(first) {
                let notes = self[node].notes();
                append(&mut line, &notes.intro);
                append(&mut line, &self.numbered_text(node, node == first));
                line.extend(notes.marks.iter().filter_map(|mark| mark.symbol()));
                append(&mut line, &notes.comment);
                heads.extend(self.variations(node));
            }
            append(&mut text, &if first == head { line } else { format!("({line})") });
        }
        text
    }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
