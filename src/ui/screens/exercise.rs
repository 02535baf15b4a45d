//! What lessons, puzzles, problems and the review share: the board, a heading, and what to do now.

use egui::{Align2, Rect, Ui};

use crate::app::{Action, Command, ExerciseAction, PageAction};
use crate::game::PersonId;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_art, paint_card};
use crate::words::{Sentence, tr};

pub(super) struct ExercisePage {
    /// What the title leaves free of the heading, on its right.
    pub(super) corner: Rect,
    pub(super) rest: Rect,
}

/// Shows the board and the heading with the face of `learner`, which leaves `corner` free.
pub(super) fn page(
    ui: &mut Ui,
    viewer: &mut Viewer,
    title: &str,
    learner: Option<PersonId>,
    corner: f32,
) -> ExercisePage {
    let mut page = BoardPage::new(ui, viewer, size::TARGET, size::TALL_COLUMN);
    let mut heading = page.above.unwrap_or_else(|| page.column.cut_top(size::TARGET, Spacing::of(ui).gap));
    let corner = heading.cut_right(corner, 0.0);
    if let Some(person) = learner.and_then(|id| viewer.app.people().get(id)) {
        let place = heading.cut_right(size::TARGET, size::NUDGE);
        paint_art(ui.painter(), place, person.face());
        panels::describe(ui, place, &person.name());
    }
    panels::heading(ui, viewer, heading, title);
    if let Some(scene) = viewer.app.scene() {
        viewer.show_board(ui, page.board, &scene, None);
    }
    ExercisePage { corner, rest: page.column }
}

/// Shows what to do now at the top of `rest`.
pub(super) fn prompt(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect) {
    if let Some(prompt) = viewer.app.prompt() {
        panels::prompt_with_offers(ui, viewer, rest, Spacing::of(ui).exercise_prompt, &prompt);
    }
}

/// The height that is left for a card above the prompt, which is no more than a card needs.
pub(super) fn card_height(ui: &Ui, rest: Rect, words: &Sentence) -> f32 {
    let spacing = Spacing::of(ui);
    let width = rest.width() - 2.0 * (spacing.padding + size::NUDGE);
    let detail = Text::new(&words.detail, text::CONTROL).height(ui, width);
    let title = card_title(ui, words, width).height(ui, width).max(text::HEADING.line_height());
    let needed = title + detail + 2.0 * (spacing.gap + size::NUDGE);
    (rest.height() - spacing.exercise_prompt - spacing.gap).min(needed)
}

/// A title that is too long for one line, such as a coach's task, is smaller.
fn card_title<'a>(ui: &Ui, words: &'a Sentence, width: f32) -> Text<'a> {
    let large = Text::new(words.headline(), text::HEADING);
    if Spacing::of(ui).is_tight || large.width(ui) > width { Text::new(words.headline(), text::TITLE) } else { large }
}

/// A card with a title and a few sentences.
pub(super) fn card(ui: &mut Ui, rect: Rect, words: &Sentence) {
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, Palette::of(ui).card, false);
    let mut inner = rect.padded(spacing.padding + size::NUDGE, spacing.gap);
    let title = card_title(ui, words, inner.width());
    let room = if words.detail.is_empty() { inner.height() } else { inner.height() / 2.0 };
    let height = title.height(ui, inner.width()).min(room.max(text::TITLE.line_height()));
    title.show(ui, inner.cut_top(height, size::NUDGE));
    Text::new(&words.detail, text::CONTROL).align(Align2::LEFT_TOP).show(ui, inner);
}

/// Takes the bottom of `rest` for the buttons. Once the exercise is solved, the way on is the main one.
pub(super) fn buttons(
    ui: &Ui,
    viewer: &mut Viewer,
    rest: &mut Rect,
    help: impl Into<Action>,
    way_on: (String, Command),
) {
    let spacing = Spacing::of(ui);
    let help = help.into();
    let mut row = rest.cut_bottom(spacing.tool_button, spacing.gap);
    let width = row.columns(3, size::SMALL_GAP).next().map_or(0.0, |rect| rect.width());
    let mut tool = |viewer: &mut Viewer, action: Action, label: &str, icon| {
        // Show me is lit while the hand plays, which tells watching from one's own turn.
        let is_lit = viewer.app.activity().is_on(action).then_some(true);
        let button = Button::new(label, ButtonStyle::Tool).icon(icon).switch(is_lit);
        viewer.action(ui, row.cut_left(width, size::SMALL_GAP), action, button);
    };
    tool(viewer, ExerciseAction::StartAgain.into(), &Action::from(ExerciseAction::StartAgain).label(), Icon::Again);
    if viewer.app.activity().is_solved() {
        let (label, command) = way_on;
        return viewer.main(ui, row, Button::new(&label, ButtonStyle::Main).icon(Icon::Play), Some(command));
    }
    tool(viewer, help, &help.label(), if help == ExerciseAction::ShowMe { Icon::Eye } else { Icon::Bulb });
    tool(viewer, ExerciseAction::Next.into(), &tr!("button-skip"), Icon::Right);
}

/// Next, or else Done.
pub(super) fn next_or_done(viewer: &Viewer) -> (String, Command) {
    if viewer.offers(ExerciseAction::Next) {
        (Action::from(ExerciseAction::Next).label(), ExerciseAction::Next.into())
    } else {
        (tr!("button-done"), PageAction::Leave.into())
    }
}

/// The heading's corner that [`add_as_problem`] needs.
pub(super) fn adding_corner(viewer: &Viewer) -> f32 {
    if viewer.app.shows_club_tools() || viewer.app.open_file().is_some() { size::TARGET } else { 0.0 }
}

pub(super) fn add_as_problem(ui: &Ui, viewer: &mut Viewer, corner: Rect) {
    if corner.width() > 0.0 {
        viewer.icon_action(ui, corner, ExerciseAction::AddAsProblem, Icon::Plus);
    }
}
