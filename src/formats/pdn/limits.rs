//! What is too much to read.

/// The longest game, in bytes.
pub(in crate::formats) const LONGEST_GAME: usize = 16 << 20;
/// The most moves, words, tags and brackets of one game. Each takes up to 400 bytes while it is replayed.
pub(super) const MOST_TOKENS: usize = 1_000_000;
/// The deepest nesting of variations.
pub(super) const DEEPEST_VARIATION: usize = 1000;

#[cfg(test)]
thread_local! {
    pub(super) static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Notes that this many bytes or moves were looked at, for the test that reading takes linear time.
#[inline(always)]
pub(super) fn count_steps(_steps: usize) {
    #[cfg(test)]
    STEPS.set(STEPS.get() + _steps);
}
