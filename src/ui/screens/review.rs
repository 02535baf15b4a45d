//! What happened.

use egui::{Align2, Rect, Ui};

use super::exercise;
use crate::app::Action;
use crate::app::activity::review::{MomentCard, Review, ReviewInput};
use crate::rules::{Piece, Side};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_card, paint_token, progress_bar};
use crate::words::{self, tr};

const TOOLS: [(Action, Icon); 3] =
    [(Action::Previous, Icon::Left), (Action::Next, Icon::Right), (Action::KeepPuzzle, Icon::Star)];

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, review: &Review) {
    let spacing = Spacing::of(ui);
    let mut rest = exercise::page(ui, viewer, &tr!("review-title"), 0.0).rest;
    let Some(card) = review.card(&viewer.app.shared) else {
        overview(ui, viewer, &mut rest, review, spacing.graph);
        exercise::prompt(ui, viewer, &mut rest);
        return match review.progress() {
            Some(share) => progress_bar(ui, rest.cut_top(size::TARGET, 0.0), share),
            None => viewer.main_button(
                ui,
                rest.cut_bottom(spacing.main_button, 0.0),
                &tr!("button-done"),
                Some(Action::Leave),
            ),
        };
    };
    viewer.tools(ui, rest.cut_bottom(spacing.tool_button, spacing.gap), size::SMALL_GAP, &TOOLS);
    // A wide column has the moment beside the rest.
    let is_wide = rest.width() > size::WIDEST_COLUMN;
    let task = spacing.exercise_prompt + spacing.gap + spacing.button;
    let needed = if is_wide { task } else { size::MOMENT_CARD + spacing.gap + task };
    let graph = (rest.height() - needed - size::TARGET - spacing.gap).min(spacing.graph);
    if graph >= size::LOWEST_GRAPH {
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
    let buttons = [(played, ReviewInput::ShowPlayed), (tr!("review-show-better"), ReviewInput::ShowBetter)];
    for ((label, input), rect) in buttons.into_iter().zip(rest.cut_top(spacing.button, 0.0).columns(2, size::SMALL_GAP))
    {
        viewer.send_if_clicked(&Button::new(&label, ButtonStyle::Plain).show(ui, rect), input);
    }
}

/// The graph, and each player's count of moments.
fn overview(ui: &mut Ui, viewer: &mut Viewer, rest: &mut Rect, review: &Review, height: f32) {
    let shared = &viewer.app.shared;
    let spacing = Spacing::of(ui);
    let Some(graph) = review.graph(shared) else { return };
    viewer.send_some(
        panels::graph(ui, rest.cut_top(height - size::NUDGE, size::NUDGE), &graph, shared.settings.theme)
            .map(ReviewInput::NearPly),
    );
    for (side, mut rect) in Side::BOTH.into_iter().zip(rest.cut_top(size::TARGET, spacing.gap).columns(2, 0.0)) {
        paint_token(
            ui,
            rect.cut_left(size::TARGET, 0.0).padded(size::NUDGE, size::NUDGE),
            Piece::man(side),
            shared.settings.theme,
        );
        let tally = review.tally(side).unwrap_or_default();
        Text::new(&format!("{}: {tally}", words::player_name(shared.game(), side)), text::SMALL).show(ui, rect);
    }
}

fn moment(ui: &mut Ui, rect: Rect, card: &MomentCard) {
    let palette = Palette::of(ui);
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, palette.card, false);
    let mut inner = rect.padded(spacing.padding + size::NUDGE, spacing.gap);
    Text::new(&card.place, text::SMALL).quiet().show(ui, inner.cut_top(text::SMALL.line_height(), size::NUDGE));
    let style = if spacing.is_tight { text::TITLE } else { text::HEADING };
    let headline = Text::new(card.cost.headline(), style).colour(if card.is_missed_chance {
        palette.variation
    } else {
        palette.alarm
    });
    headline.show(ui, inner.cut_top(headline.height(ui, inner.width()).min(inner.height() / 2.0), size::NUDGE));
    Text::new(&card.cost.detail, text::BODY).quiet().align(Align2::LEFT_TOP).show(ui, inner);
}
