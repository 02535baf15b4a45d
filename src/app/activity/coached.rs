//! What lessons, puzzles, problems and the review have in common: they all put one [`Drill`] after another on the board.

use std::time::Duration;

use super::behaviour::Behaviour;
use crate::app::action::Action;
use crate::app::board::{Drill, Gesture, Prompt, Scene};
use crate::app::shared::Shared;
use crate::rules::{Position, Rules, Side};

pub(in crate::app) trait Coached {
    /// `None` while the next one is being prepared.
    fn drill(&self) -> Option<&Drill>;

    fn drill_mut(&mut self) -> Option<&mut Drill>;

    /// The board while there is no drill.
    fn waiting_scene(&self, shared: &Shared) -> Scene;

    /// What the column says, if that is not for the drill to say.
    fn own_prompt(&self, shared: &Shared) -> Option<Prompt>;

    /// Whether it does `action`, and can now. Hint, Show me and Start again are the drill's.
    fn offers(&self, action: Action, shared: &Shared) -> bool;

    fn take(&mut self, action: Action, shared: &mut Shared);

    /// Takes in its background work, and notes a drill that has been solved.
    fn poll(&mut self, shared: &mut Shared);

    /// Whether its exercises can be endings that are too long to search.
    fn needs_tables(&self) -> bool {
        false
    }

    /// The side that sits at the bottom.
    fn bottom(&self, drill: &Drill, _: &Shared) -> Side {
        drill.exercise().solver()
    }

    /// Adds marks of its own to the drill's.
    fn decorate(&self, _: &mut Scene, _: &Shared) {}

    /// How soon a progress bar has to be drawn again.
    fn progress_interval(&self) -> Option<Duration> {
        None
    }
}

pub(super) fn empty_board(rules: &Rules, shared: &Shared) -> Scene {
    Scene::plain(rules, Position::empty(rules.first), rules.first, shared.look(rules))
}

impl<T: Coached> Behaviour for T {
    fn allows(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Hint | Action::ShowMe => self.drill().is_some_and(|drill| !drill.is_solved()),
            Action::StartAgain | Action::Undo => self.drill().is_some(),
            _ => self.offers(action, shared),
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match (action, self.drill_mut()) {
            (Action::Hint, Some(drill)) => drill.hint(shared.now),
            (Action::ShowMe, Some(drill)) => drill.show_solution(shared.now),
            (Action::StartAgain | Action::Undo, Some(drill)) => drill.restart(),
            _ => self.take(action, shared),
        }
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        let Some(drill) = self.drill_mut() else { return };
        drill.use_tables(shared.tablebases.tables(drill.exercise().rules()));
        let sound = drill.gesture(gesture, shared.settings.animation, &shared.jobs, shared.now);
        shared.has_typed |= drill.is_typing();
        sound.into_iter().for_each(|sound| shared.sound(sound));
    }

    fn tick(&mut self, shared: &mut Shared) {
        if let Some(sound) = self.drill_mut().and_then(|drill| drill.tick(shared.settings.animation, shared.now)) {
            shared.sound(sound);
        }
        self.poll(shared);
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        self.drill().and_then(|drill| drill.next_frame(shared.now)).or(self.progress_interval())
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let Some(drill) = self.drill() else { return Some(self.waiting_scene(shared)) };
        let mut scene = drill.scene(self.bottom(drill, shared), shared.look(drill.exercise().rules()), shared.now);
        self.decorate(&mut scene, shared);
        Some(scene)
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        self.own_prompt(shared)
            .or_else(|| self.drill().map(|drill| drill.prompt(shared.look(drill.exercise().rules()))))
    }

    fn wants_tablebases(&self, _: &Shared) -> bool {
        self.needs_tables()
    }

    fn is_typing(&self) -> bool {
        self.drill().is_some_and(Drill::is_typing)
    }

    fn is_solved(&self) -> bool {
        self.drill().is_some_and(Drill::is_solved)
    }
}
