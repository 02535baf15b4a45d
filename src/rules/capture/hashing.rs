//! A quick hash for keys that are a few bitboards. The standard one would take most of a long walk's time.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(super) type BitboardMap<K, V> = HashMap<K, V, BuildHasherDefault<MultiplyHasher>>;

#[derive(Default)]
pub(super) struct MultiplyHasher(u64);

impl Hasher for MultiplyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_ne_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
