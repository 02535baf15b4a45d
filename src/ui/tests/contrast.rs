//! Contrast, as WCAG 2 defines it: 3 to 1 for shapes and 4.5 to 1 for text.

use egui::{Color32, Rgba};

use crate::app::{BoardTheme, Tone};
use crate::rules::Side;
use crate::ui::theme::{BoardColours, DARK, LIGHT, mark};

fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] =
        [one, other].map(Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn pieces_and_marks_stand_out_on_every_square_of_every_theme() {
    for theme in [BoardTheme::Wood, BoardTheme::Club, BoardTheme::RedAndBlack, BoardTheme::HighContrast] {
        let board = BoardColours::of(theme);
        let pieces = Side::BOTH.map(|side| board.pieces(side));
        let marks = [mark::RING, mark::HINT, mark::CULPRIT, mark::CURSOR]
            .into_iter()
            .chain(mark::CHOICES)
            .map(|colour| (colour, board.ink));
        for (fill, outline) in pieces.map(|piece| (piece.face, piece.outline)).into_iter().chain(marks.clone()) {
            // Turkish draughts plays on the light squares too.
            for square in [board.dark, board.light, board.trodden, board.selected] {
                assert!(
                    contrast(fill, square).max(contrast(outline, square)) >= 3.0,
                    "{theme:?}: {fill:?} on {square:?}"
                );
                assert!(contrast(board.label, square) >= 4.5, "{theme:?}: names on {square:?}");
            }
        }
        assert!(marks.into_iter().all(|(fill, ink)| contrast(fill, ink) >= 4.5), "{theme:?}");
        assert!(
            contrast(pieces[0].face, pieces[1].face) >= 3.0
                && pieces.iter().all(|it| contrast(it.crown, it.face) >= 3.0),
            "{theme:?}"
        );
    }
    assert!(contrast(mark::VICTIM, mark::CURSOR) >= 4.5);
}

#[test]
fn text_can_be_read_in_light_and_in_dark() {
    for palette in [LIGHT, DARK] {
        let on_panel =
            [palette.text, palette.quiet, palette.alarm, palette.variation].map(|text| (palette.panel, text));
        let tones = [Tone::Calm, Tone::Duty, Tone::Refused, Tone::Result].map(|tone| palette.tone(tone));
        for (back, text) in on_panel
            .into_iter()
            .chain(tones)
            .chain([(palette.accent, palette.on_accent), (palette.selection, palette.text)])
        {
            assert!(contrast(back, text) >= 4.5, "{text:?} on {back:?}");
        }
    }
}
