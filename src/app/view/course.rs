//! What the course shows outside its lessons: its two games, and the diploma.

use crate::app::people::Face;
use crate::coach::Step;
use crate::game::{Game, Outcome, Termination};
use crate::rules::Side;

/// The tag that makes a game a step of the course.
pub(in crate::app) const STEP_TAG: &str = "Lesson";

pub(crate) struct Diploma {
    pub(crate) face: Face,
    pub(crate) title: String,
    /// `None` for a guest, who gets a line to write on.
    pub(crate) name: Option<String>,
    pub(crate) lines: [String; 2],
    pub(crate) date: String,
}

/// The step that `game` is played as, and the pupil's side.
pub(in crate::app) fn course_step(game: &Game) -> Option<(Step, Side)> {
    let step = [Step::LittleGame, Step::WholeGame].into_iter().find(|step| game.detail(STEP_TAG) == Some(step.id()))?;
    Some((step, game.rules().first)).filter(|_| !game.imported)
}

/// Playing to the end earns a star, a draw two and a win three.
pub(in crate::app) fn stars_for(game: &Game, pupil: Side) -> Option<u8> {
    let is_played_out = |outcome: &Outcome| match outcome.termination() {
        Termination::Resignation | Termination::Forfeit => false,
        Termination::Agreement => game.stall().is_some(),
        _ => true,
    };
    game.result().filter(is_played_out).map(|outcome| outcome.half_points(pupil) as u8 + 1)
}
