//! The limits that `level` commands set for a search.

use std::time::Duration;

use super::message::{BadValue, Message};
use crate::computer::{Limits, TimeLeft};

/// What the client has asked for. A search ends at the first of these limits that it reaches.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LevelSettings {
    depth: Option<u32>,
    nodes: Option<u64>,
    move_time: Option<Duration>,
    time_left: Option<Duration>,
    increment: Option<Duration>,
    moves_to_go: Option<u32>,
}

impl LevelSettings {
    /// For a client that never sends a `level`.
    pub(super) fn one_second_a_move() -> Self {
        Self { move_time: Some(Duration::from_secs(1)), ..Self::default() }
    }

    /// These settings and those of one more `level` command.
    pub(super) fn with(self, command: &Message) -> Result<Self, BadValue> {
        Ok(Self {
            depth: command.number("depth")?.or(self.depth),
            nodes: command.number("nodes")?.or(self.nodes),
            move_time: command.seconds("move-time")?.or(self.move_time),
            time_left: command.seconds("time")?.or(self.time_left),
            increment: command.seconds("inc")?.or(self.increment),
            moves_to_go: command.number("moves")?.or(self.moves_to_go),
        })
    }

    pub(super) fn limits(&self) -> Limits {
        let deepest = u32::from(Limits::NONE.depth);
        let depth = self.depth.unwrap_or(deepest).clamp(1, deepest) as u8;
        let fixed = Limits { depth, time: self.move_time, ..Limits::nodes(self.nodes.unwrap_or(Limits::NONE.nodes)) };
        fixed.within(self.clock().map_or(Limits::NONE, Limits::on_clock))
    }

    fn clock(&self) -> Option<TimeLeft> {
        let increment = self.increment.unwrap_or_default();
        // The protocol adds the increment before the move.
        let left = self.time_left?.saturating_add(increment);
        Some(TimeLeft { left, increment, moves_to_go: self.moves_to_go.filter(|&moves| moves > 0) })
    }
}
