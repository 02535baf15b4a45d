//! The computer as a player: when it is asked, and when its answer is due.

use std::time::{Duration, Instant};

use crate::app::engines::{Machine, RunningEngine};
use crate::app::job::{Job, Worker};
use crate::app::shared::Shared;
use crate::computer::{Engine, Knowledge, Limits, SearchPosition, Tables};
use crate::game::{Ending, Game, Level};
use crate::hub::{EngineError, HubPosition};
use crate::rules::{Move, Side};
use crate::words::sentence;

/// The longest that it thinks without a clock.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);
/// An instant reply is hard to follow, so it waits this long after the last piece has come to rest.
const COURTESY: Duration = Duration::from_millis(350);

enum Answer {
    BuiltIn(Box<Engine>, Move),
    Outside(Move),
    Failed(RunningEngine, EngineError),
}

#[derive(Default)]
pub(super) struct Opponent {
    /// It keeps still until it is asked to go on.
    pub(super) is_held: bool,
    thinking: Option<Job<Answer>>,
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
        self.chosen = None;
        self.due = None;
    }

    /// When the move that it has chosen will be played.
    pub(super) fn due(&self) -> Option<Instant> {
        self.chosen.and(self.due)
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
            Some(Answer::Outside(chosen)) => self.chosen = Some(chosen),
            Some(Answer::Failed(engine, error)) => engine.report(&error, shared),
            None => {}
        }
        if self.thinking.is_none() && self.chosen.is_none() {
            // Its search has failed, which must not cost it the game on time. Resume asks again.
            self.stop();
            self.is_held = true;
            shared.document.pause(shared.now);
        }
        self.chosen.filter(|_| self.due.is_some_and(|due| due <= shared.now))
    }

    fn start(&mut self, level: Level, at_rest: Instant, shared: &mut Shared) {
        let game = shared.document.game();
        let now = shared.now;
        let tables = shared.tablebases.tables(game.rules());
        let side = game.position().turn();
        let share = game.clock.map(|clock| {
            let period = clock.controls[side.index()].period_after(game.node().ply / 2);
            Limits::share_of_clock(
                clock.left(side, now),
                period.increment,
                period.moves.map(|moves| moves.get().into()),
            )
        });
        let time = share.map_or(LONGEST_THOUGHT, |share| share.min(LONGEST_THOUGHT));
        let limits = Limits { time: Some(time), ..Limits::NONE };
        // Short of time, it does not wait on manners.
        self.due = Some((at_rest + COURTESY).min(now + time));
        if let Some(Machine::Outside(choice)) = Machine::of(game.player(side)) {
            let engine = RunningEngine::kept_in(&mut self.outside[side.index()], &choice);
            let position = HubPosition::at(game.tree(), game.current());
            self.thinking = Some(shared.jobs.spawn(move |worker| ask_outside(engine, &position, limits, worker)));
            return;
        }
        let position = SearchPosition::at(game.tree(), game.current());
        let engine = self.engine.take().filter(|engine| engine.rules == position.rules);
        self.thinking = Some(shared.jobs.spawn(move |worker| {
            let mut engine = engine.unwrap_or_else(|| Box::new(Engine::new(&position.rules)));
            engine.use_tables(tables);
            if let Some(result) =
                engine.choose(&position, level, limits, &mut fastrand::Rng::new(), &|| worker.is_cancelled())
            {
                worker.send(Answer::BuiltIn(engine, result.best));
            }
        }));
    }
}

fn ask_outside(engine: RunningEngine, position: &HubPosition, limits: Limits, worker: &Worker<Answer>) {
    let stop = || worker.is_cancelled();
    match engine.ask(&position.rules, &stop, |running| running.choose(position, limits, &stop)) {
        Ok(Some(result)) => worker.send(Answer::Outside(result.best)),
        Ok(None) => {}
        Err(error) => worker.send(Answer::Failed(engine, error)),
    }
}

pub(super) fn offer_draw(shared: &mut Shared) {
    let tables = shared.tablebases.tables(shared.document.game().rules());
    let mut computers = Side::BOTH.into_iter().filter(|&side| shared.game().player(side).computer.is_some());
    if computers.all(|side| accepts_draw(shared.game(), side, tables.clone())) {
        shared.end_game(Ending::DrawAgreed);
    } else {
        shared.notices.flash = Some(sentence!("draw-declined"));
    }
}

/// It accepts if it stands worse, or level once the game is well under way.
fn accepts_draw(game: &Game, computer: Side, tables: Tables) -> bool {
    const TABLE_BITS: u32 = 14;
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
