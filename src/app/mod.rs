//! What the user is doing: the open document, the move being entered, commands, settings and background work.
//!
//! The window sends [`Command`]s to [`App::run`], calls [`App::tick`] before each frame, and paints what it finds.

mod action;
mod coach;
mod collection;
mod command;
mod dialog;
mod document;
mod editor;
mod entry;
mod gestures;
mod job;
mod keeper;
mod launch;
mod mode;
mod motion;
mod opening;
mod opponent;
mod play;
mod saving;
mod scene;
mod settings;
mod state;
mod status;
mod study;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use action::Action;
pub(crate) use collection::{Collection, Column, Query};
pub(crate) use command::{Command, Effect, Picture, Sound};
pub(crate) use dialog::{Details, Dialog, HouseDraft, Reply};
pub(crate) use editor::{Edit, Editor};
pub(crate) use entry::Question;
pub(crate) use job::Waker;
pub(crate) use launch::Launch;
pub(crate) use motion::Motion;
pub(crate) use saving::PathRequest;
pub(crate) use scene::{Scene, Trail, TrailKind};
pub(crate) use settings::{Allowance, BoardTheme, Brightness, Pace, RuleSet, Seat, Settings, Setup};
pub(crate) use state::App;
pub(crate) use status::{Status, Tone};
