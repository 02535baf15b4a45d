//! The moves of a game and its variations, stored flat. Nothing here recurses over the tree's depth.

use std::collections::VecDeque;
use std::iter::successors;
use std::ops::{Index, IndexMut};
use std::time::Duration;

use super::{Cause, DrawCounts, DrawRule, Ending, Notes, Outcome, Standing};
use crate::rules::{Goal, HouseRules, LegalMoves, Move, Position, Route, Rules};

/// A place in a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(u32);

impl NodeId {
    /// The position before any move.
    pub(crate) const ROOT: Self = Self(0);
}

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) position: Position,
    /// `None` at the root.
    pub(crate) played: Option<Move>,
    /// Kept if the player chose it, or if the move cannot be written without it.
    route: Option<Box<Route>>,
    written_in_full: bool,
    pub(crate) parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    pub(crate) ply: u32,
    pub(crate) counts: DrawCounts,
    /// How many plies back the position could have stood before.
    repeatable_plies: u16,
    pub(crate) occurrences: u8,
    /// The players reached a draw limit here and chose to go on.
    pub(crate) played_on: bool,
    /// It ends the line. Any moves after it are analysis.
    pub(crate) ending: Option<Ending>,
    pub(crate) clocks: Option<[Duration; 2]>,
    notes: Option<Box<Notes>>,
}

impl Node {
    fn new(position: Position, counts: DrawCounts) -> Self {
        Self {
            position,
            played: None,
            route: None,
            written_in_full: false,
            parent: None,
            first_child: None,
            last_child: None,
            next_sibling: None,
            ply: 0,
            counts,
            repeatable_plies: 0,
            occurrences: 1,
            played_on: false,
            ending: None,
            clocks: None,
            notes: None,
        }
    }

    pub(crate) fn notes(&self) -> &Notes {
        static NONE: Notes = Notes { intro: String::new(), comment: String::new(), marks: Vec::new() };
        self.notes.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    pub(crate) fn is_leaf(&self) -> bool {
        self.first_child.is_none()
    }
}

/// Every line of a game. A node's first child continues its line; the others are variations.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    rules: Rules,
    nodes: Vec<Node>,
    /// The moves after this one have been taken back. They are in no line, and are kept only for Redo.
    pub(crate) taken_back_to: Option<NodeId>,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl Tree {
    /// In plies. It keeps the work for a move constant in a game that ignores the quiet limits.
    pub(crate) const LONGEST_REPETITION: u16 = 2 * HouseRules::MOST_MOVES_BEFORE_DRAW;

    pub(crate) fn new(rules: Rules, start: Position) -> Self {
        Self { rules, nodes: vec![Node::new(start, DrawCounts::starting(&rules, &start))], taken_back_to: None }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn reserve(&mut self, moves: usize) {
        self.nodes.reserve(moves);
    }

    /// Adds a move that is legal at `parent`, by its usual route.
    pub(crate) fn add_move(&mut self, parent: NodeId, played: Move) -> NodeId {
        self.add(parent, &self.rules.legal_moves(&self[parent].position), played, None)
    }

    /// Adds one of the moves `legal` at `parent` as its last child.
    pub(crate) fn add(&mut self, parent: NodeId, legal: &LegalMoves, played: Move, route: Option<Route>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let before = &self[parent];
        let position = self.rules.play(&before.position, played);
        let counts = before.counts.after(&self.rules, &before.position, played, &position);
        // Playing past a repetition starts that count again.
        let repeatable_plies = if counts.quiet_plies == 0 || self.is_repeated_out(before) {
            0
        } else {
            (before.repeatable_plies + 1).min(Self::LONGEST_REPETITION)
        };
        let earlier = self.ancestry(parent).take(repeatable_plies.into());
        let written_in_full = played.is_capture() && legal.shares_ends(played);
        let node = Node {
            played: Some(played),
            route: route.or_else(|| written_in_full.then(|| legal.route(played))).map(Box::new),
            written_in_full,
            parent: Some(parent),
            ply: before.ply + 1,
            repeatable_plies,
            occurrences: 1 + earlier.filter(|&earlier| self[earlier].position == position).count() as u8,
            ..Node::new(position, counts)
        };
        self.nodes.push(node);
        self.attach(id, self[parent].last_child);
        id
    }

    /// The child of `parent` that plays this move, added if there is none.
    pub(crate) fn find_or_add(
        &mut self,
        parent: NodeId,
        legal: &LegalMoves,
        played: Move,
        route: Option<Route>,
    ) -> NodeId {
        let known = self.children(parent).find(|&child| self[child].played == Some(played));
        known.unwrap_or_else(|| self.add(parent, legal, played, route))
    }

    fn is_repeated_out(&self, node: &Node) -> bool {
        Some(node.occurrences) == self.rules.draws.repetitions
    }

    /// Every move from here, even those that have been taken back.
    pub(crate) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self[id].first_child, |&child| self[child].next_sibling)
    }

    /// The child that continues the line.
    pub(crate) fn next(&self, id: NodeId) -> Option<NodeId> {
        self[id].first_child.filter(|_| self[id].ending.is_none() && self.taken_back_to != Some(id))
    }

    /// The children that do not continue the line.
    pub(crate) fn variations(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let are_in_the_game = self.taken_back_to != Some(id);
        self.children(id).filter(move |_| are_in_the_game).skip(usize::from(self.next(id).is_some()))
    }

    /// Whether the game has no move from here.
    pub(crate) fn stops_at(&self, id: NodeId) -> bool {
        self[id].is_leaf() || self.taken_back_to == Some(id)
    }

    /// What `taken_back_to` has to be for the game to go as far as `id`.
    pub(crate) fn stop_for(&self, id: NodeId) -> Option<NodeId> {
        Some(id).filter(|&id| !self[id].is_leaf())
    }

    /// The move that was taken back last.
    pub(crate) fn taken_back_move(&self) -> Option<NodeId> {
        self[self.taken_back_to?].first_child
    }

    /// `id` and the rest of its line.
    pub(crate) fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(id), |&node| self.next(node))
    }

    pub(crate) fn main_line_end(&self) -> NodeId {
        self.line_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    pub(crate) fn is_on_main_line(&self, id: NodeId) -> bool {
        self.ancestry(id).all(|node| self[node].parent.is_none_or(|parent| self.next(parent) == Some(node)))
    }

    /// `id`, its parent, and so on to the root.
    pub(crate) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(id), |&node| self[node].parent)
    }

    /// Whether `id` is a place in this game, and has not been deleted or taken back.
    pub(crate) fn contains(&self, id: NodeId) -> bool {
        self.has_made(id) && !self.ancestry(id).any(|node| self.is_out(node))
    }

    /// Whether `id` is of this tree, and not of a later copy with more moves.
    pub(crate) fn has_made(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.nodes.len()
    }

    fn is_out(&self, id: NodeId) -> bool {
        self[id].parent.is_some_and(|parent| self.stops_at(parent) || self.children(parent).all(|child| child != id))
    }

    /// Every node of the game, a line at a time: the main line first, each parent before its children, siblings in order.
    pub(crate) fn all(&self) -> Vec<NodeId> {
        self.lines_from([NodeId::ROOT].into())
    }

    /// The same, and after them the moves that have been taken back.
    pub(crate) fn all_with_taken_back(&self) -> Vec<NodeId> {
        let mut all = self.all();
        let stop = self.taken_back_to.filter(|stop| all.contains(stop));
        all.extend(self.lines_from(stop.into_iter().flat_map(|stop| self.children(stop)).collect()));
        all
    }

    fn lines_from(&self, mut heads: VecDeque<NodeId>) -> Vec<NodeId> {
        let mut all = Vec::new();
        while let Some(head) = heads.pop_front() {
            for node in self.line_from(head) {
                all.push(node);
                heads.extend(self.variations(node));
            }
        }
        all
    }

    /// Makes the way to `id` the main line. An ending on the way is withdrawn, since play went on.
    pub(crate) fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self[id].parent {
            self.detach(id);
            self.attach(id, None);
            self[parent].ending = None;
            id = parent;
        }
    }

    /// Takes `id` and all that follows it out of the game, and returns the sibling that stood before it.
    pub(crate) fn detach(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self[id].parent?;
        let elder = self.children(parent).take_while(|&child| child != id).last();
        *self.link_after(parent, elder) = self[id].next_sibling;
        if self[parent].last_child == Some(id) {
            self[parent].last_child = elder;
        }
        elder
    }

    /// Puts a new or detached node among its parent's children: after `elder`, or else first.
    pub(crate) fn attach(&mut self, id: NodeId, elder: Option<NodeId>) {
        let Some(parent) = self[id].parent else { return };
        self[id].next_sibling = self.link_after(parent, elder).replace(id);
        if self[id].next_sibling.is_none() {
            self[parent].last_child = Some(id);
        }
    }

    fn link_after(&mut self, parent: NodeId, elder: Option<NodeId>) -> &mut Option<NodeId> {
        match elder {
            Some(elder) => &mut self[elder].next_sibling,
            None => &mut self[parent].first_child,
        }
    }

    /// The route by which the move of `id` was played.
    pub(crate) fn route(&self, id: NodeId) -> Option<Route> {
        let node = &self[id];
        let parent = node.parent?;
        let usual = || Some(self.rules.legal_moves(&self[parent].position).route(node.played?));
        node.route.as_deref().cloned().or_else(usual)
    }

    /// The move of `id` as players write it; empty at the root.
    pub(crate) fn text(&self, id: NodeId) -> String {
        let node = &self[id];
        let board = self.rules.board();
        match (&node.route, node.played) {
            (Some(route), _) if node.written_in_full => board.route_text(route),
            (_, Some(played)) => board.ends_text(played),
            (_, None) => String::new(),
        }
    }

    /// The move of `id` behind its number. A second player's move has one only if it `stands_alone`.
    pub(crate) fn numbered_text(&self, id: NodeId, stands_alone: bool) -> String {
        match self.move_number(id) {
            (number, false) => format!("{number}. {}", self.text(id)),
            (number, true) if stands_alone => format!("{number}… {}", self.text(id)),
            (_, true) => self.text(id),
        }
    }

    /// The number of the move that leads to `id`, and whether it is the second player's half of it.
    pub(crate) fn move_number(&self, id: NodeId) -> (u32, bool) {
        let second_player_starts = self[NodeId::ROOT].position.turn() != self.rules.first;
        let half_moves = self[id].ply + u32::from(second_player_starts);
        (half_moves.div_ceil(2), half_moves.is_multiple_of(2))
    }

    /// How the game stands at `id`. A win on the last permitted move stands, and a draw that was played past does not.
    pub(crate) fn outcome(&self, id: NodeId) -> Option<Outcome> {
        let node = &self[id];
        let rules = &self.rules;
        if let Some(ending) = node.ending {
            return Some(ending.into());
        }
        if let Some(winner) = rules.winner(&node.position) {
            let stuck = node.position.turn();
            let cause = if rules.goal == Goal::FirstKing && !node.position.kings().is_empty() {
                Cause::FirstKing
            } else if node.position.pieces(stuck).is_empty() {
                Cause::NoPieces(stuck)
            } else {
                Cause::Blocked(stuck)
            };
            return Some(Outcome { winner: Some(winner), cause });
        }
        let repetition = self.is_repeated_out(node).then_some(DrawRule::Repetition(node.occurrences));
        let rule = repetition.or_else(|| node.counts.reached(rules, &node.position))?;
        (self.stops_at(id) && !node.played_on).then_some(Outcome { winner: None, cause: Cause::Draw(rule) })
    }

    /// Makes the line end at `id` as a file says that it did.
    pub(crate) fn record_result(&mut self, id: NodeId, recorded: Standing) {
        let found = self.outcome(id);
        match recorded {
            _ if Standing::from(found) == recorded => {}
            Standing::WonBy(winner) => self[id].ending = Some(Ending::Recorded(Some(winner))),
            Standing::Drawn => self[id].ending = Some(Ending::Recorded(None)),
            Standing::Unfinished => self[id].played_on = Standing::from(found) == Standing::Drawn,
        }
    }
}
