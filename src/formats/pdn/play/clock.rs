//! Clock times in PDN: the `[%clock]` and `[%clk]` commands, and the `TimeControl` tags.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use crate::formats::pdn::dialect::Dialect;
use crate::formats::pdn::record::game_text::Record;
use crate::game::{Clock, NodeId, Period, TimeControl, Tree};
use crate::rules::Side;

/// The tag for both players, and those for White and for Black.
pub(crate) const CONTROL_TAGS: [&str; 3] = ["TimeControl", "TimeControlWhite", "TimeControlBlack"];

/// What is known of White's and Black's time.
type Times = [Option<Duration>; 2];

/// Moves the times in the comments of `tree` into its nodes, and returns the game's clock if there were any.
///
/// A node holds both players' times, so a command stays in its comment until the other time is known.
pub(crate) fn read_clocks(tree: &mut Tree, record: &Record, dialect: Dialect) -> Option<Clock> {
    memchr::memchr(b'%', record.text.bytes)?;
    let white = dialect.side_called_white();
    let controls = Side::BOTH.map(|side| {
        let own_tag = CONTROL_TAGS[if side == white { 1 } else { 2 }];
        record.tag(own_tag).or(record.tag(CONTROL_TAGS[0])).and_then(parse_control)
    });
    let at_start = controls.map(|control| control.map(|control| control.first.time));
    let mut known: HashMap<NodeId, Times> = HashMap::new();
    let mut first_times = None;
    for node in tree.all() {
        let mut times = tree[node].parent.map_or(at_start, |parent| known[&parent]);
        let mover = !tree[node].position.turn();
        if let Some((place, written)) = find_command(&tree[node].notes().comment, mover, white) {
            times = [0, 1].map(|side| written[side].or(times[side]));
            if let [Some(white), Some(black)] = times {
                tree[node].clocks = Some([white, black]);
                first_times = first_times.or(tree[node].clocks);
                let comment = &mut tree[node].notes_mut().comment;
                let rest = format!("{} {}", comment[..place.start].trim_end(), comment[place.end..].trim_start());
                rest.trim().clone_into(comment);
            }
        }
        known.insert(node, times);
    }
    let first_times = first_times?;
    let control = |side: usize| controls[side].unwrap_or(TimeControl::new(first_times[side], Duration::ZERO));
    Some(Clock::new([control(0), control(1)]))
}

/// The first clock command in `comment`, and its place. A time without a letter is the mover's.
fn find_command(comment: &str, mover: Side, white: Side) -> Option<(Range<usize>, Times)> {
    const LONGEST: usize = 60;
    comment.match_indices("[%cl").find_map(|(start, _)| {
        let length = comment[start..].bytes().take(LONGEST).position(|byte| byte == b']')?;
        let inside = &comment[start..start + length];
        let values = inside.strip_prefix("[%clock").or(inside.strip_prefix("[%clk"))?;
        let values: Vec<_> = values.split_whitespace().collect();
        let mut times = Times::default();
        for (place, value) in values.iter().enumerate() {
            let side = match value.as_bytes()[0].to_ascii_lowercase() {
                b'w' => white,
                b'b' => !white,
                _ if values.len() == 1 => mover,
                _ if place == 0 => white,
                _ => !white,
            };
            times[side.index()] = Some(parse_time(value.trim_start_matches(['w', 'W', 'b', 'B']))?);
        }
        (times.iter().flatten().count() == values.len() && !values.is_empty())
            .then_some((start..start + length + 1, times))
    })
}

/// `h:mm:ss`, perhaps with a fraction.
fn parse_time(text: &str) -> Option<Duration> {
    let [hours, minutes, seconds] = text.split(':').collect::<Vec<_>>()[..] else { return None };
    let hours = hours.parse::<u16>().ok().filter(|hours| *hours < 1000)?;
    let minutes = minutes.parse::<u8>().ok().filter(|minutes| *minutes < 60)?;
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..60.0).contains(seconds))?;
    let whole = Duration::from_secs(u64::from(hours) * 3600 + u64::from(minutes) * 60);
    Some(whole + Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// A control such as `300+5` or `45/5400:30/1800`. Of one that is only partly understood, the first period.
fn parse_control(text: &str) -> Option<TimeControl> {
    let periods: Option<Vec<_>> = text.split(':').map(parse_period).collect();
    periods.and_then(|periods| TimeControl::of_periods(&periods)).or_else(|| {
        let first = parse_period(text.split(':').next()?.rsplit('/').next()?)?;
        Some(TimeControl::new(first.time, first.increment))
    })
}

fn parse_period(text: &str) -> Option<Period> {
    let (moves, times) = match text.split_once('/') {
        Some((moves, times)) => (Some(moves.trim().parse().ok()?), times),
        None => (None, text),
    };
    let (time, increment) = times.split_once('+').unwrap_or((times, "0"));
    let seconds = |text: &str| text.trim().parse::<u32>().ok().filter(|&it| it < 3_600_000).map(u64::from);
    Some(Period {
        moves,
        time: Duration::from_secs(seconds(time)?),
        increment: Duration::from_secs(seconds(increment)?),
    })
}

fn period_text(period: Period) -> String {
    let moves = period.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
    match whole_seconds(period.increment) {
        0 => format!("{moves}{}", whole_seconds(period.time)),
        increment => format!("{moves}{}+{increment}", whole_seconds(period.time)),
    }
}

/// Rounded up, so that a flag which is still up stays up.
fn whole_seconds(time: Duration) -> u128 {
    time.as_millis().div_ceil(1000)
}

/// The command for these times. The capital marks the clock that runs.
pub(crate) fn clock_command(times: [Duration; 2], turn: Side) -> String {
    let [white, black] = times.map(|time| {
        let seconds = whole_seconds(time);
        format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    });
    if turn == Side::White { format!("[%clock W{white} b{black}]") } else { format!("[%clock w{white} B{black}]") }
}

/// One tag if both players have the same time, or else one each.
pub(crate) fn control_tags(clock: &Clock) -> Vec<(&'static str, String)> {
    let [white, black] = clock.controls.map(|control| control.periods().map(period_text).collect::<Vec<_>>().join(":"));
    if white == black {
        vec![(CONTROL_TAGS[0], white)]
    } else {
        vec![(CONTROL_TAGS[1], white), (CONTROL_TAGS[2], black)]
    }
}
