//! A puzzle, or the end of those for today.

use egui::{Rect, Ui};

use super::exercise;
use crate::app::PlayAction;
use crate::app::activity::puzzles::{FOR_TODAY, Puzzles, PuzzlesInput};
use crate::coach::{Grade, Theme};
use crate::ui::panels::Viewer;
use crate::ui::theme::Icon;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::widgets::{Button, ButtonStyle, Cut, drop_down, paint_stars};
use crate::words::{self, tr};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, puzzles: &Puzzles) {
    let mut rest = exercise::page(ui, viewer, &puzzles.title(), puzzles.learner, exercise::adding(viewer));
    if viewer.app.is_done_for_today(puzzles) {
        return done(ui, viewer, rest, viewer.app.puzzle_stars_today(puzzles));
    }
    exercise::buttons(ui, viewer, &mut rest, PlayAction::Hint.into());

    let (about, grade) = viewer.app.puzzle_card(puzzles);
    let mut row = rest.cut_bottom(size::TARGET, size::NUDGE);
    let place = row.cut_left(row.width() / 2.0, 0.0);
    let label = words::grade_name(grade);
    let spoken = tr!("puzzles-grade", grade = &label);
    let button = Button::new(&label, ButtonStyle::Link).icon(Icon::Down).spoken(&spoken).salt("grade").show(ui, place);
    let grades = || Grade::all().map(|grade| (grade, words::grade_name(grade))).collect();
    viewer.send_some(drop_down(&button, &grade, grades).map(PuzzlesInput::Grade));
    let name = |theme: Option<Theme>| theme.map_or_else(|| tr!("puzzles-any-theme"), words::theme_name);
    let button = Button::new(&name(puzzles.theme), ButtonStyle::Link).icon(Icon::Down).salt("theme").show(ui, row);
    let themes = || [None].into_iter().chain(puzzles.themes().map(Some)).map(|theme| (theme, name(theme))).collect();
    viewer.send_some(drop_down(&button, &puzzles.theme, themes).map(PuzzlesInput::Theme));

    exercise::card_and_prompt(ui, viewer, rest, &about);
}

fn done(ui: &Ui, viewer: &mut Viewer, mut rest: Rect, stars: u32) {
    let spacing = Spacing::of(ui);
    let more = rest.cut_bottom(size::TARGET, spacing.gap);
    let done = rest.cut_bottom(spacing.tool_button, spacing.gap);
    exercise::prompt(ui, viewer, &mut rest);
    paint_stars(ui, rest.cut_top(spacing.tool_button, 0.0), stars as usize, FOR_TODAY as usize);
    viewer.done_button(ui, done);
    viewer.button(ui, more, PuzzlesInput::More, Button::new(&tr!("puzzles-more"), ButtonStyle::Link));
}
