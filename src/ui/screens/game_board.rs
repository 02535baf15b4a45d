//! The board between the two players' cards.

use egui::{Rect, Ui};

use crate::rules::Side;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::Cut;
use crate::words::SquareNames;

/// Shows the board of a game that is over. Returns the column, and in a tall window the strip above the board.
pub(super) fn show_alone(ui: &Ui, viewer: &mut Viewer, height: f32) -> (Rect, Option<Rect>) {
    let page = layout(ui, viewer, height);
    if let Some(scene) = viewer.app.scene() {
        viewer.show_board(ui, page.board, &scene, None);
    }
    (page.column, page.above)
}

fn layout(ui: &Ui, viewer: &mut Viewer, height: f32) -> BoardPage {
    let spacing = Spacing::of(ui);
    BoardPage::new(ui, viewer, spacing.player_card, spacing.player_card + spacing.gap + height)
}

/// Shows the board and the cards, and returns the rest of the column. A tall window gives that at least `height`.
pub(super) fn show(ui: &Ui, viewer: &mut Viewer, height: f32) -> Rect {
    let spacing = Spacing::of(ui);
    let mut page = layout(ui, viewer, height);
    let Some(scene) = viewer.app.scene() else { return page.column };
    let spare = (page.column.height() - height - size::FREE_COLUMN) / 2.0;
    let is_grown = scene.look.names == SquareNames::Hidden;
    let card = if is_grown { spare.clamp(spacing.player_card, size::LARGE_PLAYER_CARD) } else { spacing.player_card };
    let [far, near] = match page.above {
        Some(above) => [above, page.column.cut_top(spacing.player_card, spacing.gap)],
        None => [page.column.cut_top(card, spacing.gap), page.column.cut_bottom(card, spacing.gap)],
    };
    let piles = Side::BOTH.map(|side| {
        let card = viewer.app.card(side);
        panels::player_card(ui, if side == scene.bottom { near } else { far }, &card, &scene)
    });
    viewer.show_board(ui, page.board, &scene, Some(piles));
    page.column
}
