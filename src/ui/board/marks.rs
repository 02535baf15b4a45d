//! Painting the marks. Each has a shape of its own and a dark outline, so that colour is never the only sign.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::BoardFrame;
use crate::app::{Scene, Trail, TrailKind};
use crate::rules::{Square, SquareSet};
use crate::ui::theme::{self, mark};

pub(super) struct Marks<'a> {
    pub(super) painter: &'a Painter,
    pub(super) frame: BoardFrame,
    pub(super) ink: Color32,
}

impl Marks<'_> {
    fn outline(&self) -> f32 {
        (self.frame.cell / 44.0).clamp(1.0, 2.5)
    }

    /// Draws a stroke of `share` of a cell twice: wide in ink, then in `colour`.
    fn inked(&self, share: f32, colour: Color32, draw: impl Fn(Stroke)) {
        draw(Stroke::new(share * self.frame.cell + 2.0 * self.outline(), self.ink));
        draw(Stroke::new(share * self.frame.cell, colour));
    }

    fn disc(&self, centre: Pos2, share: f32, colour: Color32) {
        self.painter.circle(centre, share * self.frame.cell, colour, Stroke::new(self.outline(), self.ink));
    }

    fn cross(&self, centre: Pos2, share: f32, stroke: Stroke) {
        for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * share * self.frame.cell) {
            self.painter.line_segment([centre - arm, centre + arm], stroke);
        }
    }

    /// Under the pieces: a faint trace where each victim of the last move stood.
    pub(super) fn traces(&self, squares: SquareSet, colour: Color32) {
        let stroke = Stroke::new(self.outline() * 1.1, colour);
        for centre in squares.iter().map(|square| self.frame.centre(square)) {
            self.painter.circle_stroke(centre, 0.19 * self.frame.cell, stroke);
            self.cross(centre, 0.075, stroke);
        }
    }

    /// Over the pieces: everything that speaks of the move to come.
    pub(super) fn all(&self, scene: &Scene) {
        for centre in scene.ringed.iter().map(|square| self.frame.centre(square)) {
            let circle = |stroke: Stroke| {
                _ = self.painter.circle_stroke(centre, 0.465 * self.frame.cell - stroke.width / 2.0, stroke)
            };
            self.inked(0.065, mark::RING, circle);
        }
        if scene.coordinates {
            scene.ringed.iter().for_each(|square| self.name_tag(square, scene.rules.board().name(square)));
        }
        scene.culprits.iter().for_each(|square| self.brackets(self.frame.square_rect(square), mark::CULPRIT));
        scene.trails.iter().rev().for_each(|trail| self.line(trail));
        let hops = || scene.trails.iter().flat_map(|trail| trail.route.hops.iter().skip(trail.hops_made));
        for target in (scene.targets - hops().map(|hop| hop.to).collect()).iter() {
            self.disc(self.frame.centre(target), 0.13, mark::ROUTE);
        }
        (scene.threatened | hops().filter_map(|hop| hop.victim).collect())
            .iter()
            .for_each(|victim| self.victim(victim));
        scene.trails.iter().rev().for_each(|trail| self.landings(trail, scene));
    }

    /// A ring hides the name of its square, which the sentence under the board refers to.
    fn name_tag(&self, square: Square, name: String) {
        let Some((corner, font)) = self.frame.name_place(square) else { return };
        let text = self.painter.layout_no_wrap(name, theme::semibold(font.size), self.ink);
        let tag = Rect::from_min_size(corner, text.size()).expand2(vec2(2.0, 0.0));
        self.painter.rect(tag, 3.0, mark::RING, Stroke::new(1.0, self.ink), StrokeKind::Outside);
        self.painter.galley(corner, text, self.ink);
    }

    fn victim(&self, square: Square) {
        let centre = self.frame.centre(square);
        self.disc(centre, 0.2, mark::CURSOR);
        self.painter.circle_filled(centre, 0.178 * self.frame.cell, mark::VICTIM);
        self.cross(centre, 0.075, Stroke::new(0.04 * self.frame.cell, mark::CURSOR));
    }

    /// Four corners around a square.
    fn brackets(&self, square: Rect, colour: Color32) {
        let rect = square.shrink(0.06 * self.frame.cell);
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            let inward = (rect.center() - corner) * 0.55;
            let points = [corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)];
            self.inked(0.06, colour, |stroke| _ = self.painter.line(points.to_vec(), stroke));
        }
    }

    /// The keyboard's place on the board.
    pub(super) fn cursor(&self, square: Square) {
        let rect = self.frame.square_rect(square).shrink(0.04 * self.frame.cell);
        self.inked(0.05, mark::CURSOR, |stroke| {
            _ = self.painter.rect_stroke(rect, 0.1 * self.frame.cell, stroke, StrokeKind::Middle)
        });
    }

    fn colour(trail: &Trail) -> Color32 {
        match trail.kind {
            TrailKind::Possible => mark::ROUTE,
            TrailKind::Choice(index) => mark::CHOICES[index % mark::CHOICES.len()],
            TrailKind::Hint => mark::HINT,
        }
    }

    /// The points of a trail. Captures on offer lie side by side, so that none hides another.
    fn points(&self, trail: &Trail) -> Vec<Pos2> {
        let aside = match trail.kind {
            TrailKind::Choice(index) => vec2([-0.13, 0.13, 0.0, 0.0][index % 4], [0.0, 0.0, -0.2, 0.2][index % 4]),
            TrailKind::Possible | TrailKind::Hint => Vec2::ZERO,
        };
        trail
            .route
            .squares()
            .skip(trail.hops_made)
            .map(|square| self.frame.centre(square) + aside * self.frame.cell)
            .collect()
    }

    fn line(&self, trail: &Trail) {
        let (mut points, cell) = (self.points(trail), self.frame.cell);
        let [first, second, ..] = &mut points[..] else { return };
        *first += (*second - *first).normalized() * 0.36 * cell;
        self.inked(0.085, Self::colour(trail), |stroke| {
            points.windows(2).for_each(|ends| _ = self.painter.line_segment([ends[0], ends[1]], stroke))
        });
        if let (TrailKind::Hint, &[.., before, end]) = (trail.kind, &points[..]) {
            let along = (end - before).normalized() * cell;
            let head =
                [end + along * 0.2, end - along * 0.2 - along.rot90() * 0.22, end - along * 0.2 + along.rot90() * 0.22];
            self.painter.add(Shape::convex_polygon(head.to_vec(), mark::HINT, Stroke::new(self.outline(), self.ink)));
        }
    }

    /// Numbers the landings of a capture, or letters those of one on offer.
    fn landings(&self, trail: &Trail, scene: &Scene) {
        let points = self.points(trail);
        for (number, &point) in points.iter().enumerate().skip(1).rev() {
            let is_last = number + 1 == points.len();
            let label = match trail.kind {
                TrailKind::Hint => continue,
                TrailKind::Choice(index) => choice_letter(index).to_string(),
                TrailKind::Possible => (trail.hops_made + number).to_string(),
            };
            let is_large =
                is_last && trail.kind == TrailKind::Possible && !scene.position.occupied().contains(trail.route.end());
            self.disc(point, if is_large { 0.235 } else { 0.185 }, Self::colour(trail));
            self.painter.text(
                point,
                Align2::CENTER_CENTER,
                label,
                theme::semibold((0.22 * self.frame.cell).round().max(7.0)),
                self.ink,
            );
        }
    }
}

/// The letter of a capture on offer.
pub(in crate::ui) fn choice_letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}
