//! One person's page: their face and name, stars, scores and games.

use std::sync::Arc;

use super::behaviour::Behaviour;
use crate::app::people::Animal;
use crate::app::settings::Aids;
use crate::app::shared::Shared;
use crate::app::view::GameSummary;
use crate::game::PersonId;

/// How many names are offered to be claimed, of those that were used last.
const MOST_NAMES: usize = 12;

#[derive(Clone, Debug)]
pub(crate) enum PersonInput {
    Name(String),
    Animal(Animal),
    /// Claims a name from Our games, or gives it back.
    Claim(String),
    Aids(Aids),
    AskRemove,
    Remove,
}

pub(crate) struct PersonPage {
    pub(crate) id: PersonId,
    pub(crate) asks_to_remove: bool,
}

impl PersonPage {
    pub(super) fn new(id: PersonId) -> Self {
        Self { id, asks_to_remove: false }
    }

    pub(in crate::app) fn games(&self, shared: &Shared) -> Vec<Arc<GameSummary>> {
        let is_own = |game: &Arc<GameSummary>| {
            game.players.iter().any(|player| shared.people.of(player).is_some_and(|person| person.id == self.id))
        };
        shared.workspace.summaries().filter(is_own).collect()
    }

    /// The names that this person has claimed, and then those in Our games that are nobody's.
    pub(in crate::app) fn names(&self, shared: &Shared) -> Vec<String> {
        let mut names = shared.people.get(self.id).map(|person| person.claimed.clone()).unwrap_or_default();
        let most = names.len() + MOST_NAMES;
        for game in shared.workspace.summaries() {
            for player in game.players.iter().filter(|it| it.computer.is_none() && shared.people.of(it).is_none()) {
                let name = player.name.trim();
                if !name.is_empty() && names.len() < most && names.iter().all(|known| known != name) {
                    names.push(name.to_owned());
                }
            }
        }
        names.sort();
        names
    }

    pub(super) fn input(&mut self, input: PersonInput, shared: &mut Shared) {
        let Some(person) = shared.people.get_mut(self.id) else { return };
        match input {
            PersonInput::Name(name) => person.given_name = name,
            PersonInput::Animal(animal) => person.animal = animal,
            PersonInput::Claim(name) if person.claimed.contains(&name) => person.claimed.retain(|own| *own != name),
            PersonInput::Claim(name) => person.claimed.push(name),
            PersonInput::Aids(aids) => person.aids = aids,
            PersonInput::AskRemove => self.asks_to_remove = true,
            PersonInput::Remove if std::mem::take(&mut self.asks_to_remove) => {
                person.is_removed = true;
                shared.leave();
            }
            PersonInput::Remove => {}
        }
    }
}

impl Behaviour for PersonPage {
    fn wants_overview(&self, _: &Shared) -> bool {
        true
    }

    fn is_on_inner_page(&self) -> bool {
        self.asks_to_remove
    }

    fn close_inner_page(&mut self) {
        self.asks_to_remove = false;
    }
}
