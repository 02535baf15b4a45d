//! Contrast, as WCAG 2 defines it: 3 to 1 for shapes and 4.5 to 1 for text.

use egui::Color32;

use super::*;
use crate::app::BoardTheme;
use crate::app::board::Tone;
use crate::rules::Side;
use crate::ui::theme::{BoardColours, DARK, LIGHT, contrast, mark};

const THEMES: [BoardTheme; 4] = [BoardTheme::Wood, BoardTheme::Club, BoardTheme::RedAndBlack, BoardTheme::HighContrast];

#[test]
fn pieces_and_marks_stand_out_on_every_square_of_every_theme() {
    assert_eq!(contrast(Color32::BLACK, Color32::WHITE).round(), 21.0);
    for theme in THEMES {
        let board = BoardColours::of(theme);
        let pieces = Side::BOTH.map(|side| board.pieces(side));
        let marks = [(mark::MAY, mark::INK), (mark::MUST, mark::INK)];
        // Turkish draughts plays on the light squares too.
        for square in [board.dark, board.light, board.tinted] {
            for (fill, outline) in pieces
                .map(|piece| (piece.face, piece.outline))
                .into_iter()
                .chain(marks)
                .chain([(mark::MISTAKE, mark::MAY)])
            {
                assert!(
                    contrast(fill, square).max(contrast(outline, square)) >= 3.0,
                    "{theme:?}: {fill:?} on {square:?}"
                );
            }
            assert!(contrast(BoardColours::name_on(square), square) >= 4.5, "{theme:?}: names on {square:?}");
        }
        // On the squares that are played on, neither a mark nor a dark piece leans on its outline.
        for fill in [mark::MAY, mark::MUST, pieces[1].face] {
            assert!(contrast(fill, board.dark) >= 3.0, "{theme:?}: {fill:?} has {}", contrast(fill, board.dark));
        }
        assert!(marks.into_iter().all(|(fill, ink)| contrast(fill, ink) >= 4.5), "{theme:?}");
        assert!(contrast(pieces[0].face, pieces[1].face) >= 3.0, "{theme:?}");
        assert!(pieces.iter().all(|it| contrast(it.crown, it.face) >= 3.0), "{theme:?}");
    }
}

#[test]
fn a_mark_on_a_tinted_square_is_painted_with_enough_contrast() {
    for theme in THEMES {
        // Black's man may step to where White's has just left.
        let mut screen = Screen::launch([1180.0, 800.0], |launch| {
            launch.variant = Some(Variant::Ga242);
            launch.fen = Some("W:WK29:B23,18".into());
            launch.settings.theme = theme;
        });
        screen.click("29 45 23");
        let centre = screen.centre("29");
        let picture = screen.picture();
        let best = (0..20).map(|right| {
            contrast(picture.colour(centre + egui::vec2(right as f32, 0.0)), BoardColours::of(theme).tinted)
        });
        assert!(screen.scene().tinted.contains(screen.scene().rules.board().square("29").unwrap()));
        assert!(best.fold(0.0, f32::max) >= 3.0, "{theme:?}");
    }
}

#[test]
fn text_can_be_read_in_light_and_in_dark() {
    for palette in [LIGHT, DARK] {
        let inks = [palette.text, palette.quiet, palette.alarm, palette.variation, palette.accent];
        let plain = inks.into_iter().flat_map(|text| [(palette.card, text), (palette.page, text)]);
        let tints = [Tone::Calm, Tone::Duty, Tone::Refused, Tone::Success].map(|tone| palette.tone(tone));
        let tints = tints.into_iter().chain([palette.notice]).map(|tint| (tint.fill, tint.text));
        let others =
            [(palette.accent, palette.on_accent), (palette.selection, palette.text), (palette.well, palette.text)];
        for (back, text) in plain.chain(tints).chain(others) {
            assert!(contrast(back, text) >= 4.5, "{text:?} on {back:?}");
        }
    }
}
