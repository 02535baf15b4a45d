//! The open library beside the board: its games, and what they played in the position on view.

use std::time::Duration;

use super::behaviour::Behaviour;
use super::study::{Study, StudyInput};
use crate::app::action::Action;
use crate::app::board::Prompt;
use crate::app::files::Search;
use crate::app::job::PROGRESS_INTERVAL;
use crate::app::shared::{Request, Shared};
use crate::app::view;
use crate::library::{Found, GameId, Query, Sort, Sought};
use crate::rules::Move;
use crate::words::{self, tr};

#[derive(Clone, Debug)]
pub(crate) enum GamesInput {
    Text(String),
    /// The same order again turns the list round.
    Sort(Sort),
    /// Whether to list only the games that reach the position on the board.
    FollowBoard(bool),
    Open(GameId),
    /// One of the moves that were played here.
    Play(Move),
    Study(StudyInput),
}

/// The library itself outlives this, for Save, Next game and Previous game.
pub(crate) struct Games {
    pub(crate) study: Study,
    /// The games that reach the position on view.
    reaching: Search,
}

fn on_view(shared: &Shared) -> Sought {
    Sought { rules: *shared.game().rules(), position: *shared.game().position() }
}

impl Games {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let study = Study::opened_by(Action::Study, shared);
        Self { study, reaching: Search::default() }
    }

    /// The games that reach the position on view and what they played there, once that is known.
    pub(crate) fn reaching(&self, shared: &Shared) -> Option<&Found> {
        let is_current = self.reaching.answered().reaching == Some(on_view(shared));
        (is_current && !self.hides_answer(shared)).then(|| self.reaching.found())
    }

    /// Whether a problem is on view at its start.
    pub(crate) fn hides_answer(&self, shared: &Shared) -> bool {
        view::hides_answer(&shared.document)
    }

    /// The line under the file's name.
    pub(crate) fn count_line(&self, shared: &Shared) -> String {
        let Some(collection) = &shared.collection else { return String::new() };
        let count = words::grouped(collection.library().count());
        let shown = words::grouped(collection.listed().len());
        if collection.query.reaching.is_some() {
            tr!("games-reach", shown = shown, count = count)
        } else if collection.listed().len() < collection.library().count() && collection.progress().is_none() {
            tr!("games-count", shown = shown, count = count)
        } else {
            tr!("games-all", number = collection.library().count(), count = count)
        }
    }

    #[cfg(test)]
    pub(crate) fn is_settled(&self, shared: &Shared) -> bool {
        shared
            .collection
            .as_ref()
            .is_none_or(|it| it.is_listed() && self.reaching.answers(it, &position_query(shared, &it.query)))
    }

    pub(super) fn input(&mut self, input: GamesInput, shared: &mut Shared) {
        let here = on_view(shared);
        let Some(query) = shared.collection.as_mut().map(|collection| &mut collection.query) else { return };
        match input {
            GamesInput::Text(text) => query.text = text,
            GamesInput::Sort(sort) => {
                query.descending = query.sort == sort && !query.descending;
                query.sort = sort;
            }
            GamesInput::FollowBoard(follows) => query.reaching = follows.then_some(here),
            GamesInput::Open(id) => shared.request(Request::OpenGame(id)),
            GamesInput::Play(played) => {
                query.reaching = Some(here);
                self.study.play.try_line(&[played], shared);
            }
            GamesInput::Study(input) => self.study.input(input, shared),
        }
    }
}

/// The games of `listed` that reach the position on view, in any order.
fn position_query(shared: &Shared, listed: &Query) -> Query {
    Query { text: listed.text.clone(), reaching: Some(on_view(shared)), ..Query::default() }
}

impl Behaviour for Games {
    fn inner(&self) -> Option<&dyn Behaviour> {
        Some(&self.study)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        Some(&mut self.study)
    }

    fn allows(&self, action: Action, shared: &Shared) -> bool {
        let can_restore = shared.collection.as_ref().is_some_and(|collection| collection.can_restore());
        action == Action::Games || action == Action::Undo && can_restore || self.study.allows(action, shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match action {
            Action::Games => shared.leave(),
            Action::Undo if !self.study.allows(action, shared) => shared.request(Request::Do(Action::RestoreGame)),
            _ => self.study.perform(action, shared),
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == Action::Games || self.study.is_on(action)
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.study.tick(shared);
        let here = on_view(shared);
        let Some(collection) = &mut shared.collection else { return shared.leave() };
        collection.query.reaching = collection.query.reaching.and(Some(here));
        collection.list(&shared.jobs);
        if let Some(collection) = &shared.collection {
            self.reaching.follow(collection, &position_query(shared, &collection.query), &shared.jobs);
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        let progress =
            shared.collection.as_ref().and_then(|collection| collection.progress()).map(|_| PROGRESS_INTERVAL);
        self.study.next_frame(shared).into_iter().chain(progress).min()
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        let prompt = self.study.prompt(shared)?;
        let has_deleted =
            shared.notices.flash.as_ref().is_some_and(|flash| flash.detail == tr!("library-deleted.detail"));
        Some(if has_deleted { Prompt { offers: Vec::new(), ..prompt }.offering(Action::RestoreGame) } else { prompt })
    }
}
