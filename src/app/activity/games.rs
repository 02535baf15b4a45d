//! Choosing a game from a file of many.

use std::time::Duration;

use super::behaviour::Behaviour;
use crate::app::files::Query;
use crate::app::job::PROGRESS_INTERVAL;
use crate::app::shared::{Request, Shared};

#[derive(Clone, Debug)]
pub(crate) enum GamesInput {
    Search(Box<Query>),
    Open(usize),
}

/// The collection itself outlives this, for Next game and Previous game.
pub(crate) struct Games;

impl Games {
    pub(super) fn new(shared: &mut Shared) -> Self {
        // A search for a position that has left the board would only puzzle.
        if let Some(collection) = &mut shared.collection {
            collection.query.reaching.take_if(|sought| sought.position != *shared.document.game().position());
        }
        Self
    }

    pub(super) fn input(&mut self, input: GamesInput, shared: &mut Shared) {
        match (input, &mut shared.collection) {
            (GamesInput::Search(query), Some(collection)) => collection.query = *query,
            (GamesInput::Search(_), None) => {}
            (GamesInput::Open(index), _) => shared.request(Request::OpenGame(index)),
        }
    }
}

impl Behaviour for Games {
    fn tick(&mut self, shared: &mut Shared) {
        if let Some(collection) = &mut shared.collection {
            collection.search(&shared.jobs);
        }
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        shared.collection.as_ref()?.progress().map(|_| PROGRESS_INTERVAL)
    }
}
