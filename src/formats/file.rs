//! A file of games, recognised by its content.

use std::ops::{ControlFlow, Range};

use super::encoding::{Charset, FileEncoding, decode};
use super::error::ReadError;
use super::format::{Format, is_web_page};
use super::pdn::PdnFile;
use super::report::{Notice, ReadGame};
use super::save;
use super::watch::Watch;
use crate::game::Game;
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
        Self::read_watched(bytes, None, &mut |_| ControlFlow::Continue(()))
    }

    /// `charset` is that of a file which is not Unicode.
    pub(crate) fn read_watched(bytes: Vec<u8>, charset: Option<Charset>, watch: Watch) -> Result<Self, ReadError> {
        let format = Format::recognise(&bytes, bytes.len() as u64, charset)?;
        let mut encoding = FileEncoding::of(&bytes, charset);
        let text = encoding.text_of(bytes);
        if text.trim_ascii().is_empty() {
            return Err(ReadError::Empty);
        }
        Ok(Self(match format {
            Format::Save => {
                let mut read = save::read(&decode(&text, encoding.legacy()))?;
                read.notices.extend(Notice::about_encoding(encoding));
                Content::Save(read.into())
            }
            Format::Pdn if is_web_page(&text) => {
                let shown = text_of_web_page(&decode(&text, encoding.legacy())).ok_or(ReadError::NoGame)?;
                Content::Pdn(PdnFile::index(shown.into(), encoding, watch)?.into_import().into())
            }
            Format::Pdn => Content::Pdn(PdnFile::index(text, encoding, watch)?.into()),
        }))
    }

    /// The games in their order. There is at least one. Those that are skipped or counted are not replayed.
    pub fn games(&self) -> impl ExactSizeIterator<Item = ReadGame> + '_ {
        Games { file: self, indices: 0..self.count() }
    }

    pub(crate) fn count(&self) -> usize {
        match &self.0 {
            Content::Save(_) => 1,
            Content::Pdn(pdn) => pdn.count(),
        }
    }

    pub(crate) fn format(&self) -> Format {
        match self.0 {
            Content::Save(_) => Format::Save,
            Content::Pdn(_) => Format::Pdn,
        }
    }

    /// Whether it may be written back. Any other text is an import: it gives games, and stays as it is.
    pub(crate) fn is_document(&self) -> bool {
        self.pdn().is_none_or(PdnFile::is_document)
    }

    /// The text of a PDN file, and where its games lie in it.
    pub(crate) fn pdn(&self) -> Option<&PdnFile> {
        match &self.0 {
            Content::Save(_) => None,
            Content::Pdn(pdn) => Some(pdn),
        }
    }

    /// The game at `index`, which is below [`count`](Self::count). `variant` overrules a guess, and never a tag.
    pub(crate) fn game(&self, index: usize, variant: Option<Variant>) -> ReadGame {
        #[cfg(test)]
        tests::REPLAYS.set(tests::REPLAYS.get() + 1);
        match &self.0 {
            Content::Save(read) => (**read).clone(),
            Content::Pdn(pdn) => pdn.game(index, variant),
        }
    }
}

/// What a browser would show, with no line wrapped.
fn text_of_web_page(html: &str) -> Option<String> {
    const WIDTH: usize = 4000;
    let plain = html2text::config::with_decorator(html2text::render::TrivialDecorator::new());
    let text = plain.no_table_borders().allow_width_overflow().string_from_read(html.as_bytes(), WIDTH).ok()?;
    Some(text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect())
}

/// The games of its match that a save of format 2 holds as text.
pub(crate) fn earlier_games(game: &Game) -> Vec<Game> {
    let file = GameFile::read(game.earlier_games.clone().into());
    file.iter().flat_map(GameFile::games).map(ReadGame::into_game).collect()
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
