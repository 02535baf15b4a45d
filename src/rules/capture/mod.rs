//! Captures: single jumps, whole sequences of them, and which sequences may be chosen.
//!
//! `search` tries every route, which is quickest in any position of a real game. A set-up position can have billions
//! of routes. Then `walk` takes over: it visits each state of the captor once, and leaves out those from which
//! `jump_graph` shows that nothing in `objectives` can be reached.

mod hashing;
mod jump_graph;
mod jumps;
mod merit;
mod objectives;
mod search;
mod walk;

pub(super) use jumps::{Captor, JumpBoard};
pub(super) use merit::{Haul, Merit};
pub(super) use objectives::{BestCapture, FindRoute, can_list_captures};
pub(super) use search::CaptureSearch;
pub(super) use walk::{Capture, Walk};
