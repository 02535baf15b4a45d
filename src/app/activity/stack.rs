//! The activity on screen, and those that Back leads to. The game is always at the bottom.

use std::mem::discriminant;
use std::time::Duration;

use super::all::{Activity, Whose};
use super::home::Home;
use super::play::{Mode, Play};
use super::score_sheet::ScoreSheet;
use super::study::Study;
use crate::app::action::{PageAction, PlayAction};
use crate::app::keeping::Source;
use crate::app::settings::Setup;
use crate::app::shared::Shared;
use crate::app::view::course_step;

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
        Self { game: Play::new(Mode::Play, shared).into(), above: Vec::new(), has_game: true, resumes_clock: false }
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

    /// A strict game goes on under any page, so that no page buys time.
    fn plays_on_unseen(&self, shared: &Shared) -> bool {
        !self.above.is_empty() && shared.document().is_under_strict_rules()
    }

    pub(in crate::app) fn tick(&mut self, shared: &mut Shared) {
        if self.plays_on_unseen(shared) {
            self.game.tick(shared);
        }
        self.show_to_workspace(shared);
        if matches!(self.top(), Activity::Study(study) if study.list.is_some()) && shared.workspace.list().is_none() {
            self.leave(shared);
        }
        self.top_mut().tick(shared);
        self.follow_top(shared);
    }

    fn show_to_workspace(&self, shared: &mut Shared) {
        let list = if let Activity::Study(study) = self.top() { study.list } else { None };
        let wants_overview = self.top().wants_overview(shared);
        shared.workspace.show(list, wants_overview);
    }

    pub(in crate::app) fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let unseen = self.game.next_frame(shared).filter(|_| self.plays_on_unseen(shared));
        self.top().next_frame(shared).into_iter().chain(unseen).min()
    }

    /// The choices that have been made on Home, if it is open.
    pub(in crate::app) fn setup(&self) -> Option<Setup> {
        self.above.iter().find_map(|it| if let Activity::Home(home) = it { Some(home.setup.clone()) } else { None })
    }

    pub(in crate::app) fn can_open(&self, page: PageAction, shared: &Shared) -> bool {
        if page == PageAction::Leave {
            return self.top().is_on_inner_page() || self.above.len() > usize::from(!self.has_game);
        }
        shared.workspace.is_free() && self.top().can_open(page, shared)
    }

    /// An activity that is open already is opened afresh, and those above it are closed.
    pub(in crate::app) fn open(&mut self, page: PageAction, whose: Whose, setup: Setup, shared: &mut Shared) {
        if matches!(page, PageAction::Learn | PageAction::Puzzles) && self.setup().is_some() {
            // Whoever only learns a game finds it chosen on the next launch, like one that was played.
            shared.settings.setup = setup.clone().without_club();
        }
        let game = shared.game();
        if page == PageAction::Learn && self.above.is_empty() && course_step(game).is_some() && game.result().is_some()
        {
            // That game's main button leads to the path, so Back must not lead to it.
            self.above.push(Home::new(setup.clone()).into());
        }
        if page == PageAction::EditAsSheet {
            shared.workspace.document_mut().show_answer();
        }
        if page != PageAction::SetUp {
            shared.workspace.document_mut().stop_looking();
        }
        if page == PageAction::People {
            // A new person may take along the progress that these show.
            self.above.retain(|open| !matches!(open, Activity::Learn(_) | Activity::Puzzles(_)));
        } else {
            self.above.pop_if(|top| matches!(top, Activity::Who(_)));
        }
        match Activity::opened_by(page, whose, setup, shared) {
            Some(activity) => {
                if let Some(place) = self.above.iter().position(|open| discriminant(open) == discriminant(&activity)) {
                    self.above.truncate(place);
                }
                self.above.push(activity);
            }
            None => {
                self.above.clear();
                self.has_game = true;
                shared.request_action(PlayAction::Resume);
            }
        }
        self.follow_top(shared);
    }

    pub(in crate::app) fn leave(&mut self, shared: &mut Shared) {
        if self.top().is_on_inner_page() {
            return self.top_mut().close_inner_page();
        }
        shared.workspace.document_mut().stop_looking();
        self.above.pop();
        self.follow_top(shared);
    }

    pub(in crate::app) fn show_first_home(&mut self, setup: Setup, shared: &mut Shared) {
        self.has_game = false;
        self.above = vec![Home::new(setup).into()];
        self.follow_top(shared);
    }

    pub(in crate::app) fn show_list(&mut self, source: Source, shared: &mut Shared) {
        if !shared.document().is_under_strict_rules() {
            let mut study = self.take_study().unwrap_or_else(|| Study::opened_by(PageAction::Study, shared));
            study.list = Some(source);
            self.above = vec![study.into()];
            self.has_game = true;
            self.follow_top(shared);
        }
    }

    fn take_study(&mut self) -> Option<Study> {
        self.above.drain(..).find_map(|open| if let Activity::Study(study) = open { Some(*study) } else { None })
    }

    /// A game keeps the list that it came from. One from PDN keeps the study tools if they were out, and brings them
    /// out if it has notes.
    pub(in crate::app) fn show_new_game(&mut self, is_from_list: bool, shared: &mut Shared) {
        let study = self.take_study().filter(|_| !shared.document().is_under_strict_rules());
        *self = Self::new(shared);
        let above: Option<Activity> = match study {
            Some(study) if study.list.is_some() && is_from_list => Some(study.into()),
            _ if shared.game().is_score_sheet => Some(ScoreSheet::new(shared).into()),
            _ if !shared.game().imported => None,
            Some(study) if study.list.is_none() => Some(study.into()),
            _ => Study::suits(shared.game()).then(|| Study::opened_by(PageAction::Study, shared).into()),
        };
        self.above.extend(above);
        self.follow_top(shared);
    }

    /// Only the game itself shows the clocks, so they stand under every page.
    fn follow_top(&mut self, shared: &mut Shared) {
        self.show_to_workspace(shared);
        let document = shared.workspace.document_mut();
        if !self.above.is_empty() && !document.is_under_strict_rules() {
            self.resumes_clock |= document.game().is_clock_running();
            document.pause(shared.now);
        } else if std::mem::take(&mut self.resumes_clock) {
            document.resume(shared.now);
        }
    }
}
