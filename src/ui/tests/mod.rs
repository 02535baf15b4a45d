//! Tests of the whole window, through its accessibility tree, with no display.

mod box_games;
mod contrast;
mod controls;
mod monkey;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Event, Key, Pos2, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::desktop::Desktop;
use super::window::Window;
use crate::app::tests::{launch_in, wait_until};
use crate::app::{App, Command, Launch, PathRequest, Sound};
use crate::rules::Variant;

/// What the stand-in desktop has been asked, and what it will answer.
struct Outside {
    now: Instant,
    /// The user's choice in the next file dialog.
    pick: Option<PathBuf>,
    is_picking: bool,
    sounds: Vec<Sound>,
}

impl Desktop for Rc<RefCell<Outside>> {
    fn now(&self) -> Instant {
        let mut outside = self.borrow_mut();
        outside.now += Duration::from_millis(250);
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
    home: tempfile::TempDir,
}

impl Screen {
    fn launch(size: [f32; 2], arguments: impl FnOnce(&mut Launch)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut launch = launch_in(home.path(), Some(crate::app::tests::home_in(home.path())));
        arguments(&mut launch);
        let outside =
            Rc::new(RefCell::new(Outside { now: Instant::now(), pick: None, is_picking: false, sounds: Vec::new() }));
        let builder = Harness::builder().with_size(size).with_max_steps(40);
        // kittest's own eframe support would make `--no-default-features` build eframe too.
        let (mut launch, desktop, mut frame) = (Some(launch), outside.clone(), eframe::Frame::_new_kittest());
        let one_frame = move |ui: &mut egui::Ui, window: &mut Option<Window>| match window {
            // Its fonts are there from the next frame on.
            None => *window = launch.take().map(|launch| Window::new(ui, launch, Box::new(desktop.clone()))),
            Some(window) => {
                window.logic(ui, &mut frame);
                window.ui(ui, &mut frame);
            }
        };
        let mut harness = builder.build_ui_state(one_frame, None);
        harness.run();
        Self { harness, outside, home }
    }

    fn new(variant: Variant, fen: &str) -> Self {
        Self::launch([1180.0, 800.0], |launch| {
            (launch.variant, launch.fen) = (Some(variant), (!fen.is_empty()).then(|| fen.into()))
        })
    }

    fn app(&self) -> &App {
        &self.harness.state().as_ref().unwrap().app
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
        let (from, to) = (self.centre(from), self.centre(to));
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
            self.settle();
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
