//! Writes PDN 3.0, keeping to what other programs can read.

mod date;
mod move_text;
mod notation;
mod spelling;
mod tags;

pub use move_text::{PdnLines, to_pdn};

pub(crate) use move_text::passed_limit;
pub(super) use spelling::{Spelling, SpeltTag, to_pdn_spelt};
