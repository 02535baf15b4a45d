//! All the games, each with its board and how it differs from its nearest twin.

use egui::{Align2, Rect, Ui};

use super::games::paint_start;
use crate::app::activity::home::{Home, HomeInput};
use crate::app::{PageAction, RuleSet};
use crate::rules::Variant;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Pressable, Text, grid, next_row};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    let house_rules = viewer.app.settings().house_rules.iter().cloned();
    let sets: Vec<RuleSet> = Variant::ALL.iter().map(|&variant| variant.into()).chain(house_rules).collect();
    panels::faces_page(ui, viewer, &tr!("home-all"), None, |ui, viewer| {
        let spacing = Spacing::of(ui);
        let own = next_row(ui, spacing.button, spacing.gap);
        let button = Button::new(&tr!("home-house"), ButtonStyle::Plain).icon(Icon::Pencil);
        viewer.action(ui, own, PageAction::HouseRules, button);
        let [width, height] = size::GALLERY_CARD;
        for (set, rect) in sets.iter().zip(grid(ui, sets.len(), width, height, spacing.gap)) {
            card(ui, viewer, rect, home, set);
        }
    });
}

fn card(ui: &Ui, viewer: &mut Viewer, rect: Rect, home: &Home, set: &RuleSet) {
    let spacing = Spacing::of(ui);
    let rules = set.rules();
    let name = words::short_rules_name(&rules, &set.name);
    let pitch = words::variant_pitch(&rules);
    let small_print = words::small_print(&rules);
    let response =
        Pressable::new(&format!("{name}: {pitch} {small_print}")).chosen(home.setup.rules == *set).card(ui, rect);
    viewer.send_if_clicked(&response, HomeInput::Rules(set.clone()));

    let mut inner = rect.padded(spacing.gap, spacing.gap);
    let picture = inner.cut_left(inner.height().min(inner.width() * size::GALLERY_PICTURE_SHARE), spacing.gap);
    paint_start(ui, viewer, picture, home, set);
    Text::new(&name, text::TITLE).paint(ui, inner.cut_top(text::TITLE.line_height(), size::NUDGE));
    let lines = if inner.width() < size::SMALL_PRINT { 2.0 } else { 1.0 };
    let foot = inner.cut_bottom(lines * text::SMALL.line_height(), 0.0);
    Text::new(&small_print, text::SMALL).quiet().align(Align2::LEFT_TOP).paint(ui, foot);
    Text::new(&pitch, text::SMALL).align(Align2::LEFT_TOP).paint(ui, inner);
}
