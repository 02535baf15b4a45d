//! Why a file cannot be read at all.

use crate::rules::{FenError, HouseRulesError, UnknownVariant};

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
    /// It is a zip or gzip archive, as the files of word processors are too.
    #[error("the file is an archive")]
    Archive,
    /// It is RTF.
    #[error("the file is rich text")]
    RichText,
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
