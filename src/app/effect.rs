//! What the app asks of the window, because only the window can do it.

use std::path::{Path, PathBuf};

use crate::words::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    AskPath(PathRequest),
    /// The board on screen, or as a PDF the diploma. `must_ask` says that there is a file at `path` which the user has not agreed to replace.
    DrawPicture {
        path: PathBuf,
        file_type: FileType,
        must_ask: bool,
    },
    Copy(String),
    RequestPaste,
    Play(Sound),
    /// In the window's language, in place of whatever is being said.
    Say(String),
    Hush,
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
    /// The name to suggest; `None` to choose a file that exists.
    pub(crate) name: Option<String>,
    /// The usual one first; empty for any file.
    pub(crate) types: &'static [FileType],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileType {
    AnyGames,
    Save,
    Pdn,
    Pdf,
    Png,
    Svg,
}

impl FileType {
    /// The usual one first. A dialog's filter is case-sensitive on Linux.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::AnyGames => &["draughts", "pdn", "PDN"],
            Self::Save => &["draughts"],
            Self::Pdn => &["pdn", "PDN"],
            Self::Pdf => &["pdf"],
            Self::Png => &["png"],
            Self::Svg => &["svg"],
        }
    }

    pub(crate) fn label(self) -> String {
        let extension = self.extensions()[0];
        match self {
            Self::AnyGames => tr!("filter-games"),
            Self::Save => format!("{} (.{extension})", tr!("filter-save")),
            Self::Pdn | Self::Pdf | Self::Png | Self::Svg => format!("{} (.{extension})", extension.to_uppercase()),
        }
    }

    pub(super) fn fits(self, path: &Path) -> bool {
        path.extension().is_some_and(|given| given.eq_ignore_ascii_case(self.extensions()[0]))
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
