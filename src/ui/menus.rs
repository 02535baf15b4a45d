//! The menu bar.

use std::time::SystemTime;

use egui::text::LayoutJob;
use egui::{
    Atom, Button, IdSalt, MenuBar, Response, Role, ScrollArea, Stroke, TextFormat, TextWrapMode, Ui, WidgetInfo,
    WidgetText, vec2,
};

use super::keyboard::shortcut_text;
use super::theme::{self, Palette};
use super::widgets::{Viewer, quiet};
use crate::app::Action::{self, *};
use crate::app::{BoardTheme, Brightness, Command, Pace, RuleSet, Settings};
use crate::rules::Variant;
use crate::storage::RecoveryCopy;
use crate::words::{self, Language, tr};

/// The variants after the box games and the four best known, in groups.
const GROUPS: [(&str, &[Variant]); 3] = {
    use Variant::*;
    [
        ("group-small-boards", &[Pool, Italian, Spanish, Portuguese, Czech, Thai, Turkish]),
        ("group-large-boards", &[Canadian, Frisian, Frysk]),
        ("group-other-goals", &[Antidraughts, Breakthrough]),
    ]
};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, wants_focus: bool) {
    let style = |style: &mut egui::Style| {
        egui::containers::menu::menu_style(style);
        (style.spacing.button_padding, style.spacing.item_spacing) = (vec2(9.0, 3.0), vec2(2.0, 1.0));
        style.wrap_mode = Some(TextWrapMode::Extend);
    };
    MenuBar::new().style(style).config(egui::containers::menu::MenuConfig::new().style(style)).ui(ui, |ui| {
        let first = menu(ui, tr!("menu-game"), |ui| game(ui, viewer));
        if wants_focus {
            first.request_focus();
        }
        menu(ui, tr!("menu-variant"), |ui| variants(ui, viewer));
        menu(ui, tr!("menu-moves"), |ui| {
            items(
                ui,
                viewer,
                &[
                    &[Undo, Redo],
                    &[First, Back, Forward, Last, Autoplay],
                    &[Hint, Analysis, Review],
                    &[Study, NextVariation, MainLine, Promote, DeleteMoves],
                ],
            );
        });
        menu(ui, tr!("menu-view"), |ui| view(ui, viewer));
        menu(ui, tr!("menu-help"), |ui| items(ui, viewer, &[&[HowToPlay, Shortcuts], &[About]]));
    });
}

/// A menu that scrolls if the window is too low for it.
fn menu(ui: &mut Ui, name: String, contents: impl FnOnce(&mut Ui)) -> Response {
    let tallest = ui.content_rect().height() - 52.0;
    ui.menu_button(name, |ui| {
        ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, contents)
    })
    .response
}

/// A submenu, indented like the items around it.
fn submenu(ui: &mut Ui, name: String, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button((Atom::custom(IdSalt::new("no tick"), TICK), name), contents);
}

const TICK: egui::Vec2 = vec2(14.0, 14.0);

/// A line of a menu, with room for a tick.
fn line(ui: &mut Ui, text: impl Into<WidgetText>, shortcut: String, is_on: Option<bool>, is_enabled: bool) -> Response {
    let (text, tick) = (text.into(), IdSalt::new("tick"));
    let name = text.text().replace('\n', ": ");
    let button = Button::new((Atom::custom(tick, TICK), text)).shortcut_text(format!("      {shortcut}"));
    let shown = ui.add_enabled_ui(is_enabled, |ui| button.atom_ui(ui)).inner;
    if let Some(rect) = shown.rect(tick).filter(|_| is_on == Some(true)) {
        let points = [vec2(-5.5, 0.5), vec2(-2.0, 4.0), vec2(4.5, -4.0)].map(|offset| rect.center() + offset);
        ui.painter().line(points.to_vec(), Stroke::new(2.0, Palette::of(ui).accent));
    }
    shown.response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::CheckBox, is_enabled, is_on, &name),
        None => WidgetInfo::labeled(Role::Button, is_enabled, &name),
    });
    if shown.response.gained_focus() {
        shown.response.scroll_to_me(None);
    }
    // A click closes a menu by itself, but Enter and a screen reader do not.
    if shown.response.clicked() {
        ui.close();
    }
    shown.response
}

/// Groups of actions, with a line between the groups.
fn items(ui: &mut Ui, viewer: &mut Viewer, groups: &[&[Action]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &action in *group {
            let response = line(
                ui,
                action.label(),
                shortcut_text(ui, action),
                viewer.app.is_on(action),
                viewer.app.allows(action),
            );
            viewer.send_if_clicked(&response, action);
        }
    }
}

fn game(ui: &mut Ui, viewer: &mut Viewer) {
    let app = viewer.app;
    items(ui, viewer, &[&[NewGame, Rematch], &[Open]]);
    submenu(ui, tr!("menu-recent"), |ui| recent(ui, viewer));
    items(ui, viewer, &[&[Save, SaveAs]]);
    submenu(ui, tr!("menu-export"), |ui| items(ui, viewer, &[&[ExportPdn, ExportMainLine], &[ExportPng, ExportSvg]]));
    submenu(ui, tr!("menu-clipboard"), |ui| items(ui, viewer, &[&[CopyPdn, CopyMainLine, CopyFen], &[Paste]]));
    if app.collection.is_some() {
        items(ui, viewer, &[&[], &[Games, PreviousGame, NextGame]]);
    }
    let clock: &[Action] = if app.can_resume() {
        &[Resume]
    } else if app.game().clock.is_some() {
        &[Pause]
    } else {
        &[]
    };
    let ending: &[Action] = if app.allows(PlayOn) { &[PlayOn] } else { &[OfferDraw, Resign] };
    items(ui, viewer, &[&[], &[Details, SetUp], &[clock, ending].concat(), &[Quit]]);
}

/// A name with a line under it.
fn two_lines(ui: &Ui, name: &str, detail: &str) -> LayoutJob {
    let (mut job, palette) = (LayoutJob::default(), Palette::of(ui));
    let short = |text: &str, most: usize| {
        text.chars().take(most).chain(text.chars().nth(most).map(|_| '…')).collect::<String>()
    };
    job.append(&short(name, 56), 0.0, TextFormat::simple(theme::regular(theme::BODY), palette.text));
    job.append(
        &format!("\n{}", short(detail, 110)),
        0.0,
        TextFormat::simple(theme::regular(theme::SMALL - 0.5), palette.quiet),
    );
    job
}

fn recent(ui: &mut Ui, viewer: &mut Viewer) {
    let (files, games, is_enabled) =
        (&viewer.app.settings.recent_files, &viewer.app.recent_games, viewer.app.allows(Open));
    ScrollArea::vertical().max_height(ui.content_rect().height() - 120.0).min_scrolled_height(300.0).show(ui, |ui| {
        if files.is_empty() && games.is_empty() {
            ui.label(quiet(tr!("recent-none")));
        }
        for copy in games {
            let (name, detail) = describe_copy(copy);
            viewer.send_if_clicked(
                &line(ui, two_lines(ui, &name, &detail), String::new(), None, is_enabled),
                Command::Reopen(copy.clone()),
            );
        }
        if !files.is_empty() && !games.is_empty() {
            ui.separator();
        }
        for path in files {
            let (name, folder) = (
                path.file_name().unwrap_or_default().to_string_lossy(),
                path.parent().unwrap_or(path).to_string_lossy(),
            );
            viewer.send_if_clicked(
                &line(ui, two_lines(ui, &name, &folder), String::new(), None, is_enabled),
                Command::OpenFile(path.clone()),
            );
        }
    });
}

fn describe_copy(copy: &RecoveryCopy) -> (String, String) {
    let header = copy.header.clone().unwrap_or_default();
    let variant = header.variant.parse().map(words::variant_name).unwrap_or_default();
    let minutes = SystemTime::now().duration_since(copy.written).unwrap_or_default().as_secs() / 60;
    let age = match minutes {
        0..60 => tr!("age-minutes", count = minutes),
        60..2880 => tr!("age-hours", count = minutes / 60),
        _ => tr!("age-days", count = minutes / 1440),
    };
    let names: Vec<_> = header.players.into_iter().filter(|name| !name.is_empty()).collect();
    let name = if names.is_empty() { variant } else { format!("{} · {variant}", names.join(" – ")) };
    (name, tr!("recent-game", moves = header.plies.div_ceil(2), age = age))
}

fn variants(ui: &mut Ui, viewer: &mut Viewer) {
    let app = viewer.app;
    let playing = RuleSet::new(app.game().rules(), &app.game().rules_name);
    let mut list = |ui: &mut Ui, sets: &mut dyn Iterator<Item = RuleSet>| {
        for set in sets {
            let text = two_lines(ui, &words::rules_name(&set.rules(), &set.name), &words::variant_line(&set.rules()));
            viewer.send_if_clicked(
                &line(ui, text, String::new(), Some(set == playing), app.allows(NewGame)),
                Command::StartGame(set),
            );
        }
    };
    let grouped = |variant: &Variant| GROUPS.iter().any(|(_, group)| group.contains(variant));
    for is_box_game in [true, false] {
        let leading =
            Variant::ALL.iter().filter(|variant| !grouped(variant) && (variant.standard() != **variant) == is_box_game);
        list(ui, &mut leading.map(|&variant| variant.into()));
        ui.separator();
    }
    for (name, group) in GROUPS {
        submenu(ui, tr!(name), |ui| list(ui, &mut group.iter().map(|&variant| variant.into())));
    }
    ui.separator();
    list(ui, &mut app.settings.house_rules.iter().cloned());
    items(ui, viewer, &[&[HouseRules]]);
}

fn view(ui: &mut Ui, viewer: &mut Viewer) {
    fn choice<T: PartialEq>(ui: &mut Ui, name: String, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
        submenu(ui, name, |ui| {
            for (option, text) in options {
                if line(ui, text, String::new(), Some(*value == option), true).clicked() {
                    *value = option;
                }
            }
        });
    }
    fn named<T, const N: usize>(options: [(T, &str); N]) -> [(T, String); N] {
        options.map(|(option, id)| (option, tr!(id)))
    }
    items(ui, viewer, &[&[Flip, TurnBoard], &[MoveHints, Coordinates, Sound], &[]]);
    let mut settings = viewer.app.settings.clone();
    let themes = [
        (BoardTheme::Wood, "theme-wood"),
        (BoardTheme::Club, "theme-club"),
        (BoardTheme::RedAndBlack, "theme-red-and-black"),
        (BoardTheme::HighContrast, "theme-high-contrast"),
    ];
    choice(ui, tr!("menu-theme"), &mut settings.theme, named(themes));
    let brightnesses = [
        (Brightness::System, "follow-system"),
        (Brightness::Light, "brightness-light"),
        (Brightness::Dark, "brightness-dark"),
    ];
    choice(ui, tr!("menu-brightness"), &mut settings.brightness, named(brightnesses));
    choice(
        ui,
        tr!("menu-text-size"),
        &mut settings.text_percent,
        Settings::TEXT_PERCENTS.map(|percent| (percent, tr!("percent", percent = percent))),
    );
    let paces =
        [(Pace::Off, "pace-off"), (Pace::Fast, "pace-fast"), (Pace::Normal, "pace-normal"), (Pace::Slow, "pace-slow")];
    choice(ui, tr!("menu-animation"), &mut settings.animation, named(paces));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name()));
    choice(
        ui,
        tr!("menu-language"),
        &mut settings.language,
        named([(None, "follow-system")]).into_iter().chain(languages),
    );
    if settings != viewer.app.settings {
        viewer.send(Command::ChangeSettings(Box::new(settings)));
    }
    items(ui, viewer, &[&[], &[FullScreen]]);
}
