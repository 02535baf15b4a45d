//! The games of a file, with the edits that have been made to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::index::{Batch, Entry, Index};
use super::rewrite::{read_one, rewrite};
use super::row::Row;
use crate::formats::{Format, GameFile, PdnFile, PdnLines, ReadGame, Watch, is_same_save, to_pdn, to_save};
use crate::game::{Game, MATCH_TAG};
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
        self.file.as_ref().map_or(0, |file| file.count())
    }

    fn game(&self, id: GameId) -> Option<ReadGame> {
        Some(self.file.as_ref().filter(|file| id.index() < file.count())?.game(id.index(), self.read_as))
    }

    /// The PDN file, if `id` is one of its games.
    pub(super) fn holding(&self, id: GameId) -> Option<&PdnFile> {
        self.pdn().filter(|pdn| id.index() < pdn.count())
    }
}

/// A game that is held apart from any file: one that was changed or added.
#[derive(Debug)]
pub(crate) struct GameText {
    /// As it will be written, but with `\n` for each line end.
    pub(super) text: String,
    /// It alone; empty if the text is not read as one game.
    batch: Batch,
}

impl GameText {
    fn new(text: String) -> Self {
        Self { batch: Batch::of(read_one(&text)), text }
    }

    /// `None` unless `text` is a whole save file. A game that names no match is found as the first of match `name`.
    pub(crate) fn of_save(text: String, name: &str) -> Option<Self> {
        let file = GameFile::read(text.clone().into()).ok().filter(|file| file.format() == Format::Save)?;
        let mut read = Some(file.game(0, None)).filter(|read| read.fault.is_none())?;
        if read.game.detail(MATCH_TAG).is_none() {
            read.game.set_detail(MATCH_TAG, name.to_owned());
        }
        Some(Self { text, batch: Batch::of([read]) })
    }
}

/// A file of games and the edits to it. A clone is cheap, and an earlier one undoes the edits since.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(super) original: Arc<Original>,
    /// `None` for a game of the file that is deleted.
    pub(super) changes: Arc<BTreeMap<GameId, Option<Arc<GameText>>>>,
    /// How many ids have been given out.
    pub(super) ids_used: usize,
    /// The games that have been moved, each by the id whose place it has.
    pub(super) moved: Arc<BTreeMap<GameId, GameId>>,
    /// The games of a subset, in its order.
    pub(super) chosen: Option<Arc<Vec<GameId>>>,
    pub(super) tags_variants: bool,
    /// Its games are held as save files, and not as PDN.
    pub(super) holds_saves: bool,
}

impl Library {
    pub(crate) fn empty() -> Self {
        Self::default()
    }

    /// An empty one for games that are each a save file.
    pub(crate) fn of_saves() -> Self {
        Self { holds_saves: true, ..Self::default() }
    }

    /// `read_as` is the variant of games that name none.
    ///
    /// It passes once over the file's bytes, so a large one belongs on a worker.
    pub(crate) fn open(file: Arc<GameFile>, read_as: Option<Variant>) -> Self {
        let ids_used = file.count();
        let holds_saves = file.format() == Format::Save;
        let digest = match file.pdn() {
            Some(pdn) => Digest::of(pdn.text()),
            None => Digest::of(to_save(file.game(0, None).game()).as_bytes()),
        };
        let original = Original { file: Some(file), read_as, digest, index: Index::for_games(ids_used) };
        Self { original: Arc::new(original), ids_used, holds_saves, ..Self::default() }
    }

    pub(crate) fn format(&self) -> Format {
        if self.holds_saves { Format::Save } else { Format::Pdn }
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
        let all = self.ids_with_deleted().take(if self.chosen.is_some() { 0 } else { self.ids_used });
        all.filter(|&id| self.contains(id)).chain(self.chosen.iter().flat_map(|chosen| chosen.iter().copied()))
    }

    pub(super) fn ids_with_deleted(&self) -> impl Iterator<Item = GameId> + '_ {
        (0..self.ids_used).map(GameId::from_index).map(|place| *self.moved.get(&place).unwrap_or(&place))
    }

    /// Has two games change places.
    pub(crate) fn swap(&mut self, one: GameId, other: GameId) {
        let place = |id| self.moved.iter().find(|(_, moved)| **moved == id).map_or(id, |(place, _)| *place);
        let swapped = [(place(one), other), (place(other), one)];
        let moved = Arc::make_mut(&mut self.moved);
        moved.extend(swapped);
        moved.retain(|place, id| place != id);
    }

    /// Puts these games in this order, in the places that they have by their ids.
    pub(super) fn arrange(&mut self, ids: impl Iterator<Item = GameId>) {
        let mut places = BTreeSet::new();
        let ids: Vec<_> = ids.filter(|&id| self.contains(id) && places.insert(id)).collect();
        if !ids.is_empty() {
            self.moved = Arc::new(places.into_iter().zip(ids).filter(|(place, id)| place != id).collect());
        }
    }

    pub(crate) fn contains(&self, id: GameId) -> bool {
        self.changes.get(&id).map_or_else(|| id.index() < self.original.count(), Option::is_some)
    }

    /// The id that a game has in the library that [`written`](Self::written) gives.
    pub(crate) fn id_when_written(&self, id: GameId) -> Option<GameId> {
        self.ids().position(|listed| listed == id).map(GameId::from_index)
    }

    /// How many games come before `id`. It passes over them all only if some have been moved.
    pub(crate) fn place_of(&self, id: GameId) -> usize {
        if !self.moved.is_empty() {
            return self.ids().take_while(|&other| other != id).count();
        }
        let in_file = id.index().min(self.original.count());
        let before = self.changes.range(..id);
        let added = before.clone().filter(|(other, _)| other.index() >= in_file).count();
        in_file + added - before.filter(|(_, change)| change.is_none()).count()
    }

    /// The game as it will be read from the saved file.
    pub(crate) fn game(&self, id: GameId) -> Option<ReadGame> {
        match self.changes.get(&id) {
            Some(change) => read_one(&change.as_ref()?.text),
            None => self.original.game(id),
        }
    }

    /// Whether it has `game` as `id`, as far as its format can tell.
    pub(crate) fn has(&self, id: GameId, game: &Game) -> bool {
        self.game(id).is_some_and(|held| self.is_same(&held.game, game))
    }

    fn is_same(&self, held: &Game, game: &Game) -> bool {
        if self.holds_saves {
            return is_same_save(held, game);
        }
        let [held, text] = [held, game].map(|game| to_pdn(game, PdnLines::All));
        held == text || read_one(&text).is_some_and(|read| to_pdn(&read.game, PdnLines::All) == held)
    }

    fn text_of(&self, game: &Game) -> String {
        if self.holds_saves { to_save(game) } else { to_pdn(game, PdnLines::All) }
    }

    pub(crate) fn add(&mut self, game: &Game) -> GameId {
        self.add_text(self.text_of(game))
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
        self.put(id, GameText::new(text));
    }

    pub(crate) fn put(&mut self, id: GameId, game: GameText) {
        self.ids_used = self.ids_used.max(id.index() + 1);
        Arc::make_mut(&mut self.changes).insert(id, Some(Arc::new(game)));
    }

    /// Puts `game` in the place of `id`, even if that was deleted. A game that is as the file has it is no edit.
    pub(crate) fn replace(&mut self, id: GameId, game: &Game) {
        match (self.original.game(id), self.original.holding(id)) {
            (Some(old), _) if self.is_same(&old.game, game) => drop(Arc::make_mut(&mut self.changes).remove(&id)),
            (Some(old), Some(pdn)) => self.set_text(id, rewrite(pdn, id.index(), &old, game)),
            _ => self.set_text(id, self.text_of(game)),
        }
    }

    /// Makes `id` what it is in an `earlier` state of this library.
    pub(crate) fn restore(&mut self, id: GameId, earlier: &Self) {
        let changes = Arc::make_mut(&mut self.changes);
        match earlier.changes.get(&id) {
            Some(change) => changes.insert(id, change.clone()),
            None => changes.remove(&id),
        };
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        let changes = Arc::make_mut(&mut self.changes);
        if id.index() < self.original.count() {
            changes.insert(id, None);
        } else {
            changes.remove(&id);
        }
        if let Some(chosen) = &mut self.chosen {
            Arc::make_mut(chosen).retain(|&other| other != id);
        }
    }

    pub(crate) fn has_edits(&self) -> bool {
        !self.changes.is_empty() || !self.moved.is_empty()
    }

    pub(crate) fn is_edited(&self, id: GameId) -> bool {
        self.changes.contains_key(&id)
    }

    /// Only these games, in this order, to be written as a new PDN file.
    pub(crate) fn subset(&self, ids: &[GameId]) -> Self {
        if self.holds_saves {
            let mut subset = Self::empty();
            for read in ids.iter().filter_map(|&id| self.game(id)) {
                subset.add(&read.game);
            }
            return subset;
        }
        let chosen = ids.iter().copied().filter(|&id| self.contains(id)).collect();
        Self { chosen: Some(Arc::new(chosen)), ..self.with_variant_tags() }
    }

    /// The answer to [`NeedsVariantTags`](super::WriteError::NeedsVariantTags): a `GameType` tag goes
    /// before each game that names no variant.
    pub(crate) fn with_variant_tags(&self) -> Self {
        Self { tags_variants: true, ..self.clone() }
    }

    /// Indexes what is left of the file; `None` if `watch` cuts it short. Every clone sees each batch of games as soon
    /// as it is done, which is when `watch` is called.
    pub(crate) fn build_index(&self, watch: Watch) -> Option<()> {
        let Some(file) = &self.original.file else { return Some(()) };
        self.original.index.build(|index| file.game(index, self.original.read_as), watch)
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
