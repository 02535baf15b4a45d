//! A piece on its way, so that the eye can follow a move. The game itself is already past it.

use std::time::{Duration, Instant};

use super::Pace;
use crate::rules::{Piece, Position, Route, Square};

const STEP: Duration = Duration::from_millis(200);
const HOP: Duration = Duration::from_millis(140);
const CROWN_FLIGHT: Duration = Duration::from_millis(450);

#[derive(Clone, Debug)]
pub(crate) struct Motion {
    pub(crate) piece: Piece,
    /// Where it starts, and each square on which it lands.
    pub(crate) path: Vec<Square>,
    /// Each victim, and how many hops of `path` are behind the piece once it has been jumped.
    pub(crate) victims: Vec<(Square, Piece, usize)>,
    began: Instant,
    travel: Duration,
    /// The time for a captured piece to come from the pile and crown it; zero if none does.
    crowning: Duration,
}

impl Motion {
    /// The hops of `route` from `skipped` on, played in `before`; `None` if there is nothing to show.
    pub(super) fn new(
        before: &Position,
        route: &Route,
        skipped: usize,
        crowned_from_pile: bool,
        pace: Pace,
        now: Instant,
    ) -> Option<Self> {
        let slowness = match pace {
            Pace::Off => return None,
            Pace::Fast => 0.5,
            Pace::Normal => 1.0,
            Pace::Slow => 2.5,
        };
        let path: Vec<_> = route.squares().skip(skipped).collect();
        let hops = path.len().checked_sub(1)? as u32;
        let victim = |(index, hop): (usize, &crate::rules::Hop)| {
            Some((hop.victim?, before.piece_at(hop.victim?)?, (index + 1).saturating_sub(skipped)))
        };
        let travel = if hops == 1 { STEP } else { HOP * hops }.mul_f32(slowness);
        let crowning = if crowned_from_pile { CROWN_FLIGHT.mul_f32(slowness) } else { Duration::ZERO };
        let victims = route.hops.iter().enumerate().filter_map(victim).collect();
        Some(Self { piece: before.piece_at(route.from)?, path, victims, began: now, travel, crowning })
            .filter(|it| !it.is_over(now))
    }

    pub(super) fn ends(&self) -> Instant {
        self.began + self.travel + self.crowning
    }

    pub(super) fn is_over(&self, now: Instant) -> bool {
        now >= self.ends()
    }

    /// How many hops are done, with the fraction of the one under way.
    pub(crate) fn hops_done(&self, now: Instant) -> f32 {
        let share = if self.travel.is_zero() { 1.0 } else { (now - self.began).div_duration_f32(self.travel).min(1.0) };
        share * (self.path.len() - 1) as f32
    }

    /// How far the crown has come from the pile, from 0 to 1; `None` if none is coming.
    pub(crate) fn crown_flight(&self, now: Instant) -> Option<f32> {
        (!self.crowning.is_zero())
            .then(|| (now - self.began).saturating_sub(self.travel).div_duration_f32(self.crowning).min(1.0))
    }
}
