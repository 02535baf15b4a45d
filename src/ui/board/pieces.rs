//! Painting a piece: a disc with an edge, grooves and a soft shadow, seen from a little in front.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::rules::Piece;
use crate::ui::theme::{BoardColours, Palette, PieceColours};

/// The radii of a disc's face, its thickness, and how far a king's upper disc is raised, in cells.
const RADII: Vec2 = vec2(0.42, 0.365);
const THICKNESS: f32 = 0.085;
const STACK: f32 = 0.135;

/// Paints `piece` on a cell whose edge is `cell` long.
pub(in crate::ui) fn paint_piece(painter: &Painter, centre: Pos2, cell: f32, piece: Piece, board: &BoardColours) {
    paint(painter, centre, cell, piece, board.pieces(piece.side));
}

/// Paints `piece` on a panel, where a dark one needs a light edge to be seen.
pub(in crate::ui) fn paint_token(painter: &Painter, centre: Pos2, cell: f32, piece: Piece, board: &BoardColours) {
    let (mut colours, palette) = (board.pieces(piece.side), Palette::of(painter.ctx()));
    if (colours.face.intensity() - palette.panel.intensity()).abs() < 0.25 {
        colours.outline = palette.quiet;
    }
    paint(painter, centre, cell, piece, colours);
}

fn paint(painter: &Painter, centre: Pos2, cell: f32, piece: Piece, colours: PieceColours) {
    let base = centre + vec2(0.0, if piece.is_king() { 0.02 } else { -0.045 } * cell);
    for spread in [1.09, 1.045, 1.0] {
        let shadow = base + vec2(0.012, THICKNESS + 0.022) * cell;
        painter.add(Shape::ellipse_filled(shadow, RADII * cell * spread, Color32::from_black_alpha(24)));
    }
    paint_disc(painter, base, cell, colours);
    if piece.is_king() {
        let top = base - vec2(0.0, STACK * cell);
        paint_disc(painter, top, cell, colours);
        paint_groove(painter, top, cell, 0.82, colours);
        paint_crown(painter, top, cell, colours.crown);
    } else {
        paint_groove(painter, base, cell, 0.7, colours);
        paint_groove(painter, base, cell, 0.44, colours);
    }
}

/// The points of an ellipse from one angle to another, in turns clockwise from the right.
fn arc(centre: Pos2, radii: Vec2, (from, to): (f32, f32)) -> impl Iterator<Item = Pos2> {
    let steps = (radii.x * 1.5 * (to - from)).clamp(10.0, 64.0) as usize;
    (0..=steps).map(move |step| centre + Vec2::angled(TAU * (from + (to - from) * step as f32 / steps as f32)) * radii)
}

fn ellipse(centre: Pos2, radii: Vec2) -> Vec<Pos2> {
    arc(centre, radii, (0.0, 1.0)).skip(1).collect()
}

fn paint_disc(painter: &Painter, face: Pos2, cell: f32, colours: PieceColours) {
    let (radii, width) = (RADII * cell, (cell / 64.0).clamp(0.7, 2.0));
    let body: Vec<_> =
        arc(face + vec2(0.0, THICKNESS * cell), radii, (0.0, 0.5)).chain(arc(face, radii, (0.5, 1.0))).collect();
    painter.add(Shape::convex_polygon(body.clone(), colours.rim, Stroke::NONE));
    let edge = Stroke::new(width, colours.face.lerp_to_gamma(colours.outline, 0.4));
    painter.add(Shape::convex_polygon(ellipse(face, radii), colours.face, edge));
    paint_sheen(painter, face, radii * 0.95);
    painter.add(Shape::closed_line(body, Stroke::new(width, colours.outline)));
}

/// Light from the upper left, fading towards the edge of the face.
fn paint_sheen(painter: &Painter, face: Pos2, radii: Vec2) {
    let (mut mesh, edge) = (Mesh::default(), ellipse(face, radii));
    mesh.colored_vertex(face - radii * vec2(0.3, 0.4), Color32::from_white_alpha(26));
    for (index, &point) in (1..).zip(&edge) {
        mesh.colored_vertex(point, Color32::TRANSPARENT);
        mesh.add_triangle(0, index, index % edge.len() as u32 + 1);
    }
    painter.add(mesh);
}

fn paint_groove(painter: &Painter, face: Pos2, cell: f32, share: f32, colours: PieceColours) {
    let stroke = Stroke::new((cell / 48.0).clamp(0.6, 2.4), colours.groove);
    painter.add(Shape::closed_line(ellipse(face, RADII * cell * share), stroke));
}

fn paint_crown(painter: &Painter, face: Pos2, cell: f32, colour: Color32) {
    let at = |(x, y): (f32, f32)| face + vec2(x, y) * cell;
    // Three overlapping points, since only convex shapes can be filled.
    for tip in [(-0.2, -0.11), (0.0, -0.17), (0.2, -0.11)] {
        painter.add(Shape::convex_polygon([(-0.15, 0.085), tip, (0.15, 0.085)].map(at).to_vec(), colour, Stroke::NONE));
        painter.circle_filled(at(tip), 0.028 * cell, colour);
    }
    painter.line_segment([at((-0.15, 0.125)), at((0.15, 0.125))], Stroke::new(0.042 * cell, colour));
}
