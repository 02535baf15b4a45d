//! Painting the empty board: its frame, its squares and their names.

use egui::epaint::RectShape;
use egui::{Align2, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::frame::BoardFrame;
use crate::rules::{Numbering, Side};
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
    if frame.scene.look.names == SquareNames::Shown && frame.cell >= mark::SMALLEST_NAMED_CELL {
        paint_names(painter, frame);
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

/// Letters and ranks go in the frame. A number goes in its square's corner, clear of the piece.
fn paint_names(painter: &Painter, frame: &BoardFrame) {
    let board = frame.scene.rules.board();
    let border = frame.inner.left() - frame.outer.left();
    let style = text::Style {
        size: (frame.cell * mark::NAME).round().clamp(text::SMALLEST - 2.0, text::SMALL.size),
        ..text::SMALL
    };
    let write = |at: Pos2, anchor, name: &str, ground| {
        painter.text(at, anchor, name, style.font(), BoardColours::name_on(ground))
    };
    for square in board.squares().iter() {
        let name = board.name(square);
        let rect = frame.square_rect(square);
        if board.numbering() != Numbering::Algebraic {
            write(
                rect.min + Vec2::from(mark::NAME_INSET) * frame.cell,
                Align2::LEFT_TOP,
                &name,
                frame.colour(board.cell(square)),
            );
            continue;
        }
        // Of any two neighbouring rows or columns, one has a playing square in each line.
        let place = frame.seen(board.cell(square));
        let lines = if board.corner().is_some() { 2 } else { 1 };
        let (file, rank) = name.split_at(1);
        if place.row + lines >= board.size() {
            write(
                pos2(rect.center().x, frame.inner.bottom() + border / 2.0),
                Align2::CENTER_CENTER,
                file,
                frame.colours.frame,
            );
        }
        if place.column < lines {
            write(
                pos2(frame.inner.left() - border / 2.0, rect.center().y),
                Align2::CENTER_CENTER,
                rank,
                frame.colours.frame,
            );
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
