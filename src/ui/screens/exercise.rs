//! What lessons, puzzles, problems, the review and the rules share: the board, a heading, and what to do now.

use egui::{Align2, Rect, Ui};

use crate::app::{Action, ExerciseAction, PageAction};
use crate::game::PersonId;
use crate::ui::panels::{self, BoardPage, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_art, paint_card};
use crate::words::{Sentence, tr};

/// Shows the board, and the heading with the face of `learner` and a button for each of `actions`. Returns the column.
pub(super) fn page(
    ui: &mut Ui,
    viewer: &mut Viewer,
    title: &str,
    learner: Option<PersonId>,
    actions: &[(ExerciseAction, Icon)],
) -> Rect {
    let mut page = BoardPage::new(ui, viewer, size::TARGET, size::TALL_COLUMN);
    let mut heading = page.above.unwrap_or_else(|| page.column.cut_top(size::TARGET, Spacing::of(ui).gap));
    let corner = heading.cut_right(actions.len() as f32 * size::TARGET, 0.0);
    if let Some(person) = learner.and_then(|id| viewer.app.people().get(id)) {
        let place = heading.cut_right(size::TARGET, size::NUDGE);
        paint_art(ui.painter(), place, person.face());
        panels::describe(ui, place, &person.name());
    }
    panels::heading(ui, viewer, heading, title);
    if let Some(scene) = viewer.app.scene() {
        viewer.show_board(ui, page.board, &scene, None);
    }
    for (&(action, icon), rect) in actions.iter().zip(corner.columns(actions.len(), 0.0)) {
        viewer.icon_action(ui, rect, action, icon);
    }
    page.column
}

/// The heading's button that adds the position to a file of problems, for those who have a use for it.
pub(super) fn adding(viewer: &Viewer) -> &'static [(ExerciseAction, Icon)] {
    let is_wanted = viewer.app.shows_club_tools() || viewer.app.open_file().is_some();
    if is_wanted { &[(ExerciseAction::AddAsProblem, Icon::Plus)] } else { &[] }
}

/// Shows what to do now at the top of `rest`.
pub(super) fn prompt(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect) {
    if let Some(prompt) = viewer.app.prompt() {
        panels::prompt_with_offers(ui, viewer, rest, Spacing::of(ui).exercise_prompt, &prompt);
    }
}

/// A card with a title and a few sentences, as high as they need and the prompt under it allows.
pub(super) fn card_and_prompt(ui: &mut Ui, viewer: &mut Viewer, mut rest: Rect, words: &Sentence) {
    let spacing = Spacing::of(ui);
    let width = rest.width() - 2.0 * (spacing.padding + size::NUDGE);
    // A title that is too long for one line, such as a coach's task, is smaller.
    let is_large = !spacing.is_tight && Text::new(words.headline(), text::HEADING).width(ui) <= width;
    let title = Text::new(words.headline(), if is_large { text::HEADING } else { text::TITLE });
    let detail = Text::new(&words.detail, text::CONTROL).align(Align2::LEFT_TOP);
    let title_height = title.height(ui, width);
    let words_height = title_height.max(text::HEADING.line_height()) + detail.height(ui, width);
    let needed = words_height + 2.0 * (spacing.gap + size::NUDGE);
    let card = rest.cut_top(needed.min(rest.height() - spacing.exercise_prompt - spacing.gap), spacing.gap);
    paint_card(ui, card, Palette::of(ui).card, false);
    let mut inner = card.padded(spacing.padding + size::NUDGE, spacing.gap);
    let room = if words.detail.is_empty() { inner.height() } else { inner.height() / 2.0 };
    title.show(ui, inner.cut_top(title_height.min(room.max(text::TITLE.line_height())), size::NUDGE));
    detail.show(ui, inner);
    prompt(ui, viewer, &mut rest);
}

/// Takes the bottom of `rest` for the buttons. Once the exercise is solved, the way on is the main one.
pub(super) fn buttons(ui: &Ui, viewer: &mut Viewer, rest: &mut Rect, help: Action) {
    let spacing = Spacing::of(ui);
    let mut row = rest.cut_bottom(spacing.tool_button, spacing.gap);
    let width = row.columns(3, size::SMALL_GAP).next().map_or(0.0, |rect| rect.width());
    let mut tool = |viewer: &mut Viewer, action: Action, label: &str, icon| {
        // Show me is lit while the hand plays, which tells watching from one's own turn.
        let is_lit = viewer.app.activity().is_on(action).then_some(true);
        let button = Button::new(label, ButtonStyle::Tool).icon(icon).switch(is_lit);
        viewer.action(ui, row.cut_left(width, size::SMALL_GAP), action, button);
    };
    let [again, next] = [ExerciseAction::StartAgain, ExerciseAction::Next].map(Action::from);
    tool(viewer, again, &again.label(), Icon::Again);
    if !viewer.app.activity().is_solved() {
        tool(viewer, help, &help.label(), if help == ExerciseAction::ShowMe { Icon::Eye } else { Icon::Bulb });
        tool(viewer, next, &tr!("button-skip"), Icon::Right);
    } else if viewer.offers(next) {
        viewer.main(ui, row, Button::main(&next.label()).icon(Icon::Play), Some(next));
    } else {
        viewer.main(ui, row, Button::main(&tr!("button-done")).icon(Icon::Play), Some(PageAction::Leave));
    }
}
