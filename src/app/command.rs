//! What the window asks of the app.

use std::path::PathBuf;

use super::action::Action;
use super::activity::Input;
use super::board::Gesture;
use super::effect::Picture;
use super::question::Reply;
use super::settings::{RuleSet, Settings};
use crate::rules::Variant;
use crate::storage::RecoveryCopy;

/// One thing that the user did.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Do(Action),
    Board(Gesture),
    /// Something that only one activity understands.
    Activity(Input),
    Reply(Reply),
    StartGame(RuleSet),
    /// The user says which variant a PDN game is.
    ReadAs(Variant),
    OpenFile(PathBuf),
    Reopen(Box<RecoveryCopy>),
    Pasted(String),
    /// The system's file dialog has closed.
    Picked(Option<PathBuf>),
    /// The system turned out to have no file dialog.
    NoPicker,
    ExportPicture(Picture, Vec<u8>),
    ChangeSettings(Box<Settings>),
    DismissNotices,
    /// The system wants the program to end, and nobody can be asked.
    Terminate,
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<Gesture> for Command {
    fn from(gesture: Gesture) -> Self {
        Self::Board(gesture)
    }
}

impl From<Reply> for Command {
    fn from(reply: Reply) -> Self {
        Self::Reply(reply)
    }
}

impl<T: Into<Input>> From<T> for Command {
    fn from(input: T) -> Self {
        Self::Activity(input.into())
    }
}
