//! Painting the empty board: its frame, its squares and their names.

use std::sync::Arc;

use egui::epaint::RectShape;
use egui::{Align2, FontId, Galley, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::frame::BoardFrame;
use crate::rules::{Numbering, Side, Square, SquareSet};
use crate::ui::theme::{BoardColours, GRAIN_PIXELS, mark, size, text};
use crate::ui::widgets::grain_texture;
use crate::words::SquareNames;

pub(super) fn paint_shadow(painter: &Painter, frame: &BoardFrame) {
    let edge = frame.outer.width();
    let place = frame.outer.translate(vec2(0.0, mark::SHADOW_DROP * edge));
    let blur = mark::SHADOW_BLUR * edge;
    // The shadow and the frame are hollow, since painting under the squares would only cost time.
    let rim = Stroke::new(2.0 * blur, mark::SHADOW);
    painter.add(RectShape::stroke(place, mark::FRAME_RADIUS * edge, rim, StrokeKind::Inside).with_blur_width(blur));
}

pub(super) fn paint(painter: &Painter, frame: &BoardFrame) {
    let radius = mark::FRAME_RADIUS * frame.outer.width();
    let border = (frame.outer.size() - frame.inner.size()).max_elem() / 2.0 + 2.0 * size::HAIRLINE;
    for stroke in [Stroke::new(border, frame.colours.frame), Stroke::new(size::HAIRLINE, mark::FRAME_EDGE)] {
        painter.rect_stroke(frame.outer, radius, stroke, StrokeKind::Inside);
    }
    paint_cells(painter, frame);
    if shows_numbers(frame) {
        for square in frame.scene.rules.board().squares().iter() {
            let (place, number) = lay_out_number(painter, frame, square);
            painter.galley(place, number, mark::INK);
        }
    } else if shows_names(frame) {
        paint_files_and_ranks(painter, frame);
    }
    if let Some(for_white) = frame.scene.evaluation {
        paint_evaluation(painter, frame, for_white);
    }
}

fn paint_cells(painter: &Painter, frame: &BoardFrame) {
    let grain = frame.colours.has_grain.then(|| grain_texture(painter.ctx())).flatten();
    let mut mesh = grain.map_or_else(Mesh::default, Mesh::with_texture);
    // A small cell shows less of the grain, which would otherwise turn to noise.
    let shown = Vec2::splat((frame.cell * painter.pixels_per_point() / GRAIN_PIXELS as f32).min(0.5));
    let mut random = fastrand::Rng::with_seed(0);
    for cell in frame.scene.rules.board().cells() {
        let corner = pos2(random.f32(), random.f32()) * 0.5;
        if grain.is_some() {
            mesh.add_rect_with_uv(frame.rect(cell), Rect::from_min_size(corner, shown), frame.colour(cell));
        } else {
            mesh.add_colored_rect(frame.rect(cell), frame.colour(cell));
        }
    }
    painter.add(mesh);
}

fn shows_names(frame: &BoardFrame) -> bool {
    frame.scene.look.names == SquareNames::Shown && frame.cell >= mark::SMALLEST_NAMED_CELL
}

pub(super) fn shows_numbers(frame: &BoardFrame) -> bool {
    shows_names(frame) && frame.scene.rules.board().numbering() != Numbering::Algebraic
}

fn name_font(frame: &BoardFrame) -> FontId {
    if frame.scene.has_large_names {
        let size =
            if shows_numbers(frame) { mark::LARGE_NAME * frame.cell } else { frame.inner.left() - frame.outer.left() };
        return text::Style { size: size.round(), ..text::SMALL_BOLD }.font();
    }
    let size = (frame.cell * mark::NAME).round().clamp(text::SMALLEST - 2.0, text::SMALL.size);
    text::Style { size, ..text::SMALL }.font()
}

/// Paints the numbers of `squares` again, each on a patch of its square, since a mark has run through them.
pub(super) fn uncover_numbers(painter: &Painter, frame: &BoardFrame, squares: SquareSet) {
    let board = frame.scene.rules.board();
    if !shows_numbers(frame) {
        return;
    }
    for square in squares.iter() {
        let (place, number) = lay_out_number(painter, frame, square);
        let ink = number.mesh_bounds.translate(place.to_vec2()).expand(size::HAIRLINE);
        let patch = Rect::from_min_max(frame.square_rect(square).min, ink.max);
        painter.rect_filled(patch, size::HAIRLINE, frame.colour(board.cell(square)));
        painter.galley(place, number, mark::INK);
    }
}

/// A number goes in its square's corner, clear of the piece.
fn lay_out_number(painter: &Painter, frame: &BoardFrame, square: Square) -> (Pos2, Arc<Galley>) {
    let board = frame.scene.rules.board();
    let colour = BoardColours::name_on(frame.colour(board.cell(square)));
    let place = frame.square_rect(square).min + Vec2::from(mark::NAME_INSET) * frame.cell;
    (place, painter.layout_no_wrap(board.name(square), name_font(frame), colour))
}

/// They go in the frame.
fn paint_files_and_ranks(painter: &Painter, frame: &BoardFrame) {
    let board = frame.scene.rules.board();
    let border = frame.inner.left() - frame.outer.left();
    let colour = BoardColours::name_on(frame.colours.frame);
    let write = |at: Pos2, name: &str| painter.text(at, Align2::CENTER_CENTER, name, name_font(frame), colour);
    for square in board.squares().iter() {
        let name = board.name(square);
        let rect = frame.square_rect(square);
        // Of any two neighbouring rows or columns, one has a playing square in each line.
        let place = frame.seen(board.cell(square));
        let lines = if board.corner().is_some() { 2 } else { 1 };
        let (file, rank) = name.split_at(1);
        if place.row + lines >= board.size() {
            write(pos2(rect.center().x, frame.inner.bottom() + border / 2.0), file);
        }
        if place.column < lines {
            write(pos2(frame.inner.left() - border / 2.0, rect.center().y), rank);
        }
    }
}

/// The bar lies on the frame, so that switching it on moves nothing.
fn paint_evaluation(painter: &Painter, frame: &BoardFrame, for_white: f32) {
    let bottom = frame.scene.bottom;
    let strip = Rect::from_x_y_ranges(frame.inner.right()..=frame.outer.right(), frame.inner.y_range());
    let bar = strip.shrink2(vec2(mark::BAR_MARGIN * strip.width(), 0.0));
    let (far, near) = bar.split_top_bottom_at_fraction(if bottom == Side::White { 1.0 - for_white } else { for_white });
    painter.rect_filled(far, 0.0, frame.colours.pieces(!bottom).face);
    painter.rect_filled(near, 0.0, frame.colours.pieces(bottom).face);
    painter.rect_stroke(bar, 0.0, Stroke::new(size::HAIRLINE, frame.colours.dark), StrokeKind::Outside);
    painter.hline(bar.x_range(), bar.center().y, Stroke::new(size::CHOSEN_BORDER, mark::MUST));
}
