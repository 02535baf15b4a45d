//! The computer as a player: when it is asked, and when its answer is played.

use std::time::{Duration, Instant};

use super::App;
use super::job::Job;
use crate::computer::{Engine, Knowledge, Limits, SearchPosition};
use crate::game::Ending;
use crate::rules::{Move, Side};
use crate::words::{self, tr};

/// The longest that it thinks without a clock.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);
/// An instant reply is hard to follow, so it waits this long after the last piece has come to rest.
const COURTESY: Duration = Duration::from_millis(350);

#[derive(Default)]
enum Turn {
    #[default]
    Waiting,
    Thinking(Job<(Box<Engine>, Option<Move>)>, Instant),
    /// It has chosen, and plays at this time.
    Ready(Move, Instant),
}

#[derive(Default)]
pub(super) struct Opponent {
    turn: Turn,
    /// Kept between moves for what its table knows.
    engine: Option<Box<Engine>>,
}

impl Opponent {
    /// Drops the search and any answer, which so can never be played in another position.
    pub(super) fn stop(&mut self) {
        self.turn = Turn::Waiting;
    }

    pub(super) fn due(&self) -> Option<Instant> {
        if let Turn::Ready(_, due) = self.turn { Some(due) } else { None }
    }
}

impl App {
    pub(super) fn prompt_computer(&mut self) {
        if !self.is_computers_turn() || self.is_paused() || self.editor.is_some() {
            return self.opponent.stop();
        }
        let (game, side) = (&self.document.game, self.game().position().turn());
        let (Some(level), Turn::Waiting) = (game.player(side).computer, &self.opponent.turn) else { return };
        let share = game.clock.map(|clock| {
            Limits::share_of_clock(clock.left(side, self.now), clock.controls[side.index()].increment, None)
        });
        let time = share.map_or(LONGEST_THOUGHT, |share| share.min(LONGEST_THOUGHT));
        let (situation, engine) = (SearchPosition::at(game.tree(), game.current()), self.opponent.engine.take());
        let job = Job::spawn(&self.waker, move |worker| {
            let mut engine = engine
                .filter(|engine| engine.rules == situation.rules)
                .unwrap_or_else(|| Box::new(Engine::new(&situation.rules)));
            let limits = Limits { time: Some(time), ..Limits::NONE };
            let finding =
                engine.choose(&situation, level, limits, &mut fastrand::Rng::new(), &|| worker.is_cancelled());
            worker.send((engine, finding.map(|finding| finding.best)));
        });
        // Short of time, it does not wait on manners.
        let due = (self.motion.as_ref().map_or(self.now, super::Motion::ends) + COURTESY).min(self.now + time);
        self.opponent.turn = Turn::Thinking(job, due);
    }

    pub(super) fn hear_computer(&mut self) {
        if let Turn::Thinking(job, due) = &self.opponent.turn
            && let Some((engine, Some(chosen))) = job.result()
        {
            self.opponent = Opponent { turn: Turn::Ready(chosen, *due), engine: Some(engine) };
        }
        if let Turn::Ready(chosen, due) = self.opponent.turn
            && due <= self.now
        {
            self.make_move(chosen, 0, self.game().legal_moves().route(chosen));
            self.prompt_computer();
        }
    }

    /// It accepts if it stands worse, or level once the game is well under way.
    pub(super) fn offer_draw_to_computer(&mut self, computer: Side) {
        let (game, rules) = (self.game(), self.game().rules());
        let mut engine = Engine::with_knowledge(rules, Knowledge::best_for(rules), 14);
        let limits = Limits { time: Some(Duration::from_millis(20)), ..Limits::nodes(20_000) };
        let score = engine
            .search(&SearchPosition::at(game.tree(), game.current()), limits, &|| false, None)
            .map(|finding| finding.score);
        let expects =
            score.map_or(0.5, |score| if game.position().turn() == computer { score } else { -score }.expectation());
        let is_late = 2 * game.position().occupied().len() <= rules.start().occupied().len();
        if expects < 0.35 || (is_late && expects < 0.56) {
            self.end_game(Ending::DrawAgreed);
        } else {
            self.flash = Some(tr!("draw-declined", player = words::player_name(game, computer)).into());
        }
    }
}
