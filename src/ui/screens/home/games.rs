//! The games on Home: two as large pictures, and small cards for the rest.

use egui::{Align2, Rect, Response, Ui, Vec2};

use crate::app::activity::home::{Home, HomeInput};
use crate::app::board::Scene;
use crate::app::{Action, RuleSet};
use crate::rules::{Rules, Variant};
use crate::ui::board::paint_picture;
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Cut, Pressable, Text, paint_icon};
use crate::words::{self, Sentence, sentence, tr};

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let spacing = Spacing::of(ui);
    let shortlist = rect.cut_right(rect.width() * size::HOME_SHORTLIST_SHARE, spacing.gap);
    let pitches = [tr!("home-draughts"), tr!("home-checkers")];
    for ((variant, pitch), rect) in Home::FEATURED.into_iter().zip(pitches).zip(rect.columns(2, spacing.gap)) {
        featured(ui, viewer, rect, home, variant, &pitch);
    }

    let [first, second] = home.shortlist();
    let places: Vec<_> = shortlist.rows(4, spacing.gap).collect();
    for (index, set) in [first, second].into_iter().enumerate() {
        let words = Sentence::new(words::short_rules_name(&set.rules(), &set.name), words::other_names(&set.rules()));
        let pressable = Pressable::new(&words.lead).salt(("shortlist", index)).chosen(home.setup.rules == set);
        viewer.send_if_clicked(&small_card(ui, places[index], &pressable, &words), HomeInput::Rules(set));
    }
    let all = sentence!("home-all", count = Variant::ALL.len());
    viewer.send_if_clicked(&small_card(ui, places[2], &Pressable::new(&all.lead), &all), HomeInput::ShowGallery(true));
    let house = Sentence::new(tr!("house-title"), tr!("home-house"));
    viewer.send_if_clicked(&small_card(ui, places[3], &Pressable::new(&house.lead), &house), Action::HouseRules);
}

/// The start position of `rules`, with the head start that has been chosen if these are the chosen rules.
pub(super) fn paint_start(ui: &Ui, viewer: &Viewer, rect: Rect, home: &Home, set: &RuleSet) {
    let rules: Rules = set.rules();
    let head_start = home.setup.head_start.filter(|_| home.setup.rules == *set);
    let start = head_start.map_or(rules.start(), |head_start| head_start.start(&rules));
    paint_picture(ui, rect, &Scene::picture(&rules, start, viewer.app.shared.look(&rules)));
}

fn featured(ui: &Ui, viewer: &mut Viewer, rect: Rect, home: &Home, variant: Variant, pitch: &str) {
    let spacing = Spacing::of(ui);
    let set = RuleSet::from(variant);
    let is_chosen = home.setup.rules == set;
    let name = words::short_rules_name(variant.rules(), "");
    let small_print = words::small_print(variant.rules());
    let response =
        Pressable::new(&format!("{name}: {pitch} {small_print}")).salt(variant).chosen(is_chosen).card(ui, rect);

    let mut inner = rect.padded(spacing.padding, spacing.padding);
    paint_small_print(ui, &mut inner, &small_print);
    if inner.height() > inner.width() {
        let pitch = Text::new(pitch, text::SMALL).align(Align2::LEFT_TOP);
        let lines = if inner.width() < size::HOME_CHIP { 2.0 } else { 1.0 };
        pitch.paint(ui, inner.cut_bottom(lines * text::SMALL.line_height() + size::NUDGE, 0.0));
    }
    let style = if spacing.is_tight { text::TITLE } else { text::HEADING };
    let mut title = inner.cut_bottom(style.line_height() + size::NUDGE, spacing.padding / 2.0);
    let tick = title.cut_right(size::TICK, 0.0).center();
    Text::new(&name, style).paint(ui, title);
    if is_chosen {
        ui.painter().circle_filled(tick, size::TICK / 2.0, Palette::of(ui).accent);
        paint_icon(ui, tick, Icon::Tick, Palette::of(ui).on_accent);
    }
    paint_start(ui, viewer, Rect::from_center_size(inner.center(), Vec2::splat(inner.size().min_elem())), home, &set);
    viewer.send_if_clicked(&response, HomeInput::Rules(set));
}

/// At the bottom of `rest`, on two lines if it does not nearly fit on one.
pub(super) fn paint_small_print(ui: &Ui, rest: &mut Rect, small_print: &str) {
    let line = Text::new(small_print, text::SMALL).quiet().align(Align2::LEFT_TOP);
    let lines = if rest.width() < size::SMALL_PRINT { 2.0 } else { 1.0 };
    line.paint(ui, rest.cut_bottom(lines * text::SMALL.line_height(), 0.0));
}

fn small_card(ui: &Ui, rect: Rect, pressable: &Pressable, words: &Sentence) -> Response {
    let response = pressable.card(ui, rect);
    paint_two_lines(ui, rect.padded(Spacing::of(ui).padding, size::NUDGE), words);
    response
}

/// A name with small print under it, if there is room for that.
pub(super) fn paint_two_lines(ui: &Ui, rect: Rect, words: &Sentence) {
    let name = Text::new(&words.lead, text::CONTROL_BOLD);
    let detail = Text::new(&words.detail, text::SMALL).quiet().align(Align2::LEFT_TOP);
    let name_height = text::CONTROL_BOLD.line_height() + size::NUDGE / 2.0;
    let spare = rect.height() - name_height - detail.height(ui, rect.width());
    let needs_two_lines =
        name.width(ui) * (text::SMALLEST + text::SHRINK_STEP) / text::CONTROL_BOLD.size > rect.width();
    if spare < 0.0 || needs_two_lines {
        name.paint(ui, rect);
        return;
    }
    let mut block = rect.padded(0.0, (spare / 2.0).floor());
    name.paint(ui, block.cut_top(name_height, 0.0));
    detail.paint(ui, block);
}
