//! What the board and the column show of the game.

use super::{Mode, Play, advice, correction, is_helped, turn};
use crate::app::action::PlayAction;
use crate::app::board::{self, Look, Prompt, Scene, Tone};
use crate::app::shared::Shared;
use crate::rules::{Route, SquareSet};
use crate::words::{self, sentence};

impl Play {
    pub(super) fn board_scene(&self, shared: &Shared) -> Scene {
        let game = shared.game();
        let mut scene = Scene::plain(game.rules(), *game.position(), self.bottom(shared), shared.look(game.rules()));
        scene.tinted = shared.document().facts().last_route.iter().flat_map(Route::named_squares).collect();
        scene.drawings = game.node().notes().drawings(game.rules().board());
        scene.celebration = self.celebration.confetti.done(shared.now);
        self.board.show_motion(&mut scene, shared.now);
        if let Some(warning) = &self.warning {
            warning.show(&mut scene);
        } else if self.accepts_moves(shared) {
            self.board.show_entry(&mut scene, game.legal_moves());
            let is_replayed = game.imported && self.mode != Mode::ScoreSheet || self.is_studied();
            if is_replayed && scene.pointed_at.is_empty() {
                scene.ringed = SquareSet::EMPTY;
            } else if is_helped(game.position().turn(), shared) {
                self.board.show_only_capture(&mut scene, game.legal_moves());
            }
            if !self.board.is_begun() {
                self.hint.show(&mut scene, game, shared.now);
            }
        }
        scene
    }

    pub(super) fn column_prompt(&self, shared: &Shared) -> Option<Prompt> {
        let document = shared.document();
        let game = document.game();
        let look = shared.look(game.rules());
        if let Some(warning) = &self.warning {
            return Some(warning.prompt(game));
        }
        let player = words::player_name(game, game.position().turn());
        if let Some(urgent) = board::urgent_advice(&self.board, game.legal_moves(), &player, look)
            // A confirmation lasts only until the next command, so it is newer than any refusal.
            && (urgent.tone != Tone::Refused || shared.notices.flash.is_none())
        {
            return Some(urgent);
        }
        if let Some(wrong) = self.replacing {
            return Some(correction::prompt(game, wrong));
        }
        let flash = shared.notices.flash.clone();
        if document.is_looking() {
            let prompt = flash.unwrap_or_else(|| Prompt::new(Tone::Duty, sentence!("prompt-looking")));
            return Some(prompt.offering(PlayAction::StopLooking).offering(PlayAction::KeepLine));
        }
        let advice = self
            .hint
            .prompt(game, look.names)
            .or_else(|| board::selection_advice(&self.board, game.legal_moves(), look));
        if flash.is_none() && advice.is_some() {
            return advice;
        }
        let shows_moves = look.shows_moves && !self.is_studied() && !game.imported;
        let mut prompt = flash.unwrap_or_else(|| {
            advice::state_of_play(document, self.is_computers_turn(shared), Look { shows_moves, ..look })
        });
        if self.can_resume(shared) {
            prompt = prompt.offering(PlayAction::Resume);
        } else if turn::is_off_main_line(document) {
            prompt.offers = vec![board::Offer::Action(PlayAction::MainLine.into())];
        }
        Some(prompt)
    }
}
