//! A pair of game clocks. The time is always passed in, from a monotonic source.

use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use crate::rules::Side;

/// Time for a number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    /// `None` for the rest of the game.
    pub(crate) moves: Option<NonZeroU16>,
    pub(crate) time: Duration,
    /// Added after each of the player's moves.
    pub(crate) increment: Duration,
}

/// One player's allowance. Time that is saved in one period counts in the next, and the last period repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub(crate) first: Period,
    later: [Option<Period>; 3],
}

impl TimeControl {
    /// One period for the whole game.
    pub(crate) fn new(time: Duration, increment: Duration) -> Self {
        Self { first: Period { moves: None, time, increment }, later: [None; 3] }
    }

    /// `None` for no periods, for more than four, or for one that follows the rest of the game.
    pub(crate) fn of_periods(periods: &[Period]) -> Option<Self> {
        let (&first, rest) = periods.split_first()?;
        let later = std::array::from_fn(|place| rest.get(place).copied());
        let all_begin = periods[..rest.len()].iter().all(|period| period.moves.is_some());
        (all_begin && rest.len() <= later.len()).then_some(Self { first, later })
    }

    pub(crate) fn periods(&self) -> impl Iterator<Item = Period> {
        [self.first].into_iter().chain(self.later.into_iter().flatten())
    }

    /// The period of a player who has made this many moves. Its `moves` are those that are still to be made.
    pub(crate) fn period_after(&self, mut moves_made: u32) -> Period {
        let mut current = self.first;
        for next in self.periods().skip(1) {
            let Some(beyond) = current.moves.and_then(|moves| moves_made.checked_sub(moves.get().into())) else {
                break;
            };
            moves_made = beyond;
            current = next;
        }
        let to_go = |moves: NonZeroU16| NonZeroU16::new(moves.get() - (moves_made % u32::from(moves.get())) as u16);
        Period { moves: current.moves.and_then(to_go), ..current }
    }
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
        Self { controls, left: controls.map(|control| control.first.time), running: None }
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

    /// Gives back the time since the running clock last started.
    pub(crate) fn excuse(&mut self, now: Instant) {
        self.running = self.running.map(|(side, _)| (side, now));
    }

    /// Stops both clocks at these times.
    pub(crate) fn set(&mut self, left: [Duration; 2]) {
        self.left = left;
        self.running = None;
    }

    /// Adds what `side` earns by the move that leads from `ply` to the next. The game's first move has no increment.
    pub(crate) fn credit_move(&mut self, side: Side, ply: u32) {
        let control = self.controls[side.index()];
        let period = control.period_after(ply / 2);
        let left = &mut self.left[side.index()];
        if ply > 0 {
            *left = left.saturating_add(period.increment);
        }
        if period.moves == Some(NonZeroU16::MIN) {
            *left = left.saturating_add(control.period_after(ply / 2 + 1).time);
        }
    }
}
