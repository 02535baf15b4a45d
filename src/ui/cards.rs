//! A card for each player: name, clock and captured pieces.

use std::time::Duration;

use egui::{Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::board::paint_token;
use super::theme::{self, BoardColours, Palette};
use super::widgets::{one_line, paint_text};
use crate::app::App;
use crate::rules::{Piece, Side};
use crate::words::{self, tr};

/// Minutes and seconds, or tenths when time is low. Rounded up, so that zero shows only once the flag has fallen.
pub(super) fn clock_text(left: Duration) -> String {
    let tenths = left.as_millis().div_ceil(100);
    match tenths.div_ceil(10) {
        _ if left < App::LOW_TIME && tenths < 100 => format!("0:0{}.{}", tenths / 10, tenths % 10),
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn points_text(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    }
}

fn subtitle(app: &App, side: Side, is_to_move: bool) -> String {
    let (game, outcome) = (app.game(), app.view.outcome);
    let has_match = game.players.iter().any(|player| player.half_points > 0);
    let points = game.player(side).half_points.saturating_add(outcome.map_or(0, |outcome| outcome.half_points(side)));
    let parts = [
        is_to_move.then(|| tr!("card-to-move")),
        outcome.filter(|outcome| outcome.winner() == Some(side)).map(|_| tr!("card-winner")),
        game.player(side).computer.map(|level| tr!("card-level", level = level.number())),
        has_match.then(|| tr!("card-match", points = points_text(points))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Paints the card of `side`, and returns the place of the top piece of its pile.
pub(super) fn show(ui: &Ui, rect: Rect, app: &App, side: Side, is_tight: bool) -> Rect {
    let (palette, colours, painter) = (Palette::of(ui), BoardColours::of(app.settings.theme), ui.painter());
    let is_to_move = app.position_on_board().turn() == side && (app.view.outcome.is_none() || app.editor.is_some());
    let border = if is_to_move { Stroke::new(1.5, palette.accent) } else { Stroke::NONE };
    painter.rect(rect, theme::RADIUS, palette.panel, border, StrokeKind::Inside);

    let (inner, icon, small) = if is_tight {
        (rect.shrink2(vec2(8.0, 5.0)), 26.0, 15.0)
    } else {
        (rect.shrink2(vec2(14.0, 11.0)), 38.0, 21.0)
    };
    paint_token(painter, inner.min + Vec2::splat(icon / 2.0), icon, Piece::man(side), colours);
    let time = app.game().clock.map(|clock| (clock.left(side, app.now), clock.running() == Some(side)));
    let clock_left = time.map_or(inner.right(), |(left, is_running)| {
        let colour = if left < App::LOW_TIME {
            palette.alarm
        } else if is_running {
            palette.text
        } else {
            palette.quiet
        };
        paint_clock(ui, inner.right_top(), &clock_text(left), if is_tight { 0.7 } else { 1.0 } * theme::CLOCK, colour)
    });
    let (name, subtitle) = (words::player_name(app.game(), side), subtitle(app, side, is_to_move));
    let (left, size) = (inner.left() + icon + 8.0, if is_tight { theme::BODY } else { theme::TITLE });
    let name_line = one_line(painter, &name, theme::semibold(size), palette.text, clock_left - left - 4.0);
    let below = paint_text(painter, pos2(left, inner.top() - 1.0), Align2::LEFT_TOP, name_line).left_bottom();
    let room = if is_tight { inner.right() } else { clock_left } - left;
    paint_text(
        painter,
        below,
        Align2::LEFT_TOP,
        one_line(painter, &subtitle, theme::regular(theme::SMALL), palette.quiet, room),
    );

    let count = if app.editor.is_some() { 0 } else { app.view.piles[side.index()] };
    let step = ((inner.width() - small - 22.0) / count.max(1) as f32).min(small * 0.66);
    let place = |index: usize| pos2(inner.left() + small / 2.0 + step * index as f32, inner.bottom() - small * 0.38);
    (0..count).for_each(|index| paint_token(painter, place(index), small, Piece::man(!side), colours));
    if count > 0 {
        painter.text(
            place(count - 1) + vec2(small * 0.75, 0.0),
            Align2::LEFT_CENTER,
            count,
            theme::regular(theme::SMALL),
            palette.quiet,
        );
    }

    let spoken = || {
        let parts = [
            name.clone(),
            subtitle.clone(),
            time.map(|(left, _)| clock_text(left)).unwrap_or_default(),
            tr!("card-captured", count = count),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    };
    ui.interact(rect, Id::unique(("card", side)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    Rect::from_center_size(place(count), Vec2::splat(small))
}

/// Gives every digit the same width, so that the time does not jiggle, and returns its left edge.
fn paint_clock(ui: &Ui, right_top: egui::Pos2, text: &str, size: f32, colour: egui::Color32) -> f32 {
    text.chars().rev().fold(right_top.x, |right, letter| {
        let width = size * if letter.is_ascii_digit() { 0.63 } else { 0.3 };
        ui.painter().text(
            pos2(right - width / 2.0, right_top.y - 2.0),
            Align2::CENTER_TOP,
            letter,
            theme::semibold(size),
            colour,
        );
        right - width
    })
}
