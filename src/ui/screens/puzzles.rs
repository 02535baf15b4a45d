//! A puzzle.

use egui::Ui;

use super::exercise;
use crate::app::Action;
use crate::app::activity::puzzles::{Puzzles, PuzzlesInput};
use crate::coach::Grade;
use crate::ui::panels::Viewer;
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::{Button, ButtonStyle, Cut, drop_down};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, puzzles: &Puzzles) {
    let spacing = Spacing::of(ui);
    let shared = &viewer.app.shared;
    let mut rest = exercise::page(ui, viewer, &puzzles.title(), 0.0).rest;
    exercise::buttons(ui, viewer, &mut rest, Action::Hint, exercise::next_or_done(viewer));

    let grade = puzzles.grade(shared);
    let label = tr!("puzzles-grade", grade = words::grade_name(grade));
    let button = Button::new(&label, ButtonStyle::Link)
        .icon(Icon::Down)
        .salt("grade")
        .show(ui, rest.cut_bottom(size::TARGET, size::NUDGE));
    let grades = || Grade::all().map(|grade| (grade, words::grade_name(grade))).collect();
    viewer.send_some(drop_down(&button, &grade, grades).map(PuzzlesInput::Grade));

    let about = puzzles.about(shared);
    let card = rest.cut_top(exercise::card_height(ui, rest, &about), spacing.gap);
    exercise::card(ui, card, &about, 0.0);
    exercise::prompt(ui, viewer, &mut rest);
}
