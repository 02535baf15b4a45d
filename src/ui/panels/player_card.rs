//! A card for each player: face, name, clock and captured pieces.

use egui::{Align2, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::Face;
use crate::app::board::Scene;
use crate::app::view::{Card, ClockFace};
use crate::rules::Piece;
use crate::ui::board::Pile;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Cut, Text, paint_card, paint_player, paint_token};

pub(in crate::ui) fn player_card(ui: &Ui, rect: Rect, card: &Card, scene: &Scene) -> Pile {
    let palette = Palette::of(ui);
    let spacing = Spacing::of(ui);
    paint_card(ui, rect, palette.card, card.is_to_move);
    ui.interact(rect, Id::unique(("card", card.side)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, card.spoken()));

    // A card that is as wide as the board has its pile beside the name.
    let is_one_row = rect.width() > size::WIDEST_COLUMN;
    let inset = if spacing.is_tight || is_one_row { size::NUDGE } else { size::SMALL_GAP };
    let mut inner = rect.padded(spacing.padding - size::NUDGE, inset);
    let mut face = inner.cut_left(if card.clock.is_some() { spacing.token } else { inner.height() }, spacing.gap);
    if card.face == Face::Guest {
        face = face.narrowed(spacing.token + size::ICON);
    }
    paint_player(ui, face, card.face, card.side, scene.look.theme);
    let pile_below = (!is_one_row).then(|| inner.cut_bottom(spacing.pile_disc, 0.0));
    if let Some(clock) = &card.clock {
        paint_clock(ui, &mut inner, clock, if spacing.is_tight { text::TITLE } else { text::DISPLAY });
    }
    let pile = pile_below
        .unwrap_or_else(|| inner.cut_right(inner.width() * size::PILE_SHARE, 0.0).flattened(spacing.pile_disc));
    let name_style = if spacing.is_tight { text::BODY_BOLD } else { text::TITLE };
    // Where only one small line fits, a remark takes it while it lasts.
    let mut small_lines = vec![Text::new(&card.subtitle, text::SMALL).quiet()];
    small_lines.retain(|_| !card.subtitle.is_empty() && (card.remark.is_none() || !(spacing.is_tight || is_one_row)));
    small_lines.extend(card.remark.iter().map(|remark| Text::new(remark, text::SMALL_BOLD).colour(palette.accent)));
    inner = inner.flattened(name_style.line_height() + small_lines.len() as f32 * text::SMALL.line_height());
    Text::new(&card.name, name_style).cut_short().paint(ui, inner.cut_top(name_style.line_height(), 0.0));
    for (line, rect) in small_lines.iter().zip(inner.rows(small_lines.len(), 0.0)) {
        line.paint(ui, rect);
    }
    paint_pile(ui, pile, card, scene)
}

fn paint_pile(ui: &Ui, mut rect: Rect, card: &Card, scene: &Scene) -> Pile {
    let motion = scene.motion.as_ref().map(|moment| &moment.motion);
    let capture = motion.filter(|it| it.piece.side == card.side && it.aftermath.takes_victims);
    let arriving = capture.map_or(0, |motion| motion.victims.len());
    let edge = rect.height();
    let count = rect.cut_right(edge, 0.0);
    let step = ((rect.width() - edge) / card.captured.max(1) as f32).min(edge * size::PILE_OVERLAP);
    let place = |index: usize| Rect::from_min_size(rect.min + vec2(step * index as f32, 0.0), Vec2::splat(edge));
    let discs = card.captured.saturating_sub(arriving);
    for index in 0..discs {
        paint_token(ui, place(index), Piece::man(!card.side), scene.look.theme);
    }
    if let Some(last) = discs.checked_sub(1) {
        let beside = count.with_min_x(place(last).right() + size::NUDGE);
        Text::new(&discs.to_string(), text::SMALL).quiet().paint(ui, beside);
    }
    Pile { place: place(discs), is_empty: discs == 0 }
}

/// Takes its room from the right of `rest`. Every digit gets the same width, so that the time does not jiggle.
fn paint_clock(ui: &Ui, rest: &mut Rect, clock: &ClockFace, style: text::Style) {
    let palette = Palette::of(ui);
    let colour = if clock.is_low {
        palette.alarm
    } else if clock.is_running {
        palette.text
    } else {
        palette.quiet
    };
    rest.cut_right(size::NUDGE, 0.0);
    for letter in clock.text.chars().rev() {
        let width = style.size * if letter.is_ascii_digit() { text::DIGIT_WIDTH } else { text::SIGN_WIDTH };
        ui.painter().text(rest.cut_right(width, 0.0).center(), Align2::CENTER_CENTER, letter, style.font(), colour);
    }
    rest.cut_right(size::NUDGE, 0.0);
}
