//! The edits of a library apart from its file: to outlive a crash, or to be made again in a file that has changed.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::games::{GameId, Library};
use super::rewrite::read_one;
use crate::formats::{Format, PdnFile};

/// Only what has changed. A journal stores it, so it may only gain fields with defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edits {
    original: Digest,
    games: Vec<GameEdit>,
    /// They are to a save file, whose one game is given as such.
    #[serde(default)]
    is_save: bool,
    /// The games that have changed places, in their new order, each with its text in the file unless it was added.
    #[serde(default)]
    moved: Vec<(GameId, Option<Digest>)>,
}

impl Edits {
    pub(crate) fn format(&self) -> Format {
        if self.is_save { Format::Save } else { Format::Pdn }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameEdit {
    id: GameId,
    /// Its text in the file; `None` for an added game.
    was: Option<Digest>,
    /// `None` for a deleted game.
    text: Option<String>,
}

/// The edits were not made to this file as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the edits belong to another file")]
pub(crate) struct OtherOriginal;

/// A library with edits that were made to an earlier state of its file.
#[derive(Debug)]
pub(crate) struct CarriedOver {
    pub(crate) library: Library,
    /// The new id of each changed or added game, by its old one.
    pub(crate) ids: BTreeMap<GameId, GameId>,
    /// How many changed games were added at the end, since the file no longer has them as they were.
    pub(crate) added_instead: usize,
    /// How many deleted games were not found as they were. If they were changed, they stay.
    pub(crate) not_deleted: usize,
}

/// A game is the same with more or fewer blank lines round it, and with other line ends.
fn digest_of_game(file: &PdnFile, index: usize) -> Digest {
    digest_of_text(&file.text()[file.span(index)])
}

/// The text of an edit is Unicode, whatever the file's encoding.
fn digest_of_decoded_game(file: &PdnFile, index: usize) -> Digest {
    digest_of_edit(&file.decoded(file.span(index)))
}

/// An edit may name a variant that is not written to the file.
fn digest_of_edit(text: &str) -> Digest {
    digest_of_text(text.lines().filter(|line| !line.starts_with("[GameType")).collect::<String>().as_bytes())
}

fn digest_of_text(text: &[u8]) -> Digest {
    Digest::of(&text.trim_ascii().iter().copied().filter(|byte| !matches!(byte, b'\r' | b'\n')).collect::<Vec<_>>())
}

impl Library {
    pub(crate) fn edits(&self) -> Edits {
        let was = |id: GameId| self.original.holding(id).map(|file| digest_of_game(file, id.index()));
        let games = self.changes.iter().map(|(&id, change)| GameEdit {
            id,
            was: was(id),
            text: change.as_ref().map(|edited| edited.text.clone()),
        });
        let moved = self.ids_to_arrange().map(|id| (id, was(id))).collect();
        Edits { original: self.original.digest, games: games.collect(), is_save: self.holds_saves, moved }
    }

    /// The games from the first that has been moved to the last. Those between them matter if one has been deleted.
    fn ids_to_arrange(&self) -> impl Iterator<Item = GameId> + '_ {
        let first = self.moved.keys().next().map_or(0, |place| place.index());
        let end = self.moved.keys().next_back().map_or(0, |place| place.index() + 1);
        self.ids_with_deleted().take(end).skip(first).filter(|&id| self.contains(id))
    }

    /// The same file with `edits` in place of its own. Every game has the id that it had.
    pub(crate) fn with_edits(&self, edits: &Edits) -> Result<Self, OtherOriginal> {
        // Only a damaged copy has an id this far out, and a list would count all the way up to it.
        const MOST_ADDED: usize = 1 << 24;
        let is_far_out = |edit: &GameEdit| edit.id.index() > self.original.count() + MOST_ADDED;
        if edits.original != self.original.digest || edits.games.iter().any(is_far_out) {
            return Err(OtherOriginal);
        }
        let mut library = self.without_edits();
        for edit in &edits.games {
            match &edit.text {
                Some(text) => library.set_text(edit.id, text.clone()),
                None => library.delete(edit.id),
            }
        }
        library.arrange(edits.moved.iter().map(|&(id, _)| id));
        Ok(library)
    }

    /// This library with `edits` besides its own, whatever they were made to. Games are found again by their text,
    /// and no changed or added game is lost. One that the file already has, as after a crash just after a save, is not
    /// added again. It passes twice over the file.
    pub(crate) fn carry_over(&self, edits: &Edits) -> CarriedOver {
        let mut carried = CarriedOver { library: self.clone(), ids: BTreeMap::new(), added_instead: 0, not_deleted: 0 };
        if self.holds_saves {
            for read in edits.games.iter().filter_map(|edit| read_one(edit.text.as_ref()?)) {
                carried.library.replace(GameId::from_index(0), &read.game);
            }
            return carried;
        }
        let mut places = self.places_of(edits.games.iter().filter_map(|edit| edit.was), digest_of_game);
        let texts = edits.games.iter().filter_map(|edit| edit.text.as_ref());
        let mut saved_places = self.places_of(texts.map(|text| digest_of_edit(text)), digest_of_decoded_game);
        for edit in &edits.games {
            let place = edit.was.and_then(|was| take_nearest(places.get_mut(&was)?, edit.id.index()));
            match (place.map(GameId::from_index), edit.text.clone()) {
                (Some(id), Some(text)) => {
                    carried.library.set_text(id, text);
                    carried.ids.insert(edit.id, id);
                }
                (None, Some(text)) => {
                    let saved = saved_places.get_mut(&digest_of_edit(&text)).and_then(Vec::pop);
                    carried.added_instead += usize::from(edit.was.is_some() && saved.is_none());
                    let id = saved.map_or_else(|| carried.library.add_text(text), GameId::from_index);
                    carried.ids.insert(edit.id, id);
                }
                (Some(id), None) => carried.library.delete(id),
                (None, None) => carried.not_deleted += 1,
            }
        }
        let mut places = carried.library.places_of(edits.moved.iter().filter_map(|&(_, was)| was), digest_of_game);
        let found_again = edits.moved.iter().filter_map(|&(id, was)| {
            let unedited = || take_nearest(places.get_mut(&was?)?, id.index()).map(GameId::from_index);
            carried.ids.get(&id).copied().or_else(unedited)
        });
        carried.library.arrange(found_again);
        carried
    }

    /// Where the file has a game whose `digest` is one of `wanted`.
    fn places_of(
        &self,
        wanted: impl IntoIterator<Item = Digest>,
        digest: fn(&PdnFile, usize) -> Digest,
    ) -> HashMap<Digest, Vec<usize>> {
        let mut places: HashMap<_, _> = wanted.into_iter().map(|wanted| (wanted, Vec::new())).collect();
        if let Some(file) = self.original.pdn().filter(|_| !places.is_empty()) {
            for index in (0..file.count()).filter(|&index| !self.is_edited(GameId::from_index(index))) {
                places.entry(digest(file, index)).and_modify(|places| places.push(index));
            }
        }
        places
    }

    /// Where this file has the game that `earlier` has, unedited, as `id`. It passes once over the file.
    pub(crate) fn find_again(&self, earlier: &Self, id: GameId) -> Option<GameId> {
        let wanted = digest_of_game(earlier.original.holding(id)?, id.index());
        let mut places = self.places_of([wanted], digest_of_game).remove(&wanted)?;
        take_nearest(&mut places, id.index()).map(GameId::from_index)
    }

    fn without_edits(&self) -> Self {
        let original = self.original.clone();
        Self { ids_used: original.count(), original, holds_saves: self.holds_saves, ..Self::default() }
    }
}

/// A file may hold one game twice, and each copy answers for one edit.
fn take_nearest(places: &mut Vec<usize>, wanted: usize) -> Option<usize> {
    let nearest = (0..places.len()).min_by_key(|&at| places[at].abs_diff(wanted))?;
    Some(places.remove(nearest))
}
