//! Choosing one of several: segments, and lists that drop down.

use egui::{Popup, PopupCloseBehavior, Rect, Response, ScrollArea, Ui};

use super::cut::{Cut, next_row};
use super::surface::{Pressable, paint_card};
use super::text::Text;
use crate::ui::theme::{Palette, size, text};

/// Options side by side. `group` says what they are options for. Returns the one that was pressed.
pub(in crate::ui) fn segments<T: PartialEq + Clone>(
    ui: &Ui,
    rect: Rect,
    group: &str,
    chosen: &T,
    options: &[(T, String)],
) -> Option<T> {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, size::RADIUS, palette.well);
    let mut pressed = None;
    for (index, ((value, label), rect)) in options.iter().zip(rect.columns(options.len(), 0.0)).enumerate() {
        let name = if group.is_empty() { label.clone() } else { format!("{group}: {label}") };
        let response = Pressable::new(&name).salt((group, index)).chosen(value == chosen).sense(ui, rect);
        let inner = rect.padded(size::NUDGE / 2.0, size::NUDGE / 2.0);
        if value == chosen {
            paint_card(ui, inner, palette.card, true);
        } else if response.hovered() {
            paint_card(ui, inner, Pressable::lit(&response, palette.well), false);
        }
        let style = if value == chosen { text::BODY_BOLD } else { text::BODY };
        Text::new(label, style).centred().paint(ui, inner.padded(size::NUDGE, 0.0));
        pressed = pressed.or(response.clicked().then(|| value.clone()));
    }
    pressed
}

/// What drops down from `button`. It stays open until a click beside it, Escape, or `ui.close()`.
pub(in crate::ui) fn popup(button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    let window = button.ctx.content_rect();
    let width = width.min(window.width() - size::MENU_CLEARANCE).max(size::TARGET);
    let room = (button.rect.top() - window.top()).max(window.bottom() - button.rect.bottom()) - size::TARGET;
    let popup =
        Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).gap(size::NUDGE).width(width);
    popup.show(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        let room = room.max(size::TARGET);
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, contents);
    });
}

/// One line of a list that has dropped down. Says whether it was pressed, and closes the list if so.
pub(in crate::ui) fn option_row(ui: &mut Ui, rect: Rect, name: &str, label: &str, is_chosen: bool) -> bool {
    // Two lines may have one name.
    let response = Pressable::new(name).salt((name, ui.next_auto_id().value())).chosen(is_chosen).row(ui, rect);
    Text::new(label, if is_chosen { text::BODY_BOLD } else { text::BODY }).paint(ui, rect.padded(size::SMALL_GAP, 0.0));
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

/// The next lines of such a list. Returns the one that was pressed.
pub(in crate::ui) fn option_rows<T: PartialEq>(
    ui: &mut Ui,
    chosen: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut pressed = None;
    for (value, label) in options {
        let rect = next_row(ui, size::TARGET, 0.0);
        if option_row(ui, rect, &label, &label, value == *chosen) {
            pressed = Some(value);
        }
    }
    pressed
}

/// The list of `options` under `button`. Returns the one that was pressed.
pub(in crate::ui) fn drop_down<T: PartialEq>(
    button: &Response,
    chosen: &T,
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let mut pressed = None;
    popup(button, button.rect.width().max(size::POPUP_WIDTH), |ui| pressed = option_rows(ui, chosen, options()));
    pressed
}
