//! Where each cell of a board lies on the screen.

use egui::emath::GuiRounding;
use egui::{FontId, Pos2, Rect, Vec2, vec2};

use crate::app::Scene;
use crate::rules::{Cell, Rules, Side, Square};
use crate::ui::theme;

/// Below this cell size the names of the squares would be unreadable.
const SMALLEST_LABELLED_CELL: f32 = 26.0;

/// A board laid out in a square of the screen, with cells of whole pixels so that it is crisp at any scale.
#[derive(Clone, Copy)]
pub(in crate::ui) struct BoardFrame {
    pub(in crate::ui) outer: Rect,
    pub(in crate::ui) inner: Rect,
    /// The edge of one cell.
    pub(in crate::ui) cell: f32,
    rules: Rules,
    bottom: Side,
}

impl BoardFrame {
    pub(in crate::ui) fn new(outer: Rect, scene: &Scene, pixels_per_point: f32) -> Self {
        let size = f32::from(scene.rules.board().size());
        let cell = ((outer.width() * 0.958 / size * pixels_per_point).floor() / pixels_per_point).max(1.0);
        let corner = (outer.center() - Vec2::splat(cell * size / 2.0)).round_to_pixels(pixels_per_point);
        Self {
            outer,
            inner: Rect::from_min_size(corner, Vec2::splat(cell * size)),
            cell,
            rules: scene.rules,
            bottom: scene.bottom,
        }
    }

    /// Turns a cell of the board into its place on the screen, and back.
    pub(super) fn seen(&self, cell: Cell) -> Cell {
        self.rules.as_seen_by(self.bottom, cell)
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        let Cell { row, column } = self.seen(cell);
        Rect::from_min_size(self.inner.min + vec2(column.into(), row.into()) * self.cell, Vec2::splat(self.cell))
    }

    pub(in crate::ui) fn square_rect(&self, square: Square) -> Rect {
        self.rect(self.rules.board().cell(square))
    }

    pub(super) fn centre(&self, square: Square) -> Pos2 {
        self.square_rect(square).center()
    }

    /// Where the name of `square` is written, and in what font; `None` on a board that is too small for names.
    pub(super) fn name_place(&self, square: Square) -> Option<(Pos2, FontId)> {
        let corner = self.square_rect(square).min + vec2(0.035, 0.005) * self.cell;
        (self.cell >= SMALLEST_LABELLED_CELL)
            .then(|| (corner, theme::regular((self.cell * 0.155).round().clamp(8.0, 14.0))))
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let (place, last) = ((point - self.inner.min) / self.cell, self.rules.board().size() - 1);
        self.inner
            .contains(point)
            .then(|| self.seen(Cell { row: (place.y as u8).min(last), column: (place.x as u8).min(last) }))
    }
}
