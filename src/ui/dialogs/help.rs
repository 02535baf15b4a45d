//! The pages of the Help menu.

use egui::{Context, Grid, Key, Ui};

use super::Form;
use crate::app::{Action, Scene};
use crate::ui::board::paint_diagram;
use crate::ui::keyboard::shortcut_text;
use crate::ui::theme::BoardColours;
use crate::ui::widgets::{Viewer, quiet, title};
use crate::words::{self, tr};

/// A page with nothing to focus is scrolled with the keys that would move the focus.
fn scroll_by_keys(ui: &Ui) {
    let keys = [(Key::ArrowUp, 60.0), (Key::ArrowDown, -60.0), (Key::PageUp, 300.0), (Key::PageDown, -300.0)];
    if let Some((_, distance)) = keys.into_iter().find(|&(key, _)| ui.input(|input| input.key_pressed(key))) {
        ui.scroll_with_delta(egui::vec2(0.0, distance));
    }
}

pub(super) fn how_to_play(context: &Context, viewer: &mut Viewer) {
    let (game, colours) = (viewer.app.game(), BoardColours::of(viewer.app.settings.theme));
    Form::to_read(words::rules_name(game.rules(), &game.rules_name), 720.0).show(context, viewer, |ui, _| {
        scroll_by_keys(ui);
        let edge = (ui.available_width() * 0.3).floor();
        for article in words::rulebook(game.rules()) {
            ui.horizontal_top(|ui| {
                if let Some(position) = article.example {
                    paint_diagram(ui, edge, &Scene::example(game.rules(), position), colours);
                    ui.add_space(8.0);
                }
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 5.0;
                    ui.label(title(article.title));
                    article.sentences.into_iter().for_each(|sentence| _ = ui.label(sentence));
                });
            });
            ui.add_space(6.0);
        }
    });
}

pub(super) fn shortcuts(context: &Context, viewer: &mut Viewer) {
    Form::to_read(tr!("action-shortcuts"), 520.0).show(context, viewer, |ui, _| {
        scroll_by_keys(ui);
        for id in ["keys-typing", "keys-cursor", "keys-escape"] {
            ui.label(tr!(id));
        }
        ui.separator();
        Grid::new("shortcuts").striped(true).min_row_height(22.0).spacing([24.0, 2.0]).show(ui, |ui| {
            for &action in Action::ALL.iter().filter(|action| !action.keys().is_empty()) {
                ui.label(action.label().trim_end_matches('…'));
                ui.weak(shortcut_text(ui, action));
                ui.end_row();
            }
        });
    });
}

pub(super) fn about(context: &Context, viewer: &mut Viewer) {
    Form::to_read(format!("Draughts {}", env!("CARGO_PKG_VERSION")), 560.0).show(context, viewer, |ui, _| {
        scroll_by_keys(ui);
        ui.label(tr!("about-purpose"));
        ui.label(tr!("about-libraries"));
        for (name, text) in [
            (tr!("about-licence"), include_str!("../../../LICENSE")),
            (tr!("about-font"), include_str!("../../../assets/fonts/OFL.txt")),
        ] {
            ui.collapsing(name, |ui| ui.label(quiet(text)));
        }
    });
}
