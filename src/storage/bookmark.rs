//! What was on the board when a window last changed it, so that the next launch carries on there.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::atomic::write_atomically;
use super::folders::UserFolders;
use super::games::{Fingerprint, read_start};
use super::private::create_folder_for;
use crate::formats::ron_options;
use crate::library::GameId;

/// It holds no move, so losing it loses nothing. Fields may be added, each with a default, but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    /// The game's name in Our games.
    pub(crate) kept: Option<String>,
    pub(crate) in_file: Option<FilePlace>,
    /// The files that are open with that one.
    pub(crate) other_files: Vec<PathBuf>,
    /// The move on view, counted as in a save file, and the FEN after it. A game in progress has that in its own file.
    pub(crate) viewing: Option<(usize, String)>,
    /// A game that is in neither place since nothing has happened in it yet, as a save file.
    pub(crate) unplayed: Option<String>,
}

/// A game's place in the open file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FilePlace {
    pub(crate) path: Option<PathBuf>,
    /// Only for a recovery copy: the state of the file of which the kept game is an unsaved edit.
    pub(crate) fingerprint: Option<Fingerprint>,
    /// The id of the variant that the user chose for games that name none; empty if none.
    pub(crate) read_as: String,
    pub(crate) game: GameId,
}

impl Bookmark {
    pub(crate) fn read(home: &UserFolders) -> Option<Self> {
        ron_options().from_bytes(&read_start(&home.bookmark, 1 << 20).ok()?).ok()
    }

    pub(crate) fn write(&self, home: &UserFolders) -> io::Result<()> {
        create_folder_for(&home.bookmark)?;
        write_atomically(&home.bookmark, ron_options().to_string(self).map_err(io::Error::other)?.as_bytes())
    }
}
