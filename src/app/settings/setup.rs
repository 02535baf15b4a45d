//! The choices that make a new game: rules, players and clocks.

use std::num::NonZeroU16;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::machine::{EngineChoice, Machine};
use crate::computer::draw_opening;
use crate::formats::{SavedHouseRules, region};
use crate::game::{Ballot, Clock, Game, HeadStart, Level, Period, PersonId, TimeControl};
use crate::rules::{HouseRules, Position, Rules, Side, Variant};

/// A variant, or named house rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RuleSet {
    #[serde(default)]
    pub(crate) name: String,
    variant: String,
    #[serde(default)]
    house_rules: Option<SavedHouseRules>,
}

impl RuleSet {
    pub(crate) fn new(rules: &Rules, name: &str) -> Self {
        Self {
            name: name.trim().to_owned(),
            variant: rules.variant().to_string(),
            house_rules: rules.house_rules().map(Into::into),
        }
    }

    pub(crate) fn of(game: &Game) -> Self {
        Self::new(game.rules(), &game.rules_name)
    }

    pub(super) fn checked_rules(&self) -> Option<Rules> {
        SavedHouseRules::rules(self.house_rules, self.variant.parse().ok()?).ok()
    }

    /// Loading refuses a set without rules, so the fallback is never seen.
    pub(crate) fn rules(&self) -> Rules {
        self.checked_rules().unwrap_or(*Variant::Ga242.rules())
    }
}

impl From<Variant> for RuleSet {
    fn from(variant: Variant) -> Self {
        Self::new(variant.rules(), "")
    }
}

/// Who takes one side of a new game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seat {
    pub(crate) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) person: Option<PersonId>,
    computer_level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::app) engine: Option<EngineChoice>,
}

impl Seat {
    pub(crate) fn computer(&self) -> Option<Level> {
        self.computer_level.and_then(Level::new)
    }

    pub(crate) fn machine(&self) -> Option<Machine> {
        Some(self.engine.clone().map_or(Machine::BuiltIn(self.computer()?), Machine::Outside))
    }

    /// `None` gives the seat to a guest, or leaves it with its person.
    pub(crate) fn set_machine(&mut self, machine: Option<Machine>) {
        if self.person.take_if(|_| machine.is_some()).is_some() {
            self.name.clear();
        }
        self.computer_level = machine.as_ref().map(|machine| machine.level().number());
        self.engine = machine.as_ref().and_then(Machine::outside).cloned();
    }
}

/// One player's time in a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Allowance {
    pub(crate) minutes: u16,
    pub(crate) increment_seconds: u16,
    /// `None` if the minutes are for the whole game. Only a club game has them, and that is not remembered.
    #[serde(skip)]
    pub(crate) periods: Option<Periods>,
}

/// The moves that an allowance's minutes are for, and the time after those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Periods {
    pub(crate) moves: u16,
    pub(crate) then_minutes: u16,
    /// These repeat. Zero stands for the rest of the game.
    pub(crate) then_moves: u16,
}

impl Periods {
    pub(crate) const MOVES: RangeInclusive<u16> = 1..=100;
    pub(crate) const LATER_MOVES: RangeInclusive<u16> = 0..=100;
}

impl Allowance {
    pub(crate) const PRESETS: [Self; 6] =
        [Self::new(3, 2), Self::new(5, 3), Self::new(10, 0), Self::new(15, 10), Self::new(30, 30), Self::new(80, 60)];
    pub(crate) const CLUB_PRESETS: [Self; 2] = [
        Self { periods: Some(Periods { moves: 45, then_minutes: 30, then_moves: 30 }), ..Self::new(90, 0) },
        Self { periods: Some(Periods { moves: 45, then_minutes: 30, then_moves: 0 }), ..Self::new(90, 30) },
    ];
    pub(crate) const MINUTES: RangeInclusive<u16> = 1..=600;
    pub(crate) const INCREMENTS: RangeInclusive<u16> = 0..=600;

    pub(crate) const fn new(minutes: u16, increment_seconds: u16) -> Self {
        Self { minutes, increment_seconds, periods: None }
    }

    /// The allowance that made `control`, if that has two periods.
    fn with_periods(control: TimeControl) -> Option<Self> {
        let [first, then] = control.periods().collect::<Vec<_>>()[..] else { return None };
        let minutes = |period: Period| u16::try_from(period.time.as_secs() / 60).ok();
        let periods = Periods {
            moves: first.moves?.get(),
            then_minutes: minutes(then)?,
            then_moves: then.moves.map_or(0, NonZeroU16::get),
        };
        Some(Self { periods: Some(periods), ..Self::new(minutes(first)?, first.increment.as_secs().try_into().ok()?) })
    }

    fn control(self) -> TimeControl {
        let increment = Duration::from_secs(self.increment_seconds.into());
        let time = |minutes: u16| Duration::from_secs(60 * u64::from(minutes.max(1)));
        let period = |moves, minutes| Period { moves: NonZeroU16::new(moves), time: time(minutes), increment };
        let in_periods = self.periods.and_then(|it| {
            TimeControl::of_periods(&[period(it.moves, self.minutes), period(it.then_moves, it.then_minutes)])
        });
        in_periods.unwrap_or(TimeControl::new(time(self.minutes), increment))
    }
}

/// What a club game may have, and a family's never has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClubRules {
    pub(crate) draws_opening: bool,
    pub(crate) is_strict: bool,
}

/// Plays a balanced opening, drawn by lot, in a game that has no moves yet.
pub(in crate::app) fn open_by_lot(game: &mut Game) {
    if let Some(moves) = draw_opening(game.rules(), *game.start(), &mut fastrand::Rng::new()) {
        Ballot::new(game, &moves).play_in(game);
    }
}

/// Each pair is White's and Black's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Setup {
    pub(crate) rules: RuleSet,
    pub(crate) seats: [Seat; 2],
    pub(crate) clock: Option<[Allowance; 2]>,
    /// It is a matter between two players, so it comes from the game on the board and not from the settings.
    #[serde(skip)]
    pub(crate) head_start: Option<HeadStart>,
    /// `Some` for a club game.
    #[serde(skip)]
    pub(crate) club: Option<ClubRules>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Self::home_games()[0].clone(),
            seats: Default::default(),
            clock: None,
            head_start: None,
            club: None,
        }
    }
}

impl Setup {
    /// The two games that Home offers, the one that the user's country plays first.
    pub(crate) fn home_games() -> [RuleSet; 2] {
        static REGION: LazyLock<String> = LazyLock::new(region);
        home_games_in(if cfg!(test) { "us" } else { &REGION })
    }

    /// Whoever was to move first still is.
    pub(crate) fn with_rules(mut self, rules: RuleSet) -> Self {
        if rules.rules().first != self.rules.rules().first {
            self.swap_colours();
        }
        Self { rules, ..self }
    }

    pub(crate) fn swap_colours(&mut self) {
        self.seats.reverse();
        self.clock.iter_mut().for_each(|clock| clock.reverse());
        self.head_start = self.head_start.map(HeadStart::swapped);
    }

    /// These choices, with the rules of `game`, and its players if it was played here.
    pub(crate) fn following(mut self, game: &Game) -> Self {
        self.rules = RuleSet::of(game);
        self.head_start = HeadStart::of(game).filter(|_| !game.imported);
        let is_set_up = game.is_set_up() && self.head_start.is_none();
        if game.imported || is_set_up {
            return self;
        }
        let controls = game.clock.map(|clock| clock.controls);
        if let Some([white, black]) = self.clock
            && controls == Some([black.control(), white.control()])
        {
            self.clock = Some([black, white]);
        }
        for (seat, player) in self.seats.iter_mut().zip(&game.players) {
            let is_there = |machine: &Machine| !machine.outside().is_some_and(EngineChoice::is_missing);
            seat.set_machine(Machine::of(player).filter(is_there).or(player.computer.map(Machine::BuiltIn)));
            seat.person = player.person;
            if player.computer.is_none() {
                seat.name = player.name.chars().take(Self::LONGEST_NAME).collect();
            }
        }
        self
    }

    /// These choices for a club game, with whatever club rules `game` is played under.
    pub(in crate::app) fn for_club(self, game: &Game) -> Self {
        let club = ClubRules { draws_opening: !game.imported && Ballot::of(game).is_some(), is_strict: game.is_strict };
        let in_periods = game.clock.and_then(|Clock { controls: [white, black], .. }| {
            Some([Allowance::with_periods(white)?, Allowance::with_periods(black)?])
        });
        Self { club: Some(club), clock: in_periods.or(self.clock), ..self }
    }

    /// These choices without a club game's, which whoever plays next is not to meet.
    pub(in crate::app) fn without_club(self) -> Self {
        let clock = self.clock.filter(|clock| clock.iter().all(|allowance| allowance.periods.is_none()));
        Self { club: None, clock, ..self }
    }

    pub(crate) const LONGEST_NAME: usize = 200;

    pub(crate) fn game(&self) -> Game {
        let mut game = self.seated(HeadStart::game(self.head_start, &self.rules.rules()));
        let club = self.club.unwrap_or_default();
        game.is_strict = club.is_strict;
        if club.draws_opening {
            open_by_lot(&mut game);
        }
        game
    }

    /// `game` with these players and clocks, and the name of these rules.
    pub(in crate::app) fn seated(&self, mut game: Game) -> Game {
        for (player, seat) in game.players.iter_mut().zip(&self.seats) {
            // The computer does not play under the name of the person who sat there last.
            player.name = if seat.computer().is_some() { "" } else { seat.name.trim() }.to_owned();
            player.person = seat.person;
            Machine::seat(seat.machine().as_ref(), player);
        }
        game.clock = self.clock.map(|allowances| Clock::new(allowances.map(Allowance::control)));
        game.rules_name.clone_from(&self.rules.name);
        dated(game)
    }
}

fn home_games_in(region: &str) -> [RuleSet; 2] {
    const PLAY_10X10: &str = "nl be fr pl sr cw aw ht sn ci cm ml bf gn bj tg cd cg ga";
    let first = match region {
        "br" => Variant::Brazilian.into(),
        "cz" | "sk" => Variant::Czech.into(),
        "de" | "at" => german_game(),
        "es" => Variant::Spanish.into(),
        "it" => Variant::Italian.into(),
        "pt" => Variant::Portuguese.into(),
        "ru" | "by" | "kz" | "ua" => Variant::Russian.into(),
        "th" => Variant::Thai.into(),
        "tr" => Variant::Turkish.into(),
        _ if PLAY_10X10.split(' ').any(|known| known == region) => {
            return [Variant::Ga242, Variant::CheckerItOut].map(Into::into);
        }
        _ => Variant::CheckerItOut.into(),
    };
    [first, Variant::Ga242.into()]
}

/// The game of German households. No federation keeps its rules, so it is no variant.
fn german_game() -> RuleSet {
    let checkers = HouseRules::new(Variant::English);
    let house = HouseRules { first: Side::White, flying_kings: true, kings_land_behind: true, ..checkers };
    RuleSet { name: "Dame".into(), house_rules: Some(house.into()), ..Variant::English.into() }
}

/// `game`, which starts today.
pub(in crate::app) fn dated(mut game: Game) -> Game {
    game.set_detail("Date", jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string());
    game
}

/// A game from a position that the user has made. The last game's players and clocks have nothing to do with it.
pub(in crate::app) fn position_game(rules: &RuleSet, start: Position) -> Game {
    let mut game = Game::from_position(&rules.rules(), start);
    game.rules_name.clone_from(&rules.name);
    dated(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_country_is_offered_its_own_game_first() {
        use Variant::*;
        let first = |region| home_games_in(region)[0].checked_rules().unwrap();
        assert_eq!(
            ["us", "gb", "nl", "sn", "br", "es", "it", "ru"].map(|region| first(region).variant()),
            [CheckerItOut, CheckerItOut, Ga242, Ga242, Brazilian, Spanish, Italian, Russian]
        );
        assert_eq!(first("de").king, crate::rules::King::FlyingLandsNext);
        assert_eq!(RuleSet::new(&first("de"), "Dame"), german_game());
    }
}
