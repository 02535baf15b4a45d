//! What the user is doing: one file or folder for each activity.
//!
//! A new one implements `Behaviour`, around a `Drill` if it sets exercises. It gets a line in the list of `all.rs`, an
//! action that opens it there, and a screen in `ui/screens`.

mod all;
mod behaviour;
pub(crate) mod course;
pub(crate) mod details;
mod drill;
pub(crate) mod help;
pub(crate) mod home;
pub(crate) mod house_rules;
pub(crate) mod lesson;
pub(crate) mod person;
pub(crate) mod play;
pub(crate) mod problems;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod rules_page;
pub(crate) mod score_sheet;
pub(crate) mod set_up;
mod stack;
pub(crate) mod study;
pub(crate) mod who;

pub(super) use all::Whose;
pub(crate) use all::{Activity, Input};
pub(super) use stack::Stack;
