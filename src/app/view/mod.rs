//! What is shown beside the board, worked out and worded so that the window has only to paint it.

mod card;
mod ending;
mod game_entry;
mod graph;
mod move_list;
mod problem;

pub(crate) use card::{Card, ClockFace};
pub(super) use card::{LOW_TIME, until_digits_change};
pub(crate) use ending::{EndingCard, match_line};
pub(crate) use game_entry::game_entry;
pub(crate) use graph::{Graph, GraphPoint};
pub(super) use move_list::remarks;
pub(crate) use move_list::{MoveList, Row};
pub(super) use problem::{hides_answer, is_problem, problem_heading, solution_notes};
