//! Choosing a path, and saving or exporting to it.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::departure::Departure;
use super::print::Printout;
use crate::app::document::{Document, Origin};
use crate::app::effect::{PathRequest, SuggestedName};
use crate::formats::{Format, PdnLines, to_pdn, to_save};
use crate::library::Library;
use crate::storage::{Fingerprint, SaveError, check_not_collection, check_readable, write_atomically};
use crate::words::tr;

/// What a path is being chosen for.
#[derive(Debug)]
pub(crate) enum Purpose {
    Open,
    /// The program of an outside engine.
    Engine,
    /// A PDN file to add the game on the board to.
    AddTo {
        is_new: bool,
    },
    Write(Content),
}

/// What is to be written.
#[derive(Debug)]
pub(crate) enum Content {
    /// The game on the board, and where to go once it is saved.
    Game(Option<Departure>),
    /// Likewise for the open library.
    Library(Option<Departure>),
    /// Some of its games.
    Games(Library),
    Print(Printout),
    Export {
        extension: &'static str,
        bytes: Vec<u8>,
    },
}

impl Content {
    pub(in crate::app) fn pdn(text: String) -> Self {
        Self::Export { extension: Format::Pdn.extension(), bytes: text.into() }
    }

    pub(in crate::app) fn print(document: &Document) -> Self {
        let mut games = Library::empty();
        games.add(document.game());
        Self::Print(Printout { games, title: String::new() })
    }
}

impl From<Content> for Purpose {
    fn from(content: Content) -> Self {
        Self::Write(content)
    }
}

impl Purpose {
    /// `None` for a file that is to be opened.
    pub(crate) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Engine | Self::AddTo { is_new: false } => None,
            Self::AddTo { is_new: true } | Self::Write(Content::Library(_) | Content::Games(_)) => {
                Some(Format::Pdn.extension())
            }
            Self::Write(Content::Print(_)) => Some("pdf"),
            Self::Write(Content::Game(_)) => Some(Format::Save.extension()),
            Self::Write(Content::Export { extension, .. }) => Some(extension),
        }
    }
}

/// `folders` are the places to start in after the game's own, the best first.
pub(in crate::app) fn path_request<'a>(
    purpose: &Purpose,
    document: &'a Document,
    folders: impl Iterator<Item = &'a Path>,
) -> PathRequest {
    let own = document.origin().save_file().and_then(Path::parent);
    // Some dialogs fail without a word if they are sent to a folder that is gone.
    let folder = own.into_iter().chain(folders).find(|folder| folder.is_dir()).map(Path::to_owned);
    let title = tr!(match purpose {
        Purpose::Open => "path-open",
        Purpose::Engine => "path-engine",
        Purpose::AddTo { .. } => "path-add",
        Purpose::Write(Content::Game(_) | Content::Library(_)) => "path-save",
        Purpose::Write(_) => "path-export",
    });
    let stem = match purpose {
        Purpose::Write(Content::Print(printout)) if !printout.title.is_empty() => printout.title.clone(),
        Purpose::Write(Content::Game(_) | Content::Export { .. } | Content::Print(_)) => suggested_stem(document),
        _ => tr!("default-library-name"),
    };
    let suggest = |extension| SuggestedName { name: format!("{stem}.{extension}"), extension };
    PathRequest {
        title,
        folder,
        is_any_file: matches!(purpose, Purpose::Engine),
        save_as: purpose.extension().map(suggest),
    }
}

fn suggested_stem(document: &Document) -> String {
    if let Some(stem) = document.origin().save_file().and_then(Path::file_stem) {
        return stem.to_string_lossy().into_owned();
    }
    let names = document.game().players.each_ref().map(|player| {
        let words = player.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        words.take(25).collect::<Vec<_>>().join(" ").chars().take(25).collect::<String>()
    });
    if names.iter().any(String::is_empty) { tr!("default-file-name") } else { names.join(" - ") }
}

/// A path as people type it: perhaps in quotes, perhaps from `~`.
pub(in crate::app) fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    let from_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or_else(|| text.into())
}

/// `path` with an extension that fits `purpose`. Whatever else follows a dot is part of the name.
pub(in crate::app) fn complete_path(purpose: &Purpose, path: &Path) -> PathBuf {
    let given = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
    let is_a_format = matches!(purpose, Purpose::Write(Content::Game(_))) && Format::with_extension(given).is_some();
    match purpose.extension() {
        Some(extension) if !is_a_format && !given.eq_ignore_ascii_case(extension) && !path.is_dir() => {
            path.with_added_extension(extension)
        }
        _ => path.to_owned(),
    }
}

fn format_named_by(path: &Path) -> Option<Format> {
    Format::with_extension(path.extension()?.to_str()?)
}

/// Says whether the file is now the game's own. Saving under a `.pdn` name exports: PDN cannot hold everything, so the
/// game keeps its unsaved mark.
pub(in crate::app) fn save_game(path: &Path, document: &mut Document, now: Instant) -> Result<bool, SaveError> {
    if document.origin().save_file() != Some(path) && format_named_by(path) == Some(Format::Pdn) {
        return export(path, to_pdn(document.game(), PdnLines::All).as_bytes()).map(|()| false);
    }
    let text = to_save(&document.game_as_of(now));
    write(path, Some(Format::Save), text.as_bytes())?;
    document.mark_saved(Origin::SaveFile { path: path.to_owned(), fingerprint: Fingerprint::of(text.as_bytes()) });
    Ok(true)
}

pub(in crate::app) fn export(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    write(path, format_named_by(path), bytes)
}

fn write(path: &Path, format: Option<Format>, bytes: &[u8]) -> Result<(), SaveError> {
    format.map_or(Ok(()), |format| check_readable(format, bytes))?;
    check_not_collection(path)?;
    Ok(write_atomically(path, bytes)?)
}
