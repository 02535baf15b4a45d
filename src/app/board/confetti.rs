//! The second in which a board celebrates.

use std::time::{Duration, Instant};

use crate::app::settings::Pace;

const LENGTH: Duration = Duration::from_millis(1300);

#[derive(Clone, Copy, Default)]
pub(in crate::app) struct Confetti {
    begins: Option<Instant>,
}

impl Confetti {
    pub(in crate::app) fn from(begins: Instant, pace: Pace) -> Self {
        Self { begins: (pace != Pace::Off).then_some(begins) }
    }

    /// How much of it is over, from 0 to 1; `None` unless it is falling.
    pub(in crate::app) fn done(self, now: Instant) -> Option<f32> {
        Some(now.checked_duration_since(self.begins?)?.div_duration_f32(LENGTH)).filter(|&done| done < 1.0)
    }
}
