//! What the program remembers between launches, as `settings.ron` holds it.
//!
//! Files of every release must load for ever: a field may be added, with a default, but never changed.

mod file;
mod progress;
mod setup;
mod values;

pub(super) use file::{Stored, rewrite};
pub(crate) use setup::{Allowance, RuleSet, Setup};
pub(crate) use values::{BoardTheme, Brightness, Pace, Settings};
