//! The celebration of a win.

use std::f32::consts::TAU;

use egui::{Painter, Rect, Vec2, vec2};

use crate::ui::theme::{Art, mark};
use crate::ui::widgets::paint_art;

const PIECES: usize = 110;
const ONE_STAR_IN: usize = 8;

/// Paints it over `board` as it is when `done`, from 0 to 1.
pub(super) fn paint(painter: &Painter, board: Rect, done: f32) {
    let mut painter = painter.with_clip_rect(board);
    painter.multiply_opacity(1.0 - done.powi(8));
    let mut random = fastrand::Rng::with_seed(0);
    for (index, colour) in mark::CONFETTI_COLOURS.into_iter().cycle().take(PIECES).enumerate() {
        let angle = TAU * (random.f32() + done * 2.0 * (random.f32() - 0.5));
        let fallen = done.sqrt() * mark::CONFETTI_FALL * (0.5 + 0.5 * random.f32()) - 0.5 * random.f32();
        let centre = board.lerp_inside(vec2(random.f32() + mark::CONFETTI * angle.sin(), fallen));
        if index % ONE_STAR_IN == 0 {
            paint_art(&painter, Rect::from_center_size(centre, board.size() * mark::CONFETTI_STAR), Art::Star);
        } else {
            let half = Vec2::angled(angle) * mark::CONFETTI * board.width() / 2.0;
            painter.line_segment([centre - half, centre + half], (half.length(), colour));
        }
    }
}
