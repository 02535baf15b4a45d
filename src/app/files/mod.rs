//! Games on their way from and to the disk: loading, saving, recovery copies and files of many games.

mod autosave;
mod collection;
mod departure;
mod load;
mod open_library;
mod print;
mod read;
mod recent;
mod save;
mod save_library;
mod search;

pub(super) use autosave::Autosave;
pub(crate) use collection::Collection;
pub(super) use collection::Way;
pub(super) use departure::Arrival;
pub(crate) use departure::Departure;
pub(super) use load::{Load, Loaded, Loader, Relink};
pub(crate) use open_library::OpenedLibrary;
pub(super) use print::{Exported, Printout};
pub(crate) use recent::{GamePicture, RecentGame};
pub(crate) use save::{Content, Purpose};
pub(super) use save::{complete_path, export, path_request, save_game, typed_path};
pub(crate) use save_library::Remedy;
pub(super) use save_library::{SaveOrder, Saved};
pub(crate) use search::Search;
