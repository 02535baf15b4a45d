//! A problem from a file.

use egui::Ui;

use super::exercise::{self, ExercisePage};
use crate::app::activity::problems::Problems;
use crate::app::{ExerciseAction, PlayAction};
use crate::ui::panels::Viewer;
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::Cut;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, problems: &Problems) {
    let ExercisePage { corner, mut rest } = exercise::page(ui, viewer, &problems.title(), None, 2.0 * size::TARGET);
    for ((action, icon), rect) in [(ExerciseAction::Previous, Icon::Left), (ExerciseAction::Next, Icon::Right)]
        .into_iter()
        .zip(corner.columns(2, 0.0))
    {
        viewer.icon_action(ui, rect, action, icon);
    }
    if problems.is_over {
        let done = rest.cut_bottom(Spacing::of(ui).tool_button, Spacing::of(ui).gap);
        exercise::prompt(ui, viewer, &mut rest);
        return viewer.done_button(ui, done);
    }
    exercise::buttons(ui, viewer, &mut rest, PlayAction::Hint, exercise::next_or_done(viewer));
    let about = problems.about();
    let card = rest.cut_top(exercise::card_height(ui, rest, &about), Spacing::of(ui).gap);
    exercise::card(ui, card, &about);
    exercise::prompt(ui, viewer, &mut rest);
}
