//! What the user is doing, with no window: activities, the board, keeping games, people and settings.
//!
//! The window sends [`Command`]s to [`App::run`], calls [`App::wake`] before each frame, and paints what it finds.

mod action;
pub(crate) mod activity;
pub(crate) mod board;
mod command;
mod document;
mod effect;
mod engines;
mod job;
mod keeping;
mod launch;
mod notices;
mod people;
mod screen;
mod settings;
mod shared;
mod state;
pub(crate) mod view;
mod voice;
mod writer;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use action::{
    Action, ClipboardAction, ExerciseAction, FileAction, ListAction, PageAction, PlayAction, WindowAction,
};
pub(crate) use command::Command;
pub(crate) use document::Stamp;
pub(crate) use effect::{Effect, FileType, PathRequest, Sound};
pub(crate) use keeping::{Listed, QuestionView, Reply, Source, file_name};
pub(crate) use launch::Launch;
pub(crate) use people::{Animal, Face, Person, Record};
pub(crate) use settings::{Aids, Machine, Progress};
pub(crate) use settings::{Allowance, BoardTheme, Brightness, ClubRules, Pace, Periods, RuleSet, Settings, Setup};
pub(crate) use state::App;
