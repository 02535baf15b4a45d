//! A hash by which a file or a game is known again.

use serde::{Deserialize, Serialize};

/// Journals store it, so it must not change between releases as the standard hasher may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Digest(u64);

impl Digest {
    /// Takes eight bytes a step, since a file may have a thousand million.
    pub(super) fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let (words, rest) = bytes.as_chunks();
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        Self(words.chain(rest.iter().map(|&byte| u64::from(byte))).fold(bytes.len() as u64, mix))
    }
}
