//! The end of a game: who won and why, the match score, and what to do next.

use std::f32::consts::{PI, TAU};

use egui::emath::easing::back_out;
use egui::{Id, Rect, Stroke, Ui, Vec2};

use super::prompt::announce;
use super::viewer::Viewer;
use crate::app::view::EndingCard;
use crate::app::{Action, Pace};
use crate::rules::{Piece, Side};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, mark, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_card, paint_token};
use crate::words::tr;

pub(in crate::ui) fn ending(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, card: &EndingCard, spoken: &str) {
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, Palette::of(ui).card, false);
    announce(ui, rect, spoken);
    let mut inner = rect.padded(spacing.padding, spacing.gap);
    let rows = button_rows(viewer, card, rect.width() > rect.height() * 2.0);
    let area = if rect.width() > rect.height() * 2.0 {
        inner.cut_right(inner.width() / 2.0 + spacing.main_button, spacing.gap)
    } else {
        inner.cut_bottom(rows.len() as f32 * (spacing.button + size::SMALL_GAP) - size::SMALL_GAP, spacing.gap)
    };
    words(ui, viewer, inner, card);
    for (row, rect) in rows.iter().zip(area.rows(rows.len(), spacing.gap - size::NUDGE)) {
        for (next, rect) in row.iter().zip(rect.columns(row.len(), size::NUDGE)) {
            viewer.action(ui, rect, next.action, Button::new(&next.label, next.style));
        }
    }
}

struct NextStep {
    action: Action,
    label: String,
    style: ButtonStyle,
}

/// In a low card, the plain buttons share a row.
fn button_rows(viewer: &Viewer, card: &EndingCard, is_low: bool) -> Vec<Vec<NextStep>> {
    let step = |action, label, style| NextStep { action, label, style };
    let named = |action: Action, style| step(action, action.label(), style);
    let mut plain = Vec::new();
    plain.extend(
        (viewer.app.game().is_at_draw_limit() && !viewer.app.game().is_strict)
            .then(|| named(Action::PlayOn, ButtonStyle::Plain)),
    );
    plain.extend(card.adjustment.clone().map(|label| step(Action::RematchAdjusted, label, ButtonStyle::Plain)));
    plain.extend(card.next_level.clone().map(|label| step(Action::RematchAtLevel, label, ButtonStyle::Plain)));
    plain.extend((viewer.app.game().line().len() > 1).then(|| named(Action::Review, ButtonStyle::Plain)));
    let mut rows = vec![vec![named(Action::Rematch, ButtonStyle::Main)]];
    if is_low && !plain.is_empty() {
        rows.push(plain);
    } else {
        rows.extend(plain.into_iter().map(|step| vec![step]));
    }
    let game = viewer.app.game();
    rows.push(vec![
        if game.is_strict {
            step(Action::ExportMatch, tr!("ending-save-match"), ButtonStyle::Link)
        } else {
            step(Action::Undo, tr!("ending-undo"), ButtonStyle::Link)
        },
        step(Action::NewGame, tr!("ending-another"), ButtonStyle::Link),
    ]);
    rows
}

/// The picture and the highlight show only if there is room.
fn words(ui: &mut Ui, viewer: &Viewer, mut rect: Rect, card: &EndingCard) {
    let highlight = card.highlight.as_deref().unwrap_or_default();
    let roomy = [
        (card.result.headline(), text::DISPLAY, false),
        (&card.result.detail, text::BODY, true),
        (&card.score, text::TITLE, false),
        (highlight, text::BODY, true),
    ];
    let tight = [
        (card.result.headline(), text::HEADING, false),
        (&card.result.detail, text::SMALL, true),
        (&card.score, text::BODY_BOLD, false),
    ];
    let lines = |lines: &[(&str, text::Style, bool)]| -> Vec<f32> {
        lines.iter().map(|&(line, style, _)| Text::new(line, style).height(ui, rect.width())).collect()
    };
    let is_roomy = lines(&roomy).iter().sum::<f32>() + 2.0 * size::TARGET <= rect.height();
    let shown = if is_roomy { &roomy[..] } else { &tight[..] };
    let leading = if is_roomy { size::SMALL_GAP } else { 0.0 };
    let heights: Vec<_> = lines(shown).into_iter().map(|height| height + leading).collect();
    let divider = if is_roomy { size::TICK } else { 0.0 };
    let needed = heights.iter().sum::<f32>() + divider;
    let trophy =
        Some((rect.height() - needed - size::SMALL_GAP).min(size::TROPHY)).filter(|&edge| edge >= size::TARGET);
    let squeeze = (rect.height() / needed).min(1.0);
    rect = rect.padded(0.0, ((rect.height() - needed - trophy.unwrap_or(0.0)) / 2.0).max(0.0));
    if let Some(edge) = trophy {
        paint_trophy(ui, viewer, rect.cut_top(edge, 0.0).narrowed(edge), card.winner);
    }
    for (index, (&(line, style, is_quiet), height)) in shown.iter().zip(heights).enumerate() {
        if index == 2 && is_roomy {
            let rule = rect.cut_top(divider, 0.0);
            ui.painter().hline(rule.x_range(), rule.center().y, Stroke::new(size::HAIRLINE, Palette::of(ui).line));
        }
        let line = Text::new(line, style).centred();
        if is_quiet { line.quiet() } else { line }.show(ui, rect.cut_top(height * squeeze, 0.0));
    }
}

/// The winner's king springs up in a burst of gold. After a draw, two men stand side by side.
fn paint_trophy(ui: &Ui, viewer: &Viewer, rect: Rect, winner: Option<Side>) {
    let shared = &viewer.app.shared;
    let Some(winner) = winner else {
        for (side, rect) in Side::BOTH.into_iter().zip(rect.expand2(Vec2::X * rect.width() / 2.0 * 0.5).columns(2, 0.0))
        {
            paint_token(ui, rect, Piece::man(side), shared.settings.theme);
        }
        return;
    };
    let time = ui.input(|input| input.time);
    let since =
        ui.data_mut(|data| *data.get_temp_mut_or(Id::unique(("trophy", shared.document.stamps().content)), time));
    let done = if shared.settings.animation == Pace::Off {
        1.0
    } else {
        ((time - since) / mark::TROPHY_SECONDS).min(1.0) as f32
    };
    if done < 1.0 {
        ui.request_repaint();
        let ray = Stroke::new(size::NUDGE, mark::MUST.gamma_multiply((done * PI).sin().max(0.0)));
        for index in 0..size::TROPHY_RAYS {
            let way = Vec2::angled(TAU * index as f32 / size::TROPHY_RAYS as f32) * rect.width() / 2.0;
            ui.painter().line_segment([done * done, done].map(|share| rect.center() + way * (1.0 + share * 0.5)), ray);
        }
    }
    paint_token(
        ui,
        rect.scale_from_center(back_out((2.0 * done).min(1.0))),
        Piece::king(winner),
        shared.settings.theme,
    );
}
