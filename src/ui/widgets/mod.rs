//! The building blocks of every screen. Each is given the rectangle that it fills.

mod button;
mod choice;
mod cut;
mod field;
mod pictures;
mod rows;
mod surface;
mod text;

pub(super) use button::{Button, ButtonStyle};
pub(super) use choice::{drop_down, option_row, option_rows, popup, segments};
pub(super) use cut::{Cut, flow, grid, next_row, region, scroll_area, square_around};
pub(super) use field::Field;
pub(super) use pictures::{
    grain_texture, inks, paint_art, paint_icon, paint_large_icon, paint_piece, paint_player, paint_stars, paint_token,
    rasterise, rgb,
};
pub(super) use rows::Rows;
pub(super) use surface::{Pressable, has_changed, paint_card, progress_bar};
pub(super) use text::Text;
