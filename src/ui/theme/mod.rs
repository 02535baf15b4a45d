//! Every colour, size and spacing of the window, and the drawings of its faces, its icons and its wood.

mod art;
mod colours;
mod grain;
mod icons;
pub(super) mod mark;
pub(super) mod size;
mod style;
pub(super) mod text;

pub(super) use art::Art;
pub(super) use colours::{BoardColours, Palette, PieceColours, contrast};
#[cfg(test)]
pub(super) use colours::{DARK, LIGHT};
pub(super) use grain::{GRAIN_PIXELS, grain};
pub(super) use icons::Icon;
pub(super) use style::install;
