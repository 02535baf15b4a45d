//! What every activity can be asked.

use std::time::Duration;

use crate::app::action::Action;
use crate::app::board::{Gesture, Prompt, Scene};
use crate::app::shared::Shared;
use crate::app::voice::Speech;
use crate::computer::TableSize;

/// An activity answers only what concerns it. The rest goes to the activity that it is built around, if it has one.
pub(crate) trait Behaviour {
    fn inner(&self) -> Option<&dyn Behaviour> {
        None
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        None
    }

    /// Whether it does `action` itself, and can now.
    fn allows(&self, action: Action, shared: &Shared) -> bool {
        self.inner().is_some_and(|inner| inner.allows(action, shared))
    }

    /// Does an action that it allows.
    fn perform(&mut self, action: Action, shared: &mut Shared) {
        if let Some(inner) = self.inner_mut() {
            inner.perform(action, shared);
        }
    }

    fn is_on(&self, action: Action) -> bool {
        self.inner().is_some_and(|inner| inner.is_on(action))
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        if let Some(inner) = self.inner_mut() {
            inner.gesture(gesture, shared);
        }
    }

    /// Says whether it has taken the pasted text.
    fn paste(&mut self, _: &str, _: &mut Shared) -> bool {
        false
    }

    /// Catches up with the time, the document and its background work. It is called after every command too.
    fn tick(&mut self, shared: &mut Shared) {
        if let Some(inner) = self.inner_mut() {
            inner.tick(shared);
        }
    }

    /// How soon it will look different if the user does nothing.
    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        self.inner()?.next_frame(shared)
    }

    /// Its board, if it has one.
    fn scene(&self, shared: &Shared) -> Option<Scene> {
        self.inner()?.scene(shared)
    }

    /// What the column beside its board says.
    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        self.inner()?.prompt(shared)
    }

    /// What the voice can say of that.
    fn speech(&self, shared: &Shared) -> Option<Speech> {
        self.inner()?.speech(shared)
    }

    /// The position to copy.
    fn fen(&self, shared: &Shared) -> Option<String> {
        match self.inner() {
            Some(inner) => inner.fen(shared),
            None => self.scene(shared).map(|scene| scene.rules.fen(&scene.position)),
        }
    }

    /// Whether its board shows the document's game.
    fn shows_game(&self) -> bool {
        self.inner().is_some_and(Behaviour::shows_game)
    }

    /// The solved endings that are worth their time for what the computer does on its board.
    fn wanted_tables(&self, shared: &Shared) -> Option<TableSize> {
        self.inner()?.wanted_tables(shared)
    }

    /// Whether it shows stars, scores or games from the overview of Our games.
    fn wants_overview(&self, _: &Shared) -> bool {
        false
    }

    /// Whether a page of its own lies over its first one. Back then closes only that.
    fn is_on_inner_page(&self) -> bool {
        false
    }

    fn close_inner_page(&mut self) {}

    /// Whether its exercise has been solved.
    fn is_solved(&self) -> bool {
        self.inner().is_some_and(Behaviour::is_solved)
    }

    /// Whether a move is being typed.
    fn is_typing(&self) -> bool {
        self.inner().is_some_and(Behaviour::is_typing)
    }
}
