//! Choosing a game, its players, a clock and a head start.

use super::behaviour::Behaviour;
use crate::app::action::PageAction;
use crate::app::people::Animal;
use crate::app::settings::{Allowance, ClubRules, Machine, RuleSet, Seat, Setup};
use crate::app::shared::{Request, Shared};
use crate::game::{HeadStart, PersonId};
use crate::rules::Side;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HomePage {
    Main,
    Gallery,
    /// Who takes this side.
    Seat(Side),
    /// The face of somebody new, who takes it.
    Animals(Side),
}

/// Who takes a seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sitter {
    Guest,
    Person(PersonId),
    New(Animal),
    Machine(Machine),
}

#[derive(Clone, Debug)]
pub(crate) enum HomeInput {
    Show(HomePage),
    Rules(RuleSet),
    Seat(Side, Sitter),
    /// Of a guest.
    Name(Side, String),
    OpenPerson(PersonId),
    SwapColours,
    Clock(Option<[Allowance; 2]>),
    HeadStart(Option<HeadStart>),
    Club(ClubRules),
    Play,
}

pub(crate) struct Home {
    pub(crate) setup: Setup,
    pub(crate) page: HomePage,
}

impl Home {
    pub(super) fn new(mut setup: Setup) -> Self {
        // Home has no place for the computer playing itself.
        if setup.seats.iter().all(|seat| seat.computer().is_some()) {
            setup.seats[setup.rules.rules().first.index()].set_machine(None);
        }
        Self { setup, page: HomePage::Main }
    }

    /// The side that moves first, then the other.
    pub(crate) fn sides(&self) -> [Side; 2] {
        let first = self.setup.rules.rules().first;
        [first, !first]
    }

    pub(crate) fn sitter(&self, side: Side) -> Sitter {
        let seat = &self.setup.seats[side.index()];
        seat.machine().map(Sitter::Machine).or(seat.person.map(Sitter::Person)).unwrap_or(Sitter::Guest)
    }

    pub(crate) fn player_name(&self, side: Side) -> String {
        let seat = &self.setup.seats[side.index()];
        match (seat.machine(), seat.name.trim()) {
            (Some(machine), _) => machine.name(),
            (None, "") => words::side_name(side),
            (None, name) => words::shortened(name, words::LONGEST_NAME),
        }
    }

    /// The head starts that `stronger` can give.
    pub(crate) fn head_starts(&self, stronger: Side) -> Vec<HeadStart> {
        let fewer_men =
            (1..=HeadStart::most_men(&self.setup.rules.rules())).map(|men| HeadStart::FewerMen { stronger, men });
        let are_both_people = self.setup.seats.iter().all(|seat| seat.computer().is_none());
        fewer_men.chain(are_both_people.then_some(HeadStart::NoHints { stronger })).collect()
    }

    pub(super) fn input(&mut self, input: HomeInput, shared: &mut Shared) {
        match input {
            HomeInput::Rules(rules) => {
                self.setup = self.setup.clone().with_rules(rules);
                self.page = HomePage::Main;
            }
            HomeInput::Show(page) => self.page = page,
            HomeInput::Seat(side, sitter) => {
                self.seat(side, sitter, shared);
                self.page = HomePage::Main;
            }
            HomeInput::OpenPerson(id) => shared.request(Request::OpenFor(PageAction::People, Some(id))),
            HomeInput::Name(side, name) => self.setup.seats[side.index()].name = name,
            HomeInput::SwapColours => self.setup.swap_colours(),
            HomeInput::Clock(clock) => self.setup.clock = clock,
            HomeInput::HeadStart(head_start) => self.setup.head_start = head_start,
            HomeInput::Club(club) => self.setup.club = Some(club),
            HomeInput::Play => shared.request(Request::StartRules(self.setup.rules.clone())),
        }
        self.setup.head_start = self.setup.head_start.filter(|it| self.head_starts(it.stronger()).contains(it));
    }

    /// Whoever is called to a seat from across the table changes places with the one who sat there.
    fn seat(&mut self, side: Side, sitter: Sitter, shared: &mut Shared) {
        match (&sitter, self.sitter(!side)) {
            (Sitter::Machine(_), Sitter::Machine(_)) => self.setup.swap_colours(),
            (Sitter::Person(_), across) if sitter == across => self.setup.swap_colours(),
            _ => {}
        }
        if sitter == self.sitter(side) && sitter != Sitter::Guest {
            return;
        }
        let mut seat = Seat::default();
        match sitter {
            Sitter::Guest => {}
            Sitter::Person(id) => seat.person = Some(id),
            Sitter::New(animal) => seat.person = Some(shared.add_person(animal)),
            Sitter::Machine(machine) => seat.set_machine(Some(machine)),
        }
        self.setup.seats[side.index()] = seat;
        self.setup.head_start = shared.people.usual_head_start(&self.setup);
    }
}

impl Behaviour for Home {
    fn tick(&mut self, shared: &mut Shared) {
        self.setup.seats.iter_mut().for_each(|seat| shared.people.update(&mut seat.person, &mut seat.name));
    }

    fn wants_overview(&self, _: &Shared) -> bool {
        true
    }

    fn is_on_inner_page(&self) -> bool {
        self.page != HomePage::Main
    }

    fn close_inner_page(&mut self) {
        self.page = if let HomePage::Animals(side) = self.page { HomePage::Seat(side) } else { HomePage::Main };
    }
}
