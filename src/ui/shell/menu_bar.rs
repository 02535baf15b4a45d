//! The bar of menus, and the arrow keys on it.

use egui::containers::menu::{MenuConfig, MenuState, menu_style};
use egui::{Event, FocusDirection, Id, Key, Modifiers, Popup, TextWrapMode, Ui, Vec2};

use super::menus::{Contents, MENUS, Opener, fill};
use crate::ui::panels::Viewer;
use crate::ui::theme::size;
use crate::words::tr;

#[derive(Default)]
pub(super) struct MenuBar {
    pub(super) wants_focus: bool,
    /// As they were last drawn.
    titles: Vec<Title>,
}

struct Title {
    button: Id,
    menu: Id,
}

impl MenuBar {
    pub(super) fn show(&mut self, ui: &mut Ui, viewer: &mut Viewer) {
        let style = |style: &mut egui::Style| {
            menu_style(style);
            style.spacing.button_padding = size::MENU_PADDING.into();
            style.spacing.item_spacing = Vec2::splat(size::HAIRLINE);
            style.wrap_mode = Some(TextWrapMode::Extend);
        };
        egui::MenuBar::new().style(style).config(MenuConfig::new().style(style)).ui(ui, |ui| {
            let show_menu = |(name, contents): (&str, Contents)| {
                open_by_down(ui);
                let button = ui.menu_button(tr!(name), |ui| fill(ui, viewer, contents)).response;
                Title { button: button.id, menu: Popup::default_response_id(&button) }
            };
            self.titles = MENUS.map(show_menu).into();
        });
        if std::mem::take(&mut self.wants_focus) {
            ui.memory_mut(|memory| memory.request_focus(self.titles[0].button));
        }
        // Only now is it known whether Right has opened a submenu.
        self.step(ui, Key::ArrowRight);
    }

    /// Takes Escape, Left and Right while the keyboard is on the bar, before they step through the game.
    pub(super) fn take_keys(&self, ui: &Ui) {
        self.close_submenu(ui);
        self.step(ui, Key::ArrowLeft);
        if !Popup::is_any_open(ui) {
            self.step(ui, Key::ArrowRight);
        }
    }

    /// Escape closes the submenu that was opened last, where egui would close them all.
    fn close_submenu(&self, ui: &Ui) {
        let Some(open) = self.titles.iter().find(|title| Popup::is_id_open(ui, title.menu)) else { return };
        let inner = |&menu: &Id| MenuState::from_id(ui, menu, |menu| menu.open_item);
        if let [.., parent, submenu] = std::iter::successors(Some(open.menu), inner).collect::<Vec<_>>()[..]
            && take_key(ui, Key::Escape)
        {
            // The parent also forgets where the arrow keys left it, or it would open that submenu again.
            ui.data_mut(|data| data.remove::<MenuState>(parent.with(MenuState::ID)));
            if let Some(button) = ui.data(|data| data.get_temp(submenu)).map(|Opener(button)| button) {
                ui.memory_mut(|memory| memory.request_focus(button));
            }
        }
    }

    /// Goes to the next title if `key` is pressed. While a submenu is open the key is egui's, to go in or out of it.
    fn step(&self, ui: &Ui, key: Key) {
        let open = self.titles.iter().position(|title| Popup::is_id_open(ui, title.menu));
        let focused = self.titles.iter().position(|title| ui.memory(|memory| memory.has_focus(title.button)));
        let Some(place) = open.or(focused) else { return };
        let has_submenu = |open: usize| MenuState::from_id(ui, self.titles[open].menu, |menu| menu.open_item.is_some());
        if open.is_some_and(has_submenu) || !take_key(ui, key) {
            return;
        }
        let count = self.titles.len();
        let next = &self.titles[(if key == Key::ArrowRight { place + 1 } else { place + count - 1 }) % count];
        ui.memory_mut(|memory| memory.request_focus(next.button));
        if open.is_some() {
            Popup::open_id(ui, next.menu);
        }
    }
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

/// Whether `key` was pressed. If so, nothing else acts on it.
fn take_key(ui: &Ui, key: Key) -> bool {
    let is_pressed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if is_pressed {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_pressed
}
