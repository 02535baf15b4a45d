//! Choosing a clock.

use std::ops::RangeInclusive;

use egui::{Rect, Ui};

use crate::app::activity::home::{Home, HomeInput};
use crate::app::{Allowance, Periods};
use crate::ui::panels::Viewer;
use crate::ui::theme::{Icon, size, text};
use crate::ui::widgets::{Button, Cut, Text, next_row, option_row, option_rows};
use crate::words::tr;

const PRESETS_IN_A_ROW: usize = 3;

pub(super) fn label(home: &Home) -> String {
    match home.setup.clock {
        None => tr!("clock-none"),
        Some([white, black]) if white != black => tr!("clock-unequal"),
        Some([Allowance { minutes, periods: Some(periods), .. }, _]) => {
            tr!("clock-period", moves = periods.moves, minutes = minutes)
        }
        Some([both, _]) => allowance_text(both),
    }
}

fn allowance_text(Allowance { minutes, increment_seconds, periods }: Allowance) -> String {
    let time = |minutes: u16| tr!("clock-preset", minutes = minutes, seconds = increment_seconds);
    let Some(Periods { moves, then_minutes, then_moves }) = periods else { return time(minutes) };
    tr!("clock-periods", moves = moves, time = time(minutes), later = then_moves, extra = time(then_minutes))
}

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    viewer.send_some(option_rows(ui, &home.setup.clock, [(None, tr!("clock-none"))]).map(HomeInput::Clock));
    let club_rows = Allowance::CLUB_PRESETS.chunks(1).filter(|_| home.setup.club.is_some());
    for presets in Allowance::PRESETS.chunks(PRESETS_IN_A_ROW).chain(club_rows) {
        let row = next_row(ui, size::TARGET, 0.0);
        for (&preset, rect) in presets.iter().zip(row.columns(presets.len(), 0.0)) {
            let label = allowance_text(preset);
            if option_row(ui, rect, &label, &label, home.setup.clock == Some([preset; 2])) {
                viewer.send(HomeInput::Clock(Some([preset; 2])));
            }
        }
    }
    let Some(mut clock) = home.setup.clock else { return };
    for side in home.sides() {
        let mut group = Group::begin(ui, tr!("clock-of", player = home.player_name(side)), format!("{side:?}"));
        let Allowance { minutes, increment_seconds, .. } = &mut clock[side.index()];
        let [left, right] = halves(ui);
        group.step(ui, left, tr!("clock-minutes", minutes = *minutes), minutes, Allowance::MINUTES);
        let label = tr!("clock-increment", seconds = *increment_seconds);
        group.step(ui, right, label, increment_seconds, Allowance::INCREMENTS);
    }
    if let Some(mut periods) = clock[0].periods {
        step_periods(ui, &mut periods);
        clock = clock.map(|allowance| Allowance { periods: Some(periods), ..allowance });
    }
    if Some(clock) != home.setup.clock {
        viewer.send(HomeInput::Clock(Some(clock)));
    }
}

fn step_periods(ui: &mut Ui, Periods { moves, then_minutes, then_moves }: &mut Periods) {
    let mut group = Group::begin(ui, tr!("clock-both"), "periods".to_owned());
    let row = next_row(ui, size::TARGET, 0.0);
    group.step(ui, row, tr!("clock-first-moves", moves = *moves), moves, Periods::MOVES);
    let [left, right] = halves(ui);
    group.step(ui, left, tr!("clock-then", minutes = *then_minutes), then_minutes, Allowance::MINUTES);
    group.step(ui, right, tr!("clock-later-moves", moves = *then_moves), then_moves, Periods::LATER_MOVES);
}

fn halves(ui: &mut Ui) -> [Rect; 2] {
    let mut row = next_row(ui, size::TARGET, 0.0);
    [row.cut_left(row.width() / 2.0 - size::ICON, size::SMALL_GAP), row]
}

/// Numbers under one heading.
struct Group {
    heading: String,
    salt: String,
}

impl Group {
    fn begin(ui: &mut Ui, heading: String, salt: String) -> Self {
        let rect = next_row(ui, size::ICON, 0.0);
        Text::new(&heading, text::SMALL_BOLD).quiet().paint(ui, rect.padded(size::SMALL_GAP, 0.0));
        Self { heading, salt }
    }

    /// A number between two buttons. Small numbers go in ones, and larger ones in fives and thirties.
    fn step(&mut self, ui: &Ui, mut rect: Rect, label: String, value: &mut u16, range: RangeInclusive<u16>) {
        self.salt.push('+');
        let step_from = |value: u16| match value {
            ..15 => 1,
            15..120 => 5,
            _ => 30,
        };
        let less = value.saturating_sub(step_from(value.saturating_sub(1)));
        let more = value.saturating_add(step_from(*value));
        let buttons = [
            (rect.cut_left(size::TARGET, 0.0), Icon::Minus, tr!("button-less"), less),
            (rect.cut_right(size::TARGET, 0.0), Icon::Plus, tr!("button-more"), more),
        ];
        Text::new(&label, text::BODY).centred().paint(ui, rect);
        for (rect, icon, verb, next) in buttons {
            let next = next.clamp(*range.start(), *range.end());
            let button = Button::icon_only(icon, &format!("{}, {label}: {verb}", self.heading));
            if button.salt(&format!("{} {verb}", self.salt)).enabled(next != *value).show(ui, rect).clicked() {
                *value = next;
            }
        }
    }
}
