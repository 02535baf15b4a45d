//! The end of a game: who won and why, a kind word, the stars, and what to do next.

use egui::emath::easing::back_out;
use egui::{Rect, Ui, Vec2};

use super::prompt::{announce, describe};
use super::viewer::Viewer;
use crate::app::view::EndingCard;
use crate::app::{Action, Face, PageAction, PlayAction, Record};
use crate::rules::Side;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Art, Icon, Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, paint_art, paint_card, paint_stars, square_around};
use crate::words::tr;

pub(in crate::ui) fn ending(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, card: &EndingCard, spoken: &str) {
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, Palette::of(ui).card, false);
    announce(ui, rect, spoken);
    let mut inner = rect.padded(spacing.padding, spacing.gap);
    let others = other_ways_on(viewer, card);
    let gap = spacing.gap - size::NUDGE;
    let main = spacing.tool_button;
    let mut buttons = if rect.width() > rect.height() {
        inner.cut_right(inner.width() / 2.0, spacing.gap)
    } else {
        inner.cut_bottom(main + others.len() as f32 * (spacing.button + gap), spacing.gap)
    };
    tell(ui, viewer, inner, card);

    let is_on_path = viewer.app.allows(PlayAction::NextStep);
    let (action, icon) =
        if is_on_path { (PlayAction::NextStep, Icon::Play) } else { (PlayAction::Rematch, Icon::Again) };
    let others_height = others.len() as f32 * (size::TARGET + gap);
    let place = buttons.cut_top(main.min(buttons.height() - others_height).max(size::TARGET), gap);
    viewer.action(ui, place, action, Button::main(&Action::from(action).label()).icon(icon));
    for ((action, label), rect) in others.iter().zip(buttons.rows(others.len(), gap)) {
        let rect = rect.with_max_y(rect.bottom().min(rect.top() + spacing.main_button));
        let next_robot = card.next_level.as_ref().filter(|_| *action == PlayAction::RematchAtLevel);
        let face = next_robot.map(|&(level, _)| Face::Robot(level));
        let icon = match action {
            Action::Page(PageAction::Review) => Some(Icon::Eye),
            Action::Play(PlayAction::Rematch) => Some(Icon::Again),
            _ => None,
        };
        viewer.action(ui, rect, *action, Button::new(label, ButtonStyle::Plain).face(face).icon(icon));
    }
}

fn other_ways_on(viewer: &Viewer, card: &EndingCard) -> Vec<(Action, String)> {
    let game = viewer.app.game();
    let named = |action: Action| (action, action.label());
    let ways = [
        viewer.app.allows(PlayAction::NextStep).then(|| named(PlayAction::Rematch.into())),
        (game.is_at_draw_limit() && !game.is_strict).then(|| named(PlayAction::PlayOn.into())),
        card.adjustment.clone().map(|label| (PlayAction::RematchAdjusted.into(), label)),
        card.next_level.clone().map(|(_, label)| (PlayAction::RematchAtLevel.into(), label)),
        (game.line().len() > 1).then(|| named(PageAction::Review.into())),
    ];
    ways.into_iter().flatten().collect()
}

/// The result always shows. The stars, the winner's face and the kind word get the room that is left, in that order.
fn tell(ui: &mut Ui, viewer: &Viewer, mut rect: Rect, card: &EndingCard) {
    let spacing = Spacing::of(ui);
    let is_roomy = rect.height() > 2.0 * size::WINNER;
    let styles =
        if is_roomy { [text::DISPLAY, text::BODY, text::TITLE] } else { [text::HEADING, text::SMALL, text::BODY_BOLD] };
    let lines = [
        Text::new(card.result.headline(), styles[0]).centred(),
        Text::new(&card.result.detail, styles[1]).quiet().centred(),
        Text::new(&card.score, styles[2]).centred(),
    ];
    let leading = if is_roomy { size::NUDGE } else { 0.0 };
    let heights = lines.each_ref().map(|line| line.height(ui, rect.width()) + leading);
    let needed: f32 = heights.iter().sum();
    let squeeze = (rect.height() / needed).min(1.0);
    let mut spare = rect.height() - needed;
    let mut take = |height: f32| {
        let fits = height <= spare;
        spare -= if fits { height } else { 0.0 };
        fits.then_some(height)
    };
    let star = if is_roomy { size::TARGET + size::SMALL_GAP } else { size::ICON };
    let stars = card.stars.and_then(|won| Some((won, take(star)?)));
    let least_face = take(size::TARGET + size::ICON);
    let word = card.word.as_ref().and_then(|word| Some((word, take(spacing.tool_button + 2.0 * spacing.gap)?)));
    let face = least_face.map(|least| (least + spare).min(size::WINNER));
    rect = rect.padded(0.0, ((spare + least_face.unwrap_or(0.0) - face.unwrap_or(0.0)) / 2.0).max(0.0));

    if let Some(edge) = face {
        paint_winner(ui, viewer, rect.cut_top(edge, 0.0).padded(0.0, leading), card);
    }
    for (line, height) in lines.iter().zip(heights) {
        line.show(ui, rect.cut_top(height * squeeze, 0.0));
    }
    if let Some((_, word)) = card.word.as_ref().filter(|_| word.is_none()) {
        describe(ui, rect, word.trim());
    }
    if let Some(((side, word), height)) = word {
        let mut row = rect.cut_top(height, 0.0).padded(0.0, spacing.gap);
        let face = row.cut_left(spacing.token, size::SMALL_GAP);
        paint_face(ui, viewer, face, card, *side);
        paint_card(ui, row, Palette::of(ui).page, false);
        Text::new(word.trim(), text::BODY).show(ui, row.padded(spacing.padding - size::NUDGE, size::NUDGE));
    }
    if let Some((won, height)) = stars {
        let row = rect.cut_top(height, 0.0);
        paint_stars(ui, row, won, Record::MOST_STARS);
        describe(ui, row, &tr!("stars", count = won));
    }
}

/// A guest is their piece.
fn paint_face(ui: &Ui, viewer: &Viewer, rect: Rect, card: &EndingCard, side: Side) {
    match card.faces[side.index()] {
        Face::Guest => viewer.paint_side(ui, rect, side),
        face => paint_art(ui.painter(), rect, face),
    }
}

/// The winner springs up under a crown. After a draw, both stand side by side.
fn paint_winner(ui: &Ui, viewer: &Viewer, rect: Rect, card: &EndingCard) {
    let Some(winner) = card.winner else {
        let both = rect.padded(0.0, size::SMALL_GAP).narrowed(2.0 * rect.height() * size::WINNER_FACE_SHARE);
        for (side, rect) in Side::BOTH.into_iter().zip(both.columns(2, size::SMALL_GAP)) {
            paint_face(ui, viewer, rect, card, side);
        }
        return;
    };
    let done = viewer.app.scene().and_then(|scene| scene.celebration).unwrap_or(1.0);
    let room = rect.narrowed(rect.height()).scale_from_center(back_out((2.0 * done).min(1.0)));
    let edge = room.height() * size::WINNER_FACE_SHARE;
    let face = square_around(room.center_bottom() - Vec2::Y * edge / 2.0, edge);
    paint_face(ui, viewer, face, card, winner);
    let crown = room.size() * size::WINNER_CROWN_SHARE;
    paint_art(ui.painter(), Rect::from_min_size(room.center_top() - Vec2::Y * size::NUDGE, crown), Art::Crown);
}
