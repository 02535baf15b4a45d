//! The open file: its games, and the edits to them, which a journal keeps until they are saved or given up.

use std::collections::{BTreeMap, HashMap};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::FileKey;
use super::autosave::Autosave;
use super::game_list::GameList;
use crate::app::document::Document;
use crate::app::notices::{Notice, Subject};
use crate::formats::{self, Charset, Format, GameFile, PdnFile, Watch};
use crate::library::{CarriedOver, GameId, Library, Query};
use crate::rules::Variant;
use crate::storage::{
    Fingerprint, Journal, LockedFile, OpenError, UserFolders, is_same_path, open_games_to_edit, remove_abandoned_beside,
};
use crate::words::{self, tr};

pub(crate) struct OpenFile {
    pub(crate) key: FileKey,
    /// `None` for pasted games and new problems.
    pub(super) path: Option<PathBuf>,
    /// That of the file to which the edits were made; `None` if that is not known, or there is none.
    pub(super) fingerprint: Option<Fingerprint>,
    /// It is no save file or PDN, and so is never written.
    pub(super) is_import: bool,
    pub(super) games: GameList,
    /// The games of each deletion and the library before it, the latest last.
    pub(super) deleted: Vec<(Vec<GameId>, Library)>,
    /// Edited games that have left the board, so that Undo still works when they come back.
    pub(super) put_aside: HashMap<GameId, Document>,
    /// Where edited games have gone that came back into a file which had changed meanwhile.
    pub(super) moved: BTreeMap<GameId, GameId>,
    /// The guess at the variant which the user has seen and let stand.
    pub(super) accepted_guess: Option<Variant>,
    /// The first is written. The others are from windows that were killed, and go once it has their edits.
    pub(super) journals: Vec<Arc<LockedFile>>,
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl OpenFile {
    pub(super) fn new(path: Option<PathBuf>, library: Library, fingerprint: Option<Fingerprint>) -> Self {
        Self {
            key: FileKey::default(),
            path,
            fingerprint,
            is_import: library.file().is_some_and(|file| !file.is_document()),
            games: GameList::new(library, Query::default()),
            deleted: Vec::new(),
            put_aside: HashMap::new(),
            moved: BTreeMap::new(),
            accepted_guess: None,
            journals: Vec::new(),
        }
    }

    /// The file at `path`, with any edits that no window lived to save. If it is gone, they come back without it.
    pub(super) fn read(
        path: &Path,
        read_as: Option<Variant>,
        charset: Option<Charset>,
        home: &UserFolders,
        watch: Watch,
    ) -> Result<Self, OpenError> {
        remove_abandoned_beside(path);
        // Edits to a file on a drive that is not there wait for the drive.
        let mut journals = Journal::adopt(home, Some(path)).filter(|_| path.parent().is_some_and(Path::is_dir));
        let first = journals.next();
        let as_before =
            first.as_ref().and_then(|(journal, _)| encoding_rs::Encoding::for_label(journal.encoding.as_bytes()));
        match (open_games_to_edit(path, charset.or(as_before), watch), first) {
            (Ok((file, fingerprint)), None) => {
                Ok(Self::new(Some(path.to_owned()), Library::open(file.into(), read_as), Some(fingerprint)))
            }
            (Err(error), None) | (Err(error @ OpenError::Cancelled), _) => Err(error),
            (Err(OpenError::Disk(error)), _) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            (read, Some(first)) => {
                let mut file = Self::recover(read.ok(), first);
                // The two edits of a save file's one game cannot both be made, so the second waits its turn.
                for (journal, claim) in journals.filter(|(journal, _)| journal.edits.format() == Format::Pdn) {
                    if file.library().format() == Format::Pdn {
                        *file.games.library_mut() = file.library().carry_over(&journal.edits).library;
                        file.journals.push(claim.into());
                    }
                }
                Ok(file)
            }
        }
    }

    /// Any file whose edits no window has, and the `preferred` one if that is such a file.
    pub(super) fn abandoned(preferred: Option<&Path>, home: &UserFolders, watch: Watch) -> Option<Self> {
        let is_preferred = |(journal, _): &(Journal, LockedFile)| journal.path.as_deref() == preferred;
        let (journal, claim) =
            Journal::adopt(home, None).find(is_preferred).or_else(|| Journal::adopt(home, None).next())?;
        let Some(path) = &journal.path else {
            let pasted = GameFile::read(journal.text.clone().into()).ok();
            return Some(Self::recover(pasted.map(|file| (file, Fingerprint::of(&[]))), (journal, claim)));
        };
        drop(claim);
        Self::read(path, None, None, home, watch).ok()
    }

    fn recover(read: Option<(GameFile, Fingerprint)>, (journal, claim): (Journal, LockedFile)) -> Self {
        let Journal { path, read_as, edits, .. } = journal;
        let (file, mut fingerprint) = read.filter(|(file, _)| file.format() == edits.format()).unzip();
        let mut library = match file {
            Some(file) => Library::open(file.into(), read_as.parse().ok()),
            None if edits.format() == Format::Save => Library::of_saves(),
            None => Library::empty(),
        };
        let mut moved = BTreeMap::new();
        library = library.with_edits(&edits).unwrap_or_else(|_| {
            let CarriedOver { library: carried, ids, .. } = library.carry_over(&edits);
            moved = ids;
            // PDN has room for both changes. A save file has not, so Save has to ask.
            fingerprint.take_if(|_| edits.format() == Format::Save && carried.has_edits());
            carried
        });
        Self { journals: vec![claim.into()], moved, ..Self::new(path, library, fingerprint) }
    }

    /// The same games and edits, with `variant` for those that name none.
    pub(super) fn read_as(&mut self, variant: Variant) {
        let Some(file) = self.library().file() else { return };
        let Ok(library) = Library::open(file.clone(), Some(variant)).with_edits(&self.library().edits()) else {
            return;
        };
        self.games = GameList::new(library, self.games.query.clone());
        self.deleted.clear();
    }

    pub(in crate::app) fn library(&self) -> &Library {
        self.games.library()
    }

    pub(crate) fn name(&self) -> String {
        let nameless = || if self.library().file().is_some() { tr!("games-pasted") } else { tr!("games-new-file") };
        self.path.as_deref().map_or_else(nameless, |path| words::shortened(&file_name(path), 100))
    }

    /// Whether it holds anything that no file of the user's does.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.path.is_none() || self.library().has_edits()
    }

    pub(super) fn opening_notices(&self) -> impl Iterator<Item = Notice> + use<> {
        let recovered =
            (!self.journals.is_empty() && self.is_unsaved()).then(|| tr!("file-recovered", file = self.name()));
        let encoding = self.pdn().and_then(|pdn| formats::Notice::about_encoding(pdn.encoding()));
        let is_guess = matches!(encoding, Some(formats::Notice::EncodingGuessed(_)));
        let subject = if is_guess { Subject::GuessedEncoding } else { Subject::File };
        let encoding = encoding.map(|it| Notice { subject, text: words::notice(Variant::International.rules(), &it) });
        recovered.into_iter().map(|text| Notice { subject: Subject::File, text }).chain(encoding)
    }

    fn pdn(&self) -> Option<&PdnFile> {
        self.library().file()?.pdn()
    }

    /// The usual old encodings, each with the first words of the file that it would change.
    pub(crate) fn encodings(&self) -> Vec<(Charset, String)> {
        const LABELS: &str = "cp1252 cp1250 cp1251 cp866 koi8-u cp1257 cp1254 cp1253 cp1255 cp1256 windows-874 \
                              macintosh latin2 gbk big5 shift_jis euc-kr";
        const LONGEST_SAMPLE: usize = 24;
        let Some(stored) = self.pdn().map(PdnFile::stored) else { return Vec::new() };
        let phrase = stored.split(|byte| b"\"{}\r\n".contains(byte)).find(|part| std::str::from_utf8(part).is_err());
        let phrase = phrase.unwrap_or_default();
        let start = phrase.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(LONGEST_SAMPLE / 2);
        let sample = &phrase[start..phrase.len().min(start + LONGEST_SAMPLE)];
        let charsets = LABELS.split(' ').filter_map(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
        charsets.map(|it| (it, format!("{} ({})", words::printable(&it.decode(sample).0), it.name()))).collect()
    }

    pub(crate) fn charset(&self) -> Option<Charset> {
        Some(self.pdn()?.encoding().charset)
    }

    /// Where Save writes it; `None` if the user has to be asked.
    pub(super) fn own_path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| !self.is_import)
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.path.as_deref().is_some_and(|own| is_same_path(own, path))
    }

    pub(super) fn is_saved_to(&self, path: &Path) -> bool {
        !self.is_import && self.is_at(path)
    }

    /// RON holds only paths that are text.
    pub(super) fn storable_path(&self) -> Option<PathBuf> {
        self.path.clone().filter(|path| path.to_str().is_some())
    }

    pub(super) fn read_as_id(&self) -> String {
        self.library().read_as().map(|variant| variant.to_string()).unwrap_or_default()
    }

    /// Has the journal follow the edits. It exists only while there are any.
    pub(super) fn write_journal(&mut self, home: &UserFolders, autosave: &Autosave) {
        if !self.is_unsaved() {
            return self.remove_journal(autosave);
        }
        if self.journals.is_empty() {
            self.journals.push(Journal::claim_new(home).into());
        }
        let claims = self.journals.clone();
        let library = self.library().clone();
        let path = self.storable_path();
        let read_as = self.read_as_id();
        let encoding = self.pdn().map(PdnFile::encoding);
        let named = encoding.filter(|encoding| !encoding.is_guess && encoding.charset != encoding_rs::UTF_8);
        autosave.write(self.journals[0].path(), move || {
            let pdn = library.file().and_then(|file| file.pdn()).filter(|_| path.is_none());
            let text = pdn.map(|pdn| pdn.decoded(0..pdn.text().len())).unwrap_or_default();
            let encoding = named.map(|named| named.charset.name().to_owned()).unwrap_or_default();
            Journal { path: path.clone(), read_as: read_as.clone(), edits: library.edits(), text, encoding }
                .write(&claims[0])?;
            Ok(claims[1..].iter().try_for_each(|claim| claim.remove())?)
        });
    }

    pub(super) fn remove_journal(&mut self, autosave: &Autosave) {
        for claim in std::mem::take(&mut self.journals) {
            let path = claim.path().to_owned();
            autosave.write(&path, move || Ok(claim.remove()?));
        }
    }
}
