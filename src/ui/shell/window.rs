//! One window: each frame it brings the app up to date, paints it, and hands it the commands that came of the input.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use std::time::Duration;

use egui::{
    Area, Context, Event, Id, Key, Order, Popup, Pos2, Sense, ThemePreference, Ui, UiBuilder, Vec2, ViewportCommand,
};

use super::desktop::Desktop;
use super::menu_bar::MenuBar;
use super::questions::{self, Asked};
use super::{export, keyboard};
use crate::app::activity::Activity;
use crate::app::activity::home::HomePage;
use crate::app::{App, Brightness, Command, Effect, FileAction, FileType, Launch, Settings, Stamp};
use crate::ui::board::BoardView;
use crate::ui::panels::Viewer;
use crate::ui::screens;
use crate::ui::theme::{self, size};
use crate::ui::widgets::Cut;
use crate::words::Wording;

/// What decides which buttons are on screen.
#[derive(Clone, Copy, PartialEq)]
struct Page {
    activity: Discriminant<Activity>,
    document: Stamp,
    home_page: Option<HomePage>,
    is_inner: bool,
    is_over: bool,
    is_asking: bool,
    offers: usize,
}

impl Page {
    fn of(app: &App) -> Self {
        Self {
            activity: discriminant(app.activity()),
            document: app.stamps().document,
            home_page: if let Activity::Home(home) = app.activity() { Some(home.page) } else { None },
            is_inner: app.activity().is_on_inner_page(),
            is_over: app.game().outcome().is_some() || app.activity().is_solved(),
            is_asking: app.question().is_some(),
            offers: app.prompt().map_or(0, |prompt| prompt.offers.len()),
        }
    }
}

#[derive(Clone, Copy)]
struct Click {
    place: Pos2,
    time: f64,
    page: Page,
}

pub(crate) struct Window {
    pub(crate) app: App,
    desktop: Box<dyn Desktop>,
    board: BoardView,
    asked: Option<Asked>,
    last_click: Option<Click>,
    title: String,
    menu_bar: MenuBar,
    has_screen_reader: bool,
    is_closing: bool,
}

impl Window {
    pub(crate) fn new(context: &Context, launch: Launch, desktop: Box<dyn Desktop>) -> Self {
        theme::install(context);
        follow_settings(context, &launch.settings, launch.settings.window_size.map(f32::from).into());
        let waker = context.clone();
        let app = App::new(launch, Arc::new(move || waker.request_repaint()), desktop.now());
        Self {
            app,
            desktop,
            board: BoardView::default(),
            asked: None,
            last_click: None,
            title: String::new(),
            menu_bar: MenuBar::default(),
            has_screen_reader: false,
            is_closing: false,
        }
    }

    fn paint(&mut self, ui: &mut Ui) -> Vec<Command> {
        self.has_screen_reader = ui.accesskit_node_builder(ui.unique_id(), |_| ()).is_some();
        self.shield_second_click(ui);
        let mut viewer = Viewer { app: &self.app, board: &mut self.board, commands: Vec::new(), column: None };
        self.menu_bar.take_keys(ui);
        keyboard::read(ui, &mut viewer);
        let mut page = ui.max_rect();
        let [across, down] = size::MENU_BAR_MARGIN;
        let bar = page.cut_top(size::MENU_BAR, 0.0).padded(across, down);
        // The page comes first, so that Tab begins there. F10 goes to the menus.
        ui.scope_builder(UiBuilder::new().max_rect(page).id_salt("page"), |ui| screens::show(ui, &mut viewer));
        ui.scope_builder(UiBuilder::new().max_rect(bar).id_salt("menus"), |ui| self.menu_bar.show(ui, &mut viewer));
        questions::show(ui, &mut viewer, &mut self.asked);
        viewer.commands
    }

    /// A double click is one click, so its second half must not land on whatever the first has put under the pointer.
    fn shield_second_click(&mut self, ui: &Ui) {
        let time = ui.input(|input| input.time);
        self.last_click.take_if(|click| time - click.time >= size::DOUBLE_CLICK_SECONDS);
        let Some(click) = self.last_click else {
            let place = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
            self.last_click = place.map(|place| Click { place, time, page: Page::of(&self.app) });
            return;
        };
        if click.page != Page::of(&self.app) {
            let reach = Vec2::splat(size::DOUBLE_CLICK_REACH);
            let area = Area::new(Id::unique("shield")).order(Order::Tooltip).constrain(false).fade_in(false);
            let shield = area.fixed_pos(click.place - reach).default_size(2.0 * reach);
            shield.show(ui, |ui| ui.allocate_response(2.0 * reach, Sense::CLICK | Sense::DRAG));
            ui.request_repaint_after(Duration::from_secs_f64(size::DOUBLE_CLICK_SECONDS));
        } else if ui.input(|input| input.pointer.primary_clicked()) {
            self.last_click = None;
            self.shield_second_click(ui);
        }
    }

    fn run(&mut self, commands: impl IntoIterator<Item = Command>, context: &Context, frame: &eframe::Frame) {
        for command in commands {
            self.app.run(command);
            context.request_repaint();
        }
        for effect in self.app.take_effects() {
            self.bring_about(effect, context, frame);
        }
        if let Some(wait) = self.app.next_frame() {
            // egui wakes a frame's time early, which would show the old digits and then need a second frame.
            let early = context.input(|input| Duration::from_secs_f32(input.predicted_dt));
            context.request_repaint_after(if wait.is_zero() { wait } else { wait + early });
        }
    }

    fn bring_about(&mut self, effect: Effect, context: &Context, frame: &eframe::Frame) {
        match effect {
            Effect::AskPath(request) => self.desktop.ask_path(request, context, frame),
            Effect::DrawPicture { path, file_type, must_ask } => {
                let bytes = match (self.app.diploma(), self.app.scene()) {
                    (Some(diploma), _) => export::diploma(&diploma, self.app.settings().paper()),
                    (None, Some(scene)) if file_type != FileType::Pdf => export::picture(&scene, file_type),
                    _ => None,
                };
                self.run(bytes.map(|bytes| Command::SavePicture { path, bytes, must_ask }), context, frame);
            }
            Effect::Copy(text) => context.copy_text(text),
            Effect::RequestPaste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::Play(sound) => self.desktop.play(sound),
            // A screen reader says it already.
            Effect::Say(_) | Effect::Hush if self.has_screen_reader => {}
            Effect::Say(text) => self.desktop.say(Some((text, Wording::current().language.tag())), context),
            Effect::Hush => self.desktop.say(None, context),
            Effect::ToggleFullScreen => {
                let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
                context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Effect::FocusBoard => self.board.wants_focus = true,
            Effect::FocusMenus => self.menu_bar.wants_focus = true,
            Effect::Close => {
                self.is_closing = true;
                self.app.run(size_to_remember(context, self.app.settings()));
                context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

fn unzoomed_size(context: &Context) -> Vec2 {
    context.viewport_rect().size() * context.zoom_factor()
}

/// The settings with the window's present size, unless that is the whole screen's.
fn size_to_remember(context: &Context, settings: &Settings) -> Command {
    let fills_screen =
        context.input(|input| input.viewport().fullscreen == Some(true) || input.viewport().maximized == Some(true));
    let size = unzoomed_size(context);
    let mut settings = settings.clone();
    if !fills_screen {
        settings.window_size = [size.x.round() as u16, size.y.round() as u16];
    }
    Command::ChangeSettings(Box::new(settings))
}

fn follow_settings(context: &Context, settings: &Settings, window: Vec2) {
    context.set_theme(match settings.brightness {
        Brightness::System => ThemePreference::System,
        Brightness::Light => ThemePreference::Light,
        Brightness::Dark => ThemePreference::Dark,
    });
    context.set_zoom_factor(size::zoom(window, settings.text_scale()));
}

impl eframe::App for Window {
    /// The page is cleared to its colour and not painted, which saves a layer where there is no graphics card.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    /// A pointer that rests on another menu would open that one, and not the one that the keyboard is on. It would also
    /// open again the submenu that Escape closes.
    fn raw_input_hook(&mut self, context: &Context, input: &mut egui::RawInput) {
        let is_escape = |event: &Event| matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
        let closes_menu = Popup::is_any_open(context) && input.events.iter().any(is_escape);
        input.events.extend((self.menu_bar.wants_focus || closes_menu).then_some(Event::PointerGone));
    }

    /// This also runs while the window is hidden, so flags fall and the computer moves on time.
    fn logic(&mut self, context: &Context, frame: &mut eframe::Frame) {
        self.app.wake(self.desktop.now());
        let wants_to_close = context.input(|input| input.viewport().close_requested()) && !self.is_closing;
        let commands = self.desktop.answer().into_iter().chain(wants_to_close.then_some(FileAction::Quit.into()));
        self.run(commands, context, frame);
        if wants_to_close && !self.is_closing {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let commands = self.paint(ui);
        self.run(commands, ui, frame);
        follow_settings(ui, self.app.settings(), unzoomed_size(ui));
        let title = self.app.title();
        if title != self.title {
            self.title.clone_from(&title);
            ui.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}
