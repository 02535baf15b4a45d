//! How long the window takes to build a frame, without a display and so without the painting of its triangles.

use std::io;
use std::time::{Duration, Instant};

use eframe::App as _;
use fastrand::Rng;

use crate::app::{Command, Launch, PageAction, PathRequest, PlayAction, Sound};
use crate::formats::{PdnLines, to_pdn};
use crate::game::Game;
use crate::rules::{Rules, Variant};
use crate::ui::{Desktop, Window};

const FRAMES: usize = 1000;

/// No dialogs and no sound.
struct Bare;

impl Desktop for Bare {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn ask_path(&mut self, _: PathRequest, _: &egui::Context, _: &eframe::Frame) {}

    fn answer(&mut self) -> Option<Command> {
        None
    }

    fn play(&mut self, _: Sound) {}
}

/// A game of `plies` random moves that keeps as many pieces on the board as it can.
fn long_game(rules: &Rules, plies: usize) -> Game {
    let mut game = Game::new(rules);
    let mut random = Rng::with_seed(1);
    while game.line().len() <= plies {
        let mut moves = game.legal_moves().as_slice().to_vec();
        random.shuffle(&mut moves);
        match moves.into_iter().min_by_key(|&it| rules.can_capture(&rules.play(game.position(), it))) {
            Some(played) => game.play_move(played, None, true, Instant::now()),
            None => game = Game::new(rules),
        }
    }
    game
}

/// The sorted times of frames with the end of a game on view, each with its tessellation.
fn measure(game: &Game, is_thinking: bool) -> Vec<Duration> {
    let context = egui::Context::default();
    let mut frame = eframe::Frame::_new_kittest();
    let mut window = Window::new(&context, Launch::new(None), Box::new(Bare));
    window.app.run(Command::Pasted(to_pdn(game, PdnLines::All)));
    while window.app.is_busy() {
        window.app.tick(Instant::now());
    }
    window.app.run(Command::DismissNotices);
    if is_thinking {
        window.app.run(PlayAction::Back);
        window.app.run(PageAction::Analysis);
    }
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1180.0, 800.0)));
    let one_frame = |_| {
        let began = Instant::now();
        let output = context.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| {
            window.logic(ui, &mut frame);
            window.ui(ui, &mut frame);
        });
        std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
        began.elapsed()
    };
    let mut times: Vec<_> = (0..FRAMES).map(one_frame).collect();
    times.sort();
    times
}

pub(super) fn report() -> io::Result<()> {
    for (plies, is_thinking) in [(0, false), (30, false), (300, false), (3000, false), (30, true)] {
        let game = long_game(Variant::Canadian.rules(), plies);
        let times = measure(&game, is_thinking);
        let pieces = game.position().occupied().len();
        let median = times[FRAMES / 2];
        let slow = times[FRAMES * 99 / 100];
        let thinking = if is_thinking { ", computer thinking" } else { "" };
        println!("12x12, {plies} plies, {pieces} pieces{thinking}: median {median:.2?}, 99th percentile {slow:.2?}");
    }
    Ok(())
}
