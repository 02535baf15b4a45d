//! The settings themselves.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::setup::{RuleSet, Setup};
use super::streak::Streak;
use crate::app::engines::EngineChoice;
use crate::formats::sheet::Paper;
use crate::rules::Rules;
use crate::words::{self, Language, Voice};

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
    /// Whether the computer may work out endings in the background.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub(crate) solve_endings: bool,
    /// `None` follows the locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) paper: Option<Paper>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) engines: Vec<EngineChoice>,
    /// The program of one of those; `None` for our own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) analysis_engine: Option<PathBuf>,
    pub(crate) window_size: [u16; 2],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) progress: Vec<Progress>,
    #[serde(skip_serializing_if = "Streak::is_empty")]
    pub(crate) streak: Streak,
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
            solve_endings: true,
            paper: None,
            engines: Vec::new(),
            analysis_engine: None,
            window_size: [1180, 800],
            progress: Vec::new(),
            streak: Streak::default(),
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

    /// Makes `words` speak this language, and call the light pieces by the colour that they have on this board.
    pub(in crate::app) fn speak(&self) {
        let language = self.language.unwrap_or_else(Language::of_system);
        Voice { language, calls_white_red: self.theme == BoardTheme::RedAndBlack }.select();
    }

    pub(crate) fn progress(&self, rules: &Rules) -> Progress {
        let set = RuleSet::new(rules, "");
        self.progress.iter().find(|progress| progress.rules == set).cloned().unwrap_or_else(|| Progress::new(rules))
    }

    pub(in crate::app) fn progress_mut(&mut self, rules: &Rules) -> &mut Progress {
        let set = RuleSet::new(rules, "");
        let place = self.progress.iter().position(|progress| progress.rules == set).unwrap_or_else(|| {
            self.progress.push(Progress::new(rules));
            self.progress.len() - 1
        });
        &mut self.progress[place]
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

    /// These settings, with the house rules, engines, progress and recent files that another window has put on `disk`.
    ///
    /// What this window knew of in `old` and has since dropped stays dropped.
    pub(super) fn merged(mut self, old: &Self, disk: Self) -> Self {
        for set in disk.house_rules {
            if !old.house_rules.contains(&set) && self.house_rules.iter().all(|known| known.name != set.name) {
                self.house_rules.push(set);
            }
        }
        let is_new = |engine: &EngineChoice| !old.engines.contains(engine) && !self.engines.contains(engine);
        let added: Vec<_> = disk.engines.into_iter().filter(is_new).collect();
        self.engines.extend(added);
        for theirs in disk.progress.into_iter().filter(|theirs| !old.progress.contains(theirs)) {
            match self.progress.iter_mut().find(|ours| ours.rules == theirs.rules) {
                Some(ours) if old.progress.contains(ours) => *ours = theirs,
                Some(ours) => ours.absorb(theirs),
                None => self.progress.push(theirs),
            }
        }
        let is_theirs = |path: &PathBuf| !old.recent_files.contains(path) && !self.recent_files.contains(path);
        let theirs: Vec<_> = disk.recent_files.into_iter().filter(is_theirs).collect();
        self.recent_files.extend(theirs);
        self.recent_files.truncate(RECENT_FILES);
        self
    }
}
