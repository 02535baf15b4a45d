//! The activity on screen, and those that Back leads to. The game is always at the bottom.

use std::mem::discriminant;

use super::all::{Activity, Input};
use super::games::Games;
use super::home::Home;
use super::play::Play;
use super::score_sheet::ScoreSheet;
use super::study::Study;
use crate::app::action::Action;
use crate::app::settings::Setup;
use crate::app::shared::Shared;
use crate::storage;

pub(in crate::app) struct Stack {
    game: Activity,
    above: Vec<Activity>,
    /// False from a first launch until a game is started.
    has_game: bool,
    /// The clock was running when the game was covered.
    resumes_clock: bool,
}

impl Stack {
    pub(in crate::app) fn new(shared: &Shared) -> Self {
        Self { game: Play::new(shared).into(), above: Vec::new(), has_game: true, resumes_clock: false }
    }

    pub(in crate::app) fn top(&self) -> &Activity {
        self.above.last().unwrap_or(&self.game)
    }

    pub(in crate::app) fn top_mut(&mut self) -> &mut Activity {
        self.above.last_mut().unwrap_or(&mut self.game)
    }

    pub(in crate::app) fn has_game(&self) -> bool {
        self.has_game
    }

    pub(in crate::app) fn input(&mut self, input: Input, shared: &mut Shared) {
        self.top_mut().input(input, shared);
    }

    /// The choices that have been made on Home, if it is open.
    pub(in crate::app) fn setup(&self) -> Option<Setup> {
        self.above.iter().find_map(|it| if let Activity::Home(home) = it { Some(home.setup.clone()) } else { None })
    }

    pub(in crate::app) fn can_open(&self, action: Action, shared: &Shared) -> bool {
        self.top().can_open(action, shared)
    }

    /// An activity that is open already is opened afresh, and those above it are closed.
    pub(in crate::app) fn open(
        &mut self,
        action: Action,
        setup: Setup,
        home: Option<&storage::UserFolders>,
        shared: &mut Shared,
    ) {
        if matches!(action, Action::Learn | Action::Puzzles) && self.setup().is_some() {
            // Whoever only learns a game finds it chosen on the next launch, like one that was played.
            shared.settings.setup = setup.clone().without_club();
        }
        let Some(activity) = Activity::opened_by(action, setup, home, shared) else { return };
        if let Some(place) = self.above.iter().position(|open| discriminant(open) == discriminant(&activity)) {
            self.above.truncate(place);
        }
        self.above.push(activity);
        self.follow_top(shared);
    }

    pub(in crate::app) fn can_leave(&self) -> bool {
        self.above.len() > usize::from(!self.has_game)
    }

    pub(in crate::app) fn leave(&mut self, shared: &mut Shared) {
        self.above.pop();
        self.follow_top(shared);
    }

    pub(in crate::app) fn show_first_home(&mut self, setup: Setup, shared: &mut Shared) {
        self.has_game = false;
        self.above = vec![Home::new(setup).into()];
        self.follow_top(shared);
    }

    /// Shows the list of the open library. Unless it `is_asked_for`, it covers nothing but the game and its study.
    pub(in crate::app) fn show_library(&mut self, is_asked_for: bool, shared: &mut Shared) {
        let has_many = shared.collection.as_ref().is_some_and(|collection| collection.library().count() > 1);
        let is_wanted = is_asked_for || has_many && self.top().shows_game();
        if is_wanted && !shared.document.is_under_strict_rules() {
            let open = self.above.drain(..).find(|activity| matches!(activity, Activity::Games(_)));
            self.above = vec![open.unwrap_or_else(|| Games::new(shared).into())];
            self.has_game = true;
            self.follow_top(shared);
        }
    }

    /// A game from PDN keeps the list or the study tools if they were out, and brings out the tools if it has notes.
    pub(in crate::app) fn show_new_game(&mut self, shared: &mut Shared) {
        let is_listed = shared.library_game().is_some();
        let stays =
            |activity: &Activity| matches!(activity, Activity::Study(_)) || is_listed && activity.is_on(Action::Games);
        let study = self.above.drain(..).rev().find(stays);
        *self = Self::new(shared);
        if ScoreSheet::suits(&shared.document) {
            self.above.push(ScoreSheet::new(shared).into());
        } else if shared.game().imported {
            let study =
                study.or_else(|| Study::suits(shared.game()).then(|| Study::opened_by(Action::Study, shared).into()));
            self.above.extend(study);
        }
        self.follow_top(shared);
    }

    fn follow_top(&mut self, shared: &mut Shared) {
        if !self.top().shows_game() {
            self.resumes_clock |= shared.game().is_clock_running();
            shared.document.pause(shared.now);
        } else if std::mem::take(&mut self.resumes_clock) {
            shared.document.resume(shared.now);
        }
    }
}
