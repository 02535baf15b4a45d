//! A pair of game clocks. The time is always passed in, from a monotonic source.

use std::time::{Duration, Instant};

use crate::rules::Side;

/// One player's allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub(crate) base: Duration,
    /// Added after each of the player's moves.
    pub(crate) increment: Duration,
}

/// White's and Black's clocks, of which at most one runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) controls: [TimeControl; 2],
    /// What was left when the running clock last started.
    left: [Duration; 2],
    running: Option<(Side, Instant)>,
}

impl Clock {
    pub(crate) fn new(controls: [TimeControl; 2]) -> Self {
        Self { controls, left: controls.map(|control| control.base), running: None }
    }

    pub(crate) fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub(crate) fn left(&self, side: Side, now: Instant) -> Duration {
        match self.running {
            Some((thinking, since)) if thinking == side => {
                self.left[side.index()].saturating_sub(now.duration_since(since))
            }
            _ => self.left[side.index()],
        }
    }

    /// Both times as of the last stop, start or switch.
    pub(crate) fn at_last_stop(&self) -> [Duration; 2] {
        self.left
    }

    pub(crate) fn stop(&mut self, now: Instant) {
        self.set(Side::BOTH.map(|side| self.left(side, now)));
    }

    pub(crate) fn start(&mut self, side: Side, now: Instant) {
        self.stop(now);
        self.running = Some((side, now));
    }

    /// Stops both clocks at these times.
    pub(crate) fn set(&mut self, left: [Duration; 2]) {
        self.left = left;
        self.running = None;
    }

    pub(crate) fn add_increment(&mut self, side: Side) {
        self.left[side.index()] = self.left[side.index()].saturating_add(self.controls[side.index()].increment);
    }
}
