//! What the app asks of the window, because only the window can do it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    AskPath(PathRequest),
    DrawPicture(Picture),
    Copy(String),
    RequestPaste,
    Play(Sound),
    ToggleFullScreen,
    FocusBoard,
    FocusMenus,
    Close,
}

/// What a file dialog needs to know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PathRequest {
    pub(crate) title: String,
    pub(crate) folder: Option<PathBuf>,
    /// What is to be opened need not be a game.
    pub(crate) is_any_file: bool,
    /// `None` to open a file.
    pub(crate) save_as: Option<SuggestedName>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SuggestedName {
    pub(crate) name: String,
    pub(crate) extension: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    Png,
    Svg,
}

impl Picture {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Move,
    Capture,
    Crowning,
    LowTime,
    End,
    /// An exercise is solved.
    Success,
}
