//! What the user is doing, with no window: activities, the open document, the board, files and settings.
//!
//! The window sends [`Command`]s to [`App::run`], calls [`App::wake`] before each frame, and paints what it finds.

mod action;
pub(crate) mod activity;
pub(crate) mod board;
mod command;
mod desk;
mod document;
mod effect;
mod engines;
mod files;
mod job;
mod launch;
mod librarian;
mod notices;
mod picker;
mod question;
mod saver;
mod settings;
mod shared;
mod state;
mod tablebases;
pub(crate) mod view;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use action::Action;
pub(crate) use command::Command;
pub(crate) use document::{Stamp, file_name};
pub(crate) use effect::{Effect, PathRequest, Picture, Sound, SuggestedName};
pub(crate) use engines::Machine;
pub(crate) use files::{Collection, GamePicture};
pub(crate) use launch::Launch;
pub(crate) use librarian::title as library_title;
pub(crate) use question::{Question, Reply};
pub(crate) use settings::{Allowance, BoardTheme, Brightness, ClubRules, Pace, Periods, RuleSet, Settings, Setup};
pub(crate) use state::App;
