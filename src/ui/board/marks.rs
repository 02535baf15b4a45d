//! Painting the marks: white for what may be done, gold for what must. Each kind has a shape of its own.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::frame::BoardFrame;
use super::squares::{shows_numbers, uncover_numbers};
use crate::app::board::ArrowKind;
use crate::game::Drawing;
use crate::rules::{Route, Side, Square, SquareSet};
use crate::ui::theme::{Art, contrast, mark, text};
use crate::ui::widgets::paint_art;

pub(super) struct Marks<'a> {
    pub(super) painter: &'a Painter,
    pub(super) frame: &'a BoardFrame<'a>,
}

impl Marks<'_> {
    pub(super) fn paint(&self) {
        let scene = self.frame.scene;
        let ring = if scene.is_compulsory { mark::DUTY_RING } else { mark::THIN_RING };
        // A piece that is to be played is pointed at by a bolder ring, and not by a second mark.
        let stressed = scene.ringed & scene.pointed_at;
        for square in (scene.ringed - stressed).iter() {
            self.ring(square, mark::RING_RADIUS, ring);
        }
        for square in (scene.selected | stressed).iter() {
            self.ring(square, mark::RING_RADIUS, mark::THICK_RING);
        }
        for route in &scene.routes {
            self.route(route);
        }
        self.paint_stars();
        let landings = scene.routes.iter().fold(SquareSet::EMPTY, |all, route| all | route.landings());
        for square in (scene.targets - landings - scene.stars - scene.position.occupied()).iter() {
            let outline = self.outline_on(square);
            self.painter.circle(self.frame.centre(square), mark::DOT * self.frame.cell, self.colour(), outline);
        }
        if let Some((square, _)) = scene.destination {
            self.destination(square);
        }
        for square in (scene.pointed_at - stressed).iter() {
            self.brackets(square);
        }
        uncover_numbers(self.painter, self.frame, scene.ringed | scene.selected | scene.pointed_at);
        scene.drawings.iter().for_each(|&drawing| self.drawing(drawing));
        for &(square, number) in &scene.numbered {
            self.badge(square, number);
        }
        for arrow in &scene.arrows {
            let (fill, edge) = match arrow.kind {
                ArrowKind::Advice => (mark::MAY, mark::INK),
                ArrowKind::Mistake => (mark::MISTAKE, mark::MAY),
            };
            self.arrow(arrow.route.squares(), fill, edge);
        }
    }

    pub(super) fn paint_stars(&self) {
        let scene = self.frame.scene;
        let arriving = scene.motion.iter().flat_map(|moment| moment.motion.path.last().copied()).collect();
        for square in (scene.stars - (scene.position.occupied() - arriving)).iter() {
            paint_art(self.painter, self.frame.square_rect(square).scale_from_center(mark::STAR), Art::Star);
        }
    }

    fn colour(&self) -> Color32 {
        if self.frame.scene.is_compulsory { mark::MUST } else { mark::MAY }
    }

    fn width(&self, share: f32) -> f32 {
        (share * self.frame.cell).max(mark::THINNEST_LINE)
    }

    fn ink(&self) -> Stroke {
        Stroke::new(self.width(mark::OUTLINE), mark::INK)
    }

    /// An outline only where the mark's own colour would not stand out.
    fn outline_on(&self, square: Square) -> Stroke {
        let ground = self.frame.colour(self.frame.scene.rules.board().cell(square));
        if contrast(self.colour(), ground) < mark::LEAST_CONTRAST { self.ink() } else { Stroke::NONE }
    }

    /// Draws a line twice: wide in the outline's colour, and then in its own.
    fn outlined(line: Stroke, outline: Stroke, draw: impl Fn(Stroke)) {
        if outline != Stroke::NONE {
            draw(Stroke::new(line.width + 2.0 * outline.width, outline.color));
        }
        draw(line);
    }

    /// Around a light piece it needs an outline on any square.
    fn ring(&self, square: Square, radius: f32, width: f32) {
        let is_around_light = self.frame.scene.position.pieces(Side::White).contains(square);
        let outline = match self.outline_on(square) {
            Stroke::NONE if is_around_light => Stroke::new(2.0 * self.ink().width, mark::INK),
            outline => outline,
        };
        let line = Stroke::new(self.width(width), self.colour());
        Self::outlined(line, outline, |stroke| {
            let middle = radius * self.frame.cell - line.width / 2.0;
            self.painter.circle_stroke(self.frame.centre(square), middle - (stroke.width - line.width) / 2.0, stroke);
        });
    }

    fn number_font(&self) -> FontId {
        let size = (mark::NUMBER * self.frame.cell).round().max(text::SMALLEST);
        text::Style { size, ..text::SMALL_BOLD }.font()
    }

    fn badge(&self, square: Square, number: usize) {
        let centre = self.frame.centre(square) + Vec2::from(mark::BADGE_PLACE) * self.frame.cell;
        self.dot(centre, mark::BADGE);
        self.painter.text(centre, Align2::CENTER_CENTER, number, self.number_font(), mark::INK);
    }

    fn dot(&self, centre: Pos2, radius: f32) {
        self.painter.circle(centre, self.width(radius), self.colour(), self.ink());
    }

    /// Dots along the way and a small ring on each landing. The landings are numbered only if the way crosses itself.
    fn route(&self, route: &Route) {
        let scene = self.frame.scene;
        let cell = self.frame.cell;
        let path: Vec<_> = route.path(scene.rules.board()).collect();
        let crosses_itself =
            path.iter().copied().collect::<SquareSet>().len() + usize::from(route.end() == route.from) < path.len();
        for (number, (left, hop)) in route.squares().zip(&route.hops).enumerate() {
            let is_end = scene.destination.is_some_and(|(end, _)| end == hop.to) && number + 1 == route.hops.len();
            let clearance = |has_piece: bool| {
                cell * if has_piece { mark::RING_RADIUS + mark::ROUTE_DOT * 2.0 } else { mark::ROUTE_CLEARANCE }
            };
            let start = self.frame.centre(left);
            let end = self.frame.centre(hop.to);
            // Every square gets as many dots, so that they coincide where two routes share a stretch.
            let squares = ((end - start).abs().max_elem() / cell).round().max(1.0);
            let steps = squares * (start.distance(end) / squares / (mark::ROUTE_STEP * cell)).round().max(1.0);
            let crown = hop.victim.filter(|&it| scene.position.kings().contains(it)).map(|it| self.frame.centre(it));
            for point in (0..=steps as usize).map(|step| start.lerp(end, step as f32 / steps)) {
                let is_clear =
                    start.distance(point) > clearance(number == 0) && end.distance(point) > clearance(is_end);
                if is_clear && crown.is_none_or(|crown| crown.distance(point) > mark::ROUTE_CLEARANCE * cell) {
                    self.dot(point, mark::ROUTE_DOT);
                }
            }
            if !is_end && !scene.stars.contains(hop.to) {
                self.landing(hop.to, route, crosses_itself);
            }
        }
    }

    fn landing(&self, square: Square, route: &Route, is_numbered: bool) {
        if !is_numbered {
            return self.ring(square, mark::LANDING, mark::LANDING_RING);
        }
        let visits = route.hops.iter().enumerate().filter(|(_, hop)| hop.to == square);
        let numbers: Vec<_> = visits.map(|(index, _)| (index + 1).to_string()).collect();
        let centre = self.frame.centre(square);
        let write = |offset: Vec2, colour| {
            self.painter.text(centre + offset, Align2::CENTER_CENTER, numbers.join(" & "), self.number_font(), colour);
        };
        for offset in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            write(offset * self.ink().width, mark::INK);
        }
        write(Vec2::ZERO, self.colour());
    }

    fn destination(&self, square: Square) {
        for index in 0..mark::DESTINATION_DOTS {
            let offset =
                Vec2::angled(TAU * index as f32 / mark::DESTINATION_DOTS as f32) * mark::RING_RADIUS * self.frame.cell;
            let radius = self.width(mark::DESTINATION_DOT);
            self.painter.circle(self.frame.centre(square) + offset, radius, self.colour(), self.outline_on(square));
        }
    }

    /// The corners of a square, but for the one that holds its number.
    fn brackets(&self, square: Square) {
        let rect = self.frame.square_rect(square).shrink(self.width(mark::BRACKET_LINE) / 2.0);
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        for corner in corners.into_iter().skip(shows_numbers(self.frame).into()) {
            let inward = (rect.center() - corner) * 2.0 * mark::BRACKET;
            let points = [corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)];
            Self::outlined(Stroke::new(self.width(mark::BRACKET_LINE), self.colour()), self.ink(), |stroke| {
                self.painter.line(points.to_vec(), stroke);
            });
        }
    }

    /// The keyboard's place on the board.
    pub(super) fn cursor(&self, square: Square) {
        let rect = self.frame.square_rect(square);
        Self::outlined(Stroke::new(self.width(mark::CURSOR_LINE), mark::MAY), self.ink(), |stroke| {
            self.painter.rect_stroke(rect, mark::CURSOR_RADIUS * self.frame.cell, stroke, StrokeKind::Middle);
        });
    }

    pub(super) fn drawing(&self, drawing: Drawing) {
        let colour = mark::ink_of(drawing.pen);
        if !drawing.is_ring() {
            return self.arrow([drawing.from, drawing.to].into_iter(), colour, mark::MAY);
        }
        let line = Stroke::new(self.width(mark::DRAWN_RING), colour);
        Self::outlined(line, Stroke::new(self.ink().width, mark::MAY), |stroke| {
            let radius = mark::RING_RADIUS * self.frame.cell - stroke.width / 2.0;
            self.painter.circle_stroke(self.frame.centre(drawing.from), radius, stroke);
        });
    }

    fn arrow(&self, squares: impl Iterator<Item = Square>, fill: Color32, edge: Color32) {
        let cell = self.frame.cell;
        let mut points: Vec<_> = squares.map(|square| self.frame.centre(square)).collect();
        let [first, second, ..] = &mut points[..] else { return };
        *first += (*second - *first).normalized() * mark::ARROW_START * cell;
        let [.., before, tip] = &mut points[..] else { return };
        let along = (*tip - *before).normalized() * cell;
        let neck = *tip - along * mark::ARROW_HEAD;
        let head = vec![*tip, neck - along.rot90() * mark::ARROW_WING, neck + along.rot90() * mark::ARROW_WING];
        *tip = neck + along * mark::OUTLINE;
        for (colour, spread) in [(edge, self.ink().width), (fill, 0.0)] {
            let shaft = Stroke::new(mark::ARROW_SHAFT * cell + 2.0 * spread, colour);
            for ends in points.windows(2) {
                self.painter.circle_filled(ends[0], shaft.width / 2.0, colour);
                self.painter.line_segment([ends[0], ends[1]], shaft);
            }
            self.painter.add(Shape::convex_polygon(head.clone(), colour, Stroke::new(2.0 * spread, colour)));
        }
    }
}
