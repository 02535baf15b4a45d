//! A player's card: face, name, clock and captured pieces.

use std::time::{Duration, Instant};

use super::remark;
use crate::app::people::Face;
use crate::app::shared::Shared;
use crate::game::{Clock, HeadStart, MatchScore};
use crate::rules::Side;
use crate::words::{self, tr};

/// A clock shows tenths, turns red and sounds a warning below this.
pub(in crate::app) const LOW_TIME: Duration = Duration::from_secs(10);

pub(crate) struct ClockFace {
    pub(crate) text: String,
    pub(crate) is_running: bool,
    pub(crate) is_low: bool,
}

pub(crate) struct Card {
    pub(crate) side: Side,
    pub(crate) face: Face,
    pub(crate) name: String,
    /// Their turn, head start and share of the match.
    pub(crate) subtitle: String,
    /// What a robot has to say.
    pub(crate) remark: Option<String>,
    pub(crate) is_to_move: bool,
    pub(crate) clock: Option<ClockFace>,
    /// The pieces that this player has taken, up to the position on view.
    pub(crate) captured: usize,
}

impl Card {
    pub(in crate::app) fn of(shared: &Shared, side: Side) -> Self {
        let document = shared.document();
        let now = shared.now;
        let game = document.game();
        let outcome = document.facts().outcome;
        let player = game.player(side);
        let level = player.computer.filter(|_| player.engine.is_none());
        let is_to_move = game.position().turn() == side && (outcome.is_none() || super::hides_answer(document));
        let score = MatchScore::of(game, outcome);
        // In play, the column already says whose turn it is.
        let parts = [
            (is_to_move && !document.is_playing()).then(|| tr!("card-to-move")),
            HeadStart::of(game).filter(|it| it.stronger() == side && !game.imported).map(words::head_start),
            (score.halves(side) > 0 && !game.imported).then(|| words::tally(&score, side)),
        ];
        let talks = document.is_playing() && !game.is_strict && game.player(!side).computer.is_none();
        let remark = level.filter(|_| talks).and_then(|level| remark::during_play(game, side, level));
        let is_pleased = remark.as_ref().is_some_and(|&(_, is_pleased)| is_pleased);
        let clock = game.clock.map(|clock| {
            let left = clock.left(side, now);
            ClockFace { text: clock_text(left), is_running: clock.running() == Some(side), is_low: left < LOW_TIME }
        });
        let subtitle = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Self {
            side,
            face: level.filter(|_| is_pleased).map_or(shared.people.face(player), Face::HappyRobot),
            name: level.map_or_else(|| words::player_name(game, side), words::level_name),
            subtitle,
            remark: remark.map(|(text, _)| text),
            is_to_move,
            clock,
            captured: game.start().pieces(!side).len().saturating_sub(game.position().pieces(!side).len()),
        }
    }

    /// What a screen reader says.
    pub(crate) fn spoken(&self) -> String {
        let time = self.clock.as_ref().map_or("", |clock| &clock.text);
        let captured = tr!("card-captured", count = self.captured);
        let parts = [&self.name, &self.subtitle, time, &captured, self.remark.as_deref().unwrap_or_default()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    }
}

/// Minutes and seconds, or tenths when time is low. Rounded up, so that zero shows only once the flag has fallen.
fn clock_text(left: Duration) -> String {
    let tenths = left.as_millis().div_ceil(100);
    match tenths.div_ceil(10) {
        _ if left < LOW_TIME && tenths < 100 => format!("0:0{}.{}", tenths / 10, tenths % 10),
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

/// How long the running clock goes on showing the same time.
pub(in crate::app) fn until_digits_change(clock: &Clock, now: Instant) -> Option<Duration> {
    let left = clock.left(clock.running()?, now);
    let digit = if left <= LOW_TIME { 100 } else { 1000 };
    // Times are shown rounded up.
    Some(Duration::from_millis((left.as_millis() as u64).saturating_sub(1) % digit + 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_zero_only_when_the_time_is_up() {
        let texts =
            [0, 1, 9_950, 59_001, 3_600_000].map(|milliseconds| clock_text(Duration::from_millis(milliseconds)));
        assert_eq!(texts, ["0:00.0", "0:00.1", "0:10", "1:00", "1:00:00"]);
    }
}
