//! The board widget. It is given a [`Scene`](crate::app::board::Scene), returns gestures, and knows no rule.

mod frame;
mod input;
mod marks;
mod pieces;
mod squares;

pub(super) use input::{BoardView, paint_picture};
