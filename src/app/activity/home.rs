//! Choosing a game, its players, a clock and a head start.

use super::behaviour::Behaviour;
use crate::app::engines::Machine;
use crate::app::settings::{Allowance, ClubRules, RuleSet, Setup};
use crate::app::shared::{Request, Shared};
use crate::game::HeadStart;
use crate::rules::{Side, Variant};
use crate::words::{self, tr};

#[derive(Clone, Debug)]
pub(crate) enum HomeInput {
    Rules(RuleSet),
    ShowGallery(bool),
    /// `None` for two people.
    Opponent(Option<Machine>),
    Name(Side, String),
    SwapColours,
    Clock(Option<[Allowance; 2]>),
    HeadStart(Option<HeadStart>),
    Club(ClubRules),
    Play,
}

pub(crate) struct Home {
    pub(crate) setup: Setup,
    pub(crate) shows_gallery: bool,
}

impl Home {
    /// The two games of the boxes, which get the large pictures.
    pub(crate) const FEATURED: [Variant; 2] = [Variant::Ga242, Variant::CheckerItOut];

    pub(super) fn new(mut setup: Setup) -> Self {
        // Home has no place for the computer playing itself.
        if setup.seats.iter().all(|seat| seat.computer().is_some()) {
            setup.seats[setup.rules.rules().first.index()].set_machine(None);
        }
        Self { setup, shows_gallery: false }
    }

    /// The two games with a small card. The chosen game always has a card.
    pub(crate) fn shortlist(&self) -> [RuleSet; 2] {
        let has_card =
            Self::FEATURED.into_iter().chain([Variant::International]).any(|it| self.setup.rules == it.into());
        [Variant::International.into(), if has_card { Variant::Russian.into() } else { self.setup.rules.clone() }]
    }

    /// The side that moves first, then the other.
    pub(crate) fn sides(&self) -> [Side; 2] {
        let first = self.setup.rules.rules().first;
        [first, !first]
    }

    pub(crate) fn computer(&self) -> Option<(Side, Machine)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.setup.seats[side.index()].machine()?)))
    }

    pub(crate) fn player_name(&self, side: Side) -> String {
        let seat = &self.setup.seats[side.index()];
        match seat.name.trim() {
            _ if seat.computer().is_some() => tr!("computer"),
            "" => words::side_name(side),
            name => words::shortened(name, words::LONGEST_NAME),
        }
    }

    /// The head starts that `stronger` can give.
    pub(crate) fn head_starts(&self, stronger: Side) -> Vec<HeadStart> {
        let fewer_men =
            (1..=HeadStart::most_men(&self.setup.rules.rules())).map(|men| HeadStart::FewerMen { stronger, men });
        fewer_men.chain(self.computer().is_none().then_some(HeadStart::NoHints { stronger })).collect()
    }

    pub(super) fn input(&mut self, input: HomeInput, shared: &mut Shared) {
        match input {
            HomeInput::Rules(rules) => {
                // Whoever was to move first still is.
                if rules.rules().first != self.sides()[0] {
                    self.swap_colours();
                }
                self.setup.rules = rules;
                self.shows_gallery = false;
            }
            HomeInput::ShowGallery(shows) => self.shows_gallery = shows,
            HomeInput::Opponent(machine) => {
                let side = self.computer().map_or(self.sides()[1], |(side, _)| side);
                self.setup.seats[side.index()].set_machine(machine);
            }
            HomeInput::Name(side, name) => self.setup.seats[side.index()].name = name,
            HomeInput::SwapColours => self.swap_colours(),
            HomeInput::Clock(clock) => self.setup.clock = clock,
            HomeInput::HeadStart(head_start) => self.setup.head_start = head_start,
            HomeInput::Club(club) => self.setup.club = Some(club),
            HomeInput::Play => shared.request(Request::Start(self.setup.clone())),
        }
        self.setup.head_start = self.setup.head_start.filter(|it| self.head_starts(it.stronger()).contains(it));
    }

    fn swap_colours(&mut self) {
        self.setup.seats.reverse();
        self.setup.clock.iter_mut().for_each(|clock| clock.reverse());
        self.setup.head_start = self.setup.head_start.map(HeadStart::swapped);
    }
}

impl Behaviour for Home {}
