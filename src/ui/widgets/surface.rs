//! Cards, and what everything that can be pressed has in common.

use egui::{Color32, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use crate::ui::theme::{Palette, size};
use crate::words::tr;

pub(in crate::ui) fn paint_card(ui: &Ui, rect: Rect, fill: Color32, is_chosen: bool) {
    let palette = Palette::of(ui);
    let border = if is_chosen {
        Stroke::new(size::CHOSEN_BORDER, palette.accent)
    } else if fill == palette.card {
        Stroke::new(size::HAIRLINE, palette.line)
    } else {
        Stroke::NONE
    };
    ui.painter().rect(rect, size::RADIUS, fill, border, StrokeKind::Inside);
}

/// Something to press with the pointer or the keyboard, under the name that a screen reader gives it.
pub(in crate::ui) struct Pressable<'a> {
    name: &'a str,
    /// What tells it from its neighbours, if its name does not or may change.
    salt: Option<Id>,
    is_enabled: bool,
    /// `Some` for one of several choices.
    is_chosen: Option<bool>,
}

impl<'a> Pressable<'a> {
    pub(in crate::ui) fn new(name: &'a str) -> Self {
        Self { name, salt: None, is_enabled: true, is_chosen: None }
    }

    pub(in crate::ui) fn salt(self, salt: impl std::hash::Hash + std::fmt::Debug) -> Self {
        Self { salt: Some(Id::unique(salt)), ..self }
    }

    pub(in crate::ui) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(in crate::ui) fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    /// Paints nothing but the ring that shows the keyboard's place.
    pub(in crate::ui) fn sense(&self, ui: &Ui, rect: Rect) -> Response {
        let id = ui.scope_id().with(self.salt.unwrap_or_else(|| Id::unique(self.name)).value());
        let response = ui.interact(rect, id, if self.is_enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| match self.is_chosen {
            Some(is_chosen) => WidgetInfo::selected(Role::RadioButton, self.is_enabled, is_chosen, self.name),
            None => WidgetInfo::labeled(Role::Button, self.is_enabled, self.name),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            let ring = Stroke::new(size::FOCUS_RING, Palette::of(ui).text);
            ui.painter().rect_stroke(rect, size::RADIUS, ring, StrokeKind::Outside);
        }
        if self.is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// `fill` as it looks under the pointer, if that is on it.
    pub(in crate::ui) fn lit(response: &Response, fill: Color32) -> Color32 {
        let is_lit = response.hovered() && response.sense.senses_click();
        if is_lit { fill.lerp_to_gamma(Palette::of(&response.ctx).text, size::HOVER_SHARE) } else { fill }
    }

    /// An empty card, for the caller to paint on.
    pub(in crate::ui) fn card(&self, ui: &Ui, rect: Rect) -> Response {
        self.tinted_card(ui, rect, Palette::of(ui).card)
    }

    pub(in crate::ui) fn tinted_card(&self, ui: &Ui, rect: Rect, fill: Color32) -> Response {
        let response = self.sense(ui, rect);
        let palette = Palette::of(ui);
        paint_card(ui, rect, fill, self.is_chosen == Some(true));
        // A darker card would look switched off.
        if response.hovered() && self.is_enabled {
            ui.painter().rect_stroke(rect, size::RADIUS, (size::HAIRLINE, palette.accent), StrokeKind::Inside);
        }
        response
    }

    /// An empty row of a list, which is filled only while it is chosen or under the pointer.
    pub(in crate::ui) fn row(&self, ui: &Ui, rect: Rect) -> Response {
        let response = self.sense(ui, rect);
        let palette = Palette::of(ui);
        if self.is_chosen == Some(true) {
            ui.painter().rect_filled(rect, size::SMALL_RADIUS, palette.selection);
        } else if response.hovered() && self.is_enabled {
            ui.painter().rect_filled(rect, size::SMALL_RADIUS, palette.text.gamma_multiply(size::HOVER_SHARE));
        }
        response
    }
}

pub(in crate::ui) fn progress_bar(ui: &Ui, rect: Rect, share: f32) {
    let palette = Palette::of(ui);
    let bar = Rect::from_center_size(rect.center(), egui::vec2(rect.width(), size::PROGRESS_BAR));
    ui.painter().rect_filled(bar, size::SMALL_RADIUS, palette.well);
    ui.painter().rect_filled(bar.with_max_x(bar.lerp_inside([share, 0.0]).x), size::SMALL_RADIUS, palette.accent);
    let response = ui.interact(bar, ui.scope_id().with("progress"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("progress")));
}

/// Whether `value` is another than when this was last asked under `id`. At first that was the default.
pub(in crate::ui) fn has_changed<T: Copy + Default + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    id: Id,
    value: T,
) -> bool {
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), value)) != value
}
