//! The board as a picture file, and the program's icon.

use crate::app::Picture;
use crate::app::board::Scene;
use crate::formats::{DiagramColours, to_svg};
use crate::rules::Side;
use crate::ui::theme::{BoardColours, mark};
use crate::ui::widgets::{inks, rasterise, rgb};

pub(in crate::ui) fn icon() -> Option<egui::IconData> {
    let pixels = rasterise(include_str!("../../../assets/icon.svg"), 1.0)?;
    Some(egui::IconData { width: pixels.width(), height: pixels.height(), rgba: pixels.take_demultiplied() })
}

/// The position of `scene`, as the user sees it.
pub(in crate::ui) fn picture(scene: &Scene, picture: Picture) -> Option<Vec<u8>> {
    let board = BoardColours::of(scene.look.theme);
    let colours = DiagramColours {
        frame: rgb(board.frame),
        light: rgb(board.light),
        dark: rgb(board.dark),
        name_on_light: rgb(BoardColours::name_on(board.light)),
        name_on_dark: rgb(BoardColours::name_on(board.dark)),
        pieces: Side::BOTH.map(|side| inks(board.pieces(side))),
    };
    let svg = to_svg(&scene.rules, &scene.position, scene.bottom, &colours);
    match picture {
        Picture::Svg => Some(svg.into()),
        Picture::Png => rasterise(&svg, mark::EXPORT_SCALE)?.encode_png().ok(),
    }
}
