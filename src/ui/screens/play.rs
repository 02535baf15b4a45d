//! A game being played.

use egui::Ui;

use super::game_board;
use crate::app::Action;
use crate::app::activity::Behaviour;
use crate::app::activity::play::{Play, PlayInput};
use crate::app::board::Offer;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::Cut;

const TOOLS: [(Action, Icon); 4] = [
    (Action::Undo, Icon::Undo),
    (Action::Hint, Icon::Bulb),
    (Action::HowToPlay, Icon::Book),
    (Action::NewGame, Icon::Plus),
];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, play: &Play) {
    let spacing = Spacing::of(ui);
    let shared = &viewer.app.shared;
    let mut rest = game_board::show(ui, viewer, spacing.prompt + spacing.gap + spacing.tool_button);
    let Some(prompt) = play.prompt(shared) else { return };
    let has_notices = shared.notices.text().is_some();
    if let Some(card) = play.ending(shared).filter(|_| !has_notices) {
        return panels::ending(ui, viewer, rest, &card, &prompt.spoken);
    }

    // A low column has no room between the prompt and the tools, so an answer or a notice takes the tools' place.
    let is_low = rest.height() < spacing.prompt + spacing.tool_button + 2.0 * (spacing.gap + size::TARGET);
    let needs_room = has_notices || matches!(prompt.offers[..], [Offer::Answer { .. }, ..]);
    if !(is_low && needs_room) {
        viewer.tools(
            ui,
            rest.cut_bottom(spacing.tool_button, spacing.gap),
            size::SMALL_GAP - size::NUDGE / 2.0,
            &TOOLS,
        );
    }
    let height = if is_low && has_notices { spacing.main_button } else { spacing.prompt };
    panels::prompt_with_offers(ui, viewer, &mut rest, height, &prompt);
    panels::notices(ui, viewer, &mut rest);
    if rest.height() >= size::TARGET {
        panels::moves_heading(ui, viewer, rest.cut_top(size::TARGET, size::NUDGE));
        let clicked = panels::move_list(ui, viewer, rest, &play.moves);
        viewer.send_some(clicked.map(PlayInput::GoTo));
    }
}
