//! The board widget. It is given a [`Scene`](crate::app::board::Scene), returns gestures, and knows no rule.

mod confetti;
mod frame;
mod input;
mod marks;
mod picture;
mod pieces;
mod sketch;
mod squares;

pub(super) use input::BoardView;
pub(super) use picture::{paint_detail, paint_picture};
pub(super) use pieces::Pile;
