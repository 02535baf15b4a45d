//! What the computer has to say about the game: the evaluation bar, its best line and the review's plot.

use egui::{Align, Label, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use egui_plot::{HLine, Line, Plot, Points, VLine};

use super::board::BoardFrame;
use super::theme::{self, BoardColours, Palette};
use super::widgets::{Viewer, close_button, progress_bar, quiet};
use crate::app::{App, Command};
use crate::computer::{Review, Score};
use crate::game::Mark;
use crate::rules::Side;
use crate::words::{self, tr};

/// The bar lies on the board's frame, so that switching it on moves nothing.
pub(super) fn evaluation_bar(ui: &Ui, frame: &BoardFrame, app: &App) {
    let Some(analysis) = app.coach.analysis.as_ref().filter(|_| app.editor.is_none()) else { return };
    let (bottom, colours) = (app.bottom(), BoardColours::of(app.settings.theme));
    let border = frame.inner.left() - frame.outer.left();
    let bar = Rect::from_x_y_ranges(
        frame.outer.left() + 0.2 * border..=frame.inner.left() - 0.2 * border,
        frame.inner.y_range(),
    );
    let share = if bottom == Side::White { analysis.for_white } else { -analysis.for_white }.expectation();
    let (far, near) = bar.split_top_bottom_at_fraction(1.0 - share);
    ui.painter().rect_filled(far, 2.0, colours.pieces(!bottom).face);
    ui.painter().rect_filled(near, 2.0, colours.pieces(bottom).face);
    ui.painter().rect_stroke(bar, 2.0, (1.0, theme::DARK.quiet), egui::StrokeKind::Middle);
    ui.painter().hline(bar.x_range(), bar.center().y, egui::Stroke::new(2.0, theme::mark::RING));
}

fn score_text(for_white: Score) -> String {
    match for_white.plies_to_end() {
        Some(plies) => {
            let winner = if for_white > Score::default() { Side::White } else { Side::Black };
            tr!("analysis-wins", player = words::side_name(winner), moves = plies.div_ceil(2))
        }
        None => format!("{:+.2}", for_white.men()).replace('-', "−"),
    }
}

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, is_tight: bool) {
    let coach = &viewer.app.coach;
    if coach.is_analysing {
        let analysis = coach.analysis.as_ref();
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(analysis.map_or("…".to_owned(), |it| score_text(it.for_white)))
                    .font(theme::semibold(theme::BODY)),
            );
            ui.label(quiet(analysis.map(|it| tr!("analysis-depth", depth = it.depth)).unwrap_or_default()));
        });
        ui.add(Label::new(quiet(analysis.map_or(" ".to_owned(), |it| words::typeset(&it.line.join("  "))))).truncate());
        ui.separator();
    }
    if let Some(share) = coach.review_progress() {
        heading(ui, viewer, tr!("review-running"));
        progress_bar(ui, share);
        ui.separator();
    } else if let Some(review) = &coach.review {
        heading(ui, viewer, tr!("review-summary", count = review.0.iter().filter(|it| it.mistake.is_some()).count()));
        plot(ui, viewer, review, if is_tight { 44.0 } else { 90.0 });
        ui.separator();
    }
}

fn heading(ui: &mut Ui, viewer: &mut Viewer, text: String) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
        viewer.send_if_clicked(&close_button(ui), Command::CloseReview);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(quiet(text)).truncate()));
    });
}

/// White's prospects through the game, from −1 to 1. A click goes to that move.
fn plot(ui: &mut Ui, viewer: &mut Viewer, review: &Review, height: f32) {
    let (palette, assessments) = (Palette::of(ui), &review.0);
    let point = |ply: usize| [ply as f64, 2.0 * f64::from(assessments[ply].expectation) - 1.0];
    let marked = |mark: Mark| -> Vec<_> {
        (0..assessments.len())
            .filter(|&ply| assessments[ply].mistake.as_ref().is_some_and(|it| it.0 == mark))
            .map(point)
            .collect()
    };
    let fixed = Plot::new("review")
        .height(height)
        .min_size(vec2(10.0, 10.0))
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    let bare = fixed
        .allow_double_click_reset(false)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .sense(Sense::CLICK);
    let shown =
        bare.default_x_bounds(-0.5, assessments.len() as f64 - 0.5).default_y_bounds(-1.12, 1.12).show(ui, |plot| {
            plot.hline(HLine::new("", 0.0).color(palette.line));
            plot.line(
                Line::new("", (0..assessments.len()).map(point).collect::<Vec<_>>())
                    .color(palette.text)
                    .width(1.5)
                    .fill(0.0)
                    .fill_alpha(0.14),
            );
            plot.vline(VLine::new("", viewer.app.game().node().ply).color(palette.variation));
            plot.points(Points::new("", marked(Mark::MISTAKE)).color(palette.accent).radius(3.0));
            plot.points(Points::new("", marked(Mark::BLUNDER)).color(palette.alarm).radius(4.0));
            plot.pointer_coordinate().and_then(|pointer| assessments.get(pointer.x.round().max(0.0) as usize))
        });
    let response = shown.response;
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("review-plot")));
    if let Some(assessment) = shown.inner {
        viewer.send_if_clicked(&response, Command::GoTo(assessment.node));
    }
}
