//! A library as the bytes of one file, in which the games that were not edited are as they were.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use super::error::WriteError;
use super::games::{GameId, Library};
use super::read_back::first_difference;
use super::rewrite::rewrite;
use crate::formats::{FileEncoding, Format, GameFile, PdnFile, PdnLines, ReadGame, to_pdn};
use crate::game::Game;

/// The encoding to write a file in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// The one that it has. A new file has UTF-8.
    Keep,
    Utf8,
}

impl Library {
    /// The library of the file that this one is saved as, which has been read back and holds the same games. It has
    /// no edits, takes over the index, and numbers its games [anew](Self::id_when_written).
    pub(crate) fn written(&self, encoding: Encoding) -> Result<Self, WriteError> {
        if self.count() == 0 {
            return Err(WriteError::NoGames);
        }
        let written = Self::open(Arc::new(Assembly::new(self, encoding)?.checked()?), self.read_as());
        written.original.index.copy(self.ids().map(|id| self.entry(id)));
        Ok(written)
    }

    /// The bytes of the file that the library was opened from, without the edits.
    pub(crate) fn stored(&self) -> Cow<'_, [u8]> {
        self.original.pdn().map(PdnFile::stored).unwrap_or_default()
    }

    /// Whether the file's text may not be what its bytes mean, so that no rewriting may be the end of those.
    pub(crate) fn is_encoding_in_doubt(&self) -> bool {
        self.original.pdn().is_some_and(|file| file.encoding().is_guess || file.encoding().is_damaged)
    }
}

/// The text of the new file, as it is put together.
struct Assembly<'a> {
    library: &'a Library,
    /// The text of the old file is copied as it is held, and need not be decoded.
    keeps_encoding: bool,
    encoding: FileEncoding,
    line_end: &'static str,
    text: Vec<u8>,
    /// Where each game was put.
    places: Vec<Range<usize>>,
    /// The game of the old file that the text ends with, if it ends with one as that was.
    last_copied: Option<usize>,
}

impl<'a> Assembly<'a> {
    fn new(library: &'a Library, encoding: Encoding) -> Result<Self, WriteError> {
        let document = library.original.pdn().filter(|file| file.is_document());
        let kept = document.filter(|_| encoding == Encoding::Keep).map(PdnFile::encoding);
        if kept.is_some_and(|encoding| encoding.is_damaged) {
            return Err(WriteError::EncodingUnclear);
        }
        Ok(Self {
            library,
            keeps_encoding: kept.is_some(),
            encoding: kept.unwrap_or(FileEncoding::UTF8),
            line_end: document.map_or("\n", PdnFile::line_end),
            text: Vec::new(),
            places: Vec::new(),
            last_copied: None,
        })
    }

    fn checked(mut self) -> Result<GameFile, WriteError> {
        let library = self.library;
        match &library.chosen {
            Some(chosen) => chosen.iter().try_for_each(|&id| self.push_game(id))?,
            None => library.ids_with_deleted().try_for_each(|id| self.push_game(id))?,
        }
        let bytes = if let Cow::Owned(bytes) = self.encoding.bytes_of(&self.text) { bytes } else { self.text };
        let limit = Format::Pdn.largest_file();
        if bytes.len() as u64 > limit {
            return Err(WriteError::TooLarge(limit));
        }
        if self.encoding.would_be_mistaken(&bytes) {
            return Err(WriteError::EncodingUnclear);
        }
        let read = GameFile::read_watched(bytes, Some(self.encoding.charset), &mut |_| ControlFlow::Continue(()));
        let file = read.map_err(|_| WriteError::WouldChange { number: 1 })?;
        let pdn = file.pdn().ok_or(WriteError::WouldChange { number: 1 })?;
        first_difference(library, pdn, &self.places).map_or(Ok(file), Err)
    }

    fn push_game(&mut self, id: GameId) -> Result<(), WriteError> {
        let library = self.library;
        match (library.changes.get(&id), library.original.holding(id)) {
            (Some(Some(edited)), Some(file)) => {
                self.push_text(&self.without_new_tag(&edited.text, file, id), self.follows_on(id.index()))?
            }
            (Some(Some(added)), None) => self.push_text(&added.text, false)?,
            (None, Some(file)) if file.is_document() => self.push_unedited(file, id.index()),
            (None, Some(file)) => {
                let read = file.game(id.index(), library.read_as());
                self.push_text(&rewrite(file, id.index(), &read, &read.game), false)?;
            }
            (Some(None), Some(file)) if file.is_document() => self.push_remains(file, id.index()),
            _ => {}
        }
        Ok(())
    }

    /// An edit has to name its variant, but in the file the game takes part in the vote as it did before.
    fn without_new_tag(&self, text: &str, file: &PdnFile, id: GameId) -> String {
        let library = self.library;
        let rules = |read: Option<ReadGame>| read.map(|read| *read.game.rules());
        let keeps_tag =
            !file.is_document() || file.is_tagged(id.index()) || library.tags_variants || library.read_as().is_some();
        let has_new_neighbour = self.last_copied.is_some() && !self.follows_on(id.index());
        if keeps_tag
            || (has_new_neighbour && !file.has_tags(id.index()))
            || rules(library.game(id)) != rules(Some(file.game(id.index(), None)))
        {
            return text.to_owned();
        }
        let tag = text.split_inclusive('\n').find(|line| line.starts_with("[GameType \"")).unwrap_or_default();
        text.replacen(tag, "", 1)
    }

    fn follows_on(&self, index: usize) -> bool {
        self.last_copied.is_some_and(|last| last + 1 == index)
    }

    fn push_unedited(&mut self, file: &PdnFile, index: usize) {
        let needs_tag = self.library.tags_variants && !file.is_tagged(index);
        if needs_tag || !self.follows_on(index) {
            self.part_games(1, needs_tag || file.has_tags(index));
        }
        let start = self.text.len();
        if needs_tag {
            let header = to_pdn(&Game::new(file.game(index, self.library.read_as()).game.rules()), PdnLines::All);
            for tag in header.lines().filter(|tag| tag.starts_with("[GameType") || tag.starts_with("[Draughts")) {
                self.push_line(tag);
            }
        }
        self.copy(file, file.span(index));
        self.places.push(start..self.text.len());
        self.last_copied = Some(index);
    }

    /// A game that `is_in_place` leaves the one before it as it is.
    fn push_text(&mut self, text: &str, is_in_place: bool) -> Result<(), WriteError> {
        match is_in_place {
            true => self.end_lines(usize::from(text.starts_with('%'))),
            false => self.part_games(2, true),
        }
        let start = self.text.len();
        let lines = text.replace('\n', self.line_end);
        self.text.extend_from_slice(&self.encoding.held(&lines).ok_or_else(|| misfit(&lines, self.encoding))?);
        self.places.push(start..self.text.len());
        self.last_copied = None;
        Ok(())
    }

    /// The `%` lines round a deleted game may speak of the whole file, and nobody has seen them in the game.
    fn push_remains(&mut self, file: &PdnFile, index: usize) {
        let margins = file.margins(index);
        for line in margins.ignored_lines {
            if margins.before.contains(&line.start) || margins.after.contains(&line.start) {
                self.part_games(1, false);
                self.copy(file, line);
            }
        }
    }

    fn copy(&mut self, file: &PdnFile, range: Range<usize>) {
        match self.keeps_encoding {
            true => self.text.extend_from_slice(&file.text()[range]),
            false => self.text.extend_from_slice(file.decoded(range).as_bytes()),
        }
    }

    /// Readies the text for something that did not follow it in the old file. A game without a result gets the `*`
    /// that the standard asks for, unless tags after its moves show the border as well.
    fn part_games(&mut self, line_ends: usize, tags_follow: bool) {
        if let Some((file, last)) = self.library.original.pdn().zip(self.last_copied.take()) {
            let ends_in_tag = file.text()[file.span(last)].trim_ascii_end().ends_with(b"\"]");
            if !file.is_closed(last) && (ends_in_tag || !tags_follow) {
                self.end_lines(1);
                self.push_line("*");
            }
        }
        self.end_lines(line_ends);
    }

    fn end_lines(&mut self, wanted: usize) {
        let mark = if self.line_end == "\r" { b'\r' } else { b'\n' };
        let blank_end = &self.text[self.text.trim_ascii_end().len()..];
        let present = if self.text.is_empty() { wanted } else { blank_end.iter().filter(|&&it| it == mark).count() };
        (present..wanted).for_each(|_| self.push_line(""));
    }

    fn push_line(&mut self, ascii: &str) {
        self.text.extend(ascii.bytes().chain(self.line_end.bytes()));
    }
}

/// Names the first part of `text` that `encoding` cannot hold.
fn misfit(text: &str, encoding: FileEncoding) -> WriteError {
    const LONGEST_QUOTED: usize = 60;
    let is_misfit = |part: &&str| encoding.held(part).is_none();
    let phrase = text.split(['"', '{', '}', '\n', '\r']).find(is_misfit).unwrap_or_default();
    let word = phrase.split_whitespace().find(is_misfit).filter(|_| phrase.chars().count() > LONGEST_QUOTED);
    let text = word.unwrap_or(phrase).trim().chars().take(LONGEST_QUOTED).collect();
    WriteError::DoesNotFit { text, encoding: encoding.charset.name() }
}
