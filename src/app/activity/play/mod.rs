//! The game on the board: moves, Undo, the clocks, the computer's replies, and looking back.

mod actions;
mod advice;
mod allowed;
mod celebration;
mod clock_watch;
mod correction;
mod helper;
mod hint;
mod opponent;
mod rematch;
mod shown;
mod turn;

use std::time::{Duration, Instant};

use self::celebration::Celebration;
use self::clock_watch::ClockWatch;
use self::helper::Warning;
pub(in crate::app) use self::helper::{is_helped, is_read_aloud};
use self::hint::Hint;
use self::opponent::Opponent;
use super::behaviour::Behaviour;
use crate::app::action::{Action, PlayAction};
use crate::app::board::{self, BoardInput, Entered, Gesture, Prompt, Scene, ShownMove, Tone};
use crate::app::document::{Edit, Stamps};
use crate::app::effect::Sound;
use crate::app::keeping::FileRequest;
use crate::app::notices::Subject;
use crate::app::shared::{Request, Shared};
use crate::app::view::{self, EndingCard, MoveList};
use crate::app::voice::Speech;
use crate::computer::TableSize;
use crate::game::NodeId;
use crate::rules::{Move, Route, Side};

const AUTOPLAY_PAUSE: Duration = Duration::from_millis(1000);

#[derive(Clone, Copy, Debug)]
pub(crate) enum PlayInput {
    GoTo(NodeId),
}

/// What a move on the board is taken to mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Play,
    /// A finished game can be analysed past its end, with the user moving for both sides.
    Study,
    /// As in study, but a move is only shown, so that a class can try its ideas without changing the game.
    Projector,
    /// Every move goes into the main line, and one that differs from the move there replaces it.
    ScoreSheet,
}

pub(crate) struct Play {
    pub(crate) moves: MoveList,
    pub(super) mode: Mode,
    /// The move that the next one takes the place of.
    replacing: Option<NodeId>,
    /// The state of the document that all the rest belongs to.
    stamps: Stamps,
    pub(super) board: BoardInput,
    opponent: Opponent,
    hint: Hint,
    warning: Option<Warning>,
    has_hinted: bool,
    /// When autoplay makes its next step.
    autoplay: Option<Instant>,
    clock_watch: ClockWatch,
    celebration: Celebration,
}

impl Play {
    pub(super) fn new(mode: Mode, shared: &Shared) -> Self {
        let mut opponent = Opponent::default();
        opponent.is_held = !shared.document().is_playing();
        Self {
            moves: MoveList::of(shared.document()),
            mode,
            replacing: None,
            stamps: shared.document().stamps(),
            board: BoardInput::default(),
            opponent,
            hint: Hint::default(),
            warning: None,
            has_hinted: false,
            autoplay: None,
            clock_watch: ClockWatch::default(),
            celebration: Celebration::new(shared.document()),
        }
    }

    /// The end of a game that was played here, once its last move has come to rest.
    pub(crate) fn ending(&self, shared: &Shared) -> Option<EndingCard> {
        (self.board.motion().is_none() && shared.notices.flash.is_none()).then(|| EndingCard::of(shared))?
    }

    pub(super) fn input(&mut self, PlayInput::GoTo(node): PlayInput, shared: &mut Shared) {
        self.browse(node, shared);
    }

    /// Forgets all that belonged to another position.
    fn follow(&mut self, shared: &Shared) {
        let stamps = shared.document().stamps();
        if stamps.position != self.stamps.position {
            self.board.reset();
            self.opponent.stop();
            // A game that is only picked from a list waits.
            self.opponent.is_held = !shared.document().is_playing() || stamps.document != self.stamps.document;
            self.hint = Hint::default();
            self.warning = None;
            self.autoplay = None;
            self.replacing = None;
        }
        if stamps != self.stamps {
            self.moves = MoveList::of(shared.document());
        }
        self.stamps = stamps;
    }

    fn is_studied(&self) -> bool {
        matches!(self.mode, Mode::Study | Mode::Projector)
    }

    fn is_computers_turn(&self, shared: &Shared) -> bool {
        !self.opponent.is_held && turn::computer_to_move(shared.document()).is_some()
    }

    /// Whether a clock is paused, or the computer is keeping still at the end of a line.
    fn can_resume(&self, shared: &Shared) -> bool {
        let document = shared.document();
        let is_at_end = document.is_playing() || shared.game().next_on_line().is_none();
        let keeps_still = self.opponent.is_held && turn::computer_to_move(document).is_some();
        turn::is_paused(document) || (keeps_still && is_at_end && !document.is_looking())
    }

    /// Whether a person may move now. Only in study does a person move for the computer.
    fn accepts_moves(&self, shared: &Shared) -> bool {
        if shared.document().is_under_strict_rules() && !shared.document().is_playing() {
            return false;
        }
        let is_analysis = self.mode != Mode::Play || shared.game().imported || self.replacing.is_some();
        let is_open =
            shared.document().facts().outcome.is_none() && turn::computer_to_move(shared.document()).is_none();
        is_open || (is_analysis && !self.is_computers_turn(shared))
    }

    /// The side whose player sits at the bottom of the window.
    fn bottom(&self, shared: &Shared) -> Side {
        if !turns_by_itself(shared) {
            return shared.bottom;
        }
        // The board waits for the piece to come to rest.
        self.board.motion().map_or(shared.game().position().turn(), |motion| motion.piece.side)
    }

    fn at_rest(&self, now: Instant) -> Instant {
        self.board.motion().map_or(now, |motion| motion.ends())
    }

    /// Plays a whole move, of which the first `hops_shown` have already been seen.
    fn make_move(&mut self, played: Move, route: Route, hops_shown: usize, shared: &mut Shared) {
        let facts = shared.document().facts();
        let stays_held =
            self.opponent.is_held && !facts.is_in_progress && (self.mode != Mode::Play || facts.outcome.is_some());
        shared.notices.forget(Subject::Game);
        let game = shared.game();
        let is_on_sheet = self.mode == Mode::ScoreSheet;
        match self.replacing.or(game.tree().next(game.current()).filter(|_| is_on_sheet)) {
            Some(wrong) if game.tree()[wrong].played == Some(played) => {
                shared.workspace.document_mut().browse(wrong, shared.now)
            }
            Some(wrong) => correction::replace(wrong, played, route, shared),
            None if is_on_sheet => shared.edit(Edit::Enter(played, route)),
            None if self.mode == Mode::Projector => shared.workspace.document_mut().look_at(played, shared.now),
            None => shared.edit(Edit::Move(played, route)),
        }
        self.follow(shared);
        self.opponent.is_held = stays_held;
        self.show_last_move(hops_shown, shared);
    }

    /// Plays a legal move for a person, if one may move.
    pub(super) fn play_for_user(&mut self, played: Move, shared: &mut Shared) {
        if self.accepts_moves(shared) {
            self.make_move(played, shared.game().legal_moves().route(played), 0, shared);
        }
    }

    /// Lays out these moves as far as they are legal, and shows the first `shown`. The game stays as it is.
    pub(super) fn look_along(&mut self, line: &[Move], shown: usize, shared: &mut Shared) {
        let document = shared.workspace.document_mut();
        let mut plies = Vec::new();
        for &played in line {
            if !document.game().legal_moves().as_slice().contains(&played) {
                break;
            }
            document.look_at(played, shared.now);
            plies.push(document.game().node().ply as usize);
        }
        let Some(&ply) = plies.iter().take(shown).next_back() else { return };
        document.browse(document.game().line()[ply], shared.now);
        self.follow(shared);
        self.show_last_move(0, shared);
    }

    /// Animates and sounds the move that led to the position on view.
    fn show_last_move(&mut self, hops_shown: usize, shared: &mut Shared) {
        let game = shared.game();
        let facts = shared.document().facts();
        let (Some(played), Some(parent), Some(route)) = (game.node().played, game.node().parent, &facts.last_route)
        else {
            return;
        };
        let shown = ShownMove { played, route, hops_shown };
        let sound = self.board.animate(&game.tree()[parent].position, shown, shared.settings.animation, shared.now);
        shared.sound(if facts.outcome.is_some() { Sound::End } else { sound });
    }

    pub(super) fn browse(&mut self, node: NodeId, shared: &mut Shared) {
        // Its clock would run while it is kept from moving.
        if shared.document().is_under_strict_rules() && self.is_computers_turn(shared) {
            return;
        }
        let left = shared.game().current();
        shared.workspace.document_mut().browse(node, shared.now);
        self.follow(shared);
        if shared.game().node().parent == Some(left) {
            self.show_last_move(0, shared);
        }
    }

    /// Whether it has more to say than how the game stands.
    pub(crate) fn has_news(&self, shared: &Shared) -> bool {
        let legal = shared.game().legal_moves();
        let is_urgent = board::urgent_advice(&self.board, legal, "", shared.look(legal.rules())).is_some();
        is_urgent
            || self.hint.is_shown()
            || self.replacing.is_some()
            || shared.document().is_looking()
            || shared.notices.flash.is_some()
    }

    fn step_autoplay(&mut self, shared: &mut Shared) {
        if self.autoplay.take_if(|due| *due <= shared.now).is_some()
            && let Some(next) = shared.game().next_on_line()
        {
            self.browse(next, shared);
            self.autoplay = shared.game().next_on_line().map(|_| self.at_rest(shared.now) + AUTOPLAY_PAUSE);
        }
    }

    fn let_computer_move(&mut self, shared: &mut Shared) {
        // At a launch, the game behind a file that is being read is only a stand-in.
        let may_move = !self.opponent.is_held && !turn::is_paused(shared.document()) && !shared.workspace.is_loading();
        let Some(level) = turn::computer_to_move(shared.document()).filter(|_| may_move) else {
            return self.opponent.stop();
        };
        if let Some(chosen) = self.opponent.poll(level, self.at_rest(shared.now), shared) {
            self.make_move(chosen, shared.game().legal_moves().route(chosen), 0, shared);
            self.let_computer_move(shared);
        }
    }

    #[cfg(test)]
    pub(in crate::app) fn computer_has_chosen(&self) -> bool {
        self.opponent.due().is_some()
    }
}

/// A game of the course earns its stars by being played to the end.
fn note_course_game(shared: &mut Shared) {
    if let Some((step, pupil)) = view::course_step(shared.game())
        && let Some(stars) = view::stars_for(shared.game(), pupil)
    {
        let rules = *shared.game().rules();
        let person = shared.person_on(pupil);
        // The game of somebody who has been removed is nobody's.
        if person.is_some() || shared.game().player(pupil).person.is_none() {
            shared.progress_mut(person, &rules).finish(step, stars);
        }
    }
}

fn turns_by_itself(shared: &Shared) -> bool {
    shared.settings.turn_board && shared.game().players.iter().all(|player| player.computer.is_none())
}

impl Behaviour for Play {
    fn allows(&self, action: Action, shared: &Shared) -> bool {
        matches!(action, Action::Play(action) if self.can(action, shared))
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        if let Action::Play(action) = action {
            self.carry_out(action, shared);
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == PlayAction::Autoplay && self.autoplay.is_some()
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        // The board shows another position than the one that a click would be made in.
        let is_done_on_board = !matches!(gesture, Gesture::Hover(_) | Gesture::Drop(_));
        if is_done_on_board
            && (self.warning.take().is_some() || self.hint.stop_line())
            && !matches!(gesture, Gesture::Type(_))
        {
            return;
        }
        if gesture == Gesture::Cancel {
            self.autoplay = None;
            if !self.board.is_begun() {
                shared.workspace.document_mut().stop_looking();
            }
            if let Some(kept) = self.replacing.filter(|_| !self.board.is_begun()) {
                self.browse(kept, shared);
            }
        } else if !self.accepts_moves(shared) && !matches!(gesture, Gesture::Hover(_)) {
            return;
        }
        match self.board.gesture(gesture, shared.game().legal_moves(), shared.settings.animation, shared.now) {
            Some(Entered::Hop) => shared.sound(Sound::Move),
            Some(Entered::Move { played, .. }) if view::hides_answer(shared.document()) => {
                shared.request(Request::Solve(played))
            }
            Some(Entered::Move { played, route, hops_shown }) => {
                self.warning =
                    Warning::of(played, &route, shared).filter(|_| self.mode == Mode::Play && self.replacing.is_none());
                if self.warning.is_none() {
                    self.make_move(played, route, hops_shown, shared);
                }
            }
            Some(Entered::Forfeit) => shared.request_file(FileRequest::AskForfeit),
            None => shared.has_typed |= self.board.is_typing(),
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.opponent.spare_clock(shared);
        self.clock_watch.tick(shared);
        self.follow(shared);
        self.board.tick(shared.now);
        self.hint.tick(shared);
        self.step_autoplay(shared);
        self.let_computer_move(shared);
        note_course_game(shared);
        self.celebration.follow(self.at_rest(shared.now), shared);
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let moments = [self.autoplay, self.opponent.due()].into_iter().flatten();
        let due = moments.map(|at| at.saturating_duration_since(shared.now));
        let digits = shared.game().clock.and_then(|clock| view::until_digits_change(&clock, shared.now));
        let is_moving = self.board.motion().is_some() || self.celebration.confetti.done(shared.now).is_some();
        due.chain(digits).chain(self.hint.next_frame(shared.now)).chain(is_moving.then_some(Duration::ZERO)).min()
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        Some(self.board_scene(shared))
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        self.column_prompt(shared)
    }

    /// Refusals, duties, warnings, hints and the ending are due. Whose turn it is can be seen.
    fn speech(&self, shared: &Shared) -> Option<Speech> {
        if let Some(card) = self.ending(shared) {
            return Some(Speech { text: card.spoken(), is_due: is_read_aloud(shared) });
        }
        let prompt = self.prompt(shared).filter(|_| self.board.motion().is_none() && !self.is_typing())?;
        let is_news = matches!(prompt.tone, Tone::Refused | Tone::Duty) || self.hint.is_shown();
        Some(Speech { text: prompt.sentence.to_string(), is_due: is_news && is_read_aloud(shared) })
    }

    fn fen(&self, shared: &Shared) -> Option<String> {
        Some(shared.game().rules().fen(shared.game().position()))
    }

    fn wanted_tables(&self, shared: &Shared) -> Option<TableSize> {
        let is_playing = shared.document().facts().is_in_progress;
        let robots = shared.game().players.iter().filter(|player| is_playing && player.engine.is_none());
        let for_robots = robots.filter_map(|player| TableSize::for_level(player.computer?)).max();
        for_robots.max(self.has_hinted.then_some(TableSize::Small))
    }

    fn wants_overview(&self, shared: &Shared) -> bool {
        let game = shared.game();
        !game.imported && game.result().is_some() && game.players.iter().any(|player| player.computer.is_some())
    }

    fn shows_game(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        self.board.is_typing()
    }
}
