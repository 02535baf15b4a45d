//! What is shown beside the board, worked out and worded so that the window has only to paint it.

mod card;
mod course;
mod ending;
mod game_entry;
mod graph;
mod import;
mod move_list;
mod problem;
mod prose;
mod remark;
mod summary;

pub(crate) use card::{Card, ClockFace};
pub(super) use card::{LOW_TIME, until_digits_change};
pub(crate) use course::Diploma;
pub(super) use course::{STEP_TAG, course_step, stars_for};
pub(crate) use ending::{EndingCard, match_line};
pub(crate) use game_entry::{game_entry, kept_entry};
pub(crate) use graph::Graph;
pub(crate) use import::{Import, ImportedGame};
pub(super) use move_list::remarks;
pub(crate) use move_list::{MoveEntry, MoveList, Row};
pub(super) use problem::{hides_answer, is_posed, problem_heading, solution_notes};
pub(crate) use prose::{Passage, Prose, WrittenMove};
pub(crate) use summary::GameSummary;
