//! What every activity can be asked.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::board::{Gesture, Prompt, Scene};
use crate::app::shared::Shared;

/// An activity answers only what concerns it.
pub(crate) trait Behaviour {
    /// Whether it does `action` itself, and can now.
    fn allows(&self, _: Action, _: &Shared) -> bool {
        false
    }

    /// Does an action that it allows.
    fn perform(&mut self, _: Action, _: &mut Shared) {}

    fn is_on(&self, _: Action) -> bool {
        false
    }

    fn gesture(&mut self, _: Gesture, _: &mut Shared) {}

    /// Says whether it has taken the pasted text.
    fn paste(&mut self, _: &str, _: &mut Shared) -> bool {
        false
    }

    /// Catches up with the time, the document and its background work. It is called after every command too.
    fn tick(&mut self, _: &mut Shared) {}

    /// How soon it will look different if the user does nothing.
    fn next_frame(&self, _: &Shared) -> Option<Duration> {
        None
    }

    /// Its board, if it has one.
    fn scene(&self, _: &Shared) -> Option<Scene> {
        None
    }

    /// What the column beside its board says.
    fn prompt(&self, _: &Shared) -> Option<Prompt> {
        None
    }

    /// The position to copy.
    fn fen(&self, shared: &Shared) -> Option<String> {
        self.scene(shared).map(|scene| scene.rules.fen(&scene.position))
    }

    /// Whether its board shows the document's game. While none does, the clocks stand.
    fn shows_game(&self) -> bool {
        false
    }

    /// Whether its exercise has been solved.
    fn is_solved(&self) -> bool {
        false
    }

    /// Whether a move is being typed.
    fn is_typing(&self) -> bool {
        false
    }
}
