//! Playing: making moves, taking them back, the clock, and ending a game.

use super::mode::Mode;
use super::{App, Dialog, Motion, Sound};
use crate::game::{Ending, NodeId};
use crate::rules::{Move, Route, Side};

impl App {
    /// Plays a whole move, of which the first `shown` hops have already been seen.
    pub(super) fn make_move(&mut self, played: Move, shown: usize, route: Route) {
        // With the study tools out, the user moves for both sides of a finished game.
        if self.mode != Mode::Looking || !self.is_studying || self.game().is_in_progress() {
            self.take_up_play();
        }
        let (game, as_main_line) = (&mut self.document.game, self.mode == Mode::Playing);
        if game.is_at_draw_limit() {
            // A move after it would otherwise mean that the players went on.
            game.end(Ending::Recorded(None), self.now);
        }
        let end = game.tree().main_line_end();
        let is_new = game.tree().children(game.current()).all(|child| game.tree()[child].played != Some(played));
        let piles = self.view.piles;
        game.play_move(played, played.is_capture().then_some(route), as_main_line, self.now);
        let is_changed = is_new || game.tree().main_line_end() != end || (as_main_line && game.clock.is_some());
        self.autoplay = None;
        self.deletions.clear();
        self.withdrawn.take_if(|_| is_changed);
        self.view_changed();
        self.show_last_move(shown, piles);
        if is_changed { self.game_changed() } else { self.keep_copy() }
    }

    /// Animates and sounds the move that led to the position on view. `piles` are those before it.
    pub(super) fn show_last_move(&mut self, shown: usize, piles: [usize; 2]) {
        let game = self.game();
        let (Some(played), Some(parent), Some(route)) = (game.node().played, game.node().parent, &self.view.last_route)
        else {
            return;
        };
        let keeper = game.position().turn().index();
        let from_pile = self.view.piles[keeper] < piles[keeper];
        self.motion =
            Motion::new(&game.tree()[parent].position, route, shown, from_pile, self.settings.animation, self.now);
        self.sound(match played {
            _ if self.view.outcome.is_some() => Sound::End,
            _ if played.crowns() => Sound::Crowning,
            _ if played.is_capture() => Sound::Capture,
            _ => Sound::Move,
        });
    }

    /// Where Undo and Redo stop: with the computer playing, only on a person's turn.
    fn is_resting_place(&self, node: NodeId) -> bool {
        let game = self.game();
        game.players.iter().all(|player| player.computer.is_some())
            || game.player(game.tree()[node].position.turn()).computer.is_none()
    }

    fn undo_target(&self) -> Option<NodeId> {
        self.game().tree().ancestry(self.game().current()).skip(1).find(|&node| self.is_resting_place(node))
    }

    pub(super) fn can_undo(&self) -> bool {
        let has_ending = self.game().node().ending.is_some_and(|ending| !matches!(ending, Ending::Recorded(_)));
        self.entry.is_begun() || !self.deletions.is_empty() || has_ending || self.undo_target().is_some()
    }

    /// Takes back the latest of: an unfinished move, a deletion, a declared ending, a move.
    pub(super) fn undo(&mut self) {
        if self.entry.is_begun() {
            (self.entry, self.motion) = (self.entry.cleared(), None);
        } else if let Some(deletion) = self.deletions.pop() {
            self.restore(deletion);
        } else if let Some(ending) = self.document.game.withdraw_ending() {
            self.withdrawn = Some((self.game().current(), ending));
            self.reopen_play();
            self.view_changed();
            self.game_changed();
        } else if let Some(node) = self.undo_target() {
            self.take_back_to(node);
        }
    }

    /// The ending that Undo took back in the position on view.
    pub(super) fn withdrawn_here(&self) -> Option<Ending> {
        self.withdrawn.filter(|&(node, _)| node == self.game().current()).map(|(_, ending)| ending)
    }

    pub(super) fn redo(&mut self) {
        if let Some(ending) = self.withdrawn_here() {
            return self.end_game(ending);
        }
        let later = &self.game().line()[self.game().node().ply as usize + 1..];
        if let Some(&node) = later.iter().find(|&&node| self.is_resting_place(node)).or(later.last()) {
            self.take_back_to(node);
        }
    }

    /// Goes to `node` to play on from there. A running clock runs on, from the time that it showed there.
    fn take_back_to(&mut self, node: NodeId) {
        let was_running = self.game().is_clock_running();
        self.browse(node);
        if self.game().players.iter().any(|player| player.computer.is_none()) {
            self.reopen_play();
        }
        if was_running {
            self.document.game.resume(self.now);
        }
    }

    pub(super) fn pause(&mut self) {
        self.document.game.pause(self.now);
        self.opponent.stop();
        self.keep_copy();
    }

    pub(super) fn resume(&mut self) {
        self.take_up_play();
        if self.is_playing() {
            self.document.game.resume(self.now);
        }
    }

    pub(super) fn offer_draw(&mut self) {
        match Side::BOTH.into_iter().find(|&side| self.game().player(side).computer.is_some()) {
            Some(computer) => self.offer_draw_to_computer(computer),
            None => self.dialog = Some(Dialog::DrawOffer),
        }
    }

    pub(super) fn play_on(&mut self) {
        self.document.game.play_on(self.now);
        self.reopen_play();
        self.view_changed();
        self.game_changed();
    }

    pub(super) fn end_game(&mut self, ending: Ending) {
        let (current, game) = (self.game().current(), &mut self.document.game);
        if self.mode == Mode::Playing {
            game.edit_tree(|tree| tree.promote(current));
        }
        game.end(ending, self.now);
        self.finish();
    }

    /// Call this once the game has been given an ending.
    pub(super) fn finish(&mut self) {
        self.withdrawn = None;
        self.deletions.clear();
        self.view_changed();
        self.game_changed();
        self.sound(Sound::End);
    }
}
