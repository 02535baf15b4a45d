//! What the program remembers between launches, as `settings.ron` holds it.
//!
//! Files of every release must load for ever: a field may be added, with a default, but never changed.

mod file;
mod progress;
mod setup;
mod streak;
mod values;

pub(super) use file::{Stored, rewrite};
pub(super) use setup::open_by_lot;
pub(crate) use setup::{Allowance, ClubRules, Periods, RuleSet, Setup};
pub(crate) use values::{BoardTheme, Brightness, Pace, Settings};
