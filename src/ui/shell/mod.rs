//! The window around the screens: starting it, its menus, questions and keys, and what it needs from the system.

mod desktop;
pub(super) mod export;
mod import;
mod keyboard;
mod menu_bar;
mod menus;
mod questions;
pub(super) mod sound;
mod speech;
pub(super) mod start;
mod window;

pub use start::run_window;
#[cfg(any(test, feature = "maintenance"))]
pub(crate) use {desktop::Desktop, window::Window};
