//! A game's players and tags.

use egui::Ui;

use crate::app::Setup;
use crate::app::activity::details::{DetailsForm, DetailsInput};
use crate::game::Level;
use crate::rules::{Piece, Side};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Text, drop_down, next_row, paint_token};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, form: &DetailsForm) {
    let spacing = Spacing::of(ui);
    let mut rest = panels::page(ui, viewer, &tr!("details-title"), size::WIDEST_TEXT);
    let done = rest.cut_bottom(spacing.main_button, spacing.gap);
    let first = viewer.app.game().rules().first;
    panels::scrolling(ui, rest, "details", |ui| {
        for side in [first, !first] {
            player(ui, viewer, form, side);
        }
        ui.add_space(spacing.gap);
        for tag in form.fields() {
            let mut row = next_row(ui, spacing.button, size::SMALL_GAP);
            Text::new(&tag.label, text::BODY)
                .paint(ui, row.cut_left(row.width() * size::LABEL_SHARE, size::SMALL_GAP).padded(size::NUDGE, 0.0));
            let typed = Field::new(tag.value, &tag.label).salt(tag.index).labelled().show(ui, row);
            viewer.send_some(typed.text.map(|text| DetailsInput::Tag(tag.index, text)));
        }
    });
    viewer.main_button(ui, done, &tr!("button-done"), Some(DetailsInput::Apply));
}

fn player(ui: &mut Ui, viewer: &mut Viewer, form: &DetailsForm, side: Side) {
    let spacing = Spacing::of(ui);
    let player = &form.details.players[side.index()];
    let mut row = next_row(ui, spacing.main_button, size::SMALL_GAP);
    let mut field = row.cut_left(row.width() / 2.0, size::SMALL_GAP);
    let name = tr!("seat-name-of", player = words::side_name(side));
    let typed = Field::new(&player.name, &name).most_letters(Setup::LONGEST_NAME).indent(size::TARGET).show(ui, field);
    viewer.send_some(typed.text.map(|text| DetailsInput::Name(side, text)));
    field.cut_left(size::SMALL_GAP, 0.0);
    paint_token(ui, field.cut_left(size::TARGET, 0.0), Piece::man(side), viewer.app.shared.settings.theme);

    let who = |level: Option<Level>| {
        level.map_or_else(|| tr!("seat-person"), |level| tr!("seat-computer", level = words::level_name(level)))
    };
    let question = tr!("seat-played-by", player = words::side_name(side));
    let label = who(player.computer);
    let button = Button::new(&label, ButtonStyle::Plain)
        .icon(Icon::Down)
        .spoken(&format!("{question}: {label}"))
        .salt(&question)
        .show(ui, row);
    let options = || [None].into_iter().chain(Level::all().map(Some)).map(|level| (level, who(level))).collect();
    viewer.send_some(drop_down(&button, &player.computer, options).map(|level| DetailsInput::Computer(side, level)));
}
