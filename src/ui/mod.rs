//! Paints the app's state with egui, and turns input into commands.
//!
//! From the top down: `shell` is the window around the `screens`, one for each activity. They are made of `panels`,
//! the `board` and `widgets`, and `theme` holds every colour and size.

mod board;
mod panels;
mod screens;
mod shell;
mod theme;
mod widgets;

#[cfg(test)]
mod tests;

pub use shell::run_window;

#[cfg(feature = "maintenance")]
pub(crate) use shell::{Desktop, Window};
