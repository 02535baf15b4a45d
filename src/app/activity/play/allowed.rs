//! Which commands make sense for the game as it stands.

use super::{Mode, Play, turn};
use crate::app::action::PlayAction;
use crate::app::shared::Shared;
use crate::app::view;
use crate::game::{HeadStart, NodeId};

impl Play {
    pub(super) fn can(&self, action: PlayAction, shared: &Shared) -> bool {
        let document = shared.document();
        let game = document.game();
        match action {
            PlayAction::KeepLine | PlayAction::StopLooking => document.is_looking(),
            PlayAction::Undo if document.is_looking() || self.warning.is_some() => true,
            PlayAction::PlayAnyway => self.warning.is_some(),
            PlayAction::NextStep => view::course_step(game).is_some() && game.result().is_some(),
            PlayAction::Rematch | PlayAction::RematchAdjusted | PlayAction::RematchAtLevel
                if !shared.workspace.is_free() =>
            {
                false
            }
            PlayAction::Rematch
            | PlayAction::RematchAdjusted
            | PlayAction::PlayOn
            | PlayAction::Redo
            | PlayAction::DeleteMoves
            | PlayAction::ReplaceMove
            | PlayAction::Promote
            | PlayAction::MainLine
            | PlayAction::NextVariation
                if document.is_looking() =>
            {
                false
            }
            PlayAction::Hint | PlayAction::DeleteMoves | PlayAction::ReplaceMove | PlayAction::Autoplay
                if document.is_under_strict_rules() =>
            {
                false
            }
            // Its result stands, or the game would go on with the study tools out.
            PlayAction::Promote | PlayAction::PlayOn if game.is_strict => false,
            PlayAction::DeleteMoves | PlayAction::ReplaceMove if game.is_strict => turn::is_off_main_line(document),
            PlayAction::Undo if document.undo_is_barred() => self.board.is_begun(),
            PlayAction::Flip => true,
            PlayAction::Rematch => document.facts().outcome.is_some() || game.result().is_some(),
            PlayAction::RematchAdjusted => !game.imported && HeadStart::after_lopsided(game).is_some(),
            PlayAction::RematchAtLevel => self.ending(shared).is_some_and(|card| card.next_level.is_some()),
            PlayAction::Pause => game.is_clock_running(),
            PlayAction::Resume => self.can_resume(shared),
            PlayAction::OfferDraw | PlayAction::Resign => document.is_playing() && turn::has_person(game),
            PlayAction::PlayOn => game.is_at_draw_limit(),
            PlayAction::Undo => self.board.is_begun() || turn::undo_length(document).is_some(),
            PlayAction::Redo => document.can_redo(),
            PlayAction::First | PlayAction::Back | PlayAction::DeleteMoves | PlayAction::ReplaceMove => {
                game.current() != NodeId::ROOT
            }
            PlayAction::Forward | PlayAction::Last => game.next_on_line().is_some(),
            PlayAction::Autoplay => game.line().len() > 1,
            PlayAction::Hint => {
                let is_denied = document.facts().is_in_progress && game.player(game.position().turn()).is_denied_hints;
                self.accepts_moves(shared) && !game.legal_moves().is_empty() && !is_denied
            }
            PlayAction::NextVariation => turn::next_variation(game).is_some(),
            PlayAction::MainLine | PlayAction::Promote => turn::is_off_main_line(document),
            PlayAction::ShowAnswer => view::hides_answer(document),
            PlayAction::Projector => {
                self.mode == Mode::Play && !document.is_under_strict_rules() && shared.workspace.is_free()
            }
            PlayAction::FillCaptures => false,
        }
    }
}
