//! Who plays, with what clock and what head start.

use egui::{Rect, Ui};

use super::clocks;
use crate::app::activity::home::{Home, HomeInput};
use crate::app::{ClubRules, Machine};
use crate::game::Level;
use crate::rules::{Piece, Side};
use crate::ui::panels::{self, Viewer};
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{
    Button, ButtonStyle, Cut, Pressable, Text, drop_down, next_row, option_row, paint_icon, paint_token, popup,
    segments,
};
use crate::words::{self, tr};

pub(super) fn opponents(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let options = [(false, tr!("home-two-people")), (true, tr!("home-computer"))];
    let machine = home.computer().map(|(_, machine)| machine);
    let pressed = segments(ui, rect.cut_left(size::HOME_OPPONENTS, 0.0), "", &machine.is_some(), &options);
    viewer.send_some(pressed.map(|is_computer| {
        HomeInput::Opponent(is_computer.then(|| machine.unwrap_or(Machine::BuiltIn(Level::WEAKEST))))
    }));
}

/// The player who moves first is on the left.
pub(super) fn seats(ui: &mut Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let [first, second] = home.sides();
    let width = (rect.width() - size::TARGET) / 2.0 - size::NUDGE;
    seat(ui, viewer, rect.cut_left(width, size::NUDGE), home, first);
    let swap = Button::new(&tr!("home-swap"), ButtonStyle::Icon)
        .icon(Icon::Swap)
        .show(ui, rect.cut_left(size::TARGET, size::NUDGE));
    viewer.send_if_clicked(&swap, HomeInput::SwapColours);
    seat(ui, viewer, rect, home, second);
}

fn seat(ui: &mut Ui, viewer: &mut Viewer, rect: Rect, home: &Home, side: Side) {
    let seat = &home.setup.seats[side.index()];
    let mut inner = rect.padded(size::SMALL_GAP, size::NUDGE);
    let token = inner.cut_left(size::TARGET, size::NUDGE);
    if let Some(machine) = seat.machine() {
        let label = tr!("seat-computer", level = machine.name());
        let button = Pressable::new(&label).salt("level").card(ui, rect);
        paint_icon(ui, inner.cut_right(size::ICON, 0.0).center(), Icon::Down, Palette::of(ui).text);
        paint_token(ui, token, Piece::man(side), viewer.app.shared.settings.theme);
        Text::new(&label, text::CONTROL).paint(ui, inner);
        let numbered = |machine: &Machine| match machine {
            Machine::BuiltIn(level) => format!("{}  {}", level.number(), machine.name()),
            Machine::Outside(_) => machine.name(),
        };
        let machines =
            || Machine::all(&viewer.app.shared).map(|machine| (machine.clone(), numbered(&machine))).collect();
        let chosen = drop_down(&button, &machine, machines);
        viewer.send_some(chosen.map(|machine| HomeInput::Opponent(Some(machine))));
    } else {
        let typed = panels::name_field(ui, viewer, rect, side, &seat.name);
        viewer.send_some(typed.map(|text| HomeInput::Name(side, text)));
    }
}

pub(super) fn options(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let gap = Spacing::of(ui).gap;
    let clock_label = clocks::label(home);
    let head_start_label = home.setup.head_start.map_or_else(
        || tr!("head-start-none"),
        |it| tr!("head-start-chosen", player = home.player_name(it.stronger()), what = words::head_start(it)),
    );
    let most = (rect.width() - gap) / 2.0;
    let mut chip = |label: &str, icon, salt| {
        let width = (Text::new(label, text::BODY_BOLD).width(ui) + size::TARGET + size::ICON).min(most);
        Button::new(label, ButtonStyle::Plain).icon(icon).salt(salt).show(ui, rect.cut_left(width, gap))
    };
    let clock = chip(&clock_label, Icon::Clock, "clock");
    popup(&clock, size::WIDE_POPUP_WIDTH, |ui| clocks::show(ui, viewer, home));
    let head_start = chip(&head_start_label, Icon::Scales, "head start");
    popup(&head_start, size::WIDE_POPUP_WIDTH, |ui| head_starts(ui, viewer, home));
}

pub(super) fn club_rules(ui: &Ui, viewer: &mut Viewer, rect: Rect, club: ClubRules) {
    let switches = [
        ("club-opening", club.draws_opening, ClubRules { draws_opening: !club.draws_opening, ..club }),
        ("club-strict", club.is_strict, ClubRules { is_strict: !club.is_strict, ..club }),
    ];
    for ((id, is_on, switched), rect) in switches.into_iter().zip(rect.columns(2, Spacing::of(ui).gap)) {
        let label = tr!(id);
        let button = Button::new(&label, ButtonStyle::Plain).switch(Some(is_on));
        let response = if is_on { button.icon(Icon::Tick) } else { button }.show(ui, rect);
        viewer.send_if_clicked(&response.on_hover_text(tr!(&format!("{id}.detail"))), HomeInput::Club(switched));
    }
}

/// A column for each player, with what that player can give up.
fn head_starts(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    let intro = next_row(ui, size::MOVE_ROW, 0.0);
    Text::new(&tr!("head-start-explanation"), text::SMALL).quiet().show(ui, intro.padded(size::SMALL_GAP, 0.0));
    let none = next_row(ui, size::TARGET, 0.0);
    let label = tr!("head-start-none");
    if option_row(ui, none, &label, &label, home.setup.head_start.is_none()) {
        viewer.send(HomeInput::HeadStart(None));
    }
    let rows = 1 + home.head_starts(Side::White).len();
    let table = next_row(ui, rows as f32 * size::TARGET, 0.0);
    for (side, mut column) in home.sides().into_iter().zip(table.columns(2, size::SMALL_GAP)) {
        let player = home.player_name(side);
        let mut heading = column.cut_top(size::TARGET, 0.0).padded(size::NUDGE, size::NUDGE);
        paint_token(
            ui,
            heading.cut_left(heading.height(), size::NUDGE),
            Piece::man(side),
            viewer.app.shared.settings.theme,
        );
        Text::new(&player, text::BODY_BOLD).cut_short().paint(ui, heading);
        for head_start in home.head_starts(side) {
            let label = words::head_start(head_start);
            let name = format!("{player} ({}): {label}", words::side_name(side));
            if option_row(
                ui,
                column.cut_top(size::TARGET, 0.0),
                &name,
                &label,
                home.setup.head_start == Some(head_start),
            ) {
                viewer.send(HomeInput::HeadStart(Some(head_start)));
            }
        }
    }
}
