//! The parts that several screens share.

mod best_lines;
mod ending;
mod fields;
mod graph;
mod move_list;
mod page;
mod player_card;
mod prompt;
mod shortcut;
mod study_tools;
mod viewer;

pub(super) use best_lines::{best_lines, titled_card};
pub(super) use ending::ending;
pub(super) use fields::{name_field, result_field};
pub(super) use graph::graph;
pub(super) use move_list::{move_list, moves_heading};
pub(super) use page::{BoardPage, heading, page, page_rect, scroll_by_keys, scrolling};
pub(super) use player_card::player_card;
pub(super) use prompt::{announce, notices, prompt, prompt_with_offers};
pub(super) use shortcut::{parse_shortcut, shortcut_text};
pub(super) use study_tools::{annotation, notes};
pub(super) use viewer::Viewer;
