//! Outside engines: adding and removing them, and the one that is running for an opponent or for analysis.

use std::sync::{Arc, Mutex, PoisonError};

use super::notices::Subject;
use super::settings::EngineChoice;
use super::shared::Shared;
use crate::computer::Stop;
use crate::game::Level;
use crate::hub::{EngineError, OutsideEngine};
use crate::rules::{Rules, Side};
use crate::words::{self, sentence};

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

    /// Not while an earlier job still has it.
    pub(super) fn is_ready_for(&self, rules: &Rules) -> bool {
        self.engine.try_lock().is_ok_and(|slot| slot.as_ref().is_some_and(|engine| engine.is_ready_for(rules)))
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
    shared.notices.confirm(sentence!("engine-added", name = engine.name.clone()));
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

/// Gives each outside engine of a game that has been read the program that the settings have under its name.
/// A save of format 2 knows one only by that name.
pub(super) fn connect(shared: &mut Shared) {
    for side in Side::BOTH {
        let player = shared.game().player(side);
        let has_program = player.engine.as_ref().is_some_and(|program| !program.as_os_str().is_empty());
        let trusted = shared.settings.engines.iter().find(|engine| engine.name == player.name);
        if let Some(engine) = trusted.filter(|_| player.computer == Some(Level::STRONGEST) && !has_program) {
            shared.workspace.document_mut().connect_engine(side, engine.program.clone());
        }
    }
}
