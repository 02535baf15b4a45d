//! The parts that several screens share.

mod ending;
mod faces;
mod fields;
mod graph;
mod kept_game;
mod move_list;
mod page;
mod player_card;
mod prompt;
mod shortcut;
mod viewer;

pub(super) use ending::ending;
pub(super) use faces::{Ladder, animals, dotted_way, face_card, face_places, faces_page, ladder, section, someone_new};
pub(super) use fields::{name_field, result_field};
pub(super) use graph::graph;
pub(super) use kept_game::kept_game;
pub(super) use move_list::{game_title, move_button, move_list, moves_heading};
pub(super) use page::{BoardPage, heading, page, page_rect, scroll_by_keys, scrolling};
pub(super) use player_card::player_card;
pub(super) use prompt::{announce, describe, notices, prompt, prompt_with_offers};
pub(super) use shortcut::{parse_shortcut, shortcut_text};
pub(super) use viewer::Viewer;
