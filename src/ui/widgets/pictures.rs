//! Pieces, faces, icons and wood as textures, each made once for each size.

use std::fmt::Debug;
use std::hash::Hash;

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Ui, Vec2, pos2,
};
use resvg::{tiny_skia, usvg};

use super::cut::{Cut, square_around};
use crate::app::{BoardTheme, Face};
use crate::formats::{FINE_LINE, PIECE_PICTURE, PieceInks, Rgb, piece_to_svg};
use crate::rules::{Piece, Rank, Side};
use crate::ui::theme::{Art, BoardColours, Icon, Palette, PieceColours, contrast, grain, mark, size};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub(in crate::ui) fn rasterise(svg: &str, scale: f32) -> Option<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let size = tree.size().to_int_size().scale_by(scale)?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
    let filling = tiny_skia::Transform::from_scale(
        size.width() as f32 / tree.size().width(),
        size.height() as f32 / tree.size().height(),
    );
    resvg::render(&tree, filling, &mut pixels.as_mut());
    Some(pixels)
}

fn texture(context: &Context, key: impl Hash + Debug, make: impl FnOnce() -> Option<ColorImage>) -> Option<TextureId> {
    let id = Id::unique(("picture", key));
    let known = context.data(|data| data.get_temp::<TextureHandle>(id)).map(|handle| handle.id());
    known.or_else(|| {
        let handle = context.load_texture("picture", make()?, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, handle.clone()));
        Some(handle.id())
    })
}

fn svg_image(svg: &str, scale: f32) -> Option<ColorImage> {
    let pixels = rasterise(svg, scale)?;
    Some(ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], pixels.data()))
}

pub(in crate::ui) fn grain_texture(context: &Context) -> Option<TextureId> {
    texture(context, "grain", || Some(grain()))
}

pub(in crate::ui) fn paint_icon(ui: &Ui, centre: Pos2, icon: Icon, colour: Color32) {
    paint_large_icon(ui, centre, size::ICON, icon, colour);
}

pub(in crate::ui) fn paint_large_icon(ui: &Ui, centre: Pos2, edge: f32, icon: Icon, colour: Color32) {
    // In steps, so that a resize needs few pictures.
    let pixels = ((edge / size::NUDGE).floor().max(1.0) * size::NUDGE * ui.pixels_per_point()).round();
    if let Some(picture) = texture(ui, (icon, pixels as u32), || svg_image(&icon.svg(), pixels / Icon::GRID)) {
        let edge = Vec2::splat(pixels / ui.pixels_per_point());
        let corner = (centre - edge / 2.0).round_to_pixels(ui.pixels_per_point());
        ui.painter().image(picture, Rect::from_min_size(corner, edge), WHOLE, colour);
    }
}

/// Paints `piece` on a card. One of the card's own colour lies on a disc, as it would on its square.
pub(in crate::ui) fn paint_token(ui: &Ui, rect: Rect, piece: Piece, theme: BoardTheme) {
    let palette = Palette::of(ui);
    let colours = BoardColours::of(theme).pieces(piece.side);
    let edge = rect.size().min_elem();
    if contrast(colours.face, palette.card).max(contrast(colours.outline, palette.card)) < mark::LEAST_TOKEN_CONTRAST {
        ui.painter().circle_filled(rect.center(), edge / 2.0, palette.quiet);
    }
    paint_piece(ui.painter(), rect.center(), edge, piece.rank, colours);
}

/// Sizes go in steps, so that a resize or an animation needs few pictures. Each has more pixels than it covers, which
/// keeps it crisp between two pixels of the screen.
fn pixels_for(painter: &Painter, edge: f32) -> f32 {
    let [fewest, most] = mark::PICTURE_PIXELS;
    let step = (mark::PICTURE_STEPS * (edge * painter.pixels_per_point()).clamp(fewest, most).log2()).ceil() + 1.0;
    (step / mark::PICTURE_STEPS).exp2()
}

/// As large as it fits in the middle of `rect`.
pub(in crate::ui) fn paint_art(painter: &Painter, rect: Rect, art: impl Into<Art>) {
    let art = art.into();
    let edge = rect.size().min_elem();
    let pixels = pixels_for(painter, edge);
    let draw = || svg_image(art.svg(), pixels / Art::GRID);
    if let Some(picture) = texture(painter.ctx(), (art, pixels.to_bits()), draw) {
        painter.image(picture, square_around(rect.center(), edge), WHOLE, Color32::WHITE);
    }
}

/// A player at the table: a guest is their piece, and any other face has the piece at its corner.
pub(in crate::ui) fn paint_player(ui: &Ui, rect: Rect, face: Face, side: Side, theme: BoardTheme) {
    let place = square_around(rect.center(), rect.size().min_elem());
    if face == Face::Guest {
        return paint_token(ui, place, Piece::man(side), theme);
    }
    paint_art(ui.painter(), place, face);
    let edge = (place.width() * size::FACE_TOKEN_SHARE).min(size::TARGET + size::NUDGE);
    let corner = Rect::from_min_max(place.max - Vec2::splat(edge), place.max);
    paint_token(ui, corner.translate(Vec2::splat(size::NUDGE / 2.0)), Piece::man(side), theme);
}

/// A row of `most` stars in the middle of `rect`, of which `won` are gold.
pub(in crate::ui) fn paint_stars(ui: &Ui, rect: Rect, won: usize, most: usize) {
    for (index, place) in rect.narrowed(rect.height() * most as f32).columns(most, 0.0).enumerate() {
        paint_art(ui.painter(), place, if index < won { Art::Star } else { Art::EmptyStar });
    }
}

/// On a cell whose edge is `cell` long.
pub(in crate::ui) fn paint_piece(painter: &Painter, centre: Pos2, cell: f32, rank: Rank, colours: PieceColours) {
    let pixels = pixels_for(painter, cell);
    let scale = pixels / PieceInks::CELL;
    let inks = inks(colours);
    let draw = || svg_image(&piece_to_svg(rank, &inks, FINE_LINE.max(mark::THINNEST_PIECE_LINE / scale)), scale);
    if let Some(picture) = texture(painter.ctx(), (rank, inks, pixels.to_bits()), draw) {
        painter.image(picture, square_around(centre, cell * PIECE_PICTURE), WHOLE, Color32::WHITE);
    }
}

pub(in crate::ui) fn rgb(colour: Color32) -> Rgb {
    Rgb([colour.r(), colour.g(), colour.b()])
}

pub(in crate::ui) fn inks(PieceColours { face, shine, rim, outline, groove, crown }: PieceColours) -> PieceInks {
    PieceInks {
        face: rgb(face),
        shine: rgb(shine),
        rim: rgb(rim),
        outline: rgb(outline),
        groove: rgb(groove),
        crown: rgb(crown),
    }
}
