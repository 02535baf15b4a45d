//! Where a game came from, and so what Save and Next game mean for it.

use std::path::{Path, PathBuf};

use crate::formats::{PdnLines, to_pdn};
use crate::game::Game;
use crate::library::{GameId, Library};
use crate::rules::Variant;
use crate::storage::{Bookmark, CopyHeader, Fingerprint};

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// It was started here, and has never been saved.
    New,
    /// Its own file, as that was last read or written.
    SaveFile { path: PathBuf, fingerprint: Fingerprint },
    /// A game of a PDN file or of pasted PDN.
    Pdn(Excerpt),
}

/// One game of a PDN text.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    /// The file's name; empty for pasted text.
    pub(crate) name: String,
    pub(crate) path: Option<PathBuf>,
    pub(crate) id: GameId,
    /// Its place among the games, from 0.
    pub(crate) place: usize,
    pub(crate) count: usize,
    /// That of the game before the user touched it; `None` until it is read.
    pub(crate) as_read: Option<Fingerprint>,
    /// The user's word on the variant of games that name none.
    pub(crate) read_as: Option<Variant>,
    /// `None` after a relaunch, until the file has been read again.
    pub(crate) file: Option<LibraryFile>,
}

/// The games of a PDN file or of pasted PDN.
#[derive(Clone, Debug, Default)]
pub(crate) struct LibraryFile {
    pub(crate) library: Library,
    pub(crate) path: Option<PathBuf>,
    /// That of the file when it was read or saved; `None` if there was no file.
    pub(crate) fingerprint: Option<Fingerprint>,
}

impl LibraryFile {
    /// Empty for pasted text.
    pub(crate) fn name(&self) -> String {
        self.path.as_deref().map(file_name).unwrap_or_default()
    }

    pub(in crate::app) fn excerpt(&self, id: GameId) -> Option<Excerpt> {
        Some(Excerpt {
            name: self.name(),
            path: self.path.clone(),
            id,
            place: self.library.id_when_written(id)?.index(),
            count: self.library.count(),
            as_read: None,
            read_as: self.library.read_as(),
            file: Some(self.clone()),
        })
    }

    /// The same, for a game that is not about to be read.
    pub(in crate::app) fn known_excerpt(&self, id: GameId) -> Option<Excerpt> {
        Some(self.excerpt(id)?.read_to_be(&self.library.game(id)?.game))
    }
}

impl Excerpt {
    /// Whether it is the only game of pasted text, which never becomes the open library.
    pub(in crate::app) fn is_pasted_alone(&self) -> bool {
        self.path.is_none() && self.count == 1
    }

    pub(in crate::app) fn read_to_be(self, game: &Game) -> Self {
        Self { as_read: Some(Fingerprint::of(to_pdn(game, PdnLines::All).as_bytes())), ..self }
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Origin {
    /// What the window's title calls the game.
    pub(crate) fn name(&self) -> Option<String> {
        match self {
            Self::New => None,
            Self::SaveFile { path, .. } => Some(file_name(path)),
            Self::Pdn(excerpt) if excerpt.name.is_empty() => None,
            Self::Pdn(Excerpt { name, count: ..=1, .. }) => Some(name.clone()),
            Self::Pdn(Excerpt { name, place, count, .. }) => {
                Some(format!("{name} ({}/{count})", place.saturating_add(1)))
            }
        }
    }

    pub(crate) fn save_file(&self) -> Option<&Path> {
        if let Self::SaveFile { path, .. } = self { Some(path) } else { None }
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        if let Self::Pdn(excerpt) = self { Some(excerpt) } else { None }
    }

    /// The part of a recovery copy's header that says this. RON holds only paths that are text.
    pub(crate) fn to_header(&self) -> CopyHeader {
        match self {
            Self::New => CopyHeader::default(),
            Self::SaveFile { path, fingerprint } => {
                CopyHeader { file: path.to_str().map(|_| (path.clone(), *fingerprint)), ..CopyHeader::default() }
            }
            Self::Pdn(excerpt) => {
                let path = excerpt.path.clone().filter(|path| path.to_str().is_some());
                let read_as = excerpt.read_as.map(|variant| variant.to_string()).unwrap_or_default();
                let bookmark = path.map(|path| Bookmark {
                    path,
                    index: excerpt.id.index(),
                    count: excerpt.count,
                    read_as,
                    game: excerpt.as_read,
                });
                CopyHeader { source: excerpt.name.clone(), bookmark, ..CopyHeader::default() }
            }
        }
    }

    pub(crate) fn from_header(header: &CopyHeader) -> Self {
        if let Some((path, fingerprint)) = header.file.clone() {
            return Self::SaveFile { path, fingerprint };
        }
        if header.source.is_empty() {
            return Self::New;
        }
        let bookmark = header.bookmark.as_ref();
        Self::Pdn(Excerpt {
            name: header.source.clone(),
            path: bookmark.map(|it| it.path.clone()),
            id: GameId::from_index(bookmark.map_or(0, |it| it.index)),
            place: bookmark.map_or(0, |it| it.index.min(it.count.saturating_sub(1))),
            as_read: bookmark.and_then(|it| it.game),
            count: bookmark.map_or(1, |it| it.count),
            read_as: bookmark.and_then(|it| it.read_as.parse().ok()),
            file: None,
        })
    }
}
