//! Paints the app's state with egui, and turns input into commands.

mod board;
mod cards;
mod coach;
mod desktop;
mod dialogs;
mod editor;
mod keyboard;
mod layout;
mod menus;
mod move_list;
mod overlays;
mod picture;
mod side_panel;
mod sound;
mod start;
mod status_bar;
mod theme;
mod widgets;
mod window;

#[cfg(test)]
mod tests;

pub use start::run_window;

#[cfg(feature = "maintenance")]
pub(crate) use {desktop::Desktop, window::Window};
