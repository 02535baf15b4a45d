//! A file of games, recognised by its content.

use std::ops::{ControlFlow, Range};

use super::error::ReadError;
use super::format::Format;
use super::pdn::PdnFile;
use super::report::ReadGame;
use super::watch::Watch;
use super::{encoding, save};
use crate::rules::Variant;

#[derive(Debug)]
enum Content {
    Save(Box<ReadGame>),
    Pdn(Box<PdnFile>),
}

/// The games of a save file or a PDN file. A PDN game is replayed only when it is asked for.
#[derive(Debug)]
pub struct GameFile(Content);

impl GameFile {
    /// Reads a file's bytes, in UTF-8, UTF-16 or one of the old encodings that PDN files use.
    ///
    /// # Errors
    /// If the file holds no game. A bad move is no error: see [`ReadGame::fault`].
    pub fn read(bytes: Vec<u8>) -> Result<Self, ReadError> {
        Self::read_watched(bytes, &mut |_| ControlFlow::Continue(()))
    }

    pub(crate) fn read_watched(bytes: Vec<u8>, watch: Watch) -> Result<Self, ReadError> {
        let format = Format::recognise(&bytes, bytes.len() as u64)?;
        let (bytes, wrapping) = encoding::unwrap(bytes);
        if bytes.trim_ascii().is_empty() {
            return Err(ReadError::Empty);
        }
        Ok(Self(match format {
            Format::Save => {
                Content::Save(Box::new(save::read(&encoding::decode(&bytes, encoding::guess_legacy(&bytes)))?))
            }
            Format::Pdn => Content::Pdn(Box::new(PdnFile::index(bytes, wrapping, watch)?)),
        }))
    }

    /// The games in their order. There is at least one. Those that are skipped or counted are not replayed.
    pub fn games(&self) -> impl ExactSizeIterator<Item = ReadGame> + '_ {
        Games { file: self, indices: 0..self.count() }
    }

    pub(crate) fn count(&self) -> usize {
        match &self.0 {
            Content::Save(_) => 1,
            Content::Pdn(collection) => collection.count(),
        }
    }

    pub(crate) fn format(&self) -> Format {
        match self.0 {
            Content::Save(_) => Format::Save,
            Content::Pdn(_) => Format::Pdn,
        }
    }

    /// The text of a PDN file, and where its games lie in it.
    pub(crate) fn pdn(&self) -> Option<&PdnFile> {
        match &self.0 {
            Content::Save(_) => None,
            Content::Pdn(collection) => Some(collection),
        }
    }

    /// Whether the file may have text that is in none of its games: the comments of RON, or PDN's `%` lines.
    pub(crate) fn may_have_text_outside_games(&self) -> bool {
        match &self.0 {
            Content::Save(_) => true,
            Content::Pdn(collection) => collection.has_ignored_lines(),
        }
    }

    /// The game at `index`, which is below [`count`](Self::count). `variant` overrules a guess, and never a tag.
    pub(crate) fn game(&self, index: usize, variant: Option<Variant>) -> ReadGame {
        #[cfg(test)]
        tests::REPLAYS.set(tests::REPLAYS.get() + 1);
        match &self.0 {
            Content::Save(read) => (**read).clone(),
            Content::Pdn(collection) => collection.game(index, variant),
        }
    }
}

/// Like a `map` over the indices, which would replay every game that it passes over.
struct Games<'a> {
    file: &'a GameFile,
    indices: Range<usize>,
}

impl Iterator for Games<'_> {
    type Item = ReadGame;

    fn next(&mut self) -> Option<ReadGame> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<ReadGame> {
        self.indices.nth(skipped).map(|index| self.file.game(index, None))
    }

    fn last(self) -> Option<ReadGame> {
        self.indices.last().map(|index| self.file.game(index, None))
    }

    fn count(self) -> usize {
        self.indices.len()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Games<'_> {}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local! {
        pub(super) static REPLAYS: Cell<usize> = const { Cell::new(0) };
    }

    #[test]
    fn games_that_are_passed_over_are_not_replayed() {
        let pdn: String = (0..100).map(|round| format!("[Round \"{round}\"] 1. 32-28 *\n")).collect();
        let file = GameFile::read(pdn.into()).unwrap();
        let round = |read: Option<ReadGame>| read.unwrap().game.detail("Round").unwrap().to_owned();
        REPLAYS.set(0);
        assert_eq!(round(file.games().nth(70)), "70");
        assert_eq!(round(file.games().skip(40).nth(20)), "60");
        assert_eq!(round(file.games().last()), "99");
        assert_eq!(file.games().count(), 100);
        assert_eq!(file.games().skip(30).len(), 70);
        assert_eq!(REPLAYS.get(), 3);
    }
}
