//! Writing one of the user's files. All of it is for a worker.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::open_file::{OpenFile, file_name};
use super::{Chosen, FileKey, Reply};
use crate::app::document::Stamp;
use crate::formats::Format;
use crate::formats::sheet::Paper;
use crate::game::Game;
use crate::library::{Encoding, GameId, Library, WriteError};
use crate::storage::{self, Fingerprint, OpenError, Overwrite, SaveError, SavedLibrary};
use crate::words::{self, Sentence, sentence, tr};

#[derive(Clone)]
pub(super) enum Content {
    SaveFile(Box<Game>),
    Pdn(Library),
    /// As a PDN file of their own.
    Chosen(Chosen),
    /// The same, after the games that the file has.
    Added(Chosen),
    Pdf(Chosen, String, Paper),
    Picture(Vec<u8>),
}

/// What to write where.
#[derive(Clone)]
pub(super) struct SaveOrder {
    pub(super) path: PathBuf,
    pub(super) content: Content,
    pub(super) overwrite: Overwrite,
    /// What is written is the open file from then on, and has the board as it was at this stamp.
    pub(super) becomes_open: Option<Stamp>,
    /// The game on the board among those that are written.
    pub(super) on_board: Option<GameId>,
    /// It holds all that is unsaved in the file that is open until then, or the user has given that up.
    pub(super) may_close_file: bool,
    /// The same holds for the files that are open with it.
    pub(super) closes_others: bool,
    /// It is one of those, and stays so.
    pub(super) other_file: Option<FileKey>,
    pub(super) encoding: Encoding,
    /// The edits are made again in the file as something else has left it.
    pub(super) merges: bool,
    pub(super) tags_variants: bool,
}

pub(super) struct Saved {
    /// The file as it now is, if it is to be the open one.
    pub(super) file: Option<(OpenFile, Stamp)>,
    pub(super) on_board: Option<GameId>,
    pub(super) closes_others: bool,
    pub(super) other_file: Option<FileKey>,
    pub(super) confirmation: Sentence,
    pub(super) remarks: Vec<String>,
}

pub(super) enum Unsaved {
    Refused(Refused),
    Failed(Sentence),
}

/// A save that has been refused, and the ways in which the user can have it done after all.
pub(super) struct Refused {
    pub(super) question: Sentence,
    pub(super) choices: Vec<(Reply, String, SaveOrder)>,
}

impl SaveOrder {
    /// The user has agreed to replace whatever is at `path`, which is then kept beside it.
    pub(super) fn new(path: PathBuf, content: Content) -> Self {
        Self {
            path,
            content,
            overwrite: Overwrite::Anything,
            becomes_open: None,
            on_board: None,
            may_close_file: false,
            closes_others: false,
            other_file: None,
            encoding: Encoding::Keep,
            merges: false,
            tags_variants: false,
        }
    }

    pub(super) fn ask_to_replace(self) -> Refused {
        let question = sentence!("ask-replace", file = file_name(&self.path));
        Refused { question, choices: vec![(Reply::Replace, tr!("button-replace"), self)] }
    }

    pub(super) fn carry_out(self) -> Result<Box<Saved>, Unsaved> {
        self.clone().write().map_err(|error| self.refusal(&error))?.map_err(Unsaved::Failed)
    }

    fn write(mut self) -> Result<Result<Box<Saved>, Sentence>, SaveError> {
        let name = file_name(&self.path);
        let cannot_save = |cause| Ok(Err(Sentence::new(tr!("cannot-save", file = &name), cause)));
        let mut confirmation = Sentence::new(tr!("saved"), name.clone());
        let mut remarks = Vec::new();
        let mut saved = None;
        let mut backup = None;
        match self.content.clone() {
            Content::SaveFile(game) => saved = Some(storage::save_game(&self.path, &game, self.overwrite)?),
            Content::Chosen(chosen) => saved = Some(self.save_pdn(&chosen.to_library()?)?),
            Content::Pdn(library) => {
                let library = if self.merges { self.merged(&library, &mut remarks)? } else { library };
                saved = Some(self.save_pdn(&library)?);
            }
            Content::Added(chosen) => {
                let games = chosen.all_games()?;
                let grown = storage::add_to_file(&self.path, None, self.encoding, |mut library| {
                    games.iter().for_each(|game| _ = library.add(game));
                    if self.tags_variants { library.with_variant_tags() } else { library }
                })?;
                self.on_board = grown.library.ids().last();
                saved = Some(grown);
                confirmation = Sentence::new(tr!("added", count = games.len()), name.clone());
            }
            Content::Pdf(chosen, title, paper) => {
                let mut left_out = Vec::new();
                let games = chosen.games().filter_map(|game| game.map_err(|number| left_out.push(number)).ok());
                let printed = match words::sheet(games, &title, paper) {
                    Ok(printed) => printed,
                    Err(error) => return cannot_save(words::sheet_error(&error)),
                };
                let write = |out: &mut dyn Write| Ok::<_, SaveError>(out.write_all(&printed.pdf)?);
                backup = storage::replace_file(&self.path, self.overwrite, write)?.backup;
                confirmation = sentence!("printed", file = &name, count = printed.pages);
                remarks.extend(words::missing_letters(&printed));
                remarks.extend(
                    left_out.first().map(|&number| tr!("pdf-left-out", count = left_out.len(), number = number)),
                );
            }
            Content::Picture(bytes) => {
                storage::write_atomically(&self.path, &bytes)?;
                confirmation.lead = tr!("exported");
            }
        }
        let backup = backup.or_else(|| saved.as_mut()?.backup.take());
        remarks.extend(backup.map(|path| tr!("file-backup", file = path.display().to_string())));
        let open = |saved: SavedLibrary| OpenFile::new(Some(self.path), saved.library, Some(saved.fingerprint));
        let file = saved.map(open).map(|file| OpenFile { is_import: false, ..file }).zip(self.becomes_open);
        let Self { on_board, closes_others, other_file, .. } = self;
        Ok(Ok(Box::new(Saved { file, on_board, closes_others, other_file, confirmation, remarks })))
    }

    fn save_pdn(&mut self, library: &Library) -> Result<SavedLibrary, SaveError> {
        self.on_board = self.on_board.and_then(|id| library.id_when_written(id));
        let library = if self.tags_variants { &library.with_variant_tags() } else { library };
        storage::save_library(&self.path, library, self.encoding, self.overwrite)
    }

    /// `None` if the file there is a save file or an import.
    fn pdn_at_path(&self, like: &Library) -> Result<Option<(Library, Fingerprint)>, OpenError> {
        let encoding = like.file().and_then(|file| Some(file.pdn()?.encoding()));
        let charset = encoding.filter(|it| !it.is_guess && it.charset.is_single_byte()).map(|it| it.charset);
        let (file, fingerprint) = storage::open_games_to_edit(&self.path, charset, &mut |_| ControlFlow::Continue(()))?;
        let is_pdn = file.format() == Format::Pdn && file.is_document();
        Ok(is_pdn.then(|| (Library::open(file.into(), like.read_as()), fingerprint)))
    }

    /// The file as something else has left it, with the edits of `ours`.
    fn merged(&mut self, ours: &Library, remarks: &mut Vec<String>) -> Result<Library, SaveError> {
        let (theirs, fingerprint) = match self.pdn_at_path(ours) {
            Ok(Some(theirs)) => theirs,
            Err(OpenError::Disk(error)) => return Err(error.into()),
            // It holds no PDN any more, and is kept under another name.
            _ => {
                self.overwrite = Overwrite::Anything;
                return Ok(ours.clone());
            }
        };
        let carried = theirs.carry_over(&ours.edits());
        let find = |id| carried.ids.get(&id).copied().or_else(|| carried.library.find_again(ours, id));
        self.on_board = self.on_board.and_then(find);
        self.overwrite = Overwrite::Unchanged(fingerprint);
        let conflicts = [("file-both-changed", carried.added_instead), ("file-not-deleted", carried.not_deleted)];
        remarks.extend(conflicts.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| tr!(id, count = count)));
        Ok(carried.library)
    }

    fn refusal(self, error: &SaveError) -> Unsaved {
        let name = file_name(&self.path);
        let problem = words::save_error(&self.path, error);
        let replacing = Self { overwrite: Overwrite::Anything, merges: false, ..self.clone() };
        let replace = (Reply::Replace, tr!("button-replace"), replacing);
        let confirm = |button, order| (Reply::Confirm, tr!(button), order);
        let (question, choices) = match (error, &self.content) {
            (SaveError::ChangedElsewhere, Content::SaveFile(_)) => {
                (sentence!("ask-changed", file = name), vec![replace])
            }
            (SaveError::ChangedElsewhere, Content::Pdn(_)) => (
                sentence!("ask-merge", file = name),
                vec![confirm("button-merge", Self { merges: true, ..self }), replace],
            ),
            (SaveError::Library(error), _) if error.is_cured_by_utf8() && self.encoding == Encoding::Keep => {
                let order = Self { encoding: Encoding::Utf8, ..self };
                (sentence!("ask-utf8", file = name, cause = &problem.detail), vec![confirm("button-utf8", order)])
            }
            (SaveError::Library(WriteError::NeedsVariantTags), _) if !self.tags_variants => {
                let order = Self { tags_variants: true, ..self };
                (sentence!("ask-tags", file = name, cause = &problem.detail), vec![confirm("button-tags", order)])
            }
            _ => return Unsaved::Failed(problem),
        };
        Unsaved::Refused(Refused { question, choices })
    }
}
