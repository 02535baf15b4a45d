//! SVG to pixels: the board as a picture file, the pieces, and the program's icon.

use resvg::{tiny_skia, usvg};

use super::theme::{BoardColours, PieceColours, REGULAR_FONT};
use crate::app::{App, Picture};
use crate::formats::{DiagramColours, PieceInks, Rgb, to_svg};
use crate::rules::Side;

/// Sets all text in the program's own typeface, so that a picture is the same on every system.
struct OwnFont;

impl usvg::FontResolver for OwnFont {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, _: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(REGULAR_FONT, 0))
    }
}

pub(super) fn rasterise(svg: &str, scale: f32) -> Option<tiny_skia::Pixmap> {
    let resolvers = usvg::Resolvers { font: &OwnFont, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let size = tree.size().to_int_size().scale_by(scale)?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
    let filling = tiny_skia::Transform::from_scale(
        size.width() as f32 / tree.size().width(),
        size.height() as f32 / tree.size().height(),
    );
    resvg::render(&tree, filling, &mut pixels.as_mut());
    Some(pixels)
}

pub(super) fn icon() -> Option<egui::IconData> {
    let pixels = rasterise(include_str!("../../assets/icon.svg"), 1.0)?;
    Some(egui::IconData { width: pixels.width(), height: pixels.height(), rgba: pixels.take_demultiplied() })
}

fn rgb(colour: egui::Color32) -> Rgb {
    Rgb([colour.r(), colour.g(), colour.b()])
}

pub(super) fn inks(PieceColours { face, rim, outline, groove, crown }: PieceColours) -> PieceInks {
    PieceInks { face: rgb(face), rim: rgb(rim), outline: rgb(outline), groove: rgb(groove), crown: rgb(crown) }
}

/// The position on the board, as the user sees it.
pub(super) fn export(app: &App, picture: Picture) -> Option<Vec<u8>> {
    let board = BoardColours::of(app.settings.theme);
    let colours = DiagramColours {
        frame: rgb(board.frame),
        light: rgb(board.light),
        dark: rgb(board.dark),
        label: rgb(board.label),
        pieces: Side::BOTH.map(|side| inks(board.pieces(side))),
    };
    let svg = to_svg(app.game().rules(), app.position_on_board(), app.bottom(), &colours);
    if picture == Picture::Svg {
        return Some(svg.into());
    }
    rasterise(&svg, 1.2)?.encode_png().ok()
}
