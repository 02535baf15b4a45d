//! What went wrong with an outside engine.

use std::io::ErrorKind;

use super::{LONGEST_NAME, Sentence, io_error, shortened, tr};
use crate::hub::EngineError;

/// `name` is the engine's own, or else that of its file.
pub(crate) fn engine_error(name: &str, error: &EngineError) -> Sentence {
    let name = shortened(name, LONGEST_NAME);
    let cause = match error {
        EngineError::Stopped => tr!("engine-stopped"),
        EngineError::CannotStart(error) if error.kind() == ErrorKind::PermissionDenied => tr!("engine-not-a-program"),
        EngineError::CannotStart(error) => io_error(error),
        EngineError::NotAnEngine => tr!("engine-not-hub"),
        EngineError::UnsupportedRules => tr!("engine-other-rules"),
        EngineError::Hangs => tr!("engine-hangs"),
        EngineError::Died(None) => tr!("engine-died"),
        EngineError::Died(Some(text)) => tr!("engine-died-saying", text = text.as_str()),
        EngineError::Floods => tr!("engine-floods"),
        EngineError::Refuses(text) => tr!("engine-refuses", text = text.as_str()),
        EngineError::IllegalMove(text) => tr!("engine-illegal-move", text = text.as_str()),
        EngineError::UnreadableMove(text) => tr!("engine-unreadable-move", text = text.as_str()),
    };
    let lead = match error {
        EngineError::CannotStart(_) | EngineError::NotAnEngine | EngineError::UnsupportedRules => {
            tr!("engine-cannot-use", name = name)
        }
        _ => tr!("engine-failed", name = name),
    };
    Sentence::new(lead, cause)
}
