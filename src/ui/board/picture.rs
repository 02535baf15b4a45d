//! Boards that are only looked at.

use egui::{Rect, Ui, Vec2};

use super::frame::BoardFrame;
use super::marks::Marks;
use super::{pieces, squares};
use crate::app::board::Scene;
use crate::rules::SquareSet;
use crate::ui::theme::mark;

pub(in crate::ui) fn paint_picture(ui: &Ui, rect: Rect, scene: &Scene) {
    if ui.is_rect_visible(rect) {
        paint(ui.painter(), &BoardFrame::new(rect, scene, ui.pixels_per_point()));
    }
}

/// Fills `rect` with the part of the board where the pieces and the marks are.
pub(in crate::ui) fn paint_detail(ui: &Ui, rect: Rect, scene: &Scene) {
    let whole = BoardFrame::new(rect, scene, ui.pixels_per_point());
    let arrows = scene.arrows.iter().flat_map(|arrow| arrow.route.squares());
    let squares = (scene.position.occupied() | scene.stars).iter().chain(arrows);
    let used = squares.map(|square| whole.square_rect(square)).fold(Rect::NOTHING, |used, square| used.union(square));
    let edge = used.size().max_elem().max(mark::FEWEST_CELLS * whole.cell);
    let corner = used.min.min(whole.inner.max - Vec2::splat(edge));
    let cell = whole.cell * rect.width() / edge;
    let shift = (corner - whole.inner.min) * cell / whole.cell;
    let inner = Rect::from_min_size(rect.min - shift, whole.inner.size() * cell / whole.cell);
    if ui.is_rect_visible(rect) {
        paint(&ui.painter().with_clip_rect(rect), &BoardFrame { outer: inner, inner, cell, ..whole });
    }
}

fn paint(painter: &egui::Painter, frame: &BoardFrame) {
    squares::paint(painter, frame);
    pieces::paint_at_rest(painter, frame, SquareSet::EMPTY);
    Marks { painter, frame }.paint();
}
