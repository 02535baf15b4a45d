//! Small building blocks that the panels and dialogs share.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Button, Color32, FontId, Galley, Painter, Pos2, Rect, Response, RichText, Role, Shape, Stroke, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::theme::{self, Palette};
use crate::app::{Action, App, Command};

/// What a view is given: the app to show, and a place for the commands that its input turns into.
pub(super) struct Viewer<'a> {
    pub(super) app: &'a App,
    pub(super) commands: &'a mut Vec<Command>,
}

impl Viewer<'_> {
    pub(super) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(super) fn send_if_clicked(&mut self, response: &Response, command: impl Into<Command>) {
        if response.clicked() {
            self.send(command);
        }
    }

    /// `button`, which does `action` and is enabled while that can be done.
    pub(super) fn action(&mut self, ui: &mut Ui, action: Action, button: Button) -> Response {
        // Behind a dialog everything is out of reach anyway, and greying it all would flicker.
        let response = ui.add_enabled(self.app.allows(action) || self.app.dialog.is_some(), button);
        self.send_if_clicked(&response, action);
        response
    }
}

/// The button that Enter stands for.
pub(super) fn primary_button(ui: &Ui, text: String) -> Button<'static> {
    let palette = Palette::of(ui);
    Button::new(RichText::new(text).font(theme::semibold(theme::BODY)).color(palette.on_accent)).fill(palette.accent)
}

pub(super) fn title(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::semibold(theme::TITLE))
}

pub(super) fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).size(theme::SMALL).weak()
}

/// A `Ui` for one rectangle of the page, which nothing in it can outgrow.
pub(super) fn region(ui: &mut Ui, rect: Rect, salt: &str) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(salt));
    child.shrink_clip_rect(rect.expand(2.0));
    child
}

/// `text` on one line, cut short with an ellipsis if it is wider than `width`.
pub(super) fn one_line(painter: &Painter, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    // A huge comment costs no more than a short one.
    let mut job = LayoutJob::simple_singleline(
        text.chars().take(300).collect::<String>().replace(char::is_control, " "),
        font,
        colour,
    );
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}

pub(super) fn paint_text(painter: &Painter, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, Color32::PLACEHOLDER);
    rect
}

#[derive(Clone, Copy)]
pub(super) enum Icon {
    First,
    Back,
    Forward,
    Last,
    Close,
}

/// A button with a painted icon, whose name is its tooltip and what a screen reader says.
pub(super) fn icon_button(ui: &mut Ui, icon: Icon, name: &str, size: Vec2, is_enabled: bool) -> Response {
    let button = Button::new("").min_size(size).frame_when_inactive(!matches!(icon, Icon::Close));
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.add_enabled(is_enabled, button)
    });
    let response = response.inner.on_hover_text(name);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, name));
    let colour = Palette::of(ui).text.gamma_multiply(if is_enabled { 1.0 } else { 0.3 });
    let facing = if matches!(icon, Icon::First | Icon::Back) { -1.0 } else { 1.0 };
    let at = |x: f32, y: f32| response.rect.center() + vec2(x * facing, y);
    let (painter, stroke) = (ui.painter(), Stroke::new(1.8, colour));
    let triangle = |x: f32| {
        Shape::convex_polygon(vec![at(x, -6.5 * facing), at(x + 10.0, 0.0), at(x, 6.5 * facing)], colour, Stroke::NONE)
    };
    match icon {
        Icon::Back | Icon::Forward => painter.extend([triangle(-4.0)]),
        Icon::First | Icon::Last => {
            painter.extend([triangle(-7.0), Shape::line_segment([at(6.0, -6.5), at(6.0, 6.5)], stroke)])
        }
        Icon::Close => painter.extend(
            [1.0, -1.0].map(|slant| Shape::line_segment([at(-4.0, -4.0 * slant), at(4.0, 4.0 * slant)], stroke)),
        ),
    }
    response
}

pub(super) fn close_button(ui: &mut Ui) -> Response {
    icon_button(ui, Icon::Close, &crate::words::tr!("button-close"), Vec2::splat(24.0), true)
}

pub(super) fn progress_bar(ui: &mut Ui, share: f32) {
    let bar = egui::ProgressBar::new(share).fill(Palette::of(ui).accent).desired_height(8.0);
    ui.add(bar).accessible_name(crate::words::tr!("progress"));
}

/// A one-line text field with room to breathe.
pub(super) fn text_field(text: &mut String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).margin(vec2(8.0, 5.0)).desired_width(f32::INFINITY)
}
