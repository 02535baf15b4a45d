//! All the games, each with its board and how it differs from its nearest twin.

use egui::{Align2, Rect, Ui};

use super::games::{paint_small_print, paint_start};
use crate::app::RuleSet;
use crate::app::activity::home::{Home, HomeInput};
use crate::rules::Variant;
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Pressable, Text, next_row};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    let spacing = Spacing::of(ui);
    let mut rest = panels::page_rect(ui).narrowed(size::WIDEST_PAGE);
    let mut heading = rest.cut_top(spacing.main_button, size::NUDGE);
    let back = Button::new(&tr!("action-leave"), ButtonStyle::Icon)
        .icon(Icon::Left)
        .show(ui, heading.cut_left(size::TARGET, size::NUDGE));
    viewer.send_if_clicked(&back, HomeInput::ShowGallery(false));
    Text::new(&tr!("home-all"), text::HEADING).show(ui, heading);

    let house_rules = viewer.app.shared.settings.house_rules.iter().cloned();
    let sets: Vec<RuleSet> = Variant::ALL.iter().map(|&variant| variant.into()).chain(house_rules).collect();
    let [width, height] = size::GALLERY_CARD;
    let per_row = ((rest.width() / width).round() as usize).max(1);
    panels::scrolling(ui, rest, "gallery", |ui| {
        for row in sets.chunks(per_row) {
            let line = next_row(ui, height, spacing.gap);
            for (set, rect) in row.iter().zip(line.columns(per_row, spacing.gap)) {
                card(ui, viewer, rect, home, set);
            }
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
    paint_small_print(ui, &mut inner, &small_print);
    Text::new(&pitch, text::SMALL).align(Align2::LEFT_TOP).paint(ui, inner);
}
