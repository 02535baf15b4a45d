//! A game being played.

use egui::Ui;

use super::game_board;
use crate::app::activity::play::{Play, PlayInput};
use crate::app::board::Offer;
use crate::app::{Action, PageAction, PlayAction, WindowAction};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::Cut;

const HOME: (Action, Icon) = (Action::Page(PageAction::NewGame), Icon::Home);
const UNDO: (Action, Icon) = (Action::Play(PlayAction::Undo), Icon::Undo);
const HINT: (Action, Icon) = (Action::Play(PlayAction::Hint), Icon::Bulb);
const RULES: (Action, Icon) = (Action::Page(PageAction::HowToPlay), Icon::Book);
const MATCH: (Action, Icon) = (Action::Page(PageAction::MatchGames), Icon::Folder);
const TOOL_GAP: f32 = size::SMALL_GAP - size::NUDGE / 2.0;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, play: &Play) {
    let spacing = Spacing::of(ui);
    let height = spacing.prompt + spacing.gap + spacing.tool_button;
    let Some(prompt) = viewer.app.prompt() else { return };
    let has_notices = viewer.app.notices().text().is_some();
    if let Some(card) = viewer.app.ending(play).filter(|_| !has_notices) {
        let (mut column, above) = game_board::show_alone(ui, viewer, height);
        let tools = above.unwrap_or_else(|| column.cut_bottom(spacing.tool_button, spacing.gap));
        panels::ending(ui, viewer, column, &card, &prompt.spoken);
        return viewer.tools(
            ui,
            tools,
            TOOL_GAP,
            &[HOME, if viewer.app.game().is_strict { MATCH } else { UNDO }, RULES],
        );
    }
    let mut rest = game_board::show(ui, viewer, height);

    // A low column has no room between the prompt and the tools, so an answer or a notice takes the tools' place.
    let is_low = rest.height() < spacing.prompt + spacing.tool_button + 2.0 * (spacing.gap + size::TARGET);
    let is_beside = matches!(prompt.offers[..], [Offer::Action(_)]) && rest.width() > size::WIDEST_COLUMN;
    let needs_room = has_notices || !(prompt.offers.is_empty() || is_beside);
    if !(is_low && needs_room) {
        viewer.tools(ui, rest.cut_bottom(spacing.tool_button, spacing.gap), TOOL_GAP, &[HOME, UNDO, HINT, RULES]);
    }
    let height = if is_low && has_notices { spacing.main_button } else { spacing.prompt };
    panels::prompt_with_offers(ui, viewer, &mut rest, height, &prompt);
    panels::notices(ui, viewer, &mut rest);
    if rest.height() >= size::TARGET {
        panels::moves_heading(ui, viewer, rest.cut_top(size::TARGET, size::NUDGE));
    }
    // It names squares, so it shows only while the board does.
    if rest.height() >= size::MOVE_ROW && viewer.app.is_on(WindowAction::Coordinates) == Some(true) {
        let clicked = panels::move_list(ui, viewer, rest, &play.moves);
        viewer.send_some(clicked.map(PlayInput::GoTo));
    }
}
