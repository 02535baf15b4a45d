//! A file of games, recognised by its content.

use std::ops::ControlFlow;

use super::pdn::{Collection, LONGEST_GAME};
use super::{ReadGame, encoding, save};
use crate::rules::{FenError, HouseRulesError, UnknownVariant, Variant};

/// Why a file holds no game that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is not text.
    #[error("the file is not text")]
    Binary,
    /// It is larger than this many bytes, the limit for its format.
    #[error("the file is larger than {0} bytes")]
    TooLarge(u64),
    /// It is text, but neither a save file nor PDN.
    #[error("the file holds no game of draughts")]
    NoGame,
    /// It holds games of chess.
    #[error("the file holds chess games")]
    Chess,
    /// A save file ends too early, on this line.
    #[error("the file is cut off at line {0}")]
    CutOff(usize),
    /// A save file is not laid out as one.
    #[error("line {line}: {detail}")]
    #[non_exhaustive]
    Malformed {
        /// The line, from 1.
        line: usize,
        /// What the parser expected there.
        detail: String,
    },
    /// A save file has this format version, which is later than any that this release knows.
    #[error("the file has format version {0}, from a newer release")]
    Newer(u32),
    /// A save file names no known variant.
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    /// A save file has house rules that cannot be played.
    #[error(transparent)]
    HouseRules(#[from] HouseRulesError),
    /// A save file's start position is no position.
    #[error(transparent)]
    Start(#[from] FenError),
    /// This field of a save file has a value that does not fit the rest.
    #[error("the value of `{0}` does not fit the game")]
    Inconsistent(&'static str),
}

/// Is told what share of some long work is done, and may cut it short.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// The two kinds of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Save,
    Pdn,
}

impl Format {
    /// Enough of a file to tell its format by.
    pub(crate) const HEAD: usize = 4096;

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Save => "draughts",
            Self::Pdn => "pdn",
        }
    }

    /// The most bytes that a file may have.
    pub(crate) fn largest_file(self) -> u64 {
        match self {
            Self::Save => 64 << 20,
            Self::Pdn => 2 << 30,
        }
    }

    /// The most bytes that one game may have.
    pub(crate) fn largest_game(self) -> u64 {
        match self {
            Self::Save => self.largest_file(),
            Self::Pdn => LONGEST_GAME as u64,
        }
    }

    pub(crate) fn with_extension(extension: &str) -> Option<Self> {
        [Self::Save, Self::Pdn].into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The format of a file of `size` bytes that begins with `head`. A file to refuse need not be read further.
    pub(crate) fn recognise(head: &[u8], size: u64) -> Result<Self, ReadError> {
        let head = encoding::ascii_compatible(head[..head.len().min(Self::HEAD)].to_vec());
        let mut lines = head.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
        // PDN may begin with a remark such as "(c)", which closes before it names a field.
        let is_remark = |line: &[u8]| line.iter().find(|byte| b":)".contains(byte)) == Some(&b')');
        let is_save = match lines.clone().find(|line| !line.starts_with(b"//")) {
            Some(first) if first.starts_with(b"(") => !is_remark(first),
            Some(first) => first.starts_with(b"/*") || first.starts_with(b"#!["),
            None => lines.next().is_some(),
        };
        let format = if is_save { Self::Save } else { Self::Pdn };
        let limit = format.largest_file();
        let control_bytes = head.iter().filter(|&&byte| byte < 9 || (14..26).contains(&byte)).count();
        if size > limit {
            Err(ReadError::TooLarge(limit))
        } else if control_bytes > head.len() / 64 {
            Err(ReadError::Binary)
        } else {
            Ok(format)
        }
    }
}

#[derive(Debug)]
enum Content {
    Save(Box<ReadGame>),
    Pdn(Box<Collection>),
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
        let bytes = encoding::ascii_compatible(bytes);
        if bytes.trim_ascii().is_empty() {
            return Err(ReadError::Empty);
        }
        Ok(Self(match format {
            Format::Save => {
                Content::Save(Box::new(save::read(&encoding::decode(&bytes, encoding::guess_legacy(&bytes)))?))
            }
            Format::Pdn => Content::Pdn(Box::new(Collection::index(bytes, watch)?)),
        }))
    }

    /// The games in their order. There is at least one.
    pub fn games(&self) -> impl ExactSizeIterator<Item = ReadGame> + '_ {
        (0..self.count()).map(|index| self.game(index, None))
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

    /// The game at `index`, which is below [`count`](Self::count). `variant` overrules a guess, and never a tag.
    pub(crate) fn game(&self, index: usize, variant: Option<Variant>) -> ReadGame {
        match &self.0 {
            Content::Save(read) => (**read).clone(),
            Content::Pdn(collection) => collection.game(index, variant),
        }
    }
}
