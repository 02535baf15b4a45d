//! Why a sheet cannot be made.

pub(crate) const MOST_PAGES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SheetError {
    #[error("there is nothing to print")]
    Empty,
    #[error("it would have more than {MOST_PAGES} pages")]
    TooLong,
    /// What is wrong with a font.
    #[error("{0}")]
    Font(String),
}
