//! The state of one window, and the way of each command to the part that it concerns.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::action::{Action, ClipboardAction, FileAction, PageAction, PlayAction, WindowAction};
use super::activity::problems::FirstTry;
use super::activity::score_sheet::ScoreSheet;
use super::activity::{Stack, Whose, play};
use super::board::Gesture;
use super::command::Command;
use super::effect::Effect;
use super::engines;
use super::job::{Jobs, PROGRESS_INTERVAL, Waker};
use super::keeping::{Event, FileRequest, Workspace};
use super::launch::Launch;
use super::notices::Subject;
use super::people::People;
use super::settings::{RuleSet, Settings, Setup, position_game, rewrite};
use super::shared::{Request, Shared};
use super::view::course_step;
use super::voice::Voice;
use super::writer::Writer;
use crate::computer::{TableMaker, TableStore};
use crate::formats::{Format, PdnLines, to_pdn};
use crate::game::round_number;
use crate::rules::{FenError, Side};
use crate::storage::UserFolders;
use crate::words::{self, Sentence, SquareNames, tr};

/// A running clock wakes the window every second, so after a gap this long the computer must have been asleep.
const SUSPENSION: Duration = Duration::from_secs(8);

pub(crate) struct App {
    pub(super) shared: Shared,
    pub(super) activities: Stack,
    settings_writer: Writer<Settings>,
    pub(super) voice: Voice,
    /// Why the program's own files cannot be written, as the user has been told.
    disk_failure: Option<String>,
}

impl App {
    pub(crate) fn new(launch: Launch, waker: Waker, now: Instant) -> Self {
        let Launch { home, documents, settings, notices, file, variant, fen } = launch;
        settings.select_wording();
        let game = settings.setup.game();
        let jobs = Jobs::new(waker.clone());
        let store = home.as_ref().map(|home| Arc::new(home.tables.clone()) as Arc<dyn TableStore>);
        let home = home.unwrap_or_else(UserFolders::nowhere);
        let folders =
            settings.recent_files.iter().filter_map(|path| path.parent().map(Path::to_owned)).chain(documents);
        let mut shared = Shared {
            bottom: game.rules().first,
            workspace: Workspace::new(game, home, folders.collect(), &jobs, now),
            next_bottom: None,
            settings,
            people: People::default(),
            notices,
            now,
            has_typed: false,
            table_maker: TableMaker::new(store, waker),
            jobs,
            effects: Vec::new(),
            requests: Vec::new(),
        };
        shared.meet_people();
        let settings_writer = Writer::new(shared.settings.clone(), rewrite);
        let mut app = Self {
            activities: Stack::new(&shared),
            shared,
            settings_writer,
            voice: Voice::default(),
            disk_failure: None,
        };
        if let Some(variant) = variant {
            let mut setup = app.shared.settings.setup.clone().with_rules(variant.into());
            setup.seats.iter_mut().for_each(|seat| app.shared.people.update(&mut seat.person, &mut seat.name));
            setup.head_start = app.shared.people.usual_head_start(&setup);
            app.start(setup);
        }
        match (file, fen) {
            (Some(path), _) => app.ask(FileRequest::Open(path, variant)),
            (None, Some(fen)) => app.start_from_fen(&fen),
            (None, None) if variant.is_none() => app.ask(FileRequest::LastGame),
            (None, None) => {}
        }
        app.tick(now);
        app
    }

    /// The rules, players and clocks on screen, from which a new game starts.
    pub(crate) fn setup(&self) -> Setup {
        let settings = &self.shared.settings;
        let mut setup = self.activities.setup().unwrap_or_else(|| settings.setup.clone().following(self.game()));
        for seat in &mut setup.seats {
            self.shared.people.update(&mut seat.person, &mut seat.name);
            seat.engine.take_if(|engine| settings.engines.iter().all(|known| known.program != engine.program));
        }
        if self.activities.setup().is_none() {
            let usual = self.shared.people.usual_head_start(&setup);
            setup.head_start = setup.head_start.or(usual);
        }
        setup
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.shared.effects)
    }

    /// Like [`tick`](Self::tick), but a clock that ran while the computer was asleep is paused where it stood.
    pub(crate) fn wake(&mut self, now: Instant) {
        if now.saturating_duration_since(self.shared.now) > SUSPENSION {
            self.shared.workspace.document_mut().pause(self.shared.now);
        }
        self.tick(now);
    }

    /// Brings the app up to `now`: clocks, animation, background work, and all that follows from the last command.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.shared.now = now;
        loop {
            self.shared.workspace.tick(now);
            self.take_events();
            self.activities.tick(&mut self.shared);
            let requests = std::mem::take(&mut self.shared.requests);
            if requests.is_empty() {
                break;
            }
            requests.into_iter().for_each(|request| self.grant(request));
        }
        self.follow_tables();
        let shared = &mut self.shared;
        if shared.jobs.take_panic() {
            shared.notices.add(Subject::Program, tr!("work-failed"));
        }
        let (home, autosave) = (shared.workspace.home(), shared.workspace.autosave());
        shared.people.write_changes(&mut shared.settings.progress, home, autosave);
        if self.settings_writer.follow(&shared.settings, &home.settings, autosave) {
            shared.settings.select_wording();
        }
        shared.notices.is_game_in_sight = self.activities.top().shows_game();
        shared.workspace.tick(now);
        if self.activities.top().next_frame(shared) != Some(Duration::ZERO) {
            shared.workspace.secure();
        }
        let speech = self.activities.top().speech(shared).filter(|_| shared.settings.sound);
        shared.effects.extend(self.voice.follow(speech));
        self.follow_disk();
        self.take_events();
    }

    fn take_events(&mut self) {
        for event in self.shared.workspace.take_events() {
            let setup = matches!(event, Event::BoardEmpty).then(|| self.setup());
            let shared = &mut self.shared;
            match event {
                Event::GameArrived { is_from_list } => {
                    welcome_game(shared);
                    self.activities.show_new_game(is_from_list, shared);
                }
                Event::BoardEmpty => self.activities.show_first_home(setup.unwrap_or_default(), shared),
                Event::ShowList(source) => self.activities.show_list(source, shared),
                Event::FileUsed(path) => shared.settings.remember_file(&path),
                Event::EngineAdded(engine) => engines::add(engine, shared),
                Event::Notice(notice) => shared.notices.add(notice.subject, notice.text),
                Event::Forget(subject) => shared.notices.forget(subject),
                Event::Flash(flash) => shared.notices.flash = flash,
                Event::Log(error) => shared.notices.log(error),
                Event::Sound(sound) => shared.sound(sound),
                Event::Effect(effect) => shared.effects.push(effect),
            }
        }
    }

    /// Says so while something cannot be written, and has errors logged.
    fn follow_disk(&mut self) {
        let Shared { workspace, notices, .. } = &mut self.shared;
        let failure = workspace.autosave().failure();
        if failure != self.disk_failure {
            notices.forget(Subject::Disk);
            failure.iter().for_each(|cause| notices.add(Subject::Disk, tr!("not-kept", cause = cause)));
            self.disk_failure = failure;
        }
        for error in notices.take_unlogged() {
            let home = workspace.home().clone();
            workspace.autosave().write(&home.log.join(&error), move || {
                home.write_to_log(&error);
                Ok(())
            });
        }
    }

    fn follow_tables(&mut self) {
        let activity = self.activities.top();
        let shared = &mut self.shared;
        match activity.wanted_tables(shared).and_then(|size| Some((size, activity.scene(shared)?))) {
            Some((size, scene)) => shared.table_maker.work_for(&scene.rules, scene.position, size),
            None => shared.table_maker.stop(),
        }
    }

    /// How long the window may sleep if the user does nothing; `None` for ever. Finished work wakes it too.
    pub(crate) fn next_frame(&self) -> Option<Duration> {
        let progress = self.shared.workspace.is_loading().then_some(PROGRESS_INTERVAL);
        let solving = self.shared.table_maker.percent_done().map(|_| Duration::from_secs(1));
        self.activities.next_frame(&self.shared).into_iter().chain(progress).chain(solving).min()
    }

    /// Carries out one command. One that makes no sense now is ignored.
    pub(crate) fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if !matches!(command, Command::Board(Gesture::Hover(_)) | Command::ChangeSettings(_) | Command::Spoke(_)) {
            self.shared.notices.flash = None;
        }
        self.route(command);
        self.tick(self.shared.now);
    }

    fn route(&mut self, command: Command) {
        let shared = &mut self.shared;
        match command {
            Command::Do(action) => self.perform(action),
            Command::Reply(reply) => self.ask(FileRequest::Reply(reply)),
            Command::Picked(path) => self.ask(FileRequest::Picked(path)),
            Command::NoPicker => self.ask(FileRequest::NoDialog),
            Command::Terminate => self.ask(FileRequest::Terminate),
            Command::OpenFile(path) => self.ask(FileRequest::Open(path, None)),
            Command::ReadAs(variant) => self.ask(FileRequest::ReadAs(variant)),
            Command::ReadIn(charset) => self.ask(FileRequest::ReadIn(charset)),
            Command::SavePicture { path, bytes, must_ask } => {
                self.ask(FileRequest::SavePicture { path, bytes, must_ask })
            }
            Command::ChangeSettings(settings) => shared.settings = *settings,
            Command::Spoke(could) => self.voice.is_missing = !could,
            Command::DismissNotices => {
                if shared.notices.offers_variants() {
                    shared.request_file(FileRequest::AcceptGuess);
                }
                shared.notices.dismiss();
            }
            _ if shared.workspace.is_busy() => {}
            Command::Board(gesture) => self.activities.top_mut().gesture(gesture, shared),
            Command::Activity(input) => self.activities.top_mut().input(input, shared),
            Command::StartGame(rules) => self.start_with(rules),
            Command::Pasted(text) => self.paste(text),
        }
    }

    fn ask(&mut self, request: FileRequest) {
        self.shared.workspace.run(request);
        self.take_events();
    }

    /// Whether `action` can be done now. A question stops all but quitting.
    pub(crate) fn allows(&self, action: impl Into<Action>) -> bool {
        let action = action.into();
        let shared = &self.shared;
        let activity = self.activity();
        let is_free = shared.workspace.is_free();
        match action {
            Action::File(action @ (FileAction::Quit | FileAction::Open | FileAction::CloseFile)) => {
                shared.workspace.allows(action)
            }
            _ if self.is_busy() => false,
            Action::File(action) => activity.shows_game() && shared.workspace.allows(action),
            Action::List(action) => activity.shows_game() && shared.workspace.allows_on_list(action),
            Action::Clipboard(ClipboardAction::Paste) | Action::Window(WindowAction::AddEngine) => is_free,
            Action::Clipboard(ClipboardAction::CopyFen) | Action::Window(WindowAction::FocusBoard) => {
                self.scene().is_some()
            }
            Action::Clipboard(ClipboardAction::CopyPdn | ClipboardAction::CopyMainLine) => activity.shows_game(),
            Action::Window(WindowAction::RemoveEngine) => shared.settings.analyst().is_some(),
            Action::Window(WindowAction::SayAgain) => activity.speech(shared).is_some(),
            Action::Window(WindowAction::ReadAloud) => {
                activity.shows_game() && !shared.at_table().is_empty() && course_step(shared.game()).is_none()
            }
            Action::Window(WindowAction::Helper) => {
                let game = shared.game();
                activity.shows_game() && shared.at_table().len() == 1 && !game.is_strict && !game.imported
            }
            Action::Window(_) => true,
            Action::Page(page) => activity.allows(action, shared) || self.activities.can_open(page, shared),
            Action::Play(_) | Action::Exercise(_) => activity.allows(action, shared),
        }
    }

    /// Whether `action` is switched on; `None` if it is no switch.
    pub(crate) fn is_on(&self, action: impl Into<Action>) -> Option<bool> {
        let settings = &self.shared.settings;
        match action.into() {
            Action::Window(WindowAction::TurnBoard) => Some(settings.turn_board),
            Action::Window(WindowAction::Coordinates) => Some(self.shows_square_names()),
            Action::Window(WindowAction::MoveHints) => Some(settings.move_hints),
            Action::Window(WindowAction::ReadAloud) => Some(play::is_read_aloud(&self.shared)),
            Action::Window(WindowAction::Helper) => {
                Some(Side::BOTH.into_iter().any(|side| play::is_helped(side, &self.shared)))
            }
            Action::Window(WindowAction::ClubTools) => Some(self.shows_club_tools()),
            Action::Window(WindowAction::Sound) => Some(settings.sound),
            action @ (Action::Play(PlayAction::Autoplay | PlayAction::FillCaptures | PlayAction::Projector)
            | Action::Page(
                PageAction::Analysis | PageAction::Study | PageAction::Games | PageAction::OurGames,
            )) => Some(self.activity().is_on(action)),
            _ => None,
        }
    }

    fn shows_square_names(&self) -> bool {
        self.scene().map_or(self.look(self.game().rules()), |scene| scene.look).names == SquareNames::Shown
    }

    /// Unless the user has said, the club's tools are for whoever has used PDN or an engine.
    pub(crate) fn shows_club_tools(&self) -> bool {
        let settings = &self.shared.settings;
        let is_pdn = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(Format::Pdn.extension()));
        settings.club_tools.unwrap_or_else(|| {
            self.game().imported || !settings.engines.is_empty() || settings.recent_files.iter().any(|it| is_pdn(it))
        })
    }

    fn perform(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        let paper = self.shared.settings.paper();
        let activity = self.activities.top_mut();
        match action {
            Action::File(action) => self.ask(FileRequest::File(action, paper)),
            Action::List(action) => self.ask(FileRequest::List(action, paper)),
            Action::Clipboard(action) => self.use_clipboard(action),
            Action::Window(action) => self.change_window(action),
            Action::Page(page) if !activity.allows(action, &self.shared) => self.open_page(page, Whose::Unasked),
            Action::Page(_) | Action::Play(_) | Action::Exercise(_) => activity.perform(action, &mut self.shared),
        }
    }

    fn open_page(&mut self, page: PageAction, person: Whose) {
        self.shared.meet_people();
        let setup = self.setup();
        match page {
            PageAction::Leave => self.activities.leave(&mut self.shared),
            PageAction::EnterScoreSheet => {
                self.ask(FileRequest::NewGame(ScoreSheet::blank(&setup.rules, self.game()).into()))
            }
            _ => self.activities.open(page, person, setup, &mut self.shared),
        }
    }

    fn change_window(&mut self, action: WindowAction) {
        let switched = self.is_on(action) != Some(true);
        let shared = &mut self.shared;
        match action {
            WindowAction::TurnBoard => shared.settings.turn_board = switched,
            WindowAction::Coordinates => shared.settings.coordinates = Some(switched),
            WindowAction::MoveHints => shared.settings.move_hints = switched,
            WindowAction::ClubTools => shared.settings.club_tools = Some(switched),
            WindowAction::ReadAloud => {
                shared.at_table().into_iter().for_each(|it| shared.aids_mut(it).voice = switched)
            }
            WindowAction::Helper => {
                shared.at_table().into_iter().for_each(|it| shared.aids_mut(it).helper = Some(switched))
            }
            WindowAction::SayAgain => {
                let speech = self.activities.top().speech(shared);
                shared.effects.extend(speech.map(|speech| self.voice.say(speech.text)));
            }
            WindowAction::Sound => shared.settings.sound = switched,
            WindowAction::AddEngine => self.ask(FileRequest::AddEngine),
            WindowAction::RemoveEngine => engines::remove(shared),
            WindowAction::FullScreen => shared.effects.push(Effect::ToggleFullScreen),
            WindowAction::FocusBoard => shared.effects.push(Effect::FocusBoard),
            WindowAction::FocusMenus => shared.effects.push(Effect::FocusMenus),
        }
    }

    fn use_clipboard(&mut self, action: ClipboardAction) {
        let shared = &mut self.shared;
        let (text, confirmation) = match action {
            ClipboardAction::Paste => return shared.effects.push(Effect::RequestPaste),
            ClipboardAction::CopyFen => (self.activities.top().fen(shared).unwrap_or_default(), tr!("copied-position")),
            ClipboardAction::CopyPdn | ClipboardAction::CopyMainLine => {
                shared.workspace.document_mut().stop_looking();
                let lines = if action == ClipboardAction::CopyPdn { PdnLines::All } else { PdnLines::MainOnly };
                (to_pdn(shared.game(), lines), tr!("copied-game"))
            }
        };
        shared.effects.push(Effect::Copy(text));
        shared.notices.confirm(Sentence::new(tr!("copied"), confirmation));
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Do(action) => self.perform(action),
            Request::OpenFor(page, person) => self.open_page(page, Whose::Chosen(person)),
            Request::Solve(first) => {
                self.perform(PageAction::Solve.into());
                self.activities.top_mut().input(FirstTry(first).into(), &mut self.shared);
            }
            Request::StartRules(rules) => self.start_with(rules),
            Request::File(request) => self.ask(request),
        }
    }

    fn start_with(&mut self, rules: RuleSet) {
        self.start(self.setup().with_rules(rules));
    }

    fn start(&mut self, setup: Setup) {
        if self.shared.workspace.is_free() {
            self.shared.settings.setup = Setup { head_start: None, ..setup.clone().without_club() };
            self.shared.has_typed = false;
            let game = setup.game();
            self.shared.people.note_head_start(&game);
            self.ask(FileRequest::NewGame(game.into()));
        }
    }

    fn paste(&mut self, text: String) {
        if self.activities.top_mut().paste(&text, &mut self.shared) {
            return;
        }
        let is_one_field = !text.contains('[') || (text.matches('[').count() == 1 && text.trim_end().ends_with(']'));
        let rules = self.setup().rules.rules();
        let is_position = text.len() < 4096
            && is_one_field
            && match rules.parse_fen(&text) {
                Ok(_) => true,
                // With spaces in it, it may be a game under a heading such as "White: …", which the reader will tell.
                Err(error) => error != FenError::NoSideToMove && text.split_whitespace().count() == 1,
            };
        if is_position { self.start_from_fen(&text) } else { self.ask(FileRequest::Paste(text)) }
    }

    /// Starts a game from another position, under the rules on screen.
    fn start_from_fen(&mut self, fen: &str) {
        let set = self.setup().rules;
        let rules = set.rules();
        self.ask(match rules.parse_start(fen) {
            Ok((start, crowned)) => {
                let remark = (!crowned.is_empty()).then(|| words::crowned(&rules, crowned));
                FileRequest::SetUp(position_game(&set, start).into(), remark)
            }
            Err(error) => FileRequest::Report(Sentence::new(tr!("bad-position"), words::fen_error(&error))),
        });
    }
}

/// Clears away what belonged to the game before.
fn welcome_game(shared: &mut Shared) {
    for subject in [Subject::Game, Subject::Correction, Subject::GuessedVariant] {
        shared.notices.forget(subject);
    }
    shared.meet_people();
    engines::connect(shared);
    // A lone person sits at the bottom. In a match the colours go round the table, and the people stay.
    let game = shared.game();
    let first = game.rules().first;
    let is_second_at_bottom = match [first, !first].map(|side| game.player(side).computer.is_some()) {
        [false, false] => !game.imported && round_number(game).is_some_and(|round| round % 2 == 0),
        [first, second] => first && !second,
    };
    shared.bottom = shared.next_bottom.take().unwrap_or(if is_second_at_bottom { !first } else { first });
}
