//! Outside engines: those that the user has added, and the one that is running for an opponent or for analysis.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::notices::Subject;
use super::shared::Shared;
use crate::computer::Stop;
use crate::game::{Level, Player};
use crate::hub::{EngineError, OutsideEngine};
use crate::rules::Rules;
use crate::words::{self, sentence, tr};

/// A program that the user has chosen in a file dialog. Only the settings store one, and never a game's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EngineChoice {
    pub(crate) name: String,
    pub(crate) program: PathBuf,
}

/// Who plays a side that no person plays.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Machine {
    BuiltIn(Level),
    Outside(EngineChoice),
}

impl Machine {
    pub(crate) fn of(player: &Player) -> Option<Self> {
        let outside = player.engine.clone().map(|program| EngineChoice { name: player.name.clone(), program });
        Some(outside.map_or(Self::BuiltIn(player.computer?), Self::Outside))
    }

    /// The eight levels, and then the user's engines.
    pub(crate) fn all(shared: &Shared) -> impl Iterator<Item = Self> {
        Level::all().map(Self::BuiltIn).chain(shared.settings.engines.iter().cloned().map(Self::Outside))
    }

    /// For an outside engine, the level that plays on for it in a game that is opened again.
    pub(super) fn level(&self) -> Level {
        if let Self::BuiltIn(level) = *self { level } else { Level::STRONGEST }
    }

    pub(super) fn outside(&self) -> Option<&EngineChoice> {
        if let Self::Outside(engine) = self { Some(engine) } else { None }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::BuiltIn(level) => words::level_name(*level),
            Self::Outside(engine) => words::shortened(&engine.name, words::LONGEST_NAME),
        }
    }

    /// Gives the side of `player` to `machine`, or to a person. An outside engine plays under its own name.
    pub(super) fn seat(machine: Option<&Self>, player: &mut Player) {
        let outside = machine.and_then(Self::outside);
        if outside.is_some() || player.engine.is_some() {
            player.name = outside.map(|engine| engine.name.clone()).unwrap_or_default();
        }
        player.computer = machine.map(Self::level);
        player.engine = outside.map(|engine| engine.program.clone());
    }
}

/// An engine that is started when it is first needed, and serves one job after another. The last clone ends it.
#[derive(Clone)]
pub(super) struct RunningEngine {
    pub(super) choice: EngineChoice,
    engine: Arc<Mutex<Option<OutsideEngine>>>,
}

impl RunningEngine {
    /// The one in `slot` if it is that program, and otherwise a new one in its place.
    pub(super) fn kept_in(slot: &mut Option<Self>, choice: &EngineChoice) -> Self {
        slot.take_if(|running| running.choice != *choice);
        slot.get_or_insert_with(|| Self { choice: choice.clone(), engine: Arc::default() }).clone()
    }

    /// For a worker: it waits until the job before has let go.
    pub(super) fn ask<T>(
        &self,
        rules: &Rules,
        stop: Stop,
        question: impl FnOnce(&mut OutsideEngine) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let mut slot = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        if stop() {
            return Err(EngineError::Stopped);
        }
        let engine = match slot.take().filter(|engine| engine.is_ready_for(rules)) {
            Some(engine) => engine,
            None => OutsideEngine::start(&self.choice.program, rules, stop)?,
        };
        question(slot.insert(engine))
    }

    pub(super) fn report(&self, error: &EngineError, shared: &mut Shared) {
        shared.notices.add(Subject::Program, words::engine_error(&self.choice.name, error).to_string());
    }
}

/// Keeps an engine that has introduced itself, and has it do the analysis.
pub(super) fn add(engine: EngineChoice, shared: &mut Shared) {
    shared.notices.flash = Some(sentence!("engine-added", name = engine.name.clone()));
    shared.settings.engines.retain(|known| known.program != engine.program);
    shared.settings.analysis_engine = Some(engine.program.clone());
    shared.settings.engines.push(engine);
}

/// Forgets the engine that does the analysis.
pub(super) fn remove(shared: &mut Shared) {
    let settings = &mut shared.settings;
    let Some(program) = settings.analysis_engine.take() else { return };
    settings.engines.retain(|known| known.program != program);
    for seat in &mut settings.setup.seats {
        seat.engine.take_if(|engine| engine.program == program);
    }
}

/// A game that is opened starts no program, so the user has to be told who plays now.
pub(super) fn tell_of_stand_in(shared: &mut Shared) {
    let game = shared.document.game();
    let is_added = |name: &str| shared.settings.engines.iter().any(|engine| engine.name == name);
    let is_stand_in = |player: &&Player| player.computer.is_some() && player.engine.is_none() && is_added(&player.name);
    if let Some(player) = game.players.iter().find(is_stand_in).filter(|_| game.is_in_progress()) {
        shared.notices.add(Subject::Game, tr!("engine-stand-in", name = player.name.clone()));
    }
}
