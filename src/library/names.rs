//! The players of some files, to complete a name that is being typed.

use std::collections::HashMap;

use super::games::Library;
use super::query::{folded, words_of};

/// Each name with the same [folded], the commonest first.
#[derive(Default)]
pub(crate) struct Names(Vec<(String, String)>);

impl Names {
    /// Of the games that are indexed so far.
    pub(crate) fn of(libraries: &[Library]) -> Self {
        let mut counts = HashMap::<&str, u32>::new();
        for entry in libraries.iter().flat_map(|library| library.ids().filter_map(|id| library.entry(id))) {
            entry.labels()[..2].iter().for_each(|name| *counts.entry(name).or_default() += 1);
        }
        let mut names: Vec<_> = counts.into_iter().collect();
        names.sort_by_key(|&(name, count)| (std::cmp::Reverse(count), name));
        Self(names.into_iter().map(|(name, _)| (name.to_owned(), folded(name).collect())).collect())
    }

    /// The other names in which each word of `typed` begins a word.
    pub(crate) fn completing(&self, typed: &str) -> impl Iterator<Item = &str> {
        let wanted: String = folded(typed).collect();
        let fits = move |name: &str| {
            words_of(&wanted).next().is_some()
                && words_of(&wanted).all(|word| words_of(name).any(|own| own.starts_with(word)))
        };
        self.0.iter().filter(move |(name, folded)| name != typed && fits(folded)).map(|(name, _)| name.as_str())
    }
}
