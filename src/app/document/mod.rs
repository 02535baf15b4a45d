//! One game, and the history of its edits.
//!
//! [`Document::apply`] is the only way to change the game. Whatever depends on it, such as its file in Our games or the
//! computer's search, compares a [`Stamp`] and so cannot fall behind.

mod change;
mod edit;
mod facts;
mod history;

use std::path::PathBuf;
use std::time::Instant;

pub(crate) use change::Details;
pub(crate) use edit::Edit;
pub(crate) use history::Stamp;

use self::change::Change;
use self::facts::Facts;
use self::history::{History, Kind, UndoStep};
use crate::game::{Game, NodeId};
use crate::rules::{Move, Side};

/// Each of these changes when what it names does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamps {
    pub(crate) document: Stamp,
    /// The game, whatever is on view.
    pub(crate) content: Stamp,
    /// The position on view, who plays it and how it stands.
    pub(crate) position: Stamp,
    /// Anything at all.
    pub(crate) revision: Stamp,
}

#[derive(Debug)]
pub(crate) struct Document {
    game: Game,
    /// A copy with one more line, which is only being looked at. It leaves the game at the game's move on view.
    looking: Option<Game>,
    history: History,
    facts: Facts,
    stamps: Stamps,
    /// If it is a problem, its moves are there to be seen and changed, and not to be found.
    pub(super) shows_answer: bool,
}

impl Document {
    pub(super) fn new(game: Game) -> Self {
        let stamp = Stamp::fresh();
        Self {
            facts: Facts::of(&game),
            game,
            looking: None,
            shows_answer: false,
            history: History::default(),
            stamps: Stamps { document: stamp, content: stamp, position: stamp, revision: stamp },
        }
    }

    /// The game as the board shows it, with any line that is being looked at.
    pub(crate) fn game(&self) -> &Game {
        self.looking.as_ref().unwrap_or(&self.game)
    }

    /// The game itself, as it is kept, copied and printed.
    pub(super) fn own_game(&self) -> &Game {
        &self.game
    }

    /// The same, with its clocks stopped as they stand.
    pub(super) fn game_as_of(&self, now: Instant) -> Game {
        let mut game = self.game.clone();
        game.pause(now);
        game
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.facts
    }

    pub(crate) fn stamps(&self) -> Stamps {
        self.stamps
    }

    /// Whether any edit has been made and not undone.
    pub(super) fn is_edited(&self) -> bool {
        !self.history.done.is_empty()
    }

    /// Whether the position on view is the one being played: it can be resigned, and its clock runs.
    pub(crate) fn is_playing(&self) -> bool {
        self.facts.is_playing && !self.is_looking()
    }

    pub(super) fn show_answer(&mut self) {
        self.shows_answer = true;
        self.refresh(false);
    }

    pub(super) fn is_looking(&self) -> bool {
        self.looking.is_some()
    }

    /// Whether a strict game is under way, so that nobody may get help.
    pub(crate) fn is_under_strict_rules(&self) -> bool {
        self.game.is_strict && self.facts.is_in_progress
    }

    /// Whether Undo would take back something of a strict game itself, and not of its study afterwards.
    pub(super) fn undo_is_barred(&self) -> bool {
        self.game.is_strict && self.history.done.last().is_none_or(|step| step.is_play)
    }

    /// An edit at a position that is being looked at brings the way there into the game.
    pub(super) fn apply(&mut self, edit: Edit, now: Instant) {
        if edit.changes_nothing(self.game()) {
            return;
        }
        let kind = edit.kind();
        let only_annotates = edit.only_annotates() && !self.is_looking();
        let is_play = self.is_playing();
        let before = self.game.current();
        let goes_on = self.game.is_in_progress();
        // Moves that are played and taken back later stay in the tree, and would show if only this edit were reversed.
        let changes_lines = self.is_looking() || edit.changes_lines() && !(is_play && kind == Kind::Move);
        let whole_tree = (changes_lines && !self.game.imported).then(|| Change::Tree(self.game.tree().clone().into()));
        let mut changes = Vec::new();
        for played in self.take_looked_line() {
            let route = self.game.legal_moves().route(played);
            changes.splice(..0, Edit::Move(played, route).make(&mut self.game, goes_on && kind == Kind::Move, now));
        }
        changes.splice(..0, edit.make(&mut self.game, goes_on, now));
        let changes = whole_tree.map_or(changes, |tree| vec![tree]);
        self.history.record(UndoStep { kind, changes, before, after: self.game.current(), is_play });
        self.stamps.content = Stamp::fresh();
        self.refresh(!only_annotates);
    }

    /// Shows the position after `played`, without making it a move of the game.
    pub(super) fn look_at(&mut self, played: Move, now: Instant) {
        let line = [self.take_looked_line(), vec![played]].concat();
        let tree = self.game.tree();
        let here = self.game.current();
        let is_played = |&node: &NodeId| line.len() == 1 && tree[node].played == Some(played);
        let known = tree.next(here).into_iter().chain(tree.variations(here)).find(is_played);
        match known {
            Some(node) => self.game.go_to(node, now),
            None => {
                self.game.pause(now);
                let mut looking = self.game.clone();
                for played in line {
                    Edit::Move(played, looking.legal_moves().route(played)).make(&mut looking, false, now);
                }
                self.looking = Some(looking);
            }
        }
        self.refresh(true);
    }

    /// Goes back to where the line that is being looked at left the game.
    pub(super) fn stop_looking(&mut self) {
        if self.looking.take().is_some() {
            self.refresh(true);
        }
    }

    /// Stops looking, and returns the moves that led from the game to the position on view.
    fn take_looked_line(&mut self) -> Vec<Move> {
        let Some(looking) = self.looking.take() else { return Vec::new() };
        let way = &looking.line()[self.game.node().ply as usize + 1..=looking.node().ply as usize];
        way.iter().filter_map(|&node| looking.tree()[node].played).collect()
    }

    /// What one Undo after another would do: take back a move and arrive at this node, or reverse another edit.
    pub(super) fn undo_targets(&self) -> impl Iterator<Item = Option<NodeId>> + '_ {
        let recorded = self.history.done.iter().rev().map(|step| (step.kind == Kind::Move).then_some(step.before));
        let end = self.history.done.first().map_or(self.game.tree().main_line_end(), |step| step.before);
        let ending = self.game.tree()[end].ending.filter(|_| self.history.done.is_empty()).map(|_| None);
        let earlier = self.game.tree().ancestry(end).skip(1).map(Some);
        recorded.chain(ending.into_iter().chain(earlier).filter(|_| !self.game.imported))
    }

    /// Reverses the latest edit. Past the first one, it takes back the ending and the moves of a game played here.
    pub(super) fn undo(&mut self, now: Instant) {
        let Some(mut step) = self.history.done.pop().or_else(|| self.step_before_history()) else { return };
        self.cross(&mut step.changes, step.before, step.kind, now);
        self.history.undone.push(step);
    }

    fn step_before_history(&self) -> Option<UndoStep> {
        let after = Some(self.game.tree().main_line_end()).filter(|_| !self.game.imported)?;
        let end = &self.game.tree()[after];
        let take_back_to = |before| Change::TakenBackTo(Some(before));
        let (kind, before, changes) = match end.ending {
            Some(_) => (Kind::Other, after, vec![Change::Ending(after, None), take_back_to(after)]),
            None => (Kind::Move, end.parent?, vec![take_back_to(end.parent?)]),
        };
        Some(UndoStep { kind, changes, before, after, is_play: true })
    }

    /// Moves that were taken back outlast other edits and a relaunch, for as long as the game goes on.
    fn step_after_history(&self) -> Option<UndoStep> {
        let tree = self.game.tree();
        let before = tree.taken_back_to.filter(|&stop| self.game.is_in_progress() && stop == tree.main_line_end())?;
        let after = tree.taken_back_move()?;
        let changes = vec![Change::TakenBackTo(tree.stop_for(after))];
        Some(UndoStep { kind: Kind::Move, changes, before, after, is_play: true })
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.history.undone.is_empty() || self.step_after_history().is_some()
    }

    pub(super) fn redoes_a_move(&self) -> bool {
        self.history.undone.last().map_or_else(|| self.can_redo(), |step| step.kind == Kind::Move)
    }

    pub(super) fn redo(&mut self, now: Instant) {
        let Some(mut step) = self.history.undone.pop().or_else(|| self.step_after_history()) else { return };
        self.cross(&mut step.changes, step.after, step.kind, now);
        self.history.done.push(step);
    }

    /// Makes `changes`, leaves their reversal in their place, and arrives at `node`.
    fn cross(&mut self, changes: &mut Vec<Change>, node: NodeId, kind: Kind, now: Instant) {
        self.stop_looking();
        let was_running = self.game.is_clock_running();
        let is_elsewhere = node != self.game.current();
        if is_elsewhere && self.game.tree().has_made(node) {
            self.game.go_to(node, now);
        }
        let ending = self.game.node().ending;
        *changes = Change::make_all(std::mem::take(changes), &mut self.game);
        if is_elsewhere || ending != self.game.node().ending {
            self.game.view(node);
        }
        self.stamps.content = Stamp::fresh();
        self.game.pause(now);
        self.refresh(is_elsewhere || !matches!(kind, Kind::Comment(_)));
        if was_running {
            self.resume(now);
        }
    }

    /// Puts `node` on view, which pauses the clock unless the game is strict.
    pub(super) fn browse(&mut self, node: NodeId, now: Instant) {
        if node == self.game().current() {
            return;
        }
        let is_strict = self.is_under_strict_rules();
        let parting = self.game.node().ply;
        match &mut self.looking {
            Some(looking) if looking.line().contains(&node) && looking.tree()[node].ply > parting => looking.view(node),
            _ if !self.game.tree().contains(node) => return,
            _ if is_strict => self.game.glance_at(node),
            _ => {
                self.looking = None;
                self.game.go_to(node, now);
            }
        }
        self.refresh(true);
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

    pub(super) fn excuse_clock(&mut self, now: Instant) {
        self.game.clock.iter_mut().for_each(|clock| clock.excuse(now));
    }

    /// Says which program the outside engine on `side` is. No file holds that, so it is no edit.
    pub(super) fn connect_engine(&mut self, side: Side, program: PathBuf) {
        self.game.players[side.index()].engine = Some(program);
    }

    fn refresh(&mut self, is_new_position: bool) {
        self.facts = Facts::of(self.game());
        self.stamps.revision = Stamp::fresh();
        if is_new_position {
            self.stamps.position = self.stamps.revision;
        }
    }
}
