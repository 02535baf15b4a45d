//! Games on their way from and to the disk: loading, saving, recovery copies and files of many games.

mod autosave;
mod collection;
mod departure;
mod load;
mod recent;
mod save;

pub(super) use autosave::Autosave;
pub(crate) use collection::{Collection, Column, Query, Sought};
pub(super) use departure::Arrival;
pub(crate) use departure::Departure;
pub(super) use load::{Load, Loaded, Loader};
pub(crate) use recent::{GamePicture, RecentGame};
pub(crate) use save::Purpose;
pub(super) use save::{Written, complete_path, path_request, typed_path, write};
