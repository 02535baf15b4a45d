//! The line under the board.

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Button, Color32, Id, Layout, Painter, Pos2, Rect, Role, Sense, Stroke, TextFormat, Ui, WidgetInfo,
    accesskit, pos2, vec2,
};

use super::board::paint_token;
use super::theme::{self, BoardColours, Palette};
use super::widgets::{Viewer, paint_text, region};
use crate::app::{App, Status, Tone};
use crate::rules::Piece;
use crate::words::Sentence;

/// A sentence with its lead in semibold, wrapped at `width`.
pub(super) fn sentence_job(sentence: &Sentence, size: f32, colour: Color32, width: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.append(&sentence.lead, 0.0, TextFormat::simple(theme::semibold(size), colour));
    job.append(&format!(" {}", sentence.detail), 0.0, TextFormat::simple(theme::regular(size), colour));
    job.wrap.max_width = width.max(1.0);
    job
}

/// `shows_buttons` is false while a card over the board has them.
pub(super) fn show(ui: &mut Ui, rect: Rect, viewer: &mut Viewer, status: &Status, shows_buttons: bool) {
    let (fill, colour) = Palette::of(ui).tone(status.tone);
    ui.painter().rect_filled(rect, theme::RADIUS, fill);
    paint_sign(ui.painter(), pos2(rect.left() + 22.0, rect.center().y), viewer.app, status.tone, colour);

    let mut text_area = rect.with_min_x(rect.left() + 42.0).with_max_x(rect.right() - 8.0);
    let mut buttons = region(ui, text_area, "status");
    buttons.with_layout(Layout::right_to_left(Align::Center), |ui| {
        // A narrow bar keeps its room for the sentence; the menus have the rest.
        for &action in
            status.actions.iter().take(if rect.width() < 560.0 { 1 } else { 2 }).rev().filter(|_| shows_buttons)
        {
            text_area.max.x = viewer.action(ui, action, Button::new(action.label())).rect.left() - 8.0;
        }
    });
    let lay_out = |size: f32| ui.painter().layout_job(sentence_job(&status.sentence, size, colour, text_area.width()));
    let fitting = [theme::BODY, 13.5, theme::SMALL, 11.5]
        .into_iter()
        .map(lay_out)
        .find(|galley| galley.size().y <= rect.height() - 4.0);
    paint_text(
        &ui.painter_at(rect),
        text_area.left_center(),
        Align2::LEFT_CENTER,
        fitting.unwrap_or_else(|| lay_out(10.0)),
    );

    let response = ui.interact(text_area, Id::unique("status line"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, viewer.app.announcement(status)));
    ui.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

fn paint_sign(painter: &Painter, centre: Pos2, app: &App, tone: Tone, colour: Color32) {
    let colours = BoardColours::of(app.settings.theme);
    match (tone, app.view.outcome.map(|outcome| outcome.winner())) {
        (Tone::Duty, _) => _ = painter.circle_stroke(centre, 6.0, Stroke::new(3.0, Palette::of(painter.ctx()).accent)),
        (Tone::Refused, _) => {
            painter.circle_stroke(centre, 7.0, Stroke::new(2.0, colour));
            painter.line_segment([centre + vec2(-5.0, 5.0), centre + vec2(5.0, -5.0)], Stroke::new(2.0, colour));
        }
        (Tone::Result, Some(Some(winner))) => {
            paint_token(painter, centre + vec2(0.0, 1.0), 24.0, Piece::king(winner), colours)
        }
        (Tone::Result, _) => {
            _ = painter.text(centre, Align2::CENTER_CENTER, "½", theme::semibold(theme::HEADING), colour)
        }
        (Tone::Calm, _) => paint_token(painter, centre, 22.0, Piece::man(app.position_on_board().turn()), colours),
    }
}
