//! The choices that make a new game: rules, players and clocks.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::formats::SavedHouseRules;
use crate::game::{Clock, Game, HeadStart, Level, Player, TimeControl};
use crate::rules::{Rules, Variant};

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
    computer_level: Option<u8>,
}

impl Seat {
    pub(crate) fn computer(&self) -> Option<Level> {
        self.computer_level.and_then(Level::new)
    }

    pub(crate) fn set_computer(&mut self, level: Option<Level>) {
        self.computer_level = level.map(Level::number);
    }
}

/// One player's time in a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Allowance {
    pub(crate) minutes: u16,
    pub(crate) increment_seconds: u16,
}

impl Allowance {
    pub(crate) const PRESETS: [Self; 6] =
        [Self::new(3, 2), Self::new(5, 3), Self::new(10, 0), Self::new(15, 10), Self::new(30, 30), Self::new(80, 60)];
    pub(crate) const MINUTES: std::ops::RangeInclusive<u16> = 1..=600;
    pub(crate) const INCREMENTS: std::ops::RangeInclusive<u16> = 0..=600;

    const fn new(minutes: u16, increment_seconds: u16) -> Self {
        Self { minutes, increment_seconds }
    }

    fn control(self) -> TimeControl {
        let base = Duration::from_secs(60 * u64::from(self.minutes.max(1)));
        TimeControl { base, increment: Duration::from_secs(self.increment_seconds.into()) }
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
}

impl Default for Setup {
    fn default() -> Self {
        Self { rules: Variant::Ga242.into(), seats: Default::default(), clock: None, head_start: None }
    }
}

impl Setup {
    /// These choices, with the rules of `game`, and its players if it was played here.
    pub(crate) fn following(mut self, game: &Game) -> Self {
        self.rules = RuleSet::of(game);
        self.head_start = HeadStart::of(game).filter(|_| !game.imported);
        if game.imported {
            return self;
        }
        let controls = game.clock.map(|clock| clock.controls);
        if let Some([white, black]) = self.clock
            && controls == Some([black.control(), white.control()])
        {
            self.clock = Some([black, white]);
        }
        for (seat, player) in self.seats.iter_mut().zip(&game.players) {
            seat.set_computer(player.computer);
            if player.computer.is_none() {
                seat.name = player.name.chars().take(Self::LONGEST_NAME).collect();
            }
        }
        self
    }

    pub(crate) const LONGEST_NAME: usize = 200;

    pub(crate) fn game(&self) -> Game {
        self.seated(HeadStart::game(self.head_start, &self.rules.rules()))
    }

    /// `game` with these players and clocks, and the name of these rules.
    pub(crate) fn seated(&self, mut game: Game) -> Game {
        for (player, seat) in game.players.iter_mut().zip(&self.seats) {
            // The computer does not play under the name of the person who sat there last.
            let name = if seat.computer().is_some() { "" } else { seat.name.trim() };
            *player = Player { name: name.to_owned(), computer: seat.computer(), ..player.clone() };
        }
        game.clock = self.clock.map(|allowances| Clock::new(allowances.map(Allowance::control)));
        game.rules_name.clone_from(&self.rules.name);
        game
    }
}
