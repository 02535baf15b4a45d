//! The panel for setting up a position.

use egui::{Align2, Button, Role, ScrollArea, Ui, Vec2, WidgetInfo};

use super::board::paint_token;
use super::theme::{self, BoardColours, Palette};
use super::widgets::{Viewer, primary_button, quiet, title};
use crate::app::{Command, Edit, Editor};
use crate::rules::{Piece, Side};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, editor: &Editor) {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.label(title(tr!("editor-title")));
        brushes(ui, viewer, editor);
        ui.label(quiet(tr!("editor-turn")));
        ui.horizontal_wrapped(|ui| {
            for side in Side::BOTH {
                viewer.send_if_clicked(
                    &ui.radio(editor.position.turn() == side, words::side_name(side)),
                    Command::Edit(Edit::Turn(side)),
                );
            }
        });
        ui.horizontal_wrapped(|ui| {
            viewer.send_if_clicked(&ui.button(tr!("editor-clear")), Command::Edit(Edit::Clear));
            viewer.send_if_clicked(&ui.button(tr!("editor-reset")), Command::Edit(Edit::Reset));
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            let is_playable = editor.obstacle(viewer.app.game().rules()).is_none();
            viewer.send_if_clicked(
                &ui.add_enabled(is_playable, primary_button(ui, tr!("editor-done"))),
                Command::Edit(Edit::Done),
            );
            viewer.send_if_clicked(&ui.button(tr!("button-cancel")), Command::Edit(Edit::Cancel));
        });
    });
}

fn brushes(ui: &mut Ui, viewer: &mut Viewer, editor: &Editor) {
    let edge = ((ui.available_width() - 4.0 * 4.0) / 5.0).floor();
    let pieces = Side::BOTH.into_iter().flat_map(|side| [Piece::man(side), Piece::king(side)]);
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (4.0, Vec2::ZERO);
        for brush in pieces.map(Some).chain([None]) {
            let (name, is_chosen) =
                (brush.map_or_else(|| tr!("editor-eraser"), words::piece_name), editor.brush == brush);
            let mut button = Button::new("").min_size(Vec2::splat(edge)).selected(is_chosen);
            if is_chosen {
                button = button.stroke((1.5, Palette::of(ui).accent));
            }
            let response = ui.add(button).on_hover_text(&name);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
            let (painter, centre) = (ui.painter(), response.rect.center());
            match brush {
                Some(piece) => {
                    paint_token(painter, centre, 0.82 * edge, piece, BoardColours::of(viewer.app.settings.theme))
                }
                None => {
                    _ = painter.text(
                        centre,
                        Align2::CENTER_CENTER,
                        "×",
                        theme::regular(0.6 * edge),
                        Palette::of(ui).text,
                    )
                }
            }
            viewer.send_if_clicked(&response, Command::Edit(Edit::Brush(brush)));
        }
    });
}
