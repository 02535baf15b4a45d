//! A game's players and tags.

use egui::{Rect, Ui};

use crate::app::Machine;
use crate::app::activity::details::{DetailsForm, DetailsInput};
use crate::rules::Side;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Text, drop_down, next_row};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, form: &DetailsForm) {
    let spacing = Spacing::of(ui);
    let mut rest = panels::page(ui, viewer, &tr!("details-title"), size::WIDEST_TEXT);
    let done = rest.cut_bottom(spacing.main_button, spacing.gap);
    let rules = viewer.app.game().rules();
    panels::scrolling(ui, rest, "details", |ui| {
        for side in [rules.first, !rules.first] {
            player(ui, viewer, form, side);
        }
        ui.add_space(spacing.gap);
        if let Some(result) = form.result {
            let row = labelled_row(ui, &tr!("column-result"));
            viewer.send_some(panels::result_field(ui, row, rules, result).map(DetailsInput::Result));
        }
        for tag in form.fields() {
            let row = labelled_row(ui, &tag.label);
            let typed = Field::new(tag.value, &tag.label).salt(tag.index).labelled().show(ui, row);
            viewer.send_some(typed.text.map(|text| DetailsInput::Tag(tag.index, text)));
        }
    });
    viewer.main(ui, done, Button::main(&tr!("button-done")), Some(DetailsInput::Apply));
}

/// The place for a field, beside its label.
fn labelled_row(ui: &mut Ui, label: &str) -> Rect {
    let mut row = next_row(ui, Spacing::of(ui).button, size::SMALL_GAP);
    let place = row.cut_left(row.width() * size::LABEL_SHARE, size::SMALL_GAP);
    Text::new(label, text::BODY).paint(ui, place.padded(size::NUDGE, 0.0));
    row
}

fn player(ui: &mut Ui, viewer: &mut Viewer, form: &DetailsForm, side: Side) {
    let spacing = Spacing::of(ui);
    let player = &form.details.players[side.index()];
    let mut row = next_row(ui, spacing.main_button, size::SMALL_GAP);
    let typed = panels::name_field(ui, viewer, row.cut_left(row.width() / 2.0, size::SMALL_GAP), side, &player.name);
    viewer.send_some(typed.map(|text| DetailsInput::Name(side, text)));

    let who = |machine: &Option<Machine>| {
        machine.as_ref().map_or_else(|| tr!("seat-person"), |it| tr!("seat-computer", level = it.name()))
    };
    let machine = Machine::of(player);
    let question = tr!("seat-played-by", player = words::side_name(side));
    let label = who(&machine);
    let button = Button::new(&label, ButtonStyle::Plain).icon(Icon::Down).spoken(&format!("{question}: {label}"));
    let button = button.salt(&question).enabled(!viewer.app.is_under_strict_rules()).show(ui, row);
    let options =
        || [None].into_iter().chain(viewer.app.machines().map(Some)).map(|it| (it.clone(), who(&it))).collect();
    let chosen = drop_down(&button, &machine, options);
    viewer.send_some(chosen.map(|machine| DetailsInput::Computer(side, machine)));
}
