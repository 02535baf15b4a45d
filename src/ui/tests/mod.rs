//! Tests of the whole window, through its accessibility tree, with no display.

mod box_games;
mod club;
mod contrast;
mod controls;
mod home;
mod monkey;
mod painter;
mod snapshots;
mod tokens;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Event, Key, Pos2, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::shell::{Desktop, Window};
use crate::app::activity::Activity;
use crate::app::board::Scene;
use crate::app::tests::{is_listed, launch_in, wait_until};
use crate::app::{
    Action, App, Command, ExerciseAction, FileAction, Launch, PageAction, PathRequest, PlayAction, Sound,
};
use crate::rules::{Side, Variant};

/// What the stand-in desktop has been asked, and what it will answer.
struct Outside {
    now: Instant,
    /// How much later each frame is.
    step: Duration,
    /// The user's choice in the next file dialog.
    pick: Option<PathBuf>,
    is_picking: bool,
    sounds: Vec<Sound>,
}

impl Desktop for Rc<RefCell<Outside>> {
    fn now(&self) -> Instant {
        let mut outside = self.borrow_mut();
        let step = outside.step;
        outside.now += step;
        outside.now
    }

    fn ask_path(&mut self, _: PathRequest, _: &egui::Context, _: &eframe::Frame) {
        self.borrow_mut().is_picking = true;
    }

    fn answer(&mut self) -> Option<Command> {
        let mut outside = self.borrow_mut();
        std::mem::take(&mut outside.is_picking).then(|| Command::Picked(outside.pick.take()))
    }

    fn play(&mut self, sound: Sound) {
        self.borrow_mut().sounds.push(sound);
    }
}

struct Screen {
    harness: Harness<'static, Option<Window>>,
    outside: Rc<RefCell<Outside>>,
    textures: painter::Textures,
    home: tempfile::TempDir,
}

impl Screen {
    fn launch(size: [f32; 2], arguments: impl FnOnce(&mut Launch)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut launch = launch_in(home.path(), Some(crate::app::tests::home_in(home.path())));
        arguments(&mut launch);
        let outside = Rc::new(RefCell::new(Outside {
            now: Instant::now(),
            step: Duration::from_millis(250),
            pick: None,
            is_picking: false,
            sounds: Vec::new(),
        }));
        let textures = painter::Textures::default();
        let builder = Harness::builder().with_size(size).with_max_steps(40).renderer(textures.clone());
        // kittest's own eframe support would make `--no-default-features` build eframe too.
        let mut launch = Some(launch);
        let desktop = outside.clone();
        let mut frame = eframe::Frame::_new_kittest();
        let one_frame = move |ui: &mut egui::Ui, window: &mut Option<Window>| match window {
            // Its fonts are there from the next frame on.
            None => *window = launch.take().map(|launch| Window::new(ui, launch, Box::new(desktop.clone()))),
            Some(window) => {
                // The harness leaves a margin that a real window does not have.
                let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(ui.content_rect()));
                ui.set_clip_rect(ui.content_rect());
                window.logic(ui, &mut frame);
                window.ui(ui, &mut frame);
            }
        };
        let mut harness = builder.build_ui_state(one_frame, None);
        harness.run();
        Self { harness, outside, textures, home }
    }

    fn new(variant: Variant, fen: &str) -> Self {
        Self::launch([1180.0, 800.0], |launch| {
            launch.variant = Some(variant);
            launch.fen = (!fen.is_empty()).then(|| fen.into());
        })
    }

    fn app(&self) -> &App {
        &self.harness.state().as_ref().unwrap().app
    }

    fn scene(&self) -> Scene {
        self.app().scene().unwrap()
    }

    /// Hands the app a command without going through the screen.
    fn run(&mut self, command: impl Into<Command>) -> &mut Self {
        self.harness.state_mut().as_mut().unwrap().app.run(command);
        self.loaded()
    }

    fn loaded(&mut self) -> &mut Self {
        self.wait_for(|app| (app.question().is_some() || !app.is_busy()) && is_listed(app))
    }

    /// Two clicks at one place, a tenth of a second apart.
    fn double_click(&mut self, pos: Pos2) -> &mut Self {
        let began = self.harness.ctx.input(|input| input.time);
        let button = |pressed| Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: egui::Modifiers::NONE,
        };
        let click = [Some(button(true)), Some(button(false)), None, None, None];
        for (frame, event) in (1..).zip([Some(Event::PointerMoved(pos))].into_iter().chain(click.clone()).chain(click))
        {
            self.harness.input_mut().time = Some(began + 0.02 * f64::from(frame));
            self.harness.input_mut().events.extend(event);
            self.harness.step();
        }
        self.harness.input_mut().time = None;
        self.settle()
    }

    /// Draws frames until the window asks for no more, which a still window must.
    fn settle(&mut self) -> &mut Self {
        self.harness.run();
        self
    }

    fn wait_for(&mut self, is_done: impl Fn(&App) -> bool) -> &mut Self {
        wait_until(|| {
            self.harness.step();
            is_done(self.app())
        });
        self.settle()
    }

    fn square(&self, name: &str) -> Node<'_> {
        let prefix = format!("{name}, ");
        self.harness.get_by(move |node| {
            node.role() == Role::Button && node.label().is_some_and(|label| label.starts_with(&prefix))
        })
    }

    fn centre(&self, name: &str) -> Pos2 {
        self.square(name).rect().center()
    }

    /// What a screen reader says of a square.
    fn spoken(&self, name: &str) -> String {
        let node = self.square(name).accesskit_node();
        [node.label(), node.description()].into_iter().flatten().collect::<Vec<_>>().join(": ")
    }

    fn status(&self) -> String {
        self.harness.get_by_role(Role::Status).accesskit_node().label().unwrap()
    }

    fn click(&mut self, squares: &str) -> &mut Self {
        for name in squares.split(['-', 'x', ' ']) {
            self.square(name).click();
            self.harness.step();
        }
        self.settle()
    }

    fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let from = self.centre(from);
        let to = self.centre(to);
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle()
    }

    /// Clicks each of the buttons or menu items, whose names have ` > ` between them.
    fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split(" > ") {
            let is_named = |label: String| label == name || label.starts_with(&format!("{name}: "));
            self.harness
                .get_all_by(|node| node.role() != Role::Label && node.label().is_some_and(is_named))
                .next_back()
                .unwrap()
                .click();
            self.settle().harness.run_steps(2);
        }
        self
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.settle()
    }

    fn shortcut(&mut self, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, key);
        self.settle()
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.harness.event(event);
        self.settle()
    }

    fn type_moves(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').for_each(|text| _ = self.send(Event::Text(text.into())).key(Key::Enter));
        self
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn plies(&self) -> u32 {
        self.app().game().node().ply
    }
}

fn is_annotated(app: &App) -> bool {
    matches!(app.activity(), Activity::Study(study) if study.annotation.as_ref().is_some_and(|it| it.progress().is_none()))
}
