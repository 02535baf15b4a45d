//! Making house rules, beside a board that shows them.

use egui::{Align2, Rect, Ui, Vec2};

use crate::app::activity::house_rules::{HouseRulesForm, HouseRulesInput};
use crate::rules::HouseRules;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Text, drop_down, next_row, segments};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, form: &HouseRulesForm) {
    let spacing = Spacing::of(ui);
    let mut rest = panels::page(ui, viewer, &tr!("house-title"), size::WIDEST_PAGE);
    let preview_area = if size::is_tall(ui.content_rect().size()) {
        rest.cut_top(rest.height() * size::LABEL_SHARE, spacing.gap)
    } else {
        let share = if spacing.is_tight { size::LABEL_SHARE } else { 1.0 - size::HOUSE_COLUMN_SHARE };
        rest.cut_left(rest.width() * share, spacing.gutter)
    };
    preview(ui, viewer, preview_area, form);

    let mut last = rest.cut_bottom(spacing.main_button, spacing.gap);
    panels::scrolling(ui, rest, "switches", |ui| switches(ui, viewer, form));
    let play = last.cut_right(last.width() * size::LABEL_SHARE, size::SMALL_GAP);
    if form.is_kept(viewer.app.settings()) {
        let delete = Button::icon_only(Icon::Eraser, &tr!("button-delete-set"));
        viewer.button(ui, last.cut_right(size::TARGET, size::NUDGE), HouseRulesInput::Delete, delete);
    }
    let typed = Field::new(&form.name, &tr!("house-name-hint")).most_letters(words::LONGEST_NAME).show(ui, last);
    viewer.send_some(typed.text.map(HouseRulesInput::Name));
    let command = form.house.rules().is_ok().then_some(HouseRulesInput::Play);
    viewer.main(ui, play, Button::main(&tr!("button-play")), command);
}

fn preview(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, form: &HouseRulesForm) {
    let spacing = Spacing::of(ui);
    let edge = rect.size().min_elem();
    let board = if rect.width() > rect.height() {
        rect.cut_left(edge, spacing.padding)
    } else {
        rect.cut_top(edge, spacing.padding)
    };
    if let Some(scene) = viewer.app.scene() {
        viewer.show_board(ui, Rect::from_min_size(board.min, Vec2::splat(edge)), &scene, None);
    }
    let (summary, colour) = match form.house.rules() {
        Ok(rules) => (words::rules_summary(&rules), Palette::of(ui).quiet),
        Err(error) => (words::house_rules_error(error), Palette::of(ui).alarm),
    };
    Text::new(&summary, text::BODY).colour(colour).align(Align2::LEFT_TOP).paint(ui, rect);
    panels::announce(ui, rect, &summary);
}

fn switches(ui: &mut Ui, viewer: &mut Viewer, form: &HouseRulesForm) {
    let spacing = Spacing::of(ui);
    let labelled_row = |ui: &mut Ui, label: &str| {
        let mut row = next_row(ui, spacing.button, size::SMALL_GAP);
        Text::new(label, text::BODY).paint(ui, row.cut_left(row.width() * size::LABEL_SHARE, size::SMALL_GAP));
        row
    };
    let label = tr!("house-base");
    let row = labelled_row(ui, &label);
    let base = words::variant_name(form.house.base);
    let button = Button::new(&base, ButtonStyle::Plain).icon(Icon::Down).spoken(&format!("{label}: {base}"));
    let base = drop_down(&button.salt("base").show(ui, row), &form.house.base, HouseRulesForm::bases);
    viewer.send_some(base.map(|base| HouseRulesInput::Change(HouseRules::new(base))));
    for switch in form.switches() {
        let row = if switch.options.len() > 3 && switch.options.iter().any(|(_, label)| label.len() > 3) {
            let above = next_row(ui, size::MOVE_ROW, 0.0);
            Text::new(&switch.label, text::BODY).paint(ui, above);
            next_row(ui, spacing.button, size::SMALL_GAP)
        } else {
            labelled_row(ui, &switch.label)
        };
        viewer.send_some(segments(ui, row, &switch.label, &form.house, &switch.options).map(HouseRulesInput::Change));
    }
}
