//! Painting a scene: squares, pieces at rest and in motion, and marks.

use std::f32::consts::PI;
use std::time::Instant;

use egui::emath::easing::quadratic_in_out;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::BoardFrame;
use super::marks::Marks;
use super::pieces::paint_piece;
use crate::app::{Motion, Scene};
use crate::rules::{Piece, Removal, Route, Square, SquareSet};
use crate::ui::theme::BoardColours;

const GHOST_OPACITY: f32 = 0.4;

pub(super) struct Canvas<'a> {
    pub(super) painter: &'a Painter,
    pub(super) frame: BoardFrame,
    pub(super) scene: &'a Scene,
    pub(super) colours: &'a BoardColours,
}

/// A small board that only shows something.
pub(in crate::ui) fn paint_diagram(ui: &mut Ui, edge: f32, scene: &Scene, colours: &BoardColours) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(edge), Sense::hover());
    if ui.is_rect_visible(rect) {
        let canvas = Canvas {
            painter: ui.painter(),
            frame: BoardFrame::new(rect, scene, ui.pixels_per_point()),
            scene,
            colours,
        };
        canvas.squares();
        canvas.pieces_except(SquareSet::EMPTY);
        canvas.marks().all(scene);
    }
}

impl Canvas<'_> {
    pub(super) fn marks(&self) -> Marks<'_> {
        Marks { painter: self.painter, frame: self.frame, ink: self.colours.ink }
    }

    pub(super) fn squares(&self) {
        let Self { painter, frame, scene, colours } = self;
        let (board, corner) = (scene.rules.board(), frame.outer.width() / 70.0);
        painter.rect(
            frame.outer,
            corner,
            colours.frame,
            Stroke::new(1.0, Color32::from_white_alpha(14)),
            StrokeKind::Inside,
        );
        painter.rect_filled(frame.inner, 0.0, colours.light);
        let trodden = scene.last_route.iter().flat_map(Route::squares).collect::<SquareSet>();
        for cell in board.cells() {
            let is_in = |set: SquareSet| board.square_at(cell).is_some_and(|square| set.contains(square));
            let tint = [(scene.selected, colours.selected), (trodden, colours.trodden)]
                .into_iter()
                .find(|&(set, _)| is_in(set));
            if let Some(fill) = tint.map(|(_, fill)| fill).or(board.is_dark(cell).then_some(colours.dark)) {
                painter.rect_filled(frame.rect(cell), 0.0, fill);
            }
        }
        for square in board.squares().iter().filter(|_| scene.coordinates) {
            if let Some((corner, font)) = frame.name_place(square) {
                painter.text(corner, Align2::LEFT_TOP, board.name(square), font, colours.label);
            }
        }
        self.marks().traces(
            scene.last_route.as_ref().map_or(SquareSet::EMPTY, Route::victims),
            colours.label.gamma_multiply(0.75),
        );
    }

    fn piece(&self, centre: Pos2, scale: f32, piece: Piece, opacity: f32) {
        let mut painter = self.painter.clone();
        painter.multiply_opacity(opacity);
        paint_piece(&painter, centre, self.frame.cell * scale, piece, self.colours);
    }

    /// Paints from the top of the screen down, so that a king's upper disc covers what is behind it.
    pub(super) fn pieces_except(&self, hidden: SquareSet) {
        let mut squares: Vec<_> = (self.scene.position.occupied() - hidden)
            .iter()
            .map(|square| (square, self.frame.centre(square)))
            .collect();
        squares.sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
        for (square, centre) in squares {
            if let Some(piece) = self.scene.position.piece_at(square) {
                self.piece(centre, 1.0, piece, if self.scene.ghosts.contains(square) { GHOST_OPACITY } else { 1.0 });
            }
        }
    }

    /// The piece of `square`, held over `point`.
    pub(super) fn held_piece(&self, square: Square, point: Pos2, scale: f32) {
        if let Some(piece) = self.scene.position.piece_at(square) {
            self.piece(point, scale, piece, 1.0);
        }
    }

    /// The squares whose pieces [`motion`](Self::motion) paints.
    pub(super) fn in_motion(motion: &Motion) -> SquareSet {
        motion.victims.iter().map(|&(square, ..)| square).chain(motion.path.last().copied()).collect()
    }

    /// `pile` is where a crown comes from.
    pub(super) fn motion(&self, motion: &Motion, now: Instant, pile: Rect) {
        let done = motion.hops_done(now);
        let jumped_opacity = if self.scene.rules.removal == Removal::AtOnce { 0.0 } else { GHOST_OPACITY };
        for &(square, victim, hops) in &motion.victims {
            let faded = (2.0 * (done - hops as f32) + 1.0).clamp(0.0, 1.0);
            self.piece(self.frame.centre(square), 1.0, victim, egui::lerp(1.0..=jumped_opacity, faded));
        }
        let stop = |index: usize| {
            motion.path.get(index).or(motion.path.last()).map_or(Pos2::ZERO, |&square| self.frame.centre(square))
        };
        let (hop, share) = (done as usize, done.fract());
        let lift = (share * PI).sin() * if motion.victims.is_empty() { 0.04 } else { 0.16 };
        let point = stop(hop).lerp(stop(hop + 1), quadratic_in_out(share));
        self.piece(point - vec2(0.0, lift * self.frame.cell), 1.0 + lift, motion.piece, 1.0);
        if let Some(flown) = motion.crown_flight(now).map(quadratic_in_out) {
            let (from, to) = (pile.center(), stop(usize::MAX) - vec2(0.0, 0.1 * self.frame.cell));
            self.piece(
                from.lerp(to, flown),
                egui::lerp(pile.height() / self.frame.cell..=1.0, flown),
                motion.piece,
                1.0,
            );
        }
    }
}
