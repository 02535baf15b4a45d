//! What lessons, puzzles, problems and the review have in common: they all put one [`Drill`] after another on the board.

use std::time::Duration;

use super::behaviour::Behaviour;
use crate::app::action::{Action, ExerciseAction, PlayAction};
use crate::app::board::{Drill, Gesture, Prompt, Scene};
use crate::app::shared::Shared;
use crate::app::voice::Speech;
use crate::computer::TableSize;
use crate::game::PersonId;
use crate::rules::{Position, Rules};

pub(in crate::app) trait Coached {
    /// `None` while the next one is being prepared.
    fn drill(&self) -> Option<&Drill>;

    fn drill_mut(&mut self) -> Option<&mut Drill>;

    /// The board while there is no drill.
    fn waiting_scene(&self, shared: &Shared) -> Scene;

    /// What the column says, if that is not for the drill to say.
    fn own_prompt(&self, shared: &Shared) -> Option<Prompt>;

    /// Whether it does `action`, and can now. Hint, Show me and Start again are the drill's.
    fn offers(&self, action: ExerciseAction, shared: &Shared) -> bool;

    fn take(&mut self, action: ExerciseAction, shared: &mut Shared);

    /// Takes in its background work, and notes a drill that has been solved.
    fn poll(&mut self, shared: &mut Shared);

    /// Who is at the board; `None` for a guest.
    fn learner(&self, _: &Shared) -> Option<PersonId> {
        None
    }

    /// What the voice says of `drill`'s sentence, which is `speech` if it speaks to everybody.
    fn own_speech(&self, speech: Speech, shared: &Shared) -> Speech {
        Speech { is_due: speech.is_due && shared.aids(self.learner(shared)).voice, ..speech }
    }

    /// Whether its exercises can be endings that are too long to search.
    fn needs_tables(&self) -> bool {
        false
    }

    /// Changes what the drill would show.
    fn decorate(&self, _: &mut Scene, _: &Shared) {}

    /// How soon a progress bar or a celebration has to be drawn again.
    fn progress_interval(&self, _: &Shared) -> Option<Duration> {
        None
    }
}

pub(super) fn empty_board(rules: &Rules, shared: &Shared) -> Scene {
    Scene::plain(rules, Position::empty(rules.first), rules.first, shared.look(rules))
}

impl<T: Coached> Behaviour for T {
    fn allows(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Play(PlayAction::Hint) | Action::Exercise(ExerciseAction::ShowMe) => {
                self.drill().is_some_and(|drill| !drill.is_solved())
            }
            Action::Play(PlayAction::Undo) | Action::Exercise(ExerciseAction::StartAgain) => self.drill().is_some(),
            Action::Exercise(action) => self.offers(action, shared),
            _ => false,
        }
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        match (action, self.drill_mut()) {
            (Action::Play(PlayAction::Hint), Some(drill)) => drill.hint(shared.now),
            (Action::Exercise(ExerciseAction::ShowMe), Some(drill)) => drill.show_solution(shared.now),
            (Action::Play(PlayAction::Undo) | Action::Exercise(ExerciseAction::StartAgain), Some(drill)) => {
                drill.restart()
            }
            (Action::Exercise(action), _) => self.take(action, shared),
            _ => {}
        }
    }

    fn is_on(&self, action: Action) -> bool {
        action == ExerciseAction::ShowMe && self.drill().is_some_and(Drill::is_showing_by_hand)
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        let Some(drill) = self.drill_mut() else { return };
        drill.use_tables(shared.table_maker.tables(drill.exercise().rules()));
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
        self.drill()
            .and_then(|drill| drill.next_frame(shared.now))
            .into_iter()
            .chain(self.progress_interval(shared))
            .min()
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let Some(drill) = self.drill() else { return Some(self.waiting_scene(shared)) };
        let mut scene = drill.scene(shared.look(drill.exercise().rules()), shared.now);
        self.decorate(&mut scene, shared);
        Some(scene)
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        self.own_prompt(shared)
            .or_else(|| self.drill().map(|drill| drill.prompt(shared.look(drill.exercise().rules()))))
    }

    fn speech(&self, shared: &Shared) -> Option<Speech> {
        let drill = self.drill()?;
        Some(self.own_speech(drill.speech(shared.look(drill.exercise().rules()))?, shared))
    }

    fn wanted_tables(&self, _: &Shared) -> Option<TableSize> {
        self.needs_tables().then_some(TableSize::Large)
    }

    fn is_typing(&self) -> bool {
        self.drill().is_some_and(Drill::is_typing)
    }

    fn is_solved(&self) -> bool {
        self.drill().is_some_and(Drill::is_solved)
    }
}
