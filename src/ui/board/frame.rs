//! Where each cell of a board lies on the screen.

use egui::emath::GuiRounding;
use egui::{Color32, Pos2, Rect, Vec2, vec2};

use crate::app::board::Scene;
use crate::rules::{Cell, Square};
use crate::ui::theme::{BoardColours, mark};

/// A scene laid out in a square of the screen, with cells of whole pixels so that it is crisp at any scale.
#[derive(Clone, Copy)]
pub(super) struct BoardFrame<'a> {
    pub(super) scene: &'a Scene,
    pub(super) colours: &'static BoardColours,
    pub(super) outer: Rect,
    pub(super) inner: Rect,
    /// The edge of one cell.
    pub(super) cell: f32,
}

impl<'a> BoardFrame<'a> {
    pub(super) fn new(place: Rect, scene: &'a Scene, pixels_per_point: f32) -> Self {
        let size = f32::from(scene.rules.board().size());
        let edge = place.size().min_elem();
        let exact = (edge * (1.0 - 2.0 * mark::FRAME) / size).max(1.0);
        let cell = if exact < mark::SMALLEST_ROUNDED_CELL {
            exact
        } else {
            (exact * pixels_per_point).floor() / pixels_per_point
        };
        let corner = (place.center() - Vec2::splat(cell * size / 2.0)).round_to_pixels(pixels_per_point);
        let inner = Rect::from_min_size(corner, Vec2::splat(cell * size));
        let outer = inner.expand(((edge - inner.width()) / 2.0).floor().max(1.0));
        Self { scene, colours: BoardColours::of(scene.look.theme), outer, inner, cell }
    }

    /// Turns a cell of the board into its place on the screen, and back.
    pub(super) fn seen(&self, cell: Cell) -> Cell {
        self.scene.rules.as_seen_by(self.scene.bottom, cell)
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        let Cell { row, column } = self.seen(cell);
        Rect::from_min_size(self.inner.min + vec2(column.into(), row.into()) * self.cell, Vec2::splat(self.cell))
    }

    pub(super) fn square_rect(&self, square: Square) -> Rect {
        self.rect(self.scene.rules.board().cell(square))
    }

    pub(super) fn centre(&self, square: Square) -> Pos2 {
        self.square_rect(square).center()
    }

    pub(super) fn colour(&self, cell: Cell) -> Color32 {
        let board = self.scene.rules.board();
        if board.square_at(cell).is_some_and(|square| self.scene.tinted.contains(square)) {
            self.colours.tinted
        } else if board.is_dark(cell) {
            self.colours.dark
        } else {
            self.colours.light
        }
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = (point - self.inner.min) / self.cell;
        let last = self.scene.rules.board().size() - 1;
        let on_screen = Cell { row: (place.y as u8).min(last), column: (place.x as u8).min(last) };
        self.inner.contains(point).then(|| self.seen(on_screen))
    }
}
