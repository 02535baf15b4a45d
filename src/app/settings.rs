//! What the program remembers between launches, as `settings.ron` holds it.
//!
//! Files of every release must load for ever: a field may be added, with a default, but never changed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::formats::{SavedHouseRules, ron_options};
use crate::game::{Clock, Game, Level, Player, TimeControl};
use crate::rules::{Rules, Variant};
use crate::words::Language;

const VERSION: u32 = 1;
const RECENT_FILES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BoardTheme {
    Wood,
    Club,
    RedAndBlack,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Brightness {
    System,
    Light,
    Dark,
}

/// The speed of animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    Off,
    Fast,
    Normal,
    Slow,
}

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

    fn checked_rules(&self) -> Option<Rules> {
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
    pub(super) fn of(player: &Player) -> Self {
        Self { name: player.name.clone(), computer_level: player.computer.map(Level::number) }
    }

    pub(crate) fn computer(&self) -> Option<Level> {
        self.computer_level.and_then(Level::new)
    }

    pub(crate) fn set_computer(&mut self, level: Option<Level>) {
        self.computer_level = level.map(Level::number);
    }

    /// The computer does not play under the name of the person who sat there last.
    pub(super) fn player(&self) -> Player {
        let name = if self.computer().is_some() { "" } else { self.name.trim() };
        Player { name: name.to_owned(), computer: self.computer(), half_points: 0 }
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

    const fn new(minutes: u16, increment_seconds: u16) -> Self {
        Self { minutes, increment_seconds }
    }

    fn control(self) -> TimeControl {
        let base = Duration::from_secs(60 * u64::from(self.minutes.max(1)));
        TimeControl { base, increment: Duration::from_secs(self.increment_seconds.into()) }
    }
}

/// The choices of the New Game dialog. Each pair is White's and Black's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Setup {
    pub(crate) rules: RuleSet,
    pub(crate) seats: [Seat; 2],
    pub(crate) clock: Option<[Allowance; 2]>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { rules: Variant::Ga242.into(), seats: Default::default(), clock: None }
    }
}

impl Setup {
    pub(super) fn game(&self) -> Game {
        let mut game = Game::new(&self.rules.rules());
        game.players = self.seats.each_ref().map(Seat::player);
        game.clock = self.clock.map(|allowances| Clock::new(allowances.map(Allowance::control)));
        game.rules_name.clone_from(&self.rules.name);
        game
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) setup: Setup,
    pub(crate) house_rules: Vec<RuleSet>,
    pub(crate) recent_files: Vec<PathBuf>,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: BoardTheme,
    pub(crate) brightness: Brightness,
    pub(crate) text_percent: u16,
    pub(crate) animation: Pace,
    pub(crate) sound: bool,
    pub(crate) coordinates: bool,
    pub(crate) move_hints: bool,
    pub(crate) turn_board: bool,
    pub(crate) window_size: [u16; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            setup: Setup::default(),
            house_rules: Vec::new(),
            recent_files: Vec::new(),
            language: None,
            theme: BoardTheme::Wood,
            brightness: Brightness::System,
            text_percent: 100,
            animation: Pace::Normal,
            sound: true,
            coordinates: true,
            move_hints: true,
            turn_board: false,
            window_size: [1180, 800],
        }
    }
}

impl Settings {
    pub(crate) const TEXT_PERCENTS: [u16; 5] = [90, 100, 115, 130, 150];
    pub(crate) const SMALLEST_WINDOW: [u16; 2] = [640, 480];

    /// `None` if the file is damaged.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let mut settings: Self = ron_options().from_str(&crate::formats::decode_file(bytes)).ok()?;
        settings.text_percent = settings.text_percent.clamp(Self::TEXT_PERCENTS[0], Self::TEXT_PERCENTS[4]);
        settings.window_size = [0, 1].map(|axis| settings.window_size[axis].clamp(Self::SMALLEST_WINDOW[axis], 8192));
        let all_playable =
            settings.house_rules.iter().chain([&settings.setup.rules]).all(|set| set.checked_rules().is_some());
        all_playable.then_some(settings)
    }

    pub(super) fn to_text(&self) -> std::io::Result<String> {
        ron_options()
            .to_string_pretty(self, ron::ser::PrettyConfig::new().new_line("\n"))
            .map_err(std::io::Error::other)
    }

    pub(super) fn remember_file(&mut self, path: &Path) {
        // RON holds only paths that are text.
        if path.to_str().is_some() {
            self.recent_files.retain(|known| known != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(RECENT_FILES);
        }
    }

    /// These settings, with the house rules and recent files that another window has put on `disk`.
    ///
    /// What this window knew of in `old` and has since dropped stays dropped.
    pub(super) fn merged(mut self, old: &Self, disk: Self) -> Self {
        for set in disk.house_rules {
            if !old.house_rules.contains(&set) && self.house_rules.iter().all(|known| known.name != set.name) {
                self.house_rules.push(set);
            }
        }
        let is_theirs = |path: &PathBuf| !old.recent_files.contains(path) && !self.recent_files.contains(path);
        let theirs: Vec<_> = disk.recent_files.into_iter().filter(is_theirs).collect();
        self.recent_files.extend(theirs);
        self.recent_files.truncate(RECENT_FILES);
        self
    }
}
