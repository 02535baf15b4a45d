//! Games that are to be saved, added or printed together, from one list or several.

use crate::formats::Fault;
use crate::game::Game;
use crate::library::{GameId, Library, WriteError};

#[derive(Clone)]
pub(super) struct Chosen(pub(super) Vec<(Library, Vec<GameId>)>);

impl Chosen {
    pub(super) fn one(game: &Game) -> Self {
        let mut library = Library::of_saves();
        let id = library.add(game);
        Self(vec![(library, vec![id])])
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|(_, ids)| ids.len()).sum()
    }

    /// Each game, or else the number of one that cannot be read.
    pub(super) fn games(&self) -> impl Iterator<Item = Result<Game, usize>> + '_ {
        self.0.iter().flat_map(|(library, ids)| {
            ids.iter().map(|&id| {
                let read = library.game(id).filter(|read| read.fault().is_none_or(Fault::leaves_a_game));
                read.map(|read| read.game).ok_or(id.index() + 1)
            })
        })
    }

    pub(super) fn all_games(&self) -> Result<Vec<Game>, WriteError> {
        self.games().collect::<Result<_, _>>().map_err(|number| WriteError::Unreadable { number })
    }

    /// As a PDN file of their own. Games from a single file keep their bytes.
    pub(super) fn to_library(&self) -> Result<Library, WriteError> {
        if let [(library, ids)] = &self.0[..] {
            return Ok(library.subset(ids));
        }
        let mut library = Library::empty();
        for game in self.games() {
            library.add(&game.map_err(|number| WriteError::Unreadable { number })?);
        }
        Ok(library)
    }
}
