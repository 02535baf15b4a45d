//! The games on Home: the two that the user's country knows best, and the way to all the others.

use egui::{Align2, Rect, Ui, Vec2};

use crate::app::activity::home::{Home, HomeInput, HomePage};
use crate::app::board::{Look, Scene};
use crate::app::{BoardTheme, RuleSet, Setup};
use crate::rules::Variant;
use crate::ui::board::paint_picture;
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Cut, Pressable, Text, paint_icon, square_around};
use crate::words::{self, Sentence, sentence, tr};

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let gap = Spacing::of(ui).gap;
    let more = rect.cut_right(rect.width() * size::HOME_MORE_SHARE, gap);
    for (set, rect) in Setup::home_games().into_iter().zip(rect.columns(2, gap)) {
        let variant = set.rules().variant();
        let pitch = tr!(if variant == Variant::Ga242 { "home-draughts" } else { "home-checkers" });
        let words = Sentence::new(words::short_rules_name(&set.rules(), &set.name), pitch);
        let is_chosen = home.setup.rules == set;
        let response =
            Pressable::new(&format!("{}: {}", words.lead, words.detail)).salt(variant).chosen(is_chosen).card(ui, rect);
        paint_start(ui, viewer, paint_caption(ui, rect, &words, is_chosen), home, &set);
        viewer.send_if_clicked(&response, HomeInput::Rules(set));
    }
    more_games(ui, viewer, more, home);
}

/// A game that is chosen among those takes this card.
fn more_games(ui: &Ui, viewer: &mut Viewer, rect: Rect, home: &Home) {
    let set = &home.setup.rules;
    let is_chosen = !Setup::home_games().contains(set);
    let more = sentence!("home-more");
    let words =
        if is_chosen { Sentence::new(words::short_rules_name(&set.rules(), &set.name), more.lead) } else { more };
    let response =
        Pressable::new(&format!("{}: {}", words.lead, words.detail)).salt("more").chosen(is_chosen).card(ui, rect);
    viewer.send_if_clicked(&response, HomeInput::Show(HomePage::Gallery));
    let picture = paint_caption(ui, rect, &words, false);
    if is_chosen {
        return paint_start(ui, viewer, picture, home, set);
    }
    let edge = Vec2::splat(picture.width() * size::SMALL_BOARD_SHARE);
    let both = picture.expand2(Vec2::Y * (rect.height() / 2.0 - picture.height()).clamp(0.0, edge.y / 2.0) / 2.0);
    let boards = [
        (Variant::Russian, BoardTheme::Club, Align2::LEFT_TOP),
        (Variant::Turkish, BoardTheme::Wood, Align2::RIGHT_BOTTOM),
    ];
    for (variant, theme, corner) in boards {
        let rules = variant.rules();
        let scene = Scene::picture(rules, rules.start(), Look { theme, ..viewer.app.look(rules) });
        paint_picture(ui, corner.align_size_within_rect(edge, both), &scene);
    }
}

/// Paints a card's name and small print at its foot, and returns the square that is left for a picture.
fn paint_caption(ui: &Ui, card: Rect, words: &Sentence, is_ticked: bool) -> Rect {
    let spacing = Spacing::of(ui);
    let is_narrow = card.width() < size::SMALL_PRINT;
    let mut inner = card.padded(if is_narrow { spacing.gap } else { spacing.padding }, spacing.padding);
    let style = if spacing.is_tight {
        text::BODY_BOLD
    } else if is_narrow {
        text::TITLE
    } else {
        text::HEADING
    };
    let lines = if spacing.is_tight { 2.0 } else { 1.0 };
    let detail = inner.cut_bottom(lines * text::SMALL.line_height(), 0.0);
    let mut title = inner.cut_bottom(style.line_height() + size::NUDGE, size::SMALL_GAP);
    if spacing.is_tight && !is_ticked && card.width() < size::NAME_CHIP {
        title = title.union(detail);
    } else {
        Text::new(&words.detail, text::SMALL).quiet().align(Align2::LEFT_TOP).paint(ui, detail);
    }
    if is_ticked {
        let tick = title.cut_right(size::ICON, 0.0).center();
        ui.painter().circle_filled(tick, size::ICON / 2.0, Palette::of(ui).accent);
        paint_icon(ui, tick, Icon::Tick, Palette::of(ui).on_accent);
    }
    Text::new(&words.lead, style).paint(ui, title);
    square_around(inner.center(), inner.size().min_elem())
}

/// The start position of `rules`, with the head start that has been chosen if these are the chosen rules.
pub(super) fn paint_start(ui: &Ui, viewer: &Viewer, rect: Rect, home: &Home, set: &RuleSet) {
    let rules = set.rules();
    let head_start = home.setup.head_start.filter(|_| home.setup.rules == *set);
    let start = head_start.map_or(rules.start(), |head_start| head_start.start(&rules));
    paint_picture(ui, rect, &Scene::picture(&rules, start, viewer.app.look(&rules)));
}
