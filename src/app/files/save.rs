//! Choosing a path, and saving or exporting to it.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::departure::Departure;
use super::print::Printout;
use crate::app::document::{Document, Origin};
use crate::app::effect::{PathRequest, SuggestedName};
use crate::formats::{Format, PdnLines, match_to_pdn, to_pdn, to_save};
use crate::library::Library;
use crate::storage::{Fingerprint, SaveError, check_not_collection, check_readable, write_atomically};
use crate::words::tr;

/// What a path is being chosen for.
#[derive(Debug)]
pub(crate) enum Purpose {
    Open,
    /// The program of an outside engine.
    Engine,
    /// And where to go once the game is saved.
    Save(Option<Departure>),
    /// A PDN file to add the game on the board to.
    AddTo {
        is_new: bool,
    },
    /// A file for pasted games, and where to go once they are saved.
    SaveLibrary(Option<Departure>),
    /// A file for some of the games of the open library.
    ExportGames(Library),
    Print(Printout),
    Export {
        extension: &'static str,
        content: Vec<u8>,
    },
}

impl Purpose {
    pub(in crate::app) fn pdn(document: &Document, lines: PdnLines) -> Self {
        Self::Export { extension: Format::Pdn.extension(), content: to_pdn(document.game(), lines).into() }
    }

    pub(in crate::app) fn whole_match(document: &Document) -> Self {
        Self::Export { extension: Format::Pdn.extension(), content: match_to_pdn(document.game()).into() }
    }

    pub(in crate::app) fn print(document: &Document) -> Self {
        let mut games = Library::empty();
        games.add(document.game());
        Self::Print(Printout { games, title: String::new() })
    }

    /// `None` for a file that is to be opened.
    pub(crate) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Engine | Self::AddTo { is_new: false } => None,
            Self::AddTo { is_new: true } | Self::SaveLibrary(_) | Self::ExportGames(_) => Some(Format::Pdn.extension()),
            Self::Print(_) => Some("pdf"),
            Self::Save(_) => Some(Format::Save.extension()),
            Self::Export { extension, .. } => Some(extension),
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
        Purpose::Save(_) | Purpose::SaveLibrary(_) => "path-save",
        Purpose::Export { .. } | Purpose::ExportGames(_) | Purpose::Print(_) => "path-export",
    });
    let stem = match purpose {
        Purpose::Print(printout) if !printout.title.is_empty() => printout.title.clone(),
        Purpose::Save(_) | Purpose::Export { .. } | Purpose::Print(_) => suggested_stem(document),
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
    let is_a_format = matches!(purpose, Purpose::Save(_)) && Format::with_extension(given).is_some();
    match purpose.extension() {
        Some(extension) if !is_a_format && !given.eq_ignore_ascii_case(extension) && !path.is_dir() => {
            path.with_added_extension(extension)
        }
        _ => path.to_owned(),
    }
}

pub(in crate::app) struct Written {
    /// The file is now the game's own.
    pub(in crate::app) is_save: bool,
    pub(in crate::app) then: Option<Departure>,
}

/// Saving under a `.pdn` name exports: PDN cannot hold everything, so the game keeps its unsaved mark.
pub(in crate::app) fn write(
    purpose: Purpose,
    path: &Path,
    document: &mut Document,
    now: Instant,
) -> Result<Written, SaveError> {
    let named = path.extension().and_then(|extension| Format::with_extension(extension.to_str()?));
    let is_save = matches!(purpose, Purpose::Save(_))
        && (document.origin().save_file() == Some(path) || named != Some(Format::Pdn));
    let mut then = None;
    let content = match purpose {
        Purpose::Open
        | Purpose::Engine
        | Purpose::AddTo { .. }
        | Purpose::SaveLibrary(_)
        | Purpose::ExportGames(_)
        | Purpose::Print(_) => {
            return Ok(Written { is_save, then });
        }
        Purpose::Export { content, .. } => content,
        Purpose::Save(departure) => {
            then = departure;
            if is_save { to_save(&document.game_as_of(now)) } else { to_pdn(document.game(), PdnLines::All) }.into()
        }
    };
    if let Some(format) = if is_save { Some(Format::Save) } else { named } {
        check_readable(format, &content)?;
    }
    check_not_collection(path)?;
    write_atomically(path, &content)?;
    if is_save {
        // That file was read before this save, and the board already shows what it holds now.
        then.take_if(|departure| departure.opens(path));
        document.mark_saved(Origin::SaveFile { path: path.to_owned(), fingerprint: Fingerprint::of(&content) });
    }
    Ok(Written { is_save, then })
}
