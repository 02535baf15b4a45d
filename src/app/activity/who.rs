//! Asking whose lessons, puzzles or page to open.

use super::behaviour::Behaviour;
use crate::app::action::PageAction;
use crate::app::people::Animal;
use crate::app::shared::{Request, Shared};
use crate::game::PersonId;

#[derive(Clone, Copy, Debug)]
pub(crate) enum WhoInput {
    Person(PersonId),
    Guest,
    SomeoneNew,
    Add(Animal),
}

pub(crate) struct Who {
    /// What opens for whoever is chosen.
    pub(crate) page: PageAction,
    pub(crate) shows_animals: bool,
}

impl Who {
    pub(super) fn new(page: PageAction) -> Self {
        Self { page, shows_animals: false }
    }

    pub(super) fn input(&mut self, input: WhoInput, shared: &mut Shared) {
        self.shows_animals = matches!(input, WhoInput::SomeoneNew);
        let person = match input {
            WhoInput::SomeoneNew => return,
            WhoInput::Guest => None,
            WhoInput::Person(id) => Some(id),
            WhoInput::Add(animal) => Some(shared.add_person(animal)),
        };
        if person.is_none_or(|id| shared.people.get(id).is_some()) {
            shared.request(Request::OpenFor(self.page, person));
        }
    }
}

impl Behaviour for Who {
    fn is_on_inner_page(&self) -> bool {
        self.shows_animals
    }

    fn close_inner_page(&mut self) {
        self.shows_animals = false;
    }
}
