//! Keeping tables from one run to the next, without knowing where.

use super::material::Material;
use crate::rules::{Capturing, Corner, King, Removal, Rules};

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
    let Rules { board, lines, king, priority, crowning, goal, .. } = rules;
    let switches = [
        board.corner() == Some(Corner::Right),
        rules.capturing == Capturing::Optional,
        rules.men_capture_backwards,
        rules.men_capture_kings,
        rules.removal == Removal::AtOnce && *king != King::OneStep,
    ];
    let switches: String = switches.into_iter().map(|is_on| if is_on { '1' } else { '0' }).collect();
    let size = board.size();
    let streak = rules.king_move_limit.unwrap_or(0);
    format!("v{VERSION}-{size}-{lines:?}-{king:?}-{priority:?}-{crowning:?}-{goal:?}-{switches}{streak}").to_lowercase()
}

pub(super) fn table_name(rules: &Rules, material: Material) -> String {
    let [own_men, own_kings, enemy_men, enemy_kings] = material.counts();
    format!("{}-{own_men}m{own_kings}k-{enemy_men}m{enemy_kings}k", rules_name(rules))
}
