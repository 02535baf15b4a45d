//! The state of one window, and the way of each command to the part that it concerns.

use std::time::{Duration, Instant};

use super::action::Action;
use super::activity::score_sheet::ScoreSheet;
use super::activity::{Activity, Stack};
use super::board::Gesture;
use super::command::Command;
use super::desk::{Desk, News};
use super::document::{Document, Origin};
use super::effect::{Effect, Picture};
use super::engines;
use super::files::{Arrival, Content, Departure, Load, Purpose, RecentGame};
use super::job::{Jobs, PROGRESS_INTERVAL, Waker};
use super::launch::Launch;
use super::librarian;
use super::notices::{Notice, Subject};
use super::question::Question;
use super::settings::{RuleSet, Setup};
use super::shared::{Request, Shared};
use super::tablebases::Tablebases;
use crate::formats::{PdnLines, match_to_pdn, to_pdn};
use crate::game::Game;
use crate::library::Row;
use crate::rules::{FenError, Side};
use crate::words::{self, Sentence, SquareNames, tr};

/// A running clock wakes the window every second, so after a gap this long the computer must have been asleep.
const SUSPENSION: Duration = Duration::from_secs(8);
/// The first frame waits this long for the game that it is to show.
const LONGEST_WAIT_AT_LAUNCH: Duration = Duration::from_millis(500);

pub(crate) struct App {
    pub(crate) shared: Shared,
    activities: Stack,
    pub(super) desk: Desk,
}

impl App {
    pub(crate) fn new(launch: Launch, waker: Waker, now: Instant) -> Self {
        let Launch { home, documents, settings, notices, file, variant, fen } = launch;
        settings.speak();
        let game = settings.setup.game();
        let shared = Shared {
            bottom: game.rules().first,
            document: Document::new(game, Origin::New),
            collection: None,
            settings,
            notices,
            now,
            has_typed: false,
            tablebases: Tablebases::new(home.as_ref().map(|home| home.tables.clone())),
            jobs: Jobs::new(waker),
            effects: Vec::new(),
            requests: Vec::new(),
        };
        let mut app = Self { desk: Desk::new(home, documents, &shared), activities: Stack::new(&shared), shared };
        if let Some(variant) = variant {
            app.start(Setup { rules: variant.into(), ..app.shared.settings.setup.clone() });
        }
        match (file, fen) {
            (Some(path), _) => app.desk.open(&path, variant, &mut app.shared),
            (None, Some(fen)) => app.start_from_fen(&fen),
            (None, None) if variant.is_none() => app.desk.load(Load::LastGame, &app.shared),
            (None, None) => {}
        }
        app.desk.poll(LONGEST_WAIT_AT_LAUNCH, &mut app.shared);
        app.tick(now);
        app
    }

    pub(crate) fn game(&self) -> &Game {
        self.shared.game()
    }

    pub(crate) fn activity(&self) -> &Activity {
        self.activities.top()
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.desk.question.as_ref()
    }

    /// Whether the user has to answer or wait before anything else can be done.
    pub(crate) fn is_busy(&self) -> bool {
        self.desk.is_busy()
    }

    pub(crate) fn loading_progress(&self) -> Option<f32> {
        self.desk.loader.progress(self.shared.now)
    }

    /// The first games of a large file that is still being opened.
    pub(crate) fn preview(&self) -> &[Row] {
        self.desk.loader.preview()
    }

    pub(crate) fn recent_games(&self) -> &[RecentGame] {
        self.desk.autosave.recent()
    }

    /// Whether a game that leaves the board unsaved stays among the recent games.
    pub(crate) fn keeps_copies(&self) -> bool {
        !self.desk.autosave.is_failing()
    }

    /// The rules, players and clocks on screen, from which a new game starts.
    pub(crate) fn setup(&self) -> Setup {
        self.activities.setup().unwrap_or_else(|| self.shared.settings.setup.clone().following(self.game()))
    }

    pub(crate) fn title(&self) -> String {
        let document = &self.shared.document;
        let name = document.origin().name().unwrap_or_else(|| tr!("untitled"));
        // The program's name stays last and untranslated, so that the window can be found by it.
        if document.is_unsaved() || self.shared.has_unsaved_library() {
            format!("• {name} – Draughts")
        } else if self.activities.has_game() {
            format!("{name} – Draughts")
        } else {
            "Draughts".to_owned()
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.shared.effects)
    }

    /// Like [`tick`](Self::tick), but a clock that ran while the computer was asleep is paused where it stood.
    pub(crate) fn wake(&mut self, now: Instant) {
        if now.saturating_duration_since(self.shared.now) > SUSPENSION {
            self.shared.document.pause(self.shared.now);
        }
        self.tick(now);
    }

    /// Brings the app up to `now`: clocks, animation, background work, and all that follows from the last command.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.shared.now = now;
        self.desk.poll(Duration::ZERO, &mut self.shared);
        loop {
            for news in std::mem::take(&mut self.desk.news) {
                match news {
                    News::GameArrived => self.activities.show_new_game(&mut self.shared),
                    News::CollectionOpened | News::CollectionIsBack => {
                        self.activities.show_library(news == News::CollectionOpened, &mut self.shared)
                    }
                    News::NoLastGame => self.activities.show_first_home(self.setup(), &mut self.shared),
                }
            }
            self.activities.top_mut().tick(&mut self.shared);
            let requests = std::mem::take(&mut self.shared.requests);
            if requests.is_empty() && self.desk.news.is_empty() {
                break;
            }
            requests.into_iter().for_each(|request| self.grant(request));
        }
        self.follow_tablebases();
        if self.shared.jobs.take_panic() {
            self.shared.notices.add(Subject::Program, tr!("work-failed"));
        }
        let autosave = &mut self.desk.autosave;
        if autosave.follow_settings(&self.shared.settings) {
            self.shared.settings.speak();
        }
        autosave.follow_library(self.shared.collection.as_ref());
        autosave.follow_document(&self.shared.document, now);
        if self.activities.top().next_frame(&self.shared) != Some(Duration::ZERO) {
            autosave.secure_move();
        }
        autosave.poll(&mut self.shared.notices);
    }

    fn follow_tablebases(&mut self) {
        let activity = self.activities.top();
        let shared = &mut self.shared;
        let is_wanted = shared.settings.solve_endings && activity.wants_tablebases(shared);
        match is_wanted.then(|| activity.scene(shared)).flatten() {
            Some(scene) => shared.tablebases.work_for(&scene.rules, scene.position, &shared.jobs),
            None => shared.tablebases.stop(),
        }
    }

    /// How long the window may sleep if the user does nothing; `None` for ever. Finished work wakes it too.
    pub(crate) fn next_frame(&self) -> Option<Duration> {
        let progress = self.desk.loader.is_loading().then_some(PROGRESS_INTERVAL);
        self.activity().next_frame(&self.shared).into_iter().chain(progress).min()
    }

    /// Carries out one command. One that makes no sense now is ignored.
    pub(crate) fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if !matches!(command, Command::Board(Gesture::Hover(_)) | Command::ChangeSettings(_)) {
            self.shared.notices.flash = None;
        }
        self.route(command);
        self.tick(self.shared.now);
    }

    fn route(&mut self, command: Command) {
        let shared = &mut self.shared;
        match command {
            Command::Do(action) => self.perform(action),
            Command::Reply(reply) => self.desk.reply(reply, shared),
            Command::Picked(path) => self.desk.picked(path, shared),
            Command::NoPicker => self.desk.system_has_no_dialog(shared),
            Command::Terminate => self.desk.close(shared),
            Command::ChangeSettings(settings) => shared.settings = *settings,
            Command::DismissNotices => dismiss_notices(shared),
            _ if self.desk.is_busy() => {}
            Command::Board(gesture) => self.activities.top_mut().gesture(gesture, shared),
            Command::Activity(input) => self.activities.input(input, shared),
            _ if !self.desk.is_free() => {}
            Command::StartGame(rules) => self.start(self.setup_with(rules)),
            Command::OpenFile(path) => self.desk.open(&path, None, shared),
            Command::Reopen(copy) => self.desk.load(Load::Copy(*copy), shared),
            Command::Pasted(text) => self.paste(&text),
            Command::ReadAs(variant) => {
                librarian::keep_corrections(shared);
                if let Some(excerpt) = shared.excerpt() {
                    self.desk.load(Load::ReadAgain(excerpt, variant), shared);
                }
            }
            Command::ExportPicture(picture, content) => {
                self.desk.ask_path(Content::Export { extension: picture.extension(), bytes: content }, shared);
            }
        }
    }

    /// Whether `action` can be done now. A question stops all but quitting.
    pub(crate) fn allows(&self, action: Action) -> bool {
        use Action::*;
        let activity = self.activity();
        let is_free = self.desk.is_free();
        match action {
            Quit => true,
            _ if self.desk.is_busy() => false,
            TurnBoard | SolveEndings | Coordinates | MoveHints | Sound | FullScreen | FocusMenus => true,
            FocusBoard | CopyFen => activity.scene(&self.shared).is_some(),
            Open | Paste | AddEngine => is_free,
            RemoveEngine => self.shared.settings.analyst().is_some(),
            Leave => self.activities.can_leave(),
            Save | SaveAs | ExportPdn | ExportMainLine | ExportPng | ExportSvg => is_free && activity.shows_game(),
            ExportMatch => is_free && activity.shows_game() && !self.game().imported,
            EnterScoreSheet => is_free,
            CopyPdn | CopyMainLine => activity.shows_game(),
            AddToFile | AddToNewFile | Print => is_free && activity.shows_game(),
            PreviousGame | NextGame | AddToLibrary | DeleteGame | RestoreGame | SaveLibrary | SaveLibraryAs
            | ExportListed | PrintListed | CloseLibrary => {
                is_free && activity.shows_game() && librarian::allows(action, &self.shared)
            }
            Rematch | RematchAdjusted | RematchAtLevel => is_free && activity.allows(action, &self.shared),
            _ => activity.allows(action, &self.shared) || is_free && self.activities.can_open(action, &self.shared),
        }
    }

    /// Whether `action` is switched on; `None` if it is no switch.
    pub(crate) fn is_on(&self, action: Action) -> Option<bool> {
        let settings = &self.shared.settings;
        match action {
            Action::TurnBoard => Some(settings.turn_board),
            Action::Coordinates => Some(self.shows_square_names()),
            Action::MoveHints => Some(settings.move_hints),
            Action::SolveEndings => Some(settings.solve_endings),
            Action::Sound => Some(settings.sound),
            Action::Autoplay | Action::Analysis | Action::Study | Action::Games | Action::FillCaptures => {
                Some(self.activity().is_on(action))
            }
            _ => None,
        }
    }

    fn shows_square_names(&self) -> bool {
        let look =
            self.activity().scene(&self.shared).map_or(self.shared.look(self.game().rules()), |scene| scene.look);
        look.names == SquareNames::Shown
    }

    fn perform(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        let shows_square_names = self.shows_square_names();
        let shows_unsaved_list = self.activity().is_on(Action::Games) && self.shared.has_unsaved_library();
        let saves_library = shows_unsaved_list || self.shared.library_game().is_some();
        let shared = &mut self.shared;
        match action {
            Action::Quit => self.desk.quit(shared),
            Action::Leave => self.activities.leave(shared),
            Action::Open => self.desk.ask_path(Purpose::Open, shared),
            Action::Save if !saves_library => self.desk.save(None, shared),
            Action::Save | Action::SaveLibrary => {
                if let Some(collection) = &mut shared.collection {
                    collection.take_changes(&mut shared.document);
                }
                self.desk.save_library(None, shared);
            }
            Action::SaveLibraryAs => {
                librarian::keep_corrections(shared);
                self.desk.ask_path(Content::Library(None), shared);
            }
            Action::SaveAs => self.desk.ask_path(Content::Game(None), shared),
            Action::ExportPdn => self.desk.ask_path(Content::pdn(to_pdn(shared.game(), PdnLines::All)), shared),
            Action::ExportMainLine => {
                self.desk.ask_path(Content::pdn(to_pdn(shared.game(), PdnLines::MainOnly)), shared)
            }
            Action::ExportMatch => self.desk.ask_path(Content::pdn(match_to_pdn(shared.game())), shared),
            Action::EnterScoreSheet => self.grant(Request::Replace(Box::new(ScoreSheet::blank(&self.setup().rules)))),
            Action::ExportPng => shared.effects.push(Effect::DrawPicture(Picture::Png)),
            Action::ExportSvg => shared.effects.push(Effect::DrawPicture(Picture::Svg)),
            Action::CopyPdn => copy(to_pdn(shared.game(), PdnLines::All), tr!("copied-game"), shared),
            Action::CopyMainLine => copy(to_pdn(shared.game(), PdnLines::MainOnly), tr!("copied-game"), shared),
            Action::CopyFen => {
                if let Some(fen) = self.activities.top().fen(shared) {
                    copy(fen, tr!("copied-position"), shared);
                }
            }
            Action::AddEngine => self.desk.ask_path(Purpose::Engine, shared),
            Action::RemoveEngine => engines::remove(shared),
            Action::Paste => shared.effects.push(Effect::RequestPaste),
            Action::PreviousGame | Action::NextGame | Action::DeleteGame | Action::RestoreGame => {
                librarian::perform(action, shared)
            }
            Action::AddToLibrary => self.desk.add_board_game(shared),
            Action::AddToFile => self.desk.ask_path(Purpose::AddTo { is_new: false }, shared),
            Action::AddToNewFile => self.desk.ask_path(Purpose::AddTo { is_new: true }, shared),
            Action::ExportListed => self.desk.ask_path(Content::Games(librarian::listed_games(shared)), shared),
            Action::Print => self.desk.ask_path(Content::print(&shared.document), shared),
            Action::PrintListed => self.desk.ask_path(Content::Print(librarian::printout(shared)), shared),
            Action::CloseLibrary => self.desk.leave_library(Departure::CloseLibrary, shared),
            Action::Resign => self.desk.question = Some(Question::Resign),
            Action::OfferDraw if Side::BOTH.iter().all(|&side| shared.game().player(side).computer.is_none()) => {
                self.desk.question = Some(Question::DrawOffer);
            }
            Action::TurnBoard => shared.settings.turn_board ^= true,
            Action::Coordinates => shared.settings.coordinates = Some(!shows_square_names),
            Action::MoveHints => shared.settings.move_hints ^= true,
            Action::SolveEndings => shared.settings.solve_endings ^= true,
            Action::Sound => shared.settings.sound ^= true,
            Action::FullScreen => shared.effects.push(Effect::ToggleFullScreen),
            Action::FocusBoard => shared.effects.push(Effect::FocusBoard),
            Action::FocusMenus => shared.effects.push(Effect::FocusMenus),
            _ if self.activities.top().allows(action, shared) => self.activities.top_mut().perform(action, shared),
            _ => self.open_activity(action),
        }
    }

    fn open_activity(&mut self, action: Action) {
        self.activities.open(action, self.setup(), self.desk.autosave.home(), &mut self.shared);
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Do(action) => self.perform(action),
            _ if !self.desk.is_free() => {}
            Request::Start(setup) => self.desk.replace_quietly(arrival_for(setup), &mut self.shared),
            Request::StartRules(rules) => self.grant(Request::Start(self.setup_with(rules))),
            Request::Replace(game) => self.desk.replace_quietly(Arrival::new_game(*game), &mut self.shared),
            Request::Problem(problem) => self.desk.report(problem, &mut self.shared),
            Request::OpenGame(id) => self.desk.open_game(id, &mut self.shared),
        }
    }

    fn setup_with(&self, rules: RuleSet) -> Setup {
        Setup { rules, ..self.setup() }
    }

    fn start(&mut self, setup: Setup) {
        self.desk.replace(arrival_for(setup), &mut self.shared);
    }

    fn paste(&mut self, text: &str) {
        if self.activities.top_mut().paste(text, &mut self.shared) {
            return;
        }
        let is_one_field = !text.contains('[') || (text.matches('[').count() == 1 && text.trim_end().ends_with(']'));
        let rules = self.setup().rules.rules();
        let is_position = text.len() < 4096
            && is_one_field
            && match rules.parse_fen(text) {
                Ok(_) => true,
                // With spaces in it, it may be a game under a heading such as "White: …", which the reader will tell.
                Err(error) => error != FenError::NoSideToMove && text.split_whitespace().count() == 1,
            };
        if is_position { self.start_from_fen(text) } else { self.desk.load(Load::Pasted(text.into()), &self.shared) }
    }

    /// Starts a game like the one on screen, from another position.
    fn start_from_fen(&mut self, fen: &str) {
        let setup = self.setup();
        let rules = setup.rules.rules();
        match rules.parse_fen_and_crown(fen) {
            Ok((start, crowned)) => {
                let mut arrival = Arrival::new_game(setup.seated(Game::from_position(&rules, start)));
                if !crowned.is_empty() {
                    arrival.notices.push(Notice { subject: Subject::Game, text: words::crowned(&rules, crowned) });
                }
                self.desk.replace(arrival, &mut self.shared);
            }
            Err(error) => {
                self.desk.report(Sentence::new(tr!("bad-position"), words::fen_error(&error)), &mut self.shared)
            }
        }
    }
}

fn arrival_for(setup: Setup) -> Arrival {
    Arrival {
        setup: Some(Setup { head_start: None, ..setup.clone().without_club() }),
        ..Arrival::new_game(setup.game())
    }
}

fn copy(text: String, confirmation: String, shared: &mut Shared) {
    shared.effects.push(Effect::Copy(text));
    shared.notices.flash = Some(Sentence::new(tr!("copied"), confirmation));
}

/// A guess at a collection's variant that the user has let stand is not told again for every game.
fn dismiss_notices(shared: &mut Shared) {
    if shared.notices.offers_variants()
        && let Some(collection) = shared.collection.as_mut().filter(|collection| collection.on_board.is_some())
    {
        collection.accepted_guess = Some(shared.document.game().rules().variant());
    }
    shared.notices.dismiss();
}
