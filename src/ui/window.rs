//! One window: each frame it brings the app up to date, paints it, and hands it the commands that came of the input.

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Margin, Panel, ThemePreference, Ui, ViewportCommand};

use super::board::{BoardFrame, BoardView};
use super::desktop::Desktop;
use super::layout::Layout;
use super::move_list::MoveList;
use super::theme::{self, Palette};
use super::widgets::Viewer;
use super::{cards, coach, dialogs, keyboard, menus, overlays, picture, side_panel, status_bar};
use crate::app::{Action, App, Brightness, Command, Effect, Launch, Settings};
use crate::rules::Side;

pub(crate) struct Window {
    pub(crate) app: App,
    desktop: Box<dyn Desktop>,
    board: BoardView,
    moves: MoveList,
    title: String,
    menus_want_focus: bool,
    is_closing: bool,
}

impl Window {
    pub(crate) fn new(context: &Context, launch: Launch, desktop: Box<dyn Desktop>) -> Self {
        theme::install(context);
        follow_settings(context, &launch.settings);
        let waker = context.clone();
        let app = App::new(launch, Arc::new(move || waker.request_repaint()), desktop.now());
        Self {
            app,
            desktop,
            board: BoardView::default(),
            moves: MoveList::default(),
            title: String::new(),
            menus_want_focus: false,
            is_closing: false,
        }
    }

    fn paint(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let viewer = &mut Viewer { app: &self.app, commands };
        keyboard::read(ui, viewer, self.board.has_focus);
        let menu_frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(6, 3));
        Panel::top("menus")
            .frame(menu_frame)
            .show_separator_line(false)
            .show(ui, |ui| menus::show(ui, viewer, std::mem::take(&mut self.menus_want_focus)));
        CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).page)).show(ui, |ui| {
            let (app, layout) = (viewer.app, Layout::within(ui.max_rect()));
            let (scene, status) = (app.scene(), app.status());
            // A side's captured pieces lie on the other side's card.
            let piles = Side::BOTH.map(|side| {
                cards::show(ui, layout.cards[usize::from(side != scene.bottom)], app, !side, layout.is_tight)
            });
            let frame = BoardFrame::new(layout.board, &scene, ui.pixels_per_point());
            self.board.show(ui, frame, app, &scene, piles, viewer.commands);
            coach::evaluation_bar(ui, &frame, app);
            let result_is_on_board = overlays::show(ui, &frame, viewer, &scene);
            let result_is_coming = app.view.outcome.is_some() && app.motion.is_some();
            status_bar::show(ui, layout.status, viewer, &status, !(result_is_on_board || result_is_coming));
            side_panel::show(ui, layout.panel, viewer, &mut self.moves, layout.is_tight);
        });
        // The dialog is lent out, so that its form can be edited while the rest of the app is read.
        if let Some(mut dialog) = self.app.dialog.take() {
            dialogs::show(ui, &mut Viewer { app: &self.app, commands }, &mut dialog);
            self.app.dialog = Some(dialog);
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
        if let Some(patience) = self.app.patience() {
            // egui wakes a frame's time early, which would show the old digits and then need a second frame.
            let early = context.input(|input| std::time::Duration::from_secs_f32(input.predicted_dt));
            context.request_repaint_after(if patience.is_zero() { patience } else { patience + early });
        }
    }

    fn bring_about(&mut self, effect: Effect, context: &Context, frame: &eframe::Frame) {
        match effect {
            Effect::AskPath(request) => self.desktop.ask_path(request, context, frame),
            Effect::DrawPicture(kind) => self.run(
                picture::export(&self.app, kind).map(|bytes| Command::ExportPicture(kind, bytes)),
                context,
                frame,
            ),
            Effect::Copy(text) => context.copy_text(text),
            Effect::RequestPaste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::Play(sound) => self.desktop.play(sound),
            Effect::ToggleFullScreen => {
                let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
                context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Effect::FocusBoard => self.board.wants_focus = true,
            Effect::FocusMenus => self.menus_want_focus = true,
            Effect::Close => {
                self.is_closing = true;
                self.app.run(size_to_remember(context, &self.app.settings));
                context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

/// The settings with the window's present size, unless that is the whole screen's.
fn size_to_remember(context: &Context, settings: &Settings) -> Command {
    let fills_screen =
        context.input(|input| input.viewport().fullscreen == Some(true) || input.viewport().maximized == Some(true));
    let size = context.viewport_rect().size() * context.zoom_factor();
    let mut settings = settings.clone();
    if !fills_screen {
        settings.window_size = [size.x.round() as u16, size.y.round() as u16];
    }
    Command::ChangeSettings(Box::new(settings))
}

fn follow_settings(context: &Context, settings: &Settings) {
    let preference = match settings.brightness {
        Brightness::System => ThemePreference::System,
        Brightness::Light => ThemePreference::Light,
        Brightness::Dark => ThemePreference::Dark,
    };
    context.set_theme(preference);
    context.set_zoom_factor(f32::from(settings.text_percent) / 100.0);
}

impl eframe::App for Window {
    /// This also runs while the window is hidden, so flags fall and the computer moves on time.
    fn logic(&mut self, context: &Context, frame: &mut eframe::Frame) {
        self.app.tick(self.desktop.now());
        let wants_to_close = context.input(|input| input.viewport().close_requested()) && !self.is_closing;
        let commands = self.desktop.answer().into_iter().chain(wants_to_close.then_some(Action::Quit.into()));
        self.run(commands, context, frame);
        if wants_to_close && !self.is_closing {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let mut commands = Vec::new();
        self.paint(ui, &mut commands);
        self.run(commands, ui, frame);
        follow_settings(ui, &self.app.settings);
        let title = self.app.title();
        if title != self.title {
            self.title.clone_from(&title);
            ui.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}
