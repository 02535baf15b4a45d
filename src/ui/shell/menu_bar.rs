//! The bar of menus, and the arrow keys on it.

use egui::containers::menu::{MenuConfig, MenuState, menu_style};
use egui::{Event, FocusDirection, Id, Key, MenuBar, Modifiers, Popup, Response, TextWrapMode, Ui, Vec2};

use super::menus::{MENUS, scrolling};
use crate::ui::panels::Viewer;
use crate::ui::theme::size;
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, wants_focus: bool) {
    let style = |style: &mut egui::Style| {
        menu_style(style);
        style.spacing.button_padding = size::MENU_PADDING.into();
        style.spacing.item_spacing = Vec2::splat(size::HAIRLINE);
        style.wrap_mode = Some(TextWrapMode::Extend);
    };
    MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
        let titles = MENUS.map(|(name, contents)| {
            open_by_down(ui);
            ui.menu_button(tr!(name), |ui| scrolling(ui, |ui| contents(ui, viewer))).response
        });
        if wants_focus {
            titles[0].request_focus();
        }
        step_sideways(ui, &titles);
    });
}

/// Down opens the menu that comes next, if the keyboard is on it. egui would move the focus off the bar.
fn open_by_down(ui: &Ui) {
    let has_focus = ui.memory(|memory| memory.has_focus(ui.next_auto_id()));
    if has_focus && !Popup::is_any_open(ui) && take_key(ui, Key::ArrowDown) {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        ui.input_mut(|input| input.events.push(enter));
    }
}

/// Left and Right go from an open menu to the next. While a submenu is open they are egui's, to go in and out of it.
fn step_sideways(ui: &Ui, titles: &[Response]) {
    let Some(open) = titles.iter().position(|title| Popup::is_id_open(ui, menu_of(title))) else { return };
    if MenuState::from_id(ui, menu_of(&titles[open]), |state| state.open_item.is_some()) {
        return;
    }
    for (key, step) in [(Key::ArrowRight, 1), (Key::ArrowLeft, titles.len() - 1)] {
        if take_key(ui, key) {
            let next = &titles[(open + step) % titles.len()];
            next.request_focus();
            Popup::open_id(ui, menu_of(next));
        }
    }
}

fn menu_of(title: &Response) -> Id {
    Popup::default_response_id(title)
}

/// Whether `key` was pressed. If so, nothing else acts on it.
fn take_key(ui: &Ui, key: Key) -> bool {
    let is_pressed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if is_pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_pressed
}
