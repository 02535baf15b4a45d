//! Painting a piece, from a picture that is made once for each size.

use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use crate::formats::{FINE_LINE, PIECE_PICTURE, PieceInks, piece_to_svg};
use crate::rules::{Piece, Rank};
use crate::ui::picture::{inks, rasterise};
use crate::ui::theme::{BoardColours, Palette, PieceColours};

/// Paints `piece` on a cell whose edge is `cell` long.
pub(in crate::ui) fn paint_piece(painter: &Painter, centre: Pos2, cell: f32, piece: Piece, board: &BoardColours) {
    paint(painter, centre, cell, piece.rank, board.pieces(piece.side));
}

/// Paints `piece` on a panel, where a dark one needs a light edge to be seen.
pub(in crate::ui) fn paint_token(painter: &Painter, centre: Pos2, cell: f32, piece: Piece, board: &BoardColours) {
    let (mut colours, palette) = (board.pieces(piece.side), Palette::of(painter.ctx()));
    if (colours.face.intensity() - palette.panel.intensity()).abs() < 0.25 {
        colours.outline = palette.quiet;
    }
    paint(painter, centre, cell, piece.rank, colours);
}

fn paint(painter: &Painter, centre: Pos2, cell: f32, rank: Rank, colours: PieceColours) {
    // Sizes go in steps, so that a resize or an animation needs few pictures. Each has up to twice the pixels that
    // it covers, which keeps it crisp between two pixels of the screen.
    let step = (3.0 * (2.0 * cell * painter.pixels_per_point()).clamp(8.0, 720.0).log2()).floor() as u8;
    if let Some(picture) = picture(painter.ctx(), rank, inks(colours), step) {
        let place = Rect::from_center_size(centre, Vec2::splat(cell * PIECE_PICTURE));
        painter.image(picture.id(), place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    }
}

/// The piece on a cell whose edge doubles with every third `step`.
fn picture(context: &Context, rank: Rank, inks: PieceInks, step: u8) -> Option<TextureHandle> {
    let id = Id::unique(("piece", rank, inks, step));
    context.data(|data| data.get_temp(id)).or_else(|| {
        let scale = (f32::from(step) / 3.0).exp2() / 100.0;
        let pixels = rasterise(&piece_to_svg(rank, &inks, FINE_LINE.max(1.3 / scale)), scale)?;
        let image =
            ColorImage::from_rgba_premultiplied([pixels.width(), pixels.height()].map(|it| it as usize), pixels.data());
        let picture = context.load_texture("piece", image, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, picture.clone()));
        Some(picture)
    })
}
