//! A move on its way, so that the eye can follow it. The position itself is already past it.

use std::time::{Duration, Instant};

use crate::app::settings::Pace;
use crate::rules::{Piece, Position, Route, Square};

const STEP: Duration = Duration::from_millis(200);
const HOP: Duration = Duration::from_millis(130);
/// The victims fly to the captor's card, and a crown comes down.
const AFTERMATH: Duration = Duration::from_millis(380);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Victim {
    pub(crate) square: Square,
    pub(crate) piece: Piece,
    /// How many hops of the path are behind the captor once this piece has been jumped.
    pub(crate) hops: usize,
}

/// What follows once a whole move has arrived.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aftermath {
    pub(crate) takes_victims: bool,
    pub(crate) crowns: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Motion {
    pub(crate) piece: Piece,
    /// Where it starts, and each square on which it lands.
    pub(crate) path: Vec<Square>,
    pub(crate) victims: Vec<Victim>,
    pub(crate) aftermath: Aftermath,
    began: Instant,
    travel: Duration,
    settling: Duration,
}

/// A motion at one moment.
#[derive(Clone, Debug)]
pub(crate) struct MotionFrame {
    pub(crate) motion: Motion,
    /// How many hops are done, with the fraction of the one under way.
    pub(crate) hops_done: f32,
    /// How much of the aftermath is done, from 0 to 1.
    pub(crate) settled: f32,
}

impl Motion {
    /// The hops of `route` from `skipped` on, played in `before`; `None` if there is nothing to show.
    pub(super) fn new(
        before: &Position,
        route: &Route,
        skipped: usize,
        aftermath: Aftermath,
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
        let victims = route.hops.iter().enumerate().filter_map(|(index, hop)| {
            let square = hop.victim?;
            Some(Victim { square, piece: before.piece_at(square)?, hops: (index + 1).saturating_sub(skipped) })
        });
        let huffed = route.huffed.and_then(|square| Some(Victim { square, piece: before.piece_at(square)?, hops: 0 }));
        let has_aftermath = aftermath.takes_victims || aftermath.crowns;
        let motion = Self {
            piece: before.piece_at(route.from)?,
            path,
            victims: huffed.into_iter().chain(victims).collect(),
            aftermath,
            began: now,
            travel: if hops == 1 { STEP } else { HOP * hops }.mul_f32(slowness),
            settling: if has_aftermath { AFTERMATH.mul_f32(slowness) } else { Duration::ZERO },
        };
        (motion.ends() > now).then_some(motion)
    }

    pub(crate) fn ends(&self) -> Instant {
        self.began + self.travel + self.settling
    }

    pub(super) fn at(&self, now: Instant) -> MotionFrame {
        let elapsed = now.saturating_duration_since(self.began);
        let share = |done: Duration, whole: Duration| if done >= whole { 1.0 } else { done.div_duration_f32(whole) };
        MotionFrame {
            motion: self.clone(),
            hops_done: share(elapsed, self.travel) * (self.path.len() - 1) as f32,
            settled: elapsed.checked_sub(self.travel).map_or(0.0, |done| share(done, self.settling)),
        }
    }
}
