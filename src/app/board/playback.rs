//! A line of moves that plays by itself, one after another.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::input::{BoardInput, ShownMove};
use super::scene::{Look, Scene};
use crate::app::effect::Sound;
use crate::app::settings::Pace;
use crate::rules::{Move, Position, Route, Rules, Side, SquareSet};

/// The time to take in a position before the next move starts.
const PAUSE: Duration = Duration::from_millis(550);
/// The first position, and the last of a line that is then taken back, get longer.
const LONG_PAUSE: Duration = Duration::from_millis(1100);

#[derive(Debug)]
pub(in crate::app) struct Playback {
    rules: Rules,
    position: Position,
    last_route: Option<Route>,
    /// Every square that its moves so far land on.
    pub(in crate::app) landings: SquareSet,
    moves: VecDeque<Move>,
    board: BoardInput,
    /// When the next move starts, or the last has been seen for long enough; `None` after that.
    due: Option<Instant>,
    /// Its last position stays for a while before it is over.
    lingers: bool,
    /// The side whose moves a hand makes.
    hand: Option<Side>,
}

impl Playback {
    /// `moves` are legal one after another from `start`.
    pub(in crate::app) fn new(
        rules: &Rules,
        start: Position,
        moves: impl IntoIterator<Item = Move>,
        now: Instant,
    ) -> Self {
        let moves = moves.into_iter().collect();
        Self {
            rules: *rules,
            position: start,
            last_route: None,
            landings: SquareSet::EMPTY,
            moves,
            board: BoardInput::default(),
            due: Some(now + LONG_PAUSE),
            lingers: true,
            hand: None,
        }
    }

    /// The same, with a hand that makes the moves of the side that begins.
    pub(in crate::app) fn by_hand(self) -> Self {
        Self { hand: Some(self.position.turn()), ..self }
    }

    pub(in crate::app) fn is_by_hand(&self) -> bool {
        self.hand.is_some()
    }

    /// The move that it begins with, until it has begun.
    pub(in crate::app) fn first_move(&self) -> Option<Move> {
        self.moves.front().copied().filter(|_| self.last_route.is_none())
    }

    /// Returns the sound of a move that starts now.
    pub(in crate::app) fn tick(&mut self, pace: Pace, now: Instant) -> Option<Sound> {
        self.board.tick(now);
        self.due.take_if(|due| *due <= now)?;
        let played = self.moves.pop_front()?;
        let route = self.rules.legal_moves(&self.position).route(played);
        Some(self.play(ShownMove { played, route: &route, hops_shown: 0 }, pace, now))
    }

    /// Plays a move at once, before those that are still to come.
    pub(in crate::app) fn play(&mut self, shown: ShownMove, pace: Pace, now: Instant) -> Sound {
        let before = self.position;
        self.position = self.rules.play(&before, shown.played);
        self.last_route = Some(shown.route.clone());
        self.landings = self.landings | shown.route.landings();
        let sound = self.board.animate(&before, shown, pace, now);
        self.wait(now);
        sound
    }

    /// Has `moves` follow the one that was played last.
    pub(in crate::app) fn go_on_with(&mut self, moves: impl IntoIterator<Item = Move>, lingers: bool, now: Instant) {
        self.moves.extend(moves);
        self.lingers = lingers;
        self.wait(now);
    }

    fn wait(&mut self, now: Instant) {
        let pause = match (self.moves.is_empty(), self.lingers) {
            (false, _) => PAUSE,
            (true, true) => LONG_PAUSE,
            (true, false) => Duration::ZERO,
        };
        self.due = Some(self.board.motion().map_or(now, |motion| motion.ends()) + pause);
    }

    pub(in crate::app) fn is_over(&self) -> bool {
        self.due.is_none()
    }

    pub(in crate::app) fn next_frame(&self, now: Instant) -> Option<Duration> {
        let due = self.due.map(|due| due.saturating_duration_since(now));
        self.board.motion().map(|_| Duration::ZERO).or(due)
    }

    pub(in crate::app) fn scene(&self, bottom: Side, look: Look, now: Instant) -> Scene {
        let mut scene = Scene::plain(&self.rules, self.position, bottom, look);
        scene.tinted = self.last_route.iter().flat_map(Route::named_squares).collect();
        self.board.show_motion(&mut scene, now);
        match (self.board.motion(), self.moves.front()) {
            (Some(motion), _) if self.hand == Some(motion.piece.side) => scene.hand = motion.path.last().copied(),
            (None, Some(&next)) if self.hand == Some(self.position.turn()) => {
                // The way shows in gold before the hand goes it.
                scene.hand = Some(next.first_square());
                scene.ringed = next.first_square().into();
                scene.routes.push(self.rules.legal_moves(&self.position).route(next));
                scene.is_compulsory = true;
            }
            _ => {}
        }
        scene
    }
}
