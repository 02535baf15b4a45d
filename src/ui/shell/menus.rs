//! What each menu holds.

use std::sync::Arc;

use egui::containers::menu::SubMenu;
use egui::text::LayoutJob;
use egui::{Atom, Button, Galley, Id, IdSalt, Role, ScrollArea, TextFormat, Ui, Vec2, WidgetInfo, WidgetText};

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

pub(super) type Contents = fn(&mut Menu);

/// The message that names each menu, and what fills it.
pub(super) const MENUS: [(&str, Contents); 6] = [
    ("menu-game", game),
    ("menu-variant", variants),
    ("menu-moves", moves),
    ("menu-learn", learn),
    ("menu-view", view),
    ("menu-help", |menu| menu.items(&[&[Page(HowToPlay), Page(Shortcuts)], &[Page(Log), Page(About)]])),
];

/// The button of a submenu, kept under the submenu's id.
#[derive(Clone)]
pub(super) struct Opener(pub(super) Id);

/// A menu that is being filled.
pub(super) struct Menu<'a, 'app> {
    ui: &'a mut Ui,
    viewer: &'a mut Viewer<'app>,
}

/// The menu scrolls if the window is too low for it.
pub(super) fn fill(ui: &mut Ui, viewer: &mut Viewer, contents: impl FnOnce(&mut Menu)) {
    let tallest = ui.content_rect().height() - size::MENU_CLEARANCE;
    let area = ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
    area.show(ui, |ui| contents(&mut Menu { ui, viewer }));
}

impl Menu<'_, '_> {
    /// It is indented like the items around it.
    fn submenu(&mut self, name: String, contents: impl FnOnce(&mut Menu)) {
        let label = (Atom::custom(IdSalt::new("no tick"), Vec2::splat(size::MENU_TICK)), name);
        let button = self.ui.menu_button(label, |ui| fill(ui, self.viewer, contents)).response.id;
        self.ui.data_mut(|data| data.insert_temp(SubMenu::id_from_widget_id(button), Opener(button)));
    }

    /// A line with room for a tick. `is_on` is `None` if it is no switch. Says whether it was pressed.
    fn line(&mut self, text: impl Into<WidgetText>, shortcut: &str, is_on: Option<bool>, is_enabled: bool) -> bool {
        let text = text.into();
        let tick = IdSalt::new("tick");
        let name = text.text().replace('\n', ": ");
        let mut button = Button::new((Atom::custom(tick, Vec2::splat(size::MENU_TICK)), text));
        if !shortcut.is_empty() {
            button = button.shortcut_text(format!("      {shortcut}"));
        }
        let shown = self.ui.add_enabled_ui(is_enabled, |ui| button.atom_ui(ui)).inner;
        if let Some(rect) = shown.rect(tick).filter(|_| is_on == Some(true)) {
            paint_icon(self.ui, rect.center(), Icon::Tick, Palette::of(self.ui).accent);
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
            self.ui.close();
        }
        shown.response.clicked()
    }

    /// Groups of actions, with a separator between the groups.
    fn items(&mut self, groups: &[&[Action]]) {
        let app = self.viewer.app;
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                self.ui.separator();
            }
            for &action in *group {
                if self.line(action.label(), &shortcut_text(self.ui, action), app.is_on(action), app.allows(action)) {
                    self.viewer.send(action);
                }
            }
        }
    }

    fn choice<T: PartialEq>(&mut self, id: &str, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
        self.submenu(tr!(id), |menu| {
            for (option, text) in options {
                if menu.line(text, "", Some(*value == option), true) {
                    *value = option;
                }
            }
        });
    }

    fn adopt(&mut self, settings: Settings) {
        if settings != *self.viewer.app.settings() {
            self.viewer.send(Command::ChangeSettings(Box::new(settings)));
        }
    }
}

fn game(menu: &mut Menu) {
    let app = menu.viewer.app;
    menu.items(&[&[Page(NewGame), Play(Rematch), Page(OurGames), Page(People)], &[File(Open)]]);
    menu.submenu(tr!("menu-recent"), recent);
    menu.items(&[&[File(Save), File(SaveAs)]]);
    menu.submenu(tr!("menu-export"), |menu| menu.items(&[&[File(ExportPicture), File(ExportPdf)]]));
    if app.shows_club_tools() {
        menu.items(&[&[File(AddToFile)]]);
        let copies = [CopyPdn, CopyMainLine, CopyFen].map(Clipboard);
        menu.submenu(tr!("menu-clipboard"), |menu| menu.items(&[&copies, &[Clipboard(Paste)]]));
        menu.submenu(tr!("menu-club"), club);
    }
    if let Some(file) = app.open_file() {
        let dot = if file.is_unsaved() { "• " } else { "" };
        menu.submenu(format!("{dot}{}", words::shortened(&file.name(), words::LONGEST_NAME)), |menu| {
            let browsing = [Page(Games), List(PreviousGame), List(NextGame)];
            menu.items(&[&browsing, &[List(DeleteGames), List(RestoreGames)], &[File(CloseFile)]]);
        });
    }
    let clock = if app.allows(Resume) { Some(Play(Resume)) } else { app.game().clock.map(|_| Play(Pause)) };
    let ending: &[Action] = if app.allows(PlayOn) { &[Play(PlayOn)] } else { &[Play(OfferDraw), Play(Resign)] };
    menu.items(&[&[], &[Page(Details), Page(SetUp)], &[clock.as_slice(), ending].concat(), &[File(Quit)]]);
}

fn club(menu: &mut Menu) {
    let entering = [EnterScoreSheet, EditAsSheet, AddProblem].map(Page);
    menu.items(&[&[Page(ClubGame), Page(MatchGames)], &entering, &[]]);
    let settings = menu.viewer.app.settings();
    let mut paper = settings.paper();
    menu.choice("menu-paper", &mut paper, Paper::ALL.map(|paper| (paper, words::paper_name(paper).to_owned())));
    if paper != settings.paper() {
        menu.adopt(Settings { paper: Some(paper), ..settings.clone() });
    }
    menu.ui.separator();
    menu.submenu(tr!("menu-engine"), engines);
}

fn moves(menu: &mut Menu) {
    let stepping = [First, Back, Forward, Last, Autoplay].map(Play);
    menu.items(&[&[Play(Undo), Play(Redo)], &stepping, &[Play(Hint)]]);
    if menu.viewer.app.shows_club_tools() {
        let pages = [Study, Analysis, Annotate].map(Page);
        let lines = [NextVariation, MainLine, Promote].map(Play);
        menu.submenu(tr!("menu-study"), |menu| menu.items(&[&pages, &lines, &[Play(ReplaceMove), Play(DeleteMoves)]]));
    }
}

fn learn(menu: &mut Menu) {
    let aids = [Helper, ReadAloud, SayAgain].map(Window);
    menu.items(&[&[Page(Learn), Page(Puzzles)], &[Page(Review), Page(Solve)], &aids]);
}

fn engines(menu: &mut Menu) {
    let settings = menu.viewer.app.settings();
    for engine in [None].into_iter().chain(settings.engines.iter().map(Some)) {
        let label = engine.map_or_else(|| tr!("engine-own"), |it| tr!("engine-analyses", name = it.name.clone()));
        if menu.line(label, "", Some(settings.analyst() == engine), true) {
            menu.adopt(Settings { analysis_engine: engine.map(|it| it.program.clone()), ..settings.clone() });
        }
    }
    menu.items(&[&[], &[Window(AddEngine), Window(RemoveEngine)]]);
}

/// A name with a line under it.
fn two_lines(ui: &Ui, words: &Sentence) -> Arc<Galley> {
    let palette = Palette::of(ui);
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.content_rect().width() - 2.0 * size::MENU_CLEARANCE;
    let name = words::shortened(&words.lead, words::LONGEST_NAME);
    job.append(&name, 0.0, TextFormat::simple(text::BODY.font(), palette.text));
    let detail = format!("\n{}", words::shortened(&words.detail, 2 * words::LONGEST_NAME));
    job.append(&detail, 0.0, TextFormat::simple(text::SMALL.font(), palette.quiet));
    ui.painter().layout_job(job)
}

fn recent(menu: &mut Menu) {
    let app = menu.viewer.app;
    if app.settings().recent_files.is_empty() {
        menu.line(tr!("recent-none"), "", None, false);
    }
    for path in &app.settings().recent_files {
        let words = Sentence::new(file_name(path), path.parent().unwrap_or(path).display().to_string());
        if menu.line(two_lines(menu.ui, &words), "", None, app.allows(Open)) {
            menu.viewer.send(Command::OpenFile(path.clone()));
        }
    }
}

fn variants(menu: &mut Menu) {
    let first = Setup::home_games();
    rule_sets(menu, first.clone());
    menu.ui.separator();
    let best_known = Variant::ALL.iter().filter(|variant| !GROUPS.iter().any(|(_, group)| group.contains(variant)));
    rule_sets(menu, best_known.map(|&variant| variant.into()).filter(|set| !first.contains(set)));
    menu.ui.separator();
    for (name, group) in GROUPS {
        menu.submenu(tr!(name), |menu| rule_sets(menu, group.iter().map(|&variant| variant.into())));
    }
    menu.ui.separator();
    rule_sets(menu, menu.viewer.app.settings().house_rules.clone());
    menu.items(&[&[Page(HouseRules)]]);
}

fn rule_sets(menu: &mut Menu, sets: impl IntoIterator<Item = RuleSet>) {
    let app = menu.viewer.app;
    let playing = app.setup().rules;
    for set in sets {
        let rules = set.rules();
        let is_box_game = rules.variant().standard() != rules.variant();
        let name = if is_box_game { words::short_rules_name } else { words::rules_name };
        let words = Sentence::new(name(&rules, &set.name), words::variant_line(&rules));
        if menu.line(two_lines(menu.ui, &words), "", Some(set == playing), app.allows(NewGame)) {
            menu.viewer.send(Command::StartGame(set));
        }
    }
}

fn named<T, const N: usize>(options: [(T, &str); N]) -> [(T, String); N] {
    options.map(|(option, id)| (option, tr!(id)))
}

fn view(menu: &mut Menu) {
    menu.items(&[&[Play(Flip), Window(TurnBoard)], &[Window(MoveHints), Window(Coordinates), Window(Sound)], &[]]);
    let mut settings = menu.viewer.app.settings().clone();
    let themes = [
        (BoardTheme::Wood, "theme-wood"),
        (BoardTheme::Club, "theme-club"),
        (BoardTheme::RedAndBlack, "theme-red-and-black"),
        (BoardTheme::HighContrast, "theme-high-contrast"),
    ];
    menu.choice("menu-theme", &mut settings.theme, named(themes));
    let brightnesses = [
        (Brightness::System, "follow-system"),
        (Brightness::Light, "brightness-light"),
        (Brightness::Dark, "brightness-dark"),
    ];
    menu.choice("menu-brightness", &mut settings.brightness, named(brightnesses));
    let sizes = Settings::TEXT_PERCENTS.map(|percent| (percent, tr!("percent", percent = percent)));
    menu.choice("menu-text-size", &mut settings.text_percent, sizes);
    let paces =
        [(Pace::Off, "pace-off"), (Pace::Fast, "pace-fast"), (Pace::Normal, "pace-normal"), (Pace::Slow, "pace-slow")];
    menu.choice("menu-animation", &mut settings.animation, named(paces));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name()));
    menu.choice("menu-language", &mut settings.language, [(None, tr!("follow-system"))].into_iter().chain(languages));
    menu.adopt(settings);
    menu.items(&[&[], &[Window(ClubTools), Window(FullScreen)]]);
}
