//! What the user is doing: one file or folder for each activity.
//!
//! A new one implements [`Behaviour`], has a line in each enum of `all.rs`, and a screen in `ui/screens`.

mod all;
mod behaviour;
pub(crate) mod details;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod home;
pub(crate) mod house_rules;
pub(crate) mod play;
pub(crate) mod rules_page;
pub(crate) mod set_up;
mod stack;
pub(crate) mod study;

pub(crate) use all::{Activity, Input};
pub(crate) use behaviour::Behaviour;
pub(super) use stack::Stack;
