//! The settings themselves.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::aids::Aids;
use super::machine::EngineChoice;
use super::merge::{changed, merged_list};
use super::progress::Learning;
use super::setup::{RuleSet, Setup};
use crate::formats::sheet::Paper;
use crate::words::{self, Language, Wording};

pub(super) const VERSION: u32 = 1;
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) version: u32,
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
    /// Whether squares show their names. `None` leaves it to the game: off in the box games, on in the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) coordinates: Option<bool>,
    pub(crate) move_hints: bool,
    pub(crate) turn_board: bool,
    /// `None` follows the locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) paper: Option<Paper>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) engines: Vec<EngineChoice>,
    /// The program of one of those; `None` for our own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) analysis_engine: Option<PathBuf>,
    pub(crate) window_size: [u16; 2],
    /// What guests have learned. The first person takes it along.
    #[serde(skip_serializing_if = "Learning::is_empty")]
    pub(crate) progress: Learning,
    /// For guests.
    #[serde(skip_serializing_if = "Aids::is_default")]
    pub(crate) aids: Aids,
    /// Whether the menus have the club's tools. `None` leaves it to whether PDN or an engine has been used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) club_tools: Option<bool>,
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
            coordinates: None,
            move_hints: true,
            turn_board: false,
            paper: None,
            engines: Vec::new(),
            analysis_engine: None,
            window_size: [1180, 800],
            progress: Learning::default(),
            aids: Aids::default(),
            club_tools: None,
        }
    }
}

impl Settings {
    pub(crate) const TEXT_PERCENTS: [u16; 5] = [90, 100, 115, 130, 150];
    pub(crate) const SMALLEST_WINDOW: [u16; 2] = [480, 480];

    pub(crate) fn text_scale(&self) -> f32 {
        f32::from(self.text_percent) / 100.0
    }

    pub(crate) fn analyst(&self) -> Option<&EngineChoice> {
        self.engines.iter().find(|engine| Some(&engine.program) == self.analysis_engine.as_ref())
    }

    pub(crate) fn paper(&self) -> Paper {
        self.paper.unwrap_or_else(words::usual_paper)
    }

    /// Makes `words` use this language, and call the light pieces by the colour that they have on this board.
    pub(in crate::app) fn select_wording(&self) {
        let language = self.language.unwrap_or_else(Language::of_system);
        Wording { language, calls_white_red: self.theme == BoardTheme::RedAndBlack }.select();
    }

    /// Keeps named house rules, in place of any of the same name.
    pub(in crate::app) fn remember_house_rules(&mut self, set: &RuleSet) {
        if !set.name.is_empty() {
            self.house_rules.retain(|known| known.name != set.name);
            self.house_rules.push(set.clone());
        }
    }

    pub(in crate::app) fn remember_file(&mut self, path: &Path) {
        // RON holds only paths that are text.
        if path.to_str().is_some() {
            self.recent_files.retain(|known| known != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(RECENT_FILES);
        }
    }

    /// What another window has put on `disk`, with the changes that lead from `old` to these settings.
    pub(super) fn merged(self, old: &Self, disk: Self) -> Self {
        let mut recent_files = merged_list(self.recent_files, &old.recent_files, disk.recent_files);
        recent_files.truncate(RECENT_FILES);
        Self {
            version: self.version,
            setup: changed(self.setup, &old.setup, disk.setup),
            house_rules: merged_list(self.house_rules, &old.house_rules, disk.house_rules),
            recent_files,
            language: changed(self.language, &old.language, disk.language),
            theme: changed(self.theme, &old.theme, disk.theme),
            brightness: changed(self.brightness, &old.brightness, disk.brightness),
            text_percent: changed(self.text_percent, &old.text_percent, disk.text_percent),
            animation: changed(self.animation, &old.animation, disk.animation),
            sound: changed(self.sound, &old.sound, disk.sound),
            coordinates: changed(self.coordinates, &old.coordinates, disk.coordinates),
            move_hints: changed(self.move_hints, &old.move_hints, disk.move_hints),
            turn_board: changed(self.turn_board, &old.turn_board, disk.turn_board),
            paper: changed(self.paper, &old.paper, disk.paper),
            engines: merged_list(self.engines, &old.engines, disk.engines),
            analysis_engine: changed(self.analysis_engine, &old.analysis_engine, disk.analysis_engine),
            window_size: changed(self.window_size, &old.window_size, disk.window_size),
            progress: self.progress.merged(&old.progress, disk.progress),
            aids: changed(self.aids, &old.aids, disk.aids),
            club_tools: changed(self.club_tools, &old.club_tools, disk.club_tools),
        }
    }
}
