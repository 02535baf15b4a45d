//! What the program remembers between launches, as `settings.ron` holds it.
//!
//! Files of every release must load for ever: a field may be added, with a default, but never changed.

mod aids;
mod file;
mod machine;
mod merge;
mod progress;
mod setup;
mod values;

pub(crate) use aids::Aids;
pub(super) use file::{Stored, rewrite};
pub(crate) use machine::{EngineChoice, Machine};
pub(super) use merge::{changed, merged_list};
pub(crate) use progress::Progress;
pub(super) use progress::{Day, Learning};
pub(crate) use setup::{Allowance, ClubRules, Periods, RuleSet, Seat, Setup};
pub(super) use setup::{dated, open_by_lot, position_game};
pub(crate) use values::{BoardTheme, Brightness, Pace, Settings};
