//! What each menu holds.

use std::sync::Arc;

use egui::containers::menu::SubMenu;
use egui::text::LayoutJob;
use egui::{
    Atom, Button, Galley, Id, IdSalt, Response, Role, ScrollArea, TextFormat, Ui, Vec2, WidgetInfo, WidgetText,
};

use crate::app::Action::{self, Clipboard, File, List, Page, Play, Window};
use crate::app::ClipboardAction::*;
use crate::app::FileAction::*;
use crate::app::ListAction::*;
use crate::app::PageAction::*;
use crate::app::PlayAction::*;
use crate::app::WindowAction::*;
use crate::app::{BoardTheme, Brightness, Command, Pace, RuleSet, Settings, Setup, file_name};
use crate::formats::sheet::Paper;
use crate::rules::Variant;
use crate::ui::panels::{Viewer, shortcut_text};
use crate::ui::theme::{Icon, Palette, size, text};
use crate::ui::widgets::paint_icon;
use crate::words::{self, Language, Sentence, tr};

/// The variants after the box games and the four best known, in groups.
const GROUPS: [(&str, &[Variant]); 3] = {
    use Variant::*;
    [
        ("group-small-boards", &[Pool, Italian, Spanish, Portuguese, Czech, Thai, Turkish]),
        ("group-large-boards", &[Canadian, Frisian, Frysk]),
        ("group-other-goals", &[Antidraughts, Breakthrough]),
    ]
};

pub(super) type Contents = fn(&mut Ui, &mut Viewer);

/// The message that names each menu, and what fills it.
pub(super) const MENUS: [(&str, Contents); 6] = [
    ("menu-game", game),
    ("menu-variant", variants),
    ("menu-moves", moves),
    ("menu-learn", learn),
    ("menu-view", view),
    ("menu-help", |ui, viewer| items(ui, viewer, &[&[Page(HowToPlay), Page(Shortcuts)], &[Page(Log), Page(About)]])),
];

/// It scrolls if the window is too low for it.
pub(super) fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let tallest = ui.content_rect().height() - size::MENU_CLEARANCE;
    ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, contents);
}

/// The button of a submenu, kept under the submenu's id.
#[derive(Clone)]
pub(super) struct Opener(pub(super) Id);

/// A submenu, indented like the items around it.
fn submenu(ui: &mut Ui, name: String, contents: impl FnOnce(&mut Ui)) {
    let label = (Atom::custom(IdSalt::new("no tick"), Vec2::splat(size::MENU_TICK)), name);
    let button = ui.menu_button(label, |ui| scrolling(ui, contents)).response.id;
    ui.data_mut(|data| data.insert_temp(SubMenu::id_from_widget_id(button), Opener(button)));
}

/// A line of a menu, with room for a tick.
struct Line {
    text: WidgetText,
    shortcut: String,
    /// `None` if it is no switch.
    is_on: Option<bool>,
    is_enabled: bool,
}

impl Line {
    fn new(text: impl Into<WidgetText>, is_on: Option<bool>, is_enabled: bool) -> Self {
        Self { text: text.into(), shortcut: String::new(), is_on, is_enabled }
    }

    fn show(self, ui: &mut Ui) -> Response {
        let Self { text, shortcut, is_on, is_enabled } = self;
        let tick = IdSalt::new("tick");
        let name = text.text().replace('\n', ": ");
        let mut button = Button::new((Atom::custom(tick, Vec2::splat(size::MENU_TICK)), text));
        if !shortcut.is_empty() {
            button = button.shortcut_text(format!("      {shortcut}"));
        }
        let shown = ui.add_enabled_ui(is_enabled, |ui| button.atom_ui(ui)).inner;
        if let Some(rect) = shown.rect(tick).filter(|_| is_on == Some(true)) {
            paint_icon(ui, rect.center(), Icon::Tick, Palette::of(ui).accent);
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
}

/// Groups of actions, with a line between the groups.
fn items(ui: &mut Ui, viewer: &mut Viewer, groups: &[&[Action]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &action in *group {
            let line = Line {
                shortcut: shortcut_text(ui, action),
                ..Line::new(action.label(), viewer.app.is_on(action), viewer.app.allows(action))
            };
            viewer.send_if_clicked(&line.show(ui), action);
        }
    }
}

fn game(ui: &mut Ui, viewer: &mut Viewer) {
    let app = viewer.app;
    items(ui, viewer, &[&[Page(NewGame), Play(Rematch), Page(OurGames), Page(People)], &[File(Open)]]);
    submenu(ui, tr!("menu-recent"), |ui| recent(ui, viewer));
    items(ui, viewer, &[&[File(Save), File(SaveAs)]]);
    submenu(ui, tr!("menu-export"), |ui| items(ui, viewer, &[&[File(ExportPicture), File(ExportPdf)]]));
    if app.shows_club_tools() {
        items(ui, viewer, &[&[File(AddToFile)]]);
        submenu(ui, tr!("menu-clipboard"), |ui| {
            items(
                ui,
                viewer,
                &[&[Clipboard(CopyPdn), Clipboard(CopyMainLine), Clipboard(CopyFen)], &[Clipboard(Paste)]],
            )
        });
        submenu(ui, tr!("menu-club"), |ui| club(ui, viewer));
    }
    if let Some(file) = app.open_file() {
        let groups: [&[Action]; 3] = [
            &[Page(Games), List(PreviousGame), List(NextGame)],
            &[List(DeleteGames), List(RestoreGames)],
            &[File(CloseFile)],
        ];
        let dot = if file.is_unsaved() { "• " } else { "" };
        submenu(ui, format!("{dot}{}", words::shortened(&file.name(), words::LONGEST_NAME)), |ui| {
            items(ui, viewer, &groups)
        });
    }
    let clock = if app.allows(Resume) { Some(Play(Resume)) } else { app.game().clock.map(|_| Play(Pause)) };
    let ending: &[Action] = if app.allows(PlayOn) { &[Play(PlayOn)] } else { &[Play(OfferDraw), Play(Resign)] };
    items(ui, viewer, &[&[], &[Page(Details), Page(SetUp)], &[clock.as_slice(), ending].concat(), &[File(Quit)]]);
}

fn club(ui: &mut Ui, viewer: &mut Viewer) {
    items(
        ui,
        viewer,
        &[&[Page(ClubGame), Page(MatchGames)], &[Page(EnterScoreSheet), Page(EditAsSheet), Page(AddProblem)], &[]],
    );
    let settings = viewer.app.settings();
    let mut paper = settings.paper();
    choice(ui, tr!("menu-paper"), &mut paper, Paper::ALL.map(|paper| (paper, words::paper_name(paper).to_owned())));
    if paper != settings.paper() {
        viewer.send(Command::ChangeSettings(Box::new(Settings { paper: Some(paper), ..settings.clone() })));
    }
    ui.separator();
    submenu(ui, tr!("menu-engine"), |ui| engines(ui, viewer));
}

fn moves(ui: &mut Ui, viewer: &mut Viewer) {
    items(
        ui,
        viewer,
        &[
            &[Play(Undo), Play(Redo)],
            &[Play(First), Play(Back), Play(Forward), Play(Last), Play(Autoplay)],
            &[Play(Hint)],
        ],
    );
    if !viewer.app.shows_club_tools() {
        return;
    }
    submenu(ui, tr!("menu-study"), |ui| {
        items(
            ui,
            viewer,
            &[
                &[Page(Study), Page(Analysis), Page(Annotate)],
                &[Play(NextVariation), Play(MainLine), Play(Promote)],
                &[Play(ReplaceMove), Play(DeleteMoves)],
            ],
        );
    });
}

fn learn(ui: &mut Ui, viewer: &mut Viewer) {
    let aids = [Window(Helper), Window(ReadAloud), Window(SayAgain)];
    items(ui, viewer, &[&[Page(Learn), Page(Puzzles)], &[Page(Review), Page(Solve)], &aids]);
}

fn engines(ui: &mut Ui, viewer: &mut Viewer) {
    let settings = viewer.app.settings();
    for engine in [None].into_iter().chain(settings.engines.iter().map(Some)) {
        let label = engine.map_or_else(|| tr!("engine-own"), |it| tr!("engine-analyses", name = it.name.clone()));
        if Line::new(label, Some(settings.analyst() == engine), true).show(ui).clicked() {
            let analysis_engine = engine.map(|engine| engine.program.clone());
            viewer.send(Command::ChangeSettings(Box::new(Settings { analysis_engine, ..settings.clone() })));
        }
    }
    items(ui, viewer, &[&[], &[Window(AddEngine), Window(RemoveEngine)]]);
}

/// A name with a line under it.
fn two_lines(ui: &Ui, words: &Sentence) -> Arc<Galley> {
    let palette = Palette::of(ui);
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.content_rect().width() - 2.0 * size::MENU_CLEARANCE;
    job.append(
        &words::shortened(&words.lead, words::LONGEST_NAME),
        0.0,
        TextFormat::simple(text::BODY.font(), palette.text),
    );
    let detail = format!("\n{}", words::shortened(&words.detail, 2 * words::LONGEST_NAME));
    job.append(&detail, 0.0, TextFormat::simple(text::SMALL.font(), palette.quiet));
    ui.painter().layout_job(job)
}

fn recent(ui: &mut Ui, viewer: &mut Viewer) {
    let app = viewer.app;
    if app.settings().recent_files.is_empty() {
        Line::new(tr!("recent-none"), None, false).show(ui);
    }
    for path in &app.settings().recent_files {
        let words = Sentence::new(file_name(path), path.parent().unwrap_or(path).display().to_string());
        let line = Line::new(two_lines(ui, &words), None, app.allows(Open));
        viewer.send_if_clicked(&line.show(ui), Command::OpenFile(path.clone()));
    }
}

fn variants(ui: &mut Ui, viewer: &mut Viewer) {
    let app = viewer.app;
    let playing = app.setup().rules;
    let mut list = |ui: &mut Ui, sets: &mut dyn Iterator<Item = RuleSet>| {
        for set in sets {
            let is_box_game = set.rules().variant().standard() != set.rules().variant();
            let name = if is_box_game { words::short_rules_name } else { words::rules_name };
            let words = Sentence::new(name(&set.rules(), &set.name), words::variant_line(&set.rules()));
            let line = Line::new(two_lines(ui, &words), Some(set == playing), app.allows(NewGame));
            viewer.send_if_clicked(&line.show(ui), Command::StartGame(set));
        }
    };
    let grouped = |variant: &Variant| GROUPS.iter().any(|(_, group)| group.contains(variant));
    let first = Setup::home_games();
    list(ui, &mut first.iter().cloned());
    ui.separator();
    let best_known = Variant::ALL.iter().filter(|variant| !grouped(variant));
    list(ui, &mut best_known.map(|&variant| variant.into()).filter(|set| !first.contains(set)));
    ui.separator();
    for (name, group) in GROUPS {
        submenu(ui, tr!(name), |ui| list(ui, &mut group.iter().map(|&variant| variant.into())));
    }
    ui.separator();
    list(ui, &mut app.settings().house_rules.iter().cloned());
    items(ui, viewer, &[&[Page(HouseRules)]]);
}

fn choice<T: PartialEq>(ui: &mut Ui, name: String, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    submenu(ui, name, |ui| {
        for (option, text) in options {
            if Line::new(text, Some(*value == option), true).show(ui).clicked() {
                *value = option;
            }
        }
    });
}

fn named<T, const N: usize>(options: [(T, &str); N]) -> [(T, String); N] {
    options.map(|(option, id)| (option, tr!(id)))
}

fn view(ui: &mut Ui, viewer: &mut Viewer) {
    items(
        ui,
        viewer,
        &[&[Play(Flip), Window(TurnBoard)], &[Window(MoveHints), Window(Coordinates), Window(Sound)], &[]],
    );
    let mut settings = viewer.app.settings().clone();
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
    let sizes = Settings::TEXT_PERCENTS.map(|percent| (percent, tr!("percent", percent = percent)));
    choice(ui, tr!("menu-text-size"), &mut settings.text_percent, sizes);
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
    if settings != *viewer.app.settings() {
        viewer.send(Command::ChangeSettings(Box::new(settings)));
    }
    items(ui, viewer, &[&[], &[Window(ClubTools), Window(FullScreen)]]);
}
