//! A problem from a file.

use egui::Ui;

use super::exercise::{self, ExercisePage};
use crate::app::Action;
use crate::app::activity::problems::Problems;
use crate::ui::panels::Viewer;
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::{Button, ButtonStyle, Cut};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, problems: &Problems) {
    let ExercisePage { corner, mut rest } = exercise::page(ui, viewer, &problems.title(), 2.0 * size::TARGET);
    for ((action, icon), rect) in
        [(Action::Previous, Icon::Left), (Action::Next, Icon::Right)].into_iter().zip(corner.columns(2, 0.0))
    {
        viewer.action(ui, rect, action, Button::new(&action.label(), ButtonStyle::Icon).icon(icon));
    }
    exercise::buttons(ui, viewer, &mut rest, Action::Hint, exercise::next_or_done(viewer));
    let about = problems.about();
    let card = rest.cut_top(exercise::card_height(ui, rest, &about), Spacing::of(ui).gap);
    exercise::card(ui, card, &about, 0.0);
    exercise::prompt(ui, viewer, &mut rest);
}
