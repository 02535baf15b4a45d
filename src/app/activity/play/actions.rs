//! What each of the game's commands does.

use super::{AUTOPLAY_PAUSE, Mode, Play, Warning, correction, opponent, rematch, turn, turns_by_itself};
use crate::app::action::{PageAction, PlayAction};
use crate::app::document::Edit;
use crate::app::keeping::FileRequest;
use crate::app::notices::Subject;
use crate::app::shared::{Request, Shared};
use crate::game::NodeId;
use crate::words::sentence;

impl Play {
    pub(super) fn carry_out(&mut self, action: PlayAction, shared: &mut Shared) {
        let game = shared.game();
        let here = game.current();
        match action {
            PlayAction::KeepLine => shared.edit(Edit::KeepLine),
            PlayAction::StopLooking => shared.workspace.document_mut().stop_looking(),
            PlayAction::Resign => shared.request_file(FileRequest::AskResign),
            PlayAction::Flip => {
                shared.bottom = !self.bottom(shared);
                shared.settings.turn_board &= !turns_by_itself(shared);
            }
            PlayAction::Rematch | PlayAction::RematchAdjusted | PlayAction::RematchAtLevel => {
                rematch::start(action, shared)
            }
            PlayAction::NextStep => {
                shared.request(Request::OpenFor(PageAction::Learn, shared.person_on(game.rules().first)))
            }
            PlayAction::PlayAnyway => {
                if let Some(Warning { played, route, .. }) = self.warning.take() {
                    let hops_shown = route.hops.len();
                    self.make_move(played, route, hops_shown, shared);
                }
            }
            PlayAction::Pause => shared.workspace.document_mut().pause(shared.now),
            PlayAction::Resume => {
                self.opponent.is_held = false;
                shared.workspace.document_mut().resume(shared.now);
            }
            PlayAction::OfferDraw => opponent::offer_draw(shared),
            PlayAction::PlayOn => shared.edit(Edit::PlayOn),
            PlayAction::Undo => self.undo(shared),
            PlayAction::Redo => self.redo(shared),
            PlayAction::First => self.browse(NodeId::ROOT, shared),
            PlayAction::Back => self.browse(game.node().parent.unwrap_or(here), shared),
            PlayAction::Forward => self.browse(game.next_on_line().unwrap_or(here), shared),
            PlayAction::Last => self.browse(game.line().last().copied().unwrap_or(here), shared),
            PlayAction::NextVariation => self.browse(turn::next_variation(game).unwrap_or(here), shared),
            PlayAction::MainLine => {
                let parting = game.line()[shared.document().facts().nodes_on_main_line - 1];
                // By way of its end, so that Forward follows the main line from here on.
                let end = game.tree().main_line_end();
                shared.workspace.document_mut().browse(end, shared.now);
                self.browse(parting, shared);
            }
            PlayAction::Autoplay => self.toggle_autoplay(shared),
            PlayAction::Hint => {
                self.board.reset();
                self.warning = None;
                self.hint.ask(shared);
                self.has_hinted = true;
            }
            PlayAction::Promote => correction::promote(shared),
            PlayAction::DeleteMoves => self.delete_moves(shared),
            PlayAction::ReplaceMove => self.begin_replacing(shared),
            PlayAction::ShowAnswer => {
                shared.workspace.document_mut().show_answer();
                if self.mode == Mode::Play {
                    shared.request_action(PageAction::Study);
                }
            }
            PlayAction::Projector => {
                shared.request_action(PageAction::Study);
                shared.request_action(action);
            }
            PlayAction::FillCaptures => {}
        }
    }

    fn undo(&mut self, shared: &mut Shared) {
        if self.board.is_begun() || self.warning.take().is_some() {
            return self.board.reset();
        }
        if shared.document().is_looking() {
            return shared.workspace.document_mut().stop_looking();
        }
        shared.notices.forget(Subject::Correction);
        turn::undo(shared.workspace.document_mut(), shared.now);
        self.follow(shared);
        self.opponent.is_held |= !turn::has_person(shared.game());
    }

    fn redo(&mut self, shared: &mut Shared) {
        turn::redo(shared.workspace.document_mut(), shared.now);
        self.follow(shared);
        // A reply at once would put the rest out of Redo's reach.
        self.opponent.is_held |= shared.document().can_redo();
    }

    fn delete_moves(&mut self, shared: &mut Shared) {
        shared.edit(Edit::Delete);
        self.follow(shared);
        // A reply at once would hide what has been deleted.
        self.opponent.is_held = true;
        shared.notices.confirm(sentence!("deleted-moves"));
    }

    fn begin_replacing(&mut self, shared: &mut Shared) {
        let wrong = shared.game().current();
        self.browse(shared.game().node().parent.unwrap_or(wrong), shared);
        self.replacing = Some(wrong);
    }

    fn toggle_autoplay(&mut self, shared: &mut Shared) {
        if self.autoplay.take().is_none() {
            if shared.game().next_on_line().is_none() {
                self.browse(NodeId::ROOT, shared);
            }
            self.autoplay = Some(shared.now + AUTOPLAY_PAUSE / 2);
        }
    }
}
