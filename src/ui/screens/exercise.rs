//! What lessons, puzzles, problems and the review share: the board, a heading, and what to do now.

use egui::{Align2, Rect, Ui};

use crate::app::{Action, Command};
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_card};
use crate::words::{Sentence, tr};

pub(super) struct ExercisePage {
    /// What the title leaves free of the heading, on its right.
    pub(super) corner: Rect,
    pub(super) rest: Rect,
}

/// Shows the board and the heading, which leaves `corner` free.
pub(super) fn page(ui: &mut Ui, viewer: &mut Viewer, title: &str, corner: f32) -> ExercisePage {
    let mut page = BoardPage::new(ui, viewer, size::TARGET, size::TALL_COLUMN);
    let mut heading = page.above.unwrap_or_else(|| page.column.cut_top(size::TARGET, Spacing::of(ui).gap));
    let corner = heading.cut_right(corner, 0.0);
    panels::heading(ui, viewer, heading, title);
    if let Some(scene) = viewer.app.activity().scene(&viewer.app.shared) {
        viewer.show_board(ui, page.board, &scene, None);
    }
    ExercisePage { corner, rest: page.column }
}

/// Shows what to do now at the top of `rest`.
pub(super) fn prompt(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect) {
    if let Some(prompt) = viewer.app.activity().prompt(&viewer.app.shared) {
        panels::prompt_with_offers(ui, viewer, rest, Spacing::of(ui).exercise_prompt, &prompt);
    }
}

/// The height that is left for a card above the prompt, which is no more than a card needs.
pub(super) fn card_height(ui: &Ui, rest: Rect, words: &Sentence) -> f32 {
    let spacing = Spacing::of(ui);
    let detail =
        Text::new(&words.detail, text::CONTROL).height(ui, rest.width() - 2.0 * (spacing.padding + size::NUDGE));
    let needed = text::HEADING.line_height() + detail + 2.0 * (spacing.gap + size::NUDGE);
    (rest.height() - spacing.exercise_prompt - spacing.gap).min(needed)
}

/// A card with a title and a few sentences. Returns the room beside the title, which is `corner` wide.
pub(super) fn card(ui: &mut Ui, rect: Rect, words: &Sentence, corner: f32) -> Rect {
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, Palette::of(ui).card, false);
    let mut inner = rect.padded(spacing.padding + size::NUDGE, spacing.gap);
    let style = if spacing.is_tight { text::TITLE } else { text::HEADING };
    let mut title = inner.cut_top(style.line_height(), size::NUDGE);
    let corner = title.cut_right(corner, size::NUDGE);
    Text::new(words.headline(), style).show(ui, title);
    Text::new(&words.detail, text::CONTROL).align(Align2::LEFT_TOP).show(ui, inner);
    corner
}

/// Takes the bottom of `rest` for the buttons. Once the exercise is solved, the way on is the main one.
pub(super) fn buttons(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect, help: Action, way_on: (String, Command)) {
    let spacing = Spacing::of(ui);
    let mut row = rest.cut_bottom(spacing.tool_button, spacing.gap);
    let width = row.columns(3, size::SMALL_GAP).next().map_or(0.0, |rect| rect.width());
    let mut tool = |viewer: &mut Viewer, action, label: &str, icon| {
        viewer.action(
            ui,
            row.cut_left(width, size::SMALL_GAP),
            action,
            Button::new(label, ButtonStyle::Tool).icon(icon),
        );
    };
    tool(viewer, Action::StartAgain, &Action::StartAgain.label(), Icon::Undo);
    if viewer.app.activity().is_solved() {
        let (label, command) = way_on;
        return viewer.main_button(ui, row, &label, Some(command));
    }
    tool(viewer, help, &help.label(), Icon::Bulb);
    tool(viewer, Action::Next, &tr!("button-skip"), Icon::Right);
}

/// Next, or else Done.
pub(super) fn next_or_done(viewer: &Viewer) -> (String, Command) {
    if viewer.offers(Action::Next) {
        (Action::Next.label(), Action::Next.into())
    } else {
        (tr!("button-done"), Action::Leave.into())
    }
}
