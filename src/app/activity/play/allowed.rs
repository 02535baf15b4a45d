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
        let is_looking = document.is_looking();
        let may_help = !document.is_under_strict_rules();
        let is_free = shared.workspace.is_free();
        let is_off_main_line = !is_looking && turn::is_off_main_line(document);
        match action {
            PlayAction::KeepLine | PlayAction::StopLooking => is_looking,
            PlayAction::PlayAnyway => self.warning.is_some(),
            PlayAction::NextStep => view::course_step(game).is_some() && game.result().is_some(),
            PlayAction::Rematch => is_free && !is_looking && document.facts().outcome.or(game.result()).is_some(),
            PlayAction::RematchAdjusted => {
                is_free && !is_looking && !game.imported && HeadStart::after_lopsided(game).is_some()
            }
            PlayAction::RematchAtLevel => is_free && self.ending(shared).is_some_and(|card| card.next_level.is_some()),
            PlayAction::Flip => true,
            PlayAction::Pause => game.is_clock_running(),
            PlayAction::Resume => self.can_resume(shared),
            PlayAction::OfferDraw | PlayAction::Resign => document.is_playing() && turn::has_person(game),
            // A strict game's result stands, or the game would go on with the study tools out.
            PlayAction::PlayOn => !game.is_strict && !is_looking && game.is_at_draw_limit(),
            PlayAction::Promote => !game.is_strict && is_off_main_line,
            PlayAction::DeleteMoves | PlayAction::ReplaceMove if game.is_strict => may_help && is_off_main_line,
            PlayAction::DeleteMoves | PlayAction::ReplaceMove => !is_looking && game.current() != NodeId::ROOT,
            PlayAction::Undo if is_looking || self.warning.is_some() || self.board.is_begun() => true,
            PlayAction::Undo => !document.undo_is_barred() && turn::undo_length(document).is_some(),
            PlayAction::Redo => !is_looking && document.can_redo(),
            PlayAction::First | PlayAction::Back => game.current() != NodeId::ROOT,
            PlayAction::Forward | PlayAction::Last => game.next_on_line().is_some(),
            PlayAction::Autoplay => may_help && game.line().len() > 1,
            PlayAction::Hint => {
                let is_denied = document.facts().is_in_progress && game.player(game.position().turn()).is_denied_hints;
                may_help && self.accepts_moves(shared) && !game.legal_moves().is_empty() && !is_denied
            }
            PlayAction::NextVariation => !is_looking && turn::next_variation(game).is_some(),
            PlayAction::MainLine => is_off_main_line,
            PlayAction::ShowAnswer => view::hides_answer(document),
            PlayAction::Projector => self.mode == Mode::Play && may_help && is_free,
            PlayAction::FillCaptures => false,
        }
    }
}
