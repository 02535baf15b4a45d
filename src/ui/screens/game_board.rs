//! What Play and Study share: the board between the two players' cards.

use egui::{Rect, Ui};

use crate::app::board::{Offer, Prompt};
use crate::app::view::Card;
use crate::rules::Side;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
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

/// Shows what to do now at the top of `rest`, with its buttons under it or, in a wide column, beside it.
pub(super) fn prompt(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect, height: f32, prompt: &Prompt) {
    let spacing = Spacing::of(ui);
    let mut card = rest.cut_top(height, spacing.gap);
    match &prompt.offers[..] {
        [] => {}
        [only @ Offer::Action(_)] if card.width() > size::WIDEST_COLUMN => {
            panels::offer(ui, viewer, card.cut_right(card.width() * size::LABEL_SHARE, spacing.gap), only);
        }
        offers => {
            let most_rows = (((rest.height() + size::NUDGE) / (size::TARGET + size::NUDGE)) as usize).max(1);
            let per_row = offers.len().div_ceil(most_rows);
            let rows = offers.len().div_ceil(per_row);
            let area = rest.cut_top(rows as f32 * (spacing.button + size::NUDGE) - size::NUDGE, spacing.gap);
            for (row, rect) in offers.chunks(per_row).zip(area.rows(rows, size::NUDGE)) {
                for (offer, rect) in row.iter().zip(rect.columns(per_row, size::NUDGE)) {
                    panels::offer(ui, viewer, rect, offer);
                }
            }
        }
    }
    panels::prompt(ui, card, prompt);
}
