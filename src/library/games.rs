//! The games of a file, with the edits that have been made to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::index::{Batch, Entry, Index};
use super::rewrite::{read_one, rewrite};
use super::row::Row;
use crate::formats::{GameFile, PdnFile, PdnLines, ReadGame, Watch, to_pdn};
use crate::game::Game;
use crate::rules::Variant;

/// A game of a library. The file's games have their index in it, and added ones follow. No edit changes an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameId(u32);

impl GameId {
    pub(crate) fn from_index(index: usize) -> Self {
        Self(u32::try_from(index).unwrap_or(u32::MAX))
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The file as it was read. All clones of a library share it, and so its index.
#[derive(Debug, Default)]
pub(super) struct Original {
    file: Option<Arc<GameFile>>,
    pub(super) read_as: Option<Variant>,
    pub(super) digest: Digest,
    pub(super) index: Index,
}

impl Original {
    pub(super) fn pdn(&self) -> Option<&PdnFile> {
        self.file.as_ref()?.pdn()
    }

    pub(super) fn count(&self) -> usize {
        self.pdn().map_or(0, PdnFile::count)
    }

    /// The file, if `id` is one of its games.
    pub(super) fn holding(&self, id: GameId) -> Option<&PdnFile> {
        self.pdn().filter(|pdn| id.index() < pdn.count())
    }
}

/// A game that was changed or added.
#[derive(Debug)]
pub(super) struct Edited {
    /// As it will be written, but with `\n` for each line end.
    pub(super) text: String,
    /// It alone; empty if the text is not read as one game.
    batch: Batch,
}

impl Edited {
    pub(super) fn new(text: String) -> Arc<Self> {
        let batch = Batch::of(read_one(&text));
        Arc::new(Self { text, batch })
    }
}

/// A file of games and the edits to it. A clone is cheap, and an earlier one undoes the edits since.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(super) original: Arc<Original>,
    /// `None` for a game of the file that is deleted.
    pub(super) changes: Arc<BTreeMap<GameId, Option<Arc<Edited>>>>,
    /// How many ids have been given out.
    pub(super) ids_used: usize,
    /// The games of a subset, in its order.
    pub(super) chosen: Option<Arc<Vec<GameId>>>,
    pub(super) may_tag_variants: bool,
}

impl Library {
    pub(crate) fn empty() -> Self {
        Self::default()
    }

    /// `read_as` is the variant of games that name none. The game of a save file counts as added.
    ///
    /// It passes once over the file's bytes, so a large one belongs on a worker.
    pub(crate) fn open(file: Arc<GameFile>, read_as: Option<Variant>) -> Self {
        let Some(pdn) = file.pdn() else {
            let mut library = Self::empty();
            library.add(file.game(0, None).game());
            return library;
        };
        let ids_used = pdn.count();
        let digest = Digest::of(pdn.text());
        let original = Original { file: Some(file), read_as, digest, index: Index::for_games(ids_used) };
        Self { original: Arc::new(original), ids_used, ..Self::default() }
    }

    /// The file as it was read, without the edits.
    pub(crate) fn file(&self) -> Option<&Arc<GameFile>> {
        self.original.file.as_ref()
    }

    pub(crate) fn read_as(&self) -> Option<Variant> {
        self.original.read_as
    }

    pub(crate) fn count(&self) -> usize {
        if let Some(chosen) = &self.chosen {
            return chosen.len();
        }
        let in_file = self.original.count();
        let added = self.changes.range(GameId::from_index(in_file)..).count();
        in_file + added - self.changes.values().filter(|change| change.is_none()).count()
    }

    /// The games, in the order in which they are written.
    pub(crate) fn ids(&self) -> impl Iterator<Item = GameId> + '_ {
        let all = (0..if self.chosen.is_some() { 0 } else { self.ids_used }).map(GameId::from_index);
        all.filter(|&id| self.contains(id)).chain(self.chosen.iter().flat_map(|chosen| chosen.iter().copied()))
    }

    pub(crate) fn contains(&self, id: GameId) -> bool {
        self.changes.get(&id).map_or_else(|| id.index() < self.original.count(), Option::is_some)
    }

    /// The id that a game has in the library that [`written`](Self::written) gives.
    pub(crate) fn id_when_written(&self, id: GameId) -> Option<GameId> {
        self.ids().position(|listed| listed == id).map(GameId::from_index)
    }

    /// The game as it will be read from the saved file.
    pub(crate) fn game(&self, id: GameId) -> Option<ReadGame> {
        match self.changes.get(&id) {
            Some(change) => read_one(&change.as_ref()?.text),
            None => Some(self.original.holding(id)?.game(id.index(), self.original.read_as)),
        }
    }

    pub(crate) fn add(&mut self, game: &Game) -> GameId {
        self.add_text(to_pdn(game, PdnLines::All))
    }

    /// Adds a game that [`to_pdn`] wrote.
    pub(crate) fn add_text(&mut self, text: String) -> GameId {
        let id = GameId::from_index(self.ids_used);
        self.set_text(id, text);
        if let Some(chosen) = &mut self.chosen {
            Arc::make_mut(chosen).push(id);
        }
        id
    }

    pub(super) fn set_text(&mut self, id: GameId, text: String) {
        self.ids_used = self.ids_used.max(id.index() + 1);
        Arc::make_mut(&mut self.changes).insert(id, Some(Edited::new(text)));
    }

    /// Puts `game` in the place of `id`, even if that was deleted. A game that is as the file has it is no edit.
    pub(crate) fn replace(&mut self, id: GameId, game: &Game) {
        let text = match self.original.holding(id) {
            Some(pdn) => rewrite(pdn, id.index(), self.original.read_as, game),
            None => Some(to_pdn(game, PdnLines::All)),
        };
        match text {
            Some(text) => self.set_text(id, text),
            None => drop(Arc::make_mut(&mut self.changes).remove(&id)),
        }
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        let changes = Arc::make_mut(&mut self.changes);
        match self.original.holding(id) {
            Some(_) => changes.insert(id, None),
            None => changes.remove(&id),
        };
        if let Some(chosen) = &mut self.chosen {
            Arc::make_mut(chosen).retain(|&other| other != id);
        }
    }

    pub(crate) fn has_edits(&self) -> bool {
        !self.changes.is_empty()
    }

    pub(crate) fn is_edited(&self, id: GameId) -> bool {
        self.changes.contains_key(&id)
    }

    /// Only these games, in this order, to be written as a new file.
    pub(crate) fn subset(&self, ids: &[GameId]) -> Self {
        let chosen = ids.iter().copied().filter(|&id| self.contains(id)).collect();
        Self { chosen: Some(Arc::new(chosen)), ..self.with_variant_tags() }
    }

    /// The answer to [`NeedsVariantTags`](super::WriteError::NeedsVariantTags): where the file cannot be written
    /// otherwise, a `GameType` tag goes before each game that names no variant.
    pub(crate) fn with_variant_tags(&self) -> Self {
        Self { may_tag_variants: true, ..self.clone() }
    }

    /// Indexes what is left of the file; `None` if `watch` cuts it short. Every clone sees each batch of games as soon
    /// as it is done, which is when `watch` is called.
    pub(crate) fn build_index(&self, watch: Watch) -> Option<()> {
        let Some(pdn) = self.original.pdn() else { return Some(()) };
        self.original.index.build(|index| pdn.game(index, self.original.read_as), watch)
    }

    /// From 0 to exactly 1.
    pub(crate) fn indexed_share(&self) -> f32 {
        self.original.index.share()
    }

    /// `None` until the game is indexed. Edited and added games always are.
    pub(crate) fn row(&self, id: GameId) -> Option<Row> {
        self.entry(id).map(|entry| entry.row())
    }

    pub(super) fn entry(&self, id: GameId) -> Option<Entry<'_>> {
        match self.changes.get(&id) {
            Some(change) => change.as_ref()?.batch.entry(0),
            None => self.original.index.entry(id.index()),
        }
    }
}
