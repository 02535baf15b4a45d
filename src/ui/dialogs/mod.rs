//! The dialogs, and the frame that they share.

mod games;
mod help;
mod house_rules;
mod new_game;
mod questions;

use egui::{Align, Button, Context, Frame, Id, Key, Layout, Modal, Modifiers, ScrollArea, Ui, vec2};

use super::theme;
use super::widgets::{Viewer, primary_button};
use crate::app::{Command, Dialog, Reply};
use crate::words::tr;

/// A dialog's title, width and buttons. The first button is the one that Enter presses; Escape always cancels.
struct Form {
    title: String,
    width: f32,
    buttons: Vec<(Reply, String)>,
    /// The first button cannot be pressed while the form has a mistake in it.
    is_valid: bool,
    /// The body takes the whole height of the window, and does its own scrolling.
    fills_window: bool,
}

impl Form {
    fn new(title: String, width: f32, buttons: impl IntoIterator<Item = (Reply, &'static str)>) -> Self {
        Self {
            title,
            width,
            buttons: buttons.into_iter().map(|(reply, id)| (reply, tr!(id))).collect(),
            is_valid: true,
            fills_window: false,
        }
    }

    /// A dialog that only shows something.
    fn to_read(title: String, width: f32) -> Self {
        Self::new(title, width, [(Reply::Cancel, "button-close")])
    }

    fn show(self, context: &Context, viewer: &mut Viewer, body: impl FnOnce(&mut Ui, &mut Viewer)) {
        let window = context.content_rect().size();
        let margin = if window.y < 600.0 { 14.0 } else { 22.0 };
        let had_popup = egui::Popup::is_any_open(context);
        let frame = Frame::popup(&context.global_style()).inner_margin(margin);
        let reply = Modal::new(Id::unique(("dialog", &self.title))).frame(frame).show(context, |ui| {
            ui.set_width(self.width.min(window.x - 2.0 * margin - 24.0).max(1.0));
            ui.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(egui::Role::Dialog);
                node.set_label(self.title.clone());
            });
            let heading = ui.heading(&self.title);
            ui.add_space(2.0);
            let tallest = (window.y - 2.0 * margin - heading.rect.height() - 90.0).clamp(20.0, 720.0);
            if self.fills_window {
                ui.allocate_ui(vec2(ui.available_width(), tallest), |ui| {
                    ui.set_height(tallest);
                    body(ui, viewer);
                });
            } else {
                ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
                ScrollArea::vertical()
                    .auto_shrink([false, true])
                    .max_height(tallest)
                    .min_scrolled_height(tallest)
                    .show(ui, |ui| body(ui, viewer));
            }
            ui.add_space(6.0);
            self.buttons(ui)
        });
        // A click beside a form does not close it, since that would lose what was typed.
        let pressed = |key| !had_popup && context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let has_focus = context.memory(|memory| memory.focused().is_some());
        let entered = || {
            self.buttons
                .first()
                .filter(|_| self.is_valid && !self.fills_window && !has_focus && pressed(Key::Enter))
                .map(|(reply, _)| *reply)
        };
        let reply = reply.inner.or_else(entered).or_else(|| pressed(Key::Escape).then_some(Reply::Cancel));
        viewer.commands.extend(reply.map(Command::Reply));
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Reply> {
        let row = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
        let clicked = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let button = |(index, (reply, text)): (usize, &(Reply, String))| {
                let is_primary = index == 0 && *reply == Reply::Confirm;
                let button = if is_primary { primary_button(ui, text.clone()) } else { Button::new(text) };
                let response = ui.add_enabled(self.is_valid || index > 0, button.min_size(vec2(84.0, row.y)));
                if response.has_focus() {
                    ui.painter().rect_stroke(
                        response.rect.expand(2.0),
                        8.0,
                        ui.visuals().selection.stroke,
                        egui::StrokeKind::Middle,
                    );
                }
                response.clicked().then_some(*reply)
            };
            self.buttons.iter().enumerate().map(button).fold(None, Option::or)
        });
        clicked.inner
    }
}

/// Shows `dialog`, whose fields it edits in place.
pub(super) fn show(context: &Context, viewer: &mut Viewer, dialog: &mut Dialog) {
    match dialog {
        Dialog::NewGame(setup) => new_game::show(context, viewer, setup),
        Dialog::Details(details) => new_game::show_details(context, viewer, details),
        Dialog::HouseRules(draft) => house_rules::show(context, viewer, draft),
        Dialog::Games => games::show(context, viewer),
        Dialog::HowToPlay => help::how_to_play(context, viewer),
        Dialog::Shortcuts => help::shortcuts(context, viewer),
        Dialog::About => help::about(context, viewer),
        Dialog::Unsaved(_) => questions::unsaved(context, viewer),
        Dialog::Replace { question, .. } => questions::replace(context, viewer, question),
        Dialog::Path { text, is_saving, .. } => questions::path(context, viewer, text, *is_saving),
        Dialog::Opening => questions::opening(context, viewer),
        Dialog::Resign => questions::resign(context, viewer),
        Dialog::DrawOffer => questions::draw_offer(context, viewer),
        Dialog::Problem(sentence) => questions::problem(context, viewer, sentence),
    }
}

/// A labelled row of a form.
fn field(ui: &mut Ui, label: String, contents: impl FnOnce(&mut Ui)) {
    let width = (ui.available_width() * 0.3).clamp(70.0, 140.0);
    ui.horizontal_top(|ui| {
        let label = ui.allocate_ui_with_layout(vec2(width, 26.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(width);
            ui.add(egui::Label::new(label).wrap())
        });
        ui.vertical(|ui| ui.label_inputs_by(label.inner.id, |ui| ui.horizontal_wrapped(contents)));
    });
}

/// A drop-down list of `options`, each with its text.
fn drop_down<T: PartialEq>(ui: &mut Ui, salt: &str, width: f32, value: &mut T, options: Vec<(T, String)>) {
    let chosen = options.iter().find(|(option, _)| option == value).map(|(_, text)| text.clone()).unwrap_or_default();
    let dialog = ui.layer_id();
    egui::ComboBox::from_id_salt(salt).width(width).truncate().selected_text(chosen).show_ui(ui, |ui| {
        // A click on the dialog would otherwise raise it above its own list.
        ui.set_sublayer(dialog, ui.layer_id());
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (option, text) in options {
            let response = ui.selectable_value(value, option, text);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                ui.close();
            }
        }
    });
}
