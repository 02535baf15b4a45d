//! The game on the board: moves, Undo, the clocks, the computer's replies, and looking back.

mod advice;
mod clock_watch;
mod correction;
mod hint;
mod opponent;
mod rematch;
mod turn;

use std::time::{Duration, Instant};

use self::clock_watch::ClockWatch;
use self::hint::Hint;
use self::opponent::Opponent;
use super::behaviour::Behaviour;
use crate::app::action::Action;
use crate::app::board::{self, BoardInput, Entered, Gesture, Prompt, Scene, ShownMove, Tone};
use crate::app::document::{Document, Edit, Stamps};
use crate::app::effect::Sound;
use crate::app::notices::Subject;
use crate::app::shared::Shared;
use crate::app::view::{self, EndingCard, MoveList};
use crate::game::{Ending, HeadStart, NodeId, Pile};
use crate::rules::{Move, Route, Side};
use crate::words::{self, sentence};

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
    /// Every move goes into the main line, and one that differs from the move there replaces it.
    ScoreSheet,
}

pub(crate) struct Play {
    pub(crate) moves: MoveList,
    mode: Mode,
    /// The move that the next one takes the place of.
    replacing: Option<NodeId>,
    /// The state of the document that all the rest belongs to.
    stamps: Stamps,
    board: BoardInput,
    opponent: Opponent,
    hint: Hint,
    has_hinted: bool,
    /// When autoplay makes its next step.
    autoplay: Option<Instant>,
    clock_watch: ClockWatch,
}

impl Play {
    pub(super) fn new(shared: &Shared) -> Self {
        Self::with_mode(Mode::Play, shared)
    }

    pub(super) fn with_mode(mode: Mode, shared: &Shared) -> Self {
        let mut opponent = Opponent::default();
        opponent.is_held = !shared.document.is_playing();
        Self {
            moves: list_moves(&shared.document, mode),
            mode,
            replacing: None,
            stamps: shared.document.stamps(),
            board: BoardInput::default(),
            opponent,
            hint: Hint::default(),
            has_hinted: false,
            autoplay: None,
            clock_watch: ClockWatch::default(),
        }
    }

    /// The end of a game that was played here, once its last move has come to rest.
    pub(crate) fn ending(&self, shared: &Shared) -> Option<EndingCard> {
        EndingCard::of(&shared.document, &shared.settings)
            .filter(|_| self.board.motion().is_none() && shared.notices.flash.is_none())
    }

    pub(super) fn input(&mut self, PlayInput::GoTo(node): PlayInput, shared: &mut Shared) {
        self.browse(node, shared);
    }

    /// Forgets all that belonged to another position.
    fn follow(&mut self, shared: &Shared) {
        let stamps = shared.document.stamps();
        if stamps.position != self.stamps.position {
            self.board.reset();
            self.opponent.stop();
            self.opponent.is_held = !shared.document.is_playing();
            self.hint = Hint::default();
            self.autoplay = None;
            self.replacing = None;
        }
        if stamps != self.stamps {
            self.moves = list_moves(&shared.document, self.mode);
        }
        self.stamps = stamps;
    }

    fn is_computers_turn(&self, shared: &Shared) -> bool {
        !self.opponent.is_held && turn::computer_to_move(&shared.document).is_some()
    }

    /// Whether a clock is paused, or the computer is keeping still at the end of a line.
    fn can_resume(&self, shared: &Shared) -> bool {
        let document = &shared.document;
        let is_at_end = document.is_playing() || shared.game().next_on_line().is_none();
        turn::is_paused(document) || (self.opponent.is_held && turn::computer_to_move(document).is_some() && is_at_end)
    }

    /// Whether a person may move now. Only in study does a person move for the computer.
    fn accepts_moves(&self, shared: &Shared) -> bool {
        if shared.document.is_under_strict_rules() && !shared.document.is_playing() {
            return false;
        }
        let is_analysis = self.mode != Mode::Play || shared.game().imported || self.replacing.is_some();
        let is_open = shared.document.facts().outcome.is_none() && turn::computer_to_move(&shared.document).is_none();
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
        let facts = shared.document.facts();
        let piles = facts.piles;
        let stays_held =
            self.opponent.is_held && !facts.is_in_progress && (self.mode != Mode::Play || facts.outcome.is_some());
        let game = shared.game();
        let is_on_sheet = self.mode == Mode::ScoreSheet;
        match self.replacing.or(game.tree().next(game.current()).filter(|_| is_on_sheet)) {
            Some(wrong) if game.tree()[wrong].played == Some(played) => shared.document.browse(wrong, shared.now),
            Some(wrong) => correction::replace(wrong, played, route, shared),
            None if is_on_sheet => shared.document.apply(Edit::Enter(played, route), shared.now),
            None => shared.document.apply(Edit::Move(played, route), shared.now),
        }
        self.follow(shared);
        self.opponent.is_held = stays_held;
        self.show_last_move(hops_shown, piles, shared);
    }

    /// Plays these moves for a person who may move, as far as they are legal.
    pub(super) fn try_line(&mut self, line: &[Move], shared: &mut Shared) {
        for &played in line {
            let legal = shared.game().legal_moves();
            if !self.accepts_moves(shared) || !legal.as_slice().contains(&played) {
                return;
            }
            self.make_move(played, legal.route(played), 0, shared);
        }
    }

    /// Animates and sounds the move that led to the position on view. `piles` are those before it.
    fn show_last_move(&mut self, hops_shown: usize, piles: [Pile; 2], shared: &mut Shared) {
        let game = shared.game();
        let facts = shared.document.facts();
        let (Some(played), Some(parent), Some(route)) = (game.node().played, game.node().parent, &facts.last_route)
        else {
            return;
        };
        let other = game.position().turn().index();
        let shown =
            ShownMove { played, route, hops_shown, crown_is_from_pile: facts.piles[other].discs < piles[other].discs };
        let sound = self.board.animate(&game.tree()[parent].position, shown, shared.settings.animation, shared.now);
        shared.sound(if facts.outcome.is_some() { Sound::End } else { sound });
    }

    fn browse(&mut self, node: NodeId, shared: &mut Shared) {
        // Its clock would run while it is kept from moving.
        if shared.document.is_under_strict_rules() && self.is_computers_turn(shared) {
            return;
        }
        let left = shared.game().current();
        let piles = shared.document.facts().piles;
        shared.document.browse(node, shared.now);
        self.follow(shared);
        if shared.game().node().parent == Some(left) {
            self.show_last_move(0, piles, shared);
        }
    }

    fn undo(&mut self, shared: &mut Shared) {
        if self.board.is_begun() {
            return self.board.reset();
        }
        shared.notices.forget(Subject::Correction);
        turn::undo(&mut shared.document, shared.now);
        self.follow(shared);
        self.opponent.is_held |= !turn::has_person(shared.game());
    }

    fn redo(&mut self, shared: &mut Shared) {
        turn::redo(&mut shared.document, shared.now);
        self.follow(shared);
        // A reply at once would put the rest out of Redo's reach.
        self.opponent.is_held |= shared.document.can_redo();
    }

    fn delete_moves(&mut self, shared: &mut Shared) {
        shared.document.apply(Edit::Delete, shared.now);
        self.follow(shared);
        // A reply at once would hide what has been deleted.
        self.opponent.is_held = true;
        shared.notices.flash = Some(sentence!("deleted-moves"));
    }

    fn begin_replacing(&mut self, shared: &mut Shared) {
        let wrong = shared.game().current();
        self.browse(shared.game().node().parent.unwrap_or(wrong), shared);
        self.replacing = Some(wrong);
    }

    /// Whether it has more to say than how the game stands.
    pub(crate) fn has_news(&self, shared: &Shared) -> bool {
        let legal = shared.game().legal_moves();
        let is_urgent = board::urgent_advice(&self.board, legal, "", shared.look(legal.rules())).is_some();
        is_urgent || self.replacing.is_some() || shared.notices.flash.is_some()
    }

    pub(super) fn typed(&self) -> &str {
        self.board.typed()
    }

    fn toggle_autoplay(&mut self, shared: &mut Shared) {
        if self.autoplay.take().is_none() {
            if shared.game().next_on_line().is_none() {
                self.browse(NodeId::ROOT, shared);
            }
            self.autoplay = Some(shared.now + AUTOPLAY_PAUSE / 2);
        }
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
        let may_move = !self.opponent.is_held && !turn::is_paused(&shared.document);
        let Some(level) = turn::computer_to_move(&shared.document).filter(|_| may_move) else {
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

fn list_moves(document: &Document, mode: Mode) -> MoveList {
    let is_studied = mode != Mode::Play;
    let mut moves = MoveList::of(document, is_studied);
    if view::hides_answer(document) && !is_studied {
        moves.rows.clear();
    }
    moves
}

fn turns_by_itself(shared: &Shared) -> bool {
    shared.settings.turn_board && shared.game().players.iter().all(|player| player.computer.is_none())
}

impl Behaviour for Play {
    fn allows(&self, action: Action, shared: &Shared) -> bool {
        let document = &shared.document;
        let game = document.game();
        match action {
            Action::Hint | Action::DeleteMoves | Action::ReplaceMove | Action::Autoplay
                if document.is_under_strict_rules() =>
            {
                false
            }
            // Its result stands, or the game would go on with the study tools out.
            Action::Promote | Action::PlayOn if game.is_strict => false,
            Action::DeleteMoves | Action::ReplaceMove if game.is_strict => turn::is_off_main_line(document),
            Action::Undo if document.undo_is_barred() => self.board.is_begun(),
            Action::Flip => true,
            Action::Rematch => document.facts().outcome.is_some() || game.result().is_some(),
            Action::RematchAdjusted => !game.imported && HeadStart::after_lopsided(game).is_some(),
            Action::RematchAtLevel => self.ending(shared).is_some_and(|card| card.next_level.is_some()),
            Action::Pause => game.is_clock_running(),
            Action::Resume => self.can_resume(shared),
            Action::OfferDraw | Action::Resign => document.is_playing() && turn::has_person(game),
            Action::PlayOn => game.is_at_draw_limit(),
            Action::Undo => self.board.is_begun() || turn::undo_length(document).is_some(),
            Action::Redo => document.can_redo(),
            Action::First | Action::Back | Action::DeleteMoves | Action::ReplaceMove => game.current() != NodeId::ROOT,
            Action::Forward | Action::Last => game.next_on_line().is_some(),
            Action::Autoplay => game.line().len() > 1,
            Action::Hint => {
                let is_denied = document.facts().is_in_progress && game.player(game.position().turn()).is_denied_hints;
                self.accepts_moves(shared) && !game.legal_moves().is_empty() && !is_denied
            }
            Action::NextVariation => turn::next_variation(game).is_some(),
            Action::MainLine | Action::Promote => turn::is_off_main_line(document),
            _ => false,
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        let game = shared.game();
        let here = game.current();
        match action {
            Action::Flip => {
                shared.bottom = !self.bottom(shared);
                shared.settings.turn_board &= !turns_by_itself(shared);
            }
            Action::Rematch | Action::RematchAdjusted | Action::RematchAtLevel => rematch::start(action, shared),
            Action::Pause => shared.document.pause(shared.now),
            Action::Resume => {
                self.opponent.is_held = false;
                shared.document.resume(shared.now);
            }
            Action::OfferDraw => opponent::offer_draw(shared),
            Action::PlayOn => shared.document.apply(Edit::PlayOn, shared.now),
            Action::Undo => self.undo(shared),
            Action::Redo => self.redo(shared),
            Action::First => self.browse(NodeId::ROOT, shared),
            Action::Back => self.browse(game.node().parent.unwrap_or(here), shared),
            Action::Forward => self.browse(game.next_on_line().unwrap_or(here), shared),
            Action::Last => self.browse(game.line().last().copied().unwrap_or(here), shared),
            Action::NextVariation => self.browse(turn::next_variation(game).unwrap_or(here), shared),
            Action::MainLine => self.browse(game.line()[shared.document.facts().nodes_on_main_line - 1], shared),
            Action::Autoplay => self.toggle_autoplay(shared),
            Action::Hint => {
                self.board.forget_refusal();
                self.hint = Hint::ask(shared);
                self.has_hinted = true;
            }
            Action::Promote => correction::promote(shared),
            Action::DeleteMoves => self.delete_moves(shared),
            Action::ReplaceMove => self.begin_replacing(shared),
            _ => {}
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == Action::Autoplay && self.autoplay.is_some()
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        if gesture == Gesture::Cancel {
            self.autoplay = None;
            if let Some(kept) = self.replacing.filter(|_| !self.board.is_begun()) {
                self.browse(kept, shared);
            }
        } else if !self.accepts_moves(shared) && !matches!(gesture, Gesture::Hover(_)) {
            return;
        }
        match self.board.gesture(gesture, shared.game().legal_moves(), shared.settings.animation, shared.now) {
            Some(Entered::Hop) => shared.sound(Sound::Move),
            Some(Entered::Move { played, route, hops_shown }) => self.make_move(played, route, hops_shown, shared),
            Some(Entered::Forfeit) => shared.end_game(Ending::Forfeited(shared.game().position().turn())),
            None => shared.has_typed |= self.board.is_typing(),
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.clock_watch.tick(shared);
        self.follow(shared);
        self.board.tick(shared.now);
        self.hint.poll();
        self.step_autoplay(shared);
        self.let_computer_move(shared);
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let due = [self.autoplay, self.opponent.due()]
            .into_iter()
            .flatten()
            .map(|at| at.saturating_duration_since(shared.now));
        let digits = shared.game().clock.and_then(|clock| view::until_digits_change(&clock, shared.now));
        due.chain(digits).chain(self.board.motion().map(|_| Duration::ZERO)).min()
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let game = shared.game();
        let mut scene = Scene::plain(game.rules(), *game.position(), self.bottom(shared), shared.look(game.rules()));
        scene.tinted = shared.document.facts().last_route.iter().flat_map(Route::squares).collect();
        self.board.show_motion(&mut scene, shared.now);
        if self.accepts_moves(shared) {
            self.board.show_entry(&mut scene, game.legal_moves());
            scene.arrows.extend(self.hint.arrow(game).filter(|_| !self.board.is_begun()));
        }
        Some(scene)
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        let document = &shared.document;
        let game = document.game();
        let look = shared.look(game.rules());
        let player = words::player_name(game, game.position().turn());
        if let Some(urgent) = board::urgent_advice(&self.board, game.legal_moves(), &player, look)
            // A confirmation lasts only until the next command, so it is newer than any refusal.
            && (urgent.tone != Tone::Refused || shared.notices.flash.is_none())
        {
            return Some(urgent);
        }
        if let Some(wrong) = self.replacing {
            return Some(correction::prompt(game, wrong));
        }
        let flash = shared.notices.flash.clone().map(|flash| Prompt::new(Tone::Calm, flash));
        let advice = self
            .hint
            .prompt(game, look.names)
            .or_else(|| board::selection_advice(&self.board, game.legal_moves(), look));
        if flash.is_none() && advice.is_some() {
            return advice;
        }
        let mut prompt = flash.unwrap_or_else(|| advice::state_of_play(document, self.is_computers_turn(shared), look));
        if self.can_resume(shared) {
            prompt = prompt.offering(Action::Resume);
        } else if turn::is_off_main_line(document) {
            prompt.offers = vec![board::Offer::Action(Action::MainLine)];
        }
        Some(prompt)
    }

    fn fen(&self, shared: &Shared) -> Option<String> {
        Some(shared.game().rules().fen(shared.game().position()))
    }

    fn wants_tablebases(&self, shared: &Shared) -> bool {
        let faces_computer =
            shared.game().players.iter().any(|player| player.computer.is_some() && player.engine.is_none());
        faces_computer && shared.document.facts().is_in_progress || self.has_hinted
    }

    fn shows_game(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        self.board.is_typing()
    }
}
