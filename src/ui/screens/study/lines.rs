//! The computer's best lines. A click on a move shows the position after it, and the rest can be stepped through.

use egui::{Align2, Rect, Ui};

use crate::app::activity::study::{Analysis, Line, StudyInput};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::{Palette, size, text};
use crate::ui::widgets::{Cut, Pressable, Text, flow, next_row};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, analysis: &Analysis) {
    if let Some(remark) = analysis.remark(viewer.app.game()) {
        return Text::new(&remark, text::SMALL).quiet().centred().show(ui, rect.padded(size::SMALL_GAP, 0.0));
    }
    let status = [Some(viewer.app.analysis_status(analysis)), analysis.caveat()].into_iter().flatten();
    let status = status.collect::<Vec<_>>().join(" · ");
    let status = Text::new(&status, text::SMALL).quiet();
    let height = status.height(ui, rect.width() - 2.0 * size::SMALL_GAP);
    status.show(ui, rect.cut_top(height, size::NUDGE).padded(size::SMALL_GAP, 0.0));
    let scores = analysis.lines().iter().map(|line| Text::new(&line.score, text::SMALL_BOLD).width(ui));
    let score_width = scores.fold(0.0, f32::max).min(size::LABEL_SHARE * rect.width());
    panels::scrolling(ui, rect, "lines", |ui| {
        for (place, line) in analysis.lines().iter().enumerate() {
            let shown = show_line(ui, place, line, score_width);
            viewer.send_some(shown.map(|plies| StudyInput::StepInto(line.moves.clone(), plies)));
        }
    });
}

/// Returns how many of its moves to show.
fn show_line(ui: &mut Ui, number: usize, line: &Line, score_width: f32) -> Option<usize> {
    let palette = Palette::of(ui);
    let row_height = text::SMALL.line_height();
    let style = |index| if index == 0 { text::SMALL_BOLD } else { text::SMALL };
    let widths = line.texts.iter().enumerate().map(|(index, it)| Text::new(it, style(index)).width(ui) + size::NUDGE);
    let beside_score = ui.available_width() - 2.0 * size::SMALL_GAP - score_width - size::SMALL_GAP;
    let (places, height) = flow(widths, beside_score, row_height);
    let rect = next_row(ui, height.clamp(2.0 * row_height, size::LINE_ROWS * row_height) + size::SMALL_GAP, 0.0);
    let spoken = format!("{}: {}", line.score, line.texts.join(" "));
    let response = Pressable::new(&spoken).salt(("line", number)).row(ui, rect);
    let mut rest = rect.padded(size::SMALL_GAP, size::NUDGE);
    let score = Text::new(&line.score, text::SMALL_BOLD).colour(palette.accent).align(Align2::LEFT_TOP);
    score.paint(ui, rest.cut_left(score_width, size::SMALL_GAP));
    let mut plies = 1;
    let places = places.into_iter().map(|place| place.translate(rest.min.to_vec2()));
    let in_sight = places.take_while(|place| place.center().y < rest.bottom());
    for (index, (played, place)) in line.texts.iter().zip(in_sight).enumerate() {
        let is_pointed_at = response.hover_pos().is_some_and(|pointer| place.contains(pointer));
        if is_pointed_at {
            plies = index + 1;
        }
        let colour = if is_pointed_at { palette.accent } else { palette.text };
        Text::new(played, style(index)).colour(colour).paint(ui, place);
    }
    response.clicked().then_some(plies)
}
