//! What happened.

use egui::{Align2, Rect, Ui};

use super::exercise;
use crate::app::activity::review::{MomentCard, Review, ReviewInput};
use crate::app::{Action, ExerciseAction};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_card, progress_bar};
use crate::words::{self, tr};

const TOOLS: [(Action, Icon); 3] = [
    (Action::Exercise(ExerciseAction::Previous), Icon::Left),
    (Action::Exercise(ExerciseAction::Next), Icon::Right),
    (Action::Exercise(ExerciseAction::KeepPuzzle), Icon::Star),
];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, review: &Review) {
    let spacing = Spacing::of(ui);
    let mut rest = exercise::page(ui, viewer, &tr!("review-title"), None, exercise::adding(viewer));
    let Some(card) = viewer.app.review_card(review) else {
        overview(ui, viewer, &mut rest, review, spacing.graph);
        exercise::prompt(ui, viewer, &mut rest);
        return match review.progress() {
            Some(share) => progress_bar(ui, rest.cut_top(size::TARGET, 0.0), share),
            None => viewer.done_button(ui, rest.cut_bottom(spacing.main_button, 0.0)),
        };
    };
    viewer.tools(ui, rest.cut_bottom(spacing.tool_button, spacing.gap), size::SMALL_GAP, &TOOLS);
    // A wide column has the moment beside the rest.
    let is_wide = rest.width() > size::WIDEST_COLUMN;
    let task = spacing.exercise_prompt + spacing.gap + spacing.button;
    let needed = if is_wide { task } else { size::MOMENT_CARD + spacing.gap + task };
    let graph = (rest.height() - needed - review.sides().len() as f32 * size::TARGET - spacing.gap).min(spacing.graph);
    if graph >= -spacing.gap {
        overview(ui, viewer, &mut rest, review, graph);
    }
    let card_rect = if is_wide {
        rest.cut_left(rest.width() / 2.0, spacing.gap)
    } else {
        rest.cut_top(size::MOMENT_CARD + (rest.height() - needed).min(0.0), spacing.gap)
    };
    moment(ui, card_rect, &card);
    exercise::prompt(ui, viewer, &mut rest);
    let played = if card.is_missed_chance { tr!("review-show-played") } else { tr!("review-show-trap") };
    let mut row = rest.cut_top(spacing.button, 0.0);
    let left = row.cut_left((row.width() - size::SMALL_GAP) / 2.0, size::SMALL_GAP);
    viewer.button(ui, left, ReviewInput::ShowPlayed, Button::new(&played, ButtonStyle::Plain));
    viewer.button(ui, row, ReviewInput::ShowBetter, Button::new(&tr!("review-show-better"), ButtonStyle::Plain));
}

/// The graph if it has the `height`, and each player's count of moments and good move.
fn overview(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, review: &Review, height: f32) {
    let spacing = Spacing::of(ui);
    let Some(graph) = viewer.app.review_graph(review) else { return };
    if height >= size::LOWEST_GRAPH {
        let place = rest.cut_top(height - size::NUDGE, size::NUDGE);
        viewer.send_some(panels::graph(ui, place, &graph, viewer.app.settings().theme).map(ReviewInput::NearPly));
    }
    for &side in review.sides() {
        let mut rect = rest.cut_top(size::TARGET, 0.0);
        viewer.paint_side(ui, rect.cut_left(size::TARGET, 0.0).padded(size::NUDGE, size::NUDGE), side);
        let tally =
            format!("{}: {}", words::player_name(viewer.app.game(), side), review.tally(side).unwrap_or_default());
        if let Some(praise) = viewer.app.review_praise(review, side) {
            let lower = rect.cut_bottom(rect.height() / 2.0, 0.0);
            Text::new(&praise, text::SMALL_BOLD).colour(Palette::of(ui).accent).show(ui, lower);
        }
        Text::new(&tally, text::SMALL).show(ui, rect);
    }
    rest.cut_top(spacing.gap, 0.0);
}

fn moment(ui: &mut Ui, rect: Rect, card: &MomentCard) {
    let palette = Palette::of(ui);
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, palette.card, false);
    let mut inner = rect.padded(spacing.padding + size::NUDGE, spacing.gap);
    Text::new(&card.place, text::SMALL).quiet().show(ui, inner.cut_top(text::SMALL.line_height(), size::NUDGE));
    let style = if spacing.is_tight { text::TITLE } else { text::HEADING };
    let colour = if card.is_missed_chance { palette.variation } else { palette.alarm };
    let headline = Text::new(card.cost.headline(), style).colour(colour);
    headline.show(ui, inner.cut_top(headline.height(ui, inner.width()).min(inner.height() / 2.0), size::NUDGE));
    Text::new(&card.cost.detail, text::BODY).quiet().align(Align2::LEFT_TOP).show(ui, inner);
}
