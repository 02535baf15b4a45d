//! Asking an outside engine for a move or for analysis.

use std::path::Path;
use std::time::{Duration, Instant};

use super::conversation::{Conversation, Patience};
use super::{EngineError, HubPosition, Introduction};
use crate::computer::{Limits, Score, SearchResult, Stop, TimeLeft};
use crate::hub::message::Message;
use crate::hub::notation::{MoveNumbering, read_move, read_score};
use crate::rules::{Position, Rules, excerpt};

/// An engine that overruns its time by this much is told to stop.
const OVERRUN: Duration = Duration::from_millis(100);

/// A running Hub engine, set to one variant. Keep it for a whole game. Dropping it ends its program.
pub(crate) struct OutsideEngine {
    #[cfg(any(test, feature = "maintenance"))]
    name: String,
    /// The engine's variant. It has the moves of the rules that were asked for, and says how squares are numbered.
    variant_rules: &'static Rules,
    /// `None` once it has failed.
    conversation: Option<Conversation>,
}

impl OutsideEngine {
    /// Starts `program` with the argument `hub` in its own folder, and waits until it is ready to play `rules`.
    pub(crate) fn start(program: &Path, rules: &Rules, stop: Stop) -> Result<Self, EngineError> {
        Self::start_with(program, rules, Patience::USUAL, stop)
    }

    pub(super) fn start_with(
        program: &Path,
        rules: &Rules,
        patience: Patience,
        stop: Stop,
    ) -> Result<Self, EngineError> {
        let mut conversation = Conversation::start(program, patience)?;
        let introduction = Introduction::ask(&mut conversation, program, stop)?;
        let offered = introduction.variant_for(rules).ok_or(EngineError::UnsupportedRules)?;
        if let Some(value) = &offered.value {
            conversation.send(&Message::new("set-param").with("name", "variant").with("value", value));
        }
        conversation.send(&Message::new("init"));
        conversation.wait_for("ready", patience.loading, stop, &mut |_| {})?;
        Ok(Self {
            variant_rules: offered.variant.rules(),
            #[cfg(any(test, feature = "maintenance"))]
            name: introduction.name,
            conversation: Some(conversation),
        })
    }

    /// As in [`Introduction::name`].
    #[cfg(any(test, feature = "maintenance"))]
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether it can be asked about a game of `rules`. If not, start another.
    pub(crate) fn is_ready_for(&self, rules: &Rules) -> bool {
        self.conversation.is_some() && self.variant_rules.plays_like(rules)
    }

    /// The engine's move, which is legal; `None` if there is no move. The rest is what it last reported about that
    /// move, or else zero.
    pub(crate) fn choose(
        &mut self,
        position: &HubPosition,
        limits: Limits,
        stop: Stop,
    ) -> Result<Option<SearchResult>, EngineError> {
        self.search("think", position, limits, stop, &mut |_| {})
    }

    /// The same, and `report` is given each line that the engine reports, as far as that is legal.
    pub(crate) fn analyse(
        &mut self,
        position: &HubPosition,
        limits: Limits,
        stop: Stop,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Result<Option<SearchResult>, EngineError> {
        self.search("analyze", position, limits, stop, report)
    }

    fn search(
        &mut self,
        mode: &str,
        position: &HubPosition,
        limits: Limits,
        stop: Stop,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Result<Option<SearchResult>, EngineError> {
        let rules = self.variant_rules;
        let mut conversation = self.conversation.take().ok_or(EngineError::Died(None))?;
        if !rules.plays_like(&position.rules) {
            return Err(EngineError::UnsupportedRules);
        }
        // The protocol promises an engine that there is a move.
        if rules.winner(&position.position).is_some() {
            self.conversation = Some(conversation);
            return Ok(None);
        }
        conversation.clear()?;
        conversation.send(&position.command(rules.board()));
        level_commands(limits).iter().for_each(|level| conversation.send(level));
        conversation.send(&Message::new("go").with_flag(mode));
        let mut latest = None;
        let time = limits.clock.map(TimeLeft::usable).or(limits.time);
        let done = wait_until_done(&mut conversation, time, stop, &mut |info| {
            if let Some(result) = read_info(rules, position.position, info) {
                report(latest.insert(result));
            }
        })?;
        let result = if stop() { Err(EngineError::Stopped) } else { Ok(read_done(rules, position, &done, latest)?) };
        self.conversation = Some(conversation);
        result.map(Some)
    }
}

/// One for each limit, as the protocol has it.
fn level_commands(limits: Limits) -> Vec<Message> {
    let level = || Message::new("level");
    let depth = (limits.depth < Limits::NONE.depth).then(|| level().with("depth", limits.depth));
    let nodes = (limits.nodes < Limits::NONE.nodes).then(|| level().with("nodes", limits.nodes));
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
    let on_clock = |clock: TimeLeft| {
        // The protocol adds the increment before the move.
        let increment = clock.increment.min(clock.usable());
        let level = clock.moves_to_go.into_iter().fold(level(), |level, moves| level.with("moves", moves));
        level.with("time", seconds(clock.usable() - increment)).with("inc", seconds(increment))
    };
    let fixed = |time: Duration| level().with("move-time", seconds(time.max(Duration::from_millis(1))));
    let time = limits.clock.map(on_clock).or(limits.time.map(fixed));
    let commands: Vec<_> = [depth, nodes, time].into_iter().flatten().collect();
    if commands.is_empty() { vec![level().with_flag("infinite")] } else { commands }
}

/// Waits for the end of a search, even one that is stopped, so that the engine is fit for the next.
fn wait_until_done(
    conversation: &mut Conversation,
    time: Option<Duration>,
    stop: Stop,
    hear: &mut dyn FnMut(&Message),
) -> Result<Message, EngineError> {
    let patience = conversation.patience.answer;
    let began = Instant::now();
    let mut heard_at = began;
    let mut is_pinged = false;
    while !stop() && time.is_none_or(|time| began.elapsed() < time.saturating_add(OVERRUN)) {
        match conversation.poll()? {
            Some(message) if message.command() == "done" => return Ok(message),
            Some(message) => {
                hear(&message);
                heard_at = Instant::now();
                is_pinged = false;
            }
            // With no time limit, only a ping tells deep thought from a hang.
            None if time.is_some() || heard_at.elapsed() < patience => {}
            None if is_pinged => return Err(EngineError::Hangs),
            None => {
                conversation.send(&Message::new("ping"));
                heard_at = Instant::now();
                is_pinged = true;
            }
        }
    }
    conversation.send(&Message::new("stop"));
    conversation.wait_for("done", patience, &|| false, hear)
}

/// `None` unless it is an `info` with a score and a line that begins with a legal move.
fn read_info(rules: &Rules, mut position: Position, info: &Message) -> Option<SearchResult> {
    let score = read_score(info.get("score").filter(|_| info.command() == "info")?)?;
    let mut line = info.get("pv")?.split_whitespace().map_while(|text| {
        let played = read_move(&rules.legal_moves(&position), MoveNumbering::Standard, text)?;
        position = rules.play(&position, played);
        Some(played)
    });
    let depth = info.number("depth").ok().flatten().unwrap_or(0);
    let nodes = info.number("nodes").ok().flatten().unwrap_or(0);
    Some(SearchResult { best: line.next()?, sequel: line.collect(), score, depth, nodes })
}

fn read_done(
    rules: &Rules,
    position: &HubPosition,
    done: &Message,
    latest: Option<SearchResult>,
) -> Result<SearchResult, EngineError> {
    let text = done.get("move").unwrap_or_default();
    let Some(best) = read_move(&rules.legal_moves(&position.position), MoveNumbering::Standard, text) else {
        let names_squares = rules.board().squares_in(text).is_ok_and(|squares| squares.len() >= 2);
        return Err(if names_squares {
            EngineError::IllegalMove(excerpt(text))
        } else {
            EngineError::UnreadableMove(excerpt(&done.to_string()))
        });
    };
    let bare = SearchResult { best, sequel: Vec::new(), score: Score::default(), depth: 0, nodes: 0 };
    Ok(latest.filter(|latest| latest.best == best).unwrap_or(bare))
}
