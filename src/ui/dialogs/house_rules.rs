//! The form for making house rules, with a small board that previews them.

use egui::{Context, Ui, vec2};

use super::{Form, drop_down, field};
use crate::app::{HouseDraft, Reply, Scene};
use crate::rules::{Capturing, Corner, Crowning, HouseRules, Priority, Side, Variant};
use crate::ui::board::paint_diagram;
use crate::ui::theme::{BoardColours, Palette};
use crate::ui::widgets::{Viewer, quiet, text_field};
use crate::words::{self, tr};

pub(super) fn show(context: &Context, viewer: &mut Viewer, draft: &mut HouseDraft) {
    let is_kept = viewer.app.settings.house_rules.iter().any(|set| set.name == draft.name.trim());
    let buttons = [(Reply::Confirm, "button-play"), (Reply::Cancel, "button-cancel")]
        .into_iter()
        .chain(is_kept.then_some((Reply::Discard, "button-delete-set")));
    let rules = draft.house.rules();
    let form = Form { is_valid: rules.is_ok(), ..Form::new(tr!("house-title"), 760.0, buttons) };
    form.show(context, viewer, |ui, viewer| {
        let preview = (ui.available_width() * 0.3).floor();
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(ui.available_width() - preview - 18.0, 0.0), |ui| {
                ui.vertical(|ui| switches(ui, draft))
            });
            ui.add_space(8.0);
            ui.vertical(|ui| match rules {
                Ok(rules) => {
                    paint_diagram(
                        ui,
                        preview,
                        &Scene::plain(&rules, rules.start(), rules.first),
                        BoardColours::of(viewer.app.settings.theme),
                    );
                    ui.label(quiet(words::rules_summary(&rules)));
                }
                Err(error) => _ = ui.colored_label(Palette::of(ui).alarm, words::house_rules_error(error)),
            });
        });
    });
}

fn one_of<T: PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    field(ui, tr!(label), |ui| drop_down(ui, label, ui.available_width(), value, options.into_iter().collect()));
}

fn side_by_side<T: PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    field(ui, tr!(label), |ui| options.into_iter().for_each(|(option, text)| _ = ui.radio_value(value, option, text)));
}

fn switches(ui: &mut Ui, HouseDraft { name, house }: &mut HouseDraft) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let mut base = house.base;
    let bases = Variant::ALL.iter().filter(|&&variant| HouseRules::new(variant).rules().is_ok());
    one_of(ui, "house-base", &mut base, bases.map(|&variant| (variant, words::variant_name(variant))));
    if base != house.base {
        *house = HouseRules::new(base);
    }
    let size = house.board_size;
    side_by_side(
        ui,
        "house-size",
        &mut house.board_size,
        HouseRules::BOARD_SIZES.map(|size| (size, format!("{size}×{size}"))),
    );
    // A full board stays a full board.
    if size != house.board_size && house.rows_of_men + 1 == size / 2 {
        house.rows_of_men = house.board_size / 2 - 1;
    }
    side_by_side(ui, "house-rows", &mut house.rows_of_men, (1..=5).map(|rows| (rows, rows.to_string())));
    side_by_side(ui, "house-first", &mut house.first, Side::BOTH.map(|side| (side, words::side_name(side))));
    side_by_side(
        ui,
        "house-corner",
        &mut house.dark_corner,
        [(Corner::Left, tr!("house-left")), (Corner::Right, tr!("house-right"))],
    );
    let duties = [
        (Capturing::Compulsory, tr!("house-compulsory")),
        (Capturing::Optional, tr!("house-optional")),
        (Capturing::OrForfeit, tr!("house-forfeit")),
    ];
    one_of(ui, "house-capturing", &mut house.capturing, duties);
    let own = base.rules().priority;
    let option = |most: bool, priority: Priority| (own != priority).then_some(most);
    let mut choices = vec![
        (option(false, Priority::Free), tr!("house-any")),
        (option(true, Priority::MostPieces), tr!("house-most")),
    ];
    choices.extend(choices.iter().all(|(choice, _)| choice.is_some()).then(|| (None, tr!("house-as-base"))));
    one_of(ui, "house-choice", &mut house.most_pieces, choices);
    let crownings = [
        (Crowning::Stops, tr!("house-stops")),
        (Crowning::Passes, tr!("house-passes")),
        (Crowning::GoesOnAsKing, tr!("house-goes-on")),
    ];
    one_of(ui, "house-crowning", &mut house.crowning, crownings);
    ui.checkbox(&mut house.men_capture_backwards, tr!("house-backwards"));
    ui.checkbox(&mut house.flying_kings, tr!("house-flying"));
    ui.checkbox(&mut house.automatic_draws, tr!("house-draws"));
    field(ui, tr!("house-name"), |ui| _ = ui.add(text_field(name).hint_text(tr!("house-name-hint")).char_limit(60)));
}
