//! Games to text and back: save files and PDN, and sheets to print. Nothing here touches the disk.

mod diagram;
mod encoding;
mod error;
mod file;
mod format;
mod pdn;
mod report;
mod save;
mod series;
pub(crate) mod sheet;
mod watch;

#[cfg(test)]
mod tests;

pub use error::ReadError;
pub use file::GameFile;
pub use pdn::{PdnLines, to_pdn};
pub use report::{Fault, ReadGame};
pub use save::to_save;

pub(crate) use diagram::{DiagramColours, FINE_LINE, PIECE_PICTURE, PieceInks, Rgb, as_text, piece_to_svg, to_svg};
pub(crate) use encoding::{Wrapping, decode_file};
pub(crate) use format::Format;
pub(crate) use pdn::{PdnFile, is_nested_too_deep};
pub(crate) use report::{Notice, Problem};
pub(crate) use save::SavedHouseRules;
pub(crate) use save::ron_options;
pub(crate) use series::match_to_pdn;
pub(crate) use watch::Watch;
