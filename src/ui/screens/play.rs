//! A game being played.

use egui::{Rect, Ui};

use crate::app::activity::play::{Play, PlayInput};
use crate::app::board::{Offer, Scene};
use crate::app::{Action, PageAction, PlayAction, WindowAction};
use crate::rules::Side;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::Cut;
use crate::words::SquareNames;

const HOME: (Action, Icon) = (Action::Page(PageAction::NewGame), Icon::Home);
const UNDO: (Action, Icon) = (Action::Play(PlayAction::Undo), Icon::Undo);
const HINT: (Action, Icon) = (Action::Play(PlayAction::Hint), Icon::Bulb);
const RULES: (Action, Icon) = (Action::Page(PageAction::HowToPlay), Icon::Book);
const MATCH: (Action, Icon) = (Action::Page(PageAction::MatchGames), Icon::Folder);
const TOOL_GAP: f32 = size::SMALL_GAP - size::NUDGE / 2.0;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, play: &Play) {
    let spacing = Spacing::of(ui);
    let height = spacing.prompt + spacing.gap + spacing.tool_button;
    let Some((scene, prompt)) = viewer.app.scene().zip(viewer.app.prompt()) else { return };
    let mut page = BoardPage::new(ui, viewer, spacing.player_card, spacing.player_card + spacing.gap + height);
    let has_notices = viewer.app.notices().text().is_some();
    if let Some(card) = viewer.app.ending(play).filter(|_| !has_notices) {
        viewer.show_board(ui, page.board, &scene, None);
        let tools = page.above.unwrap_or_else(|| page.column.cut_bottom(spacing.tool_button, spacing.gap));
        panels::ending(ui, viewer, page.column, &card, &prompt.spoken);
        let middle = if viewer.app.game().is_strict { MATCH } else { UNDO };
        return viewer.tools(ui, tools, TOOL_GAP, &[HOME, middle, RULES]);
    }
    let mut rest = board_and_cards(ui, viewer, page, &scene, height);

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

/// Returns the rest of the column, which needs `height`.
fn board_and_cards(ui: &Ui, viewer: &mut Viewer, mut page: BoardPage, scene: &Scene, height: f32) -> Rect {
    let spacing = Spacing::of(ui);
    let spare = (page.column.height() - height - size::FREE_COLUMN) / 2.0;
    let is_grown = scene.look.names == SquareNames::Hidden;
    let card = if is_grown { spare.clamp(spacing.player_card, size::LARGE_PLAYER_CARD) } else { spacing.player_card };
    let [far, near] = match page.above {
        Some(above) => [above, page.column.cut_top(spacing.player_card, spacing.gap)],
        None => [page.column.cut_top(card, spacing.gap), page.column.cut_bottom(card, spacing.gap)],
    };
    let place = |side| if side == scene.bottom { near } else { far };
    let piles = Side::BOTH.map(|side| panels::player_card(ui, place(side), &viewer.app.card(side), scene));
    viewer.show_board(ui, page.board, scene, Some(piles));
    page.column
}
