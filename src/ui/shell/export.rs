//! The board as a picture file, the diploma, and the program's icon.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

use crate::app::FileType;
use crate::app::board::Scene;
use crate::app::view::Diploma;
use crate::formats::sheet::{DiplomaSheet, FontChoice, Paper, REGULAR_FONT, diploma_to_pdf};
use crate::formats::{DiagramColours, as_text, to_svg};
use crate::rules::Side;
use crate::ui::theme::{Art, BoardColours, mark, size};
use crate::ui::widgets::{inks, rasterise, rgb};

pub(in crate::ui) fn icon() -> Option<egui::IconData> {
    let pixels = rasterise(include_str!("../../../assets/icon.svg"), 1.0)?;
    Some(egui::IconData { width: pixels.width(), height: pixels.height(), rgba: pixels.take_demultiplied() })
}

pub(in crate::ui) fn diploma(diploma: &Diploma, paper: Paper) -> Option<Vec<u8>> {
    let Diploma { face, title, name, lines, date } = diploma;
    let name = name.as_deref().unwrap_or_default();
    let face = rasterise(Art::Face(*face).svg(), size::DIPLOMA_FACE_SCALE)?.encode_png().ok()?;
    diploma_to_pdf(DiplomaSheet { title, face, name, lines, date }, paper, FontChoice::AlsoInstalled).ok()
}

/// The position of `scene` and what is drawn on it, as the user sees it.
pub(in crate::ui) fn picture(scene: &Scene, file_type: FileType) -> Option<Vec<u8>> {
    let board = BoardColours::of(scene.look.theme);
    let colours = DiagramColours {
        frame: rgb(board.frame),
        light: rgb(board.light),
        dark: rgb(board.dark),
        name_on_light: rgb(BoardColours::name_on(board.light)),
        name_on_dark: rgb(BoardColours::name_on(board.dark)),
        pieces: Side::BOTH.map(|side| inks(board.pieces(side))),
    };
    let svg = |lettering| to_svg(&scene.rules, &scene.position, &scene.drawings, scene.bottom, &colours, lettering);
    if file_type == FileType::Svg {
        Some(svg(as_text).into())
    } else {
        rasterise(&svg(as_outlines), mark::EXPORT_SCALE)?.encode_png().ok()
    }
}

/// The SVG renderer is built without text, which would bring a second copy of the libraries that read and shape fonts.
fn as_outlines(name: &str, size: f32, attributes: &str) -> String {
    let Ok(font) = FontRef::new(REGULAR_FONT) else { return String::new() };
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    let mut left = 0.0;
    let mut outline = |letter: char| {
        let glyph = font.charmap().map(letter)?;
        let mut pen = SvgPen::default();
        font.outline_glyphs().get(glyph)?.draw(Size::new(size), &mut pen).ok()?;
        let path = format!(r#"<path transform="translate({left}) scale(1 -1)" d="{pen}"/>"#);
        left += metrics.advance_width(glyph)?;
        Some(path)
    };
    format!("<g {attributes}>{}</g>", name.chars().filter_map(&mut outline).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::text;

    #[test]
    fn the_name_of_a_square_is_drawn_letter_after_letter_above_its_base_line() {
        let inked = |name| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -20 40 20">{}</svg>"#,
                as_outlines(name, text::HEADING.size, "")
            );
            rasterise(&svg, 1.0).unwrap().pixels().iter().filter(|pixel| pixel.alpha() > 128).count()
        };
        assert!(inked("8") > 40 && inked("88") > inked("8") * 3 / 2);
    }
}
