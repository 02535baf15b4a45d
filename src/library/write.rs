//! A library as the bytes of one file, in which the games that were not edited are as they were.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use super::games::{GameId, Library};
use super::read_back::first_difference;
use crate::formats::{Format, GameFile, PdnFile, PdnLines, Wrapping, to_pdn};
use crate::game::Game;

/// The encoding to write a file in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// The one that it has. A new file has UTF-8.
    Keep,
    Utf8,
}

/// Why a library is not written. Games are numbered from 1, as they would stand in the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    /// A file without games could not be opened again.
    #[error("there are no games")]
    NoGames,
    /// A name or a word has a letter that the file's encoding lacks.
    #[error("{text} cannot be written in {encoding}")]
    DoesNotFit { text: String, encoding: &'static str },
    /// The encoding is damaged, or would be taken for another one.
    #[error("the text would not be read back in the file's encoding")]
    EncodingUnclear,
    /// Games that name no variant would be read differently. See [`Library::with_variant_tags`].
    #[error("games without a variant would be read differently")]
    NeedsVariantTags,
    #[error("game {number} would not be read back the same")]
    WouldChange { number: usize },
    /// An edited game is past the limits of the reader.
    #[error("game {number} could not be read again")]
    Unreadable { number: usize },
    #[error("the file would be larger than {0} bytes")]
    TooLarge(u64),
}

impl WriteError {
    /// Whether to ask the user about [`Encoding::Utf8`].
    pub(crate) fn is_cured_by_utf8(&self) -> bool {
        matches!(self, Self::DoesNotFit { .. } | Self::EncodingUnclear)
    }
}

/// How much is put between games to keep them apart. Each step is taken only if the one before is not enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Care {
    LineEnds,
    /// A game that gets a new neighbour is closed, if its text leaves it open.
    Closed,
    /// A tag names the variant of each game.
    Tagged,
}

impl Library {
    #[cfg(test)]
    pub(crate) fn to_bytes(&self, encoding: Encoding) -> Result<Vec<u8>, WriteError> {
        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        self.written(encoding)?.write_original(&mut bytes).ok();
        Ok(bytes)
    }

    /// The library of the file that this one is saved as, which has been read back and holds the same games. It has
    /// no edits, takes over the index, and numbers its games [anew](Self::id_when_written).
    pub(crate) fn written(&self, encoding: Encoding) -> Result<Self, WriteError> {
        let file = match self.checked_file(encoding) {
            Err(WriteError::WouldChange { .. })
                if encoding == Encoding::Keep && self.checked_file(Encoding::Utf8).is_ok() =>
            {
                Err(WriteError::EncodingUnclear)
            }
            checked => checked,
        };
        let written = Self::open(Arc::new(file?), self.read_as());
        written.original.index.copy(self.ids().map(|id| self.entry(id)));
        Ok(written)
    }

    /// Writes the file that the library was opened from, without the edits.
    pub(crate) fn write_original(&self, out: &mut dyn Write) -> io::Result<()> {
        self.original.pdn().map_or(Ok(()), |pdn| pdn.write(out))
    }

    fn checked_file(&self, encoding: Encoding) -> Result<GameFile, WriteError> {
        if self.count() == 0 {
            return Err(WriteError::NoGames);
        }
        let attempt = |care| Assembly::new(self, encoding, care)?.checked();
        let would_change = |done: &Result<_, _>| matches!(done, Err(WriteError::WouldChange { .. }));
        let mut done = attempt(Care::LineEnds);
        if would_change(&done) {
            done = attempt(Care::Closed);
        }
        if would_change(&done)
            && let Ok(tagged) = attempt(Care::Tagged)
        {
            return if self.may_tag_variants { Ok(tagged) } else { Err(WriteError::NeedsVariantTags) };
        }
        done
    }
}

/// The text of the new file, as it is put together.
struct Assembly<'a> {
    library: &'a Library,
    care: Care,
    encoding: Encoding,
    wrapping: Wrapping,
    legacy: Option<&'static encoding_rs::Encoding>,
    line_end: &'static str,
    text: Vec<u8>,
    /// Where each game was put.
    places: Vec<Range<usize>>,
    /// The game of the old file that the text ends with, if it ends with one.
    last_copied: Option<usize>,
}

impl<'a> Assembly<'a> {
    fn new(library: &'a Library, encoding: Encoding, care: Care) -> Result<Self, WriteError> {
        let file = library.original.pdn();
        let kept = file.filter(|_| encoding == Encoding::Keep);
        let wrapping = kept.map(PdnFile::wrapping).unwrap_or_default();
        if wrapping.is_damaged {
            return Err(WriteError::EncodingUnclear);
        }
        Ok(Self {
            library,
            care,
            encoding,
            wrapping,
            legacy: kept.and_then(PdnFile::legacy_encoding),
            line_end: file.map_or("\n", PdnFile::line_end),
            text: Vec::new(),
            places: Vec::new(),
            last_copied: None,
        })
    }

    fn checked(mut self) -> Result<GameFile, WriteError> {
        let library = self.library;
        match &library.chosen {
            Some(chosen) => chosen.iter().try_for_each(|&id| self.push_game(id))?,
            None => (0..library.ids_used).try_for_each(|index| self.push_game(GameId::from_index(index)))?,
        }
        let bytes = self.wrapping.wrap(self.text);
        let limit = Format::Pdn.largest_file();
        if bytes.len() as u64 > limit {
            return Err(WriteError::TooLarge(limit));
        }
        let file = GameFile::read(bytes).map_err(|_| WriteError::WouldChange { number: 1 })?;
        let pdn = file.pdn().ok_or(WriteError::WouldChange { number: 1 })?;
        first_difference(library, pdn, &self.places).map_or(Ok(file), Err)
    }

    fn push_game(&mut self, id: GameId) -> Result<(), WriteError> {
        let library = self.library;
        match (library.changes.get(&id), library.original.holding(id)) {
            (Some(Some(edited)), _) => self.push_edited(&edited.text)?,
            (Some(None), Some(file)) => self.push_remains(file, id.index()),
            (None, Some(file)) => self.push_unedited(file, id.index()),
            (_, None) => {}
        }
        Ok(())
    }

    fn push_unedited(&mut self, file: &PdnFile, index: usize) {
        let needs_tag = self.care == Care::Tagged && !file.is_tagged(index);
        if needs_tag || self.last_copied.is_none_or(|last| last + 1 != index) {
            self.part_games(if self.care == Care::LineEnds { 1 } else { 2 });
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

    fn push_edited(&mut self, text: &str) -> Result<(), WriteError> {
        self.part_games(2);
        let start = self.text.len();
        let lines = text.replace('\n', self.line_end);
        match self.legacy {
            Some(legacy) => self.text.extend_from_slice(&encode(&lines, legacy)?),
            None => self.text.extend_from_slice(lines.as_bytes()),
        }
        self.places.push(start..self.text.len());
        Ok(())
    }

    /// The `%` lines round a deleted game may speak of the whole file, and nobody has seen them in the game.
    fn push_remains(&mut self, file: &PdnFile, index: usize) {
        let margins = file.margins(index);
        for line in margins.ignored_lines {
            if margins.before.contains(&line.start) || margins.after.contains(&line.start) {
                self.part_games(1);
                self.copy(file, line);
            }
        }
    }

    fn copy(&mut self, file: &PdnFile, range: Range<usize>) {
        match self.encoding {
            Encoding::Keep => self.text.extend_from_slice(&file.text()[range]),
            Encoding::Utf8 => self.text.extend_from_slice(file.decoded(range).as_bytes()),
        }
    }

    /// Readies the text for something that did not follow it in the old file.
    fn part_games(&mut self, line_ends: usize) {
        let last = self.library.original.pdn().zip(self.last_copied.take());
        if let Some((file, last)) = last {
            let text = file.text()[file.span(last)].trim_ascii_end();
            let is_careful = self.care >= Care::Closed;
            // The reader gives up on a forgotten brace at the next opening one, and else runs on to any closing one.
            if is_careful && text.iter().rfind(|byte| b"{}".contains(byte)) == Some(&b'{') {
                self.end_lines(1);
                self.push_line("{}");
            }
            // Other programs would take the next game's tags for more of these.
            let ends_in_tag = text.ends_with(b"\"]");
            if (is_careful || ends_in_tag) && !file.is_closed(last) {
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

fn encode(text: &str, encoding: &'static encoding_rs::Encoding) -> Result<Vec<u8>, WriteError> {
    const LONGEST_QUOTED: usize = 60;
    let (bytes, _, has_misfit) = encoding.encode(text);
    if !has_misfit {
        return Ok(bytes.into_owned());
    }
    let is_misfit = |part: &&str| encoding.encode(part).2;
    let phrase = text.split(['"', '{', '}', '\n', '\r']).find(is_misfit).unwrap_or_default();
    let word = phrase.split_whitespace().find(is_misfit).filter(|_| phrase.chars().count() > LONGEST_QUOTED);
    let text = word.unwrap_or(phrase).trim().chars().take(LONGEST_QUOTED).collect();
    Err(WriteError::DoesNotFit { text, encoding: encoding.name() })
}
