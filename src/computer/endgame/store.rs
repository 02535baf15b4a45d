//! Keeping tables from one run to the next, without knowing where.

use super::material::Material;
use crate::rules::Rules;

/// Raised whenever the layout or the meaning of an entry changes.
const VERSION: u32 = 1;

/// Somewhere to keep tables. A name is made of lower-case letters, digits and hyphens.
pub(crate) trait TableStore: Send + Sync {
    /// The `length` bytes that were saved under `name`; `None` if they are missing or damaged.
    fn load(&self, name: &str, length: usize) -> Option<Vec<u8>>;

    /// A failure is no error, since the table can be made again.
    fn save(&self, name: &str, bytes: &[u8]);
}

/// A name that two sets of rules share only if their tables are the same.
pub(super) fn rules_name(rules: &Rules) -> String {
    let facts = format!("{:?}", rules.move_facts());
    let halves = facts.as_bytes().split_at(facts.len() / 2);
    format!("v{VERSION}-{:08x}{:08x}", crc32fast::hash(halves.0), crc32fast::hash(halves.1))
}

pub(super) fn table_name(rules: &Rules, material: Material) -> String {
    let [own_men, own_kings, enemy_men, enemy_kings] = material.counts();
    format!("{}-{own_men}m{own_kings}k-{enemy_men}m{enemy_kings}k", rules_name(rules))
}
