//! The computer's best lines. A click on a move plays its line up to there.

use egui::{Align2, Rect, Ui};

use super::page::scrolling;
use super::viewer::Viewer;
use crate::app::activity::study::{Analysis, Line, StudyInput};
use crate::ui::theme::{Palette, size, text};
use crate::ui::widgets::{Cut, Pressable, Text, next_row, paint_card};

/// A card with a heading, and small print beside that. Returns the room under the heading.
pub(in crate::ui) fn titled_card(ui: &mut Ui, rect: Rect, title: &str, small_print: &str) -> Rect {
    paint_card(ui, rect, Palette::of(ui).card, false);
    let mut inner = rect.padded(size::SMALL_GAP, size::SMALL_GAP);
    let mut heading = inner.cut_top(size::MOVE_ROW, 0.0).padded(size::SMALL_GAP, 0.0);
    let title = Text::new(title, text::BODY_BOLD);
    title.show(ui, heading.cut_left(title.width(ui), size::SMALL_GAP));
    Text::new(small_print, text::SMALL).quiet().align(Align2::RIGHT_CENTER).show(ui, heading);
    inner
}

pub(in crate::ui) fn best_lines(ui: &mut Ui, viewer: &Viewer, rect: Rect, analysis: &Analysis) -> Option<StudyInput> {
    let shared = &viewer.app.shared;
    let inner = titled_card(ui, rect, &analysis.title(), &analysis.status(shared));
    if let Some(remark) = analysis.remark(&shared.document) {
        Text::new(&remark, text::SMALL).quiet().show(ui, inner.padded(size::SMALL_GAP, 0.0));
        return None;
    }
    let score_width =
        analysis.lines().iter().map(|line| Text::new(&line.score, text::SMALL_BOLD).width(ui)).fold(0.0, f32::max);
    let mut clicked = None;
    scrolling(ui, inner, "lines", |ui| {
        for (place, line) in analysis.lines().iter().enumerate() {
            let row = next_row(ui, size::MOVE_ROW, 0.0);
            let plies = show_line(ui, row, place, line, score_width);
            clicked = clicked.take().or(plies.map(|plies| StudyInput::StepInto(line.moves[..plies].to_vec())));
        }
    });
    clicked
}

/// Returns how many of its moves to play.
fn show_line(ui: &Ui, rect: Rect, place: usize, line: &Line, score_width: f32) -> Option<usize> {
    let palette = Palette::of(ui);
    let spoken = format!("{}: {}", line.score, line.texts.join(" "));
    let response = Pressable::new(&spoken).salt(("line", place)).row(ui, rect);
    let mut rest = rect.padded(size::SMALL_GAP, 0.0);
    Text::new(&line.score, text::SMALL_BOLD)
        .colour(palette.accent)
        .paint(ui, rest.cut_left(score_width, size::SMALL_GAP));
    let mut plies = 1;
    for (index, played) in line.texts.iter().enumerate() {
        let label = Text::new(played, if index == 0 { text::SMALL_BOLD } else { text::SMALL });
        if index > 0 && label.width(ui) > rest.width() {
            break;
        }
        let place = rest.cut_left(label.width(ui), size::SMALL_GAP);
        let is_pointed_at = response.hover_pos().is_some_and(|pointer| pointer.x >= place.left());
        if is_pointed_at {
            plies = index + 1;
        }
        label.colour(if is_pointed_at { palette.accent } else { palette.text }).paint(ui, place);
    }
    response.on_hover_text(line.texts.join(" ")).clicked().then_some(plies)
}
