//! What the window asks of the app.

use std::path::PathBuf;

use super::action::{
    Action, ClipboardAction, ExerciseAction, FileAction, ListAction, PageAction, PlayAction, WindowAction,
};
use super::activity::Input;
use super::board::Gesture;
use super::keeping::Reply;
use super::settings::{RuleSet, Settings};
use crate::formats::Charset;
use crate::rules::Variant;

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
    /// The user says which encoding the open file has.
    ReadIn(Charset),
    OpenFile(PathBuf),
    Pasted(String),
    /// The system's file dialog has closed.
    Picked(Option<PathBuf>),
    /// The system turned out to have no file dialog.
    NoPicker,
    /// Whether the system could say the last sentence.
    Spoke(bool),
    /// The answer to [`DrawPicture`](super::Effect::DrawPicture).
    SavePicture {
        path: PathBuf,
        bytes: Vec<u8>,
        must_ask: bool,
    },
    ChangeSettings(Box<Settings>),
    DismissNotices,
    /// The system wants the program to end, and nobody can be asked.
    Terminate,
}

macro_rules! commands_from {
    ($($kind:ty => $command:ident,)*) => {
        $(impl From<$kind> for Command {
            fn from(value: $kind) -> Self {
                Self::$command(value.into())
            }
        })*
    };
}

commands_from! {
    Action => Do,
    FileAction => Do,
    ListAction => Do,
    ClipboardAction => Do,
    WindowAction => Do,
    PageAction => Do,
    PlayAction => Do,
    ExerciseAction => Do,
    Gesture => Board,
    Reply => Reply,
}

impl<T: Into<Input>> From<T> for Command {
    fn from(input: T) -> Self {
        Self::Activity(input.into())
    }
}
