//! Playing: making moves, taking them back, the clock, and ending a game.

use super::entry::Step;
use super::{App, Command, Dialog, Motion, Question, Sound};
use crate::game::{Ending, NodeId};
use crate::rules::{Cell, Move, Reason, Refusal, Route, Side, Square};

impl App {
    /// Whether a person may move now. A game that is only being looked at can be analysed past its end.
    pub(crate) fn accepts_moves(&self) -> bool {
        let is_over = self.view.outcome.is_some() && !self.game().imported && !self.is_studying;
        !is_over && !self.is_computers_turn()
    }

    pub(super) fn run_on_board(&mut self, command: Command) {
        let (legal, board) = (self.document.game.legal_moves(), *self.game().rules().board());
        let (hops_before, was_dragged) = (self.entry.hops_made(), matches!(command, Command::Drop(_)));
        if let Command::Hover(square) = command {
            return self.entry.hover(legal, square);
        }
        if matches!(command, Command::Cancel) {
            (self.entry, self.autoplay) = (self.entry.cleared(), None);
            self.motion.take_if(|_| hops_before > 0);
            return;
        }
        if !self.accepts_moves() {
            return;
        }
        let step = match (command, &self.entry.question) {
            (Command::Click(cell), _) => self.point_at(cell, super::entry::Entry::click),
            (Command::Drop(Some(cell)), _) => self.drop_on(cell),
            (Command::Lift(square), _) => {
                if hops_before == 0 {
                    self.entry.select(legal, square);
                }
                Step::Nothing
            }
            (Command::Type(letter), _) => {
                self.entry.type_letter(letter);
                Step::Nothing
            }
            (Command::Backspace, _) => {
                self.entry.typed.pop();
                Step::Nothing
            }
            (Command::PlayTyped, _) => self.entry.play_typed(legal),
            (Command::Choose(index), Some(Question::WhichCapture(choices))) => {
                choices.get(index).map_or(Step::Nothing, |(played, route)| Step::Play(*played, route.clone()))
            }
            (Command::Forfeit(true), Some(Question::JumpOrForfeit)) => {
                return self.end_game(Ending::Forfeited(legal.position().turn()));
            }
            (Command::Forfeit(false), Some(Question::JumpOrForfeit)) => {
                self.entry = self.entry.cleared();
                if let [only] = *legal.as_slice() { Step::Play(only, legal.route(only)) } else { Step::Nothing }
            }
            _ => Step::Nothing,
        };
        // A piece that was carried its one hop by hand has nowhere left to glide.
        let shown = |route: &Route| hops_before + usize::from(was_dragged && route.hops.len() == hops_before + 1);
        match step {
            Step::Nothing => {}
            Step::Hopped(route) => {
                self.motion = Motion::new(
                    self.game().position(),
                    &route,
                    shown(&route),
                    false,
                    self.settings.animation,
                    self.now,
                );
                self.sound(Sound::Move);
            }
            Step::Play(played, route) => self.make_move(played, shown(&route), route),
        }
        let hovered = self.entry.hovered.filter(|&square| board.squares().contains(square));
        self.entry.hover(self.document.game.legal_moves(), hovered);
    }

    fn point_at(
        &mut self,
        cell: Cell,
        input: fn(&mut super::entry::Entry, &crate::rules::LegalMoves, Square) -> Step,
    ) -> Step {
        let legal = self.document.game.legal_moves();
        let Some(square) = legal.rules().board().square_at(cell) else {
            let piece = self.entry.selected.as_ref().map(|selected| selected.begun.end());
            self.entry.refuse(piece.map(|piece| Refusal::new(Reason::WrongLine, piece)));
            return Step::Nothing;
        };
        input(&mut self.entry, legal, square)
    }

    /// A piece put back where it was stays selected, even if a capture could end there.
    fn drop_on(&mut self, cell: Cell) -> Step {
        let stands_on =
            self.entry.selected.as_ref().map(|selected| self.game().rules().board().cell(selected.begun.end()));
        if stands_on.is_none_or(|stands_on| stands_on == cell) {
            Step::Nothing
        } else {
            self.point_at(cell, super::entry::Entry::aim)
        }
    }

    /// Plays a whole move, of which the first `shown` hops have already been seen.
    pub(super) fn make_move(&mut self, played: Move, shown: usize, route: Route) {
        let game = &mut self.document.game;
        self.is_live |= game.is_in_progress();
        let (known, as_main_line) = (game.tree().next(game.current()), self.is_live && !game.imported);
        let is_new = game.tree().children(game.current()).all(|child| game.tree()[child].played != Some(played));
        let piles = self.view.piles;
        game.play_move(played, played.is_capture().then_some(route), as_main_line, self.now);
        let is_changed = is_new || (as_main_line && (known != Some(game.current()) || game.clock.is_some()));
        self.autoplay = None;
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
        self.entry.is_begun() || !self.before_deletions.is_empty() || has_ending || self.undo_target().is_some()
    }

    /// Takes back the latest of: an unfinished move, a deletion, a declared ending, a move.
    pub(super) fn undo(&mut self) {
        if self.entry.is_begun() {
            (self.entry, self.motion) = (self.entry.cleared(), None);
        } else if let Some(game) = self.before_deletions.pop() {
            (self.document.game, self.document.unsaved) = (game, true);
            self.view_changed();
            self.keep_copy();
        } else if let Some(ending) = self.document.game.withdraw_ending() {
            self.is_live = !self.game().imported;
            self.view_changed();
            self.withdrawn = Some(ending);
            self.game_changed();
        } else if let Some(node) = self.undo_target() {
            self.take_back_to(node);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(ending) = self.withdrawn {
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
        self.is_live |= !self.game().imported && self.game().players.iter().any(|player| player.computer.is_none());
        if was_running {
            self.document.game.resume(self.now);
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        let game = self.game();
        game.clock.is_some()
            && game.current() != NodeId::ROOT
            && self.view.outcome.is_none()
            && self.is_live
            && !game.is_clock_running()
    }

    pub(super) fn pause(&mut self) {
        self.document.game.pause(self.now);
        self.opponent.stop();
        self.keep_copy();
    }

    pub(super) fn resume(&mut self) {
        self.document.game.resume(self.now);
    }

    pub(super) fn offer_draw(&mut self) {
        match Side::BOTH.into_iter().find(|&side| self.game().player(side).computer.is_some()) {
            Some(computer) => self.offer_draw_to_computer(computer),
            None => self.dialog = Some(Dialog::DrawOffer),
        }
    }

    pub(super) fn play_on(&mut self) {
        self.document.game.play_on(self.now);
        self.is_live = !self.game().imported;
        self.view_changed();
        self.game_changed();
    }

    pub(super) fn end_game(&mut self, ending: Ending) {
        let (current, game) = (self.game().current(), &mut self.document.game);
        if self.is_live {
            game.edit_tree(|tree| tree.promote(current));
        }
        game.end(ending, self.now);
        self.finish();
    }

    /// Call this once the game has been given an ending.
    pub(super) fn finish(&mut self) {
        self.view_changed();
        self.game_changed();
        self.sound(Sound::End);
    }
}
