//! When a search has to end.

use std::time::{Duration, Instant};

/// Asked now and then during a search, which ends once it says so.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;

/// How far a search may go. It ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    /// What `time` is a share of.
    pub(crate) clock: Option<TimeLeft>,
}

impl Limits {
    pub(crate) const NONE: Self = Self { depth: 60, nodes: u64::MAX, time: None, clock: None };

    pub(crate) const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    /// The tighter of each pair of limits.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            depth: self.depth.min(other.depth),
            nodes: self.nodes.min(other.nodes),
            time: self.time.into_iter().chain(other.time).min(),
            clock: self.clock.or(other.clock),
        }
    }

    /// As much of `clock` as one move may take at the very most. A search ends sooner the surer it is.
    pub(crate) fn on_clock(clock: TimeLeft) -> Self {
        Self {
            time: Some(
                clock
                    .usual_share()
                    .saturating_mul(4)
                    .min(clock.left / 2)
                    .min(clock.usable().saturating_add(clock.increment)),
            ),
            clock: Some(clock),
            ..Self::NONE
        }
    }

    /// Whether to begin no other depth, when the best move and its score have stood for `steady_depths`.
    pub(super) fn is_late(self, began: Instant, steady_depths: u32) -> bool {
        let percent = match steady_depths {
            0 => 150,
            1..4 => 80,
            4..10 => 55,
            _ => 35,
        };
        let by_clock = self.clock.map(|clock| (clock.usual_share() / 100).saturating_mul(percent));
        // Another depth would hardly be finished in the last third of the time.
        self.time.map(|time| time / 3 * 2).into_iter().chain(by_clock).any(|time| began.elapsed() > time)
    }
}

/// A player's clock, as it stands before a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeLeft {
    pub(crate) left: Duration,
    pub(crate) increment: Duration,
    /// `None` if the time is for the rest of the game.
    pub(crate) moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// Even an instant move takes a moment to be made, and an ending can have a hundred of them.
    const RESERVE: Duration = Duration::from_secs(4);

    pub(crate) fn usable(self) -> Duration {
        self.left.saturating_sub(Self::RESERVE).max(self.left / 8)
    }

    pub(crate) fn usual_share(self) -> Duration {
        let even_share = self.usable() / self.moves_to_go.unwrap_or(30).clamp(1, 60);
        even_share.saturating_add(self.increment / 4 * 3).min(self.left / 3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_always_takes_the_most_and_is_slow_to_move_still_finishes_a_long_game() {
        for (seconds, increment) in [(30, 0), (60, 0), (180, 2), (5400, 0), (2, 1)] {
            let [mut left, increment] = [seconds, increment].map(Duration::from_secs);
            for _ in 0..70 {
                let most = Limits::on_clock(TimeLeft { left, increment, moves_to_go: None }).time.unwrap();
                left = left.checked_sub(most + Duration::from_millis(20)).unwrap() + increment;
            }
        }
        let long_game = TimeLeft { left: Duration::from_secs(5400), increment: Duration::ZERO, moves_to_go: Some(45) };
        assert_eq!(long_game.usual_share().as_secs(), 119);
    }
}
