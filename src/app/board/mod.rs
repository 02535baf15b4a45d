//! A board that knows no document: the move being entered, and pieces in motion.
//!
//! It gives the widget a [`Scene`] and takes back [`Gesture`]s, so games, lessons and pictures all use it.

mod advice;
mod confetti;
mod entry;
mod input;
mod motion;
mod playback;
mod prompt;
mod scene;

pub(super) use advice::{selection_advice, urgent_advice};
pub(super) use confetti::Confetti;
pub(crate) use input::Gesture;
pub(super) use input::{BoardInput, Entered, ShownMove};
pub(crate) use motion::MotionFrame;
pub(super) use playback::Playback;
pub(crate) use prompt::{Offer, Prompt, Tone};
pub(crate) use scene::{Arrow, ArrowKind, Look, Scene};
