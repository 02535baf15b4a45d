//! Games to text and back: save files and PDN, and sheets to print. Nothing here touches the disk.

mod diagram;
mod encoding;
mod error;
mod file;
mod format;
mod pdn;
mod report;
mod save;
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
pub(crate) use encoding::{Charset, FileEncoding, decode_file, region};
pub(crate) use file::earlier_games;
pub(crate) use format::Format;
pub(crate) use pdn::{PdnFile, passed_limit};
pub(crate) use report::{Notice, Problem, TakenAs};
pub(crate) use save::{SavedHouseRules, is_same_save, ron_options};
pub(crate) use watch::Watch;
