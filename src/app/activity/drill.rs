//! An exercise on the board: the user's tries, the replies, and help in steps.
//! Lessons, puzzles, problems and the review are each built around one.

use std::time::{Duration, Instant};

use super::behaviour::Behaviour;
use crate::app::action::{Action, ExerciseAction, PlayAction};
use crate::app::board::{
    self, Arrow, ArrowKind, BoardInput, Entered, Gesture, Look, Playback, Prompt, Scene, ShownMove, Tone,
};
use crate::app::effect::Sound;
use crate::app::job::Job;
use crate::app::shared::Shared;
use crate::app::voice::Speech;
use crate::coach::{Answer, Attempt, Exercise, Flaw, PuzzleResult, Task, missed_jump};
use crate::game::PersonId;
use crate::rules::{LegalMoves, Move, Position, Rules, SquareSet};
use crate::words::{self, Sentence, sentence, tr};

/// How long a pupil sits still before the hand comes to point.
const STALL: Duration = Duration::from_secs(7);
/// It comes sooner after a slip, since one who cannot read is told nothing else.
const STALL_AFTER_SLIP: Duration = Duration::from_secs(2);

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Help {
    None,
    Piece,
    Move,
    Line,
}

/// What came of the latest try.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    None,
    Right,
    Wrong(Flaw),
}

pub(super) struct Drill {
    attempt: Attempt,
    legal: LegalMoves,
    board: BoardInput,
    /// What plays on the board in place of the attempt's position.
    playback: Option<Playback>,
    /// The moves that `playback` plays, for a screen reader.
    line: Vec<String>,
    judging: Option<Job<(Attempt, Answer)>>,
    verdict: Verdict,
    /// For the move that is due.
    help: Help,
    result: PuzzleResult,
    /// The user has done something on the board.
    is_touched: bool,
    /// In a lesson, when the hand comes to point.
    points_at: Option<Instant>,
}

impl Drill {
    pub(super) fn new(exercise: Exercise) -> Self {
        Self {
            legal: exercise.rules().legal_moves(exercise.start()),
            attempt: Attempt::new(exercise),
            board: BoardInput::without_forfeit(),
            playback: None,
            line: Vec::new(),
            judging: None,
            verdict: Verdict::None,
            help: Help::None,
            result: PuzzleResult::Solved,
            is_touched: false,
            points_at: None,
        }
    }

    /// For a lesson, in which a hand points when the pupil stalls. It plays the whole of a new idea first.
    pub(super) fn taught(exercise: Exercise, is_new_idea: bool, now: Instant) -> Self {
        let mut drill = Self { points_at: Some(now + STALL), ..Self::new(exercise) };
        if is_new_idea {
            drill.play_by_hand(now);
        }
        drill
    }

    fn play_by_hand(&mut self, now: Instant) {
        self.play_by_itself(*self.attempt.position(), self.attempt.rest_of_solution().to_vec(), now);
        self.playback = self.playback.take().map(Playback::by_hand);
    }

    fn wait_for_stall(&mut self, now: Instant) {
        let stall = if matches!(self.verdict, Verdict::Wrong(_)) { STALL_AFTER_SLIP } else { STALL };
        self.points_at = self.points_at.and(Some(now + stall));
    }

    pub(super) fn exercise(&self) -> &Exercise {
        self.attempt.exercise()
    }

    /// How it went, if it were left now.
    pub(super) fn result(&self) -> PuzzleResult {
        if self.is_solved() { self.result } else { PuzzleResult::GivenUp }
    }

    /// Whether the exercise stands as it began, with nothing said about it yet.
    pub(super) fn is_untried(&self) -> bool {
        self.attempt.moves().is_empty()
            && self.verdict == Verdict::None
            && self.help == Help::None
            && self.judging.is_none()
    }

    pub(super) fn is_showing(&self) -> bool {
        self.playback.is_some()
    }

    /// The help that has been had is not forgotten.
    fn restart(&mut self) {
        *self = Self { result: self.result, points_at: self.points_at, ..Self::new(self.exercise().clone()) };
    }

    /// The piece, then the move, then the whole line.
    fn hint(&mut self, now: Instant) {
        self.back_to_the_attempt();
        self.verdict = Verdict::None;
        self.note_stumble();
        match self.help {
            Help::None => self.help = Help::Piece,
            Help::Piece => self.help = Help::Move,
            Help::Move | Help::Line => self.show_solution(now),
        }
    }

    /// Plays the solution, and then has an arrow lead the user through it.
    fn show_solution(&mut self, now: Instant) {
        self.back_to_the_attempt();
        self.verdict = Verdict::None;
        self.help = Help::Line;
        self.result = PuzzleResult::GivenUp;
        self.play_by_hand(now);
    }

    /// Plays `moves` from the exercise's start, and then goes back there.
    pub(super) fn show_line(&mut self, moves: &[Move], now: Instant) {
        self.restart();
        self.play_by_itself(*self.attempt.position(), moves.to_vec(), now);
    }

    /// Shows the move that leads from `before` to the exercise's start.
    pub(super) fn lead_in(&mut self, before: Position, played: Move, now: Instant) {
        self.play_by_itself(before, vec![played], now);
    }

    fn play_by_itself(&mut self, start: Position, moves: Vec<Move>, now: Instant) {
        self.line = words::line_text(self.legal.rules(), &start, &moves);
        self.playback = Some(Playback::new(self.legal.rules(), start, moves, now));
    }

    fn note_stumble(&mut self) {
        if self.result == PuzzleResult::Solved {
            self.result = PuzzleResult::SolvedWithHelp;
        }
    }

    fn back_to_the_attempt(&mut self) {
        self.judging = None;
        self.playback = None;
        self.board.reset();
        self.legal = self.legal.rules().legal_moves(self.attempt.position());
    }

    pub(super) fn enter(&mut self, gesture: Gesture, shared: &mut Shared) {
        let now = shared.now;
        let pace = shared.settings.animation;
        if self.judging.is_some() || self.is_solved() {
            return;
        }
        if !matches!(gesture, Gesture::Hover(_)) {
            self.is_touched = true;
            // A hand that has come stays until the move is made.
            if self.points_at.is_some_and(|at| at > now) {
                self.wait_for_stall(now);
            }
        }
        if self.is_showing() {
            if matches!(gesture, Gesture::Hover(_)) {
                return;
            }
            // A click cuts short what is being shown. It counts as a move's first click only if it saw that position.
            let is_same_position = self.verdict == Verdict::Right;
            self.back_to_the_attempt();
            if !is_same_position && !matches!(gesture, Gesture::Type(_)) {
                return;
            }
        }
        let Some(entered) = self.board.gesture(gesture, &self.legal, pace, now) else { return };
        let Entered::Move { played, route, hops_shown } = entered else { return shared.sound(Sound::Move) };
        let mut playback = Playback::new(self.legal.rules(), *self.attempt.position(), [], now);
        shared.sound(playback.play(ShownMove { played, route: &route, hops_shown }, pace, now));
        self.playback = Some(playback);
        self.board.reset();
        self.verdict = Verdict::None;
        let mut attempt = self.attempt.clone();
        self.judging = Some(shared.jobs.work_out(move |stop| {
            let answer = attempt.play(played, stop)?;
            Some((attempt, answer))
        }));
    }

    fn take_answer(&mut self, attempt: Attempt, answer: Answer, now: Instant) {
        let line = match answer {
            Answer::Wrong(wrong) => {
                self.verdict = Verdict::Wrong(wrong.flaw);
                self.note_stumble();
                wrong.line
            }
            Answer::Right { .. } | Answer::Solved { .. } => {
                self.verdict = Verdict::Right;
                self.help = if self.help == Help::Line { Help::Line } else { Help::None };
                attempt.moves()[self.attempt.moves().len()..].to_vec()
            }
        };
        self.line = words::line_text(self.legal.rules(), self.attempt.position(), &line);
        self.attempt = attempt;
        if let Some(playback) = &mut self.playback {
            playback.go_on_with(line.into_iter().skip(1), self.verdict != Verdict::Right, now);
        }
    }

    /// A piece collects each star as it lands there.
    fn stars_left(&self, landings: SquareSet, scene: &Scene) -> SquareSet {
        let ahead = scene.motion.iter().flat_map(|frame| frame.motion.path.iter().skip(frame.hops_done as usize + 1));
        let stars = self.exercise().stars();
        let collected = if self.is_solved() { stars } else { landings };
        stars - (collected - ahead.copied().collect())
    }

    fn look(&self, shared: &Shared) -> Look {
        shared.look(self.exercise().rules())
    }

    /// What there is to say about the move being entered; `None` if the task says it all.
    pub(super) fn interruption(&self, shared: &Shared) -> Option<Prompt> {
        let solver = words::side_name(self.exercise().solver());
        let advice = board::urgent_advice(&self.board, &self.legal, &solver, self.look(shared))?;
        // A slip is never red.
        Some(if advice.tone == Tone::Refused { Prompt { tone: Tone::Duty, ..advice } } else { advice })
    }

    /// Whether nothing but the task is there to be said.
    pub(super) fn is_at_task(&self, shared: &Shared) -> bool {
        self.verdict == Verdict::None
            && self.help == Help::None
            && self.judging.is_none()
            && self.interruption(shared).is_none()
    }

    /// Its speech, which is due only if `learner` has asked for the voice. `None` stands for the guests.
    pub(super) fn speech_for(&self, learner: Option<PersonId>, shared: &Shared) -> Option<Speech> {
        let speech = self.speech(shared)?;
        Some(Speech { is_due: speech.is_due && shared.aids(learner).voice, ..speech })
    }

    fn task(&self, look: Look) -> Prompt {
        let task = words::task(self.exercise());
        let selection = board::selection_advice(&self.board, &self.legal, look).map(|advice| advice.sentence.detail);
        let mut prompt = Prompt::new(Tone::Duty, Sentence::new(task, selection.unwrap_or_default()));
        if let Task::Reach(square) = self.exercise().task() {
            prompt.spoken = format!("{} ({})", prompt.spoken, self.legal.rules().board().name(square));
        }
        prompt
    }
}

/// The board while a drill is being prepared.
pub(super) fn empty_board(rules: &Rules, shared: &Shared) -> Scene {
    Scene::plain(rules, Position::empty(rules.first), rules.first, shared.look(rules))
}

impl Behaviour for Drill {
    fn allows(&self, action: Action, _: &Shared) -> bool {
        match action {
            Action::Play(PlayAction::Hint) | Action::Exercise(ExerciseAction::ShowMe) => !self.is_solved(),
            Action::Play(PlayAction::Undo) | Action::Exercise(ExerciseAction::StartAgain) => true,
            _ => false,
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Play(PlayAction::Hint) => self.hint(shared.now),
            Action::Exercise(ExerciseAction::ShowMe) => self.show_solution(shared.now),
            _ => self.restart(),
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == ExerciseAction::ShowMe && self.playback.as_ref().is_some_and(Playback::is_by_hand)
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        // The user's own ways are judged and answered by whatever the tables hold by then.
        self.attempt.use_tables(shared.table_maker.tables(self.exercise().rules()));
        self.enter(gesture, shared);
        shared.has_typed |= self.is_typing();
    }

    fn tick(&mut self, shared: &mut Shared) {
        let now = shared.now;
        self.board.tick(now);
        if let Some((attempt, answer)) = Job::finish(&mut self.judging) {
            self.take_answer(attempt, answer, now);
            if self.is_solved() {
                return shared.sound(Sound::Success);
            }
        }
        let Some(playback) = &mut self.playback else { return };
        playback.tick(shared.settings.animation, now).into_iter().for_each(|sound| shared.sound(sound));
        if playback.is_over() && self.judging.is_none() && !self.is_solved() {
            self.back_to_the_attempt();
        }
        self.wait_for_stall(now);
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let now = shared.now;
        let stall = self.points_at.filter(|&at| at > now && !self.is_solved()).map(|at| at - now);
        self.board.motion().map(|_| Duration::ZERO).or_else(|| self.playback.as_ref()?.next_frame(now)).or(stall)
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let now = shared.now;
        let look = self.look(shared);
        let bottom = self.exercise().solver();
        if let Some(playback) = &self.playback {
            let scene = playback.scene(bottom, look, now);
            return Some(Scene { stars: self.stars_left(playback.landings, &scene), ..scene });
        }
        let mut scene = Scene::plain(self.legal.rules(), *self.attempt.position(), bottom, look);
        scene.tinted = self.attempt.moves().last().into_iter().flat_map(|reply| [reply.from(), reply.to()]).collect();
        self.board.show_motion(&mut scene, now);
        self.board.show_entry(&mut scene, &self.legal);
        scene.stars = self.stars_left(self.board.entry.landings(), &scene);
        if self.exercise().is_answered_by_rings() && scene.pointed_at.is_empty() {
            scene.ringed = SquareSet::EMPTY;
        }
        if self.exercise().task() == Task::Huff && self.help < Help::Move && !self.board.is_begun() {
            let missed = missed_jump(self.legal.rules(), self.attempt.position());
            scene.arrows.extend(missed.map(|route| Arrow { route, kind: ArrowKind::Mistake }));
        }
        let stalled_over = self.attempt.next_move().filter(|_| self.points_at.is_some_and(|at| at <= now));
        scene.hand = stalled_over.map(|next| {
            let is_held = scene.selected.contains(next.from()) || self.board.entry.is_begun();
            let to_huff = next.huffed().filter(|_| !self.board.is_begun());
            to_huff.unwrap_or(if is_held { next.to() } else { next.from() })
        });
        match (self.help, self.attempt.next_move().filter(|_| !self.board.is_begun())) {
            (Help::Piece, Some(next)) => scene.point_out(next.first_square()),
            (Help::Move | Help::Line, Some(next)) => {
                scene.arrows.push(Arrow { route: self.legal.route(next), kind: ArrowKind::Advice })
            }
            _ => {}
        }
        Some(scene)
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        if let Some(interruption) = self.interruption(shared) {
            return Some(interruption);
        }
        let with_line =
            |prompt: Prompt| Prompt { spoken: format!("{} {}", prompt.spoken, self.line.join(", ")), ..prompt };
        let board = self.legal.rules().board();
        Some(match (self.verdict, self.help, self.attempt.next_move()) {
            (_, _, None) => with_line(Prompt::new(Tone::Success, tr!("drill-solved"))),
            _ if self.judging.is_some() => Prompt::new(Tone::Calm, tr!("drill-judging")),
            (Verdict::Wrong(flaw), ..) => {
                let Sentence { lead, detail } = words::flaw(self.exercise(), flaw);
                let detail = format!("{detail} {} {}", tr!("drill-again"), words::task(self.exercise()));
                with_line(Prompt::new(Tone::Duty, Sentence::new(lead, detail.trim().to_owned())))
            }
            (Verdict::None, ..) if self.is_showing() => with_line(Prompt::new(Tone::Calm, tr!("drill-watch"))),
            (_, Help::Piece, Some(next)) => {
                Prompt::new(Tone::Calm, Sentence::new(tr!("drill-piece"), words::task(self.exercise())))
                    .spoken_as(&tr!("drill-piece.spoken", square = board.name(next.first_square())).into())
            }
            (Verdict::None, Help::Move | Help::Line, Some(next)) => {
                let spoken = tr!("prompt-hint", route = words::typeset(&self.legal.full_text(next)));
                Prompt::new(Tone::Calm, tr!("drill-arrow")).spoken_as(&spoken.into())
            }
            (Verdict::Right, ..) => with_line(Prompt::new(Tone::Success, sentence!("drill-right"))),
            (Verdict::None, Help::None, _) => self.task(self.look(shared)),
        })
    }

    /// The task is due until the board is touched, and all else whenever it shows.
    fn speech(&self, shared: &Shared) -> Option<Speech> {
        if self.is_at_task(shared) {
            return Some(Speech { text: words::task(self.exercise()), is_due: !self.is_touched });
        }
        let text = self.prompt(shared)?.sentence.to_string();
        (self.judging.is_none() && !self.is_typing()).then_some(Speech { text, is_due: true })
    }

    fn is_solved(&self) -> bool {
        self.attempt.is_solved()
    }

    fn is_typing(&self) -> bool {
        self.board.is_typing()
    }
}
