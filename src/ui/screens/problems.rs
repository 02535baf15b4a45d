//! A problem from a file.

use egui::Ui;

use super::exercise;
use crate::app::activity::problems::Problems;
use crate::app::{ExerciseAction, PlayAction};
use crate::ui::panels::Viewer;
use crate::ui::theme::Icon;
use crate::ui::theme::size::Spacing;
use crate::ui::widgets::Cut;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, problems: &Problems) {
    let steps = [(ExerciseAction::Previous, Icon::Left), (ExerciseAction::Next, Icon::Right)];
    let mut rest = exercise::page(ui, viewer, &problems.title(), None, &steps);
    if problems.is_over {
        let done = rest.cut_bottom(Spacing::of(ui).tool_button, Spacing::of(ui).gap);
        exercise::prompt(ui, viewer, &mut rest);
        return viewer.done_button(ui, done);
    }
    exercise::buttons(ui, viewer, &mut rest, PlayAction::Hint.into());
    exercise::card_and_prompt(ui, viewer, rest, &problems.about());
}
