//! Who plays a side that no person plays.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::game::{Level, Player};
use crate::words;

/// A program that the user has chosen in a file dialog. Only the settings store one, and never a game's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EngineChoice {
    pub(crate) name: String,
    pub(crate) program: PathBuf,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Machine {
    BuiltIn(Level),
    Outside(EngineChoice),
}

impl EngineChoice {
    /// Whether a game names it, though the settings do not have it.
    pub(in crate::app) fn is_missing(&self) -> bool {
        self.program.as_os_str().is_empty()
    }
}

impl Machine {
    pub(crate) fn of(player: &Player) -> Option<Self> {
        let outside = player.engine.clone().map(|program| EngineChoice { name: player.name.clone(), program });
        Some(outside.map_or(Self::BuiltIn(player.computer?), Self::Outside))
    }

    /// The levels, and then the user's engines.
    pub(crate) fn all(engines: &[EngineChoice]) -> impl Iterator<Item = Self> {
        Level::all().map(Self::BuiltIn).chain(engines.iter().cloned().map(Self::Outside))
    }

    /// For an outside engine, the level that a save file gives it.
    pub(in crate::app) fn level(&self) -> Level {
        if let Self::BuiltIn(level) = *self { level } else { Level::STRONGEST }
    }

    pub(in crate::app) fn outside(&self) -> Option<&EngineChoice> {
        if let Self::Outside(engine) = self { Some(engine) } else { None }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::BuiltIn(level) => words::level_name(*level),
            Self::Outside(engine) => words::shortened(&engine.name, words::LONGEST_NAME),
        }
    }

    /// Gives the side of `player` to `machine`, or to a person. An outside engine plays under its own name.
    pub(in crate::app) fn seat(machine: Option<&Self>, player: &mut Player) {
        let outside = machine.and_then(Self::outside);
        let was_a_person = player.person.take_if(|_| machine.is_some()).is_some();
        if outside.is_some() || player.engine.is_some() || was_a_person {
            player.name = outside.map(|engine| engine.name.clone()).unwrap_or_default();
        }
        player.computer = machine.map(Self::level);
        player.engine = outside.map(|engine| engine.program.clone());
    }
}
