//! One game, where it came from, and the history of its edits.
//!
//! [`Document::apply`] is the only way to change the game. Whatever depends on it, such as the recovery copy or the
//! computer's search, compares a [`Stamp`] and so cannot fall behind.

mod change;
mod edit;
mod facts;
mod history;
mod origin;

use std::time::Instant;

pub(crate) use change::Details;
pub(crate) use edit::Edit;
pub(crate) use history::Stamp;
pub(crate) use origin::{Excerpt, LibraryFile, Origin, file_name};

use self::change::Change;
use self::facts::Facts;
use self::history::{History, Kind, Place, Step};
use crate::game::{Ending, Game, NodeId};

/// Each of these changes when what it names does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamps {
    pub(crate) document: Stamp,
    /// The game, whatever is on view. Undo brings an earlier stamp back.
    pub(crate) content: Stamp,
    /// The position on view, who plays it and how it stands.
    pub(crate) position: Stamp,
    /// Anything at all.
    pub(crate) revision: Stamp,
}

#[derive(Debug)]
pub(crate) struct Document {
    game: Game,
    origin: Origin,
    history: History,
    facts: Facts,
    stamps: Stamps,
    /// Play goes on from the position on view. Otherwise that position is only being looked at.
    is_live: bool,
    /// The content that a file of the user's holds, or that is not worth one.
    saved_content: Option<Stamp>,
    /// Content that it came with, and that is unsaved only for the moves that were tried in it.
    tried_content: Option<Stamp>,
}

impl Document {
    pub(super) fn new(game: Game, origin: Origin) -> Self {
        let stamp = Stamp::fresh();
        Self {
            facts: Facts::of(&game),
            is_live: is_at_the_front(&game),
            game,
            origin,
            history: History::default(),
            stamps: Stamps { document: stamp, content: stamp, position: stamp, revision: stamp },
            saved_content: Some(stamp),
            tried_content: None,
        }
    }

    /// The same document, if `is_unsaved` with content that no file holds.
    pub(super) fn unsaved_if(self, is_unsaved: bool) -> Self {
        Self { saved_content: self.saved_content.filter(|_| !is_unsaved), ..self }
    }

    /// The same document, if `is_tried` with nothing unsaved but moves that were tried.
    pub(super) fn tried_if(self, is_tried: bool) -> Self {
        Self { tried_content: is_tried.then_some(self.stamps.content), ..self }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.facts
    }

    pub(crate) fn stamps(&self) -> Stamps {
        self.stamps
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved_content != Some(self.stamps.content)
    }

    /// Whether more is unsaved than moves that were tried on the board.
    pub(super) fn is_corrected(&self) -> bool {
        let since_correction = self.history.done.iter().rev().take_while(|step| step.kind == Kind::Move);
        let mut contents = [self.stamps.content].into_iter().chain(since_correction.map(|step| step.before.content));
        !contents.any(|content| [self.saved_content, self.tried_content].contains(&Some(content)))
    }

    /// Whether it is a game of a PDN file in which moves were tried, and nothing else is unsaved.
    pub(super) fn is_only_tried(&self) -> bool {
        self.origin.excerpt().is_some() && self.is_unsaved() && !self.is_corrected()
    }

    /// Whether any edit has been made and not undone.
    pub(super) fn is_edited(&self) -> bool {
        self.history.done.iter().any(|step| !step.changes.is_empty())
    }

    /// Whether the position on view is the one being played: it can be resigned, and its clock runs.
    pub(crate) fn is_playing(&self) -> bool {
        self.is_live && self.facts.outcome.is_none()
    }

    /// Whether a strict game is under way, so that nobody may get help.
    pub(crate) fn is_under_strict_rules(&self) -> bool {
        self.game.is_strict && self.facts.is_in_progress
    }

    /// Whether Undo would take back something of a strict game itself, and not of its study afterwards.
    pub(super) fn undo_is_barred(&self) -> bool {
        self.game.is_strict && self.history.done.last().is_none_or(|step| step.before.is_live)
    }

    /// The game with its clocks stopped as they stand.
    pub(super) fn game_as_of(&self, now: Instant) -> Game {
        let mut game = self.game.clone();
        game.pause(now);
        game
    }

    pub(super) fn apply(&mut self, edit: Edit, now: Instant) {
        if edit.changes_nothing(&self.game) {
            return;
        }
        let kind = edit.kind();
        let only_annotates = edit.only_annotates();
        let is_playing = self.is_playing() || self.facts.is_in_progress;
        let before = self.place();
        let stays_live = match edit {
            Edit::Move(..) | Edit::Enter(..) => is_playing,
            Edit::PlayOn => !self.game.imported,
            _ => self.is_live,
        };
        let moves_the_front = matches!(edit, Edit::Promote | Edit::Delete | Edit::Replace(..) | Edit::Result(_));

        let undone_moves = self.take_undone_moves(&edit);
        // An annotated tree takes the place of the present one, so the moves go into that.
        let (first, last) =
            if matches!(edit, Edit::Annotate(_)) { (Vec::new(), undone_moves) } else { (undone_moves, Vec::new()) };
        let mut changes = Change::make_all(first, &mut self.game);
        changes.splice(..0, edit.make(&mut self.game, is_playing, now));
        changes.splice(..0, Change::make_all(last, &mut self.game));
        self.is_live = if moves_the_front { is_at_the_front(&self.game) } else { stays_live };
        if !changes.is_empty() {
            self.stamps.content = Stamp::fresh();
        }
        self.history.record(Step { kind, changes, before, after: self.place() });
        self.refresh(!only_annotates);
    }

    /// An edit loses none of the moves that were undone before it. If it is the next of them, Redo goes on after it;
    /// otherwise they all come back into the game. Returns the changes that bring them back.
    fn take_undone_moves(&mut self, edit: &Edit) -> Vec<Change> {
        let undone: Vec<_> = self.history.undone_moves().collect();
        let is_the_next = undone.first().map(|&next| &self.game.tree()[next]).is_some_and(|next| {
            next.parent == Some(self.game.current())
                && matches!(*edit, Edit::Move(played, _) if next.played == Some(played))
        });
        let count = if is_the_next { 1 } else { undone.len() };
        let steps = self.history.undone.drain(self.history.undone.len() - count..).rev();
        let changes = steps.flat_map(|step| step.changes).collect();
        if !is_the_next {
            self.history.undone.clear();
        }
        changes
    }

    /// What one Undo after another would do: take back a move and arrive at this node, or reverse another edit.
    pub(super) fn undo_targets(&self) -> impl Iterator<Item = Option<NodeId>> + '_ {
        let recorded = self.history.done.iter().rev();
        let first = self.history.done.first().map_or(self.game.current(), |step| step.before.node);
        let ending = declared_ending(&self.game, first).filter(|_| self.history.done.is_empty()).map(|_| None);
        let earlier = self.game.tree().ancestry(first).skip(1).map(Some);
        recorded.map(|step| (step.kind == Kind::Move).then_some(step.before.node)).chain(ending).chain(earlier)
    }

    /// Reverses the latest edit. Past the first one, it takes back the ending and the moves that the game came with.
    pub(super) fn undo(&mut self, now: Instant) {
        let Some(mut step) = self.history.done.pop().or_else(|| self.step_before_history()) else { return };
        self.cross(&mut step.changes, step.before, step.kind, now);
        self.history.undone.push(step);
    }

    /// A move that the game came with is not deleted: play only goes on from before it.
    fn step_before_history(&self) -> Option<Step> {
        let node = self.game.current();
        let after = self.place();
        let is_live = !self.game.imported;
        if declared_ending(&self.game, node).is_some() {
            let before = Place { node, is_live, content: Stamp::fresh() };
            return Some(Step { kind: Kind::Other, changes: vec![Change::Ending(node, None)], before, after });
        }
        let before = Place { node: self.game.node().parent?, is_live, ..after };
        Some(Step { kind: Kind::Move, changes: Vec::new(), before, after })
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Whether some moves are in no file and not in the game, but only where Redo finds them.
    pub(super) fn has_undone_moves(&self) -> bool {
        self.history.undone.iter().any(|step| step.kind == Kind::Move && !step.changes.is_empty())
    }

    pub(super) fn redoes_a_move(&self) -> bool {
        self.history.undone.last().is_some_and(|step| step.kind == Kind::Move)
    }

    pub(super) fn redo(&mut self, now: Instant) {
        let Some(mut step) = self.history.undone.pop() else { return };
        self.cross(&mut step.changes, step.after, step.kind, now);
        self.history.done.push(step);
    }

    /// Makes `changes`, leaves their reversal in their place, and arrives at `place`.
    fn cross(&mut self, changes: &mut Vec<Change>, place: Place, kind: Kind, now: Instant) {
        let was_running = self.game.is_clock_running();
        let is_elsewhere = place.node != self.game.current();
        if is_elsewhere {
            self.game.go_to(place.node, now);
        }
        let ending = self.game.node().ending;
        *changes = Change::make_all(std::mem::take(changes), &mut self.game);
        if is_elsewhere || ending != self.game.node().ending {
            self.game.view(place.node);
        }
        self.is_live = place.is_live;
        self.stamps.content = place.content;
        self.game.pause(now);
        if was_running && self.is_live {
            self.game.resume(now);
        }
        self.refresh(is_elsewhere || !matches!(kind, Kind::Comment(_)));
    }

    /// The moves that Redo would play next, in full, so that a recovery copy can keep them.
    pub(super) fn undone_moves(&self) -> Vec<String> {
        const MOST: usize = 1000;
        let tree = self.game.tree();
        let undone: Vec<_> = self.history.undone_moves().take(MOST).collect();
        // The user may have stepped back since. The moves from the position on view then come first.
        let ancestors = || undone.first().into_iter().flat_map(|&first| tree.ancestry(first).skip(1));
        let Some(distance) = ancestors().position(|node| node == self.game.current()) else { return Vec::new() };
        let way: Vec<_> = ancestors().take(distance).collect();
        let routes = way.iter().rev().chain(&undone).filter_map(|&node| tree.route(node));
        routes.map(|route| tree.rules().board().route_text(&route)).collect()
    }

    /// The same document, in which Redo plays `moves`.
    pub(super) fn with_undone_moves(mut self, moves: &[String], now: Instant) -> Self {
        let clock = self.game.clock;
        for text in moves {
            let Ok(played) = self.game.legal_moves().parse(text) else { break };
            self.apply(Edit::Move(played, self.game.legal_moves().route(played)), now);
        }
        while !self.history.done.is_empty() {
            self.undo(now);
        }
        self.game.clock = clock;
        self
    }

    /// Puts `node` on view, which pauses the clock unless the game is strict.
    pub(super) fn browse(&mut self, node: NodeId, now: Instant) {
        if node != self.game.current() && self.game.tree().contains(node) {
            if self.is_under_strict_rules() {
                self.game.glance_at(node)
            } else {
                self.game.go_to(node, now)
            }
            self.is_live = is_at_the_front(&self.game);
            self.refresh(true);
        }
    }

    pub(super) fn pause(&mut self, now: Instant) {
        if self.game.is_clock_running() {
            self.return_to_strict_game(now);
            self.game.pause(now);
            self.stamps.revision = Stamp::fresh();
        }
    }

    /// Whatever happens in a strict game happens at its latest position, wherever the players are looking.
    pub(super) fn return_to_strict_game(&mut self, now: Instant) {
        if self.is_under_strict_rules() {
            self.browse(self.game.tree().main_line_end(), now);
        }
    }

    pub(super) fn resume(&mut self, now: Instant) {
        if self.is_playing() {
            self.game.resume(now);
        }
    }

    /// Notes that a save file or a library now holds the game.
    pub(super) fn mark_saved(&mut self, origin: Origin) {
        self.origin = origin;
        self.saved_content = Some(self.stamps.content);
        self.tried_content = None;
        self.stamps.revision = Stamp::fresh();
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved_content = None;
        self.stamps.revision = Stamp::fresh();
    }

    /// Notes where its PDN file, read anew, has the game.
    pub(super) fn relink(&mut self, excerpt: Excerpt) {
        self.origin = Origin::Pdn(excerpt);
        self.stamps.revision = Stamp::fresh();
    }

    fn place(&self) -> Place {
        Place { node: self.game.current(), is_live: self.is_live, content: self.stamps.content }
    }

    fn refresh(&mut self, is_new_position: bool) {
        self.facts = Facts::of(&self.game);
        self.stamps.revision = Stamp::fresh();
        if is_new_position {
            self.stamps.position = self.stamps.revision;
        }
    }
}

fn is_at_the_front(game: &Game) -> bool {
    game.is_in_progress() && game.tree().main_line_end() == game.current()
}

/// A resignation, forfeit, fallen flag or agreed draw.
fn declared_ending(game: &Game, node: NodeId) -> Option<Ending> {
    game.tree()[node].ending.filter(|ending| !matches!(ending, Ending::Recorded(_)))
}
