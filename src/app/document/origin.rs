//! Where a game came from, and so what Save and Next game mean for it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::formats::GameFile;
use crate::rules::Variant;
use crate::storage::{Bookmark, CopyHeader, Fingerprint};

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// It was started here, and has never been saved.
    New,
    /// Its own file, as that was last read or written.
    SaveFile { path: PathBuf, fingerprint: Fingerprint },
    /// A game of a PDN file or of pasted PDN, which is only ever read.
    Pdn(Excerpt),
}

/// One game of a PDN text.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    /// The file's name; empty for pasted text.
    pub(crate) name: String,
    pub(crate) path: Option<PathBuf>,
    /// From 0.
    pub(crate) index: usize,
    pub(crate) count: usize,
    /// The user's word on the variant of games that name none.
    pub(crate) read_as: Option<Variant>,
    /// `None` after a relaunch, until the file has been read again.
    pub(crate) file: Option<Arc<GameFile>>,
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
            Self::Pdn(Excerpt { name, index, count, .. }) => {
                Some(format!("{name} ({}/{count})", index.saturating_add(1)))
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
                let path = excerpt.path.clone().filter(|path| excerpt.count > 1 && path.to_str().is_some());
                let read_as = excerpt.read_as.map(|variant| variant.to_string()).unwrap_or_default();
                let bookmark = path.map(|path| Bookmark { path, index: excerpt.index, count: excerpt.count, read_as });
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
            index: bookmark.map_or(0, |it| it.index),
            count: bookmark.map_or(1, |it| it.count),
            read_as: bookmark.and_then(|it| it.read_as.parse().ok()),
            file: None,
        })
    }
}
