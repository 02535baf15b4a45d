//! What is too much to read.

/// The longest game, in bytes.
pub(in crate::formats) const LONGEST_GAME: usize = 16 << 20;
/// The deepest nesting of variations.
pub(super) const DEEPEST_VARIATION: usize = 1000;
