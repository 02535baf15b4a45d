//! The computer as a player: when it is asked, and when its answer is due.

use std::time::{Duration, Instant};

use crate::app::engines::RunningEngine;
use crate::app::job::Job;
use crate::app::keeping::FileRequest;
use crate::app::notices::Subject;
use crate::app::settings::Machine;
use crate::app::shared::Shared;
use crate::computer::{Engine, Knowledge, Limits, SearchPosition, Stop, Tables, TimeLeft, usual_threads};
use crate::game::{Ending, Game, Level};
use crate::hub::{EngineError, HubPosition};
use crate::rules::{Move, Side};
use crate::words::{sentence, tr};

/// The longest that it thinks without a clock.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);
/// An instant reply is hard to follow, so it waits after the last piece has come to rest: this long for a forced move,
/// and longer the more there is to choose from.
const SHORTEST_PAUSE: Duration = Duration::from_millis(350);
const PAUSE_FOR_A_CHOICE: Duration = Duration::from_millis(70);
const LONGEST_PAUSE: Duration = Duration::from_millis(950);

enum Answer {
    BuiltIn(Box<Engine>, Move),
    /// An outside engine has started, and is yet to be asked.
    Started,
    Outside(Move),
    Failed(RunningEngine, EngineError),
}

#[derive(Default)]
pub(super) struct Opponent {
    /// It keeps still until it is asked to go on.
    pub(super) is_held: bool,
    thinking: Option<Job<Answer>>,
    /// `thinking` is only the start of an outside engine, which is not on its clock.
    is_starting: bool,
    chosen: Option<Move>,
    /// When its move is played, at the earliest; `None` while it has not been asked.
    due: Option<Instant>,
    /// Kept between moves for what its table knows.
    engine: Option<Box<Engine>>,
    /// White's and Black's.
    outside: [Option<RunningEngine>; 2],
}

impl Opponent {
    /// Drops the search and any answer, which so can never be played in another position.
    pub(super) fn stop(&mut self) {
        self.thinking = None;
        self.is_starting = false;
        self.chosen = None;
        self.due = None;
    }

    /// When the move that it has chosen will be played.
    pub(super) fn due(&self) -> Option<Instant> {
        self.chosen.and(self.due)
    }

    pub(super) fn spare_clock(&self, shared: &mut Shared) {
        if self.is_starting {
            shared.workspace.document_mut().excuse_clock(shared.now);
        }
    }

    /// Has it think about the position on view, and returns its move once that is due. `at_rest` is when the board is.
    pub(super) fn poll(&mut self, level: Level, at_rest: Instant, shared: &mut Shared) -> Option<Move> {
        if self.due.is_none() {
            self.start(level, at_rest, shared);
        }
        match Job::finish(&mut self.thinking) {
            Some(Answer::BuiltIn(engine, chosen)) => {
                self.chosen = Some(chosen);
                self.engine = Some(engine);
            }
            Some(Answer::Started) => {
                self.stop();
                self.start(level, at_rest, shared);
            }
            Some(Answer::Outside(chosen)) => self.chosen = Some(chosen),
            Some(Answer::Failed(engine, error)) => engine.report(&error, shared),
            None => {}
        }
        if self.thinking.is_none() && self.chosen.is_none() {
            // Its search has failed, which must not cost it the game on time. Resume asks again.
            self.stop();
            self.is_held = true;
            shared.workspace.document_mut().pause(shared.now);
        }
        self.chosen.filter(|_| self.due.is_some_and(|due| due <= shared.now))
    }

    fn start(&mut self, level: Level, at_rest: Instant, shared: &mut Shared) {
        let game = shared.workspace.document().game();
        let now = shared.now;
        let tables = shared.table_maker.tables(game.rules());
        let side = game.position().turn();
        let clock = game.clock.map(|clock| {
            let period = clock.controls[side.index()].period_after(game.node().ply / 2);
            let moves_to_go = period.moves.map(|moves| moves.get().into());
            TimeLeft { left: clock.left(side, now), increment: period.increment, moves_to_go }
        });
        let limits = clock.map_or(Limits { time: Some(LONGEST_THOUGHT), ..Limits::NONE }, Limits::on_clock);
        // Short of time, it does not wait on manners.
        self.due = Some((at_rest + pause_over(game)).min(now + clock.map_or(LONGEST_THOUGHT, TimeLeft::usual_share)));
        if let Some(Machine::Outside(choice)) = Machine::of(game.player(side)) {
            if choice.is_missing() {
                return shared.notices.add(Subject::Game, tr!("engine-missing", name = choice.name));
            }
            let engine = RunningEngine::kept_in(&mut self.outside[side.index()], &choice);
            let position = HubPosition::at(game.tree(), game.current());
            self.is_starting = !engine.is_ready_for(game.rules());
            let limits = Some(limits).filter(|_| !self.is_starting);
            self.thinking = Some(shared.jobs.work_out(move |stop| ask_outside(engine, &position, limits, stop)));
            return;
        }
        let position = SearchPosition::at(game.tree(), game.current());
        let engine = self.engine.take().filter(|engine| engine.rules == position.rules);
        self.thinking = Some(shared.jobs.work_out(move |stop| {
            let mut engine = engine.unwrap_or_else(|| Box::new(Engine::new(&position.rules)));
            engine.use_tables(tables);
            engine.use_threads(if level == Level::STRONGEST { usual_threads() } else { 1 });
            let result = engine.choose(&position, level, limits, &mut fastrand::Rng::new(), stop)?;
            Some(Answer::BuiltIn(engine, result.best))
        }));
    }
}

fn pause_over(game: &Game) -> Duration {
    let choices = u32::try_from(game.legal_moves().len().saturating_sub(1)).unwrap_or(u32::MAX);
    SHORTEST_PAUSE.saturating_add(PAUSE_FOR_A_CHOICE.saturating_mul(choices)).min(LONGEST_PAUSE)
}

/// Without `limits`, it is only started.
fn ask_outside(engine: RunningEngine, position: &HubPosition, limits: Option<Limits>, stop: Stop) -> Option<Answer> {
    let answer = engine.ask(&position.rules, stop, |running| match limits {
        Some(limits) => Ok(running.choose(position, limits, stop)?.map(|result| Answer::Outside(result.best))),
        None => Ok(Some(Answer::Started)),
    });
    answer.unwrap_or_else(|error| Some(Answer::Failed(engine, error)))
}

pub(super) fn offer_draw(shared: &mut Shared) {
    if shared.game().players.iter().all(|player| player.computer.is_none()) {
        return shared.request_file(FileRequest::AskDraw);
    }
    let tables = shared.table_maker.tables(shared.workspace.document().game().rules());
    let mut computers = Side::BOTH.into_iter().filter(|&side| shared.game().player(side).computer.is_some());
    if computers.all(|side| accepts_draw(shared.game(), side, tables.clone())) {
        shared.end_game(Ending::DrawAgreed);
    } else {
        shared.notices.confirm(sentence!("draw-declined"));
    }
}

/// It accepts if it stands worse, level once the game is well under way, or cannot get on. The first friend always does.
fn accepts_draw(game: &Game, computer: Side, tables: Tables) -> bool {
    const TABLE_BITS: u32 = 14;
    if game.stall().is_some() || game.player(computer).computer == Some(Level::FIRST_FRIEND) {
        return true;
    }
    let rules = game.rules();
    let mut engine = Engine::with_knowledge(rules, Knowledge::best_for(rules), TABLE_BITS);
    engine.use_tables(tables);
    let limits = Limits { time: Some(Duration::from_millis(20)), ..Limits::nodes(20_000) };
    let result = engine.search(&SearchPosition::at(game.tree(), game.current()), limits, &|| false, None);
    let score = result.map(|result| if game.position().turn() == computer { result.score } else { -result.score });
    let expects = score.map_or(0.5, |score| score.expectation());
    let is_late = 2 * game.position().occupied().len() <= rules.start().occupied().len();
    expects < 0.35 || (is_late && expects < 0.56)
}
