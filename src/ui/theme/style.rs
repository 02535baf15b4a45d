//! Our fonts, and the look of the few things that egui draws itself: menus, text fields and scroll bars.

use std::sync::Arc;

use egui::{
    Context, CornerRadius, FontData, FontDefinitions, FontFamily, Margin, Stroke, TextStyle, Theme, Vec2, Visuals,
};

use super::colours::{DARK, LIGHT, Palette};
use super::{size, text};
use crate::formats::sheet::{REGULAR_FONT, SEMIBOLD_FONT};

pub(in crate::ui) fn install(context: &Context) {
    context.set_fonts(fonts());
    context.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        options.zoom_with_keyboard = false;
        options.quit_shortcuts = Vec::new();
    });
    context.set_visuals_of(Theme::Dark, visuals(Visuals::dark(), &DARK));
    context.set_visuals_of(Theme::Light, visuals(Visuals::light(), &LIGHT));
    context.all_styles_mut(|style| {
        let sizes = [(TextStyle::Small, text::SMALL), (TextStyle::Body, text::BODY), (TextStyle::Button, text::BODY)];
        style.text_styles.extend(sizes.map(|(name, style)| (name, style.font())));
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = Vec2::ZERO;
        style.spacing.menu_margin = Margin::same(size::POPUP_MARGIN);
        style.spacing.menu_width = size::MENU_WIDTH;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.scroll.bar_width = size::SCROLL_BAR;
        style.spacing.scroll.foreground_color = false;
        style.spacing.scroll.fade.strength = 0.0;
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let families = [FontFamily::Proportional, FontFamily::Monospace];
    let fallbacks: Vec<_> = families.iter().filter_map(|it| fonts.families.get(it)).flatten().cloned().collect();
    let ours = [("Inter", REGULAR_FONT, text::BODY), ("Inter SemiBold", SEMIBOLD_FONT, text::BODY_BOLD)];
    for (name, bytes, style) in ours {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(style.font().family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    fonts
}

fn visuals(mut visuals: Visuals, palette: &Palette) -> Visuals {
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.page;
    visuals.weak_text_color = Some(palette.quiet);
    visuals.window_corner_radius = CornerRadius::from(size::RADIUS);
    visuals.menu_corner_radius = CornerRadius::from(size::RADIUS);
    visuals.window_stroke = Stroke::new(size::HAIRLINE, palette.line);
    visuals.selection.bg_fill = palette.selection;
    visuals.selection.stroke = Stroke::new(size::HAIRLINE, palette.text);
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, border) in [
        (&mut widgets.noninteractive, Stroke::new(size::HAIRLINE, palette.line)),
        (&mut widgets.inactive, Stroke::NONE),
        (&mut widgets.hovered, Stroke::NONE),
        (&mut widgets.active, Stroke::new(size::CHOSEN_BORDER, palette.accent)),
        (&mut widgets.open, Stroke::NONE),
    ] {
        widget.bg_fill = palette.line.lerp_to_gamma(palette.quiet, 0.4);
        widget.weak_bg_fill = palette.selection;
        widget.bg_stroke = border;
        widget.fg_stroke = Stroke::new(size::HAIRLINE, palette.text);
        widget.corner_radius = CornerRadius::from(size::SMALL_RADIUS);
        widget.expansion = 0.0;
    }
    visuals
}
