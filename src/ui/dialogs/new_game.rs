//! The two forms about a game's players: New Game, and the details of the game on the board.

use egui::{Context, DragValue, Ui};

use super::{Form, drop_down, field};
use crate::app::{Allowance, Details, Reply, RuleSet, Seat, Setup};
use crate::game::Level;
use crate::rules::{Side, Variant};
use crate::ui::widgets::{Viewer, quiet, text_field};
use crate::words::{self, tr};

const WIDTH: f32 = 540.0;
const LONGEST_NAME: usize = 200;

pub(super) fn show(context: &Context, viewer: &mut Viewer, setup: &mut Setup) {
    let form =
        Form::new(tr!("new-game-title"), WIDTH, [(Reply::Confirm, "button-start"), (Reply::Cancel, "button-cancel")]);
    form.show(context, viewer, |ui, viewer| {
        field(ui, tr!("new-game-variant"), |ui| {
            let mut sets: Vec<RuleSet> = Variant::ALL.iter().map(|&variant| variant.into()).collect();
            for set in viewer.app.settings.house_rules.iter().chain([&viewer.app.settings.setup.rules]) {
                sets.extend((!sets.contains(set)).then(|| set.clone()));
            }
            let options =
                sets.into_iter().map(|set| (set.clone(), words::rules_name(&set.rules(), &set.name))).collect();
            drop_down(ui, "variant", ui.available_width(), &mut setup.rules, options);
            ui.end_row();
            ui.label(quiet(words::variant_line(&setup.rules.rules())));
        });
        ui.separator();
        seats(ui, &mut setup.seats, setup.rules.rules().first);
        ui.separator();
        clock(ui, &mut setup.clock);
    });
}

fn seats(ui: &mut Ui, seats: &mut [Seat; 2], first: Side) {
    for side in [first, !first] {
        let seat = &mut seats[side.index()];
        field(ui, words::side_name(side), |ui| {
            let (mut computer, half) =
                (seat.computer(), (ui.available_width() - ui.spacing().item_spacing.x) / 2.0 - 1.0);
            let levels = Level::all().map(|level| (Some(level), tr!("seat-computer", level = level.number())));
            drop_down(
                ui,
                &format!("{side:?}"),
                half,
                &mut computer,
                [(None, tr!("seat-person"))].into_iter().chain(levels).collect(),
            );
            seat.set_computer(computer);
            match computer {
                None => {
                    _ = ui
                        .add(
                            text_field(&mut seat.name)
                                .hint_text(tr!("seat-name"))
                                .char_limit(LONGEST_NAME)
                                .desired_width(half),
                        )
                        .accessible_name(tr!("seat-name-of", player = words::side_name(side)))
                }
                Some(level) => _ = ui.label(quiet(tr!("seat-level", level = level.number()))),
            }
        });
    }
}

fn clock(ui: &mut Ui, clock: &mut Option<[Allowance; 2]>) {
    field(ui, tr!("new-game-clock"), |ui| {
        let text = |it: Allowance| tr!("clock-preset", minutes = it.minutes, seconds = it.increment_seconds);
        let presets = Allowance::PRESETS.map(|preset| (Some([preset; 2]), text(preset)));
        let mut options: Vec<_> = [(None, tr!("clock-none"))].into_iter().chain(presets).collect();
        let custom = clock.filter(|_| options.iter().all(|(option, _)| option != clock));
        options.push((custom.or(Some([Allowance { minutes: 20, increment_seconds: 5 }; 2])), tr!("clock-custom")));
        drop_down(ui, "clock", ui.available_width(), clock, options);
    });
    for (side, allowance) in Side::BOTH.into_iter().zip(clock.iter_mut().flatten()) {
        field(ui, tr!("clock-of", player = words::side_name(side)), |ui| {
            ui.add(DragValue::new(&mut allowance.minutes).range(1..=600).speed(0.2));
            ui.label(tr!("clock-minutes"));
            ui.add(DragValue::new(&mut allowance.increment_seconds).range(0..=600).speed(0.2));
            ui.label(tr!("clock-increment"));
        });
    }
}

pub(super) fn show_details(context: &Context, viewer: &mut Viewer, details: &mut Details) {
    let form =
        Form::new(tr!("details-title"), WIDTH, [(Reply::Confirm, "button-ok"), (Reply::Cancel, "button-cancel")]);
    form.show(context, viewer, |ui, viewer| {
        seats(ui, &mut details.seats, viewer.app.game().rules().first);
        ui.separator();
        // A hostile file can have millions of tags. Those out of sight are kept as they are.
        for (name, value) in details.tags.iter_mut().take(100) {
            let known = [("Event", "tag-event"), ("Site", "tag-site"), ("Date", "tag-date"), ("Round", "tag-round")];
            let label = known
                .iter()
                .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
                .map_or_else(|| name.clone(), |(_, id)| tr!(id));
            field(ui, label, |ui| _ = ui.add(text_field(value)));
        }
    });
}
