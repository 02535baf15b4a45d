//! The state of one window, and what keeps it in step with the game and the time.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::coach::Coach;
use super::document::Document;
use super::entry::Entry;
use super::job::Job;
use super::keeper::Keeper;
use super::mode::Mode;
use super::opening::Opening;
use super::opponent::Opponent;
use super::saving::Purpose;
use super::study::Deletion;
use super::{Collection, Dialog, Editor, Effect, Motion, Settings, Sound, Waker};
use crate::formats::GameFile;
use crate::game::{Ending, Game, NodeId, Outcome};
use crate::rules::{Position, Refusal, Route, Side, SquareSet};
use crate::storage::RecoveryCopy;
use crate::words::{self, Language, Sentence, tr};

/// A notice that stays until it is dismissed or the game is replaced.
#[derive(Clone, Debug)]
pub(crate) struct Banner {
    pub(crate) text: String,
    /// The variant was a guess, which the user may overrule.
    pub(crate) offers_variants: bool,
}

/// Facts about the position on view that are worked out once, and not in every frame.
#[derive(Default)]
pub(crate) struct View {
    /// Changes whenever any of this, or the list of moves, may have.
    pub(crate) revision: u64,
    pub(crate) outcome: Option<Outcome>,
    pub(super) is_in_progress: bool,
    pub(crate) last_route: Option<Route>,
    /// Why a plain move would be refused.
    pub(super) duty: Option<Refusal>,
    /// The pieces that a compulsory capture jumps first.
    pub(super) threatened: SquareSet,
    /// The captured pieces beside White and beside Black.
    pub(crate) piles: [usize; 2],
    /// How many nodes of the line on view, the root included, are also the main line.
    pub(crate) plies_on_main_line: usize,
}

/// Everything that a window shows and remembers.
pub(crate) struct App {
    pub(super) document: Document,
    pub(crate) view: View,
    pub(crate) entry: Entry,
    pub(crate) settings: Settings,
    /// The window edits the fields of a form in place.
    pub(crate) dialog: Option<Dialog>,
    pub(crate) editor: Option<Editor>,
    pub(crate) collection: Option<Collection>,
    pub(crate) coach: Coach,
    pub(crate) banner: Option<Banner>,
    pub(crate) motion: Option<Motion>,
    pub(crate) recent_games: Vec<RecoveryCopy>,
    pub(crate) is_studying: bool,
    pub(crate) shows_result: bool,
    pub(crate) now: Instant,
    pub(super) bottom: Side,
    /// A confirmation that lasts until the next command.
    pub(super) flash: Option<Sentence>,
    pub(super) effects: Vec<Effect>,
    pub(super) opponent: Opponent,
    pub(super) keeper: Keeper,
    pub(super) waker: Waker,
    /// Where a file dialog starts when no file is known.
    pub(super) documents: Option<PathBuf>,
    /// What the system's file dialog is open for.
    pub(super) picking: Option<Purpose>,
    pub(super) opening: Option<Opening>,
    /// The collection of a game that came back from a recovery copy, being read again.
    pub(super) rereading: Option<Job<Option<GameFile>>>,
    pub(super) mode: Mode,
    /// The ending that Undo took back and its place, for Redo.
    pub(super) withdrawn: Option<(NodeId, Ending)>,
    /// The deletions since the last move, for Undo.
    pub(super) deletions: Vec<Deletion>,
    /// When autoplay makes its next step.
    pub(super) autoplay: Option<Instant>,
    /// Whose clock has sounded its warning.
    warned: [bool; 2],
}

impl App {
    /// A clock shows tenths, turns red and sounds a warning below this.
    pub(crate) const LOW_TIME: Duration = Duration::from_secs(10);

    pub(super) fn with(document: Document, settings: Settings, keeper: Keeper, waker: Waker, now: Instant) -> Self {
        let mut app = Self {
            document,
            view: View::default(),
            entry: Entry::default(),
            settings,
            dialog: None,
            editor: None,
            collection: None,
            coach: Coach::default(),
            banner: None,
            motion: None,
            recent_games: Vec::new(),
            is_studying: false,
            shows_result: true,
            now,
            bottom: Side::White,
            flash: None,
            effects: Vec::new(),
            opponent: Opponent::default(),
            keeper,
            waker,
            documents: None,
            picking: None,
            opening: None,
            rereading: None,
            mode: Mode::Looking,
            withdrawn: None,
            deletions: Vec::new(),
            autoplay: None,
            warned: [false; 2],
        };
        app.take_seats();
        app
    }

    pub(crate) fn game(&self) -> &Game {
        &self.document.game
    }

    pub(crate) fn position_on_board(&self) -> &Position {
        self.editor.as_ref().map_or(self.game().position(), |editor| &editor.position)
    }

    pub(crate) fn title(&self) -> String {
        let name = self.document.name().unwrap_or_else(|| tr!("untitled"));
        // The program's name stays last and untranslated, so that the window can be found by it.
        format!("{}{name} – Draughts", if self.document.unsaved { "• " } else { "" })
    }

    /// The side whose player sits at the bottom of the window.
    pub(crate) fn bottom(&self) -> Side {
        if !self.turns_by_itself() {
            return self.bottom;
        }
        // The board waits for the piece to come to rest.
        self.motion.as_ref().map_or(self.game().position().turn(), |motion| motion.piece.side)
    }

    fn turns_by_itself(&self) -> bool {
        self.settings.turn_board && self.editor.is_none() && self.game().players.iter().all(|it| it.computer.is_none())
    }

    pub(super) fn flip(&mut self) {
        self.bottom = !self.bottom();
        if self.turns_by_itself() {
            self.change_settings(|settings| settings.turn_board = false);
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Play(sound));
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings != old {
            speak_as(&self.settings);
            self.keeper.keep_settings(old, self.settings.clone());
        }
    }

    pub(super) fn add_to_banner(&mut self, text: String) {
        let banner = self.banner.get_or_insert(Banner { text: String::new(), offers_variants: false });
        if !banner.text.contains(&text) {
            banner.text = format!("{} {text}", banner.text).trim().to_owned();
        }
    }

    /// Readies the window for a game that has just come onto the board. A lone human sits at the bottom.
    pub(super) fn take_seats(&mut self) {
        let (game, first) = (self.game(), self.game().rules().first);
        let faces_computer = game.player(first).computer.is_some() && game.player(!first).computer.is_none();
        self.bottom = if faces_computer { !first } else { first };
        (self.warned, self.autoplay, self.withdrawn) = ([false; 2], None, None);
        self.deletions.clear();
        self.arrive();
        self.coach.close_review();
        self.view_changed();
    }

    /// Call this after the position on view, or how the game stands in it, has changed.
    pub(super) fn view_changed(&mut self) {
        (self.entry, self.motion, self.shows_result) = (self.entry.cleared(), None, true);
        if matches!(self.dialog, Some(Dialog::Resign | Dialog::DrawOffer)) {
            self.dialog = None;
        }
        self.opponent.stop();
        self.refresh_view();
        self.coach_follows_view();
    }

    pub(super) fn refresh_view(&mut self) {
        let (game, tree, legal) = (self.game(), self.game().tree(), self.game().legal_moves());
        let on_main_line = game.line().windows(2).take_while(|pair| tree.next(pair[0]) == Some(pair[1]));
        self.view = View {
            revision: self.view.revision + 1,
            outcome: game.outcome(),
            is_in_progress: game.is_in_progress(),
            last_route: tree.route(game.current()),
            duty: legal.must_capture(),
            threatened: legal
                .forced_captors()
                .iter()
                .flat_map(|from| legal.next_hops(&Route::starting(from)))
                .filter_map(|hop| hop.victim)
                .collect(),
            piles: Side::BOTH.map(|side| game.pile(side)),
            plies_on_main_line: 1 + on_main_line.count(),
        };
    }

    /// Call this after a change that the game's own file does not have.
    pub(super) fn game_changed(&mut self) {
        self.document.unsaved = true;
        self.keep_copy();
    }

    /// Brings the app up to `now`: clocks, animation, and whatever background work has finished.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.now = now;
        self.motion.take_if(|motion| motion.is_over(now));
        self.watch_clock();
        self.hear_keeper();
        self.hear_opening();
        self.hear_rereading();
        self.hear_coach();
        self.step_autoplay();
        if let Some(collection) = &mut self.collection {
            collection.hear_job(&self.waker);
        }
        self.prompt_computer();
        self.hear_computer();
    }

    fn watch_clock(&mut self) {
        if self.document.game.check_flag(self.now) {
            self.finish();
        }
        let Some((clock, side)) = self.game().clock.and_then(|clock| Some((clock, clock.running()?))) else { return };
        let is_low = clock.left(side, self.now) < Self::LOW_TIME;
        if is_low && !self.warned[side.index()] && self.game().player(side).computer.is_none() {
            self.sound(Sound::LowTime);
        }
        self.warned[side.index()] = is_low;
    }

    /// How long the window may sleep if the user does nothing; `None` for ever. Finished work wakes it too.
    pub(crate) fn patience(&self) -> Option<Duration> {
        const PROGRESS: Duration = Duration::from_millis(100);
        let digits_change = self.game().clock.and_then(|clock| {
            let left = clock.left(clock.running()?, self.now);
            let digit = if left <= Self::LOW_TIME { 100 } else { 1000 };
            // Times are shown rounded up.
            Some(Duration::from_millis((left.as_millis() as u64).saturating_sub(1) % digit + 2))
        });
        let shows_progress = self.opening.is_some()
            || self.coach.review_progress().is_some()
            || self.collection.as_ref().is_some_and(|it| it.progress().is_some());
        let due =
            [self.autoplay, self.opponent.due()].into_iter().flatten().map(|at| at.saturating_duration_since(self.now));
        due.chain(digits_change)
            .chain(shows_progress.then_some(PROGRESS))
            .chain(self.motion.as_ref().map(|_| Duration::ZERO))
            .min()
    }
}

/// Makes `words` speak the language of `settings`, and call the light pieces by the colour that they have there.
pub(super) fn speak_as(settings: &Settings) {
    settings.language.unwrap_or_else(Language::of_system).select();
    words::call_white_red(settings.theme == super::BoardTheme::RedAndBlack);
}
