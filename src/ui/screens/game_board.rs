//! What Play and Study share: the board between the two players' cards.

use egui::{Rect, Ui};

use crate::app::view::Card;
use crate::rules::Side;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::Spacing;
use crate::ui::widgets::Cut;

/// Shows the board and the cards, and returns the rest of the column. A tall window gives that at least `height`.
pub(super) fn show(ui: &Ui, viewer: &mut Viewer, height: f32) -> Rect {
    let spacing = Spacing::of(ui);
    let shared = &viewer.app.shared;
    let mut page = BoardPage::new(ui, viewer, spacing.player_card, spacing.player_card + spacing.gap + height);
    let Some(scene) = viewer.app.activity().scene(shared) else { return page.column };
    let [far, near] = match page.above {
        Some(above) => [above, page.column.cut_top(spacing.player_card, spacing.gap)],
        None => [
            page.column.cut_top(spacing.player_card, spacing.gap),
            page.column.cut_bottom(spacing.player_card, spacing.gap),
        ],
    };
    let piles = Side::BOTH.map(|side| {
        let card = Card::of(&shared.document, side, shared.now);
        panels::player_card(ui, if side == scene.bottom { near } else { far }, &card, &scene)
    });
    viewer.show_board(ui, page.board, &scene, Some(piles));
    page.column
}
