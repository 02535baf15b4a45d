//! The board widget. It is given a [`Scene`](crate::app::Scene), reports gestures, and knows no rule.

mod frame;
mod input;
mod marks;
mod paint;
mod pieces;

pub(super) use frame::BoardFrame;
pub(super) use input::BoardView;
pub(super) use marks::choice_letter;
pub(super) use paint::paint_diagram;
pub(super) use pieces::paint_token;
