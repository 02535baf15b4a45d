//! Where the board and the panels go. It depends on the window's size alone, so nothing moves during play.

use egui::{Rect, pos2, vec2};

use super::theme::GAP;

pub(super) struct Layout {
    pub(super) board: Rect,
    pub(super) status: Rect,
    /// The far player's card and the near player's.
    pub(super) cards: [Rect; 2],
    pub(super) panel: Rect,
    /// The window is small, so the panels save room.
    pub(super) is_tight: bool,
}

impl Layout {
    pub(super) fn within(page: Rect) -> Self {
        let is_tight = page.height() < 600.0 || page.width() < 860.0;
        let (gap, card_height) = if is_tight { (GAP * 0.6, 58.0) } else { (GAP, 84.0) };
        let page = page.shrink(gap);
        let (least_side, status_height) =
            ((page.width() * 0.27).clamp(180.0, 320.0), if is_tight { 54.0 } else { 46.0 });
        let edge = (page.height() - status_height - gap).min(page.width() - least_side - gap).max(60.0).floor();
        let spare = (page.width() - edge - least_side - gap).max(0.0);
        let side_width = (least_side + spare).min(360.0);
        let gutter = gap + ((least_side + spare - side_width) / 3.0).min(2.0 * GAP);
        let origin = (page.center() - vec2(edge + gutter + side_width, edge + gap + status_height) / 2.0).round();
        let board = Rect::from_min_size(origin, vec2(edge, edge));
        let status = Rect::from_min_size(pos2(board.left(), board.bottom() + gap), vec2(edge, status_height));
        let side = Rect::from_x_y_ranges(
            board.right() + gutter..=board.right() + gutter + side_width,
            board.top()..=status.bottom(),
        );
        let cards = [side.with_max_y(side.top() + card_height), side.with_min_y(side.bottom() - card_height)];
        let panel =
            side.with_min_y(cards[0].bottom() + gap).with_max_y((cards[1].top() - gap).max(cards[0].bottom() + gap));
        Self { board, status, cards, panel, is_tight }
    }
}
