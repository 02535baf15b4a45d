//! Games on their way from and to the disk: loading, saving, recovery copies and files of many games.

mod autosave;
mod collection;
mod departure;
mod load;
mod open_library;
mod print;
mod recent;
mod save;
mod save_library;
mod search;

pub(super) use autosave::Autosave;
pub(crate) use collection::Collection;
pub(super) use collection::Way;
pub(super) use departure::Arrival;
pub(crate) use departure::Departure;
pub(super) use load::{Load, Loaded, Loader, Reread};
pub(crate) use open_library::OpenedLibrary;
pub(super) use print::{Printer, Printout};
pub(crate) use recent::{GamePicture, RecentGame};
pub(crate) use save::Purpose;
pub(super) use save::{Written, complete_path, path_request, typed_path, write};
pub(crate) use save_library::Remedy;
pub(super) use save_library::{SaveOrder, Saved, Saving};
pub(crate) use search::Search;
