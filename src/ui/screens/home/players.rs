//! Who plays, with what clock and what head start.

use egui::{Rect, Ui};

use crate::app::activity::home::{Home, HomeInput};
use crate::app::{Allowance, Setup};
use crate::game::Level;
use crate::rules::{Piece, Side};
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Icon, Palette, text};
use crate::ui::widgets::{
    Button, ButtonStyle, Cut, Field, Pressable, Stepper, Text, drop_down, next_row, option_row, paint_icon,
    paint_token, popup, segments,
};
use crate::words::{self, tr};

pub(super) fn opponents(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let options = [(false, tr!("home-two-people")), (true, tr!("home-computer"))];
    let level = home.computer().map(|(_, level)| level);
    let pressed = segments(ui, rect.cut_left(size::HOME_OPPONENTS, 0.0), "", &level.is_some(), &options);
    viewer.send_some(
        pressed.map(|is_computer| HomeInput::Opponent(is_computer.then(|| level.unwrap_or(Level::WEAKEST)))),
    );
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
    if let Some(level) = seat.computer() {
        let label = tr!("seat-computer", level = words::level_name(level));
        let button = Pressable::new(&label).salt("level").card(ui, rect);
        paint_icon(ui, inner.cut_right(size::ICON, 0.0).center(), Icon::Down, Palette::of(ui).text);
        Text::new(&label, text::CONTROL).paint(ui, inner);
        let levels =
            || Level::all().map(|level| (level, format!("{}  {}", level.number(), words::level_name(level)))).collect();
        viewer.send_some(drop_down(&button, &level, levels).map(|level| HomeInput::Opponent(Some(level))));
    } else {
        let name = tr!("seat-name-of", player = words::side_name(side));
        let typed = Field::new(&seat.name, &name).most_letters(Setup::LONGEST_NAME).indent(size::TARGET).show(ui, rect);
        viewer.send_some(typed.text.map(|text| HomeInput::Name(side, text)));
    }
    paint_token(ui, token, Piece::man(side), viewer.app.shared.settings.theme);
}

pub(super) fn options(ui: &Ui, viewer: &mut Viewer, mut rect: Rect, home: &Home) {
    let gap = Spacing::of(ui).gap;
    let clock_label = match home.setup.clock {
        None => tr!("clock-none"),
        Some([white, black]) => {
            tr!("clock-chosen", time = if white == black { allowance_text(white) } else { tr!("clock-unequal") })
        }
    };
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
    popup(&clock, size::WIDE_POPUP_WIDTH, |ui| clocks(ui, viewer, home));
    let head_start = chip(&head_start_label, Icon::Scales, "head start");
    popup(&head_start, size::WIDE_POPUP_WIDTH, |ui| head_starts(ui, viewer, home));
}

fn allowance_text(allowance: Allowance) -> String {
    tr!("clock-preset", minutes = allowance.minutes, seconds = allowance.increment_seconds)
}

fn clocks(ui: &mut Ui, viewer: &mut Viewer, home: &Home) {
    const IN_A_ROW: usize = 3;
    let none = next_row(ui, size::TARGET, 0.0);
    if option_row(ui, none, &tr!("clock-none"), &tr!("clock-none"), home.setup.clock.is_none()) {
        viewer.send(HomeInput::Clock(None));
    }
    for presets in Allowance::PRESETS.chunks(IN_A_ROW) {
        let row = next_row(ui, size::TARGET, 0.0);
        for (&preset, rect) in presets.iter().zip(row.columns(IN_A_ROW, 0.0)) {
            let label = allowance_text(preset);
            if option_row(ui, rect, &label, &label, home.setup.clock == Some([preset; 2])) {
                viewer.send(HomeInput::Clock(Some([preset; 2])));
            }
        }
    }
    let Some(mut clock) = home.setup.clock else { return };
    for side in home.sides() {
        let owner = tr!("clock-of", player = home.player_name(side));
        let heading = next_row(ui, size::ICON, 0.0);
        Text::new(&owner, text::SMALL_BOLD).quiet().paint(ui, heading.padded(size::SMALL_GAP, 0.0));
        let mut row = next_row(ui, size::TARGET, 0.0);
        let Allowance { minutes, increment_seconds } = &mut clock[side.index()];
        let salt = format!("minutes {side:?}");
        let stepper = Stepper {
            owner: &owner,
            salt: &salt,
            label: tr!("clock-minutes", minutes = *minutes),
            value: *minutes,
            range: Allowance::MINUTES,
        };
        *minutes = stepper.show(ui, row.cut_left(row.width() / 2.0 - size::ICON, size::SMALL_GAP)).unwrap_or(*minutes);
        let salt = format!("increment {side:?}");
        let label = tr!("clock-increment", seconds = *increment_seconds);
        let stepper =
            Stepper { owner: &owner, salt: &salt, label, value: *increment_seconds, range: Allowance::INCREMENTS };
        *increment_seconds = stepper.show(ui, row).unwrap_or(*increment_seconds);
    }
    if Some(clock) != home.setup.clock {
        viewer.send(HomeInput::Clock(Some(clock)));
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
