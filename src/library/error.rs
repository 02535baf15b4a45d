//! Why a library is not written.

/// Games are numbered from 1, as they would stand in the file.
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
    /// Games that name no variant would be read differently. See [`with_variant_tags`](super::Library::with_variant_tags).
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
    /// Whether to ask the user about [`Utf8`](super::Encoding::Utf8).
    pub(crate) fn is_cured_by_utf8(&self) -> bool {
        matches!(self, Self::DoesNotFit { .. } | Self::EncodingUnclear)
    }
}
