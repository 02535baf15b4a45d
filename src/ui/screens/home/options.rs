//! The clock, the head start and a club game's rules.

use egui::{Rect, Ui};

use super::clocks;
use crate::app::ClubRules;
use crate::app::activity::home::{Home, HomeInput};
use crate::rules::Side;
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Text, next_row, option_row, option_rows, popup};
use crate::words::{self, tr};

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let gap = Spacing::of(ui).gap;
    let time = clocks::label(home);
    let spoken = if home.setup.clock.is_some() { tr!("clock-chosen", time = &time) } else { time.clone() };
    let button = Button::new(&time, ButtonStyle::Tool).icon(Icon::Clock).spoken(&spoken).salt("clock");
    let clock = button.show(ui, rect.cut_left((rect.width() - gap) / 2.0, gap));
    popup(&clock, size::WIDE_POPUP_WIDTH, |ui| clocks::show(ui, viewer, home));

    let label = tr!("head-start");
    let spoken = home.setup.head_start.map_or_else(
        || tr!("head-start-none"),
        |it| tr!("head-start-chosen", player = home.player_name(it.stronger()), what = words::head_start(it)),
    );
    let head_start =
        Button::new(&label, ButtonStyle::Tool).icon(Icon::Scales).spoken(&spoken).salt("head start").show(ui, rect);
    popup(&head_start, size::WIDE_POPUP_WIDTH, |ui| head_starts(ui, viewer, home));
}

pub(super) fn club_rules(ui: &Ui, viewer: &mut Viewer, rect: Rect, club: ClubRules) {
    let switches = [
        ("club-opening", club.draws_opening, ClubRules { draws_opening: !club.draws_opening, ..club }),
        ("club-strict", club.is_strict, ClubRules { is_strict: !club.is_strict, ..club }),
    ];
    for ((id, is_on, switched), rect) in switches.into_iter().zip(rect.columns(2, Spacing::of(ui).gap)) {
        let response = viewer.button(ui, rect, HomeInput::Club(switched), Button::ticked(&tr!(id), is_on));
        response.on_hover_text(tr!(&format!("{id}.detail")));
    }
}

/// A column for each player, with what that player can give up.
fn head_starts(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    let intro = next_row(ui, size::MOVE_ROW, 0.0);
    Text::new(&tr!("head-start-explanation"), text::SMALL).quiet().show(ui, intro.padded(size::SMALL_GAP, 0.0));
    let none = option_rows(ui, &home.setup.head_start, [(None, tr!("head-start-none"))]);
    viewer.send_some(none.map(HomeInput::HeadStart));
    let rows = 1 + home.head_starts(Side::White).len();
    let table = next_row(ui, rows as f32 * size::TARGET, 0.0);
    for (side, mut column) in home.sides().into_iter().zip(table.columns(2, size::SMALL_GAP)) {
        let player = home.player_name(side);
        let mut heading = column.cut_top(size::TARGET, 0.0).padded(size::NUDGE, size::NUDGE);
        viewer.paint_side(ui, heading.cut_left(heading.height(), size::NUDGE), side);
        Text::new(&player, text::BODY_BOLD).cut_short().paint(ui, heading);
        for head_start in home.head_starts(side) {
            let label = words::head_start(head_start);
            let name = format!("{player} ({}): {label}", words::side_name(side));
            let place = column.cut_top(size::TARGET, 0.0);
            if option_row(ui, place, &name, &label, home.setup.head_start == Some(head_start)) {
                viewer.send(HomeInput::HeadStart(Some(head_start)));
            }
        }
    }
}
